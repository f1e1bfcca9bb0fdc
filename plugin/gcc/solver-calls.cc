/* Inlining the steps of a solver into its loop.

   Arrays stay on a device only within a region, and a region has no calls.
   Code for nvptx is made before GCC's main inliner runs, so this has the early
   one do the work.  By then it has optimised the callees.  */

#include "gcc/solver-calls.h"

#include "gcc/control.h"
#include "gcc/frames.h"
#include "gcc/holders.h"
#include "gcc/machine.h"
#include "gcc/summaries.h"

#include "calls.h"
#include "ipa-inline.h"

namespace polyopt
{

/* In GCC's units of size.  A larger loop would have too many statements.  */
static const int max_growth = 800;

/* A function may grow by as much as so many such loops.  */
static const int max_solvers = 4;

static const int max_call_depth = 4;

namespace
{

/* All that one iteration of a loop calls.  */
class steps
{
public:
  explicit steps (class loop *loop);

  /* Whether all of it can be inlined, and some has a loop that stores.  */
  bool
  are_promising () const
  {
    return m_are_plain && m_stores_in_loop
           && has_room_for (cgraph_node::get (current_function_decl),
                            m_frames);
  }

  std::set<tree> functions;

private:
  void add_block (basic_block bb, int depth, bool is_in_loop);
  void add_call (gcall *call, int depth, bool is_in_loop);

