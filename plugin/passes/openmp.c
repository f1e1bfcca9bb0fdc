/* Lowering parallel loops to OpenMP constructs, which need no libpolyopt.

   A loop has some seats, each with its own scratch memory and a fixed share of
   the tasks, and an "omp for" gives those to the threads.  The team always has
   the default size, or libgomp would end the threads that it leaves out, and
   the program's threadprivate data with them.  */

#include "passes/tasks.h"

#include <string.h>

enum
{
  MAX_THREADS = 1024,
  LINE_BYTES = 64,

  /* A range is cut alone if it has this many iterations for each seat.  */
  AMPLE_LENGTH = 16,

  /* Packing a panel of a product costs about as much as this many tiles.  */
  PACKING_TILES = 4,

  /* The progress of a seat in a pipeline is one word that only rises.  Its low
     bits count the finished stages of a task, and the rest number the task
     from 1.  The words are on the stack, each in a line of its own.  */
  STAGE_BITS = 22,
  ENDED = (1 << STAGE_BITS) - 1,
  MAX_PIPELINE_SEATS = 64,

  /* How often a thread looks at such a word before it yields its core.  */
  SPINS = 2000
};

/* What is behind the struct polyopt_task of a pipeline.  */
struct pipeline_task
{
  struct polyopt_task box;
  int64_t words;       /* The address of the words of progress.  */
  int64_t own, before; /* Offsets: its seat's, and the previous task's.  */
};

struct plan
{
  struct ir *ir;
  const struct outlined *outlined;
  const struct stmt *loop;
  struct expr *length[POLYOPT_MAX_DIMS];

  /* The grid of seats, which has one dimension unless the tasks are boxes.  */
  struct expr *seats[POLYOPT_MAX_DIMS];
  struct expr *words;

  /* The number of tasks, if they are not boxes.  */
  struct expr *tasks;
};

static struct expr *
call (struct ir *ir, stmt_vec *block, struct type type, const char *name)
{
  return emit_var (block, "result",
                   expr_library_call (ir, type, name, 0, NULL));
}

static struct expr *
ask_openmp (struct ir *ir, stmt_vec *block, const char *name)
{
  return expr_to_index (call (ir, block, scalar_type (KIND_SIGNED, 32), name));
}

static stmt_vec *
emit_while (stmt_vec *block, struct expr *condition)
{
  return &emit_with_value (block, STMT_WHILE, condition)->body;
}

static struct expr *
quotient (struct expr *a, struct expr *b)
{
  return expr_binary (OP_DIV, a, b);
}

/* Emit into BLOCK the choice of how many THREADS are to do WORK.  */
static void
emit_thread_count (stmt_vec *block, struct expr *threads, struct expr *work)
{
  struct ir *ir = work->ir;
  emit_assign (block, threads, expr_index (ir, 1));
  struct expr *wanted = expr_with_int (
      OP_MIN, expr_with_int (OP_DIV, work, POLYOPT_KERNEL_GRAIN), MAX_THREADS);
  block = emit_if (block, expr_lt (expr_index (ir, 1), wanted));
  struct expr *level = ask_openmp (ir, block, "omp_get_level");
  struct expr *traps = call (ir, block, INDEX_TYPE, INTRINSIC_TRAPS);
  block = emit_if (block, expr_and (expr_with_int (OP_EQ, level, 0),
                                    expr_with_int (OP_EQ, traps, 0)));
  wanted = expr_min (wanted, ask_openmp (ir, block, "omp_get_max_threads"));
  wanted = expr_min (wanted, ask_openmp (ir, block, "omp_get_thread_limit"));
  emit_assign (block, threads, expr_with_int (OP_MAX, wanted, 1));
}

/* A task's word of progress, and its value before any stage has finished.  */
struct progress
{
  struct expr *word, *start;
};

/* Emit into BLOCK the news that the stages below DONE have finished.  */
static void
emit_progress (stmt_vec *block, struct progress progress, struct expr *done)
{
  emit_call (
      block, INTRINSIC_RELEASE, 2,
      (struct expr *[]){ progress.word, expr_add (progress.start, done) });
}

/* Emit into BLOCK a wait until the task before TASK has finished its stages
   below GOAL.  TASK has nothing to do meanwhile, so it passes on the progress
   that it sees.  Return its own.  */
