/* What the user asks of a nest: tiles, fusion, unrolling or threads.  */

#include "schedule/requests.h"

#include "model/names.h"
#include "schedule/gain.h"
#include "schedule/threads.h"

void
grant_request (const struct nest *nest)
{
  note_gain (nest, GAIN_REQUEST, nest_hottest (nest));
}

static const char tiled[] = "tiled";

/* Whether it is on record that NEST cannot be DONE.  */
static bool
is_refused (const struct nest *nest, const char *done)
{
  const struct job *job = nest->job;
  origin_t origin = nest_statement (nest, nest_hottest (nest))->origin;
  for (int k = 0; k < job->objections.n; k++)
    if (job->objections.at[k].origin == origin
        && job->objections.at[k].done == done)
      return true;
  return false;
}

bool
follows_request (const struct nest *nest)
{
  const struct options *options = nest->job->options;
  return options->unroll || options->fuse == FUSE_ALL
         || (options->tile.n && !is_refused (nest, tiled));
}

/* Record that LOOP of NEST cannot be DONE, BECAUSE.  */
static void
object (const struct nest *nest, const struct loop *loop, const char *done,
        const char *because)
{
  struct job *job = nest->job;
  int i = nest_hottest (nest);
  const struct statement *stmt = nest_statement (nest, i);
  if (!because || loop->of[i].dim < 0 || is_refused (nest, done))
    return;
  const char *text
      = arena_printf (job->arena, "loop '%s' cannot be %s: %s",
                      loop_name (job, stmt, loop->of[i].dim), done, because);
  VEC_PUSH (job->arena, job->objections,
            (struct objection){ done, text, stmt->origin });
}

/* Describe a dependence from SOURCES to SINKS for whose positions in LOOP
   COMPARE holds.  Return null if there is none.  */
static const char *
find_dependence (const struct nest *nest, const struct loop *loop,
                 statement_set sources, statement_set sinks,
                 isl_map *(*compare) (isl_pw_aff *, isl_pw_aff *))
{
  const char *text = NULL;
  FOR_EACH_BIT (i, sources)
    FOR_EACH_BIT (j, sinks)
      if (!text && nest_dependence (nest, i, j))
        text = describe_dependence (
            nest->job, nest_statement (nest, i), nest_statement (nest, j),
            isl_map_intersect (
                compare (
                    isl_pw_aff_from_aff (isl_aff_copy (loop->of[i].position)),
                    isl_pw_aff_from_aff (isl_aff_copy (loop->of[j].position))),
                isl_map_copy (nest_dependence (nest, i, j))));
  return text;
}

/* The loop at each of DEPTHS is LOOP, within the tiles of those before it.  */
struct tiles_plan
{
  struct plan plan;
  unsigned depths;
  struct loop loop[MAX_TILE_SIZES];
  struct nest *inside;
};

static __isl_give isl_schedule_node *
apply_tiles (__isl_take isl_schedule_node *leaf, const struct plan *plan)
{
  const struct tiles_plan *p = (const struct tiles_plan *)plan;
  const struct nest *nest = plan->nest;
  grant_request (nest);
  insert_threads (&leaf, nest, &p->loop[first_of (p->depths)], NULL, 1);
  FOR_EACH_BIT (d, p->depths)
    insert_tiles (&leaf, nest, &p->loop[d], nest->job->options->tile.at[d]);
  p->inside->tiled_depths |= p->depths;
  return schedule_nest (leaf, p->inside);
}

const struct plan *
plan_requested_tiles (struct nest *nest)
{
  const struct sizes *sizes = &nest->job->options->tile;
  if (sizes->n == 0 || is_refused (nest, tiled))
    return NULL;
  struct tiles_plan *p = NEW_PLAN (struct tiles_plan, nest, apply_tiles);
  p->inside = nest;
  int i = nest_hottest (nest);
  unsigned wanted = ((1u << sizes->n) - 1) & ~nest->tiled_depths;
  FOR_EACH_BIT (d, nest->member[i]->free_dims & wanted)
    {
      struct loop *loop = &p->loop[d];
      if (!nest_loop_of_dim (p->inside, i, d, loop))
        break;
      if (!loop_is_legal (p->inside, loop))
        {
          object (nest, loop, tiled,
                  find_dependence (p->inside, loop, nest->members,
                                   nest->members, isl_pw_aff_gt_map));
          return NULL;
        }
      p->depths |= 1u << d;
      p->inside = sizes->at[d] == 1
                      ? nest_inside (p->inside, loop)
                      : nest_inside_tile (p->inside, loop, sizes->at[d]);
    }
  return p->depths ? &p->plan : NULL;
}

int
requested_unrolling (const struct nest *nest, const struct loop *loop,
                     int64_t trips)
{
  long factor = nest->job->options->unroll;
  if (factor == UNROLL_FULLY && trips > MAX_UNROLL)
    {
      object (nest, loop, "unrolled fully",
              arena_printf (nest->job->arena,
                            "it may have more than %d iterations",
                            MAX_UNROLL));
      return 0;
    }
  if (factor)
    grant_request (nest);
  return (int)(factor == UNROLL_FULLY ? trips : factor);
}

void
refuse_fusion (const struct nest *nest, const struct loop *loop,
               statement_set first, statement_set second)
{
  object (nest_subset (nest, second), loop, "fused with the one before",
          find_dependence (nest, loop, first, second, isl_pw_aff_gt_map));
}

void
check_requested_threads (const struct nest *nest)
{
  if (nest->job->options->threads < 2 || nest->schedule->threadings.n > 0)
    return;
  int i = nest_hottest (nest);
  statement_set members = 0;
  FOR_EACH (stmt, nest->scop->statements)
    if (common_depth (stmt, nest_statement (nest, i)) > 0)
      members |= BIT (stmt->id);
  struct loop loop;
  if (members && nest_loop_of_dim (nest_subset (nest, members), i, 0, &loop))
    object (
        nest, &loop, "shared among threads",
        find_dependence (nest, &loop, members, members, isl_pw_aff_lt_map));
}
