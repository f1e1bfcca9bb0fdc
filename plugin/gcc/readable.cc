/* What may be read although the source might not read it.  */

#include "gcc/readable.h"

#include "gcc/lifter.h"
#include "gcc/names.h"
#include "gcc/work.h"

#include "calls.h"

namespace polyopt
{

/* How far to look back for a statement that frees an object.  */
static const int max_statements = 2000;

/* The dimensions in gfortran's type for a descriptor of assumed rank.  */
static const int max_rank = 15;

/* Return the pointer through which REF, which may be null, is reached, or
   null.  */
static tree
pointer_of (tree ref)
{
  tree base = ref ? get_base_address (ref) : NULL_TREE;
  return base && TREE_CODE (base) == MEM_REF ? TREE_OPERAND (base, 0)
                                             : NULL_TREE;
}

/* Return the object that REF is a fixed part of, or null.  Set *OFFSET and
   *SIZE, in bits.  GCC takes any subscript of a single element for zero, but
   that is so only where the source evaluates it.  */
static tree
base_of_fixed_part (tree ref, HOST_WIDE_INT *offset, HOST_WIDE_INT *size)
{
  for (tree t = ref; handled_component_p (t); t = TREE_OPERAND (t, 0))
    if (TREE_CODE (t) == ARRAY_REF && !CONSTANT_CLASS_P (TREE_OPERAND (t, 1)))
      return NULL_TREE;
  bool is_reversed;
  tree base = get_ref_base_and_extent_hwi (ref, offset, size, &is_reversed);
  return base && *offset >= 0 ? base : NULL_TREE;
}

/* Whether the length of the array TYPE may only stand in for the true one, as
   in "T items[1]", or among the dimensions of an array of assumed rank.  */
static bool
has_nominal_length (tree type)
{
  HOST_WIDE_INT bytes = int_size_in_bytes (type),
                each = int_size_in_bytes (TREE_TYPE (type));
  if (!is_fortran ())
    return bytes <= each;
  return TREE_CODE (TREE_TYPE (type)) == RECORD_TYPE
         && bytes == max_rank * each;
}

/* Whether FIELD may stand for a virtual base class.  Those come last, but may
   lie elsewhere if the object is itself a base.  */
static bool
may_be_virtual_base (tree field)
{
  return DECL_ARTIFICIAL (field)
         && TREE_CODE (TREE_TYPE (field)) == RECORD_TYPE
         && !integer_zerop (byte_position (field));
}

/* Return how many bytes every object of TYPE has.  Programs allocate only what
   they use of a union or an array that comes last.  TRUSTS_LENGTHS says to
   doubt only an array with a nominal length.  */
static HOST_WIDE_INT
sure_bytes (tree type, bool trusts_lengths)
{
  HOST_WIDE_INT bytes = int_size_in_bytes (type);
  if (trusts_lengths && TREE_CODE (type) == ARRAY_TYPE)
    return has_nominal_length (type) ? 0 : bytes;
  if (TREE_CODE (type) != RECORD_TYPE)
    return AGGREGATE_TYPE_P (type) ? 0 : bytes;
  tree last = NULL_TREE;
  for (tree field = TYPE_FIELDS (type); field; field = DECL_CHAIN (field))
    if (TREE_CODE (field) == FIELD_DECL && !may_be_virtual_base (field))
      last = field;
  return last && tree_fits_shwi_p (byte_position (last))
             ? int_byte_position (last)
                   + sure_bytes (TREE_TYPE (last), trusts_lengths)
             : 0;
}

/* Whether REF lies within the object that its pointer, a reference, is to.  */
static bool
lies_in_referent (tree ref)
{
  HOST_WIDE_INT offset, size;
  tree base = base_of_fixed_part (ref, &offset, &size);
  if (!base || TREE_CODE (base) != MEM_REF)
    return false;
  tree object = TREE_TYPE (TREE_TYPE (TREE_OPERAND (base, 0)));
  if (!COMPLETE_TYPE_P (object))
    return false;
  HOST_WIDE_INT start = mem_ref_offset (base).force_shwi ().to_constant ();
  return start >= 0
         && start
                <= sure_bytes (object, true) - (offset + size) / BITS_PER_UNIT;
}

/* The DECL_UIDs of the functions that GCC has merged with others, and of those
   into which it inlines any.  */
static std::set<unsigned> with_merged_code;

void
note_merged_functions (void *, void *)
{
  cgraph_node *node;
  FOR_EACH_DEFINED_FUNCTION (node)
  if (node->icf_merged)
    with_merged_code.insert (DECL_UID (holder_of (node)->decl));
}

/* A SIMD clone is made too late to have been noted.  */
static bool
may_have_merged_code (tree function)
{
  return with_merged_code.count (DECL_UID (function))
         || cgraph_node::get (function)->simdclone;
}

/* The type of the pointer means nothing in GIMPLE, but that of the reference
   is the one that the source used, unless it is from another function that had
   the same code.  */
record
record_around (tree ref)
{
  HOST_WIDE_INT offset, size;
  tree base = base_of_fixed_part (ref, &offset, &size);
  if (!base || TREE_CODE (base) != MEM_REF
      || TREE_CODE (TREE_TYPE (base)) != RECORD_TYPE
      || may_have_merged_code (current_function_decl))
    return {};
  return { offset / BITS_PER_UNIT, sure_bytes (TREE_TYPE (base), false) };
}

/* Whether PARAMETER is passed as the source declares it.  GCC makes others of
   the members of a record and for the later part of a function that it splits,
   and those may dangle.  It also merges functions whose referents differ.  The
   "this" of a thunk points into its object, and a SIMD clone may be called for
   no lane at all.  */
static bool
is_passed_by_source (tree parameter)
{
  cgraph_node *node = cgraph_node::get (current_function_decl);
  return !DECL_IGNORED_P (parameter) && !node->split_part && !node->icf_merged
         && !node->former_thunk_p () && !node->simdclone;
}

/* Whether POINTER is to an object on entry: a reference, or "this".  Programs
   that let those be null say so with -fno-delete-null-pointer-checks.  */
static bool
is_reference_parameter (tree pointer)
{
  if (!flag_delete_null_pointer_checks || TREE_CODE (pointer) != SSA_NAME
      || !SSA_NAME_IS_DEFAULT_DEF (pointer) || !SSA_NAME_VAR (pointer)
      || TREE_CODE (SSA_NAME_VAR (pointer)) != PARM_DECL
      || !is_passed_by_source (SSA_NAME_VAR (pointer)))
    return false;
  tree parameter = SSA_NAME_VAR (pointer);
  return TREE_CODE (TREE_TYPE (parameter)) == REFERENCE_TYPE
         || (TREE_CODE (TREE_TYPE (current_function_decl)) == METHOD_TYPE
             && parameter == DECL_ARGUMENTS (current_function_decl));
}

static bool
dereferences (gimple *stmt, tree pointer)
{
  return gimple_assign_single_p (stmt) && !gimple_clobber_p (stmt)
         && (pointer_of (gimple_assign_lhs (stmt)) == pointer
             || pointer_of (gimple_assign_rhs1 (stmt)) == pointer);
}

/* Whether STMT may free an object, or let another thread do so.  GCC's
   nonfreeing_call_p passes atomics, barriers, and functions that have them. */
static bool
may_free (gimple *stmt)
{
  gcall *call = dyn_cast<gcall *> (stmt);
  if (!call)
    return is_a<gasm *> (stmt)
           || (gimple_has_volatile_ops (stmt) && !gimple_clobber_p (stmt));
  for (built_in_function code :
       { BUILT_IN_MALLOC, BUILT_IN_CALLOC, BUILT_IN_MEMSET, BUILT_IN_MEMCPY,
         BUILT_IN_MEMMOVE, BUILT_IN_STACK_SAVE })
    if (gimple_call_builtin_p (call, code))
      return false;
  return gimple_vdef (call) && !gimple_alloca_call_p (call)
         && math_errno_effect (call) == ERRNO_UNTOUCHED;
}

/* Whether anything may have freed what POINTER points to, between its last use
   and the end of the header of FIRST as that loop starts.  An earlier run of
   the loop may have made calls that its kernel lacks.  */
static bool
may_be_freed (tree pointer, class loop *first)
{
  std::vector<basic_block> work = { first->header };
  auto_bitmap seen;
  int budget = max_statements;
  for (bool is_start = true; !work.empty (); is_start = false)
    {
      basic_block bb = work.back ();
      work.pop_back ();
      gimple_stmt_iterator gsi = gsi_last_nondebug_bb (bb);
      for (; !gsi_end_p (gsi) && !dereferences (gsi_stmt (gsi), pointer);
           gsi_prev_nondebug (&gsi))
        if (--budget < 0 || may_free (gsi_stmt (gsi)))
          return true;

      edge e;
      edge_iterator ei;
      if (gsi_end_p (gsi))
        FOR_EACH_EDGE (e, ei, bb->preds)
          if (!(is_start && flow_bb_inside_loop_p (first, e->src))
              && bitmap_set_bit (seen, e->src->index))
            work.push_back (e->src);
    }
  return false;
}

/* Whether the parameter POINTER is a dummy argument of Fortran that is neither
   a pointer nor a target.  Nothing may deallocate that during the call.  */
static bool
outlives_call (tree pointer)
{
  return is_fortran () && TYPE_RESTRICT (TREE_TYPE (SSA_NAME_VAR (pointer)));
}

bool
is_readable (tree ref, class loop *first)
{
  if (tree pointer = pointer_of (ref))
    return is_reference_parameter (pointer) && lies_in_referent (ref)
           && (outlives_call (pointer) || !may_be_freed (pointer, first));

  HOST_WIDE_INT offset, size;
  tree base = base_of_fixed_part (ref, &offset, &size);
  return base && DECL_P (base) && !tree_could_trap_p (ref) && DECL_SIZE (base)
         && tree_fits_shwi_p (DECL_SIZE (base))
         && offset + size <= tree_to_shwi (DECL_SIZE (base));
}

}
