/* Inlining the arithmetic that a loop calls, where GCC found it too large.

   GCC weighs what a call costs, and cannot know that the loop would get lanes
   without it.  Nothing can be inlined by the time that a kernel is tried, so
   this has to guess.  It asks that the whole loop would be a long stretch of
   arithmetic, with few branches, that stores a result in each iteration.

   For threads, an outer loop need only store results and have nothing in it
   that an opaque loop cannot.  */

#include "gcc/inliner.h"

#include "gcc/control.h"
#include "gcc/frames.h"
#include "gcc/holders.h"
#include "gcc/machine.h"
#include "gcc/recurrence.h"
#include "gcc/summaries.h"
#include "gcc/work.h"

#include "calls.h"
#include "ipa-inline.h"

namespace polyopt
{

/* The lifter unrolls no longer loop.  */
static const int max_short_trips = 27;

/* Of an iteration, with its short loops unrolled.  The model of a larger one
   exceeds its budget.  */
static const int min_arithmetic = 40, max_arithmetic = 1200, max_stores = 320;

/* So much arithmetic makes up for a branch, which becomes a mask.  */
static const int arithmetic_per_branch = 12;

/* In GCC's units of size.  The budget of a unit lasts for a few kernels of
   this kind at the most.  */
static const int max_unit_growth = 4000;

/* The same two for threads, which cost GCC's own time twice over, and none of
   isl's.  */
static const int max_opaque_arithmetic = 20000, max_opaque_growth = 12000;

static const int max_call_depth = 8;

static bool
is_short (class loop *loop)
{
  return loop->any_upper_bound
         && wi::leu_p (loop->nb_iterations_upper_bound, max_short_trips);
}

/* Whether only its size kept GCC from inlining E.  It has then passed the
   tests of what may be inlined, but for those repeated here.  */
static bool
is_only_too_large (cgraph_edge *e)
{
  cgraph_node *callee = e->callee->ultimate_alias_target ();
  tree from = holder_of (e->caller)->decl, to = callee->decl;
  switch (e->inline_failed)
    {
    case CIF_MAX_INLINE_INSNS_SINGLE_LIMIT:
    case CIF_MAX_INLINE_INSNS_AUTO_LIMIT:
    case CIF_LARGE_FUNCTION_GROWTH_LIMIT:
    case CIF_LARGE_STACK_FRAME_GROWTH_LIMIT:
    case CIF_INLINE_UNIT_GROWTH_LIMIT:
      return !e->speculative && !callee->calls_comdat_local
             && callee->has_gimple_body_p ()
             && e->callee->get_availability (e->caller) > AVAIL_INTERPOSABLE
             && ipa_fn_summaries->get (callee)
             && ipa_fn_summaries->get (callee)->inlinable
             && !flag_live_patching && opts_for_fn (from) == opts_for_fn (to)
             && target_opts_for_fn (from) == target_opts_for_fn (to)
             && e->maybe_hot_p ();
    default:
      return false;
    }
}

/* A call that is left has a summary, which counts the loops of all that it has
   been inlined into.  */
static bool
is_in_loop (cgraph_edge *e)
{
  if (const ipa_call_summary *summary = ipa_call_summaries->get (e))
    return summary->loop_depth > 0;
  return e->call_stmt && loop_outer (gimple_bb (e->call_stmt)->loop_father);
}

/* This needs no body, which a link would have to read in.  */
static bool
is_candidate (cgraph_edge *e)
{
  return is_only_too_large (e) && is_in_loop (e)
         && ipa_fn_summaries->get (e->callee->ultimate_alias_target ())
                ->fp_expressions;
}

/* Whether DECL gives the same bits in any context.  GCC would fold other
   functions for constant arguments, and round them better than libm.  */
static bool
is_exact (tree decl)
{
  if (!fndecl_built_in_p (decl, BUILT_IN_NORMAL))
    return false;
  switch (DECL_FUNCTION_CODE (decl))
    {
    case BUILT_IN_SQRT:
    case BUILT_IN_SQRTF:
    case BUILT_IN_FMA:
    case BUILT_IN_FMAF:
    case BUILT_IN_COPYSIGN:
    case BUILT_IN_COPYSIGNF:
    case BUILT_IN_MEMSET:
    case BUILT_IN_MEMCPY:
      return true;
    default:
      return false;
    }
}

/* Unlike flow_bb_inside_loop_p, this works in any function.  */
static bool
is_inside (basic_block bb, class loop *loop)
{
  return bb->loop_father == loop || flow_loop_nested_p (loop, bb->loop_father);
}

static bool
is_inside (cgraph_edge *e, class loop *loop)
{
  return e->call_stmt && is_inside (gimple_bb (e->call_stmt), loop);
}

/* Whether BB ends in a choice between two ways through its loop.  */
static bool
branches (basic_block bb)
{
  int ways = 0;
  for (edge e : bb->succs)
    ways
        += is_inside (e->dest, bb->loop_father) && EDGE_COUNT (e->dest->succs);
  return ways > 1;
}

namespace
{

/* What one iteration of a loop does, with all that it calls.  */
class iteration
{
public:
  iteration (cgraph_node *node, function *body, class loop *loop,
             bool is_opaque)
      : m_is_opaque (is_opaque), m_holder (holder_of (node)->decl)
  {
    add (node, body, loop, 1, 0);
  }

