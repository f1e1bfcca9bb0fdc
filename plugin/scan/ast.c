/* From isl's AST to the kernel IR.  */

#include "scan/ast.h"

#include <isl/ast.h>
#include <isl/ast_build.h>
#include <math.h>

/* A sum of several such products still fits in an index.  */
#define MAX_PRODUCT 0x1p59

struct iterator
{
  isl_id *id;
  struct expr *var;
};

struct translator
{
  struct job *job;
  const struct scanner *scanner;
  VEC (struct iterator) iterators;
  int depth;
};

/* Return the parameter that ID stands for, or else the iterator.  */
static struct expr *
translate_id (struct translator *t, __isl_take isl_id *id)
{
  own_id (t->job, id);
  if (isl_id_get_user (id))
    return isl_id_get_user (id);
  for (int i = t->iterators.n - 1; i >= 0; i--)
    if (t->iterators.at[i].id == id)
      return t->iterators.at[i].var;
  struct iterator iterator = { id, new_index (t->job->ir, "c") };
  VEC_PUSH (t->job->arena, t->iterators, iterator);
  return iterator.var;
}

static struct expr *
as_condition (struct expr *e)
{
  return e->type.kind == KIND_BOOL ? e : expr_with_int (OP_NE, e, 0);
}

static struct expr *
translate_binary (enum isl_ast_expr_op_type type, struct expr *a,
                  struct expr *b)
{
  static const enum op ops[] = {
    [isl_ast_expr_op_max] = OP_MAX,
    [isl_ast_expr_op_min] = OP_MIN,
    [isl_ast_expr_op_add] = OP_ADD,
    [isl_ast_expr_op_sub] = OP_SUB,
    [isl_ast_expr_op_mul] = OP_MUL,
    [isl_ast_expr_op_div] = OP_FLOOR_DIV,
    [isl_ast_expr_op_fdiv_q] = OP_FLOOR_DIV,
    [isl_ast_expr_op_pdiv_q] = OP_FLOOR_DIV,
    [isl_ast_expr_op_pdiv_r] = OP_REM,
    [isl_ast_expr_op_zdiv_r] = OP_REM,
    [isl_ast_expr_op_eq] = OP_EQ,
    [isl_ast_expr_op_le] = OP_LE,
    [isl_ast_expr_op_lt] = OP_LT,
  };
  switch (type)
    {
    case isl_ast_expr_op_and:
    case isl_ast_expr_op_and_then:
      return expr_and (as_condition (a), as_condition (b));
    case isl_ast_expr_op_or:
    case isl_ast_expr_op_or_else:
      return expr_or (as_condition (a), as_condition (b));
    case isl_ast_expr_op_ge:
      return expr_le (b, a);
    case isl_ast_expr_op_gt:
      return expr_lt (b, a);
    default:
      return type >= 0 && type < LENGTH (ops) && ops[type]
                 ? expr_binary (ops[type], a, b)
                 : NULL;
    }
}

/* Return a bound on the size of E.  A counter is taken to be no larger than a
   parameter.  */
static double
magnitude (struct translator *t, __isl_take isl_ast_expr *e)
{
  double bound = 0;
  if (isl_ast_expr_get_type (e) == isl_ast_expr_id)
    {
      int64_t low, high;
      parameter_limits (translate_id (t, isl_ast_expr_id_get_id (e)), &low,
                        &high);
      bound = (double)high;
    }
  else if (isl_ast_expr_get_type (e) == isl_ast_expr_int)
    {
      isl_val *value = isl_ast_expr_int_get_val (e);
      bound = fabs (isl_val_get_d (value));
      isl_val_free (value);
    }
  else
    for (int i = 0; i < isl_ast_expr_op_get_n_arg (e); i++)
      {
        double next = magnitude (t, isl_ast_expr_op_get_arg (e, i));
        switch (i ? isl_ast_expr_op_get_type (e) : isl_ast_expr_op_add)
          {
          case isl_ast_expr_op_mul:
            bound *= next;
            break;
          case isl_ast_expr_op_div:
          case isl_ast_expr_op_fdiv_q:
          case isl_ast_expr_op_pdiv_q:
            bound = bound / next + 1;
            break;
          default:
            bound += next;
          }
      }
  isl_ast_expr_free (e);
  return bound;
}

static struct expr *translate (struct translator *t,
                               __isl_take isl_ast_expr *e);

static struct expr *
operand (struct translator *t, __isl_keep isl_ast_expr *e, int i)
{
  return translate (t, isl_ast_expr_op_get_arg (e, i));
}

