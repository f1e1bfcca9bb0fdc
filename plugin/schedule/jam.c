/* Unroll-and-jam.

   Several iterations of an outer loop advance together through each loop
   inside.  That overlaps their recurrences, keeps in a register what they all
   update, or uses more of each cache line that they cross.  */

#include "schedule/components.h"
#include "schedule/cost.h"
#include "schedule/fuse.h"
#include "schedule/strategies.h"
#include "schedule/threads.h"

enum
{
  /* More than this in one loop spill registers, and slow GCC down.  */
  MAX_JAMMED_ACCESSES = 96,
  MAX_SKEW = 2,
  CACHE_WAYS = 8,

  /* If the inner range moves with the outer loop, its ends are not jammed.  */
  MIN_SLANTED_EXTENT = 64,

  /* Tiles for transposed accesses are this many iterations square.  */
  TRANSPOSE_TILE = 64
};

enum motive
{
  HIDES_LATENCY = 1,
  SHARES_RESULTS = 2,
  FILLS_LINES = 4
};

struct jam_plan
{
  struct plan plan;
  struct row outer;
  int factor;
  int n_groups;
  struct group *groups;
  unsigned motives[MAX_STATEMENTS];
};

/* Return why statement I of INSIDE, with its loop ROW, would gain if counter
   OUTER were jammed.  */
static unsigned
find_motives (const struct nest *inside, const struct row *row, int i,
              int outer)
{
  const struct statement *stmt = nest_statement (inside, i);
  int inner = row->of[i].dim;
  if (inner < 0 || outer < 0 || inner == outer || stmt->is_border)
    return 0;
  FOR_EACH_BIT (j, inside->members)
    if (statement_branches (nest_statement (inside, j)))
      return 0;

  unsigned motives = 0;
  bool has_vectors = suits_vectors (inside, i, inner);
  if (row_is_parallel (inside, row))
    {
      if (has_vectors && access_stride (stmt->write, outer) == STRIDE_NONE)
        motives |= SHARES_RESULTS;
    }
  else if (!plan_split (inside, row, false)
           && !(has_vectors && reduction_op (inside->job, stmt) != OP_CONST
                && access_stride (stmt->write, inner) == STRIDE_NONE))
    motives |= HIDES_LATENCY;

  FOR_EACH (access, stmt->accesses)
    if (access_stride (access, inner) == STRIDE_LONG
        && access_stride (access, outer) == STRIDE_UNIT
        && array_is_in_memory (access->array))
      motives |= FILLS_LINES;
  return motives;
}

/* Set PLAN's motives from its nest as it would be without jam.  Return their
   union.  */
static unsigned
weigh (struct jam_plan *plan)
{
  const struct nest *inside = nest_inside (plan->plan.nest, &plan->outer);
  statement_set glue[MAX_STATEMENTS];
  glue_neighbours (inside, glue);
  struct components components = find_components (inside, glue);

  unsigned all = 0;
  for (int k = 0; k < components.n; k++)
    {
      const struct nest *part = nest_subset (inside, components.members[k]);
      struct row row;
      if (nest_depth (part, nest_hottest (part)) == 0
          || !choose_outer_row (part, &row))
        continue;
      FOR_EACH_BIT (i, part->members)
        all |= plan->motives[i]
            = find_motives (part, &row, i, plan->outer.of[i].dim);
    }
  return all;
}

/* Set the row of GROUP, a component of a tile of OUTER, to its inner loop.
   Skew that if need be, so that the jammed iterations do not wait for one
   another.  Return false if it cannot be placed outside them.  */
static bool
find_inner_row (const struct nest *part, const struct row *outer,
                bool has_recurrence, struct group *group)
{
  const struct nest *inside = nest_inside (part, outer);
  group->members = part->members;
  if (nest_depth (inside, nest_hottest (inside)) == 0)
    return true;
  group->has_row = true;
  if (!choose_outer_row (inside, &group->row))
    return false;
  for (int skew = 0; skew <= MAX_SKEW; skew++)
    {
      if (row_is_legal (part, &group->row)
          && (!has_recurrence
              || row_is_parallel (nest_inside (part, &group->row), outer)))
        return true;
      if (!has_recurrence)
        break;
      FOR_EACH_BIT (i, part->members)
        group->row.of[i].position = own_aff (
            part->job, isl_aff_add (isl_aff_copy (group->row.of[i].position),
                                    isl_aff_copy (outer->of[i].position)));
    }
  return false;
}

