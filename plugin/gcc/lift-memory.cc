/* Lifting addresses, loads and stores.  */

#include "gcc/lifter.h"
#include "gcc/readable.h"

#include "tree-ssa-alias.h"

namespace polyopt
{

static const size_t max_copied_members = 16;

/* A member that is an array longer than this counts as an array apart.  */
static const int max_inline_array_bytes = 128;

expr *
lifter::address (tree ref)
{
  tree inner = EXPR_P (ref) ? TREE_OPERAND (ref, 0) : NULL_TREE;
  switch (TREE_CODE (ref))
    {
    case VAR_DECL:
      if (DECL_HARD_REGISTER (ref))
        break;
      if (m_temporaries.count (ref))
        return m_temporaries[ref].address;
      /* Fall through.  */
    case PARM_DECL:
    case RESULT_DECL:
    case CONST_DECL:
    case FUNCTION_DECL:
    case STRING_CST:
      if (!ADDR_SPACE_GENERIC_P (TYPE_ADDR_SPACE (TREE_TYPE (ref))))
        break;
      return input (
          build1 (ADDR_EXPR, build_pointer_type (TREE_TYPE (ref)), ref));
    case MEM_REF:
      return expr_plus (scalar (inner),
                        mem_ref_offset (ref).force_shwi ().to_constant ());
    case ARRAY_REF:
      {
        expr *base = address (inner);
        tree size = TYPE_SIZE_UNIT (TREE_TYPE (inner));
        if (TREE_CODE (inner) == COMPONENT_REF && !find_temporary (base)
            && !(size && tree_fits_shwi_p (size)
                 && tree_to_shwi (size) <= max_inline_array_bytes))
          base = define (expr_unary (OP_BARRIER, base));
        expr *subscript = index (TREE_OPERAND (ref, 1));
        subscript = expr_sub (subscript, index (array_ref_low_bound (ref)));
        return expr_add (
            base, expr_mul (subscript, index (array_ref_element_size (ref))));
      }
    case COMPONENT_REF:
      {
        tree field = TREE_OPERAND (ref, 1);
        if (DECL_BIT_FIELD (field)
            || !tree_fits_shwi_p (DECL_FIELD_BIT_OFFSET (field)))
          break;
        expr *base = address (inner);
        return expr_add (
            base, expr_plus (index (component_ref_field_offset (ref)),
                             tree_to_shwi (DECL_FIELD_BIT_OFFSET (field))
                                 / BITS_PER_UNIT));
      }
    case REALPART_EXPR:
    case VIEW_CONVERT_EXPR:
      return address (inner);
    case IMAGPART_EXPR:
      return expr_plus (address (inner), int_size_in_bytes (TREE_TYPE (ref)));
    default:
      break;
    }
  refuse (REASON_LAYOUT);
  return expr_zero (m_ir, m_ir->pointer_type);
}

/* Return the type in which scalars of TYPE are stored.  */
struct type
lifter::stored_type (tree type)
{
  struct type lifted = type_of (type);
  return lifted.kind == KIND_BOOL ? scalar_type (
             KIND_UNSIGNED, int (int_size_in_bytes (type)) * BITS_PER_UNIT)
                                  : lifted;
}

/* Return V, which has TYPE and is not complex, as it is to be stored.  */
expr *
lifter::stored_form (tree type, value v)
{
  return expr_convert (stored_type (type), v.bytes ? v.bytes : v.real);
}

/* Whether the objects of A and B may be one, in any two iterations.  */
static bool
objects_may_alias (tree a, tree b)
{
  a = get_base_address (a);
  b = get_base_address (b);
  if (!a || !b)
    return true;
  if (TREE_CODE (a) != MEM_REF)
    std::swap (a, b);
  if (TREE_CODE (a) != MEM_REF)
    return !DECL_P (a) || !DECL_P (b) || compare_base_decls (a, b) != 0;
  if (TREE_CODE (b) != MEM_REF)
    return !DECL_P (b)
           || ptr_derefs_may_alias_p (TREE_OPERAND (a, 0),
                                      build1 (ADDR_EXPR, ptr_type_node, b));

  /* The first clique is that of the function's own restrict parameters.  */
  if (MR_DEPENDENCE_CLIQUE (a) == 1 && MR_DEPENDENCE_CLIQUE (b) == 1
      && MR_DEPENDENCE_BASE (a) != MR_DEPENDENCE_BASE (b))
    return false;
  return ptr_derefs_may_alias_p (TREE_OPERAND (a, 0), TREE_OPERAND (b, 0));
}

/* Whether GCC would test at run time that STORE, which may be null, misses the
   array of REF.  It does not if they are one, or both restricted.  */
static bool
needs_alias_check (tree store, tree ref)
{
  tree a = store ? get_base_address (store) : NULL_TREE,
       b = get_base_address (ref);
  if (!a || !b)
    return true;
  if (TREE_CODE (a) == MEM_REF && TREE_CODE (b) == MEM_REF)
    return !MR_DEPENDENCE_CLIQUE (a)
           || MR_DEPENDENCE_CLIQUE (a) != MR_DEPENDENCE_CLIQUE (b);
  return a != b;
}

/* Return the scalar of TYPE at ADDRESS, which is part of REF, as it is
   stored.  */
expr *
lifter::load_scalar (tree ref, tree type, expr *address)
{
  if (expr *member = load_temporary (ref, type, address))
    return member;

  tree base = get_base_address (ref);
  expr *offset = address_offset (address);
  if (base && VAR_P (base) && offset->op == OP_CONST && offset->value >= 0
      && is_global_var (base) && m_inputs.count (base)
      && m_inputs[base] == address_base (address))
    if (tree contents = ctor_for_folding (base))
      if (contents != error_mark_node)
        if (tree constant = fold_ctor_reference (
                type, contents, offset->value * BITS_PER_UNIT,
                tree_to_uhwi (TYPE_SIZE (type)), base))
          if (CONSTANT_CLASS_P (constant)
              && useless_type_conversion_p (type, TREE_TYPE (constant)))
            return stored_form (type, scalar (constant));

  bool is_unaliased = !m_sets_errno,
       is_unclobbered
       = !m_sets_errno
         || !alias_sets_conflict_p (get_alias_set (integer_type_node),
                                    get_alias_set (ref));
  for (tree store : m_stores)
    if (!store || objects_may_alias (store, ref))
      {
        is_unaliased = false;
        m_region->has_distinct_arrays &= !needs_alias_check (store, ref);
        is_unclobbered &= store
                          && !alias_sets_conflict_p (get_alias_set (store),
                                                     get_alias_set (ref));
      }
  expr *loaded = define (expr_load (stored_type (type), address,
                                    is_unaliased ? GROUP_UNALIASED : 0));
  step *step = m_steps->at[m_steps->n - 1];
  loaded->var->is_lower_bound = is_in_descriptor (ref, "lbound");
  step->is_safe = is_readable (ref, m_span.first);
  if (type == TREE_TYPE (ref))
    step->record = record_around (ref);
  step->is_unclobbered = is_unclobbered;
  return loaded;
}

void
lifter::store_scalar (expr *address, expr *e)
{
  note_escapes (e);
  if (store_temporary (address, e))
    return;
  note_escapes (address);
  step_append_assign (m_steps, m_origin, m_guard,
                      expr_load (e->type, address, 0), e);
}

value
lifter::load (tree ref)
{
  tree type = TREE_TYPE (ref);
  if (reverse_storage_order_for_component_p (ref))
    refuse (REASON_LAYOUT);
  expr *at = address (ref);
  if (!job_ok (m_job))
    return value ();
  if (type_of (type).kind == KIND_BOOL)
    {
      expr *bytes = load_scalar (ref, type, at);
      value flag = expr_with_int (OP_NE, bytes, 0);
      flag.bytes = bytes;
      return flag;
    }
  if (TREE_CODE (type) != COMPLEX_TYPE)
    return load_scalar (ref, type, at);
  tree part = TREE_TYPE (type);
  expr *real = load_scalar (ref, part, at);
  return value (
      real, load_scalar (ref, part, expr_plus (at, int_size_in_bytes (part))));
}

void
lifter::store (tree ref, value v)
{
  if (reverse_storage_order_for_component_p (ref))
    refuse (REASON_LAYOUT);
  expr *at = address (ref);
  if (!job_ok (m_job))
    return;
  store_scalar (at, stored_form (TREE_TYPE (ref), v));
  if (v.imaginary)
    store_scalar (expr_plus (at, type_bytes (v.real->type)), v.imaginary);
}

typedef std::vector<std::pair<tree, int64_t>> member_list;

/* Add to MEMBERS the scalars of an object of TYPE at OFFSET.  Return false if
   they are too many, or are not all there is to it.  */
static bool
list_members (tree type, int64_t offset, member_list &members)
{
  /* Empty records add no members, so their number would not end the walk.  */
  int64_t size = int_size_in_bytes (type);
  if (size <= 0 || size > int64_t (max_copied_members * sizeof (double)))
    return size == 0;

  if (TREE_CODE (type) == RECORD_TYPE)
    {
      for (tree field = TYPE_FIELDS (type); field; field = DECL_CHAIN (field))
        if (TREE_CODE (field) == FIELD_DECL
            && (DECL_BIT_FIELD (field) || TREE_THIS_VOLATILE (field)
                || TREE_CODE (DECL_FIELD_OFFSET (field)) != INTEGER_CST
                || !list_members (TREE_TYPE (field),
                                  offset + int_byte_position (field),
                                  members)))
          return false;
      return !TYPE_REVERSE_STORAGE_ORDER (type);
    }
  if (TREE_CODE (type) == ARRAY_TYPE || TREE_CODE (type) == COMPLEX_TYPE)
    {
      int64_t step = int_size_in_bytes (TREE_TYPE (type));
      for (int64_t at = 0; at < size; at += step)
        if (step <= 0
            || !list_members (TREE_TYPE (type), offset + at, members))
          return false;
      return true;
    }
  members.push_back ({ type, offset });
  return !AGGREGATE_TYPE_P (type) && members.size () <= max_copied_members;
}

void
lifter::copy_aggregate (tree to, tree from)
{
  bool clears = TREE_CODE (from) == CONSTRUCTOR;
  int64_t bytes = int_size_in_bytes (TREE_TYPE (to));
  if (bytes < 0 || TREE_CODE (from) == WITH_SIZE_EXPR
      || TREE_CODE (from) == STRING_CST
      || (TREE_CODE (to) == COMPONENT_REF
          && !tree_int_cst_equal (DECL_SIZE (TREE_OPERAND (to, 1)),
                                  TYPE_SIZE (TREE_TYPE (to)))))
    return refuse (REASON_LAYOUT);
  expr *target = address (to), *source = clears ? nullptr : address (from);

  /* Padding is copied too, in case the bytes are later read as such.  */
  member_list members;
  int64_t covered = 0;
  if (list_members (TREE_TYPE (to), 0, members))
    for (const auto &member : members)
      covered += int_size_in_bytes (member.first);
  if (covered != bytes)
    return move_bytes (target, source,
                       expr_int (m_ir, scalar_type (KIND_UNSIGNED, 8), 0),
                       expr_index (m_ir, bytes),
                       unsigned (MIN (least_bit_hwi (bytes | 8),
                                      TYPE_ALIGN_UNIT (TREE_TYPE (to)))),
                       MOVE_APART);

  std::vector<expr *> values;
  for (const auto &member : members)
    values.push_back (
        clears ? expr_zero (m_ir, stored_type (member.first))
               : define (load_scalar (from, member.first,
                                      expr_plus (source, member.second))));
  for (size_t i = 0; i < members.size () && job_ok (m_job); i++)
    store_scalar (expr_plus (target, members[i].second), values[i]);
}

/* Add a loop that sets BYTES at TO, UNIT at a time, from FROM, or to the byte
   FILLER if that is null.  */
void
lifter::move_bytes (expr *to, expr *from, expr *filler, expr *bytes,
                    unsigned unit, move_kind kind)
{
  struct type type = scalar_type (KIND_UNSIGNED, int (unit) * BITS_PER_UNIT);
  expr *count = ir_new_var (m_ir, VAR_SCALAR, INDEX_TYPE, "element");
  expr *done = expr_times (count, unit);
  expr *offset = kind == MOVE_DOWNWARD
                     ? expr_plus (expr_sub (bytes, done), -int64_t (unit))
                     : done;
  expr *element = from ? expr_load (type, expr_add (from, offset), 0)
                       : expr_times (expr_convert (type, filler),
                                     int64_t (UINT64_MAX / 0xff));
  note_escapes (to);
  note_escapes (element);

  region_loop *loop = add_step (STEP_LOOP, m_guard)->loop;
  VEC_PUSH (m_job->arena, loop->carried,
            carried{ count, expr_index (m_ir, 0), expr_plus (count, 1) });
  loop->again = expr_lt (done, bytes);
  loop->is_call = true;
  step_append_assign (&loop->body, m_origin, loop->again,
                      expr_load (type, expr_add (to, offset), 0), element)
      ->is_move
      = kind != MOVE_APART;
}

}
