/* Choosing what to delay.  check-delay.c decides whether that is legal.  */

#include "schedule/delay.h"

#include "model/access.h"
#include "normalise/outline.h"

enum
{
  /* How far from the step a loop may start, and still set the edge.  */
  MAX_SHIFT = 8
};

int
column_of (const struct delay *delay, const struct statement *stmt)
{
  FOR_EACH (cut, delay->cuts)
    if (is_within (stmt, cut))
      return cut->loop->counter->var->depth;
  return 0;
}

bool
is_cut (const struct delay *delay, const struct step *step)
{
  FOR_EACH (cut, delay->cuts)
    if (cut == step)
      return true;
  return false;
}

__isl_give isl_set *
delayed_instances (const struct delay *delay, const struct statement *stmt,
                   struct expr *end)
{
  struct job *job = delay->scop->job;
  isl_space *space = isl_set_get_space (stmt->domain);
  isl_pw_aff *step
      = isl_pw_aff_from_aff (aff_of_dim (isl_space_copy (space), 0));
  isl_pw_aff *column = isl_pw_aff_from_aff (isl_aff_add_constant_si (
      aff_of_dim (isl_space_copy (space), column_of (delay, stmt)),
      (int)-delay->shift));
  isl_pw_aff *edge = isl_pw_aff_from_aff (aff_of_param (job, space, end));
  isl_set *in_block = isl_pw_aff_lt_set (step, isl_pw_aff_copy (edge));
  return isl_set_intersect (
      isl_set_copy (stmt->domain),
      isl_set_intersect (in_block, isl_pw_aff_ge_set (column, edge)));
}

bool
is_saved_by_row (const struct delay *delay, const struct access *read)
{
  return column_of (delay, read->stmt) == 2 || (read->ref->counters >> 2 & 1);
}

const struct poly *
subscript_of (const struct access *access, int d)
{
  int from_table = access->array->rank - access->array->n_strides;
  return d < from_table ? subscript_of (access->row, d)
                        : access->subscript[d - from_table];
}

const struct poly *
row_offset (const struct delay *delay, int64_t *scale)
{
  struct expr *counter = delay->update->loops[delay->row]->counter;
  const struct poly *row
      = subscript_of (last_assignment (delay->update)->write, delay->swapped);
  if (!poly_is_constant (poly_coefficient (row, counter), scale)
      || *scale == 0)
    return NULL;
  const struct poly *offset
      = poly_sub (row, poly_scale (poly_atom (counter), *scale));
  return offset && !poly_counters (offset) ? offset : NULL;
}

/* Return the first line, within three loops, that stores the result of
   arithmetic on reals to the same place in each step.  Return -1 for none.  */
static int
find_update (const struct outline *outline)
{
  const struct line *lines = outline->lines.at;
  for (int at = 0; at < outline->lines.n; at++)
    {
      const struct step *step = lines[at].step;
      int depth = 0;
      for (int up = lines[at].parent; up >= 0; up = lines[up].parent)
        depth++;
      if (depth == 3 && step->kind == STEP_ASSIGN
          && step->target->op == OP_LOAD && step->target->counters == 6
          && (step->value->traits & HAS_REAL)
          && (step->value->traits & HAS_LOAD))
        return at;
    }
  return -1;
}

/* Whether READ, in a cut loop of DELAY, is the same for each column.  */
static bool
is_uniform (const struct delay *delay, const struct access *read)
{
  if (read->is_write || !read->ref || is_table (delay->scop, read->array))
    return false;
  if (read->ref->op == OP_LOAD)
    return !(read->ref->counters >> column_of (delay, read->stmt) & 1);
  FOR_EACH (other, read->array->accesses)
    if (other->is_write && column_of (delay, other->stmt))
      return false;
  return true;
}

/* Whether LOOP, beside the nest of DELAY, stores along a row of what that
   updates.  */
static bool
runs_along_row (const struct delay *delay, const struct step *loop)
{
  const struct array *array = last_assignment (delay->update)->write->array;
  if (!loop->loop || loop == delay->nest || loop->guard != delay->nest->guard
      || array->rank != 2 || !is_modelled_exactly (loop))
    return false;
  FOR_EACH (access, array->accesses)
    if (access->is_write && access->stmt->depth == 2
        && is_within (access->stmt, loop)
        && (poly_counters (subscript_of (access, !delay->swapped)) & 2))
      return true;
  return false;
}

/* Note in DELAY a swap of two rows of what it updates, if there is one.  */
static void
find_swap (struct delay *delay)
{
  const struct array *array = last_assignment (delay->update)->write->array;
  FOR_EACH (stmt, delay->scop->statements)
    FOR_EACH (access, stmt->accesses)
      {
        const struct step *step = step_of_access (access);
        if (!step->is_swap || delay->swap)
          continue;
        bool is_of_pointers
            = step->original->target->type.kind == KIND_POINTER;
        if (is_of_pointers
                ? access->array == array->table && delay->swapped == 0
                : access->array == array && access->is_write)
          {
            delay->swap = step->original;
            delay->fixed_row = subscript_of (access, delay->swapped);
          }
      }
}

