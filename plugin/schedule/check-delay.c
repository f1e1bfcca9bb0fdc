/* The final check of a delay.

   It trusts no choice that delay.c has made.  The order within a batch is for
   check_schedule.  Here it is shown that nothing else in a block can tell
   whether the batch has run, for a block of any length and so also for one
   that ends early.

   One rule goes beyond dependences: a swap of two rows commutes with updates
   that are delayed alike on both, if what they saved is swapped too.  */

#include "schedule/delay.h"

#include "model/access.h"

struct checker
{
  const struct delay *delay;
  struct job *job;
  struct expr *end; /* The first step of the next block.  */
  bool is_legal;
};

static void
require (struct checker *c, bool holds, const char *what)
{
  if (c->is_legal && !holds && c->job->dumps.stages)
    fprintf (c->job->dumps.stages, "\n;; no delay: %s\n", what);
  c->is_legal &= holds;
}

static bool
is_saved (const struct checker *c, const struct access *access)
{
  FOR_EACH (read, c->delay->saved)
    if (read == access)
      return true;
  return false;
}

/* Return the instances of STMT in the steps before the end of the block.  */
static __isl_give isl_set *
in_block (const struct checker *c, const struct statement *stmt)
{
  isl_space *space = isl_set_get_space (stmt->domain);
  isl_aff *step = aff_of_dim (isl_space_copy (space), 0);
  return isl_set_intersect (
      isl_set_copy (stmt->domain),
      isl_pw_aff_lt_set (
          isl_pw_aff_from_aff (step),
          isl_pw_aff_from_aff (aff_of_param (c->job, space, c->end))));
}

/* Return the relation of ACCESS, in the cut loop, for the delayed instances.
 */
static __isl_give isl_map *
delayed (const struct checker *c, const struct access *access)
{
  return isl_map_intersect_domain (
      isl_map_copy (access->relation),
      delayed_instances (c->delay, access->stmt, c->end));
}

/* Return the relation of ACCESS for the instances that do not wait.  */
static __isl_give isl_map *
prompt (const struct checker *c, const struct access *access)
{
  isl_set *instances = in_block (c, access->stmt);
  if (column_of (c->delay, access->stmt) && !is_saved (c, access))
    instances = isl_set_subtract (
        instances, delayed_instances (c->delay, access->stmt, c->end));
  return isl_map_intersect_domain (isl_map_copy (access->relation), instances);
}

/* Whether no two instances in PAIRS touch one element by A and B.  */
static bool
never_meet (const struct checker *c, __isl_take isl_map *a,
            __isl_take isl_map *b, __isl_take isl_map *pairs)
{
  pairs = isl_map_intersect_params (pairs,
                                    isl_set_copy (c->delay->scop->equalities));
  return take_map_is_empty (isl_map_intersect (same_value (a, b), pairs));
}

static bool
is_the_swap (const struct checker *c, const struct access *access)
{
  const struct step *step = step_of_access (access);
  return step->is_swap && step->original == c->delay->swap;
}

/* Nothing that follows MOVED in its block, and does not wait too, may depend
   on it.  */
static void
check_moved (struct checker *c, const struct access *moved)
{
  FOR_EACH (other, moved->array->accesses)
    if (c->is_legal && other->stmt->depth > 0 && !is_the_swap (c, other)
        && (moved->is_write || other->is_write
            || step_of_access (other)->is_swap))
      require (c,
               never_meet (c, delayed (c, moved), prompt (c, other),
                           original_order (moved->stmt, other->stmt)),
               "the panel depends on the batch");
}

/* Whether any of STEPS, other than LOOP and those in it, mentions VAR.  */
static bool
is_used_beside (const step_vec *steps, const struct step *loop,
                const struct expr *var)
{
  FOR_EACH (step, *steps)
    if (step->target == var || step_reads (step, var)
        || (step->loop && step != loop
            && is_used_beside (&step->loop->body, loop, var)))
      return true;
  return false;
}

/* Each scalar that STEPS, in CUT, set must belong to one column.  In SSA form
   it does, unless it is also mentioned outside.  */
static void
check_scalars (struct checker *c, const struct step *cut,
               const step_vec *steps)
{
  FOR_EACH (step, *steps)
    if (step->loop)
      check_scalars (c, cut, &step->loop->body);
    else if (step->kind == STEP_ASSIGN && step->target->op == OP_VAR)
      require (
          c,
          !step->target->var->is_member
              && !is_used_beside (&c->delay->region->body, cut, step->target),
          "a scalar outlives its column");
}

