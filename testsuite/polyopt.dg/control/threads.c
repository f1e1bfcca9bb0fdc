/* The attribute limits the threads of one function.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-threads=1 -fplugin-arg-polyopt-force" } */
#include "harness.h"
#include <polyopt.h>

#include <dirent.h>

double a[99][99];

POLYOPT_THREADS (2) OPAQUE void
shared (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line shared } */
    for (int j = 0; j < n; j++)
      a[i][j] *= 3;
}

OPAQUE void
alone (int n)
{
  for (int i = 0; i < n; i++) /* { dg-line alone } */
    for (int j = 0; j < n; j++)
      a[i][j] += 3;
}

int
main (void)
{
  fill_double (a, sizeof a);
  shared (99), alone (99);
  int threads = 0;
  for (DIR *tasks = opendir ("/proc/self/task"); readdir (tasks);)
    threads++;
  fprintf (stderr, "%d threads\n", threads - 2);
  mix (a, sizeof a);
  return finish ();
}

/* The harness offers three.  qemu-user has one of its own.  */
/* { dg-output "2 threads" { target x86_64-*-* } } */
/* { dg-final { threads-ran shared } } */
/* { dg-final { kernel-ran alone } } */
/* { dg-final { same-output-as-plain } } */
