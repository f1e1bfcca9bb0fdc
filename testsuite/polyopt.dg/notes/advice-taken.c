/* The nests of advice.c gain by the flags that it is told of.  */

/* { dg-do compile { target lp64 } } */
/* { dg-additional-options "-O3 -fassociative-math -fno-signed-zeros -fno-trapping-math -fno-math-errno" } */

double a[999][999], b[999][999];
double log (double);

double
sum (int n, const double *x)
{
  double s = 0;
  for (int i = 0; i < n; i++) /* { dg-bogus {stay in order} } */
    s += x[i];
  return s;
}

void
columns (int n)
{
  for (int i = 0; i < n; i++) /* { dg-optimized {interchange} } */
    for (int j = 0; j < n; j++)
      a[j][i] = log (b[j][i]);
}

void
neighbours (int n, const int *next, const float *x, const float *gathered,
            float *out)
{
  for (int i = 0; i < n; i++) /* { dg-bogus {\[subscript\]} } */
    {
      float sum = 0;
      for (int j = 0; j < 4; j++)
        if (next[j * n + i] >= 0)
          sum += x[i] / gathered[j * n + i] / gathered[(j + 4) * n + i];
      out[i] = sum;
    }
}

/* { dg-final { scan-assembler {addpd|fadd\s+v\d+\.2d|fadda?\s+z} } } */
