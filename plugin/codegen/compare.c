/* Code for the argument `verify'.  */

#include "codegen/compare.h"

#include "scan/ast.h"
#include "model/names.h"
#include "model/access.h"

_Static_assert(MAX_RANK <= POLYOPT_MAX_RANK, "subscripts must fit the ABI");

/* What is being added to COMPARISON, through the struct polyopt_element at
   ELEMENT.  */
struct listing
{
  struct expr *comparison, *element;
  const struct array *array;
};

static struct expr *
text_word (struct generator *g, const char *text)
{
  return expr_to_index (new_text (g->ir, "text", text));
}

/* Emit into BLOCK the fields that stay the same for all that one statement,
   at ORIGIN, writes: values of TYPE in the array NAME, which has RANK.  */
static void
describe_elements (struct generator *g, stmt_vec *block, struct expr *element,
                   origin_t origin, const char *name, struct type type,
                   int rank)
{
  struct position at = job_locate (g->job, origin);
  const char *where
      = at.line ? arena_printf (g->job->arena, "%s:%d", at.file, at.line)
                : g->job->where;
  EMIT_FIELD (block, element, polyopt_element, where, text_word (g, where));
  EMIT_FIELD (block, element, polyopt_element, name, text_word (g, name));
  EMIT_FIELD (block, element, polyopt_element, type,
              expr_index (g->ir, type_bytes (type)
                                     | (type.kind == KIND_REAL ? POLYOPT_REAL
                                        : is_signed (type)     ? POLYOPT_SIGNED
                                                               : 0)));
  EMIT_FIELD (block, element, polyopt_element, rank, expr_index (g->ir, rank));
}

static void
emit_element (const struct listing *l, stmt_vec *block, struct expr *address,
              int rank, struct expr *const *subscripts)
{
  for (int k = 0; k < rank; k++)
    EMIT_FIELD (block, expr_plus (l->element, k * (int64_t)sizeof (int64_t)),
                polyopt_element, subscripts, subscripts[k]);
  emit_call (block, "polyopt_compare_add", 3,
             (struct expr *[]){ l->comparison, l->element, address });
}

static void
emit_scanned (const struct scanner *self, stmt_vec *block, void *user,
              struct expr *const *subscripts)
{
  const struct listing *l = self->data;
  (void)user;
  emit_element (l, block, element_address (l->array, subscripts),
                l->array->rank, subscripts);
}

/* Emit into BLOCK all that the array of L spans, as elements of TYPE.  */
static void
emit_spanned (struct generator *g, stmt_vec *block, const struct listing *l,
              struct type type)
{
  struct checked c = start_checked (g->ir, block);
  struct interval span = interval_of (g->guard, &c, l->array);
  emit_refusal (g->job, block, c.failed, ASSUME_MEMORY);
  struct expr *base = expr_to_index (l->array->base),
              *offset = new_index (g->ir, "offset");
  int bytes = type_bytes (type);
  struct stmt *loop = emit_for (
      block, offset, expr_sub (expr_to_index (span.first), base),
      expr_plus (expr_sub (expr_to_index (span.end), base), -bytes));
  loop->ranges.at[0].step = bytes;
  struct expr *number = expr_with_int (OP_FLOOR_DIV, offset, bytes);
  emit_element (l, &loop->body, expr_add (l->array->base, offset), 1, &number);
}

/* Whether all accesses to the array of WRITE are to whole elements like its
   own.  */
static bool
is_uniform (const struct access *write)
{
  int bytes = type_bytes (write->ref->type);
  FOR_EACH (access, write->array->accesses)
    if (access->ref
        && (type_bytes (access->ref->type) != bytes
            || poly_content (access->offset) % bytes))
      return false;
  return true;
}

/* Return the subscripts of the first unit of each element that WRITE stores.
 */
static __isl_give isl_set *
written_elements (const struct access *write)
{
  return tidy_set (isl_map_range (isl_map_lexmin (access_instances (write))));
}

