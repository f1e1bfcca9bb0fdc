/* What a device can do as the host does.  */

#include "model/device.h"

#include <ctype.h>
#include <float.h>
#include <string.h>

enum match
{
  EXACT,
  APPROXIMATE
};

/* When a call is left to the host.  The last three are when it may set errno,
   and so matter only if the program can tell.  */
enum doubt
{
  NEVER,
  ALWAYS,
  IF_ZEROS_DIFFER, /* Either is right, but the host's is wanted.  */
  IF_NEGATIVE,
  IF_NOT_FINITE,
  IF_NOT_NORMAL
};

static const struct function
{
  const char *name;
  enum match match;
  enum doubt doubt;
  const char *opencl, *ptx;
} functions[] = {
#define FUNCTION(...) { __VA_ARGS__ },
#include "model/device-functions.def"
#undef FUNCTION
};

/* Whether NAME is KNOWN, in any case, or its form for floats.  */
static bool
is_called (const char *name, const char *known)
{
  while (*known && tolower ((unsigned char)*name) == *known)
    name++, known++;
  return !*known && (!*name || strcmp (name, "f") == 0);
}

/* Return the function that CALL calls, or null if a device has none.  */
static const struct function *
find_function (const struct expr *call)
{
  for (int i = 0; i < LENGTH (functions) && !call->callee->is_unknown; i++)
    if (is_called (call->callee->name, functions[i].name))
      return &functions[i];
  return NULL;
}

bool
device_has_function (const char *name, bool may_approximate)
{
  for (int i = 0; i < LENGTH (functions); i++)
    if (is_called (name, functions[i].name))
      return functions[i].match == EXACT || may_approximate;
  return false;
}

const char *
opencl_spelling (const struct expr *call)
{
  const struct function *f = find_function (call);
  return !f ? call->callee->name : f->opencl ? f->opencl : f->name;
}

const char *
nvptx_instruction (const struct expr *call)
{
  const char *ptx = find_function (call)->ptx;
  return *ptx ? ptx : NULL;
}

static bool
can_evaluate (const struct expr *e, const struct target *target)
{
  if (e->op == OP_CALL)
    {
      const struct function *f = find_function (e);
      if (!f || (f->match == APPROXIMATE && !target->may_approximate)
          || (target->device == DEVICE_NVPTX && !f->ptx))
        return false;
    }
  for (int i = 0; (e->traits & HAS_CALL) && i < e->n_args; i++)
    if (!can_evaluate (e->arg[i], target))
      return false;
  return true;
}

/* Whether ACCESS is to one whole element of its array.  */
static bool
fits_buffer (const struct access *access)
{
  const struct array *array = access->array;
  int size = type_bytes (access->ref->type);
  int64_t unit = size;
  if (array->n_strides > 0)
    poly_is_constant (array->stride[array->n_strides - 1], &unit);
  return size == type_bytes (element_type (array)) && size == unit;
}

/* The guard must find the extent of each access to ARRAY, or in a solver that
   of some.  */
static void
check_layout (const struct scop *scop, const struct array *array)
{
  struct job *job = scop->job;
  bool is_flat = false, may_test = false;
  FOR_EACH (access, array->accesses)
    {
      is_flat |= access->is_opaque;
      may_test |= scop->region->is_solver && !lacks_extent (access);
    }
  FOR_EACH (access, array->accesses)
    if (!fits_buffer (access) || (lacks_extent (access) && !may_test)
        || (is_flat
            && poly_content (access->offset) % type_bytes (access->ref->type)))
      decline (job, REASON_DEVICE_LAYOUT, access->stmt->origin);
}