  bool
  is_promising () const
  {
    return m_is_plain && m_arithmetic >= min_arithmetic
           && (m_is_opaque
               || m_branches * arithmetic_per_branch <= m_arithmetic);
  }

  /* The size of the functions that are still called.  */
  int growth = 0;

  /* The most stack that a chain of those takes.  */
  int64_t frame = 0;

private:
  void add (cgraph_node *node, function *body, class loop *loop,
            int64_t copies, int depth);
  void add_block (basic_block bb, int64_t copies);
  void add_call (cgraph_edge *e, int64_t copies, int depth);
  int64_t copies_of (basic_block bb, class loop *loop, int64_t copies);

  bool m_is_opaque, m_is_plain = true;
  tree m_holder;
  int64_t m_arithmetic = 0, m_stores = 0, m_branches = 0, m_stack = 0;
};

/* Return how often BB runs for so many COPIES of the body of LOOP.  */
int64_t
iteration::copies_of (basic_block bb, class loop *loop, int64_t copies)
{
  for (class loop *inner = bb->loop_father;
       inner != loop && m_is_plain && !m_is_opaque; inner = loop_outer (inner))
    {
      m_is_plain = is_short (inner) && copies <= max_arithmetic;
      if (m_is_plain)
        copies *= MAX (inner->nb_iterations_upper_bound.to_shwi (), 1);
    }
  return copies;
}

void
iteration::add_block (basic_block bb, int64_t copies)
{
  for (gimple_stmt_iterator gsi = gsi_start_nondebug_bb (bb); !gsi_end_p (gsi);
       gsi_next_nondebug (&gsi))
    {
      gimple *stmt = gsi_stmt (gsi);
      if (gimple_clobber_p (stmt))
        continue;
      m_arithmetic += copies * arithmetic_of (stmt) * !is_gimple_call (stmt);
      m_stores += copies * gimple_store_p (stmt);
      m_is_plain &= gimple_code (stmt) != GIMPLE_ASM
                    && gimple_code (stmt) != GIMPLE_SWITCH
                    && !gimple_has_volatile_ops (stmt)
                    && keeps_bits_in (m_holder, stmt)
                    && (!is_gimple_call (stmt) || gimple_call_fndecl (stmt));
    }
  m_branches += copies * branches (bb);
  m_is_plain &= m_is_opaque
                    ? m_arithmetic <= max_opaque_arithmetic
                    : m_arithmetic <= max_arithmetic && m_stores <= max_stores;
}

void
iteration::add_call (cgraph_edge *e, int64_t copies, int depth)
{
  cgraph_node *callee = e->callee->ultimate_alias_target ();
  if (e->inline_failed && !is_only_too_large (e))
    {
      m_is_plain &= is_exact (callee->decl)
                    || (flags_from_decl_or_type (callee->decl) & ECF_NORETURN);
      return;
    }
  function *body = depth < max_call_depth ? body_of (callee) : nullptr;
  m_is_plain &= body != nullptr;
  int64_t outer_stack = m_stack;
  if (e->inline_failed)
    {
      growth += ipa_size_summaries->get (callee)->size;
      m_stack += ipa_fn_summaries->get (callee)->estimated_stack_size;
      frame = MAX (frame, m_stack);
    }
  m_is_plain &= growth <= (m_is_opaque ? max_opaque_growth : max_unit_growth);
  if (m_is_plain)
    add (callee, body, loops_for_fn (body)->tree_root, copies, depth + 1);
  m_stack = outer_stack;
}

/* Add so many COPIES of LOOP, which is in the BODY of NODE.  */
void
iteration::add (cgraph_node *node, function *body, class loop *loop,
                int64_t copies, int depth)
{
  basic_block bb;
  FOR_EACH_BB_FN (bb, body)
    if (m_is_plain && is_inside (bb, loop))
      add_block (bb, copies_of (bb, loop, copies));
  for (cgraph_edge *e = node->callees; e && m_is_plain; e = e->next_callee)
    if (is_inside (e, loop))
      add_call (e, copies_of (gimple_bb (e->call_stmt), loop, copies), depth);
}

}

/* Return the calls of NODE in LOOP, or all if that is null.  */
static std::vector<cgraph_edge *>
calls_in (cgraph_node *node, class loop *loop)
{
  std::vector<cgraph_edge *> calls;
  for (cgraph_edge *e = node->callees; e; e = e->next_callee)
    if (!loop || is_inside (e, loop))
      calls.push_back (e);
  return calls;
}

/* Inline those, and all that they call.  */
static void
inline_calls (cgraph_node *node, class loop *loop)
{
  for (cgraph_edge *e : calls_in (node, loop))
    {
      if (e->inline_failed && is_only_too_large (e))
        inline_call (e, true, nullptr, nullptr, true);
      if (!e->inline_failed)
        inline_calls (e->callee, nullptr);
    }
}

/* Whether the user lets LOOP, which is in the BODY of NODE, be optimised.
   Listing the blocks of a loop takes dominators.  */
static bool
is_admitted (cgraph_node *node, function *body, class loop *loop,
             const options *options)
{
  push_cfun (body);
  control wishes (options);
  for (; node->inlined_to; node = node->callers->caller)
    wishes.callers.push_back (node->callers->caller->decl);
  class loop *culprit;
  calculate_dominance_info (CDI_DOMINATORS);
  bool is = !wishes.objection_to (loop, &culprit);
  free_dominance_info (CDI_DOMINATORS);
  pop_cfun ();
  return is;
}

/* Whether NODE may be called from a loop.  Skip the functions SEEN.  */
static bool
is_called_often (cgraph_node *node, std::set<cgraph_node *> &seen)
{
  if (!seen.insert (node).second)
    return false;
  if (!node->inlined_to && !node->only_called_directly_or_aliased_p ())
    return !DECL_NAME (node->decl) || !MAIN_NAME_P (DECL_NAME (node->decl));
  for (cgraph_edge *e = node->callers; e; e = e->next_caller)
    if (is_in_loop (e) || is_called_often (e->caller, seen))
      return true;
  return node->has_aliases_p ();
}

/* Whether LOOP of NODE, which has WORKS, may pass over its data many times.
   One that sets data up would take the budget from those that matter.  */
static bool
is_repeated (cgraph_node *node, class loop *loop,
             const std::vector<work> &works)
{
  for (loop = loop_outer (loop); loop_outer (loop); loop = loop_outer (loop))
    if (!works[loop->num].has_results)
      return true;
  std::set<cgraph_node *> seen;
  return is_called_often (node, seen);
}

/* Serve the loops of NODE, and of what has been inlined into it.  Take the
   growth from *ROOM.  They are to get lanes, or else BE_OPAQUE.  */
static void
serve_loops (cgraph_node *node, const options *options, bool be_opaque,
             int *room)
{
  function *body = has_call (node, is_candidate) ? body_of (node) : nullptr;
  if (!body)
    return;
  std::vector<work> works = measure_work (body);
  for (unsigned i = 1; i < works.size (); i++)
    {
      class loop *loop = get_loop (body, i);
      if (!loop || is_short (loop) || !works[i].has_results
          || (be_opaque && works[i].height == 1)
          || !is_repeated (node, loop, works))
        continue;
      iteration all (node, body, loop, be_opaque);
      if (all.is_promising () && all.growth > 0 && all.growth <= *room
          && has_room_for (holder_of (node), all.frame)
          && (be_opaque || !suggest_recurrence (calls_in (node, loop)))
          && is_admitted (node, body, loop, options))
        {
          *room -= all.growth;
          inline_calls (node, loop);
          mark_holder (holder_of (node));
        }
    }
  for (cgraph_edge *e = node->callees; e; e = e->next_callee)
    if (!e->inline_failed)
      serve_loops (e->callee, options, be_opaque, room);
}

/* Whether HOLDER may get kernels with vectors, and keeps its bits whatever is
   inlined.  */
static bool
is_eligible (cgraph_node *holder, const options *options)
{
  function *body = body_of (holder);
  if (!body)
    return false;
  push_cfun (body);
  bool is = may_be_holder (holder) && !may_recurse (holder)
            && !function_refusal (false)
            && describe_target ().real_vector_bytes;
  control wishes (options);
  class loop *culprit;
  is &= !wishes.has_attribute
        || !wishes.objection_to (current_loops->tree_root, &culprit);
  pop_cfun ();
  return is;
}

bool
inline_into_numeric_loops (const options *options)
{
  pass_on_marks ();
  std::vector<cgraph_node *> holders;
  cgraph_node *node;
  FOR_EACH_FUNCTION_WITH_GIMPLE_BODY (node)
    if (ipa_fn_summaries && !node->inlined_to
        && opt_for_fn (node->decl, optimize) >= 2
        && has_call (node, is_candidate))
      holders.push_back (node);

  int room = max_unit_growth, opaque_room = max_opaque_growth;
  for (cgraph_node *holder : holders)
    if (!holder->inlined_to && is_eligible (holder, options))
      {
        serve_loops (holder, options, false, &room);
        if (wants_threads (options))
          serve_loops (holder, options, true, &opaque_room);
      }
  return room < max_unit_growth || opaque_room < max_opaque_growth;
}

}
