/* Input data and output hashing for the C and C++ tests.

   A test fills its arrays, runs its loops, mixes the results into the hash
   and ends with `return finish ()', which prints the hash.  Every size is in
   bytes.  */

#ifndef HARNESS_H
#define HARNESS_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Nothing known at a call site reaches the body of such a function.  */
#define OPAQUE __attribute__ ((noipa))

/* The harness is not optimised, which keeps its loops away from the plugin
   and out of the dumps that tests scan.  */
#define HARNESS static __attribute__ ((noipa, unused, optimize ("O0")))

static uint64_t hash = 1;

/* Add VALUE to the hash.  */
HARNESS void
note (uint64_t value)
{
  hash = (hash ^ value) * 0x9e3779b97f4a7c15u;
  hash ^= hash >> 29;
}

/* Add the bits of DATA to the hash.  */
HARNESS void
mix (const void *data, size_t bytes)
{
  size_t k = 0;
  for (uint64_t word; k + sizeof word <= bytes; k += sizeof word)
    {
      memcpy (&word, (const char *)data + k, sizeof word);
      note (word);
    }
  for (; k < bytes; k++)
    note (((const unsigned char *)data)[k]);
}

/* Print the hash, and return the exit status for main.  */
HARNESS int
finish (void)
{
  return printf ("%016llx\n", (unsigned long long)hash) < 0;
}

HARNESS uint64_t
random_bits (void)
{
  static uint64_t state = 0x2545f4914f6cdd1du;
  state ^= state << 13;
  state ^= state >> 7;
  return state ^= state << 17;
}

/* Return a finite number of either sign.  Its mantissa is full and its
   magnitude varies, so that a reordered sum changes the hash.  */
HARNESS double
random_real (void)
{
  uint64_t bits = random_bits ();
  return ((double)(bits >> 44) - 524287.5) / (double)(3 + (bits & 4095));
}

/* Fill DATA with random bits, which suits unsigned types.  */
HARNESS void
fill (void *data, size_t bytes)
{
  for (size_t k = 0; k < bytes; k += 8)
    {
      uint64_t word = random_bits ();
      memcpy ((char *)data + k, &word, bytes - k < 8 ? bytes - k : 8);
    }
}

/* Fill DATA with ints from -100 to 100, whose sums will not overflow.  */
HARNESS void
fill_int (void *data, size_t bytes)
{
  for (size_t k = 0; k < bytes / sizeof (int); k++)
    ((int *)data)[k] = (int)(random_bits () % 201) - 100;
}

HARNESS void
fill_float (void *data, size_t bytes)
{
  for (size_t k = 0; k < bytes / sizeof (float); k++)
    ((float *)data)[k] = (float)random_real ();
}

HARNESS void
fill_double (void *data, size_t bytes)
{
  for (size_t k = 0; k < bytes / sizeof (double); k++)
    ((double *)data)[k] = random_real ();
}

#endif
