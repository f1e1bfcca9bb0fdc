/* Code that keeps a sparse block of a product out of its register tiles.

   The tiles read all of a block's results and all the operands of its lanes.
   If rows skip updates, the source does so only if each row makes some update,
   and some row makes each.  So a search looks for one such of every row and of
   every update.  Its misses also tell whether the block is dense enough.  In a
   triangle only the widest row has all the lanes, so it must make each, unless
   the tests themselves read those operands.  */

#include "codegen/generator.h"
#include "scan/extent.h"

enum
{
  /* A block may have one miss for so many rows and updates.  Measured on Zen
     1, the tiles are no faster when a fifth of the updates are skipped.  */
  FINDS_PER_MISS = 4,

  /* Searches start this far apart, so that they follow no diagonal.  */
  SCATTER = 37
};

struct sparse_block
{
  struct generator *g;
  const struct product *p;
  isl_set *instances, *context;
  struct extent extent[MAX_DEPTH];
  struct expr *counters[MAX_DEPTH];
  struct expr *misses, *most_misses;
};

static struct expr *
test_of (const struct sparse_block *b)
{
  return instantiate (b->g, b->p->stmt, b->p->test, b->counters);
}

static struct stmt *
open_loop (struct sparse_block *b, stmt_vec *block, int dim)
{
  b->counters[dim]
      = new_index (b->g->ir, b->p->stmt->loops[dim]->counter->var->name);
  return emit_for (block, b->counters[dim], b->extent[dim].first,
                   b->extent[dim].last);
}

/* Emit a search, for each value of the counter DIM, for one of the counter
   ALONG at which the test holds.  */
static void
emit_searches (struct sparse_block *b, stmt_vec *block, int dim, int along)
{
  block = &open_loop (b, block, dim)->body;
  struct expr *start = expr_times (
      expr_sub (b->counters[dim], b->extent[dim].first), SCATTER);
  b->counters[along] = expr_add (
      b->extent[along].first, expr_binary (OP_REM, expr_add (start, b->misses),
                                           extent_count (b->extent[along])));
  struct stmt *search = emit_with_value (
      block, STMT_WHILE,
      expr_and (expr_le (b->misses, b->most_misses), expr_not (test_of (b))));
  emit_assign (&search->body, b->misses, expr_plus (b->misses, 1));
}

/* Return the elements that ACCESS may touch.  */
static __isl_give isl_set *
elements_of (const struct access *access)
{
  return isl_set_apply (isl_set_copy (access->stmt->domain),
                        isl_map_copy (access->relation));
}

/* Whether STMT is sure to read, in some instance, whatever OPERAND loads in
   any.  */
static bool
is_read_anyway (const struct statement *stmt, const struct expr *operand)
{
  FOR_EACH (load, stmt->accesses)
    FOR_EACH (sure, stmt->accesses)
      if (load->ref == operand && load->array->kind == ARRAY_MEMORY
          && sure->array == load->array && sure->is_certain
          && same_type (sure->ref->type, operand->type) && !load->is_opaque
          && !sure->is_opaque && load->domain == stmt->points
          && sure->domain == stmt->points
          && take_set_is_subset (elements_of (load), elements_of (sure)))
        return true;
  return false;
}

/* Whether the lanes of P may be packed for an update that any row makes.  */
static bool
any_row_will_do (const struct product *p)
{
  FOR_EACH (operand, p->side[LANES].operands)
    if (p->widest_row != WIDEST_ANY && !is_read_anyway (p->stmt, operand))
      return false;
  return true;
}

/* Emit a test that the widest row makes every update.  */
static void
emit_widest_test (struct sparse_block *b, stmt_vec *block)
{
  int row = b->p->side[ROWS].dim;
  block = emit_if (block, expr_le (b->misses, b->most_misses));
  block = &open_loop (b, block, first_of (b->p->reduced))->body;
  b->counters[row] = b->p->widest_row == WIDEST_FIRST ? b->extent[row].first
                                                      : b->extent[row].last;
  emit_assign (emit_if (block, expr_not (test_of (b))), b->misses,
               expr_plus (b->most_misses, 1));
}

/* Narrow the lanes of B to those of its current row.  */
static void
narrow_to_row (struct sparse_block *b)
{
  struct job *job = b->g->job;
  int row = b->p->side[ROWS].dim, lane = b->p->side[LANES].dim;
  b->extent[lane] = extent_of (
      job,
      fix_to_param (job, isl_set_copy (b->instances), row, b->counters[row]),
      lane, b->context);
}

/* As expr_substitute, but leave addresses as the model has them.  */
static struct expr *
substitute_values (struct expr *e, void *data)
{
  struct expr *value = expr_substitute (e, data);
  return value || e->op != OP_LOAD ? value : e;
}

/* Emit the updates that B needs, with the lanes in the innermost loop.  */
static void
emit_needed_updates (struct sparse_block *b, stmt_vec *block)
{
  const struct product *p = b->p;
  const struct side *rows = &p->side[ROWS];
  FOR_EACH_BIT (d, p->reduced | 1u << rows->dim)
    block = &open_loop (b, block, d)->body;
  block = emit_if (block, test_of (b));

  expr_vec operands = { 0 }, values = { 0 };
  FOR_EACH (operand, rows->operands)
    if (operand != p->test)
      {
        expr_vec_add (&operands, operand);
        expr_vec_add (&values, emit_var (block, "operand",
                                         instantiate (b->g, p->stmt, operand,
                                                      b->counters)));
      }
  if (p->widest_row != WIDEST_ANY)
    narrow_to_row (b);
  struct stmt *loop = open_loop (b, block, p->side[LANES].dim);
  loop->simd = SIMD_INDEPENDENT;
  struct substitution hoisted = { operands.n, operands.at, values.at };
  emit_scalar_update (
      b->g, p, &loop->body,
      expr_rewrite (p->exact_update, substitute_values, &hoisted),
      b->counters);
}

stmt_vec *
emit_sparse_product (struct generator *g, const struct side *side,
                     const struct place *place)
{
  const struct product *p = side ? side->product : NULL;
  if (!p || !p->test || p->is_ragged || side != &p->side[ROWS])
    return place->block;
  isl_set *instances = own_set (
      g->job, isl_set_from_union_set (isl_union_set_copy (place->instances)));
  struct sparse_block b
      = { .g = g, .p = p, .instances = instances, .context = place->context };
  stmt_vec *block = emit_if (
      place->block,
      condition_of (g->job, isl_set_params (isl_set_copy (instances)),
                    place->context));
  for (int d = 0; d < p->stmt->depth; d++)
    {
      b.extent[d]
          = emit_extent (block, extent_of (g->job, isl_set_copy (instances), d,
                                           place->context));
      b.counters[d] = b.extent[d].first;
    }

  int depth = first_of (p->reduced);
  struct expr *finds = expr_add (extent_count (b.extent[depth]),
                                 extent_count (b.extent[side->dim]));
  b.misses = emit_var (block, "misses", expr_index (g->ir, 0));
  b.most_misses = emit_var (
      block, "most", expr_with_int (OP_FLOOR_DIV, finds, FINDS_PER_MISS));
  emit_searches (&b, block, side->dim, depth);
  if (any_row_will_do (p))
    emit_searches (&b, block, depth, side->dim);
  else
    emit_widest_test (&b, block);
  struct stmt *choice
      = emit_with_value (block, STMT_IF, expr_le (b.misses, b.most_misses));
  emit_needed_updates (&b, &choice->otherwise);
  return &choice->body;
}