  bool m_are_plain = true, m_stores_in_loop = false;
  int m_growth = 0;
  int64_t m_frames = 0;
};

steps::steps (class loop *loop)
{
  basic_block *body = get_loop_body (loop);
  for (unsigned i = 0; i < loop->num_nodes; i++)
    add_block (body[i], 0, body[i]->loop_father != loop);
  free (body);
}

void
steps::add_block (basic_block bb, int depth, bool is_in_loop)
{
  for (gimple_stmt_iterator gsi = gsi_start_nondebug_bb (bb);
       m_are_plain && !gsi_end_p (gsi); gsi_next_nondebug (&gsi))
    {
      gimple *stmt = gsi_stmt (gsi);
      if (gimple_clobber_p (stmt))
        continue;
      m_stores_in_loop |= is_in_loop && gimple_store_p (stmt);
      m_are_plain = !is_a<gasm *> (stmt) && !gimple_has_volatile_ops (stmt)
                    && keeps_bits_in (current_function_decl, stmt);
      if (gcall *call = dyn_cast<gcall *> (stmt))
        add_call (call, depth, is_in_loop);
    }
}

/* Whether a device may have CALL as it is, or do without it.  GCC would fold
   other functions for constant arguments, and round them better than libm.  */
bool
is_harmless (gcall *call)
{
  if (gimple_call_internal_p (call) || gimple_call_noreturn_p (call))
    return true;
  if (!gimple_call_builtin_p (call, BUILT_IN_NORMAL))
    return false;
  tree decl = gimple_call_fndecl (call);
  const char *name = IDENTIFIER_POINTER (DECL_NAME (decl));
  static const char prefix[] = "__builtin_";
  if (strncmp (name, prefix, strlen (prefix)) == 0)
    name += strlen (prefix);
  built_in_function code = DECL_FUNCTION_CODE (decl);
  return code == BUILT_IN_MEMCPY || code == BUILT_IN_MEMMOVE
         || code == BUILT_IN_MEMSET || code == BUILT_IN_EXPECT
         || device_has_function (name, flag_unsafe_math_optimizations);
}

/* Whether NODE has been optimised as the current function will be, and may be
   inlined into that.  */
bool
may_inline (cgraph_node *node)
{
  const ipa_fn_summary *summary = ipa_fn_summaries->get (node);
  tree from = current_function_decl, to = node->decl;
  return summary && summary->inlinable && to != from
         && node->has_gimple_body_p ()
         && gimple_in_ssa_p (DECL_STRUCT_FUNCTION (to))
         && opts_for_fn (from) == opts_for_fn (to)
         && target_opts_for_fn (from) == target_opts_for_fn (to);
}

void
steps::add_call (gcall *call, int depth, bool is_in_loop)
{
  if (is_harmless (call))
    return;
  tree decl = gimple_call_fndecl (call);
  cgraph_node *node = decl ? cgraph_node::get (decl) : nullptr;
  availability availability = AVAIL_NOT_AVAILABLE;
  if (node)
    node = node->ultimate_alias_target (&availability);
  m_are_plain &= availability > AVAIL_INTERPOSABLE && depth < max_call_depth
                 && may_inline (node);
  if (!m_are_plain)
    return;
  m_growth += ipa_size_summaries->get (node)->size;
  m_are_plain = m_growth <= max_growth;
  if (functions.insert (node->decl).second)
    m_frames += ipa_fn_summaries->get (node)->estimated_stack_size;
  basic_block bb;
  FOR_EACH_BB_FN (bb, DECL_STRUCT_FUNCTION (node->decl))
    add_block (bb, depth + 1, is_in_loop || bb_loop_depth (bb) > 0);
}

}

/* Add to FUNCTIONS the steps of the outermost promising loops in LEVEL.  */
static void
find_steps (const control &wishes, class loop *level,
            std::set<tree> &functions)
{
  for (class loop *loop = level->inner; loop; loop = loop->next)
    {
      steps all (loop);
      class loop *culprit;
      if (!all.are_promising ())
        find_steps (wishes, loop, functions);
      else if (!all.functions.empty ()
               && !wishes.objection_to (loop, &culprit))
        functions.insert (all.functions.begin (), all.functions.end ());
    }
}

static bool
calls_any (const std::set<tree> &functions)
{
  for (cgraph_edge *e = cgraph_node::get (current_function_decl)->callees; e;
       e = e->next_callee)
    if (functions.count (e->callee->ultimate_alias_target ()->decl))
      return true;
  return false;
}

/* Whether NODE has room for all its calls of FUNCTIONS.  The early inliner
   takes those outside the loops too.  */
static bool
all_calls_fit (cgraph_node *node, const std::set<tree> &functions)
{
  int64_t size = 0, frames = 0;
  for (cgraph_edge *e = node->callees; e; e = e->next_callee)
    {
      cgraph_node *callee = e->callee->ultimate_alias_target ();
      if (!functions.count (callee->decl))
        continue;
      size += ipa_size_summaries->get (callee)->size;
      frames += ipa_fn_summaries->get (callee)->estimated_stack_size;
    }
  return size <= max_solvers * max_growth && has_room_for (node, frames);
}

unsigned
inline_solver_steps (const options *options)
{
  cgraph_node *node = cgraph_node::get (current_function_decl);
  if (!ipa_fn_summaries || !current_loops || number_of_loops (cfun) <= 1
      || function_refusal (options->force) || !may_be_holder (node))
    return 0;
  std::set<tree> functions;
  loop_optimizer_init (AVOID_CFG_MODIFICATIONS);
  find_steps (control (options), current_loops->tree_root, functions);
  loop_optimizer_finalize ();
  free_dominance_info (CDI_DOMINATORS);

  if (functions.empty () || !all_calls_fit (node, functions))
    return 0;
  mark_holder_and_callers (node);
  std::vector<tree> limited;
  for (tree decl : functions)
    if (!DECL_DISREGARD_INLINE_LIMITS (decl))
      limited.push_back (decl);
  for (tree decl : limited)
    DECL_DISREGARD_INLINE_LIMITS (decl) = true;
  unsigned todo = 0;
  for (int depth = 0; depth < max_call_depth && calls_any (functions); depth++)
    todo |= early_inliner (cfun);
  for (tree decl : limited)
    DECL_DISREGARD_INLINE_LIMITS (decl) = false;
  return todo;
}

}
