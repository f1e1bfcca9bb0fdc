/* Usage: measure NAME CALLS [small]

   Make CALLS of one of kernels.c, on a device whether or not that would pay.
   Print the hash and the seconds of the last, as a workload does, then the
   work that the plugin counted, and how much was done in what unit.  */

#include "../programs/workloads/workload.h"
#include "kernels.h"
#include "polyopt-abi.h"

#define JOIN(a, b) a##b
#define PREFIXED(a, b) JOIN (a, b)

typedef struct polyopt_session *opener (const struct polyopt_offload *,
                                        const void *, const char *);

/* The linker puts the first in the place of OPEN, which is then the other.  */
opener PREFIXED (__wrap_, OPEN), PREFIXED (__real_, OPEN);

static int64_t work;

struct polyopt_session *
PREFIXED (__wrap_, OPEN) (const struct polyopt_offload *offload,
                          const void *program, const char *where)
{
  struct polyopt_offload forced = *offload;
  work = offload->work;
  forced.work = INT64_MAX;
  return PREFIXED (__real_, OPEN) (&forced, program, where);
}

enum kernel
{
  DGEMM,
  SGEMM,
  STREAM,
  STENCIL2D,
  STENCIL3D,
  CONVOLUTION,
  CHAIN
};

/* The sizes are the small, at which the guard just asks for a device, and the
   full.  Each of the elements stands for EACH
   of UNIT in a step, or for N times that if there are no steps.  */
static const struct test
{
  const char *name;
  enum kernel kernel;
  int rank, n[2], steps[2];
  double each;
  const char *unit;
} tests[] = {
  { "dgemm", DGEMM, 2, { 150, 4096 }, { 0, 0 }, 2, "flop" },
  { "sgemm", SGEMM, 2, { 150, 4096 }, { 0, 0 }, 2, "flop" },
  { "stream", STREAM, 1, { 300000, 1 << 24 }, { 4, 20 }, 32, "B" },
  { "stencil2d", STENCIL2D, 2, { 550, 4096 }, { 4, 20 }, 32, "B" },
  { "stencil3d", STENCIL3D, 3, { 67, 256 }, { 4, 20 }, 32, "B" },
  { "convolution",
    CONVOLUTION,
    2,
    { 170, 4096 },
    { 1, 1 },
    2 * WINDOW *WINDOW,
    "flop" },
  { "launches",
    STREAM,
    1,
    { 1024, 1024 },
    { 1100, 10000 },
    2.0 / 1024,
    "launch" },
  { "chain", CHAIN, 1, { 128, 128 }, { 10000, 1000000 }, 1.0 / 128, "step" },
};

static void
call (enum kernel kernel, int steps, int n, void *a, void *b, void *c)
{
  switch (kernel)
    {
    case DGEMM:
      return dgemm (n, a, b, c);
    case SGEMM:
      return sgemm (n, a, b, c);
    case STREAM:
      return stream (steps, n, c, b);
    case STENCIL2D:
      return stencil2d (steps, n, c, b);
    case STENCIL3D:
      return stencil3d (steps, n, c, b);
    case CONVOLUTION:
      return convolution (n, a, b, c);
    case CHAIN:
      return chain (steps, n, c);
    }
}

static void
fill (void *array, size_t count, size_t size)
{
  for (size_t i = 0; i < count; i++)
    if (size == sizeof (float))
      ((float *)array)[i] = (wl_random () >> 50) - 4;
    else
      ((double *)array)[i] = (wl_random () >> 50) - 4;
}

static void
measure (const struct test *test, int calls, int is_full)
{
  int n = test->n[is_full], steps = test->steps[is_full];
  size_t count = 1, size = test->kernel == SGEMM || test->kernel == CONVOLUTION
                               ? sizeof (float)
                               : sizeof (double);
  for (int d = 0; d < test->rank; d++)
    count *= n;
  char *arrays = wl_alloc (3 * count, size);
  char *b = arrays + count * size, *c = b + count * size;
  while (calls-- > 0)
    {
      wl_random_state = 1;
      fill (arrays, 3 * count, size);
      wl_elapsed = 0;
      if (calls == 0)
        wl_start ();
      call (test->kernel, steps, n, arrays, b, c);
    }
  wl_stop ();
  wl_hash (c, count * size);
  wl_report ();
  printf ("work %lld\namount %.0f\nunit %s\nsize %d\n", (long long)work,
          test->each * count * (steps ? steps : n), test->unit, n);
  free (arrays);
}

int
main (int argc, char **argv)
{
  for (size_t i = 0; argc > 2 && i < sizeof tests / sizeof *tests; i++)
    if (strcmp (argv[1], tests[i].name) == 0)
      {
        measure (&tests[i], atoi (argv[2]), argc == 3);
        return 0;
      }
  fprintf (stderr, "usage: %s NAME CALLS [small]\n", argv[0]);
  return 2;
}
