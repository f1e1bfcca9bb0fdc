/* Code for the parallel loops of a schedule.

   The kernel's own thread runs all that is outside them.  The body of each is
   the code for one thread, with the bounds of a task as further parameters. */

#include "codegen/threads.h"

#include "codegen/scratch.h"
#include "schedule/gain.h"

/* Return the work of T for so many POINTS.  */
static struct expr *
work_of (const struct threading *t, struct expr *points)
{
  return expr_with_int (
      OP_FLOOR_DIV,
      wrapping (OP_MUL, points, expr_index (points->ir, t->cost)), COST_SCALE);
}

/* Return the work that T offers to a team.  It counts only as far as each run
   of the loop has enough.  */
static struct expr *
offered_work (struct generator *g, const struct threading *t)
{
  struct expr *zero = expr_index (g->ir, 0), *all = expr_index (g->ir, 1),
              *each = all;
  for (int d = 0; d < t->hottest->depth; d++)
    {
      struct expr *trips = expr_max (most_trips (g->job, t->hottest, d), zero);
      all = wrapping (OP_MUL, all, trips);
      if ((t->dims >> d & 1) && t->trips[d] < INT64_MAX)
        trips = expr_with_int (OP_MIN, trips, t->trips[d]);
      if (t->dims >> d & 1)
        each = wrapping (OP_MUL, each, trips);
    }
  int grain = uses_openmp (g->job->options) ? POLYOPT_KERNEL_GRAIN
                                            : POLYOPT_WORKER_GRAIN;
  struct expr *loops = expr_index (g->ir, grain / POLYOPT_LOOP_GRAIN);
  return work_of (t, expr_min (all, wrapping (OP_MUL, each, loops)));
}

struct expr *
emit_threads_for (const struct job *job, stmt_vec *block, struct expr *work)
{
  struct expr *threads = emit_var (
      block, "threads",
      expr_library_call (job->ir, INDEX_TYPE, "polyopt_threads", 1, &work));
  if (job->options->threads)
    emit_assign (block, threads,
                 expr_with_int (OP_MIN, threads, job->options->threads));
  return threads;
}

void
emit_thread_count (struct generator *g, stmt_vec *block)
{
  g->threads = expr_index (g->ir, 1);
  if (g->schedule->threadings.n == 0)
    return;
  bool is_forced = g->job->options->force;
  struct expr *work = expr_index (g->ir, is_forced ? INT64_MAX : 0);
  FOR_EACH (t, g->schedule->threadings)
    if (!is_forced)
      work = emit_let (block, "work", expr_max (work, offered_work (g, t)));
  g->threads = emit_threads_for (g->job, block, work);
}

/* Return the size of the box around the counters DIMS of STMT, at PLACE.  */
static struct expr *
count_points (struct generator *g, const struct place *place,
              const struct statement *stmt, unsigned dims)
{
  isl_set *points
      = own_set (g->job, isl_set_from_union_set (isl_union_set_intersect (
                             isl_union_set_copy (place->instances),
                             isl_union_set_from_set (isl_set_universe (
                                 isl_set_get_space (stmt->domain))))));
  if (isl_set_dim (points, isl_dim_set) != stmt->depth)
    return expr_index (g->ir, 0);
  struct expr *count = expr_index (g->ir, 1);
  FOR_EACH_BIT (d, dims)
    count = emit_let (
        place->block, "count",
        wrapping (OP_MUL, count,
                  extent_count (extent_of (g->job, isl_set_copy (points), d,
                                           place->context))));
  return count;
}

/* Return PLACE with only its instances in the slices of CUT from the parameter
   FIRST to the parameter LAST.  */
static struct place
in_slices (struct generator *g, struct place place, const struct cut *cut,
           struct expr *first, struct expr *last)
{
  place.instances
      = own_union_set (g->job, instances_between (g, &place, cut->position,
                                                  cut->grain, first, last));
  return place;
}

/* Return the range of the slices of T's CUT that PLACE has, and add to *EXISTS
   that there are some.  */
static struct range
slice_range (struct generator *g, const struct cut *cut,
             const struct place *place, struct expr **exists)
{
  isl_set *positions = isl_set_from_union_set (
      isl_union_set_apply (isl_union_set_copy (place->instances),
                           isl_union_map_from_union_pw_aff (
                               isl_union_pw_aff_copy (cut->position))));
  struct extent e = emit_extent (
      place->block, extent_of (g->job, positions, 0, place->context));
  *exists = expr_and (*exists, e.exists);
  struct expr *one = expr_index (g->ir, 1);
  return (struct range){
    .var = new_index (g->ir, "from"),
    .end = new_index (g->ir, "to"),
    .first = emit_var (place->block, "first",
                       expr_with_int (OP_FLOOR_DIV, e.first, cut->grain)),
    .last = emit_var (place->block, "last",
                      expr_with_int (OP_FLOOR_DIV, e.last, cut->grain)),
    .step = 1,
    .weight = { one, one },
  };
}

