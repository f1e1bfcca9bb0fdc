/* The verifier of kernels: types, definitions and the size of the frame.  */

#include "ir/kernel.h"

enum
{
  /* Kernels must fit the stack of a small thread.  */
  MAX_BUFFER_BYTES = 16 * 1024,

  /* OpenCL promises a group this much local memory.  */
  MAX_GROUP_BYTES = 32 * 1024
};

const char large_expression_fault[] = "an expression is too large";

struct verifier
{
  bool *is_defined; /* By variable: something earlier assigns it.  */
  bool *is_fixed;   /* By variable: nothing may assign it here.  */
  int buffer_bytes;
  bool in_launch;
  const char *fault;
};

static void
require (struct verifier *v, bool condition, const char *fault)
{
  if (!condition && !v->fault)
    v->fault = fault;
}

/* Whether the operands of E have the types that its operation needs.  */
static bool
is_well_typed (const struct expr *e)
{
  struct type a = e->arg[0]->type;
  struct type b = e->n_args > 1 ? e->arg[1]->type : a;
  switch (e->op)
    {
    case OP_ADD:
      if (a.kind == KIND_POINTER)
        return same_type (b, INDEX_TYPE);
      /* Fall through.  */
    case OP_SUB:
    case OP_MUL:
    case OP_DIV:
    case OP_NEG:
    case OP_ABS:
      return same_type (a, b) && a.kind != KIND_BOOL && a.kind != KIND_POINTER;
    case OP_SHL:
    case OP_SHR:
      return is_integer (a) && is_integer (b) && a.lanes == b.lanes;
    case OP_REM:
    case OP_FLOOR_DIV:
    case OP_BIT_AND:
    case OP_BIT_OR:
    case OP_BIT_XOR:
    case OP_BIT_NOT:
    case OP_ADD_OVERFLOWS:
    case OP_MUL_OVERFLOWS:
      return same_type (a, b) && is_integer (a);
    case OP_NOT:
    case OP_AND:
    case OP_OR:
      return same_type (a, b) && a.kind == KIND_BOOL;
    case OP_SELECT:
      return a.kind == KIND_BOOL && a.lanes == b.lanes
             && (a.lanes == 1 || a.bits == b.bits)
             && same_type (b, e->arg[2]->type);
    case OP_CONVERT:
      return a.lanes == e->type.lanes;
    case OP_BITCAST:
      return type_bytes (a) == type_bytes (e->type);
    case OP_LOAD:
      return a.kind == KIND_POINTER && e->type.kind != KIND_BOOL;
    case OP_SPLAT:
      return same_type (a, with_lanes (e->type, 1));
    case OP_JOIN:
      return same_type (a, b)
             && same_type (e->type, with_lanes (a, 2 * a.lanes));
    case OP_EXTRACT:
      return e->arg[1]->op == OP_CONST && a.kind != KIND_BOOL
             && same_type (e->type, with_lanes (a, e->type.lanes))
             && e->arg[1]->value + e->type.lanes <= a.lanes;
    case OP_SHUFFLE:
      return same_type (a, b) && same_type (a, e->type)
             && e->arg[2]->type.lanes == a.lanes;
    case OP_DOT:
      return same_type (a, b) && a.kind == KIND_SIGNED
             && e->type.kind == KIND_SIGNED && e->type.bits == 2 * a.bits
             && a.lanes == 2 * e->type.lanes;
    case OP_ANY:
      return a.kind == KIND_BOOL && a.lanes > 1;
    case OP_MASKED:
      return a.kind == KIND_POINTER && b.kind == KIND_BOOL
             && b.lanes == e->type.lanes && b.bits == e->type.bits;
    case OP_ALLOCATE:
      return same_type (a, INDEX_TYPE) && e->type.kind == KIND_POINTER;

    case OP_CALL:
      return true;
    default:
      return same_type (a, b);
    }
}

