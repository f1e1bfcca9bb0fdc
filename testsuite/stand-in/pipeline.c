/* The stand-in's pipelines.  Each thread of the team is a coroutine, which
   gives way at every stage.  In the reversed order the latest task that may go
   on does so; in the shuffled order, any of them.  */

#include <fenv.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <ucontext.h>

#include "stand-in.h"

enum
{
  STACK_SIZE = 8 << 20,

  /* The stage of a task that has not yet named one.  */
  NO_STAGE = -1
};

struct coroutine
{
  struct task task;
  bool busy;
  int64_t stage;
  ucontext_t context;
  void *stack;
};

/* The pipeline that this thread is running.  */
static _Thread_local struct
{
  polyopt_body *body;
  const void *captured;
  struct coroutine *current;
  ucontext_t scheduler;

  /* Each context would otherwise have exception flags of its own.  */
  fenv_t environment;
} running;

static void
switch_context (ucontext_t *from, const ucontext_t *to)
{
  fegetenv (&running.environment);
  swapcontext (from, to);
  fesetenv (&running.environment);
}

static void
run_current (void)
{
  struct coroutine *self = running.current;
  fesetenv (&running.environment);
  running.body (running.captured, &self->task.box);
  self->busy = false;
  switch_context (&self->context, &running.scheduler);
}

EXPORT void
polyopt_stage (struct polyopt_task *task, int64_t stage)
{
  struct coroutine *self = ((struct task *)task)->coroutine;
  require (self, "a stage outside a pipeline");
  require (stage >= 0 && stage >= self->stage, "the stages do not rise");
  self->stage = stage;
  switch_context (&self->context, &running.scheduler);
}

static void
resume (struct coroutine *coroutine)
{
  running.current = coroutine;
  switch_context (&running.scheduler, &coroutine->context);
}

/* Run the task from FIRST to LAST on COROUTINE, as far as its first stage.  */
static void
begin (struct coroutine *coroutine, int64_t first, int64_t last)
{
  if (!coroutine->stack)
    coroutine->stack = mmap (NULL, STACK_SIZE, PROT_READ | PROT_WRITE,
                             MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  require (coroutine->stack != MAP_FAILED, "no memory for a stack");
  coroutine->task.box.first[0] = first;
  coroutine->task.box.last[0] = last;
  coroutine->busy = true;
  coroutine->stage = NO_STAGE;
  getcontext (&coroutine->context);
  coroutine->context.uc_link = NULL;
  coroutine->context.uc_stack
      = (stack_t){ .ss_sp = coroutine->stack, .ss_size = STACK_SIZE };
  makecontext (&coroutine->context, run_current, 0);
  resume (coroutine);
}

static bool
is_earlier (const struct coroutine *a, const struct coroutine *b)
{
  return a->task.box.first[0] < b->task.box.first[0];
}

/* Whether ONE, among the COUNT in ALL, may start the stage that it awaits.  */
static bool
may_go_on (const struct coroutine *one, const struct coroutine *all,
           int64_t count)
{
  for (const struct coroutine *other = all; other < all + count; other++)
    if (other->busy && is_earlier (other, one) && other->stage <= one->stage)
      return false;
  return one->busy;
}

/* Return the coroutine of TEAM, in ALL, to resume, or null if none is busy. */
static struct coroutine *
choose (struct polyopt_team *team, struct coroutine *all)
{
  struct coroutine *chosen = NULL;
  int64_t candidates = 0;
  for (struct coroutine *one = all; one < all + team->threads; one++)
    if (may_go_on (one, all, team->threads)
        && (team->shuffled ? random_below (team, ++candidates) == 0
                           : !chosen || is_earlier (chosen, one)))
      chosen = one;
  return chosen;
}

void
run_pipeline (struct polyopt_team *team, const struct polyopt_loop *loop,
              polyopt_body *body, const void *captured)
{
  const struct polyopt_range *range = loop->range;
  struct coroutine *all = allocate (team->threads, sizeof *all);
  for (int64_t thread = 0; thread < team->threads; thread++)
    all[thread].task
        = (struct task){ .box.thread = thread, .coroutine = &all[thread] };
  running.body = body;
  running.captured = captured;

  for (int64_t next = range->first;;)
    {
      for (int64_t thread = 0; thread < team->threads; thread++)
        while (!all[thread].busy && next <= range->last)
          {
            int64_t last
                = next + (loop->tasks ? random_below (team, loop->tasks) : 0);
            begin (&all[thread], next,
                   last < range->last ? last : range->last);
            next = last + 1;
          }
      struct coroutine *chosen = choose (team, all);
      if (!chosen)
        break;
      resume (chosen);
    }

  for (int64_t thread = 0; thread < team->threads; thread++)
    if (all[thread].stack)
      munmap (all[thread].stack, STACK_SIZE);
  free (all);
}