/* Set the update of DELAY, and its subscript that varies with the row.  */
static void
find_rows (struct delay *delay, const struct step *update)
{
  FOR_EACH (stmt, delay->scop->statements)
    if (last_assignment (stmt)->step->original == update)
      delay->update = stmt;
  const struct access *target
      = delay->update ? last_assignment (delay->update)->write : NULL;
  for (int d = 0; target && d < target->array->rank; d++)
    if (poly_counters (subscript_of (target, d)) >> delay->row & 1)
      delay->swapped = d;
}

/* Complete DELAY, with CUT as the loop over the columns of UPDATE.  Return
   whether it is then legal.  */
static bool
try_cut (struct delay *delay, const struct step *update, struct step *cut)
{
  struct job *job = delay->scop->job;
  VEC_PUSH (job->arena, delay->cuts, cut);
  delay->row = cut == delay->nest ? 2 : 1;
  find_rows (delay, update);
  if (!delay->update)
    return false;
  FOR_EACH (step, delay->outer->loop->body)
    if (runs_along_row (delay, step))
      VEC_PUSH (job->arena, delay->cuts, step);
  FOR_EACH (stmt, delay->scop->statements)
    if (column_of (delay, stmt))
      {
        VEC_PUSH (job->arena, delay->statements, stmt);
        FOR_EACH (access, stmt->accesses)
          if (is_uniform (delay, access))
            VEC_PUSH (job->arena, delay->saved, access);
      }
  find_swap (delay);

  /* The narrowest panel ends with the column of the block's last step.  */
  int64_t start;
  if (!poly_gap (loose_poly (cut->loop->first),
                 loose_poly (delay->outer->loop->counter), &start)
      || start < -MAX_SHIFT || start > MAX_SHIFT)
    start = 1;
  for (delay->shift = start - 1; delay->shift <= start; delay->shift++)
    if (check_delay (delay))
      return true;
  return false;
}

/* Whether STEP, or one in it, assigns a scalar of E.  */
static bool
sets_part_of (const struct step *step, const struct expr *e)
{
  bool does = step->kind == STEP_ASSIGN && expr_contains (e, step->target);
  for (int i = 0; step->loop && i < step->loop->body.n; i++)
    does |= sets_part_of (step->loop->body.at[i], e);
  return does;
}

static bool
stores (const struct step *step)
{
  bool does = step->kind == STEP_ASSIGN && step->target->op == OP_LOAD;
  for (int i = 0; step->loop && i < step->loop->body.n; i++)
    does |= stores (step->loop->body.at[i]);
  return does;
}

/* Return how many steps of DELAY's outermost loop decide whether its nest
   runs, if none of them stores.  Otherwise return 0. */
static int
count_deciding (const struct delay *delay)
{
  const step_vec *body = &delay->outer->loop->body;
  int n = 0;
  bool is_pure = true;
  for (int at = 0; body->at[at] != delay->nest; at++)
    {
      const struct step *step = body->at[at];
      is_pure &= !stores (step);
      if (!sets_part_of (step, delay->nest->guard))
        continue;
      if (!is_pure)
        return 0;
      n = at + 1;
    }
  return delay->nest->guard->traits & (HAS_LOAD | HAS_CALL) ? 0 : n;
}

/* Return DELAY, with a guard that reads no more than the source, or null.  */
static struct delay *
with_safe_guard (struct delay *delay)
{
  struct job *job = delay->scop->job;
  FOR_EACH (array, delay->scop->arrays)
    if (array->table)
      delay->n_deciding = count_deciding (delay);
  limit_guard_reads (delay->scop, delay->outer,
                     delay->n_deciding ? delay->nest->guard
                                       : expr_bool (job->ir, true));
  return job_ok (job) ? delay : NULL;
}

struct delay *
plan_delay (struct job *job, const struct region *region)
{
  struct outline outline = outline_region ((struct region *)region);
  const struct line *lines = outline.lines.at;
  int at = find_update (&outline);
  int inner = at < 0 ? -1 : lines[at].parent,
      nest = at < 0 ? -1 : lines[inner].parent;
  if (at < 0 || !is_modelled_exactly (lines[nest].step))
    {
      decline (job, REASON_NO_GAIN, NO_ORIGIN);
      return NULL;
    }
  struct delay loops = { .region = region,
                         .outer = lines[lines[nest].parent].step,
                         .nest = lines[nest].step };
  job_start_isl (job);
  loops.scop = model_envelope (job, region, loops.outer);

  struct delay *delay = NEW (job->arena, struct delay);
  struct step *cuts[] = { lines[inner].step, lines[nest].step };
  for (int i = 0; i < LENGTH (cuts) && job_ok (job); i++)
    {
      *delay = loops;
      if (try_cut (delay, lines[at].step, cuts[i]))
        return with_safe_guard (delay);
    }
  decline (job, REASON_NO_GAIN, NO_ORIGIN);
  return NULL;
}
