/* Times two builds of a kernel of shapes/ at one shape, and compares their
   results.

   usage: PROGRAM ROUNDS SIZE... TYPE:COUNT...

   Each TYPE:COUNT is an array.  The output is the seconds of a call without
   the plugin and with it, and the greatest relative difference.  */

#include <math.h>
#include <stdbool.h>

#include "../programs/workloads/workload.h"

enum
{
  MAX_ARGUMENTS = 6,
  /* The data repeat with this period, which is a prime.  */
  PERIOD = 4093
};

/* A round calls each build for at least so long.  */
#define ROUND_SECONDS 2e-4

/* The kernels have different parameters, all of them integers or pointers.
   The ABIs of interest pass those alike, and ignore any beyond the last.  */
typedef void kernel_fn (intptr_t, intptr_t, intptr_t, intptr_t, intptr_t,
                        intptr_t);
kernel_fn kernel_gcc, kernel_polyopt;

struct array
{
  bool is_float;
  size_t element_bytes, count;
  char *data, *expected;
};

static intptr_t arguments[MAX_ARGUMENTS];
static struct array arrays[MAX_ARGUMENTS];
static int n_arrays;

/* Allocate the array that TEXT describes, such as f8:100 or i1:7.  */
static void *
add_array (const char *text)
{
  struct array *a = &arrays[n_arrays++];
  a->is_float = text[0] == 'f';
  a->element_bytes = text[1] - '0';
  a->count = atol (text + 3);
  a->data = wl_alloc (a->count, a->element_bytes);
  a->expected = wl_alloc (a->count, a->element_bytes);
  return a->data;
}

/* Give A random bytes, or if it is of a floating type values from 1 to 2.  */
static void
fill (struct array *a)
{
  size_t count = a->count < PERIOD ? a->count : PERIOD,
         period = count * a->element_bytes,
         bytes = a->count * a->element_bytes;
  if (!a->is_float)
    WL_FILL ((unsigned char *)a->data, period, 0, 256);
  else if (a->element_bytes == sizeof (float))
    WL_FILL ((float *)a->data, count, 1, 2);
  else
    WL_FILL ((double *)a->data, count, 1, 2);
  for (size_t at = period; at < bytes; at += period)
    memcpy (a->data + at, a->data, bytes - at < period ? bytes - at : period);
}

/* Return the seconds that each of so many CALLS of KERNEL takes.  */
static double
time_calls (kernel_fn *kernel, long calls)
{
  const intptr_t *x = arguments;
  double started = wl_now ();
  for (long call = 0; call < calls; call++)
    kernel (x[0], x[1], x[2], x[3], x[4], x[5]);
  return (wl_now () - started) / calls;
}

/* Call KERNEL once on fresh data, and return the seconds.  */
static double
first_call (kernel_fn *kernel)
{
  wl_random_state = 1;
  for (int k = 0; k < n_arrays; k++)
    fill (&arrays[k]);
  return time_calls (kernel, 1);
}

static double
element (const struct array *a, const void *data, size_t i)
{
  return a->element_bytes == sizeof (float) ? ((const float *)data)[i]
                                            : ((const double *)data)[i];
}

/* Return how far A is from what is expected, as a part of the greatest
   magnitude, or infinity for different integers or a NaN.  */
static double
difference (const struct array *a)
{
  if (memcmp (a->data, a->expected, a->count * a->element_bytes) == 0)
    return 0;
  if (!a->is_float)
    return INFINITY;
  double error = 0, scale = 0;
  for (size_t i = 0; i < a->count; i++)
    {
      double x = element (a, a->data, i), y = element (a, a->expected, i);
      if (isnan (x - y))
        return INFINITY;
      error = fabs (x - y) > error ? fabs (x - y) : error;
      scale = fabs (y) > scale ? fabs (y) : scale;
    }
  return error / scale;
}

int
main (int argc, char **argv)
{
  if (argc < 4 || argc > 2 + MAX_ARGUMENTS)
    {
      fprintf (stderr, "usage: %s ROUNDS SIZE... TYPE:COUNT...\n", argv[0]);
      return 2;
    }
  for (int k = 2; k < argc; k++)
    arguments[k - 2] = strchr (argv[k], ':') ? (intptr_t)add_array (argv[k])
                                             : atol (argv[k]);

  double plain = first_call (kernel_gcc), worst = 0;
  for (struct array *a = arrays; a < arrays + n_arrays; a++)
    memcpy (a->expected, a->data, a->count * a->element_bytes);
  double ours = first_call (kernel_polyopt);
  for (struct array *a = arrays; a < arrays + n_arrays; a++)
    worst = fmax (worst, difference (a));

  /* Both work on the same memory, and take turns.  Slow calls get the ROUNDS,
     and quick ones three times as many.  */
  int rounds = atoi (argv[1]) * (plain + ours < 10 * ROUND_SECONDS ? 3 : 1);
  for (int round = 0; round < rounds; round++)
    {
      plain = fmin (plain, time_calls (kernel_gcc, 1 + ROUND_SECONDS / plain));
      ours
          = fmin (ours, time_calls (kernel_polyopt, 1 + ROUND_SECONDS / ours));
    }
  printf ("%g %g %g\n", plain, ours, worst);
}
