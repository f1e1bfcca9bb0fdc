/* Ranking the nests of a translation unit by the time that they may take.  */

#include "gcc/ranking.h"

namespace polyopt
{

/* Nests within this factor of one another count as equals.  */
static const int margin = 4;

/* Set-up code does less than the greatest nest by this factor.  */
static const int set_up_factor = 256;

/* The larger fund is for the few nests that take most of a unit's time.  */
static const int max_leaders = 16;

/* No fund would last for more regions than this.  */
static const int max_rivals = 256;

/* How often a function may be called through a pointer.  */
static const int indirect_calls = 100;

/* Other units are so much less likely to call into the one that has main.  */
static const int rarity_beside_main = 16;

static const int max_call_depth = 32, max_calls = 1000000;

static bool
is_main (cgraph_node *node)
{
  return DECL_NAME (node->decl) && MAIN_NAME_P (DECL_NAME (node->decl))
         && TREE_PUBLIC (node->decl);
}

/* Return how often NODE may be called in the life of the program.  Look
   through at most BUDGET callers.  */
sreal
ranking::calls_of (cgraph_node *node, int budget)
{
  auto entry = m_calls.insert ({ node->get_uid (), 1 });
  sreal &known = entry.first->second;
  if (!entry.second || budget == 0 || is_main (node))
    return known;
  if (node->count.ipa ().nonzero_p ())
    return known = node->count.ipa ().to_gcov_type ();

  sreal calls = node->address_taken ? indirect_calls : 0;
  for (cgraph_edge *e = node->callers; e; e = e->next_caller)
    calls = calls
            + e->sreal_frequency ()
                  * calls_of (holder_of (e->caller), budget - 1);
  sreal least = sreal (1) / (m_has_main ? rarity_beside_main : 1);
  return known = std::min (std::max (calls, least), sreal (max_calls));
}

static enum fund
fund_of (const work &work)
{
  return work.has_reuse () ? FUND_REUSE : FUND_ORDINARY;
}

/* Add to CLAIMS the nests within LEVEL that look fit for a kernel.  Their
   function has WORKS, and gets so many CALLS.  */
void
ranking::stake (std::vector<claim> &claims, const std::vector<work> &works,
                class loop *level, const sreal &calls)
{
  for (class loop *nest = level->inner; nest; nest = nest->next)
    {
      const work &work = works[nest->num];
      if (work.has_effect)
        stake (claims, works, nest, calls);
      else if (!work.is_light ()
               && (work.arithmetic || work.has_extremum || work.has_reuse ()))
        {
          claims.push_back (
              { fund_of (work), work.operations * calls, nest->num });
          m_pending[fund_of (work)].insert (claims.back ().operations);
        }
    }
}

void
ranking::drop (const claim &claim)
{
  m_pending[claim.fund].erase (m_pending[claim.fund].find (claim.operations));
}

/* Whether the code of NODE is being optimised, or is yet to be.  */
static bool
is_to_come (cgraph_node *node)
{
  cgraph_node *holder = holder_of (node);
  return (holder->process || node->decl == current_function_decl)
         && opt_for_fn (holder->decl, optimize)
         && !opt_for_fn (holder->decl, optimize_size);
}

void
ranking::survey_once ()
{
  if (m_has_surveyed)
    return;
  m_has_surveyed = true;
  std::vector<cgraph_node *> nodes;
  cgraph_node *node;
  FOR_EACH_FUNCTION_WITH_GIMPLE_BODY (node)
    {
      m_has_main |= is_main (node);
      if (is_to_come (node))
        nodes.push_back (node);
    }

  std::map<function *, std::vector<work>> works;
  for (cgraph_node *node : nodes)
    {
      sreal calls = calls_of (node, max_call_depth);
      function *fun = body_of (node);
      fun = fun && number_of_loops (fun) > 1 ? fun : nullptr;
      if (fun && !works.count (fun))
        works[fun] = measure_work (fun);
      if (fun)
        stake (m_claims[holder_of (node)->get_uid ()], works[fun],
               loops_for_fn (fun)->tree_root, calls);
    }
  std::copy_n (m_pending, FUNDS, m_all);
}

void
ranking::enter_function ()
{
  leave_function ();
  m_node = cgraph_node::get (current_function_decl);
  m_work = measure_work (cfun);
  stake (m_claims[m_node->get_uid ()], m_work, current_loops->tree_root,
         calls_of (m_node, max_call_depth));
}

void
ranking::leave_function ()
{
  int uid = cgraph_node::get (current_function_decl)->get_uid ();
  for (const claim &claim : m_claims[uid])
    drop (claim);
  m_claims.erase (uid);
}

void
ranking::withdraw (class loop *nest)
{
  std::vector<claim> &claims = m_claims[m_node->get_uid ()];
  auto inside = std::partition (
      claims.begin (), claims.end (), [&] (const claim &claim) {
        class loop *loop = get_loop (cfun, claim.loop);
        return loop != nest && !flow_loop_nested_p (nest, loop);
      });
  for (auto at = inside; at != claims.end (); at++)
    drop (*at);
  claims.erase (inside, claims.end ());
}

/* Return how many of CLAIMS exceed OPERATIONS.  */
static int
count_above (const std::multiset<sreal> &claims, const sreal &operations)
{
  int count = 0;
  for (auto at = claims.upper_bound (operations);
       at != claims.end () && count < max_rivals; at++)
    count++;
  return count;
}

rank
ranking::rank_of (const std::vector<class loop *> &nests) const
{
  work all;
  for (class loop *nest : nests)
    {
      all.operations = all.operations + work_of (nest).operations;
      all.with_reuse = all.with_reuse + work_of (nest).with_reuse;
    }
  sreal operations = all.operations * m_calls.at (m_node->get_uid ());
  enum fund fund = fund_of (all);
  int peers = count_above (m_all[fund], operations / margin);
  if (peers > max_leaders)
    fund = FUND_ORDINARY;
  return { fund, count_above (m_pending[fund], operations * margin), peers };
}

bool
ranking::is_set_up (class loop *nest) const
{
  const work &work = work_of (nest);
  sreal far_more = work.operations * set_up_factor;
  return m_node->frequency == NODE_FREQUENCY_EXECUTED_ONCE
         && loop_depth (nest) == 1 && !work.has_reuse () && !work.has_effect
         && (count_above (m_all[FUND_REUSE], far_more)
             || count_above (m_all[FUND_ORDINARY], far_more));
}

}