static void
list_writes (struct generator *g, stmt_vec *block, struct listing l,
             const struct access *write)
{
  const char *name = array_name (l.array = write->array);
  struct type type = write->ref->type;
  if (write->is_opaque && write->array->table)
    decline_access (g->job, REASON_SUBSCRIPT, write);
  if (write->is_opaque && !is_uniform (write))
    type = scalar_type (KIND_UNSIGNED, 8);
  describe_elements (g, block, l.element, write->stmt->origin,
                     name ? name : "an array", type,
                     write->is_opaque ? 1 : write->array->rank);
  if (!job_ok (g->job))
    return;
  if (write->is_opaque)
    emit_spanned (g, block, &l, type);
  else
    scan_set (
        &(struct scanner){ .emit = emit_scanned, .job = g->job, .data = &l },
        block, written_elements (write), NULL);
}

/* Whether the program may still read ARRAY after the region.  */
static bool
outlives_region (const struct array *array)
{
  const struct expr *base = array->base;
  return array_is_in_memory (array) && !array->is_temporary
         && !(base && base->op == OP_VAR && base->var->is_clobbered);
}

/* Return the word for output number I of KERNEL.  */
static struct expr *
output_slot (const struct kernel *kernel, int i)
{
  return slot_at (expr_plus (kernel->inputs.at[kernel->inputs.n - 1],
                             (i + 1) * (int64_t)sizeof (int64_t)),
                  kernel->outputs.at[i]->type);
}

struct expr *
start_comparison (struct generator *g, struct kernel *kernel)
{
  const struct target *target = &g->job->target;
  struct type pointer = g->ir->pointer_type;
  stmt_vec *body = &kernel->body;
  struct expr *record = ir_new_var (g->ir, VAR_INPUT, pointer, "record");
  expr_vec_add (&kernel->inputs, record);

  bool is_exact = !target->may_contract && !target->may_reassociate
                  && !target->may_approximate;
  struct expr *arguments[] = { new_text (g->ir, "where", g->job->where),
                               expr_index (g->ir, is_exact) };
  struct listing l = {
    .comparison
    = emit_var (body, "comparison",
                expr_library_call (g->ir, pointer, "polyopt_compare_open", 2,
                                   arguments)),
    .element = new_buffer (g->ir, "element", sizeof (struct polyopt_element))
  };
  emit_assign (body, slot_at (record, pointer), l.comparison);

  /* A difference is put down to the last statement that stores there.  */
  for (int i = g->scop->statements.n - 1; i >= 0; i--)
    FOR_EACH (write, g->scop->statements.at[i]->accesses)
      if (write->is_write && outlives_region (write->array))
        list_writes (g, body, l, write);
  for (int i = 0; i < kernel->outputs.n; i++)
    {
      const char *name = kernel->outputs.at[i]->var->source_name;
      struct expr *slot = output_slot (kernel, i);
      describe_elements (g, body, l.element, NO_ORIGIN,
                         name ? name : "a result", slot->type, 0);
      emit_element (&l, body, slot->arg[0], 0, NULL);
    }
  struct expr *is_ready = emit_var (body, "ready",
                                    expr_library_call (g->ir, INDEX_TYPE,
                                                       "polyopt_compare_start",
                                                       1, &l.comparison));
  emit_refusal (g->job, body, expr_with_int (OP_EQ, is_ready, 0),
                ASSUME_MEMORY);
  return l.comparison;
}

void
finish_comparison (struct generator *g, struct kernel *kernel,
                   struct expr *comparison)
{
  for (int i = 0; i < kernel->outputs.n; i++)
    {
      struct expr *slot = output_slot (kernel, i);
      emit_assign (&kernel->body, slot,
                   expr_convert (slot->type, kernel->outputs.at[i]));
    }
  emit_call (&kernel->body, "polyopt_compare_undo", 1, &comparison);
  emit_event (g->job, &kernel->body, POLYOPT_VERIFIED, "", NULL);
  emit_with_value (&kernel->body, STMT_RETURN, expr_bool (g->ir, false));
}