static struct expr *
slice_weight (struct generator *g, const struct threading *t,
              const struct cut *cut, const struct place *place,
              struct expr *slice)
{
  struct place inner = in_slices (g, *place, cut, slice, slice);
  return count_points (g, &inner, t->hottest, cut->uneven_dims);
}

/* Emit the body of LOOP: the subtree of NODE, for one task of PLACE.  */
static void
emit_task (struct generator *g, __isl_keep isl_schedule_node *node,
           const struct mark *mark, const struct place *place,
           struct stmt *loop)
{
  const struct threading *t = mark->threading;
  struct place task = *place;
  stmt_vec body = { 0 };
  task.block = &body;
  task.in_task = true;
  task.task_start = &loop->body;
  task.pipeline = (struct pipeline){ t->n_stages, place, loop->target,
                                     expr_index (g->ir, 0) };
  for (int k = 0; k < t->n_cuts; k++)
    {
      const struct range *r = &loop->ranges.at[k];
      task = in_slices (g, task, &t->cut[k], r->var,
                        t->n_stages && !t->longest_run ? r->var : r->end);
    }
  emit_partial_results (
      g, t, &body, task_field (loop, offsetof (struct polyopt_task, number)),
      loop->tasks);
  emit_origins (g, mark, &task);
  emit_subtree (g, node, &task);

  /* Only now is all the scratch memory known that the task asks for.  */
  emit_private_memory (
      g, &loop->body,
      task_field (loop, offsetof (struct polyopt_task, thread)));
  emit_all (&loop->body, &body);
}

void
emit_threads (struct generator *g, __isl_keep isl_schedule_node *node,
              const struct mark *mark, const struct place *place)
{
  const struct threading *t = mark->threading;
  struct place inner = *place;
  struct expr *work
      = g->job->options->force
            ? expr_index (g->ir, INT64_MAX)
            : emit_let (
                place->block, "work",
                work_of (t, count_points (g, place, t->hottest, t->dims)));

  /* One short loop within others cannot afford a call.  */
  if (is_single (t->dims) && place->depth > 0 && work->op != OP_CONST)
    {
      struct stmt *choice = emit_with_value (
          place->block, STMT_IF,
          expr_with_int (OP_LT, work, (int64_t)2 * POLYOPT_LOOP_GRAIN));
      inner.block = &choice->body;
      emit_origins (g, mark, &inner);
      emit_subtree (g, node, &inner);
      inner.block = &choice->otherwise;
    }

  struct range ranges[POLYOPT_MAX_DIMS] = { 0 };
  struct expr *exists = expr_bool (g->ir, true);
  for (int k = 0; k < t->n_cuts; k++)
    ranges[k] = slice_range (g, &t->cut[k], &inner, &exists);
  inner.block = emit_if (inner.block, exists);
  for (int k = 0; k < t->n_cuts; k++)
    if (t->cut[k].uneven_dims)
      for (int end = 0; end < 2; end++)
        ranges[k].weight[end] = slice_weight (
            g, t, &t->cut[k], &inner, end ? ranges[k].last : ranges[k].first);
  struct expr *tasks
      = t->reductions.n ? count_reducing_tasks (
            g, t, inner.block,
            expr_plus (expr_sub (ranges[0].last, ranges[0].first), 1), work)
                        : expr_index (g->ir, t->is_divisible ? PIECES_OF_BOX
                                                             : t->longest_run);

  struct stmt *loop = emit_with_value (inner.block, STMT_PARALLEL, g->team);
  loop->target = ir_new_var (g->ir, VAR_LOCAL, g->ir->pointer_type, "task");
  loop->sharing = t->sharing;
  loop->work = work;
  loop->tasks = tasks;
  for (int k = 0; k < t->n_cuts; k++)
    VEC_PUSH (g->job->arena, loop->ranges, ranges[k]);
  emit_task (g, node, mark, &inner, loop);
  emit_combination (g, t, inner.block, tasks);
}

void
emit_stage (struct generator *g, __isl_keep isl_schedule_node *band,
            struct place *place)
{
  struct pipeline *p = &place->pipeline;
  if (p->loops_left == 0)
    return;

  /* All tasks must number their stages alike.  */
  struct extent e = extent_of (g->job, band_values (band, p->whole->instances),
                               0, p->whole->context);
  p->stage = emit_var (
      place->block, "stage",
      expr_add (expr_mul (p->stage, expr_plus (expr_sub (e.last, e.first), 1)),
                expr_sub (place->counters[place->depth - 1], e.first)));
  if (--p->loops_left == 0)
    emit_call (place->block, "polyopt_stage", 2,
               (struct expr *[]){ p->task, p->stage });
}
