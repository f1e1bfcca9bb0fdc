/* The program has its own ideas about the driver and about children.  */

/* { dg-do run { target opencl } } */
/* { dg-additional-options "-fplugin-arg-polyopt-offload=opencl" } */
/* { dg-additional-options "-fplugin-arg-polyopt-force -rdynamic -ldl" } */
#include "harness.h"
#include <dlfcn.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

int (*clGetPlatformIDs) (unsigned, void *, unsigned *);
double a[64][64], b[64][64];

OPAQUE void
add (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line nest } */
    for (int j = 0; j < n; j++)
      a[i][j] += b[j][i];
}

int
main (void)
{
  fill_double (b, sizeof b);
  dlopen ("libOpenCL.so.1", RTLD_NOW);
  if (fork () == 0)
    {
      add (64);
      _exit (0);
    }
  int status;
  wait (&status);
  note (status);
  signal (SIGCHLD, SIG_IGN);
  add (64);
  signal (SIGCHLD, SIG_DFL);
  add (64);
  mix (a, sizeof a);
  return finish ();
}

/* { dg-final { device-refused nest "parent of a fork" } } */
/* { dg-final { device-refused nest "handles SIGCHLD" } } */
/* { dg-final { device-ran nest } } */
/* { dg-final { same-output-as-plain } } */
