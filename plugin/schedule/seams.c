/* Where a region of several nests falls apart.

   Nests that share no loop are better off with a kernel each.  One's guard
   then cannot fail for another's arrays or sizes, and a nest that gains
   nothing is not compiled twice.  */

#include "schedule/seams.h"

#include "schedule/estimate/form.h"

/* Return the number of the region's step that holds statement I.  */
static int
step_of (const struct schedule *schedule, int i)
{
  return schedule->scop->statements.at[i]->path->step[0];
}

/* Whether an outermost loop of SCHEDULE has statements from both sides of the
   start of the region's step NUMBER.  */
static bool
is_bridged (const struct schedule *schedule, int number)
{
  FOR_EACH (loop, schedule->form->inner)
    {
      bool has_side[2] = { false, false };
      FOR_EACH_BIT (i, loop->members)
        has_side[step_of (schedule, i) >= number] = true;
      if (has_side[0] && has_side[1])
        return true;
    }
  return false;
}

/* One team of threads serves all the nests of a kernel.  */
origin_vec
find_seams (const struct schedule *schedule)
{
  struct job *job = schedule->scop->job;
  origin_vec seams = { 0 };
  if (!schedule->form || schedule->threadings.n || schedule->gains.n == 0
      || job->options->force || job->options->fuse == FUSE_ALL)
    return seams;
  const step_vec *steps = &schedule->scop->region->body;
  bool is_first = true;
  for (int at = 0; at < steps->n; at++)
    if (steps->at[at]->loop && !steps->at[at]->loop->is_call)
      {
        if (!is_first && !is_bridged (schedule, at))
          VEC_PUSH (job->arena, seams, steps->at[at]->loop->origin);
        is_first = false;
      }
  return seams;
}
