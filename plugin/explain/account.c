/* What a schedule does with a nest, in one line.

   The account follows the nest's busiest statement, along the longest path
   that it takes through the tree.  */

#include "schedule/device/launch.h"
#include "explain/explain.h"
#include "model/names.h"
#include "schedule/gain.h"
#include "schedule/threads.h"

#include <stdlib.h>
#include <string.h>

enum
{
  /* Beyond this, a speed-up depends on conflicts in the caches, which the
     estimate does not see.  */
  LARGEST_FORECAST = 20
};

/* The SIZES of all the tiles of LOOP, outermost first.  */
struct tiling
{
  const char *loop, *sizes;
  int least;
};

/* Each clause is a list, or null.  */
struct account
{
  const struct schedule *schedule;
  struct job *job;
  const struct statement *stmt;
  isl_schedule_node *leaf;
  const char *order, *fused, *unrolled, *vectors, *threads, *grid;
  VEC (struct tiling) tilings;
  int jam; /* The copies of the next loop, if it is jammed.  */
};

#define TEXT(a, ...) arena_printf ((a)->job->arena, __VA_ARGS__)

/* Return the names of the gains of SCHEDULE whose bits are in KINDS.  */
static const char *
list_gains (const struct schedule *schedule, unsigned kinds)
{
  const char *text = NULL;
  for (enum gain_kind kind = 0; kind < GAIN_KINDS; kind++)
    if (has_gain (schedule, kind) && (kinds >> kind & 1))
      text = append (schedule->scop->job, text, ", ", gain_name (kind));
  return text ? text : schedule->gains.n ? "with its neighbours" : "forced";
}

const char *
summarise (const struct schedule *schedule)
{
  return list_gains (schedule, ~0u);
}

static bool
runs_at (__isl_keep isl_schedule_node *node, const struct statement *stmt)
{
  isl_union_set *all = isl_schedule_node_get_universe_domain (node);
  bool runs = !take_set_is_empty (
      isl_union_set_extract_set (all, isl_set_get_space (stmt->domain)));
  isl_union_set_free (all);
  return runs;
}

static isl_bool
keep_deepest_leaf (__isl_keep isl_schedule_node *node, void *data)
{
  struct account *a = data;
  if (isl_schedule_node_get_type (node) == isl_schedule_node_leaf
      && (!a->leaf
          || isl_schedule_node_get_schedule_depth (node)
                 > isl_schedule_node_get_schedule_depth (a->leaf))
      && runs_at (node, a->stmt))
    {
      isl_schedule_node_free (a->leaf);
      a->leaf = isl_schedule_node_copy (node);
    }
  return isl_bool_true;
}

/* Return the loops that POSITION follows, or null if there are none.  */
static const char *
loops_in (const struct account *a, __isl_keep isl_union_pw_aff *position)
{
  const char *sum = NULL;
  unsigned counters = counters_in (a->stmt, position);
  FOR_EACH_BIT (d, counters)
    sum = append (a->job, sum, " + ", loop_name (a->job, a->stmt, d));
  return sum;
}

/* Add to *LIST the loops that POSITION follows, and then SUFFIX.  */
static void
add_loop (struct account *a, const char **list,
          __isl_keep isl_union_pw_aff *position, const char *suffix)
{
  const char *loop = loops_in (a, position);
  if (loop)
    *list = append (a->job, *list, ", ", TEXT (a, "%s%s", loop, suffix));
}

static void
add_tiles (struct account *a, const char *loop, int size)
{
  if (!loop)
    return;
  for (int i = 0; i < a->tilings.n; i++)
    if (strcmp (a->tilings.at[i].loop, loop) == 0)
      {
        struct tiling *t = &a->tilings.at[i];
        if (size != t->least)
          *t = (struct tiling){ loop, TEXT (a, "%s/%d", t->sizes, size),
                                size };
        return;
      }
  VEC_PUSH (a->job->arena, a->tilings,
            (struct tiling){ loop, TEXT (a, "%d", size), size });
}

/* Note the other loops of the source that have become the loop BAND.  */
static void
note_fusion (struct account *a, __isl_keep isl_schedule_node *band)
{
  int depth = isl_schedule_node_get_schedule_depth (band);
  const struct region_loop *seen = NULL;
  if (depth > 0)
    return;
  FOR_EACH (other, a->schedule->scop->statements)
    if (other->depth > 0 && other->loops[0] != a->stmt->loops[0]
        && other->loops[0] != seen && other->loops[0]->origin
        && runs_at (band, other))
      {
        seen = other->loops[0];
        a->fused = append (
            a->job, a->fused, ", ",
            TEXT (a, "line %d", job_locate (a->job, seen->origin).line));
      }
}

/* Whether the loop of MARK has vectors, of its own or of GCC's.  */
static bool
has_vectors (const struct account *a, const struct mark *mark)
{
  const struct form *form
      = a->schedule->form ? innermost_form (a->schedule->form, a->stmt->id)
                          : NULL;
  return !a->vectors
         && (mark->lanes
             || (form && form->is_by_gcc
                 && (mark->is_innermost || mark->kind == MARK_JAM)
                 && !mark->is_jammed));
}

static void
note_loop (struct account *a, const struct mark *mark,
           __isl_keep isl_schedule_node *band)
{
  isl_union_pw_aff *position = own_union_pw_aff (a->job, band_position (band));
  note_fusion (a, band);
  if (mark->kind == MARK_TILES && mark->size > 1)
    add_tiles (a, loops_in (a, position), mark->size);
  else
    add_loop (a, &a->order, position, "");
  int copies = a->jam ? a->jam : mark->copies ? mark->copies : mark->unroll;
  if (copies > 1)
    add_loop (a, &a->unrolled, position, TEXT (a, " by %d", copies));
  a->jam = mark->kind == MARK_JAM ? mark->size : 0;
  if (has_vectors (a, mark))
    add_loop (a, &a->vectors, position, "");
}

