/* The other file of inlined-in-link.c.  */
#include "large-routine.h"

void
rotate (double u, double v, double *x, double *y)
{
  STEPS;
  *x = u, *y = v;
}
