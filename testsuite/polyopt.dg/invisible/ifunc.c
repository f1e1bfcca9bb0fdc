/* The resolver of an indirect function runs before the program is relocated.
   Neither it nor what it calls may call a library, as a timer would.  */
/* { dg-do run { target *-*-linux-gnu } } */
/* { dg-additional-options "-fplugin-arg-polyopt-profile" } */
#include "harness.h"

volatile int table[100];

static int
answer (void)
{
  return 42;
}

OPAQUE static int
count (void)
{
  int sum = 0;
  for (int i = 0; i < 100; i++)
    sum += table[i];
  return sum;
}

static int (*resolve (void)) (void)
{
  for (int i = 0; i < 100; i++)
    table[i] = i;
  return count () ? answer : NULL;
}

int indirect (void) __attribute__ ((ifunc ("resolve")));
int (*volatile pointer) (void) = indirect;

int
main (void)
{
  note (pointer ());
  return finish ();
}

/* { dg-final { same-output-as-plain } } */