static isl_stat
note_ancestor (__isl_keep isl_schedule_node *node, void *data)
{
  struct account *a = data;
  const struct mark *mark
      = isl_schedule_node_get_type (node) == isl_schedule_node_mark
            ? mark_of_node (node)
            : NULL;
  if (!mark)
    return isl_stat_ok;
  if (mark->kind == MARK_THREADS)
    for (int k = 0; k < mark->threading->n_cuts; k++)
      add_loop (a, &a->threads, mark->threading->cut[k].position, "");
  else if (mark->kind == MARK_LAUNCH)
    for (int k = mark->launch->n_axes - 1; k >= 0; k--)
      add_loop (a, &a->grid, mark->launch->axis[k].position, "");
  else if (mark->kind == MARK_REGISTER_TILE)
    a->vectors = loop_name (a->job, mark->product->stmt,
                            mark->product->side[LANES].dim);
  else
    {
      isl_schedule_node *band = isl_schedule_node_get_child (node, 0);
      note_loop (a, mark, band);
      isl_schedule_node_free (band);
    }
  return isl_stat_ok;
}

static int64_t
business (const struct schedule *schedule, const struct statement *stmt)
{
  bool gains = false;
  for (int i = 0; i < schedule->gains.n; i++)
    gains |= schedule->gains.at[i].stmt == stmt;
  return ((stmt->depth * 2 + gains) * 2 + !stmt->is_border) * MAX_EXPR_SIZE
         + statement_size (stmt);
}

/* Return the gains of NEST, of which A is the account.  A gain that several
   nests share is on record for only one of them.  */
static const char *
own_gains (const struct account *a, struct source_nest nest)
{
  unsigned kinds = (a->fused ? 1u << GAIN_FUSION | 1u << GAIN_REQUEST : 0)
                   | (a->threads ? 1u << GAIN_THREADS : 0)
                   | (a->grid ? 1u << GAIN_DEVICE : 0);
  for (int i = 0; i < a->schedule->gains.n; i++)
    {
      const struct gain *gain = &a->schedule->gains.at[i];
      if (nest.has (gain->stmt->origin, nest.data)
          || (gain->stmt->depth > 0
              && nest.has (gain->stmt->loops[0]->origin, nest.data)))
        kinds |= 1u << gain->kind;
    }
  return list_gains (a->schedule, kinds);
}

/* Return X to two digits.  */
static double
rounded (const struct account *a, double x)
{
  return strtod (TEXT (a, "%.2g", x), NULL);
}

/* Return what the estimate expects of NEST under GUARD, or null.  */
static const char *
describe_forecast (const struct account *a, const struct guard_plan *guard,
                   struct source_nest nest)
{
  statement_set members = 0;
  FOR_EACH (stmt, a->schedule->scop->statements)
    if (stmt->depth > 0 && nest.has (stmt->loops[0]->origin, nest.data))
      members |= BIT (stmt->id);
  struct forecast f = make_forecast (a->schedule, guard, members);
  if (f.speed_up == 0 || !job_ok (a->job))
    return NULL;
  const char *text = f.speed_up > LARGEST_FORECAST
                         ? TEXT (a, "over %d", LARGEST_FORECAST)
                         : TEXT (a, "%.*f", f.speed_up < 2, f.speed_up);
  if (f.threads > 1)
    text = TEXT (a, "%s on %d threads", text, f.threads);
  if (f.size)
    text = TEXT (a, "%s at size %.0f", text, rounded (a, f.size));
  if (f.least_size || f.has_gaps)
    text = TEXT (a, "%s, used%s", text, f.has_gaps ? " at some sizes" : "");
  if (f.least_size)
    text = TEXT (a, "%s from about %.0f", text, rounded (a, f.least_size));
  return text;
}

struct nest_account
give_account (const struct schedule *schedule, const struct guard_plan *guard,
              struct source_nest nest)
{
  struct account a = { .schedule = schedule, .job = schedule->scop->job };
  FOR_EACH (stmt, schedule->scop->statements)
    if (stmt->depth > 0 && nest.has (stmt->loops[0]->origin, nest.data)
        && (!a.stmt
            || business (schedule, stmt) > business (schedule, a.stmt)))
      a.stmt = stmt;
  if (!a.stmt)
    return (struct nest_account){ own_gains (&a, nest), NULL };
  job_renew_budget (a.job);
  isl_schedule_foreach_schedule_node_top_down (schedule->tree,
                                               keep_deepest_leaf, &a);
  isl_schedule_node_foreach_ancestor_top_down (a.leaf, note_ancestor, &a);
  isl_schedule_node_free (a.leaf);

  const char *tiles = NULL;
  for (int i = 0; i < a.tilings.n; i++)
    tiles = append (
        a.job, tiles, ", ",
        TEXT (&a, "%s by %s", a.tilings.at[i].loop, a.tilings.at[i].sizes));
  const char *const clauses[][2] = {
    { "grid over", a.grid },
    { "order", a.order },
    { "fused with", a.fused },
    { "tiles of", tiles },
    { "unrolled", a.unrolled },
    { "vectors along", a.vectors },
    { "threads share", a.threads },
    { "estimated speed-up",
      guard ? describe_forecast (&a, guard, nest) : NULL },
  };
  const char *text = NULL;
  for (int i = 0; i < LENGTH (clauses); i++)
    if (clauses[i][1])
      text = append (a.job, text, "; ",
                     TEXT (&a, "%s %s", clauses[i][0], clauses[i][1]));
  return (struct nest_account){ own_gains (&a, nest), text };
}
