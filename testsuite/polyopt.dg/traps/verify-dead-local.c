/* A local of the loop is dead after it, so `verify' must not compare it.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force -fplugin-arg-polyopt-verify" } */
#include "harness.h"

OPAQUE void
pack (long n, char *to, const long *from, unsigned long size)
{
  for (long i = 0; i < n; i++) /* { dg-line nest } */
    {
      long bits = from[i] * 3;
      __builtin_memcpy (to + i * size, &bits, size);
    }
}

long from[100];
char to[800];

int
main (void)
{
  fill_int ((int *)from, sizeof from);
  pack (100, to, from, 3);
  puts ("done");
}

/* { dg-output {^done\n(polyopt: [^\n]*: ran [^\n]*\n)*$} } */
/* { dg-final { kernel-ran nest } } */
