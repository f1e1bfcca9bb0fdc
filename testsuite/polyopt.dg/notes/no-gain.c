/* A nest without a gain is told what bounds it.  */

/* { dg-do compile { target lp64 } } */
/* { dg-additional-options "-O3" } */

double a[999][999], b[999][999];
double exp (double);

void
vectorised (int n)
{
  for (int i = 0; i < n; i++) /* { dg-missed {GCC can already vectorise it, and it is limited by memory} } */
    for (int j = 0; j < n; j++)
      a[i][j] *= 3;
}

void
copy (int n)
{
  for (int i = 0; i < n; i++) /* { dg-missed {only fills or copies} } */
    for (int j = 0; j < n; j++)
      a[i][j] = b[i][j];
}

double
recurrence (int n, double x)
{
  for (int i = 0; i < n; i++) /* { dg-missed {in a recurrence \('x', line 30\)} } */
    for (int j = 0; j < n; j++)
      a[i][j] = x = 1 / (x + b[i][j]);
  return x;
}

void
call (int n)
{
  for (int i = 0; i < n; i++) /* { dg-missed {its time is in a call \('exp', line 39\)} } */
    for (int j = 0; j < n; j++)
      a[i][j] = exp (b[i][j]);
}

void
small (void)
{
  for (int i = 0; i < 18; i++) /* { dg-missed {too little work} } */
    for (int j = 0; j < 18; j++)
      a[j][i] += b[j][i];
}
