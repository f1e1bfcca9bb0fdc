/* Greedy fusion of the outer loops of components.

   A group joins an earlier one if they use the same data at about the same
   iteration, and delaying it by a few iterations keeps the dependences that
   the loops above have left.  */

#include "schedule/fuse.h"

#include "ir/extrema.h"
#include "schedule/components.h"
#include "schedule/gain.h"
#include "schedule/requests.h"

#include <isl/ilp.h>

enum
{
  MAX_SHIFT = 8,
  MAX_FUSED_ACCESSES = 48,

  /* With more cycles than this in an instance, memory is not the limit.  */
  MEMORY_BOUND_CYCLES = 4
};

/* Set *LOW and *HIGH to bounds of the distances in LOOP between the PAIRS of
   instances of statements I and J, or to the extreme integers.  */
static void
distance_range (const struct loop *loop, int i, int j,
                __isl_take isl_map *pairs, int64_t *low, int64_t *high)
{
  isl_set *distances = loop_distances (loop, i, j, pairs);
  if (!take_integer (isl_set_dim_min_val (isl_set_copy (distances), 0), low))
    *low = INT64_MIN;
  if (!take_integer (isl_set_dim_max_val (distances, 0), high))
    *high = INT64_MAX;
}

/* Return by how much SECOND must lag in LOOP to keep its dependences on FIRST,
   or -1 if no small lag will do.  */
static int
least_shift (const struct nest *nest, const struct loop *loop,
             statement_set first, statement_set second)
{
  int64_t shift = 0, low, high;
  FOR_EACH_BIT (i, first)
    FOR_EACH_BIT (j, second)
      if (nest_dependence (nest, i, j))
        {
          distance_range (loop, i, j,
                          isl_map_copy (nest_dependence (nest, i, j)), &low,
                          &high);
          if (low < -MAX_SHIFT)
            return -1;
          shift = -low > shift ? -low : shift;
        }
  return (int)shift;
}

/* Whether accesses A and B sweep the same data, a part in each iteration of
   LOOP, in step with each other.  */
static bool
move_together (const struct nest *nest, const struct loop *loop,
               const struct access *a, const struct access *b)
{
  int i = a->stmt->id, j = b->stmt->id;
  unsigned a_dims = nest->member[i]->free_dims,
           b_dims = nest->member[j]->free_dims;
  if (a->array != b->array || !array_is_in_memory (a->array) || a->is_opaque
      || b->is_opaque || (access_dims (a) & a_dims) != a_dims
      || (access_dims (b) & b_dims) != b_dims
      || nest_depth (nest, i) != nest_depth (nest, j))
    return false;

  /* The loops above are at the same point for both, whichever those are.  */
  int64_t low, high;
  distance_range (
      loop, i, j,
      same_value (isl_map_copy (a->relation), isl_map_copy (b->relation)),
      &low, &high);
  return low >= -MAX_SHIFT && high <= MAX_SHIFT;
}

/* Return an access of SECOND that reuses what FIRST touches, or null.  */
static const struct access *
find_reuse (const struct nest *nest, const struct loop *loop,
            statement_set first, statement_set second)
{
  int depth = nest_depth (nest, nest_hottest (nest_subset (nest, second)));
  FOR_EACH_BIT (j, second)
    FOR_EACH (b, nest_statement (nest, j)->accesses)
      FOR_EACH (a, b->array->accesses)
        if (nest_depth (nest, j) == depth && (first & BIT (a->stmt->id))
            && move_together (nest, loop, a, b))
          return b;
  return NULL;
}

static bool
has_vectors (const struct group *group)
{
  return group->choice && group->choice->has_vectors;
}

static bool
has_lanes (const struct group *group)
{
  return group->choice && group->choice->vector == 0;
}

static __isl_give isl_set *
range_in_loop (const struct nest *nest, const struct loop *loop)
{
  int i = nest_hottest (nest);
  return isl_set_apply (
      isl_set_copy (nest->member[i]->domain),
      isl_map_from_aff (isl_aff_copy (loop->of[i].position)));
}

/* Whether A and B, where both run, take the same iterations of LOOP.  If not,
   one loop would need tests that keep it from being vectorised.  */
static bool
have_same_range (const struct nest *a, const struct nest *b,
                 const struct loop *loop)
{
  isl_set *x = own_set (a->job, range_in_loop (a, loop)),
          *y = own_set (a->job, range_in_loop (b, loop));
  return take_set_is_subset (
             isl_set_intersect_params (isl_set_copy (x),
                                       isl_set_params (isl_set_copy (y))),
             isl_set_copy (y))
         && take_set_is_subset (
             isl_set_intersect_params (isl_set_copy (y),
                                       isl_set_params (isl_set_copy (x))),
             isl_set_copy (x));
}

/* Whether A and B take the same iterations of LOOP, and of those around.  */
static bool
have_same_ranges (const struct nest *a, const struct nest *b,
                  const struct loop *loop)
{
  for (const struct placed *outer = a->placed; outer; outer = outer->outer)
    if (!have_same_range (a, b, &outer->loop))
      return false;
  return have_same_range (a, b, loop);
}