static struct expr *
translate_operation (struct translator *t, __isl_keep isl_ast_expr *e)
{
  enum isl_ast_expr_op_type type = isl_ast_expr_op_get_type (e);
  if (type == isl_ast_expr_op_mul
      && magnitude (t, isl_ast_expr_copy (e)) > MAX_PRODUCT)
    return NULL;
  struct expr *result = operand (t, e, 0);
  if (type == isl_ast_expr_op_minus)
    return expr_unary (OP_NEG, result);
  if (type == isl_ast_expr_op_cond || type == isl_ast_expr_op_select)
    {
      struct expr *if_true = operand (t, e, 1);
      return expr_select (as_condition (result), if_true, operand (t, e, 2));
    }
  for (int i = 1; result && i < isl_ast_expr_op_get_n_arg (e); i++)
    result = translate_binary (type, result, operand (t, e, i));
  return result;
}

static struct expr *
translate (struct translator *t, __isl_take isl_ast_expr *e)
{
  struct expr *result = NULL;
  int64_t value;
  switch (isl_ast_expr_get_type (e))
    {
    case isl_ast_expr_id:
      result = translate_id (t, isl_ast_expr_id_get_id (e));
      break;
    case isl_ast_expr_int:
      if (take_integer (isl_ast_expr_int_get_val (e), &value))
        result = expr_index (t->job->ir, value);
      break;
    case isl_ast_expr_op:
      result = translate_operation (t, e);
      break;
    default:
      break;
    }
  isl_ast_expr_free (e);
  if (result && result->size < MAX_EXPR_SIZE)
    return result;
  decline_expression (t->job, NO_ORIGIN);
  return expr_index (t->job->ir, 0);
}

static void translate_node (struct translator *t, stmt_vec *block,
                            __isl_take isl_ast_node *node);

/* Return the variable for the loop whose iterator is E.  */
static struct expr *
bind_iterator (struct translator *t, __isl_take isl_ast_expr *e)
{
  if (e && t->scanner->counter && t->depth < MAX_LOOP_DEPTH)
    VEC_PUSH (t->job->arena, t->iterators,
              (struct iterator){ own_id (t->job, isl_ast_expr_id_get_id (e)),
                                 t->scanner->counter (t->scanner, t->depth) });
  return translate (t, e);
}

static void
translate_for (struct translator *t, stmt_vec *block,
               __isl_keep isl_ast_node *node)
{
  struct expr *var = bind_iterator (t, isl_ast_node_for_get_iterator (node));
  struct expr *first = translate (t, isl_ast_node_for_get_init (node)),
              *last = first;
  int64_t step = 1;
  if (isl_ast_node_for_is_degenerate (node) == isl_bool_false)
    {
      /* isl's default is a single upper bound.  */
      isl_ast_expr *test = isl_ast_node_for_get_cond (node);
      last = expr_plus (operand (t, test, 1), -(isl_ast_expr_op_get_type (test)
                                                == isl_ast_expr_op_lt));
      isl_ast_expr_free (test);
      step = translate (t, isl_ast_node_for_get_inc (node))->value;
    }
  struct stmt *loop = emit_for (block, var, first, last);
  loop->ranges.at[0].step = step;
  loop->simd = t->scanner->simd;
  loop->unroll = t->scanner->unroll;
  t->depth++;
  translate_node (t, &loop->body, isl_ast_node_for_get_body (node));
  t->depth--;
}

static void
translate_instance (struct translator *t, stmt_vec *block,
                    __isl_take isl_ast_expr *call)
{
  struct expr *coordinates[MAX_RANK];
  for (int i = 1; i < isl_ast_expr_op_get_n_arg (call) && i <= MAX_RANK; i++)
    coordinates[i - 1] = operand (t, call, i);
  isl_ast_expr *name = isl_ast_expr_op_get_arg (call, 0);
  isl_id *id = own_id (t->job, isl_ast_expr_id_get_id (name));
  isl_ast_expr_free (name);
  isl_ast_expr_free (call);
  if (job_ok (t->job))
    t->scanner->emit (t->scanner, block, isl_id_get_user (id), coordinates);
}

