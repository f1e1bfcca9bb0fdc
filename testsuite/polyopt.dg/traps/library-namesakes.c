/* The file has its own use for names of functions that kernels call.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */

int printf (const char *, ...);

double a[300][300], b[300][300], c[300][300];
static int free;

__attribute__ ((noipa)) static void
write (const double *value)
{
  printf ("%g %d\n", *value, free);
}

__attribute__ ((noipa)) void
multiply (int n)
{
  free++;
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        c[i][j] += a[i][k] * b[k][j];
}

int
main (void)
{
  a[1][2] = b[2][3] = 3;
  multiply (300);
  write (&c[1][3]);
}

/* { dg-final { kernel-ran nest } } */
/* { dg-final { same-output-as-plain } } */
