/* Two threads with stacks of 64 KiB, or the least that the system allows, run
   one kernel at once, on different data.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force -pthread" } */
#include <limits.h>
#include <pthread.h>
#include <sys/param.h>
#include "harness.h"

struct product
{
  double a[200][200], b[200][200], c[200][200];
} products[2];
pthread_barrier_t start;

OPAQUE void
multiply (int n, struct product *p)
{
  for (int i = 0; i < n; i++) /* { dg-line multiply } */
    for (int j = 0; j < n; j++)
      {
        double sum = 0;
        for (int k = 0; k < n; k++)
          sum += p->a[i][k] * p->b[j][k];
        p->c[i][j] += sum;
      }
}

HARNESS void *
work (void *p)
{
  pthread_barrier_wait (&start);
  for (int round = 0; round < 8; round++)
    multiply (199, p);
  return NULL;
}

int
main (void)
{
  pthread_t threads[2];
  pthread_attr_t small;
  fill_double (products, sizeof products);
  if (pthread_barrier_init (&start, NULL, 2) || pthread_attr_init (&small)
      || pthread_attr_setstacksize (&small, MAX (64 * 1024, PTHREAD_STACK_MIN))
      || pthread_create (&threads[0], &small, work, &products[0])
      || pthread_create (&threads[1], &small, work, &products[1])
      || pthread_join (threads[0], NULL) || pthread_join (threads[1], NULL))
    abort ();
  mix (products, sizeof products);
  return finish ();
}

/* { dg-optimized "register tiles" "" { target *-*-* } multiply } */
/* { dg-final { kernel-ran multiply } } */
/* { dg-final { same-output-as-plain } } */
