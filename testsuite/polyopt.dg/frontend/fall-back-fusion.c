/* The kernel guesses that nothing is printed.  The nests within the original
   loop would only be fused, so they get no gate to slow them down when the
   windows are tiny.  */
/* { dg-do compile } */
#include <stdio.h>

void
spread (int n, int h, int w, float *g, const float *x, float *t, int verbose)
{
  for (int k = 0; k < n; k++)
    {
      if (verbose)
        printf ("%d\n", k);
      for (int i = 0; i < h; i++)
        for (int j = 0; j < w; j++)
          t[i * w + j] = g[(i * w + j) * n + k] + 2 * x[(i * w + j) * n + k];
      for (int i = 0; i < h; i++)
        for (int j = 0; j < w; j++)
          g[(i * w + j) * n + k] = t[i * w + j];
    }
}

/* { dg-final { scan-dump {(?s)leave branch.*;; kernel.*;; declined: no-gain} } } */