/* Whether statements in A and in B pick from one array in ROW's loop, as from
   the channels of pixels.  Together they can load whole vectors.  */
static bool
are_interleaved (const struct nest *nest, const struct row *row,
                 statement_set a, statement_set b)
{
  FOR_EACH_BIT (i, a)
    FOR_EACH (access, nest_statement (nest, i)->accesses)
      FOR_EACH (other, access->array->accesses)
        if ((b & BIT (other->stmt->id)) && row->of[i].dim >= 0
            && access_stride (access, row->of[i].dim) == STRIDE_SHORT)
          return true;
  return false;
}

/* Whether groups A and B of TILE were one loop, and should stay so.  */
static bool
belong_together (const struct nest *tile, const struct group *a,
                 const struct group *b)
{
  if (!a->has_row || !b->has_row)
    return false;
  struct row row = a->row;
  FOR_EACH_BIT (i, b->members)
    row.of[i] = b->row.of[i];
  const struct nest *both = nest_subset (tile, a->members | b->members);
  const struct axis *x = &row.of[first_of (a->members)],
                    *y = &row.of[first_of (b->members)];
  return x->label == y->label
         && count_accesses (both) * 2 <= MAX_JAMMED_ACCESSES
         && (depends_on (tile, b->members, a->members)
             || are_interleaved (tile, &row, a->members, b->members))
         && row_is_parallel (nest_subset (tile, a->members), &row)
                == row_is_parallel (nest_subset (tile, b->members), &row)
         && row_is_legal (both, &row);
}

static bool
find_inner_loops (struct jam_plan *plan, const struct nest *tile)
{
  statement_set glue[MAX_STATEMENTS];
  glue_neighbours (tile, glue);
  struct components components = find_components (tile, glue);
  plan->groups = NEW_ARRAY (tile->job->arena, struct group, components.n);
  for (int k = 0; k < components.n; k++)
    {
      struct group *group = &plan->groups[plan->n_groups];
      unsigned motives = 0;
      FOR_EACH_BIT (i, components.members[k])
        motives |= plan->motives[i];
      *group = (struct group){ 0 };
      if (!find_inner_row (nest_subset (tile, components.members[k]),
                           &plan->outer, motives & HIDES_LATENCY, group))
        return false;
      if (plan->n_groups == 0 || !belong_together (tile, group - 1, group))
        {
          plan->n_groups++;
          continue;
        }
      group[-1].members |= group->members;
      FOR_EACH_BIT (i, group->members)
        group[-1].row.of[i] = group->row.of[i];
    }
  return true;
}

struct group_plan
{
  struct plan plan;
  const struct jam_plan *jam;
  const struct group *group;
};

static __isl_give isl_schedule_node *
apply_group (__isl_take isl_schedule_node *leaf, const struct plan *plan)
{
  const struct group_plan *self = (const struct group_plan *)plan;
  const struct nest *nest = plan->nest;
  if (self->group->has_row)
    {
      struct mark *mark = insert_loop (&leaf, nest, &self->group->row);
      mark->kind = MARK_JAM;
      mark->size = self->jam->factor;
      nest = nest_inside (nest, &self->group->row);
    }
  insert_loop (&leaf, nest, &self->jam->outer);
  return schedule_statements (leaf, nest_inside (nest, &self->jam->outer));
}

/* Whether PLAN is one loop nest that transposes, and may be tiled.  */
static bool
wants_tiles (const struct jam_plan *plan)
{
  const struct nest *nest = plan->plan.nest;
  return plan->n_groups == 1
         && plan->motives[nest_hottest (nest)] == FILLS_LINES
         && row_is_legal (nest, &plan->groups[0].row);
}

/* Return the stride of STMT along counter OUTER, if FACTOR copies of it stream
   through more rows than a set of the cache holds.  Otherwise return null.  */
static const struct poly *
competing_stride (const struct statement *stmt, int outer, int factor)
{
  const struct poly *stride = NULL;
  int streams = 0;
  FOR_EACH (access, stmt->accesses)
    {
      bool is_first = array_is_in_memory (access->array) && access->ref
                      && access_stride (access, outer) == STRIDE_LONG;
      for (int k = 0; stmt->accesses.at[k] != access; k++)
        is_first &= stmt->accesses.at[k]->array != access->array;
      const struct poly *own = is_first ? poly_coefficient (
                                   access->offset, stmt->loops[outer]->counter)
                                        : NULL;
      if (own && own->n > 0 && expr_is_invariant (poly_to_expr (own)))
        stride = own, streams += factor;
    }
  return streams > CACHE_WAYS ? stride : NULL;
}