static void
verify_expr (struct verifier *v, const struct expr *e)
{
  require (v, e->size < MAX_EXPR_SIZE, large_expression_fault);
  if (v->fault)
    return;
  if (e->op == OP_VAR && !v->is_defined[e->var->id])
    {
      require (v, e->var->kind >= VAR_BUFFER,
               "a variable is used before anything assigns it");
      v->is_defined[e->var->id] = v->is_fixed[e->var->id] = true;
      v->buffer_bytes += e->var->bytes;
    }
  require (v, e->n_args == 0 || is_well_typed (e),
           "an operand has the wrong type");
  for (int i = 0; i < e->n_args; i++)
    verify_expr (v, e->arg[i]);
}

static void
define (struct verifier *v, const struct expr *target)
{
  if (target->op == OP_LOAD || target->op == OP_MASKED)
    {
      verify_expr (v, target);
      return;
    }
  require (v, target->op == OP_VAR && !v->is_fixed[target->var->id],
           "an assignment's target cannot be assigned");
  if (!v->fault)
    v->is_defined[target->var->id] = true;
}

static void verify_block (struct verifier *v, const stmt_vec *block,
                          bool in_parallel);

static void
verify_typed (struct verifier *v, const struct expr *e, struct type type,
              const char *fault)
{
  require (v, e && same_type (e->type, type), fault);
  if (e)
    verify_expr (v, e);
}

static void
verify_ranges (struct verifier *v, const struct stmt *loop)
{
  static const char fault[] = "a range is not of increasing indices";
  bool is_parallel = loop->kind == STMT_PARALLEL;
  require (v,
           loop->ranges.n > 0
               && loop->ranges.n
                      <= (loop->kind == STMT_FOR ? 1 : POLYOPT_MAX_DIMS),
           "a loop has the wrong number of ranges");
  for (int i = 0; i < loop->ranges.n; i++)
    {
      const struct range *r = &loop->ranges.at[i];
      struct type type
          = v->in_launch && loop->kind == STMT_FOR ? r->var->type : INDEX_TYPE;
      require (
          v,
          r->step > 0
              && (same_type (r->var->type, INDEX_TYPE)
                  || (v->in_launch && same_type (r->var->type, NARROW_TYPE))),
          fault);
      if (loop->kind == STMT_LAUNCH)
        require (v, r->end && expr_is (r->first, 0),
                 "a grid does not number its groups and items from 0");
      else
        require (v, is_parallel ? r->end && r->step == 1 : !r->end,
                 "only parallel loops have boxes, and those have no step");
      verify_typed (v, r->first, type, fault);
      verify_typed (v, r->last, type, fault);
      for (int k = 0; is_parallel && k < 2; k++)
        verify_typed (v, r->weight[k], INDEX_TYPE, fault);
    }
}

/* Have VAR, if there is one, be defined and fixed from now on, or neither.  */
static void
bind (struct verifier *v, const struct expr *var, bool is_bound)
{
  if (var && is_bound)
    define (v, var);
  if (var && !v->fault)
    v->is_defined[var->var->id] = v->is_fixed[var->var->id] = is_bound;
}

static void
bind_loop (struct verifier *v, const struct stmt *loop, bool is_bound)
{
  bind (v, loop->target, is_bound);
  if (loop->slot && is_bound)
    define (v, loop->slot);
  for (int i = 0; i < loop->ranges.n; i++)
    {
      bind (v, loop->ranges.at[i].var, is_bound);
      bind (v, loop->ranges.at[i].end, is_bound);
    }
}

static void
verify_loop (struct verifier *v, const struct stmt *loop, bool in_parallel)
{
  verify_ranges (v, loop);
  bind_loop (v, loop, true);
  verify_block (v, &loop->body, in_parallel);
  bind_loop (v, loop, false);
}

