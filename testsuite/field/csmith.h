/* Stands in for Csmith's header.  Its checksum has no loops, and the plugin
   refuses the loops that call it, so every kernel is of generated code.  */

#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdint.h>

#include <random_inc.h>

int hidden_zero;
static uint32_t crc32_context;

static void
crc32_gentab (void)
{
}

__attribute__ ((noipa)) static void
transparent_crc (uint64_t value, const char *name, int is_verbose)
{
  value = (value ^ crc32_context) * 0x9e3779b97f4a7c15u + 1;
  crc32_context = value ^ value >> 32;
  if (is_verbose)
    printf ("%s: %X\n", name, crc32_context);
}
