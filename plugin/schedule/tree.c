/* Growing a schedule tree from its root.  */

#include "schedule/tree.h"

#include "schedule/components.h"

#include <isl/ilp.h>

struct mark *
mark_of_node (__isl_keep isl_schedule_node *node)
{
  isl_id *id = isl_schedule_node_mark_get_id (node);
  struct mark *mark = isl_id_get_user (id);
  isl_id_free (id);
  return mark;
}

struct mark *
insert_mark (isl_schedule_node **leaf, struct job *job, enum mark_kind kind,
             const char *name)
{
  struct mark *mark = NEW (job->arena, struct mark);
  mark->kind = kind;
  mark->name = name;
  *leaf = isl_schedule_node_child (
      isl_schedule_node_insert_mark (*leaf,
                                     isl_id_alloc (job->ctx, name, mark)),
      0);
  return mark;
}

/* Return the name that the source has for LOOP.  */
static const char *
name_of_loop (const struct nest *nest, const struct loop *loop)
{
  int i = nest_hottest (nest), dim = loop->of[i].dim;
  return dim < 0 ? "c"
                 : nest_statement (nest, i)->loops[dim]->counter->var->name;
}

/* Whether A is ahead of B by a constant, which goes to *SHIFT.  */
static bool
is_shift_of (const struct axis *a, const struct axis *b, int64_t *shift)
{
  isl_aff *gap
      = isl_aff_sub (isl_aff_copy (a->position), isl_aff_copy (b->position));
  bool is_constant = isl_aff_is_cst (gap) == isl_bool_true
                     && take_integer (isl_aff_get_constant_val (gap), shift);
  isl_aff_free (gap);
  return is_constant;
}

/* Return where tiles along LOOP should start, so that the first is full, and
   none straddles two strips.  */
static int
tile_origin (const struct nest *nest, const struct loop *loop, int size)
{
  int i = nest_hottest (nest);
  int64_t first = 0;
  if (nest->strips && is_shift_of (&loop->of[i], &nest->strips->of[i], &first))
    return (int)first;
  take_integer (
      isl_set_min_val (nest_statement (nest, i)->domain, loop->of[i].position),
      &first);
  return first > -size && first < size ? (int)first : 0;
}

struct mark *
insert_tiles (isl_schedule_node **leaf, const struct nest *nest,
              const struct loop *loop, int size)
{
  isl_union_pw_aff *band = loop_positions (nest, loop, size);
  struct mark *mark
      = insert_mark (leaf, nest->job, size > 1 ? MARK_TILES : MARK_LOOP,
                     name_of_loop (nest, loop));
  struct loop *copy = NEW (nest->job->arena, struct loop);
  *copy = *loop;
  mark->size = size;
  mark->nest = nest;
  mark->loop = copy;
  *leaf = isl_schedule_node_child (
      isl_schedule_node_insert_partial_schedule (
          *leaf, isl_multi_union_pw_aff_from_union_pw_aff (band)),
      0);
  return mark;
}

struct mark *
insert_loop (isl_schedule_node **leaf, const struct nest *nest,
             const struct loop *loop)
{
  return insert_tiles (leaf, nest, loop, 1);
}

struct loop
loop_from_start (const struct nest *nest, const struct loop *loop, int size)
{
  return loop_shifted (nest, *loop, -tile_origin (nest, loop, size));
}

struct plan *
new_plan (size_t size, const struct nest *nest,
          isl_schedule_node *(*apply) (isl_schedule_node *,
                                       const struct plan *))
{
  struct plan *plan = arena_alloc (nest->job->arena, size);
  *plan = (struct plan){ nest, apply };
  return plan;
}

/* Return the filter for NEST, in whichever block its instances are.  Only
   the statements in SHARED are also in its siblings.  */
static __isl_give isl_union_set *
instances (const struct nest *nest, statement_set shared)
{
  isl_union_set *all = isl_union_set_empty_ctx (nest->job->ctx);
  FOR_EACH_BIT (i, nest->members)
    {
      isl_set *domain = nest->member[i]->domain;
      domain = shared & BIT (i)
                   ? isl_set_copy (domain)
                   : isl_set_universe (isl_set_get_space (domain));
      for (int k = 0; k < nest->n_blocks; k++)
        domain = isl_set_project_out_param_id (
            domain, id_of_expr (nest->job, nest->block[k]));
      all = isl_union_set_add_set (all, domain);
    }
  return all;
}

/* Apply PLAN at LEAF, and return the node that replaces LEAF.  */
static __isl_give isl_schedule_node *
apply_plan (__isl_take isl_schedule_node *leaf, const struct plan *plan)
{
  if (!leaf || !job_ok (plan->nest->job))
    return isl_schedule_node_free (leaf);
  int depth = isl_schedule_node_get_tree_depth (leaf);
  isl_schedule_node *node = plan->apply (leaf, plan);
  return isl_schedule_node_ancestor (
      node, isl_schedule_node_get_tree_depth (node) - depth);
}

