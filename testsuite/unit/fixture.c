/* What several unit tests need: jobs, text, and regions built by hand.  */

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

/* Where steps go: the top of a region, or the body of a loop.  */
struct block
{
  step_vec *steps;
  struct expr *guard;
  struct expr *counter;
};

static struct region *
new_region (struct ir *ir, struct block *top)
{
  struct region *region = NEW (ir->arena, struct region);
  region->ir = ir;
  *top = (struct block){ &region->body, expr_bool (ir, true), NULL };
  return region;
}

static struct expr *
input (struct region *region, struct type type, const char *name)
{
  struct expr *var = ir_new_var (region->ir, VAR_INPUT, type, name);
  expr_vec_add (&region->inputs, var);
  return var;
}

/* Return a scalar that BLOCK sets to VALUE.  */
static struct expr *
define (struct block block, struct expr *value)
{
  struct expr *var = ir_new_var (value->ir, VAR_SCALAR, value->type, "t");
  step_append_assign (block.steps, NO_ORIGIN, block.guard, var, value);
  return var;
}

/* Append "for (int NAME = 0; NAME < END; NAME++)", and return its body.  */
static struct block
loop (struct block outer, const char *name, struct expr *end)
{
  struct ir *ir = end->ir;
  struct region_loop *lifted
      = step_append (outer.steps, STEP_LOOP, NO_ORIGIN, outer.guard)->loop;
  struct expr *counter = ir_new_var (ir, VAR_SCALAR, I32, name);
  lifted->again = expr_lt (counter, end);
  struct block body = { &lifted->body, lifted->again, counter };
  struct carried carried = { counter, expr_zero (ir, I32),
                             define (body, expr_plus (counter, 1)) };
  VEC_PUSH (ir->arena, lifted->carried, carried);
  return body;
}

static struct expr *
element (struct expr *array, struct expr *subscript)
{
  struct expr *offset
      = expr_times (expr_to_index (subscript), type_bytes (F64));
  return expr_load (F64, expr_add (array, offset), 0);
}

static struct expr *
load (struct block block, struct expr *array, struct expr *subscript)
{
  return define (block, element (array, subscript));
}

static void
store (struct block block, struct expr *array, struct expr *subscript,
       struct expr *value)
{
  step_append_assign (block.steps, NO_ORIGIN, block.guard,
                      element (array, subscript), value);
}

static struct expr *
flat (struct expr *row, struct expr *stride, struct expr *column)
{
  return expr_add (expr_mul (row, stride), column);
}

struct region *
build_product (struct ir *ir)
{
  struct block top;
  struct region *region = new_region (ir, &top);
  struct expr *n = input (region, I32, "n");
  struct expr *a = input (region, ir->pointer_type, "a");
  struct expr *b = input (region, ir->pointer_type, "b");
  struct expr *c = input (region, ir->pointer_type, "c");
  struct block i = loop (top, "i", n), j = loop (i, "j", n),
               k = loop (j, "k", n);
  struct expr *at = flat (i.counter, n, j.counter);
  struct expr *sum = load (k, c, at);
  struct expr *x = load (k, a, flat (i.counter, n, k.counter));
  struct expr *y = load (k, b, flat (k.counter, n, j.counter));
  store (k, c, at, define (k, expr_add (sum, define (k, expr_mul (x, y)))));
  return region;
}

struct region *
build_recurrence (struct ir *ir)
{
  struct block top;
  struct region *region = new_region (ir, &top);
  struct expr *n = input (region, I32, "n");
  struct expr *a = input (region, ir->pointer_type, "a");
  struct expr *b = input (region, ir->pointer_type, "b");
  struct block i = loop (top, "i", n);
  store (i, a, expr_plus (i.counter, 2), load (i, a, i.counter));
  store (i, b, i.counter, load (i, a, expr_plus (i.counter, 2)));
  return region;
}

struct region *
build_stencil (struct ir *ir)
{
  struct block top;
  struct region *region = new_region (ir, &top);
  struct expr *n = input (region, I32, "n");
  struct expr *a = input (region, ir->pointer_type, "a");
  struct expr *b = input (region, ir->pointer_type, "b");
  struct block t = loop (top, "t", n), i = loop (t, "i", n);
  struct expr *left = load (i, a, i.counter);
  struct expr *right = load (i, a, expr_plus (i.counter, 2));
  store (i, b, expr_plus (i.counter, 1), define (i, expr_add (left, right)));
  i = loop (t, "i", n);
  store (i, a, expr_plus (i.counter, 1),
         load (i, b, expr_plus (i.counter, 1)));
  return region;
}

struct region *
build_wavefront (struct ir *ir)
{
  struct block top;
  struct region *region = new_region (ir, &top);
  struct expr *n = input (region, I32, "n"), *ld = input (region, I32, "ld");
  struct expr *a = input (region, ir->pointer_type, "a");
  struct block i = loop (top, "i", n), j = loop (i, "j", n);
  struct expr *at = flat (expr_plus (i.counter, 1), ld, j.counter);
  struct expr *above
      = load (j, a, flat (i.counter, ld, expr_plus (j.counter, 2)));
  struct expr *left = load (j, a, at);
  store (j, a, expr_plus (at, 1), define (j, expr_add (above, left)));
  return region;
}
