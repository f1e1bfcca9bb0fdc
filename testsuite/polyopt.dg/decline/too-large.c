/* A nest of more statements than the model allows.  */

/* { dg-do compile } */

#define ONE(k) for (int j = 0; j < n; j++) x[k][j] += i;
#define FOUR(k) ONE (k) ONE (k + 1) ONE (k + 2) ONE (k + 3)
#define SIXTEEN(k) FOUR (k) FOUR (k + 4) FOUR (k + 8) FOUR (k + 12)

void
add (int n, double (*x)[40])
{
  for (int i = 0; i < n; i++) /* { dg-missed {more than 48 statements[^\n]*\[too-large\]} } */
    {
      SIXTEEN (0) SIXTEEN (16) SIXTEEN (32) SIXTEEN (48)
    }
}

/* { dg-final { same-assembly-as-plain } } */
