/* Lifting types, operands, and the statements that give them values.  */

#include "gcc/lifter.h"

#include "gcc/names.h"
#include "gcc/temporaries.h"

namespace polyopt
{

/* How many definitions before the region to look through, to relate its
   sizes to one another.  */
static const int max_outside_depth = 6;

/* Each such search may end at the result of an earlier one, so the size of
   the results, as trees, needs a limit of its own.  */
static const int max_outside_size = 256;

/* Whether T is integral, and is stored in no more bytes than an index.  Its
   precision does not tell, since that of Fortran's logical(16) is 1.  */
static bool
fits_integer (tree t)
{
  return INTEGRAL_TYPE_P (t)
         && int_size_in_bytes (t) <= type_bytes (INDEX_TYPE);
}

bool
lifter::find_type (tree t, struct type *result)
{
  if (POINTER_TYPE_P (t))
    {
      *result = m_ir->pointer_type;
      return TYPE_PRECISION (t) == result->bits
             && ADDR_SPACE_GENERIC_P (TYPE_ADDR_SPACE (TREE_TYPE (t)));
    }
  if (SCALAR_FLOAT_TYPE_P (t))
    {
      *result = scalar_type (KIND_REAL, TYPE_PRECISION (t));

      /* With excess precision, results would depend on what gets spilled.  */
      return (TYPE_MODE (t) == TYPE_MODE (float_type_node)
              || TYPE_MODE (t) == TYPE_MODE (double_type_node))
             && (result->bits == 32 || result->bits == 64)
             && targetm.c.excess_precision (EXCESS_PRECISION_TYPE_IMPLICIT)
                    != FLT_EVAL_METHOD_UNPREDICTABLE
             && targetm.c.excess_precision (EXCESS_PRECISION_TYPE_IMPLICIT)
                    != FLT_EVAL_METHOD_PROMOTE_TO_LONG_DOUBLE;
    }
  if (!fits_integer (t))
    return false;
  int bits = TYPE_PRECISION (t);
  *result = bits == 1
                ? BOOL_TYPE
                : scalar_type (TYPE_UNSIGNED (t)             ? KIND_UNSIGNED
                               : TYPE_OVERFLOW_UNDEFINED (t) ? KIND_SIGNED
                                                             : KIND_WRAPPING,
                               bits);
  return bits == 1 ? TYPE_UNSIGNED (t) : bits >= 8 && pow2p_hwi (bits);
}

/* Return the type of T, or of its parts if it is complex.  */
struct type
lifter::type_of (tree t)
{
  struct type type;
  if (TREE_CODE (t) == COMPLEX_TYPE && SCALAR_FLOAT_TYPE_P (TREE_TYPE (t)))
    t = TREE_TYPE (t);
  if (find_type (t, &type))
    return type;
  refuse (fits_integer (t) && !type_has_mode_precision_p (t) ? REASON_LAYOUT
                                                             : REASON_TYPE);
  return INDEX_TYPE;
}

bool
is_in_descriptor (tree ref, const char *field)
{
  return TREE_CODE (ref) == COMPONENT_REF && DECL_NAME (TREE_OPERAND (ref, 1))
         && id_equal (DECL_NAME (TREE_OPERAND (ref, 1)), field)
         && is_fortran ();
}

/* If E is a variable without a name in the source, give it that of T, or of
   one of its parts if that is complex.  */
void
lifter::name_after (expr *e, tree t, bool is_imaginary)
{
  if (e->op != OP_VAR || e->var->source_name)
    return;
  std::string name = source_name (t);
  if (!name.empty () && TREE_CODE (TREE_TYPE (t)) == COMPLEX_TYPE)
    name += is_imaginary ? ".im" : ".re";
  if (!name.empty ())
    e->var->source_name = arena_printf (m_job->arena, "%s", name.c_str ());
}

/* Return the size of DECL, if it is an array that no other file may define as
   larger, and otherwise 0.  */
static int
array_bytes (tree decl)
{
  if (!VAR_P (decl) || TREE_CODE (TREE_TYPE (decl)) != ARRAY_TYPE
      || DECL_EXTERNAL (decl) || DECL_COMMON (decl) || DECL_WEAK (decl)
      || lookup_attribute ("alias", DECL_ATTRIBUTES (decl))
      || lookup_attribute ("section", DECL_ATTRIBUTES (decl)))
    return 0;
  HOST_WIDE_INT bytes = int_size_in_bytes (TREE_TYPE (decl));
  return bytes > 0 && bytes <= INT_MAX ? int (bytes) : 0;
}

/* Return the variable for T, an SSA name, or the address of an object.  */
expr *
lifter::input (tree t)
{
  tree key = TREE_CODE (t) == ADDR_EXPR ? TREE_OPERAND (t, 0) : t;
  expr *&var = m_inputs[key];
  if (!var)
    {
      tree name = TREE_CODE (t) == SSA_NAME ? SSA_NAME_IDENTIFIER (t)
                  : DECL_P (key)            ? DECL_NAME (key)
                                            : NULL_TREE;
      var = ir_new_var (m_ir, VAR_INPUT, type_of (TREE_TYPE (t)),
                        name ? IDENTIFIER_POINTER (name) : "in");
      VEC_PUSH (m_job->arena, m_region->inputs, var);
      m_bindings.inputs.push_back (t);
      name_after (var, EXPR_P (key) ? TREE_OPERAND (key, 0) : t,
                  TREE_CODE (t) == IMAGPART_EXPR);
      var->var->bytes = key != t ? array_bytes (key) : 0;
      var->var->is_temporary = is_temporary (t, m_span);
      var->var->is_lower_bound
          = TREE_CODE (t) == SSA_NAME
            && gimple_assign_load_p (SSA_NAME_DEF_STMT (t))
            && is_in_descriptor (gimple_assign_rhs1 (SSA_NAME_DEF_STMT (t)),
                                 "lbound");
    }
  return var;
}

/* gfortran takes an extent as MAX (x, 0).  Return X if DEF does.  */
static tree
clamped_extent (gimple *def)
{
  return is_gimple_assign (def) && gimple_assign_rhs_code (def) == MAX_EXPR
                 && integer_zerop (gimple_assign_rhs2 (def)) && is_fortran ()
                 && TYPE_PRECISION (TREE_TYPE (gimple_assign_lhs (def)))
                        == POINTER_SIZE
             ? gimple_assign_rhs1 (def)
             : NULL_TREE;
}

/* Whether DEF is gfortran's "stride != 0 ? stride : 1", the first stride of an
   assumed-shape array.  */
static bool
is_first_stride (gimple *def)
{
  gphi *phi = dyn_cast<gphi *> (def);
  if (!phi || gimple_phi_num_args (phi) != 2 || !is_fortran ())
    return false;
  tree a = gimple_phi_arg_def (phi, 0), b = gimple_phi_arg_def (phi, 1);
  tree stride = integer_onep (a) ? b : integer_onep (b) ? a : NULL_TREE;
  if (!stride || TREE_CODE (stride) != SSA_NAME
      || !gimple_assign_load_p (SSA_NAME_DEF_STMT (stride)))
    return false;
  return is_in_descriptor (gimple_assign_rhs1 (SSA_NAME_DEF_STMT (stride)),
                           "stride");
}

/* Whether DEF is integer arithmetic that the model understands, on values
   that the kernel may be given.  */
static bool
is_transparent (gimple *def)
{
  if (!is_gimple_assign (def))
    return false;
  tree_code code = gimple_assign_rhs_code (def);
  tree type = TREE_TYPE (gimple_assign_lhs (def));
  for (unsigned i = 0; i < gimple_num_ops (def); i++)
    {
      tree op = gimple_op (def, i);
      if (TREE_CODE (TREE_TYPE (op)) != INTEGER_TYPE
          || !type_has_mode_precision_p (TREE_TYPE (op))
          || TYPE_PRECISION (TREE_TYPE (op)) > 64
          || (TREE_CODE (op) == SSA_NAME ? SSA_NAME_OCCURS_IN_ABNORMAL_PHI (op)
                                         : TREE_CODE (op) != INTEGER_CST))
        return false;
    }
  if (CONVERT_EXPR_CODE_P (code))
    return TYPE_PRECISION (type)
               >= TYPE_PRECISION (TREE_TYPE (gimple_assign_rhs1 (def)))
           || is_fortran ();
  return code == PLUS_EXPR || code == MINUS_EXPR || code == MULT_EXPR
         || code == NEGATE_EXPR || code == BIT_NOT_EXPR
         || clamped_extent (def);
}

/* Return the value of NAME, which is defined before the region, looking
   through at most BUDGET definitions.  The kernel is the version for Fortran
   arrays that are contiguous, and for extents that are not negative.  */
value
lifter::outside_value (tree name, int budget)
{
  if (m_values.count (name))
    return m_values[name];
  if (SSA_NAME_OCCURS_IN_ABNORMAL_PHI (name))
    refuse (REASON_SETJMP);
  if (SSA_NAME_IS_DEFAULT_DEF (name) && SSA_NAME_VAR (name)
      && VAR_P (SSA_NAME_VAR (name)))
    return operand (build_zero_cst (TREE_TYPE (name)));
  if (TREE_CODE (TREE_TYPE (name)) == COMPLEX_TYPE)
    {
      tree part = TREE_TYPE (TREE_TYPE (name));
      expr *real = input (build1 (REALPART_EXPR, part, name));
      return m_values[name]
             = value (real, input (build1 (IMAGPART_EXPR, part, name)));
    }

  gimple *def = SSA_NAME_DEF_STMT (name);
  if (is_first_stride (def))
    {
      step_append (&m_prelude, STEP_LEAVE, NO_ORIGIN,
                   expr_with_int (OP_NE, input (name), 1))
          ->leaves
          = LEAVE_IF_STRIDED;
      return m_values[name] = expr_int (m_ir, type_of (TREE_TYPE (name)), 1);
    }
  if (tree same = budget ? m_flow.merged_value (def) : NULL_TREE)
    return m_values[name] = outside_value (same, budget - 1);
  if (budget == 0 || !is_transparent (def) || m_flow.has_hidden_operand (def))
    return m_values[name] = input (name);

  for (unsigned i = 1; i < gimple_num_ops (def); i++)
    if (TREE_CODE (gimple_op (def, i)) == SSA_NAME)
      outside_value (gimple_op (def, i), budget - 1);
  if (tree extent = clamped_extent (def))
    {
      step_append (&m_prelude, STEP_LEAVE, NO_ORIGIN,
                   expr_with_int (OP_LT, scalar (extent), 0));
      return m_values[name] = scalar (extent);
    }
  expr *whole = operation (as_a<gassign *> (def)).real;
  return m_values[name]
         = whole->size <= max_outside_size ? whole : input (name);
}

static double
host_double (tree t)
{
  long words[2];
  real_to_target (words, TREE_REAL_CST_PTR (t), TYPE_MODE (double_type_node));
  uint64_t bits = uint64_t (uint32_t (words[!FLOAT_WORDS_BIG_ENDIAN])) << 32
                  | uint32_t (words[FLOAT_WORDS_BIG_ENDIAN]);
  double result;
  memcpy (&result, &bits, sizeof result);
  return result;
}

value
lifter::operand (tree t)
{
  struct type type = type_of (TREE_TYPE (t));
  if (job_ok (m_job))
    switch (TREE_CODE (t))
      {
      case SSA_NAME:
        if (!m_values.count (t) && gimple_bb (SSA_NAME_DEF_STMT (t))
            && m_span.contains (gimple_bb (SSA_NAME_DEF_STMT (t))))
          break; /* Its block cannot run, and so neither can this use.  */
        return outside_value (t, max_outside_depth);
      case INTEGER_CST:
        return expr_int (m_ir, type, int64_t (TREE_INT_CST_LOW (t)));
      case REAL_CST:
        if (!real_issignaling_nan (TREE_REAL_CST_PTR (t)))
          return expr_real (m_ir, type, host_double (t));
        refuse (REASON_OPERATION);
        break;
      case COMPLEX_CST:
        return value (scalar (TREE_REALPART (t)), scalar (TREE_IMAGPART (t)));
      case ADDR_EXPR:
        return address (TREE_OPERAND (t, 0));
      case NOP_EXPR:
      case MULT_EXPR:
        /* GCC builds these for variable sizes and offsets.  */
        return scalar_operation (
            TREE_CODE (t), TREE_TYPE (t), TREE_OPERAND (t, 0),
            TREE_CODE (t) == MULT_EXPR ? TREE_OPERAND (t, 1) : NULL_TREE);
      default:
        refuse (REASON_OPERATION);
      }
  expr *zero = expr_zero (m_ir, type);
  return value (zero,
                TREE_CODE (TREE_TYPE (t)) == COMPLEX_TYPE ? zero : nullptr);
}

expr *
lifter::scalar (tree t)
{
  return operand (t).real;
}

/* Return T as an index.  An offset as wide as a pointer is signed.  */
expr *
lifter::index (tree t)
{
  expr *e = scalar (t);
  if (e->type.bits == m_ir->pointer_type.bits && !is_signed (e->type))
    e = expr_convert (scalar_type (KIND_WRAPPING, e->type.bits), e);
  return expr_to_index (e);
}

/* Return a scalar that a new step sets to E, or E itself if it is so simple
   that the lifter may need to see it.  */
expr *
lifter::define (expr *e, const char *hint)
{
  if (e->n_args == 0
      || (e->type.kind == KIND_POINTER && e->size < 64
          && (e->op == OP_SELECT
              || (e->op == OP_ADD && e->arg[1]->op == OP_CONST))))
    return e;
  note_escapes (e);
  expr *var = ir_new_var (m_ir, VAR_SCALAR, e->type, hint);
  step_append_assign (m_steps, m_origin, m_guard, var, e);
  return var;
}

void
lifter::bind (tree name, value v)
{
  const char *hint = SSA_NAME_IDENTIFIER (name)
                         ? IDENTIFIER_POINTER (SSA_NAME_IDENTIFIER (name))
                         : "t";
  if (SSA_NAME_OCCURS_IN_ABNORMAL_PHI (name))
    refuse (REASON_SETJMP);
  if (!job_ok (m_job))
    return;
  expr *real = define (v.real, hint);
  if (real->op == OP_VAR && real->var->kind == VAR_SCALAR)
    name_after (real, name);
  value &bound = m_values[name]
      = value (real, v.imaginary ? define (v.imaginary, hint) : nullptr);
  bound.bytes = v.bytes ? define (v.bytes, hint) : nullptr;
}

void
lifter::lift_statement (gimple *stmt)
{
  if (gimple_clobber_p (stmt))
    return note_clobber (stmt);
  if (gimple_code (stmt) == GIMPLE_PREDICT || gimple_nop_p (stmt))
    return;
  if (glabel *label = dyn_cast<glabel *> (stmt))
    {
      if (FORCED_LABEL (gimple_label_label (label))
          || DECL_NONLOCAL (gimple_label_label (label)))
        refuse (REASON_SETJMP);
      return;
    }
  if (gimple_code (stmt) == GIMPLE_ASM)
    return refuse (REASON_ASM);
  if (gcall *call = dyn_cast<gcall *> (stmt))
    return lift_call (call);
  gassign *assign = dyn_cast<gassign *> (stmt);
  if (!assign)
    return refuse (REASON_CONTROL_FLOW);
  if (gimple_has_volatile_ops (stmt))
    return refuse (REASON_VOLATILE);

  tree lhs = gimple_assign_lhs (assign), rhs = gimple_assign_rhs1 (assign);
  if (!is_gimple_reg_type (TREE_TYPE (lhs)))
    return copy_aggregate (lhs, rhs);

  type_of (TREE_TYPE (lhs));
  if (!job_ok (m_job))
    return;
  if (TREE_CODE (lhs) != SSA_NAME)
    return store (lhs, operand (rhs));
  if (gimple_vuse (assign)
      || (gimple_assign_load_p (assign) && !is_gimple_min_invariant (rhs)))
    return bind (lhs, load (rhs));

  tree extent = m_loop ? NULL_TREE : clamped_extent (assign);
  if (extent)
    add_step (STEP_LEAVE,
              expr_and (m_guard, expr_with_int (OP_LT, scalar (extent), 0)));
  bind (lhs, extent ? operand (extent) : operation (assign));
}

}
