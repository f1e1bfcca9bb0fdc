/* The flags that would bring a gain are named.  advice-taken.c has them.  */

/* { dg-do compile { target lp64 } } */

double a[999][999], b[999][999];
double log (double);

double
sum (int n, const double *x)
{
  double s = 0;
  for (int i = 0; i < n; i++) /* { dg-missed {stay in order \('s', line 13\); -O3 -fassociative-math -fno-signed-zeros -fno-trapping-math} } */
    s += x[i];
  return s;
}

void
columns (int n)
{
  for (int i = 0; i < n; i++) /* { dg-missed {; -fno-math-errno would[^\n]*\[no-gain\]} } */
    for (int j = 0; j < n; j++)
      a[j][i] = log (b[j][i]);
}

/* The flag would bring nothing here.  */
void
rows (int n)
{
  for (int i = 0; i < n; i++) /* { dg-bogus {errno} } */
    for (int j = 0; j < n; j++)
      a[i][j] = log (b[i][j]);
}

/* The sum is in memory, since its address is taken.  */
void share (double *);

void
shared_sum (int n, const float *x)
{
  double s = 0;
  for (int i = 0; i < n; i++) /* { dg-missed {stay in order \('s', line 42\); -O3 -fassociative-math} } */
    s += x[i];
  share (&s);
}
