/* The advice on a call suits the kind of callee.  report.exp follows it.  */

/* { dg-do compile } */
/* { dg-additional-options "-fPIC" } */

double a[999][999];
int printf (const char *, ...);
void elsewhere (double *);

void
exported (double *x)
{
  *x *= 3;
}

void
library (int n)
{
  for (int i = 0; i < n; i++) /* { dg-missed {library function with side effects \('printf'[^\n]*move that out} } */
    for (int j = 0; j < n; j++)
      printf ("%g", a[j][i] * 3);
}

void
pointer (int n, void (*f) (double *))
{
  for (int i = 0; i < n; i++) /* { dg-missed {through a pointer \('f'} } */
    for (int j = 0; j < n; j++)
      f (&a[j][i]);
}

void
external (int n)
{
  for (int i = 0; i < n; i++) /* { dg-missed {of another file \('elsewhere'[^\n]*-flto} } */
    for (int j = 0; j < n; j++)
      elsewhere (&a[j][i]);
}

void
interposed (int n)
{
  for (int i = 0; i < n; i++) /* { dg-missed {\('exported'[^\n]*-fno-semantic-interposition} } */
    for (int j = 0; j < n; j++)
      exported (&a[j][i]);
}

/* No one call is frequent, but together they are.  */
void first (int), second (int), third (int), fourth (int), fifth (int);

void
dispatch (int n, const int *kind)
{
  for (int i = 0; i < n; i++) /* { dg-missed {its time is in a call} } */
    switch (kind[i])
      {
      case 1: first (i); break;
      case 2: second (i); break;
      case 3: third (i); break;
      case 4: fourth (i); break;
      case 5: fifth (i); break;
      }
}