/* A step must run all of the cut loops or none, and the model must be exact
   for them.  */
static void
check_cuts (struct checker *c)
{
  const struct delay *delay = c->delay;
  FOR_EACH (cut, delay->cuts)
    {
      const struct step *top
          = cut->loop->counter->var->depth == 1 ? cut : delay->nest;
      require (c,
               is_modelled_exactly (top) && top->guard == delay->nest->guard
                   && !(top->guard->traits & (HAS_LOAD | HAS_CALL)),
               "a loop cannot be cut");
      check_scalars (c, cut, &cut->loop->body);
    }
}

/* Return { [step] -> element } for the instances of RELATION.  */
static __isl_give isl_map *
by_step (__isl_take isl_map *relation)
{
  int depth = isl_map_dim (relation, isl_dim_in);
  return isl_map_reset_tuple_id (
      isl_map_project_out (relation, isl_dim_in, 1, depth > 0 ? depth - 1 : 0),
      isl_dim_in);
}

/* Whether the source is sure to touch, in each step that runs the nest, the
   elements that READ saves.  Rows may have moved since an earlier nest.  */
static bool
is_safe_to_save (const struct checker *c, const struct access *read)
{
  isl_map *rest = by_step (delayed (c, read));
  FOR_EACH (other, read->array->accesses)
    if (is_sure (c->delay->scop, other, c->delay->nest->guard)
        && (!read->row
            || other->stmt->path->step[1] == read->stmt->path->step[1]))
      rest = isl_map_subtract (rest, by_step (access_instances (other)));
  return take_map_is_empty (rest);
}

/* READ is made once before the cut loop, which must not change it.  */
static void
check_saved (struct checker *c, const struct access *read)
{
  const struct delay *delay = c->delay;
  bool is_load = read->ref->op == OP_LOAD;
  int column = column_of (delay, read->stmt);
  require (c,
           !read->is_write && read->ref->type.kind != KIND_BOOL
               && !(read->ref->counters >> column & 1),
           "a read cannot be saved");
  FOR_EACH (write, read->array->accesses)
    if (write->is_write && common_depth (write->stmt, read->stmt) > column)
      require (
          c,
          is_load
              && never_meet (c, access_instances (write), delayed (c, read),
                             same_iteration (write->stmt, read->stmt, column)),
          "the cut loop changes what is saved");
  require (c,
           isl_set_is_equal (read->domain, read->stmt->points) == isl_bool_true
               && (!is_load || is_safe_to_save (c, read)),
           "the source may not read what is saved");
}

/* Return the pairs of an instance of a swap and a delayed one of an earlier
   step, where the first touches by SIDE what the second does by MOVED.  If
   ANY_COLUMN, it is enough that they are in one row.  */
static __isl_give isl_map *
pending (const struct checker *c, const struct access *side,
         const struct access *moved, bool any_column)
{
  isl_map *touched = delayed (c, moved), *swapped = prompt (c, side);
  if (side->array != moved->array)
    swapped = isl_map_set_tuple_id (
        isl_map_add_dims (swapped, isl_dim_out, 1), isl_dim_out,
        isl_map_get_tuple_id (touched, isl_dim_out));
  else if (any_column)
    swapped = isl_map_eliminate (swapped, isl_dim_out, !c->delay->swapped, 1);
  isl_map *pairs
      = isl_map_intersect_params (same_value (swapped, touched),
                                  isl_set_copy (c->delay->scop->equalities));
  return isl_map_order_gt (pairs, isl_dim_in, 0, isl_dim_out, 0);
}

/* Return the steps and columns that have updates pending on the row of SIDE,
   for each of its instances.  */
static isl_map *
pending_on_row (const struct checker *c, const struct access *side,
                const struct access *target)
{
  return own_map (c->job, isl_map_eliminate (pending (c, side, target, true),
                                             isl_dim_out, c->delay->row, 1));
}

/* Whether the loop around SIDE, if there is one, moves each element of its row
   once, and so all that has updates of TARGET pending.  */
