/* What the user calls things, and where they are in the user's source.  */

#include "gcc/names.h"

#include "gcc/branches.h"

namespace polyopt
{

/* How many definitions to look through for a name.  */
static const int max_search_depth = 8;

bool
is_fortran ()
{
  const_tree unit = get_ultimate_context (current_function_decl);
  const char *language = unit && TRANSLATION_UNIT_LANGUAGE (unit)
                             ? TRANSLATION_UNIT_LANGUAGE (unit)
                             : lang_hooks.name;
  return strncmp (language, "GNU Fortran", strlen ("GNU Fortran")) == 0;
}

bool
is_in_library (tree decl)
{
  static const char prefix[] = "_gfortran_";
  return fndecl_built_in_p (decl) || DECL_IN_SYSTEM_HEADER (decl)
         || strncmp (IDENTIFIER_POINTER (DECL_NAME (decl)), prefix,
                     strlen (prefix))
                == 0;
}

/* Return the name of DECL if the user wrote it.  GCC's own variables may be
   named after such a one, and then a dot or a dollar.  */
static std::string
name_of_decl (tree decl)
{
  if (!DECL_NAME (decl) || DECL_IN_SYSTEM_HEADER (decl))
    return "";
  std::string name = IDENTIFIER_POINTER (DECL_NAME (decl));
  bool is_generated = name.find_first_of (".$ #") != std::string::npos
                      || name.compare (0, 2, "__") == 0;
  /* Fortran marks as artificial the dummy that holds a descriptor.  */
  if (TREE_CODE (decl) == PARM_DECL ? name[0] == '_' && DECL_ARTIFICIAL (decl)
                                    : DECL_ARTIFICIAL (decl))
    return "";
  return is_generated ? "" : name;
}

static std::string name_within (tree t, int depth);

static std::string
name_of_member (tree object, tree field, int depth)
{
  std::string outer = name_within (object, depth),
              inner = name_of_decl (field);
  if (is_fortran () && DECL_SOURCE_LOCATION (field) <= BUILTINS_LOCATION)
    return outer;
  if (is_fortran () && TYPE_NAME (DECL_CONTEXT (field))
      && TREE_CODE (TYPE_NAME (DECL_CONTEXT (field))) == IDENTIFIER_NODE
      && strncmp (IDENTIFIER_POINTER (TYPE_NAME (DECL_CONTEXT (field))),
                  "array", 5)
             == 0)
    return inner == "data" ? outer : "";
  if (inner.empty () || outer.empty () || outer == "this")
    return inner.empty () ? outer : inner;
  tree address
      = TREE_CODE (object) == MEM_REF ? TREE_OPERAND (object, 0) : object;
  bool is_pointer = TREE_CODE (address) == SSA_NAME
                    && TREE_CODE (TREE_TYPE (address)) == POINTER_TYPE;
  return outer + (is_fortran () ? "%" : is_pointer ? "->" : ".") + inner;
}

/* Inlining turns a reference to a member into a MEM_REF with an offset.  If
   REF is such a one, return the member.  */
static tree
member_behind (tree ref)
{
  tree whole = TREE_TYPE (TREE_TYPE (TREE_OPERAND (ref, 0)));
  if (TREE_CODE (whole) != RECORD_TYPE
      || TYPE_MAIN_VARIANT (whole) == TYPE_MAIN_VARIANT (TREE_TYPE (ref)))
    return NULL_TREE;
  for (tree field = TYPE_FIELDS (whole); field; field = DECL_CHAIN (field))
    if (TREE_CODE (field) == FIELD_DECL
        && TREE_CODE (byte_position (field)) == INTEGER_CST
        && tree_int_cst_equal (byte_position (field), TREE_OPERAND (ref, 1)))
      return field;
  return NULL_TREE;
}

static std::string
name_of_ssa (tree name, int depth)
{
  std::string own
      = SSA_NAME_VAR (name) ? name_of_decl (SSA_NAME_VAR (name)) : "";
  gimple *def = SSA_NAME_DEF_STMT (name);
  if (!own.empty () || depth == 0)
    return own;
  bool is_pointer = POINTER_TYPE_P (TREE_TYPE (name));
  if (gphi *phi = dyn_cast<gphi *> (def))
    for (unsigned i = 0;
         is_pointer && own.empty () && i < MIN (gimple_phi_num_args (phi), 2u);
         i++)
      own = name_within (gimple_phi_arg_def (phi, i), depth / 2);
  else if (is_gimple_assign (def))
    {
      tree from = gimple_assign_rhs1 (def);
      bool is_whole = is_pointer || DECL_P (from)
                      || TREE_CODE (from) == SSA_NAME
                      || (TREE_CODE (from) == COMPONENT_REF
                          && !name_of_decl (TREE_OPERAND (from, 1)).empty ())
                      || (TREE_CODE (from) == MEM_REF && is_fortran ());
      if (is_whole
          && (is_pointer || gimple_assign_single_p (def)
              || gimple_assign_cast_p (def)))
        own = name_within (from, depth - 1);
    }
  return own;
}

static std::string
name_within (tree t, int depth)
{
  if (TREE_CODE (t) == SSA_NAME)
    return name_of_ssa (t, depth);
  if (TREE_CODE (t) == COMPONENT_REF)
    return name_of_member (TREE_OPERAND (t, 0), TREE_OPERAND (t, 1), depth);
  if (tree field = TREE_CODE (t) == MEM_REF ? member_behind (t) : NULL_TREE)
    return name_of_member (TREE_OPERAND (t, 0), field, depth);
  if (DECL_P (t))
    return name_of_decl (t);
  return EXPR_P (t) ? name_within (TREE_OPERAND (t, 0), depth) : "";
}

std::string
source_name (tree t)
{
  std::string name = name_within (t, max_search_depth);
  return name == "this" ? "" : name;
}

/* Return a name from the computation of T, preferring what is in memory.  */
static std::string
name_behind (tree t, int depth)
{
  gimple *def = TREE_CODE (t) == SSA_NAME ? SSA_NAME_DEF_STMT (t) : nullptr;
  if (!def || !is_gimple_assign (def) || depth == 0)
    return "";
  std::string name = gimple_assign_load_p (def)
                         ? source_name (gimple_assign_rhs1 (def))
                         : "";
  for (unsigned i = 1; name.empty () && i < gimple_num_ops (def); i++)
    name = name_behind (gimple_op (def, i), depth - 1);
  return name;
}

/* Return the scopes of the inlined calls around LOCATION, innermost first.  */
static std::vector<tree>
inlined_scopes (location_t location)
{
  std::vector<tree> scopes;
  for (tree block = LOCATION_BLOCK (location);
       block && TREE_CODE (block) == BLOCK; block = BLOCK_SUPERCONTEXT (block))
    if (inlined_function_outer_scope_p (block) && block_ultimate_origin (block)
        && TREE_CODE (block_ultimate_origin (block)) == FUNCTION_DECL)
      scopes.push_back (block);
  return scopes;
}

/* Return the function that the user calls where GCC has CALL, which is direct.
   That may be one of the library, inlined.  */
static tree
written_callee (gcall *call)
{
  tree decl = gimple_call_fndecl (call);
  location_t location = gimple_location (call);
  for (tree scope : inlined_scopes (location))
    if (in_system_header_at (location))
      {
        decl = block_ultimate_origin (scope);
        location = BLOCK_SOURCE_LOCATION (scope);
      }
  return decl;
}

/* The names of GCC's own helpers would mean nothing to the user.  */
static std::string
name_of_callee (gcall *call)
{
  static const std::string prefix = "__builtin_";
  if (!gimple_call_fndecl (call))
    return gimple_call_fn (call) ? source_name (gimple_call_fn (call)) : "";
  std::string name = name_of_function (written_callee (call), false);
  if (name.compare (0, prefix.size (), prefix) == 0)
    return name.substr (prefix.size ());
  return name[0] == '_' && (name[1] == '_' || is_fortran ()) ? "" : name;
}

std::string
subject_of (gimple *stmt)
{
  if (gcall *call = dyn_cast<gcall *> (stmt))
    return name_of_callee (call);
  std::string name;
  if (gimple_store_p (stmt) || gimple_assign_load_p (stmt))
    return source_name (gimple_op (stmt, !gimple_store_p (stmt)));
  if (!is_gimple_assign (stmt) && gimple_code (stmt) != GIMPLE_COND
      && gimple_code (stmt) != GIMPLE_SWITCH)
    return "";
  tree operand;
  ssa_op_iter iterator;
  FOR_EACH_SSA_TREE_OPERAND (operand, stmt, iterator, SSA_OP_USE)
    name = name.empty () ? name_behind (operand, 4) : name;
  FOR_EACH_SSA_TREE_OPERAND (operand, stmt, iterator, SSA_OP_USE)
    name = name.empty () ? source_name (operand) : name;
  return name;
}

location_t
user_location (location_t location)
{
  for (tree scope : inlined_scopes (location))
    if (in_system_header_at (location))
      location = BLOCK_SOURCE_LOCATION (scope);
  return expansion_point_location_if_in_system_header (location);
}

/* It is the first test.  One that ends the program, such as a library's
   assertion, is a last resort.  */
gimple *
loop_test (class loop *loop)
{
  gimple *best = nullptr;
  int best_rank = -1;
  for (edge e : get_loop_exit_edges (loop))
    {
      gimple *test = gsi_stmt (gsi_last_nondebug_bb (e->src));
      int rank = 2 * !final_call (e) + (e->src == loop->header);
      if (test && e->src->loop_father == loop
          && LOCATION_LOCUS (gimple_location (test)) > BUILTINS_LOCATION
          && rank > best_rank)
        {
          best = test;
          best_rank = rank;
        }
    }
  return best;
}

location_t
loop_location (class loop *loop)
{
  if (gimple *test = loop_test (loop))
    return gimple_location (test);

  /* The tests that OpenMP makes have no place of their own.  */
  location_t location = UNKNOWN_LOCATION;
  basic_block *blocks = get_loop_body_in_bfs_order (loop);
  for (unsigned i = 0; i < loop->num_nodes && !location; i++)
    for (gimple_stmt_iterator gsi = gsi_start_nondebug_bb (blocks[i]);
         !gsi_end_p (gsi) && !location; gsi_next_nondebug (&gsi))
      if (LOCATION_LOCUS (gimple_location (gsi_stmt (gsi)))
          > BUILTINS_LOCATION)
        location = gimple_location (gsi_stmt (gsi));
  free (blocks);
  return location ? location : DECL_SOURCE_LOCATION (current_function_decl);
}

std::vector<tree>
functions_around (class loop *loop)
{
  std::vector<tree> functions;
  for (tree scope : inlined_scopes (loop_location (loop)))
    functions.push_back (block_ultimate_origin (scope));

  /* The body of an OpenMP region belongs to the function around it.  */
  tree own = current_function_decl;
  while (strstr (IDENTIFIER_POINTER (DECL_NAME (own)), "._omp_fn")
         && decl_function_context (own))
    own = decl_function_context (own);
  functions.push_back (own);
  return functions;
}

/* Return the name of SCOPE, a declaration or a type, without any suffix.  */
static std::string
bare_name (tree scope)
{
  tree id = TYPE_P (scope) ? TYPE_IDENTIFIER (scope) : DECL_NAME (scope);
  std::string name = id ? IDENTIFIER_POINTER (id) : "";
  return name.substr (0, name.find ('.'));
}

std::string
name_of_function (tree decl, bool is_qualified)
{
  decl = DECL_ORIGIN (decl);
  std::string name = bare_name (decl);
  tree scope = DECL_CONTEXT (decl);
  if (scope && TYPE_P (scope) && name.compare (0, 4, "__ct") == 0)
    name = bare_name (scope);
  else if (scope && TYPE_P (scope) && name.compare (0, 4, "__dt") == 0)
    name = "~" + bare_name (scope);
  else if (name.compare (0, 9, "__conv_op") == 0)
    name = "operator";
  for (; is_qualified && scope && TREE_CODE (scope) != TRANSLATION_UNIT_DECL
         && TREE_CODE (scope) != BLOCK;
       scope = get_containing_scope (scope))
    if (!bare_name (scope).empty () && bare_name (scope) != "::"
        && (TYPE_P (scope) || bare_name (scope) != name)
        && bare_name (scope)[0] != '_')
      name = bare_name (scope) + "::" + name;
  return name;
}

}
