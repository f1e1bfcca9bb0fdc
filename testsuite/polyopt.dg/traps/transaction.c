/* A kernel's stores would not be undone with the transaction.  */
/* { dg-additional-options "-fgnu-tm -fplugin-arg-polyopt-force" } */

double a[64][64], b[64][64];

void
transpose (int n, int undo)
{
  __transaction_atomic
  {
    for (int i = 0; i < n; i++) /* { dg-missed {\[sanitizer\]} } */
      for (int j = 0; j < n; j++)
        b[j][i] = a[i][j];
    if (undo)
      __transaction_cancel;
  }
}

/* { dg-final { same-assembly-as-plain } } */
