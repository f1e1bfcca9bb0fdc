/* A copy does not visit each of the empty members of a structure.  */
/* { dg-do compile } */
/* { dg-require-effective-target lp64 } */

struct empty
{
};

struct record
{
  empty tags[1L << 40];
  double value;
};

void
transpose (int n, record *a, const record *b)
{
  for (int j = 0; j < n; j++) /* { dg-line nest } */
    for (int i = 0; i < n; i++)
      a[i * n + j] = b[j * n + i];
}

/* { dg-missed "" "declined" { target *-*-* } nest } */