bool
suits_device (const struct scop *scop)
{
  struct job *job = scop->job;
  if (!job->target.has_heap)
    return decline_because (
        job, REASON_NO_GAIN, NO_ORIGIN,
        (struct cause){ .text = "a kernel may not call the library here" });
  FOR_EACH (stmt, scop->statements)
    {
      const struct assignment *a = sole_assignment (stmt);
      struct expr *parts[] = { a->condition, a->target, a->value };
      for (int i = 0; i < LENGTH (parts); i++)
        if (!can_evaluate (parts[i], &job->target))
          return decline (job, REASON_DEVICE_CALL, stmt->origin);
        else if (job->target.tests_flags
                 && (parts[i]->traits & (HAS_REAL | HAS_CALL)))
          return decline (job, REASON_EXCEPTION_FLAGS, stmt->origin);
    }
  FOR_EACH (array, scop->arrays)
    if (array_is_in_memory (array))
      check_layout (scop, array);
  return job_ok (job);
}

/* Return the doubt about CALL itself.  */
static struct expr *
own_doubt (struct expr *call)
{
  struct ir *ir = call->ir;
  struct type type = call->type, bits = scalar_type (KIND_UNSIGNED, type.bits);
  enum doubt doubt = find_function (call)->doubt;
  if (doubt >= IF_NEGATIVE && call->callee->errno_effect == ERRNO_UNTOUCHED)
    doubt = NEVER;
  if (doubt <= ALWAYS)
    return expr_bool (ir, doubt == ALWAYS);

  struct expr *a = call->arg[0], *b = call->arg[1];
  if (doubt == IF_NEGATIVE)
    return expr_lt (a, expr_zero (ir, type));
  if (doubt == IF_ZEROS_DIFFER)
    return expr_and (expr_binary (OP_EQ, a, b),
                     expr_binary (OP_NE, expr_typed (OP_BITCAST, bits, a),
                                  expr_typed (OP_BITCAST, bits, b)));
  bool is_float = type.bits == 32;
  struct expr *size = expr_unary (OP_ABS, call);
  struct expr *is_usual
      = expr_le (size, expr_real (ir, type, is_float ? FLT_MAX : DBL_MAX));
  if (doubt == IF_NOT_NORMAL)
    is_usual = expr_and (
        is_usual,
        expr_le (expr_real (ir, type, is_float ? FLT_MIN : DBL_MIN), size));
  return expr_not (is_usual);
}

struct expr *
find_doubt (struct expr *e)
{
  struct expr *none = expr_bool (e->ir, false), *doubt = none;
  if (!(e->traits & HAS_CALL))
    return none;
  for (int i = 0; i < e->n_args; i++)
    {
      struct expr *own = find_doubt (e->arg[i]), *test = e->arg[0];
      if (i >= eager_operands (e) && own != none)
        own = expr_and (i == 2 || e->op == OP_OR ? expr_not (test) : test,
                        own);
      doubt = expr_or (doubt, own);
    }
  if (e->op == OP_CALL)
    doubt = expr_or (doubt, own_doubt (e));
  return without_host_calls (doubt);
}

static struct expr *
drop_host_call (struct expr *e, void *data)
{
  (void)data;
  if (!(e->traits & HAS_CALL))
    return e;
  return e->op == OP_CALL && find_function (e)->doubt == ALWAYS
             ? expr_zero (e->ir, e->type)
             : NULL;
}

struct expr *
without_host_calls (struct expr *e)
{
  return expr_rewrite (e, drop_host_call, NULL);
}

static struct expr *
note_needs (struct expr *e, void *data)
{
  int64_t *needs = data;
  if (e->type.kind == KIND_REAL)
    *needs |= e->type.bits == 64 ? POLYOPT_DOUBLES : POLYOPT_FLOATS;
  if (e->type.kind == KIND_REAL && e->type.bits == 32
      && (e->op == OP_DIV
          || (e->op == OP_CALL && is_called (e->callee->name, "sqrt"))))
    *needs |= POLYOPT_FLOAT_DIVISION;
  return NULL;
}

int64_t
device_needs (const stmt_vec *stmts)
{
  int64_t needs = 0;
  visit_stmts (stmts, note_needs, &needs);
  return needs;
}