/* Whether all that the innermost LOOP of NEST carries is extrema of reals,
   which have lanes too.  */
static bool
keeps_extrema (const struct nest *nest, const struct loop *loop)
{
  short dims[MAX_STATEMENTS];
  FOR_EACH_BIT (i, nest->members)
    dims[i] = (short)loop->of[i].dim;
  const struct extrema *x = extrema_of_loop (nest, nest->members, dims);
  return x && x->all.at[0]->var->type.kind == KIND_REAL
         && loop_takes_lanes (nest, loop);
}

/* Whether fusing two innermost loops, A and B, spoils neither.  VECTORS says
   how many of them have vectors.  */
static bool
can_share_inner_loop (const struct nest *a, const struct nest *b,
                      const struct nest *both, const struct loop *loop,
                      int vectors)
{
  const struct statement *x = nest_statement (a, nest_hottest (a)),
                         *y = nest_statement (b, nest_hottest (b));
  bool were_one = common_depth (x, y) == x->depth && x->depth == y->depth;
  if (vectors < 2)
    return vectors == 0 && were_one;
  if (!(share_scalars (both, a->members) & b->members)
      && !have_same_ranges (a, b, loop))
    return false;
  return (were_one
          || (count_accesses (both) <= MAX_FUSED_ACCESSES
              && last_assignment (x)->target->type.bits
                     == last_assignment (y)->target->type.bits))
         && (loop_is_parallel (both, loop) || keeps_extrema (both, loop));
}

/* Whether PART, which is parallel along LOOP, would gain more by threads than
   by being fused into a loop that is not.  */
static bool
prefers_threads (const struct nest *part, const struct loop *loop, int shift)
{
  int cost = 0;
  FOR_EACH_BIT (i, part->members)
    if (nest_depth (part, i) == nest_depth (part, nest_hottest (part)))
      cost += instance_cost (part, i, false);
  return (shift > 0 || cost > MEMORY_BOUND_CYCLES * COST_SCALE)
         && loop_is_parallel (part, loop);
}

/* Whether it pays for A and B to share LOOP, in which B lags by SHIFT.  REUSE
   is null, or an access of B to what A touches.  */
static bool
fusion_pays (const struct nest *both, const struct nest *a,
             const struct nest *b, const struct loop *loop, int shift,
             const struct access *reuse, int vectors, bool for_threads)
{
  bool pass_scalars = (share_scalars (both, a->members) & b->members) != 0;
  bool a_is_inner = nest_depth (a, nest_hottest (a)) == 1,
       b_is_inner = nest_depth (b, nest_hottest (b)) == 1;
  if (for_threads && !pass_scalars && !(reuse && reuse->array->is_temporary)
      && (prefers_threads (a, loop, shift) || prefers_threads (b, loop, shift))
      && !loop_is_parallel (both, loop))
    return false;
  if (a_is_inner && b_is_inner)
    return can_share_inner_loop (a, b, both, loop, vectors);

  /* A loop on its own may be vectorised, but not around another.  */
  return a_is_inner == b_is_inner || pass_scalars
         || depends_on (both, b->members, a->members);
}

/* Return how many iterations of its loop GROUP runs at once.  */
static int
width_of (const struct group *group)
{
  const struct choice *choice = group->choice;
  return group->turns.n               ? group->strip
         : has_lanes (group)          ? choice->lanes * choice->copies
         : choice && choice->jam == 0 ? choice->factor
                                      : 1;
}

/* Have SECOND take turns with FIRST at strips of their loop.  Neighbours
   without lanes or copies share a turn, in which they may be fused.  */
static void
add_turn (struct job *job, struct group *first, const struct group *second)
{
  int width = width_of (first) > width_of (second) ? width_of (first)
                                                   : width_of (second);
  bool is_first = !first->turns.n;
  if (is_first)
    VEC_PUSH (job->arena, first->turns,
              (struct turn){ first->members, width_of (first) > 1 });
  struct turn *last = &first->turns.at[first->turns.n - 1];
  for (int k = 0; k < second->turns.n; k++)
    VEC_PUSH (job->arena, first->turns, second->turns.at[k]);
  if (!is_first && !second->turns.n && !last->is_wide
      && width_of (second) == 1)
    last->members |= second->members;
  else if (!second->turns.n)
    VEC_PUSH (job->arena, first->turns,
              (struct turn){ second->members, width_of (second) > 1 });
  first->strip = width;
}

/* Whether GROUP of NEST matters, and has vectors inside its loop rather than
   along it.  */
static bool
has_inner_vectors (const struct nest *nest, const struct group *group)
{
  return has_vectors (group) && !has_lanes (group)
         && nest_depth (nest, group->choice->hottest) > 1
         && (nest->schedule->hot & BIT (group->choice->hottest));
}

/* Whether LOOP would still run several iterations at once for FIRST and
   SECOND, which make up BOTH.  One that has no inner loop changes nothing.  */
