/* The driver refuses its calls in a child, which must still run its exit
   handlers, keep its status, and say nothing.  */

/* { dg-do run { target nvptx } } */
/* { dg-additional-options "-fplugin-arg-polyopt-offload=nvptx" } */
/* { dg-additional-options "-fplugin-arg-polyopt-force" } */
#include "harness.h"
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

double a[64][64], b[64][64];

OPAQUE void
transpose (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    for (int j = 0; j < n; j++)
      b[i][j] = a[j][i] + 1;
}

static void
say_goodbye (void)
{
  fputs ("goodbye;", stderr);
}

int
main (void)
{
  atexit (say_goodbye);
  transpose (64);
  for (int code = 0; code < 3; code++)
    {
      int status;
      if (fork () == 0)
        exit (code);
      if (wait (&status) < 0 || WEXITSTATUS (status) != code)
        abort ();
    }
  return 0;
}

/* { dg-output {ran nvptx\s*(goodbye;){4}$} } */
/* { dg-final { device-ran nest } } */
