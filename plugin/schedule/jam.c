/* Unroll-and-jam.

   Several iterations of an outer loop advance together through each loop
   inside.  That overlaps their recurrences, keeps in a register what they all
   update, or uses more of each cache line that they cross.  */

#include "schedule/components.h"
#include "schedule/gain.h"
#include "schedule/fuse.h"
#include "schedule/strategies.h"
#include "schedule/threads.h"

enum
{
  /* More than this in one loop spill registers, and slow GCC down.  */
  MAX_JAMMED_ACCESSES = 96,
  MAX_SKEW = 2,

  /* Each copy of a recurrence on integers takes about three general registers,
     and x86-64 has 15.  */
  MAX_INTEGER_COPIES = 4
};

enum benefit
{
  HIDES_LATENCY = 1,
  SHARES_RESULTS = 2,
  FILLS_LINES = 4
};

struct jam_plan
{
  struct plan plan;
  struct loop outer;
  int factor;
  int n_groups;
  struct group *groups;
  unsigned benefits[MAX_STATEMENTS];
};

/* Return why statement I of INSIDE, with LOOP, would gain if counter
   OUTER were jammed.  */
static unsigned
find_benefits (const struct nest *inside, const struct loop *loop, int i,
               int outer)
{
  const struct statement *stmt = nest_statement (inside, i);
  int inner = loop->of[i].dim;
  if (inner < 0 || outer < 0 || inner == outer || stmt->is_border)
    return 0;
  FOR_EACH_BIT (j, inside->members)
    if (statement_branches (nest_statement (inside, j)))
      return 0;

  const struct access *write = last_assignment (stmt)->write;
  unsigned benefits = 0;
  bool has_vectors = suits_vectors (inside, i, inner);
  if (loop_is_parallel (inside, loop))
    {
      if (has_vectors && access_stride (write, outer) == STRIDE_NONE)
        benefits |= SHARES_RESULTS;
    }
  else if (!plan_split (inside, loop, false)
           && !(has_vectors
                && reduction_op (inside->job, stmt) != REDUCTION_NONE
                && access_stride (write, inner) == STRIDE_NONE))
    benefits |= HIDES_LATENCY;

  FOR_EACH (access, stmt->accesses)
    if (access_stride (access, inner) == STRIDE_LONG
        && access_stride (access, outer) == STRIDE_UNIT
        && array_is_in_memory (access->array))
      benefits |= FILLS_LINES;
  return benefits;
}

/* Set PLAN's benefits from its nest as it would be without jam.  Return their
   union.  */
static unsigned
weigh (struct jam_plan *plan)
{
  const struct nest *inside = nest_inside (plan->plan.nest, &plan->outer);
  statement_set forced[MAX_STATEMENTS];
  keep_neighbours_together (inside, forced);
  struct components components = find_components (inside, forced);

  unsigned all = 0;
  for (int k = 0; k < components.n; k++)
    {
      const struct nest *part = nest_subset (inside, components.members[k]);
      struct loop loop;
      if (nest_depth (part, nest_hottest (part)) == 0
          || !choose_outer_loop (part, &loop))
        continue;
      FOR_EACH_BIT (i, part->members)
        all |= plan->benefits[i]
            = find_benefits (part, &loop, i, plan->outer.of[i].dim);
    }
  return all;
}

/* Set the loop of GROUP, a component of a tile of OUTER, to its inner loop.
   Skew that if need be, so that the jammed iterations do not wait for one
   another.  Return false if it cannot be placed outside them.  */
static bool
find_inner_loop (const struct nest *part, const struct loop *outer,
                 bool has_recurrence, struct group *group)
{
  const struct nest *inside = nest_inside (part, outer);
  group->members = part->members;
  if (nest_depth (inside, nest_hottest (inside)) == 0)
    return true;
  group->has_loop = true;
  FOR_EACH_BIT (i, part->members)
    if (nest_depth (inside, i) == 0)
      return false;
  if (!choose_outer_loop (inside, &group->loop))
    return false;
  for (int skew = 0; skew <= MAX_SKEW; skew++)
    {
      if (loop_is_legal (part, &group->loop)
          && (!has_recurrence
              || loop_is_parallel (nest_inside (part, &group->loop), outer)))
        return true;
      if (!has_recurrence)
        break;
      FOR_EACH_BIT (i, part->members)
        group->loop.of[i].position = own_aff (
            part->job, isl_aff_add (isl_aff_copy (group->loop.of[i].position),
                                    isl_aff_copy (outer->of[i].position)));
    }
  return false;
}

/* Whether statements in A and in B pick from one array in LOOP's loop, as from
   the channels of pixels.  Together they can load whole vectors.  */
static bool
are_interleaved (const struct nest *nest, const struct loop *loop,
                 statement_set a, statement_set b)
{
  FOR_EACH_BIT (i, a)
    FOR_EACH (access, nest_statement (nest, i)->accesses)
      FOR_EACH (other, access->array->accesses)
        if ((b & BIT (other->stmt->id)) && loop->of[i].dim >= 0
            && access_stride (access, loop->of[i].dim) == STRIDE_SHORT)
          return true;
  return false;
}

