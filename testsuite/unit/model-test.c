/* The model of a region, and the check of schedules against it.  */

#include "check.h"
#include "fixture.h"
#include "normalise/normalise.h"
#include "schedule/schedule.h"

#include <stdlib.h>

/* Return the model of the region that SOURCE spells, in a job of its own.  */
static struct scop *
model (const char *source)
{
  struct job *job = new_job (&default_options);
  struct region *region = region_of (job, source);
  if (!resolve_indices (job, region) || !forward_scalars (job, region))
    abort ();
  coalesce_scalars (region);
  job_start_isl (job);
  struct scop *scop = scop_build (job, region);
  if (!scop || !scop_find_dependences (scop))
    abort ();
  return scop;
}

/* Whether, for some size, MAP pairs its domain as TEXT does without names.  */
static bool
relates (struct job *job, __isl_keep isl_map *map, const char *text)
{
  map = isl_map_reset_tuple_id (isl_map_copy (map), isl_dim_in);
  map = isl_map_reset_tuple_id (map, isl_dim_out);
  map = own_map (job, isl_map_project_out_all_params (map));
  isl_map *expected
      = isl_map_intersect_domain (isl_map_read_from_str (job->ctx, text),
                                  isl_map_domain (isl_map_copy (map)));
  return isl_map_is_empty (map) == isl_bool_false
         && isl_map_is_equal (map, own_map (job, expected)) == isl_bool_true;
}

static bool
has_access (const struct scop *scop, bool is_write, const char *text)
{
  FOR_EACH (access, scop->statements.at[0]->accesses)
    if (access->is_write == is_write
        && relates (scop->job, access->relation, text))
      return true;
  return false;
}

static isl_map *
dependence (const struct scop *scop, int source, int sink)
{
  return scop_dependence (scop, scop->statements.at[source],
                          scop->statements.at[sink]);
}

static void
test_delinearisation (void)
{
  struct scop *scop = model (lifted_product);
  CHECK (scop->statements.n == 1 && scop->arrays.n == 3);
  CHECK (has_access (scop, true, "{ [i, j, k] -> [i, j] }"));
  CHECK (has_access (scop, false, "{ [i, j, k] -> [i, k] }"));
  CHECK (has_access (scop, false, "{ [i, j, k] -> [k, j] }"));
  CHECK (!has_access (scop, false, "{ [i, j, k] -> [j, k] }"));
  job_free (scop->job);
}

static void
test_dependences (void)
{
  struct scop *scop = model (lifted_recurrence);
  CHECK (relates (scop->job, dependence (scop, 0, 0), "{ [i] -> [i + 2] }"));
  CHECK (relates (scop->job, dependence (scop, 0, 1), "{ [i] -> [i] }"));
  CHECK (!dependence (scop, 1, 0) && !dependence (scop, 1, 1));
  job_free (scop->job);

  /* These distances are constants only if the rows were told apart.  */
  scop = model (lifted_wavefront);
  isl_set *distances = isl_set_reset_tuple_id (
      isl_map_deltas (isl_map_copy (dependence (scop, 0, 0))));
  isl_set *expected
      = isl_set_read_from_str (scop->job->ctx, "{ [0, 1]; [1, -1] }");
  CHECK (isl_set_is_equal (
             own_set (scop->job, isl_set_project_out_all_params (distances)),
             own_set (scop->job, expected))
         == isl_bool_true);
  job_free (scop->job);
}

/* Return a loop over STMT, whose counter it multiplies by DIRECTION, and set
   MARK above it.  */
static __isl_give isl_schedule *
loop_over (struct job *job, const struct statement *stmt, int direction,
           struct mark *mark)
{
  isl_aff *counter = aff_of_dim (isl_set_get_space (stmt->domain), 0);
  counter
      = isl_aff_scale_val (counter, isl_val_int_from_si (job->ctx, direction));
  isl_schedule_node *node = isl_schedule_node_from_domain (
      isl_union_set_from_set (isl_set_copy (stmt->domain)));
  node = isl_schedule_node_insert_partial_schedule (
      isl_schedule_node_child (node, 0),
      isl_multi_union_pw_aff_from_union_pw_aff (
          isl_union_pw_aff_from_aff (counter)));
  node = isl_schedule_node_insert_mark (node,
                                        isl_id_alloc (job->ctx, "loop", mark));
  isl_schedule *tree = isl_schedule_node_get_schedule (node);
  isl_schedule_node_free (node);
  return tree;
}

/* One loop of a schedule for the recurrence.  */
struct trial_loop
{
  int statement;
  int direction; /* 1, -1, or 0 for all instances at once.  */
  struct mark mark;
};

/* Return why the N LOOPS, in sequence, are no schedule of the recurrence.  */
static enum reason
verdict (struct trial_loop *loops, int n)
{
  struct scop *scop = model (lifted_recurrence);
  struct job *job = scop->job;
  isl_schedule *tree = NULL;
  for (struct trial_loop *loop = loops; loop < loops + n; loop++)
    {
      isl_schedule *next
          = loop_over (job, scop->statements.at[loop->statement],
                       loop->direction, &loop->mark);
      tree = tree ? isl_schedule_sequence (tree, next) : next;
    }
  struct schedule schedule
      = { .scop = scop, .tree = own_schedule (job, tree) };
  CHECK (job_ok (job));
  enum reason reason
      = check_schedule (&schedule) ? REASON_NONE : job->refusal.reason;
  job_free (job);
  return reason;
}

#define LOOP(s, d)                                                            \
  {                                                                           \
    .statement = (s), .direction = (d)                                        \
  }

static void
test_check (void)
{
  struct trial_loop distributed[] = { LOOP (0, 1), LOOP (1, -1) };
  CHECK (verdict (distributed, 2) == REASON_NONE);
  const struct mark *first = &distributed[0].mark,
                    *second = &distributed[1].mark;
  CHECK (first->is_innermost && !first->is_parallel
         && first->min_distance == 2);
  CHECK (second->is_innermost && second->is_outermost_parallel);

  struct trial_loop reversed[] = { LOOP (0, -1), LOOP (1, 1) };
  struct trial_loop unordered[] = { LOOP (0, 0), LOOP (1, 1) };
  struct trial_loop swapped[] = { LOOP (1, 1), LOOP (0, 1) };
  struct trial_loop dropped[] = { LOOP (0, 1) };
  CHECK (verdict (reversed, 2) == REASON_ILLEGAL_SCHEDULE);
  CHECK (verdict (unordered, 2) == REASON_ILLEGAL_SCHEDULE);
  CHECK (verdict (swapped, 2) == REASON_ILLEGAL_SCHEDULE);
  CHECK (verdict (dropped, 1) == REASON_ILLEGAL_SCHEDULE);
}

int
main (void)
{
  test_delinearisation ();
  test_dependences ();
  test_check ();
  return 0;
}