static void
verify_launch (struct verifier *v, const struct stmt *launch)
{
  int on_host = v->buffer_bytes;
  v->in_launch = true;
  verify_loop (v, launch, true);
  v->in_launch = false;
  require (v, v->buffer_bytes - on_host <= MAX_GROUP_BYTES,
           "a group has too much memory");
  v->buffer_bytes = on_host;
}

static void
verify_stmt (struct verifier *v, const struct stmt *stmt, bool in_parallel)
{
  static const char bad_clause[] = "a clause has the wrong type";
  switch (stmt->kind)
    {
    case STMT_ASSIGN:
      verify_typed (v, stmt->value, stmt->target->type,
                    "an assignment changes type");
      define (v, stmt->target);
      break;
    case STMT_RETURN:
      require (v, !in_parallel, "a parallel loop returns");
      /* Fall through.  */
    case STMT_IF:
    case STMT_WHILE:
      verify_typed (v, stmt->value, BOOL_TYPE, "a condition is not a bool");
      verify_block (v, &stmt->body, in_parallel);
      verify_block (v, &stmt->otherwise, in_parallel);
      break;
    case STMT_PARALLEL:
      require (v, !in_parallel, "parallel loops are nested");
      verify_typed (v, stmt->value, stmt->ir->pointer_type, bad_clause);
      verify_typed (v, stmt->work, INDEX_TYPE, bad_clause);
      verify_typed (v, stmt->tasks, INDEX_TYPE, bad_clause);
      verify_loop (v, stmt, true);
      break;
    case STMT_LAUNCH:
      require (v, !in_parallel, "parallel loops are nested");
      verify_typed (v, stmt->value, stmt->ir->pointer_type, bad_clause);
      verify_launch (v, stmt);
      break;
    case STMT_SYNCHRONISE:
      require (v, v->in_launch, "only a group can synchronise");
      break;
    case STMT_TEAM:
      require (v, !in_parallel, "parallel loops are nested");
      verify_block (v, &stmt->body, true);
      break;
    case STMT_FOR:
    case STMT_WORKSHARE:
      verify_loop (v, stmt, in_parallel);
      break;
    case STMT_CALL:
      require (v, !v->in_launch, "a device calls the library");
      require (v,
               stmt->value->op == OP_CALL
                   && stmt->value->callee->handle == LIBRARY_FUNCTION,
               "only a library call has effects");
      verify_expr (v, stmt->value);
      break;
    case STMT_INVOKE:
      FOR_EACH (input, stmt->part->inputs)
        verify_expr (v, input);
      if (stmt->target)
        define (v, stmt->target);
      break;
    case STMT_TRACE:
      break;
    }
}

static void
verify_block (struct verifier *v, const stmt_vec *block, bool in_parallel)
{
  FOR_EACH (stmt, *block)
    verify_stmt (v, stmt, in_parallel);
}

const char *
kernel_verify (const struct kernel *kernel)
{
  struct ir *ir = kernel->ir;
  struct verifier v = { .is_defined = NEW_ARRAY (ir->arena, bool, ir->vars.n),
                        .is_fixed = NEW_ARRAY (ir->arena, bool, ir->vars.n),
                        .in_launch = kernel->grid != NULL };
  FOR_EACH (input, kernel->inputs)
    v.is_defined[input->var->id] = v.is_fixed[input->var->id] = true;
  verify_block (&v, &kernel->body, kernel->address != NULL);

  const stmt_vec *body = &kernel->body;
  require (&v,
           kernel->address
               || (body->n && body->at[body->n - 1]->kind == STMT_RETURN),
           "the kernel does not end by returning");
  FOR_EACH (output, kernel->outputs)
    require (&v, v.is_defined[output->var->id], "an output is never assigned");
  require (&v, v.buffer_bytes <= MAX_BUFFER_BYTES, "the frame is too large");
  FOR_EACH (task, kernel->tasks)
    v.fault = v.fault ? v.fault : kernel_verify (task);
  FOR_EACH (function, kernel->launches)
    if (function->address && !v.fault)
      v.fault = kernel_verify (function);
  return v.fault;
}