static bool
moves_whole_row (const struct checker *c, const struct access *side,
                 const struct access *target)
{
  if (side->array != target->array)
    return c->delay->swapped == 0;
  const struct statement *stmt = side->stmt;
  int64_t step;
  if (stmt->depth < 2
      || !poly_is_constant (
          poly_coefficient (subscript_of (side, !c->delay->swapped),
                            stmt->loops[1]->counter),
          &step)
      || step == 0
      || (poly_counters (subscript_of (side, c->delay->swapped)) & 2))
    return false;
  isl_map *moved
      = own_map (c->job, isl_map_eliminate (pending (c, side, target, false),
                                            isl_dim_in, 1, 1));
  return isl_map_is_subset (own_map (c->job, pending (c, side, target, true)),
                            moved)
         == isl_bool_true;
}

/* Check STMT, which stands for the swap with one choice of rows.  */
static void
check_swap_statement (struct checker *c, const struct statement *stmt,
                      const struct access *target)
{
  const struct delay *delay = c->delay;
  const struct array *array = delay->swap->target->type.kind == KIND_POINTER
                                  ? target->array->table
                                  : target->array;
  access_vec sides = { 0 };
  FOR_EACH (access, stmt->accesses)
    if (access->array == array)
      VEC_PUSH (c->job->arena, sides, access);
    else
      require (c,
               !array_is_in_memory (access->array)
                   || access->array == target->array->table,
               "the swap is with another array");
  FOR_EACH (other, delay->statements)
    require (c, stmt->path->step[1] < other->path->step[1],
             "the swap follows a cut loop");
  bool has_fixed_row = false;
  FOR_EACH (side, sides)
    has_fixed_row
        |= poly_equal (subscript_of (side, delay->swapped), delay->fixed_row);
  require (c, has_fixed_row && poly_counters (delay->fixed_row) <= 1,
           "the swap has no fixed row");
  for (int i = 0; i < sides.n && c->is_legal; i++)
    {
      const struct access *side = sides.at[i];
      require (c,
               type_bytes (side->ref->type) == type_bytes (target->ref->type)
                   || array != target->array,
               "the swap has another width");
      require (c,
               array != target->array
                   || poly_equal (subscript_of (side, !delay->swapped),
                                  subscript_of (sides.at[0], !delay->swapped)),
               "the swap changes columns");
      require (c, moves_whole_row (c, side, target),
               "the swap leaves pending elements behind");
      require (c,
               isl_map_is_equal (pending_on_row (c, side, target),
                                 pending_on_row (c, sides.at[0], target))
                   == isl_bool_true,
               "the rows have different updates pending");
      FOR_EACH (read, target->array->accesses)
        if (column_of (delay, read->stmt) && !is_saved (c, read)
            && (read->stmt != target->stmt || read->ref != target->ref))
          require (c, take_map_is_empty (pending (c, side, read, true)),
                   "the swap moves an operand");
    }
}

/* Whether E, in the update, depends on the row only through its target and
   through what is saved for each row.  */
static bool
is_alike_for_rows (const struct checker *c, const struct expr *e)
{
  const struct delay *delay = c->delay;
  if (!(e->counters >> delay->row & 1)
      || e == last_assignment (delay->update)->target)
    return true;
  FOR_EACH (read, delay->saved)
    if (read->ref == e)
      return true;
  bool is = e->op != OP_VAR && e->op != OP_LOAD;
  for (int i = 0; i < e->n_args; i++)
    is &= is_alike_for_rows (c, e->arg[i]);
  return is;
}

/* The update must do the same to each row, and in any order of the rows.  */
static void
check_rows_alike (struct checker *c, const struct access *target)
{
  const struct delay *delay = c->delay;
  const struct assignment *a = sole_assignment (delay->update);
  int64_t scale;
  require (c,
           a && row_offset (delay, &scale)
               && !(poly_counters (subscript_of (target, !delay->swapped))
                        >> delay->row
                    & 1)
               && is_alike_for_rows (c, a->condition)
               && is_alike_for_rows (c, a->value),
           "the rows are not updated alike");
  FOR_EACH (stmt, delay->statements)
    FOR_EACH (access, stmt->accesses)
      {
        bool is_own = stmt == target->stmt && access->ref == target->ref;
        require (c, stmt == target->stmt || stmt->depth < 3,
                 "more than one update is delayed");
        if (access->array == target->array && stmt == target->stmt && !is_own
            && !is_saved (c, access) && c->is_legal)
          require (c,
                   never_meet (c, delayed (c, access), delayed (c, target),
                               same_iteration (stmt, target->stmt, 1)),
                   "one row depends on another");
      }
}

