/* Code that leaves a product with mostly zero multipliers to the source.

   If the nest overwrites the multipliers that it tests, the kernel keeps them
   in scratch memory.  Where few updates are made, its passes over that take
   longer than all that the source does.  A sample tells in advance.  */

#include "codegen/generator.h"

enum
{
  SAMPLE_BITS = 6,
  SAMPLES = 1 << SAMPLE_BITS,

  /* Each counter takes its values in another order, so that the samples follow
     no diagonal.  This is even, for every step to be odd.  */
  STEP_PER_COUNTER = 26
};

/* Return the scalar that TEST requires to be nonzero, or null.  */
static const struct expr *
tested_scalar (const struct expr *test)
{
  bool is_negated = test->op == OP_NOT;
  test = is_negated ? test->arg[0] : test;
  return test->op == (is_negated ? OP_EQ : OP_NE) && test->arg[0]->op == OP_VAR
                 && test->arg[1] == expr_zero (test->ir, test->arg[1]->type)
             ? test->arg[0]
             : NULL;
}

/* Return the first statement of SCOP that sets SCALAR, or null.  */
static const struct statement *
find_definition (const struct scop *scop, const struct expr *scalar)
{
  FOR_EACH (stmt, scop->statements)
    if (sole_assignment (stmt) && sole_assignment (stmt)->target == scalar)
      return stmt;
  return NULL;
}

/* Whether the instances of STMT fill a box, and each is sure to load its value
   from the program's memory, at an address that no data decides.  */
static bool
may_sample (const struct statement *stmt)
{
  const struct expr *value = sole_assignment (stmt)->value;
  if (stmt->depth == 0 || value->op != OP_LOAD
      || !expr_is_static (value->arg[0])
      || isl_set_n_basic_set (stmt->domain) != 1
      || set_has_divisions (stmt->domain))
    return false;
  unsigned all = (1u << stmt->depth) - 1;
  FOR_EACH_BIT (d, all)
    if (!is_separable (stmt->domain, 1u << d, all & ~(1u << d)))
      return false;
  FOR_EACH (access, stmt->accesses)
    if (access->ref == value)
      return access->is_certain && access->domain == stmt->points
             && access->array->kind == ARRAY_MEMORY
             && !access->array->is_temporary;
  return false;
}

/* Whether the nest may compute what STMT loads, and so fill in zeros.  */
static bool
may_fill_in (const struct scop *scop, const struct statement *stmt)
{
  FOR_EACH (source, scop->statements)
    if (scop_dependence (scop, source, stmt))
      return true;
  return false;
}

/* Return whether E is not zero, without raising a flag.  */
static struct expr *
is_nonzero (struct expr *e)
{
  if (e->type.kind == KIND_REAL)
    e = expr_times (
        expr_typed (OP_BITCAST, scalar_type (KIND_UNSIGNED, e->type.bits), e),
        2);
  return expr_with_int (OP_NE, e, 0);
}

/* Return the value within E that counter DIM has in sample number SAMPLE.  */
static struct expr *
sampled_counter (struct extent e, int dim, struct expr *sample)
{
  struct expr *part = expr_with_int (
      OP_BIT_AND,
      expr_plus (expr_times (sample, 1 + (int64_t)dim * STEP_PER_COUNTER),
                 dim),
      SAMPLES - 1);
  return expr_add (e.first,
                   expr_with_int (OP_FLOOR_DIV,
                                  expr_mul (part, extent_count (e)), SAMPLES));
}

void
emit_density_test (struct generator *g, stmt_vec *block)
{
  const struct product *p = g->skipping;
  const struct expr *scalar = p ? tested_scalar (p->test) : NULL;
  const struct statement *stmt
      = scalar ? find_definition (g->scop, scalar) : NULL;
  if (g->job->options->force || !stmt || !may_sample (stmt))
    return;

  block = emit_if (block, expr_with_int (OP_EQ, g->threads, 1));
  struct extent extent[MAX_DEPTH];
  for (int d = 0; d < stmt->depth; d++)
    {
      extent[d] = emit_extent (
          block, extent_of (g->job, isl_set_copy (stmt->domain), d, NULL));
      block = emit_if (block, extent[d].exists);
    }
  struct expr *lacking = emit_var (
      block, "lacking",
      expr_index (g->ir, may_fill_in (g->scop, stmt) ? 1 : SAMPLES / 2));
  struct expr *sample = new_index (g->ir, "sample"), *counters[MAX_DEPTH];
  stmt_vec *body = &emit_for (block, sample, expr_index (g->ir, 0),
                              expr_index (g->ir, SAMPLES - 1))
                        ->body;
  for (int d = 0; d < stmt->depth; d++)
    counters[d]
        = emit_let (body, "at", sampled_counter (extent[d], d, sample));
  struct expr *value
      = instantiate (g, stmt, sole_assignment (stmt)->value, counters);
  emit_assign (body, lacking,
               expr_sub (lacking, expr_to_index (is_nonzero (value))));
  emit_refusal (g->job, block, expr_lt (expr_index (g->ir, 0), lacking),
                ASSUME_ENOUGH_WORK);
}
