/* The main program of every family in the size sweep.

   A family defines ELEMENT and its kernel, which gets three arrays of N by N
   values between 1 and 5.  However often the kernel is called on them, they
   must stay finite and normal.  */

#ifndef SWEEP_H
#define SWEEP_H

#include "../../programs/workloads/workload.h"

KERNEL void kernel (int n, ELEMENT *a, ELEMENT *b, ELEMENT *c);

int
main (int argc, char **argv)
{
  if (argc != 3)
    {
      fprintf (stderr, "usage: %s SIZE CALLS\n", argv[0]);
      return 2;
    }
  int n = atoi (argv[1]);
  long calls = atol (argv[2]);

  ELEMENT *arrays[3];
  for (int k = 0; k < 3; k++)
    {
      arrays[k] = WL_NEW (ELEMENT, n * n);
      WL_FILL (arrays[k], n * n, 1, 5);
    }

  wl_start ();
  for (long call = 0; call < calls; call++)
    kernel (n, arrays[0], arrays[1], arrays[2]);
  wl_stop ();

  for (int k = 0; k < 3; k++)
    WL_HASH (arrays[k], n * n);
  wl_report ();
}

#endif
