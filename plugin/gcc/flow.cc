/* The shape of the control flow of the current function.  */

#include "gcc/flow.h"

#include "gcc/branches.h"

namespace polyopt
{

static const int max_nests_in_span = 12;

basic_block
node_of (basic_block bb, class loop *level)
{
  if (bb->loop_father == level)
    return bb;
  if (!flow_loop_nested_p (level, bb->loop_father))
    return nullptr;
  return superloop_at_depth (bb->loop_father, loop_depth (level) + 1)->header;
}

class loop *
loop_of (basic_block node, class loop *level)
{
  return node->loop_father == level ? nullptr : node->loop_father;
}

int
span::position (basic_block bb) const
{
  auto at = std::find (nodes.begin (), nodes.end (),
                       node_of (bb, loop_outer (first)));
  return at == nodes.end () ? -1 : int (at - nodes.begin ());
}

std::vector<class loop *>
span::nests () const
{
  std::vector<class loop *> loops;
  for (basic_block node : nodes)
    if (class loop *loop = loop_of (node, loop_outer (first)))
      loops.push_back (loop);
  return loops;
}

std::vector<basic_block>
span::exits () const
{
  std::vector<basic_block> all = other_exits;
  all.insert (all.begin (), exit);
  return all;
}

void
flow::follow_exits (class loop *loop)
{
  for (edge e : get_loop_exit_edges (loop))
    if (e->src->loop_father == loop && !is_avoided (e->src)
        && !is_avoided (e->dest) && !is_unreachable (e))
      m_leaving.erase (e);
}

span
flow::span_led_by_data (class loop *loop) const
{
  flow following = *this;
  following.follow_exits (loop);
  std::vector<basic_block> exits;
  for (edge e : following.ways_on (loop->header, loop_outer (loop)))
    if (!std::count (exits.begin (), exits.end (), e->dest))
      exits.push_back (e->dest);
  std::sort (exits.begin (), exits.end (),
             [&] (basic_block a, basic_block b) { return precedes (a, b); });
  span result = { loop, { loop->header }, nullptr, false, {}, {}, true };
  if (!exits.empty ())
    {
      result.exit = exits[0];
      result.other_exits.assign (exits.begin () + 1, exits.end ());
    }
  return result;
}

void
flow::avoid (edge e)
{
  m_leaving.insert (e);
  std::vector<basic_block> pending;
  if (single_pred_p (e->dest))
    pending.push_back (e->dest);
  while (!pending.empty ())
    {
      basic_block bb = pending.back ();
      pending.pop_back ();
      m_avoided.insert (bb);
      for (edge out : bb->succs)
        m_leaving.insert (out);
      for (basic_block son = first_dom_son (CDI_DOMINATORS, bb); son;
           son = next_dom_son (CDI_DOMINATORS, son))
        pending.push_back (son);
    }
}

/* If all ways out of BB leave, as at the end of main, then the likeliest is
   the way on.  */
void
flow::find_leaving_edges (basic_block bb)
{
  if (!ends_in_choice (bb))
    return;
  std::vector<edge> edges;
  for (edge e : bb->succs)
    if (final_call (e) || crashes (e) || abandons_nest (e))
      edges.push_back (e);
  if (edges.size () == EDGE_COUNT (bb->succs))
    edges.erase (
        std::max_element (edges.begin (), edges.end (), [] (edge a, edge b) {
          return a->probability < b->probability;
        }));
  for (edge e : edges)
    if (crashes (e))
      avoid (e);
    else
      m_leaving.insert (e);
}

/* A loop whose every exit ends the program still has its own.  */
void
flow::keep_an_exit (class loop *loop)
{
  edge best = nullptr;
  for (edge e : get_loop_exit_edges (loop))
    if (!leaves (e))
      return;
    else if (e->src->loop_father == loop && !is_avoided (e->src)
             && !is_avoided (e->dest)
             && (!best || best->probability < e->probability))
      best = e;
  m_leaving.erase (best);
}

flow::flow () : m_order (last_basic_block_for_fn (cfun), INT_MAX)
{
  std::vector<int> blocks (n_basic_blocks_for_fn (cfun));
  int n = pre_and_rev_post_order_compute (nullptr, blocks.data (), false);
  for (int i = 0; i < n; i++)
    {
      m_order[blocks[i]] = i;
      find_leaving_edges (BASIC_BLOCK_FOR_FN (cfun, blocks[i]));
    }
  for (int i = 0; i < n; i++)
    {
      basic_block bb = BASIC_BLOCK_FOR_FN (cfun, blocks[i]);
      if (bb->loop_father->header == bb)
        keep_an_exit (bb->loop_father);
    }
}

bool
flow::has_hidden_operand (gimple *stmt) const
{
  ssa_op_iter iterator;
  tree name;
  for (const span &span : m_bypassed)
    if (span.contains (gimple_bb (stmt)))
      FOR_EACH_SSA_TREE_OPERAND (name, stmt, iterator, SSA_OP_USE)
        if (!SSA_NAME_IS_DEFAULT_DEF (name)
            && span.contains (gimple_bb (SSA_NAME_DEF_STMT (name))))
          return true;
  return false;
}

tree
flow::merged_value (gimple *stmt) const
{
  gphi *phi = dyn_cast<gphi *> (stmt);
  tree name = phi ? degenerate_phi_result (phi) : NULL_TREE;
  if (!name || TREE_CODE (name) != SSA_NAME)
    return NULL_TREE;
  for (const span &span : m_bypassed)
    if (!SSA_NAME_IS_DEFAULT_DEF (name)
        && span.contains (gimple_bb (SSA_NAME_DEF_STMT (name))))
      return NULL_TREE;
  return name;
}

bool
flow::precedes (basic_block a, basic_block b) const
{
  return m_order[a->index] < m_order[b->index];
}

std::vector<edge>
flow::ways_on (basic_block node, class loop *level) const
{
  std::vector<edge> edges;
  if (class loop *loop = loop_of (node, level))
    for (edge e : get_loop_exit_edges (loop))
      edges.push_back (e);
  else
    for (edge e : node->succs)
      edges.push_back (e);
  edges.erase (std::remove_if (edges.begin (), edges.end (),
                               [&] (edge e) { return leaves (e); }),
               edges.end ());
  return edges;
}

std::vector<basic_block>
flow::nodes (class loop *loop) const
{
  std::vector<basic_block> nodes;
  basic_block *body = get_loop_body (loop);
  for (unsigned i = 0; i < loop->num_nodes; i++)
    if (node_of (body[i], loop) == body[i])
      nodes.push_back (body[i]);
  free (body);
  std::sort (nodes.begin (), nodes.end (),
             [&] (basic_block a, basic_block b) { return precedes (a, b); });
  return nodes;
}

std::vector<class loop *>
flow::children (class loop *loop) const
{
  std::vector<class loop *> loops;
  for (class loop *child = loop->inner; child; child = child->next)
    loops.push_back (child);
  std::sort (loops.begin (), loops.end (), [&] (class loop *a, class loop *b) {
    return precedes (a->header, b->header);
  });
  return loops;
}

/* A span grows by the earliest block that it leads to, and may end whenever
   it leads to only one.  */
std::vector<span>
flow::spans (class loop *first, bool may_branch) const
{
  class loop *level = loop_outer (first);
  std::vector<span> found;
  span current = { first, {}, nullptr, false, {} };
  std::vector<basic_block> frontier = { first->header };
  int n_nests = 0, n_found = 0;
  while (!frontier.empty () && n_nests < max_nests_in_span)
    {
      auto next = std::min_element (
          frontier.begin (), frontier.end (),
          [&] (basic_block a, basic_block b) { return precedes (a, b); });
      basic_block node = *next;
      frontier.erase (next);
      if (node_of (node, level) != node || node == level->header
          || node == level->latch
          || (!may_branch && !frontier.empty () && loop_of (node, level)))
        break;
      current.nodes.push_back (node);
      for (edge e : node->preds)
        if (node != first->header && !current.contains (e->src))
          return found;

      n_nests += loop_of (node, level) != nullptr;
      for (edge e : ways_on (node, level))
        if (std::find (frontier.begin (), frontier.end (), e->dest)
            == frontier.end ())
          frontier.push_back (e->dest);
      if (frontier.size () == 1 && n_nests > n_found
          && frontier[0]->loop_father == level
          && frontier[0] != EXIT_BLOCK_PTR_FOR_FN (cfun)
          && frontier[0] != level->header)
        {
          current.exit = frontier[0];
          found.push_back (current);
          n_found = n_nests;
        }
    }
  return found;
}

}
