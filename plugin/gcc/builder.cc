/* Lowering the statements of a kernel to GENERIC.  */

#include "gcc/builder.h"

#include "gcc/lower-vector.h"

#include "predict.h"

namespace polyopt
{

function_builder::function_builder (
    const kernel *kernel, const bindings &bindings, tree decl,
    const std::map<const expr *, tree> &functions,
    const std::map<const struct kernel *, tree> &parts)
    : m_kernel (kernel), m_bindings (bindings), m_decl (decl),
      m_location (DECL_SOURCE_LOCATION (decl)), m_parts (parts)
{
  tree parameter = DECL_ARGUMENTS (decl);
  for (int i = 0; i < kernel->inputs.n;
       i++, parameter = DECL_CHAIN (parameter))
    m_variables[kernel->inputs.at[i]] = parameter;
  for (; parameter; parameter = DECL_CHAIN (parameter))
    m_outputs.push_back (parameter);
  for (const auto &function : functions)
    m_variables[function.first]
        = fold_convert (ptr_type_node, build_fold_addr_expr (function.second));
}

tree
function_builder::new_variable (tree type, const char *name)
{
  tree var = build_decl (m_location, VAR_DECL,
                         name ? get_identifier (name) : NULL_TREE, type);
  DECL_ARTIFICIAL (var) = DECL_IGNORED_P (var) = TREE_USED (var) = 1;
  DECL_CONTEXT (var) = m_decl;
  DECL_CHAIN (var) = m_locals;
  return m_locals = var;
}

tree
function_builder::variable (const expr *e)
{
  if (e->var->kind == VAR_TEXT)
    return hold (fold_convert (
        ptr_type_node,
        build_string_literal (strlen (e->var->text) + 1, e->var->text)));
  tree &var = m_variables[e];
  if (e->var->kind != VAR_BUFFER)
    return var ? var : var = new_variable (lower_type (e->type), e->var->name);
  if (!var)
    {
      var = new_variable (
          build_array_type_nelts (unsigned_char_type_node, e->var->bytes),
          e->var->name);
      TREE_ADDRESSABLE (var) = 1;
      SET_DECL_ALIGN (var, 64);
    }
  return hold (fold_convert (ptr_type_node, build_fold_addr_expr (var)));
}

void
function_builder::add (tree stmt)
{
  protected_set_expr_location (stmt, m_location);
  append_to_statement_list_force (stmt, &m_list);
}

void
function_builder::assign (tree to, tree from)
{
  add (build2 (MODIFY_EXPR, void_type_node, to, from));
}

/* Return a new variable that is set to VALUE here.  */
tree
function_builder::hold (tree value)
{
  tree var = new_variable (TYPE_MAIN_VARIANT (TREE_TYPE (value)));
  assign (var, value);
  return var;
}

void
function_builder::add_if (tree condition, tree then, tree otherwise)
{
  add (build3 (COND_EXPR, void_type_node, condition, then, otherwise));
}

tree
function_builder::operation (const expr *e, const tree *args)
{
  return lower_operation (e, args, m_bindings);
}

/* Return the value of E, a SELECT, AND or OR, by branching.  */
tree
function_builder::lazy_value (const expr *e, known_values &known)
{
  tree test = value (e->arg[0], known),
       result = new_variable (lower_type (e->type));
  auto arm = [&] (const expr *operand) {
    known_values inner = known;
    return nested (
        [&] { assign (result, operand ? value (operand, inner) : test); });
  };
  tree then = arm (e->op == OP_OR ? nullptr : e->arg[1]);
  add_if (test, then, arm (e->op == OP_AND ? nullptr : e->arg[e->n_args - 1]));
  return result;
}

/* Add to PARTS the operands of E, a JOIN.  Scalars are joined all at once.  */
void
function_builder::add_parts (const expr *e, known_values &known,
                             std::vector<tree> &parts)
{
  const expr *leaf = e;
  while (leaf->op == OP_JOIN)
    leaf = leaf->arg[0];
  for (const expr *part : { e->arg[0], e->arg[1] })
    if (part->op == OP_JOIN && leaf->type.lanes == 1)
      add_parts (part, known, parts);
    else
      parts.push_back (value (part, known));
}

tree
function_builder::value (const expr *e, known_values &known,
                         bool is_speculative)
{
  if (e->op == OP_VAR)
    return variable (e);
  if (e->op == OP_CONST)
    return lower_operation (e, nullptr, m_bindings);
  if (known.count (e))
    return known[e];
  if (e->op == OP_CALL && e->callee->handle == LIBRARY_FUNCTION)
    return hold (library_call (e, lower_type (e->type)));
  if (e->op == OP_JOIN)
    {
      std::vector<tree> parts;
      add_parts (e, known, parts);
      tree all = lower_join (lower_type (e->type), parts);
      return known[e] = CONSTANT_CLASS_P (all) ? all : hold (all);
    }

  /* What may trap is evaluated only if it is needed.  */
  bool chooses = e->op == OP_SELECT || e->op == OP_AND || e->op == OP_OR;
  if (chooses && e->type.lanes == 1)
    for (int i = 1; i < e->n_args; i++)
      if (!known.count (e->arg[i]) && may_trap_beyond (e->arg[i], e->arg[0]))
        return known[e] = lazy_value (e, known);

  tree args[MAX_OPERANDS] = {};
  for (int i = 0; i < e->n_args; i++)
    args[i] = value (e->arg[i], known, is_speculative || (chooses && i > 0));

  /* GCC would bound a loop by an overflow that the source never reaches.  */
  expr safe = *e;
  if (is_speculative && e->type.kind == KIND_SIGNED)
    safe.type.kind = KIND_WRAPPING;
  return known[e] = e->op == OP_ALLOCATE ? allocate (args[0])
                                         : hold (operation (&safe, args));
}

tree
function_builder::value (const expr *e)
{
  known_values known;
  return value (e, known);
}

tree
library_function (const char *name, tree result, tree a, tree b, tree c,
                  tree d)
{
  tree decl = build_fn_decl (
      name, build_function_type_list (result, a, b, c, d, NULL_TREE));
  DECL_VISIBILITY (decl) = VISIBILITY_DEFAULT;
  DECL_VISIBILITY_SPECIFIED (decl) = 1;
  return decl;
}

tree
function_builder::library_call (const expr *call, tree result)
{
  tree args[MAX_OPERANDS] = {}, types[MAX_OPERANDS] = {};
  for (int i = 0; i < call->n_args; i++)
    {
      args[i] = value (call->arg[i]);
      types[i] = lower_type (call->arg[i]->type);
    }
  tree decl = library_function (call->callee->name, result, types[0], types[1],
                                types[2], types[3]);
  tree t = build_call_expr_loc_array (m_location, decl, call->n_args, args);
  if (!call->callee->is_weak)
    return t;
  DECL_WEAK (decl) = 1;
  DECL_ATTRIBUTES (decl)
      = tree_cons (get_identifier ("weak"), NULL_TREE, NULL_TREE);
  tree address = build_fold_addr_expr (decl);
  return build3 (COND_EXPR, result,
                 build2 (NE_EXPR, boolean_type_node, address,
                         build_zero_cst (TREE_TYPE (address))),
                 t, build_zero_cst (result));
}

tree
function_builder::errno_location ()
{
  tree pointer = build_pointer_type (
      build_qualified_type (integer_type_node, TYPE_QUAL_VOLATILE));
  tree ref = build_simple_mem_ref (hold (
      build_call_expr (library_function ("__errno_location", pointer), 0)));
  TREE_THIS_VOLATILE (ref) = TREE_SIDE_EFFECTS (ref) = 1;
  return ref;
}

tree
function_builder::allocate (tree bytes)
{
  tree error = errno_location (), saved = hold (error);
  tree memory = hold (build_call_expr (
      library_function ("malloc", ptr_type_node, size_type_node), 1,
      fold_convert (size_type_node, bytes)));
  assign (unshare_expr (error), saved);
  return memory;
}

template <typename Test, typename Body>
void
function_builder::add_while (Test test, Body body)
{
  tree top = create_artificial_label (m_location),
       end = create_artificial_label (m_location);
  DECL_CONTEXT (top) = DECL_CONTEXT (end) = m_decl;
  add (build1 (LABEL_EXPR, void_type_node, top));
  add_if (test (), build_empty_stmt (m_location),
          build1 (GOTO_EXPR, void_type_node, end));
  body ();
  add (build1 (GOTO_EXPR, void_type_node, top));
  add (build1 (LABEL_EXPR, void_type_node, end));
}

static tree
annotate (tree test, annot_expr_kind kind, int argument = 0)
{
  return build3 (ANNOTATE_EXPR, boolean_type_node, test,
                 build_int_cst (integer_type_node, kind),
                 build_int_cst (integer_type_node, argument));
}

void
function_builder::add_for (const stmt *loop)
{
  const range &r = loop->ranges.at[0];
  tree var = variable (r.var), type = TREE_TYPE (var),
       last = hold (value (r.last));
  assign (var, value (r.first));
  add_while (
      [&] {
        tree test = build2 (LE_EXPR, boolean_type_node, var, last);
        if (loop->simd != SIMD_IF_SAFE)
          test = annotate (test, loop->simd == SIMD_NEVER
                                     ? annot_expr_no_vector_kind
                                     : annot_expr_ivdep_kind);
        return loop->unroll
                   ? annotate (test, annot_expr_unroll_kind, loop->unroll)
                   : test;
      },
      [&] {
        add_block (loop->body);
        assign (var,
                build2 (PLUS_EXPR, type, var, build_int_cst (type, r.step)));
      });
}

void
function_builder::add_invocation (const stmt *s)
{
  std::vector<tree> args;
  FOR_EACH (input, s->part->inputs)
    args.push_back (variable (input));
  tree call = build_call_expr_loc_array (m_location, m_parts.at (s->part),
                                         int (args.size ()), args.data ());
  if (s->target)
    assign (variable (s->target), call);
  else
    add (call);
}

void
function_builder::add_trace (const char *text)
{
  tree &done = m_traced[text];
  if (!done)
    {
      done = build_decl (m_location, VAR_DECL,
                         create_tmp_var_name ("polyopt_traced"),
                         unsigned_char_type_node);
      TREE_STATIC (done) = TREE_ADDRESSABLE (done) = DECL_ARTIFICIAL (done)
          = DECL_IGNORED_P (done) = 1;
      varpool_node::add (done);
    }
  tree was_done = build_call_expr (
      builtin_decl_explicit (BUILT_IN_SYNC_LOCK_TEST_AND_SET_1), 2,
      build_fold_addr_expr (done), build_one_cst (unsigned_char_type_node));
  add_if (build2 (EQ_EXPR, boolean_type_node, was_done,
                  build_zero_cst (TREE_TYPE (was_done))),
          nested ([&] {
            std::string line = std::string (text) + "\n";
            tree error = errno_location (), saved = hold (error);
            add (build_call_expr (
                library_function (OPTION_GLIBC ? "__write" : "write",
                                  ssizetype, integer_type_node,
                                  const_ptr_type_node, size_type_node),
                3, build_int_cst (integer_type_node, 2),
                build_string_literal (line.size () + 1, line.c_str ()),
                build_int_cst (size_type_node, line.size ())));
            assign (unshare_expr (error), saved);
          }));
}

void
function_builder::add_return (const expr *result)
{
  /* By GCC's own guess a third of the calls fail each test of the guard, so
     the loops behind a long one would be cold, and compiled for size.  */
  if (expr_is (result, false))
    add (build_predict_expr (PRED_COLD_FUNCTION, NOT_TAKEN));
  else
    for (size_t i = 0; i < m_outputs.size (); i++)
      assign (build_simple_mem_ref (m_outputs[i]),
              variable (m_kernel->outputs.at[i]));
  add (build1 (RETURN_EXPR, void_type_node,
               build2 (MODIFY_EXPR, boolean_type_node, DECL_RESULT (m_decl),
                       value (result))));
}

void
function_builder::add_stmt (const stmt *s)
{
  if (LOCATION_LOCUS (m_bindings.location (s->origin)) != UNKNOWN_LOCATION)
    m_location = LOCATION_LOCUS (m_bindings.location (s->origin));
  switch (s->kind)
    {
    case STMT_ASSIGN:
      {
        known_values known;
        tree from = value (s->value, known);
        if (s->target->op == OP_VAR)
          return assign (variable (s->target), from);
        if (s->target->op == OP_MASKED)
          {
            tree address = value (s->target->arg[0], known);
            return add (lower_masked_store (
                address, value (s->target->arg[1], known), from));
          }
        return add_store (s->target, value (s->target->arg[0], known), from);
      }
    case STMT_IF:
      {
        tree test = value (s->value),
             then = nested ([&] { add_block (s->body); });
        return add_if (test, then, nested ([&] { add_block (s->otherwise); }));
      }
    case STMT_WHILE:
      return add_while ([&] { return value (s->value); },
                        [&] { add_block (s->body); });
    case STMT_FOR:
      return add_for (s);
    case STMT_PARALLEL:
    case STMT_LAUNCH:
      gcc_unreachable ();
    case STMT_TEAM:
      return add_team (s);
    case STMT_WORKSHARE:
      return add_workshare (s);
    case STMT_SYNCHRONISE:
      return add_barrier ();
    case STMT_CALL:
      return add (library_call (s->value, void_type_node));
    case STMT_INVOKE:
      return add_invocation (s);
    case STMT_TRACE:
      return add_trace (s->text);
    case STMT_RETURN:
      return add_return (s->value);
    }
}

void
function_builder::add_block (const stmt_vec &block)
{
  FOR_EACH (s, block)
    add_stmt (s);
}

void
function_builder::add_store (const expr *load, tree address, tree from)
{
  assign (operation (load, &address), from);
}

void
function_builder::add_barrier ()
{
  gcc_unreachable ();
}

void
function_builder::add_team (const stmt *)
{
  gcc_unreachable ();
}

void
function_builder::add_workshare (const stmt *)
{
  gcc_unreachable ();
}

void
function_builder::add_body ()
{
  add_block (m_kernel->body);
}

tree
function_builder::build ()
{
  tree body = nested ([&] { add_body (); });
  tree bind = build3 (BIND_EXPR, void_type_node, nreverse (m_locals), body,
                      DECL_INITIAL (m_decl));
  TREE_SIDE_EFFECTS (bind) = 1;
  return bind;
}

}
