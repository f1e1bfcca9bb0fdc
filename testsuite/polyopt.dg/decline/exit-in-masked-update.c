/* In a nest that data leads, a load decides whether the source gets to an
   exit.  */

#include <stdlib.h>

double a[150][150];
int is_active[150];

int
factorise (int n, int is_valid)
{
  for (int k = 0; k < n; k++) /* { dg-missed {\[trip-count\]} } */
    {
      if (a[k][k] == 0)
        return k;
      for (int i = k + 1; i < n; i++)
        {
          a[i][k] /= a[k][k];
          if (is_active[i])
            for (int j = k + 1; j < n; j++)
              {
                if (!is_valid)
                  abort ();
                a[i][j] -= a[i][k] * a[k][j];
              }
        }
    }
  return -1;
}