static bool
stays_wide (const struct nest *both, const struct loop *loop,
            const struct group *first, const struct group *second)
{
  if (!first->choice || !second->choice
      || nest_depth (both, first->choice->hottest) == 1
      || nest_depth (both, second->choice->hottest) == 1)
    return true;
  const struct choice *choice = choose_loops (both, loop);
  return choice && (choice->jam == 0 || choice->vector == 0);
}

/* Whether FIRST and SECOND, which make up BOTH, can be one body for LOOP and
   each keep its vectors.  WERE_ONE says that they were in the source.  */
static bool
keep_vectors (const struct nest *both, const struct loop *loop,
              const struct group *first, const struct group *second,
              bool were_one)
{
  if (first->turns.n || second->turns.n)
    return false;
  if (nest_depth (both, nest_hottest (both)) == 1)
    return true;
  if (!has_lanes (first) && !has_lanes (second))
    return (width_of (first) == 1 && width_of (second) == 1)
           || stays_wide (both, loop, first, second);
  return were_one && !has_inner_vectors (both, first)
         && !has_inner_vectors (both, second) && loop_takes_lanes (both, loop);
}

/* Fuse SECOND into FIRST, if that is legal, and requested or worth it.  */
static bool
try_fusing (const struct nest *nest, struct group *first,
            const struct group *second, bool for_threads)
{
  struct nest *a = nest_subset (nest, first->members);
  struct nest *b = nest_subset (nest, second->members);
  int i = nest_hottest (a), j = nest_hottest (b);
  bool pass_scalars = (share_scalars (nest, a->members) & b->members) != 0;
  if (!pass_scalars
      && (nest_statement (nest, i)->is_border
          || nest_statement (nest, j)->is_border))
    return false;

  struct loop loop = first->loop;
  FOR_EACH_BIT (k, second->members)
    loop.of[k] = second->loop.of[k];
  bool were_one = false;
  FOR_EACH_BIT (k, first->members)
    were_one |= loop.of[k].label == loop.of[j].label;
  enum fusion wish = nest->job->options->fuse;
  const struct access *reuse
      = were_one || wish != FUSE_AUTO
            ? NULL
            : find_reuse (nest, &loop, first->members, second->members);
  if (!were_one && !reuse && wish != FUSE_ALL)
    return false;

  int shift = least_shift (nest, &loop, first->members, second->members);
  if (shift < 0 || (shift > 0 && pass_scalars))
    {
      if (wish == FUSE_ALL && !were_one)
        refuse_fusion (nest, &loop, first->members, second->members);
      return false;
    }
  loop = loop_shifted (b, loop, shift);

  struct nest *both = nest_subset (nest, first->members | second->members);
  bool takes_turns
      = wish != FUSE_ALL
        && !keep_vectors (both, &loop, first, second, were_one && shift == 0);
  if (takes_turns
          ? shift > 0 || nest_depth (both, nest_hottest (both)) == 1
                || (for_threads && !loop_is_parallel (both, &loop))
          : wish != FUSE_ALL
                && !fusion_pays (both, a, b, &loop, shift, reuse,
                                 has_vectors (first) + has_vectors (second),
                                 for_threads))
    return false;
  if (takes_turns)
    add_turn (nest->job, first, second);
  if (wish == FUSE_ALL && !were_one)
    grant_request (both);
  if (reuse && nest_depth (nest, j) > 1)
    note_gain (nest, GAIN_FUSION, reuse->stmt->id);
  if (nest_hottest (both) == j)
    first->choice = second->choice;
  first->is_fused = true;
  first->members = both->members;
  first->loop = loop;
  return true;
}

/* Fuse group number LAST into number FIRST.  Those between must move out of
   the way: ahead of FIRST if LAST needs them, and else they stay behind.  */
static bool
fuse_across (const struct nest *nest, struct group *groups, int first,
             int last, bool for_threads)
{
  statement_set needed = groups[last].members;
  for (int k = last - 1; k > first; k--)
    if (depends_on (nest, needed, groups[k].members))
      needed |= groups[k].members;
  needed &= ~groups[last].members;
  if (!groups[first].has_loop
      || depends_on (nest, needed, groups[first].members)
      || !try_fusing (nest, &groups[first], &groups[last], for_threads))
    return false;

  for (int k = first + 1; k < last; k++)
    if (groups[k].members & needed)
      {
        struct group ahead = groups[k];
        for (int m = k; m > first; m--)
          groups[m] = groups[m - 1];
        groups[first++] = ahead;
      }
  return true;
}

int
fuse_groups (const struct nest *nest, struct group *groups, int n,
             bool for_threads)
{
  for (int last = 1; last < n; last++)
    for (int first = last - 1; first >= 0 && groups[last].has_loop; first--)
      if (fuse_across (nest, groups, first, last, for_threads))
        {
          for (int k = last + 1; k < n; k++)
            groups[k - 1] = groups[k];
          n--;
          last = 0;
          break;
        }
  return n;
}
