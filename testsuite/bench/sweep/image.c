/* An image pipeline: blur along the rows, then blur along the columns and
   transpose.  */

#define ELEMENT float
#include "sweep.h"

KERNEL void
kernel (int n, float *in, float *rows, float *out)
{
  for (int y = 0; y < n; y++)
    for (int x = 1; x < n - 1; x++)
      rows[y * n + x]
          = in[y * n + x - 1] + 2 * in[y * n + x] + in[y * n + x + 1];
  for (int y = 1; y < n - 1; y++)
    for (int x = 0; x < n; x++)
      out[x * n + y] = rows[(y - 1) * n + x] + 2 * rows[y * n + x]
                       + rows[(y + 1) * n + x];
}
