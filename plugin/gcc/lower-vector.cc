/* Lowering what only vectors have.  */

#include "gcc/lower-vector.h"

#include "gcc/compose.h"
#include "gcc/optabs.h"

#include "internal-fn.h"

namespace polyopt
{

static unsigned
lanes_of (tree type)
{
  return unsigned (TYPE_VECTOR_SUBPARTS (type).to_constant ());
}

static unsigned
lane_bits (tree type)
{
  return unsigned (tree_to_uhwi (TYPE_SIZE (TREE_TYPE (type))));
}

static tree
integer_vector (unsigned bits, unsigned lanes, bool is_unsigned)
{
  return build_vector_type (build_nonstandard_integer_type (bits, is_unsigned),
                            lanes);
}

static tree
extract (tree type, tree vector, unsigned first)
{
  return build3 (BIT_FIELD_REF, type, vector, TYPE_SIZE (type),
                 bitsize_int (first * lane_bits (TREE_TYPE (vector))));
}

/* Return the internal function that WHAT is, or IFN_LAST.  */
static internal_fn
internal_function (const foreign &what)
{
  if (what.code != CALL_EXPR || what.symbol || what.part != ERROR_MARK)
    return IFN_LAST;
  if (!what.decl)
    return what.ifn;
  return fndecl_built_in_p (what.decl, BUILT_IN_NORMAL)
             ? associated_internal_fn (what.decl)
             : IFN_LAST;
}

/* Only functions whose results IEEE 754 fixes have the library's bits.  */
vector_form
vector_form_of (const foreign &what)
{
  if (what.code == UNORDERED_EXPR || what.code == ORDERED_EXPR)
    return VECTOR_SIMPLE;
  internal_fn ifn = internal_function (what);
  vector_form form = VECTOR_SIMPLE;
  switch (ifn)
    {
    case IFN_SQRT:
      form = VECTOR_SQRT;
      break;
    case IFN_FMA:
      form = VECTOR_FMA;
      break;
    case IFN_FLOOR:
    case IFN_CEIL:
    case IFN_TRUNC:
    case IFN_ROUND:
    case IFN_RINT:
    case IFN_NEARBYINT:
    case IFN_COPYSIGN:
    case IFN_FMIN:
    case IFN_FMAX:
      break;
    default:
      return VECTOR_NONE;
    }
  int bytes = int (int_size_in_bytes (what.result));
  if (!SCALAR_FLOAT_TYPE_P (what.result) || bytes > 8)
    return VECTOR_NONE;
  tree type = build_vector_type (what.result, 16 / bytes);
  return is_supported (ifn, type)  ? form
         : is_composed (ifn, type) ? VECTOR_COMPOSED
                                   : VECTOR_NONE;
}

bool
is_instruction (const foreign &what)
{
  internal_fn ifn = internal_function (what);
  return !what.decl
         || (ifn != IFN_LAST && direct_internal_fn_p (ifn)
             && direct_internal_fn (ifn).type0
                    == direct_internal_fn (ifn).type1
             && direct_internal_fn_supported_p (ifn, what.parameters[0],
                                                OPTIMIZE_FOR_SPEED));
}

enum op
extremum_of (const foreign &what)
{
  internal_fn ifn = internal_function (what);
  return ifn == IFN_FMIN ? OP_MIN : ifn == IFN_FMAX ? OP_MAX : OP_CONST;
}

/* Return IFN of the N vectors ARGS, of TYPE, in as many parts as it takes.  */
static tree
call_in_parts (internal_fn ifn, tree type, int n, const tree *args)
{
  if (VECTOR_TYPE_P (type) && is_composed (ifn, type))
    return compose (ifn, args);
  if (!VECTOR_TYPE_P (type) || is_supported (ifn, type))
    return build_call_expr_internal_loc_array (UNKNOWN_LOCATION, ifn, type, n,
                                               args);
  unsigned lanes = lanes_of (type) / 2;
  tree half = lanes > 1 ? build_vector_type (TREE_TYPE (type), lanes)
                        : TREE_TYPE (type);
  std::vector<tree> parts;
  for (unsigned first : { 0u, lanes })
    {
      tree own[MAX_OPERANDS] = {};
      for (int i = 0; i < n; i++)
        own[i] = extract (half, unshare_expr (args[i]), first);
      parts.push_back (call_in_parts (ifn, half, n, own));
    }
  return lower_join (type, parts);
}

/* Likewise if TYPE may be shorter than the 16 bytes that `vector_form_of' asks
   about.  Its lanes are then repeated, as scalars may lack IFN too.  */
static tree
call_repeated (internal_fn ifn, tree type, int n, const tree *args)
{
  if (int_size_in_bytes (type) >= 16 || is_supported (ifn, type))
    return call_in_parts (ifn, type, n, args);
  tree twice = build_vector_type (TREE_TYPE (type), 2 * lanes_of (type));
  tree own[MAX_OPERANDS] = {};
  for (int i = 0; i < n; i++)
    {
      tree half = save_expr (args[i]);
      own[i]
          = build_constructor_va (twice, 2, NULL_TREE, half, NULL_TREE, half);
    }
  return extract (type, call_repeated (ifn, twice, n, own), 0);
}

tree
lower_vector_call (const expr *e, const tree *args, const foreign &what)
{
  tree type = lower_type (e->type);
  if (what.code != CALL_EXPR)
    return build2 (what.code, type, args[0], args[1]);
  return call_repeated (internal_function (what), type, e->n_args, args);
}

/* Return MASK, for lanes of BITS, as integers with all or none of those.  */
static tree
mask_as_integers (tree mask, unsigned bits)
{
  tree type = integer_vector (bits, lanes_of (TREE_TYPE (mask)), false);
  return build3 (VEC_COND_EXPR, type, mask, build_minus_one_cst (type),
                 build_zero_cst (type));
}

/* Return the one instruction that makes the wider TO of T, or null.  GCC's own
   conversion would take T apart.  */
static tree
direct_widening (tree to, tree t)
{
  tree from = TREE_TYPE (t);
  machine_mode wide = TYPE_MODE (to), narrow = TYPE_MODE (from);
  if (!VECTOR_MODE_P (wide) || !VECTOR_MODE_P (narrow)
      || lane_bits (to) <= lane_bits (from))
    return NULL_TREE;
  if (FLOAT_TYPE_P (to) == FLOAT_TYPE_P (from))
    return can_extend_p (wide, narrow, TYPE_UNSIGNED (from))
                   != CODE_FOR_nothing
               ? build1 (NOP_EXPR, to, t)
               : NULL_TREE;
  return FLOAT_TYPE_P (to)
                 && can_float_p (wide, narrow, TYPE_UNSIGNED (from))
                        != CODE_FOR_nothing
             ? build1 (FLOAT_EXPR, to, t)
             : NULL_TREE;
}

/* Return the next type on the way from the vector type FROM to TO.  GCC has
   quick code only for steps that at most double or halve the width, and for
   conversions between reals and integers of 32 bits or more.  */
static tree
next_type (tree from, tree to)
{
  unsigned bits = lane_bits (from), wanted = lane_bits (to),
           lanes = lanes_of (to);
  if (FLOAT_TYPE_P (from) != FLOAT_TYPE_P (to))
    return MIN (bits, wanted) < 32 ? integer_vector (32, lanes, false) : to;
  if (wanted > 2 * bits || bits > 2 * wanted)
    return integer_vector (wanted > bits ? 2 * bits : bits / 2, lanes,
                           TYPE_UNSIGNED (from));
  return to;
}

/* Return the low halves of the 64-bit integers T, as TO, by one shuffle of the
   two halves of the vector.  GCC's own conversion takes five.  */
static tree
truncate_words (tree to, tree t)
{
  unsigned lanes = lanes_of (to);
  tree numbers = integer_vector (32, lanes, true);
  std::vector<tree> picks;
  for (unsigned i = 0; i < lanes; i++)
    picks.push_back (
        build_int_cst (TREE_TYPE (numbers), 2 * i + !!BYTES_BIG_ENDIAN));
  t = save_expr (build1 (VIEW_CONVERT_EXPR,
                         build_vector_type (TREE_TYPE (to), 2 * lanes), t));
  return build3 (VEC_PERM_EXPR, to, extract (to, t, 0), extract (to, t, lanes),
                 lower_join (numbers, picks));
}

tree
lower_vector_conversion (tree to, tree t)
{
  tree from = TREE_TYPE (t);
  if (lane_bits (to) == lane_bits (from)
      && FLOAT_TYPE_P (to) == FLOAT_TYPE_P (from))
    return build1 (VIEW_CONVERT_EXPR, to, t);
  if (tree direct = direct_widening (to, t))
    return direct;
  if (!FLOAT_TYPE_P (from) && !FLOAT_TYPE_P (to) && lane_bits (from) == 64
      && lane_bits (to) == 32 && lanes_of (to) == 4)
    return truncate_words (to, t);
  tree next = next_type (from, to);
  if (next != to)
    return lower_vector_conversion (to, lower_vector_conversion (next, t));
  return build_call_expr_internal_loc (UNKNOWN_LOCATION, IFN_VEC_CONVERT, to,
                                       1, t);
}

/* Where the processor has no instruction for an ABSU_EXPR, GCC reads each lane
   as unsigned, and so leaves it as it is.  */
tree
lower_vector_abs (tree t)
{
  tree type = TREE_TYPE (t), natural = unsigned_type_for (type);
  tree negated
      = build1 (NEGATE_EXPR, natural, build1 (VIEW_CONVERT_EXPR, natural, t));
  return build2 (MAX_EXPR, type, t, build1 (VIEW_CONVERT_EXPR, type, negated));
}

tree
lower_join (tree type, const std::vector<tree> &parts)
{
  vec<constructor_elt, va_gc> *lanes = nullptr;
  bool is_constant = true;
  for (tree part : parts)
    {
      CONSTRUCTOR_APPEND_ELT (lanes, NULL_TREE, part);
      is_constant &= CONSTANT_CLASS_P (part);
    }
  return is_constant ? build_vector_from_ctor (type, lanes)
                     : build_constructor (type, lanes);
}

/* Return whether some lane of the integers T is not zero.  GCC would take a
   comparison of whole vectors for one of lanes, and fold it wrongly.  */
static tree
any_lane (tree t)
{
  tree type = TREE_TYPE (t);
  unsigned bits = lanes_of (type) * lane_bits (type);
  if (bits <= 64)
    {
      tree word = build_nonstandard_integer_type (bits, true);
      return build2 (NE_EXPR, boolean_type_node,
                     build1 (VIEW_CONVERT_EXPR, word, t),
                     build_zero_cst (word));
    }
  tree words = integer_vector (64, bits / 64, true);
  tree half
      = bits > 128 ? integer_vector (64, bits / 128, true) : TREE_TYPE (words);
  t = save_expr (build1 (VIEW_CONVERT_EXPR, words, t));
  t = build2 (BIT_IOR_EXPR, half, extract (half, t, 0),
              extract (half, t, bits / 128));
  return bits > 128
             ? any_lane (t)
             : build2 (NE_EXPR, boolean_type_node, t, build_zero_cst (half));
}

/* Return the operand that tells a masked access that it may alias anything,
   and have any alignment.  */
static tree
any_alignment ()
{
  return build_int_cst (
      build_pointer_type_for_mode (char_type_node, ptr_mode, true),
      BITS_PER_UNIT);
}

tree
lower_masked_store (tree address, tree mask, tree value)
{
  return build_call_expr_internal_loc (UNKNOWN_LOCATION, IFN_MASK_STORE,
                                       void_type_node, 4, address,
                                       any_alignment (), mask, value);
}

tree
lower_vector_operation (const expr *e, const tree *args)
{
  tree type = lower_type (e->type);
  switch (e->op)
    {
    case OP_EXTRACT:
      return extract (type, args[0], unsigned (e->arg[1]->value));
    case OP_SHUFFLE:
      return build3 (VEC_PERM_EXPR, type, args[0], args[1], args[2]);
    case OP_ANY:
      return any_lane (mask_as_integers (args[0], e->arg[0]->type.bits));
    case OP_MASKED:
      /* GCC 15 added the value of the other lanes.  */
      return build_call_expr_internal_loc (
          UNKNOWN_LOCATION, IFN_MASK_LOAD, type,
          BUILDING_GCC_MAJOR >= 15 ? 4 : 3, args[0], any_alignment (), args[1],
          build_zero_cst (type));
    default:
      {
        /* A mask changes its width as integers do.  */
        tree numbers = integer_vector (e->type.bits, e->type.lanes, false);
        tree t = mask_as_integers (args[0], e->arg[0]->type.bits);
        return build2 (LT_EXPR, type, lower_vector_conversion (numbers, t),
                       build_zero_cst (numbers));
      }
    }
}

}