static struct progress
emit_wait (stmt_vec *block, struct expr *task, struct expr *goal)
{
  struct ir *ir = task->ir;
#define FIELD(member) field_at (task, offsetof (struct pipeline_task, member))
  struct expr *words = slot_at (
      expr_plus (task, offsetof (struct pipeline_task, words)), task->type);
  struct expr *own = emit_var (block, "own", expr_add (words, FIELD (own)));
  struct expr *before
      = emit_var (block, "before", expr_add (words, FIELD (before)));
  struct expr *base
      = emit_var (block, "base", expr_times (FIELD (box.number), ENDED + 1));
#undef FIELD
  struct expr *look
      = expr_library_call (ir, INDEX_TYPE, INTRINSIC_ACQUIRE, 1, &before);
  struct expr *seen = emit_var (block, "seen", look);

  stmt_vec *wait = emit_while (block, expr_lt (seen, expr_add (base, goal)));
  emit_call (
      wait, INTRINSIC_RELEASE, 2,
      (struct expr *[]){ own, expr_plus (expr_max (seen, base), ENDED + 1) });
  struct expr *old = emit_var (wait, "old", seen);
  struct expr *spins = emit_var (wait, "spins", expr_index (ir, 0));
  stmt_vec *spin = emit_while (wait, expr_binary (OP_EQ, seen, old));
  emit_assign (spin, spins, expr_plus (spins, 1));
  ask_openmp (ir, emit_if (spin, expr_lt (expr_index (ir, SPINS), spins)),
              "sched_yield");
  emit_assign (spin, seen, look);
  return (struct progress){ own, expr_plus (base, ENDED + 1) };
}

bool
emit_openmp_call (stmt_vec *block, const struct stmt *stmt,
                  struct expr **threads)
{
  const struct expr *e = stmt->value;
  if (!e || e->op != OP_CALL || e->callee->handle != LIBRARY_FUNCTION)
    return false;
  const char *name = e->callee->name;
  if (strcmp (name, "polyopt_threads") == 0)
    emit_thread_count (block, stmt->target, e->arg[0]);
  else if (strcmp (name, "polyopt_open") == 0)
    *threads = e->arg[0];
  else if (strcmp (name, "polyopt_stage") == 0)
    {
      /* Stages beyond the count wait for the end of the task before.  */
      struct expr *stage = emit_var (
          block, "stage", expr_with_int (OP_MIN, e->arg[1], ENDED - 1));
      emit_progress (block, emit_wait (block, e->arg[0], expr_plus (stage, 1)),
                     stage);
    }
  else
    return strcmp (name, "polyopt_close") == 0;
  return true;
}

static bool
has_boxes (const struct stmt *loop)
{
  return loop->sharing == POLYOPT_BOXES || loop->sharing == POLYOPT_SQUARES;
}

static int
grid_rank (const struct stmt *loop)
{
  return has_boxes (loop) ? loop->ranges.n : 1;
}

/* Return the most tasks that the first range of P can have.  */
static struct expr *
most_tasks (const struct plan *p)
{
  return p->loop->sharing == POLYOPT_FIXED
             ? expr_min (p->loop->tasks, p->length[0])
             : p->length[0];
}

/* Emit into BLOCK the search for the grid of P, of at most MOST seats, whose
   largest box costs least.  Of near equals, it cuts the first range most.  */
static void
emit_grid_search (const struct plan *p, stmt_vec *block, struct expr *most)
{
  bool squares = p->loop->sharing == POLYOPT_SQUARES;
  struct expr *best = emit_var (block, "best", expr_index (p->ir, INT64_MAX));
  struct expr *rows = emit_var (block, "rows", p->seats[0]);
  block = emit_while (block, expr_lt (expr_index (p->ir, 0), rows));

  struct expr *parts[POLYOPT_MAX_DIMS], *cost = expr_index (p->ir, 1);
  for (int k = 0; k < p->loop->ranges.n; k++)
    {
      parts[k] = k ? emit_var (block, "parts", expr_min (most, p->length[k]))
                   : rows;
      most = quotient (most, parts[k]);
      struct expr *side
          = expr_plus (quotient (expr_plus (p->length[k], -1), parts[k]),
                       squares && k < 2 ? 1 + PACKING_TILES : 1);
      cost = expr_mul (cost, expr_with_int (OP_MIN, side, 1 << 20));
    }
  cost = emit_var (block, "cost", cost);
  stmt_vec *adopt = emit_if (
      block,
      expr_lt (squares ? cost
                       : expr_add (cost, expr_with_int (OP_DIV, cost, 8)),
               best));
  emit_assign (adopt, best, cost);
  for (int k = 0; k < p->loop->ranges.n; k++)
    emit_assign (adopt, p->seats[k], parts[k]);
  emit_assign (block, rows, expr_plus (rows, -1));
}