/* Whether groups A and B of TILE were one loop, and should stay so.  */
static bool
belong_together (const struct nest *tile, const struct group *a,
                 const struct group *b)
{
  if (!a->has_loop || !b->has_loop)
    return false;
  struct loop loop = a->loop;
  FOR_EACH_BIT (i, b->members)
    loop.of[i] = b->loop.of[i];
  const struct nest *both = nest_subset (tile, a->members | b->members);
  const struct axis *x = &loop.of[first_of (a->members)],
                    *y = &loop.of[first_of (b->members)];
  return x->label == y->label
         && count_accesses (both) * 2 <= MAX_JAMMED_ACCESSES
         && (depends_on (tile, b->members, a->members)
             || are_interleaved (tile, &loop, a->members, b->members))
         && loop_is_parallel (nest_subset (tile, a->members), &loop)
                == loop_is_parallel (nest_subset (tile, b->members), &loop)
         && loop_is_legal (both, &loop);
}

static bool
find_inner_loops (struct jam_plan *plan, const struct nest *tile)
{
  statement_set forced[MAX_STATEMENTS];
  keep_neighbours_together (tile, forced);
  struct components components = find_components (tile, forced);
  plan->groups = NEW_ARRAY (tile->job->arena, struct group, components.n);
  for (int k = 0; k < components.n; k++)
    {
      struct group *group = &plan->groups[plan->n_groups];
      unsigned benefits = 0;
      FOR_EACH_BIT (i, components.members[k])
        benefits |= plan->benefits[i];
      *group = (struct group){ 0 };
      if (!find_inner_loop (nest_subset (tile, components.members[k]),
                            &plan->outer, benefits & HIDES_LATENCY, group))
        return false;
      if (plan->n_groups == 0 || !belong_together (tile, group - 1, group))
        {
          plan->n_groups++;
          continue;
        }
      group[-1].members |= group->members;
      FOR_EACH_BIT (i, group->members)
        group[-1].loop.of[i] = group->loop.of[i];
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
  if (self->group->has_loop)
    {
      struct mark *mark = insert_loop (&leaf, nest, &self->group->loop);
      mark->kind = MARK_JAM;
      mark->size = self->jam->factor;
      nest = nest_inside (nest, &self->group->loop);
    }
  insert_loop (&leaf, nest, &self->jam->outer)->is_jammed = true;
  return schedule_statements (leaf, nest_inside (nest, &self->jam->outer));
}

/* Whether PLAN is one loop nest that transposes, and may be tiled.  */
static bool
wants_tiles (const struct jam_plan *plan)
{
  const struct nest *nest = plan->plan.nest;
  return plan->n_groups == 1
         && plan->benefits[nest_hottest (nest)] == FILLS_LINES
         && loop_is_legal (nest, &plan->groups[0].loop);
}

/* Whether the copies of JAM are skewed, or their inner loops are slanted.  */
static bool
is_ragged (const struct jam_plan *jam)
{
  const struct nest *nest = jam->plan.nest;
  int i = nest_hottest (nest);
  unsigned outer = 1u << jam->outer.of[i].dim;
  return !is_separable (nest->member[i]->domain, outer,
                        nest->member[i]->free_dims & ~outer)
         || ((jam->benefits[i] & HIDES_LATENCY)
             && !loop_is_parallel (nest, &jam->outer));
}

static __isl_give isl_schedule_node *
apply_jam (__isl_take isl_schedule_node *leaf, const struct plan *plan)
{
  const struct jam_plan *jam = (const struct jam_plan *)plan;
  const struct nest *nest = plan->nest;
  bool is_wavefront
      = !insert_threads (&leaf, nest, &jam->outer, NULL, jam->factor)
        && jam->n_groups == 1 && jam->groups[0].has_loop
        && insert_wavefront (&leaf, nest, &jam->outer, &jam->groups[0].loop);
  if (!is_wavefront && wants_tiles (jam))
    {
      insert_tiles (&leaf, nest, &jam->outer, TRANSPOSE_TILE);
      insert_tiles (&leaf, nest, &jam->groups[0].loop, TRANSPOSE_TILE);
    }
  struct mark *mark = insert_tiles (&leaf, nest, &jam->outer, jam->factor);
  mark->is_jammed = true;
  mark->is_ragged = is_ragged (jam);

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
    if (jam->benefits[i])
      note_gain (nest,
                 jam->benefits[i] == FILLS_LINES ? GAIN_CACHE_TILES : GAIN_JAM,
                 i);
  return apply_plans (leaf, &plans);
}

const struct plan *
plan_jam (const struct nest *nest, const struct loop *loop, int factor)
{
  int hottest = nest_hottest (nest), dim = loop->of[hottest].dim;
  if (nest_depth (nest, hottest) != 2 || dim < 0)
    return NULL;
  FOR_EACH_BIT (i, nest->members)
    if (nest_depth (nest, i) == 2
        && (loop->of[i].dim < 0
            || !(nest->member[i]->free_dims >> loop->of[i].dim & 1)
            || ((isl_set_n_basic_set (nest->member[i]->domain) != 1
                 || set_has_divisions (nest->member[i]->domain))
                && max_trips (nest, i, loop->of[i].dim) > 1)))
      return NULL;

  struct jam_plan *plan = NEW_PLAN (struct jam_plan, nest, apply_jam);
  plan->outer = loop_from_start (nest, loop, MAX_JAM);
  plan->factor = factor;
  if (!weigh (plan)
      || !find_inner_loops (plan,
                            nest_inside_tile (nest, &plan->outer, factor)))
    return NULL;
  if (factor > MAX_INTEGER_COPIES && (plan->benefits[hottest] & HIDES_LATENCY)
      && !loop_is_parallel (nest, &plan->outer)
      && is_integer (
          last_assignment (nest_statement (nest, hottest))->target->type))
    return NULL;
  for (int k = 0; k < plan->n_groups; k++)
    if (factor * count_accesses (nest_subset (nest, plan->groups[k].members))
        > MAX_JAMMED_ACCESSES)
      return NULL;
  return &plan->plan;
}