static __isl_give isl_schedule_node *
apply_jam (__isl_take isl_schedule_node *leaf, const struct plan *plan)
{
  const struct jam_plan *jam = (const struct jam_plan *)plan;
  const struct nest *nest = plan->nest;
  bool is_wavefront
      = !insert_threads (&leaf, nest, &jam->outer, NULL) && jam->n_groups == 1
        && jam->groups[0].has_row
        && insert_wavefront (&leaf, nest, &jam->outer, &jam->groups[0].row);
  if (!is_wavefront && wants_tiles (jam))
    {
      insert_tiles (&leaf, nest, &jam->outer, TRANSPOSE_TILE);
      insert_tiles (&leaf, nest, &jam->groups[0].row, TRANSPOSE_TILE);
    }
  insert_tiles (&leaf, nest, &jam->outer, jam->factor);

  const struct nest *tile = nest_inside_tile (nest, &jam->outer, jam->factor);
  plan_vec plans = { 0 };
  for (const struct group *group = jam->groups;
       group < jam->groups + jam->n_groups; group++)
    {
      struct group_plan *part = NEW_PLAN (
          struct group_plan, nest_subset (tile, group->members), apply_group);
      part->jam = jam;
      part->group = group;
      VEC_PUSH (nest->job->arena, plans, &part->plan);
    }
  FOR_EACH_BIT (i, nest->members)
    if (jam->motives[i])
      {
        unsigned dims = nest->member[i]->free_dims;
        unsigned all = (1u << nest_statement (nest, i)->depth) - 1;
        bool is_for_cache = jam->motives[i] == FILLS_LINES;
        struct gain *gain
            = expect_gain (nest, is_for_cache ? GAIN_CACHE_TILES : GAIN_JAM, i,
                           is_for_cache ? dims : all, dims);
        unsigned outer = 1u << jam->outer.of[i].dim;
        if (gain
            && !is_separable (nest->member[i]->domain, outer, dims & ~outer))
          gain->min_extent = MIN_SLANTED_EXTENT;
        if (gain && (jam->motives[i] & HIDES_LATENCY))
          gain->row_stride = competing_stride (
              gain->stmt, jam->outer.of[i].dim, jam->factor);
      }
  return apply_plans (leaf, &plans);
}

const struct plan *
plan_jam (const struct nest *nest, const struct row *row)
{
  int hottest = nest_hottest (nest), dim = row->of[hottest].dim;
  if (nest_depth (nest, hottest) != 2 || dim < 0
      || (nest->tried & TRIED_TIME_TILES))
    return NULL;
  FOR_EACH_BIT (i, nest->members)
    if (nest_depth (nest, i) == 2
        && (row->of[i].dim < 0
            || !(nest->member[i]->free_dims >> row->of[i].dim & 1)
            || ((isl_set_n_basic_set (nest->member[i]->domain) != 1
                 || set_has_divisions (nest->member[i]->domain))
                && max_trips (nest, i, row->of[i].dim) > 1)))
      return NULL;

  struct jam_plan *plan = NEW_PLAN (struct jam_plan, nest, apply_jam);
  plan->outer = row_from_start (nest, row, MAX_JAM);
  if (!weigh (plan))
    return NULL;

  /* A recurrence in integers has little latency, and few registers.  */
  plan->factor
      = (plan->motives[hottest] & HIDES_LATENCY)
                && is_integer (nest_statement (nest, hottest)->target->type)
            ? MAX_JAM / 2
            : MAX_JAM;
  for (int64_t trips = max_trips (nest, hottest, dim); plan->factor > trips;)
    plan->factor /= 2;
  if (plan->factor < 2
      || !find_inner_loops (
          plan, nest_inside_tile (nest, &plan->outer, plan->factor)))
    return NULL;
  for (int k = 0; k < plan->n_groups; k++)
    while (plan->factor
               * count_accesses (nest_subset (nest, plan->groups[k].members))
           > MAX_JAMMED_ACCESSES)
      plan->factor /= 2;
  return plan->factor < 2 ? NULL : &plan->plan;
}