/* Emit into BLOCK the choice of the grid of P, for at most THREADS.  Return
   the number of its seats.  */
static struct expr *
emit_grid (struct plan *p, stmt_vec *block, struct expr *threads)
{
  const struct stmt *loop = p->loop;
  struct expr *one = expr_index (p->ir, 1);
  struct expr *most = expr_min (
      threads, expr_with_int (OP_DIV, loop->work, POLYOPT_LOOP_GRAIN));
  if (loop->sharing == POLYOPT_PIPELINE)
    most = expr_with_int (OP_MIN, most, MAX_PIPELINE_SEATS);
  most = emit_var (block, "most", expr_max (most, one));

  struct expr *count = one;
  for (int k = 0; k < grid_rank (loop); k++)
    {
      p->seats[k] = emit_var (block, "seats",
                              k ? one : expr_min (most, most_tasks (p)));
      count = expr_mul (count, p->seats[k]);
    }
  p->tasks = most_tasks (p);
  if (loop->sharing == POLYOPT_PIPELINE && !expr_is (loop->tasks, 0))
    {
      struct expr *rounds = quotient (
          quotient (expr_plus (p->length[0], -1), loop->tasks), count);
      p->tasks = emit_var (
          block, "tasks",
          expr_min (p->tasks, expr_mul (expr_plus (rounds, 1), count)));
    }
  if (grid_rank (loop) == 1)
    return count;
  struct expr *searches = expr_lt (one, most);
  if (loop->sharing == POLYOPT_BOXES)
    searches = expr_and (
        searches, expr_lt (p->length[0], expr_times (most, AMPLE_LENGTH)));
  emit_grid_search (p, emit_if (block, searches), most);
  return count;
}

/* Emit into BLOCK the setting of range K of TASK to run PART of PARTS, which
   are of nearly equal length.  Return the condition that it is not empty.  */
static struct expr *
emit_run (const struct plan *p, stmt_vec *block, struct expr *task, int k,
          struct expr *part, struct expr *parts)
{
  struct expr *each = quotient (p->length[k], parts),
              *rest = expr_binary (OP_REM, p->length[k], parts), *cut[2];
  for (int end = 0; end < 2; end++)
    {
      struct expr *n = expr_plus (part, end);
      cut[end] = emit_var (
          block, "cut",
          expr_add (p->loop->ranges.at[k].first,
                    expr_add (expr_mul (each, n), expr_min (n, rest))));
    }
  struct expr *range = expr_plus (task, k * (int64_t)sizeof (int64_t));
  EMIT_FIELD (block, range, polyopt_task, first, cut[0]);
  EMIT_FIELD (block, range, polyopt_task, last, expr_plus (cut[1], -1));
  return expr_lt (cut[0], cut[1]);
}

static void
emit_invocation (const struct plan *p, stmt_vec *block, struct expr *task)
{
  const struct kernel *function = p->outlined->task;
  emit_assign (block, function->inputs.at[0], p->outlined->captured);
  emit_assign (block, function->inputs.at[1], task);
  emit (p->ir, block, STMT_INVOKE)->part = function;
}

/* Emit into BLOCK the boxes of SEAT in the grid SEATS.  Of a range whose cost
   rises or falls it takes two runs, equally far from either end, which
   balances a triangle.  */