/* Whether the swap of DELAY is directly in the outermost loop, if it is of
   pointers, or else in a loop there that does nothing but swap each time.  */
static bool
is_plain_swap (const struct delay *delay)
{
  bool is_of_pointers = delay->swap->target->type.kind == KIND_POINTER;
  FOR_EACH (step, delay->outer->loop->body)
    {
      bool has_it = false, only_swaps = true;
      for (int i = 0; step->loop && i < step->loop->body.n; i++)
        {
          const struct step *inner = step->loop->body.at[i];
          has_it |= inner == delay->swap
                    && (inner->guard == step->loop->again
                        || expr_is (inner->guard, true));
          only_swaps &= inner->is_swap || inner->kind == STEP_LEAVE
                        || inner->kind == STEP_PRELOAD;
        }
      if (is_of_pointers ? step == delay->swap : has_it && only_swaps)
        return true;
    }
  return false;
}

static void
check_swap (struct checker *c)
{
  const struct access *target = last_assignment (c->delay->update)->write;
  require (c, target->array->rank == 2 && is_plain_swap (c->delay),
           "the swap is not of two rows");
  if (c->is_legal)
    check_rows_alike (c, target);
  FOR_EACH (stmt, c->delay->scop->statements)
    if (c->is_legal && stmt->body.at[0]->step->is_swap
        && stmt->body.at[0]->step->original == c->delay->swap)
      check_swap_statement (c, stmt, target);
}

/* READ finds a row in a table.  Only the swap that check_swap covers may
   change that.  */
static void
check_table (struct checker *c, const struct access *read)
{
  const struct array *updated
      = last_assignment (c->delay->update)->write->array;
  FOR_EACH (other, read->array->accesses)
    if (step_of_access (other)->is_swap
        && step_of_access (other)->original->target->type.kind == KIND_POINTER)
      require (c,
               is_the_swap (c, other)
                   ? read->array == updated->table
                   : take_map_is_empty (same_value (access_instances (read),
                                                    access_instances (other))),
               "another swap moves rows of the batch");
}

/* Whether only the cut loop around ACCESS touches its scalar.  */
static bool
is_set_in_column (const struct delay *delay, const struct access *access)
{
  FOR_EACH (other, access->array->accesses)
    if (common_depth (access->stmt, other->stmt)
        <= column_of (delay, access->stmt))
      return false;
  return true;
}

static bool
has_effects (const struct callee *callee)
{
  return callee->reads_memory || callee->errno_effect != ERRNO_UNTOUCHED;
}

/* Whether E has a pointer other than as the address of a load.  */
static bool
handles_pointers (const struct expr *e)
{
  bool does = e->type.kind == KIND_POINTER;
  for (int i = 0; e->op != OP_LOAD && i < e->n_args; i++)
    does |= handles_pointers (e->arg[i]);
  return does;
}

bool
check_delay (const struct delay *delay)
{
  struct job *job = delay->scop->job;
  struct checker c
      = { delay, job, ir_new_var (job->ir, VAR_LOCAL, INDEX_TYPE, "end"),
          true };
  check_cuts (&c);
  FOR_EACH (stmt, delay->scop->statements)
    if (column_of (delay, stmt))
      {
        require (&c,
                 stmt->depth <= 3 && !stmt->is_border && !stmt->is_interior
                     && !statement_calls (stmt, has_effects),
                 "a statement cannot wait");
        FOR_EACH (a, stmt->body)
          require (&c,
                   !handles_pointers (a->value)
                       && !handles_pointers (a->condition),
                   "a statement handles pointers");
        FOR_EACH (access, stmt->accesses)
          if (!c.is_legal)
            break;
          else if (is_table (delay->scop, access->array))
            check_table (&c, access);
          else if (is_saved (&c, access))
            check_saved (&c, access);
          else if (array_is_in_memory (access->array))
            check_moved (&c, access);
          else
            require (&c, is_set_in_column (delay, access),
                     "a scalar is not saved");
      }
  if (delay->swap && c.is_legal)
    check_swap (&c);
  return c.is_legal && job_ok (job);
}
