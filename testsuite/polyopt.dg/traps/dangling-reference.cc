/* The object of a reference is gone, although the function that has the nest
   calls nothing that frees it.  The nest would read it only in a branch that
   it never takes.  */

/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-polyopt-force -O3 -pthread" } */
#include "harness.h"
#include <pthread.h>
#include <sys/mman.h>

double a[64][64];
int wanted[64], stage;

#define ADD(rare)                                                             \
  for (int j = 0; j < n; j++)                                                 \
  a[j][i] += wanted[j] ? (rare) : i

OPAQUE double &
create ()
{
  return *(double *)mmap (0, sizeof (double), PROT_READ | PROT_WRITE,
                          MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
}

OPAQUE void
destroy (double &k)
{
  munmap (&k, sizeof k);
}

static void *
destroy_when_released (void *k)
{
  while (__atomic_load_n (&stage, __ATOMIC_ACQUIRE) != 1)
    sched_yield ();
  destroy (*(double *)k);
  __atomic_store_n (&stage, 2, __ATOMIC_RELEASE);
  return 0;
}

OPAQUE void
after_release (double &k, int n)
{
  __atomic_store_n (&stage, 1, __ATOMIC_RELEASE);
  while (__atomic_load_n (&stage, __ATOMIC_ACQUIRE) != 2)
    ;
  for (int i = 0; i < n; i++) /* { dg-line released } */
    ADD (k);
}

/* GCC makes a function of the nest, which starts after the call.  */
void
after_split (double &k, int n)
{
  destroy (k);
  if (__builtin_expect (n < 2, 1))
    return;
  for (int i = 0; i < n; i++) /* { dg-line split } */
    ADD (k);
  for (int i = 0; i < n; i++)
    ADD (k * k);
  for (int i = 0; i < n; i++)
    ADD (k + j);
}

struct closure
{
  double &k;
  int n;
};

/* GCC makes a parameter of each member.  */
static __attribute__ ((noinline)) void
by_member (closure c)
{
  double &k = c.k;
  int n = c.n;
  for (int i = 0; i < n; i++) /* { dg-line member } */
    ADD (k);
}

volatile int size = 64;

int
main ()
{
  double &shared = create ();
  pthread_t thread;
  pthread_create (&thread, 0, destroy_when_released, &shared);
  after_release (shared, size);
  pthread_join (thread, 0);

  after_split (create (), size);

  closure c = { create (), size };
  destroy (c.k);
  by_member (c);

  mix (a, sizeof a);
  return finish ();
}

/* { dg-final { kernel-ran released } } */
/* { dg-final { kernel-ran split } } */
/* { dg-final { kernel-ran member } } */
/* { dg-final { same-output-as-plain } } */