static void
emit_boxes (const struct plan *p, stmt_vec *block, struct expr *task,
            struct expr *const *seat, struct expr *const *seats)
{
  struct expr *zero = expr_index (p->ir, 0), *one = expr_index (p->ir, 1);
  for (int k = 0; k < p->loop->ranges.n; k++)
    {
      struct expr *const *weight = p->loop->ranges.at[k].weight;
      struct expr *part = seat[k], *parts = seats[k];
      if (weight[0] != weight[1] && parts != one)
        {
          struct expr *folds = emit_var (
              block, "folds",
              expr_select (expr_and (expr_binary (OP_NE, weight[0], weight[1]),
                                     expr_lt (one, parts)),
                           expr_index (p->ir, 2), one));
          struct expr *fold = new_index (p->ir, "fold");
          block = &emit_for (block, fold, zero, expr_plus (folds, -1))->body;
          parts = expr_mul (parts, folds);
          part = emit_var (
              block, "part",
              expr_select (expr_binary (OP_EQ, fold, zero), part,
                           expr_sub (expr_plus (parts, -1), part)));
        }
      block = emit_if (block, emit_run (p, block, task, k, part, parts));
    }
  emit_invocation (p, block, task);
}

/* Return the last errno that a task has set in the pipeline of P, or 0.  It is
   behind the first word of progress.  */
static struct expr *
pipeline_error (const struct plan *p)
{
  return field_at (p->words, sizeof (int64_t));
}

/* Emit into BLOCK the end of TASK in the pipeline of P, which has SEATS.  Its
   tasks may set errno to different values, but they end in order.  */
static void
emit_pipeline_end (const struct plan *p, stmt_vec *block, struct expr *task,
                   struct expr *seats)
{
  struct expr *zero = expr_index (p->ir, 0),
              *ended = expr_index (p->ir, ENDED);
  struct progress progress = emit_wait (block, task, ended);
  if (!expr_is (seats, 1))
    {
      struct expr *error
          = call (p->ir, block, INDEX_TYPE, INTRINSIC_GET_ERRNO);
      stmt_vec *failed = emit_if (block, expr_binary (OP_NE, error, zero));
      emit_assign (failed, pipeline_error (p), error);
      emit_call (failed, INTRINSIC_SET_ERRNO, 1, &zero);
    }
  emit_progress (block, progress, ended);
}

/* Emit into BLOCK task number SEAT, and from there one in every SEATS.  */
static void
emit_numbered_tasks (const struct plan *p, stmt_vec *block, struct expr *task,
                     struct expr *seat, struct expr *seats)
{
  if (p->words)
    {
      struct expr *before = expr_binary (
          OP_REM, expr_plus (expr_add (seat, seats), -1), seats);
      emit_assign (
          block,
          slot_at (expr_plus (task, offsetof (struct pipeline_task, words)),
                   task->type),
          p->words);
      EMIT_FIELD (block, task, pipeline_task, own,
                  expr_times (seat, LINE_BYTES));
      EMIT_FIELD (block, task, pipeline_task, before,
                  expr_times (before, LINE_BYTES));
    }
  struct expr *number = emit_var (block, "number", seat);
  block = emit_while (block, expr_lt (number, p->tasks));
  EMIT_FIELD (block, task, polyopt_task, number, number);
  emit_run (p, block, task, 0, number, p->tasks);
  emit_invocation (p, block, task);
  if (p->words)
    emit_pipeline_end (p, block, task, seats);
  emit_assign (block, number, expr_add (number, seats));
}

/* Emit into BLOCK the tasks of SEAT in the grid SEATS.  */
static void
emit_seat (const struct plan *p, stmt_vec *block, struct expr *task,
           struct expr *const *seat, struct expr *const *seats)
{
  struct expr *number = expr_index (p->ir, 0);
  for (int k = 0; k < POLYOPT_MAX_DIMS && k < grid_rank (p->loop); k++)
    number = expr_add (expr_mul (number, seats[k]), seat[k]);
  EMIT_FIELD (block, task, polyopt_task, thread, number);
  if (has_boxes (p->loop))
    emit_boxes (p, block, task, seat, seats);
  else
    emit_numbered_tasks (p, block, task, seat[0], seats[0]);
}

/* Emit into BLOCK, which each thread of a team runs, the loop over the seats
   of P.  */