static void
translate_node (struct translator *t, stmt_vec *block,
                __isl_take isl_ast_node *node)
{
  switch (node && job_ok (t->job) ? isl_ast_node_get_type (node)
                                  : isl_ast_node_error)
    {
    case isl_ast_node_for:
      translate_for (t, block, node);
      break;
    case isl_ast_node_if:
      {
        struct stmt *stmt = emit_with_value (
            block, STMT_IF,
            as_condition (translate (t, isl_ast_node_if_get_cond (node))));
        translate_node (t, &stmt->body, isl_ast_node_if_get_then_node (node));
        if (isl_ast_node_if_has_else_node (node) == isl_bool_true)
          translate_node (t, &stmt->otherwise,
                          isl_ast_node_if_get_else_node (node));
        break;
      }
    case isl_ast_node_block:
      {
        isl_ast_node_list *children = isl_ast_node_block_get_children (node);
        for (int i = 0; i < isl_ast_node_list_size (children); i++)
          translate_node (t, block, isl_ast_node_list_get_at (children, i));
        isl_ast_node_list_free (children);
        break;
      }
    case isl_ast_node_mark:
      if (t->scanner->mark)
        block
            = t->scanner->mark (t->scanner, block,
                                isl_id_get_user (own_id (
                                    t->job, isl_ast_node_mark_get_id (node))));
      translate_node (t, block, isl_ast_node_mark_get_node (node));
      break;
    case isl_ast_node_user:
      translate_instance (t, block, isl_ast_node_user_get_expr (node));
      break;
    default:
      decline (t->job, REASON_ISL_ERROR, NO_ORIGIN);
    }
  isl_ast_node_free (node);
}

/* Return a build for CONTEXT, or for none, that knows the parameters of
   SPACE.  */
static __isl_give isl_ast_build *
new_build (__isl_take isl_space *space, __isl_keep isl_set *context)
{
  isl_set *known = isl_set_universe (isl_space_params (space));
  if (context)
    known = isl_set_intersect (known, isl_set_copy (context));
  return isl_ast_build_from_context (known);
}

void
scan_map (const struct scanner *scanner, stmt_vec *block,
          __isl_take isl_union_map *order, __isl_keep isl_set *context)
{
  isl_ast_build *build = new_build (isl_union_map_get_space (order), context);
  /* isl 0.25 confuses parameters that are in another order than the
     build's.  */
  order = isl_union_map_align_params (
      order, isl_ast_build_get_schedule_space (build));
  translate_node (
      &(struct translator){ .job = scanner->job, .scanner = scanner }, block,
      isl_ast_build_node_from_schedule_map (build, order));
  isl_ast_build_free (build);
}

void
scan_schedule (const struct scanner *scanner, stmt_vec *block,
               __isl_keep isl_schedule *tree)
{
  struct job *job = scanner->job;
  isl_ast_build *build = isl_ast_build_alloc (job->ctx);
  translate_node (
      &(struct translator){ .job = job, .scanner = scanner }, block,
      isl_ast_build_node_from_schedule (build, isl_schedule_copy (tree)));
  isl_ast_build_free (build);
}

void
scan_set (const struct scanner *scanner, stmt_vec *block,
          __isl_take isl_set *set, __isl_keep isl_set *context)
{
  set = isl_set_set_tuple_name (isl_set_drop_unused_params (set), "point");
  isl_map *order
      = isl_map_reset_tuple_id (isl_set_identity (set), isl_dim_out);
  scan_map (scanner, block, isl_union_map_from_map (order), context);
}

struct expr *
condition_of (struct job *job, __isl_take isl_set *set,
              __isl_keep isl_set *context)
{
  if (context)
    set = isl_set_gist_params (set, isl_set_copy (context));
  if (isl_set_plain_is_universe (set) == isl_bool_true)
    {
      isl_set_free (set);
      return expr_bool (job->ir, true);
    }
  set = isl_set_drop_unused_params (set);
  isl_ast_build *build = new_build (isl_set_get_space (set), NULL);
  struct expr *condition
      = translate (&(struct translator){ .job = job },
                   isl_ast_build_expr_from_set (build, set));
  isl_ast_build_free (build);
  return as_condition (condition);
}

struct expr *
exact_minimum (struct job *job, __isl_take isl_set *set, int dim,
               __isl_keep isl_set *context)
{
  isl_pw_aff *least = isl_pw_aff_coalesce (isl_set_dim_min (set, dim));
  least = isl_pw_aff_gist_params (least, isl_set_copy (context));
  if (isl_pw_aff_n_piece (least) == 0)
    {
      isl_pw_aff_free (least);
      return expr_index (job->ir, 0);
    }
  isl_ast_build *build = new_build (isl_pw_aff_get_space (least), NULL);
  struct expr *minimum
      = translate (&(struct translator){ .job = job },
                   isl_ast_build_expr_from_pw_aff (build, least));
  isl_ast_build_free (build);
  return minimum;
}
