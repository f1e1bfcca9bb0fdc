/* What several unit tests need: jobs, text, and some regions.  */

#include "fixture.h"

#include <stdlib.h>

struct job *
new_job (const struct options *options)
{
  static const struct target avx2 = { .pointer_bits = 64,
                                      .real_vector_bytes = 32,
                                      .integer_vector_bytes = 32,
                                      .vector_registers = 16,
                                      .l1_bytes = 32 * 1024,
                                      .l2_bytes = 512 * 1024,
                                      .l3_bytes = 16 * 1024 * 1024,
                                      .masked_bits = 32 + 64,
                                      .keeps_flags = true,
                                      .vectorises = true,
                                      .has_heap = true };
  return job_new (options, &avx2, (struct dumps){ 0 });
}

static FILE *
temporary_file (void)
{
  FILE *file = tmpfile ();
  if (!file)
    abort ();
  return file;
}

/* Close FILE, and return what was written to it.  */
static const char *
take_contents (struct arena *arena, FILE *file)
{
  size_t size = ftell (file);
  char *text = arena_alloc (arena, size + 1);
  rewind (file);
  if (fread (text, 1, size, file) != size)
    abort ();
  fclose (file);
  return text;
}

const char *
expr_text (const struct expr *e)
{
  FILE *file = temporary_file ();
  print_expr (file, e);
  return take_contents (e->ir->arena, file);
}

const char *
kernel_text (const struct kernel *kernel)
{
  FILE *file = temporary_file ();
  print_kernel (file, kernel);
  return take_contents (kernel->ir->arena, file);
}

const char *
region_text (const struct region *region)
{
  FILE *file = temporary_file ();
  print_region (file, region);
  return take_contents (region->ir->arena, file);
}

struct region *
region_of (struct job *job, const char *text)
{
  const char *error;
  struct region *region = parse_region (job->ir, text, &error);
  if (!region)
    {
      fprintf (stderr, "%s\n%s\n", text, error);
      abort ();
    }
  return region;
}

/* clang-format off */

/* "for (int I = 0; I < n; I++) BODY".  */
#define UP_TO_N(i, body) \
  "for carrying " #i ":i32 from 0:i32 while (" #i " < n) {\n" \
  #i "_next:i32 = (" #i " + 1:i32)\n" body "} next " #i "_next\n"

const char lifted_product[] =
  "region (n:i32, a:p64, b:p64, c:p64) -> () {\n"
  UP_TO_N (i, UP_TO_N (j, UP_TO_N (k,
    "old:f64 = " AT2 (c, i, j)
    "x:f64 = " AT2 (a, i, k)
    "y:f64 = " AT2 (b, k, j)
    "term:f64 = (x * y) "
    "new:f64 = (old + term) "
    AT2 (c, i, j) " = new")))
  "}";

const char lifted_recurrence[] =
  "region (n:i32, a:p64, b:p64) -> () {\n"
  UP_TO_N (i,
    "x:f64 = " AT (a, i)
    AT (a, (i + 2:i32)) " = x "
    "y:f64 = " AT (a, (i + 2:i32))
    AT (b, i) " = y")
  "}";

const char lifted_stencil[] =
  "region (n:i32, a:p64, b:p64) -> () {\n"
  UP_TO_N (t,
    UP_TO_N (i,
      "left:f64 = " AT (a, i)
      "right:f64 = " AT (a, (i + 2:i32))
      "sum:f64 = (left + right) "
      AT (b, (i + 1:i32)) " = sum")
    UP_TO_N (j,
      "x:f64 = " AT (b, (j + 1:i32))
      AT (a, (j + 1:i32)) " = x"))
  "}";

const char lifted_wavefront[] =
  "region (n:i32, ld:i32, a:p64) -> () {\n"
  UP_TO_N (i, UP_TO_N (j,
    "above:f64 = " AT (a, ((i * ld) + (j + 2:i32)))
    "left:f64 = " AT (a, (((i + 1:i32) * ld) + j))
    "sum:f64 = (above + left) "
    AT (a, ((((i + 1:i32) * ld) + j) + 1:i32)) " = sum"))
  "}";

/* clang-format on */