static void
emit_workshare (const struct plan *p, stmt_vec *block)
{
  struct expr *seat[POLYOPT_MAX_DIMS] = { 0 }, *seats[POLYOPT_MAX_DIMS];
  memcpy (seats, p->seats, sizeof seats);

  /* The seats of a pipeline wait for one another, so each needs a thread, and
     the team may be smaller than was foreseen.  */
  if (p->words)
    seats[0] = emit_var (
        block, "seats",
        expr_min (seats[0], ask_openmp (p->ir, block, "omp_get_num_threads")));

  struct stmt *loop = emit (p->ir, block, STMT_WORKSHARE);
  for (int k = 0; k < grid_rank (p->loop); k++)
    {
      seat[k] = new_index (p->ir, "seat");
      VEC_PUSH (p->ir->arena, loop->ranges,
                (struct range){ .var = seat[k],
                                .first = expr_index (p->ir, 0),
                                .last = expr_plus (seats[k], -1),
                                .step = 1 });
    }
  emit_seat (p, &loop->body,
             new_buffer (p->ir, "task", sizeof (struct pipeline_task)), seat,
             seats);
}

/* What each thread has its own of, and a task may read or change.  */
struct thread_state
{
  struct expr *environment, *error;
};

static struct thread_state
get_state (struct ir *ir, stmt_vec *block)
{
  struct expr *error = call (ir, block, INDEX_TYPE, INTRINSIC_GET_ERRNO);
  return (struct thread_state){
    call (ir, block, INDEX_TYPE, INTRINSIC_GET_ENVIRONMENT), error
  };
}

static void
set_state (stmt_vec *block, struct thread_state state)
{
  emit_call (block, INTRINSIC_SET_ENVIRONMENT, 1, &state.environment);
  emit_call (block, INTRINSIC_SET_ERRNO, 1, &state.error);
}

/* Emit into BLOCK a team for the seats of P.  Its threads work in the caller's
   floating-point environment, so the OR of theirs adds only the exceptions.
   Independent tasks that set errno all set the same value.  */
static void
emit_team (const struct plan *p, stmt_vec *block)
{
  struct ir *ir = p->ir;
  struct expr *zero = expr_index (ir, 0);
  struct thread_state caller = get_state (ir, block), all;
  all.environment = emit_var (block, "environment", zero);
  all.error = emit_var (block, "error", zero);
  if (p->words)
    emit_assign (block, pipeline_error (p), zero);

  struct stmt *team = emit (ir, block, STMT_TEAM);
  expr_vec_add (&team->shared, all.environment);
  expr_vec_add (&team->shared, all.error);
  struct thread_state own = get_state (ir, &team->body);
  set_state (&team->body, (struct thread_state){ caller.environment, zero });
  emit_workshare (p, &team->body);
  struct thread_state after = get_state (ir, &team->body);
  emit_assign (&team->body, all.environment, after.environment);
  emit_assign (&team->body, all.error, after.error);
  set_state (&team->body, own);

  if (p->words)
    emit_assign (block, all.error, pipeline_error (p));
  all.error = expr_select (expr_binary (OP_EQ, all.error, zero), caller.error,
                           all.error);
  set_state (block, all);
}

void
emit_openmp_loop (stmt_vec *block, const struct outlined *o,
                  struct expr *threads)
{
  struct ir *ir = o->loop->ir;
  struct expr *zero = expr_index (ir, 0), *one = expr_index (ir, 1);
  struct plan p = { .ir = ir, .outlined = o, .loop = o->loop };
  for (int k = 0; k < p.loop->ranges.n; k++)
    {
      const struct range *r = &p.loop->ranges.at[k];
      p.length[k] = emit_var (block, "length",
                              expr_plus (expr_sub (r->last, r->first), 1));
      block = emit_if (block, expr_lt (zero, p.length[k]));
    }
  struct expr *count = emit_grid (&p, block, threads);

  /* The first task follows one that has ended.  */
  if (p.loop->sharing == POLYOPT_PIPELINE)
    {
      struct expr *seat = new_index (ir, "seat");
      p.words = o->progress;
      p.words->var->bytes = MAX_PIPELINE_SEATS * LINE_BYTES;
      emit_assign (
          &emit_for (block, seat, zero, expr_plus (count, -1))->body,
          field_at (expr_add (p.words, expr_times (seat, LINE_BYTES)), 0),
          expr_index (ir, ENDED));
    }

  struct stmt *choice = emit_with_value (block, STMT_IF, expr_lt (one, count));
  emit_team (&p, &choice->body);
  emit_seat (&p, &choice->otherwise,
             new_buffer (ir, "task", sizeof (struct pipeline_task)),
             (struct expr *[]){ zero, zero, zero },
             (struct expr *[]){ one, one, one });
}