__isl_give isl_schedule_node *
apply_plans (__isl_take isl_schedule_node *leaf, const plan_vec *plans)
{
  if (plans->n <= 1)
    return plans->n ? apply_plan (leaf, plans->at[0]) : leaf;

  statement_set seen = 0, shared = 0;
  FOR_EACH (plan, *plans)
    {
      shared |= seen & plan->nest->members;
      seen |= plan->nest->members;
    }
  isl_union_set_list *filters
      = isl_union_set_list_alloc (plans->at[0]->nest->job->ctx, plans->n);
  FOR_EACH (plan, *plans)
    filters = isl_union_set_list_add (filters, instances (plan->nest, shared));

  isl_schedule_node *node = isl_schedule_node_insert_sequence (leaf, filters);
  for (int i = 0; i < plans->n; i++)
    node = isl_schedule_node_grandparent (
        apply_plan (isl_schedule_node_grandchild (node, i, 0), plans->at[i]));
  return node;
}

struct sequence_plan
{
  struct plan plan;
  plan_vec parts;
};

static __isl_give isl_schedule_node *
apply_sequence (__isl_take isl_schedule_node *leaf, const struct plan *plan)
{
  return apply_plans (leaf, &((const struct sequence_plan *)plan)->parts);
}

const struct plan *
plan_sequence (const struct nest *nest, plan_vec parts)
{
  struct sequence_plan *plan
      = NEW_PLAN (struct sequence_plan, nest, apply_sequence);
  plan->parts = parts;
  return &plan->plan;
}

static __isl_give isl_schedule_node *
apply_anyhow (__isl_take isl_schedule_node *leaf, const struct plan *plan)
{
  return schedule_nest (leaf, plan->nest);
}

void
plan_anyhow (plan_vec *plans, const struct nest *nest)
{
  if (nest->members)
    VEC_PUSH (nest->job->arena, *plans,
              NEW_PLAN (struct plan, nest, apply_anyhow));
}

static __isl_give isl_schedule_node *
apply_nothing (__isl_take isl_schedule_node *leaf, const struct plan *plan)
{
  (void)plan;
  return leaf;
}

__isl_give isl_schedule_node *
schedule_statements (__isl_take isl_schedule_node *leaf,
                     const struct nest *nest)
{
  struct components order = find_components (nest, NULL);
  plan_vec plans = { 0 };
  for (int k = 0; k < order.n; k++)
    FOR_EACH_BIT (i, order.members[k])
      VEC_PUSH (
          nest->job->arena, plans,
          NEW_PLAN (struct plan, nest_subset (nest, BIT (i)), apply_nothing));
  return apply_plans (leaf, &plans);
}

static __isl_give isl_schedule_node *
apply_statements (__isl_take isl_schedule_node *leaf, const struct plan *plan)
{
  return schedule_statements (leaf, plan->nest);
}

const struct plan *
plan_statements (const struct nest *nest)
{
  return NEW_PLAN (struct plan, nest, apply_statements);
}

/* Return the outermost loop that is left of statement I, or -1.  */
static int
outer_label (const struct nest *nest, int i)
{
  return nest->member[i]->n_axes ? nest->member[i]->axis[0].label : -1;
}

/* Return the statement of SET that is first in the text.  */
static int
earliest (const struct nest *nest, statement_set set)
{
  int first = first_of (set);
  FOR_EACH_BIT (i, set)
    if (nest_statement (nest, i)->position
        < nest_statement (nest, first)->position)
      first = i;
  return first;
}

statement_set
first_in_source (const struct nest *nest, statement_set left)
{
  int label = outer_label (nest, earliest (nest, left));
  statement_set run = 0;
  for (; left && outer_label (nest, earliest (nest, left)) == label;
       left &= ~run)
    run |= BIT (earliest (nest, left));
  return run;
}

static __isl_give isl_schedule_node *
apply_source_loop (__isl_take isl_schedule_node *leaf, const struct plan *plan)
{
  const struct nest *nest = plan->nest;
  struct loop loop;
  if (!nest_loop (nest, outer_label (nest, first_of (nest->members)), &loop))
    return schedule_statements (leaf, nest);
  insert_loop (&leaf, nest, &loop);
  return schedule_as_source (leaf, nest_inside (nest, &loop));
}

__isl_give isl_schedule_node *
schedule_as_source (__isl_take isl_schedule_node *leaf,
                    const struct nest *nest)
{
  plan_vec plans = { 0 };
  for (statement_set left = nest->members, run; left; left &= ~run)
    {
      run = first_in_source (nest, left);
      VEC_PUSH (
          nest->job->arena, plans,
          NEW_PLAN (struct plan, nest_subset (nest, run), apply_source_loop));
    }
  return apply_plans (leaf, &plans);
}
