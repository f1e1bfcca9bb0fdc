/* Timing a library's routines.  Each gets a line with its name, the norm and a
   hash of its result, and its best seconds.  */

#ifndef TIMING_H
#define TIMING_H

#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

enum
{
  ROUNDS = 3
};

static inline double
now (void)
{
  struct timespec time;
  clock_gettime (CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

/* Return the next of a fixed sequence of numbers between -1 and 1.  */
static inline double
noise (void)
{
  static uint64_t state = 1;
  state = state * 6364136223846793005U + 1442695040888963407U;
  return ldexp ((double)(state >> 11), -52) - 1;
}

struct digest
{
  double norm;
  uint64_t hash;
};

static inline void
digest_value (struct digest *digest, double value)
{
  uint64_t bits;
  memcpy (&bits, &value, sizeof bits);
  digest->norm += fabs (value);
  digest->hash = (digest->hash ^ bits ^ bits >> 32) * 1099511628211U;
}

/* Run SETUP and then the timed statement, whose result is the COUNT elements
   at RESULT.  */
#define TIME(name, setup, result, count, ...)                                 \
  do                                                                          \
    {                                                                         \
      double best = INFINITY;                                                 \
      for (int round = 0; round < ROUNDS; round++)                            \
        {                                                                     \
          setup;                                                              \
          double start = now ();                                              \
          __VA_ARGS__;                                                        \
          best = fmin (best, now () - start);                                 \
        }                                                                     \
      struct digest digest = { 0, 0 };                                        \
      for (size_t at = 0; at < (size_t)(count); at++)                         \
        digest_value (&digest, (result)[at]);                                 \
      printf ("%s %.17g %016llx %.6f\n", name, digest.norm,                   \
              (unsigned long long)digest.hash, best);                         \
    }                                                                         \
  while (0)

#endif
