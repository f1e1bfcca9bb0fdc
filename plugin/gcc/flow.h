/* The shape of the control flow of the current function.  */

#ifndef POLYOPT_GCC_FLOW_H
#define POLYOPT_GCC_FLOW_H

#include "gcc/gcc.h"

namespace polyopt
{

/* A piece of the function with one way in and one way on.  It starts and ends
   with a loop, and has no other way out but branches that only leave.  */
struct span
{
  class loop *first;
  std::vector<basic_block> nodes; /* In order.  A loop counts as its header. */
  basic_block exit;

  /* Whether its kernel may rest on guesses, such as that these further edges
     are never taken.  */
  bool may_speculate;
  std::vector<edge> avoided;

  /* Further ways on.  Only a span of one loop, whose outermost iterations stay
     in order, has any.  */
  std::vector<basic_block> other_exits = {};
  bool is_led_by_data = false;

  /* Return EXIT and the others.  */
  std::vector<basic_block> exits () const;

  /* Return the position of the node that holds BB, or -1.  */
  int position (basic_block bb) const;
  bool
  contains (basic_block bb) const
  {
    return position (bb) >= 0;
  }

  /* Return the loops that are nodes.  */
  std::vector<class loop *> nests () const;
};

/* Return the node that holds BB among those of LEVEL: BB itself, or the header
   of a loop directly in LEVEL.  Return null if BB is outside LEVEL.  */
basic_block node_of (basic_block bb, class loop *level);

/* Return the loop that NODE of LEVEL stands for, or null if it is a block.  */
class loop *loop_of (basic_block node, class loop *level);

class flow
{
public:
  flow ();

  /* Whether no kernel follows E.  It is what a failed check leads to, such as
     a call that does not return, or else it is avoided.  */
  bool
  leaves (edge e) const
  {
    return m_leaving.count (e) != 0;
  }

  /* Whether BB lies behind an edge that is avoided.  */
  bool
  is_avoided (basic_block bb) const
  {
    return m_avoided.count (bb) != 0;
  }

  /* Have E count as leaving, and avoid all that only it leads to.  */
  void avoid (edge e);

  /* Have the exits of LOOP's own blocks count as ways on, wherever they lead.
   */
  void follow_exits (class loop *loop);

  /* Return the span of LOOP alone, for a kernel that follows those.  Its EXIT
     is null if there are none.  */
  span span_led_by_data (class loop *loop) const;

  /* Return the edges out of NODE of LEVEL, but for those that only leave.  */
  std::vector<edge> ways_on (basic_block node, class loop *level) const;

  /* Return the nodes of LOOP, and the loops directly in it, in order.  */
  std::vector<basic_block> nodes (class loop *loop) const;
  std::vector<class loop *> children (class loop *loop) const;

  /* Return the spans that start with FIRST, shortest first.  Unless they
     MAY_BRANCH, none has a nest that may be skipped.  */
  std::vector<span> spans (class loop *first, bool may_branch) const;

  /* Note that a kernel will stand in for SPAN.  */
  void
  bypass (const span &span)
  {
    m_bypassed.push_back (span);
  }

  /* Whether STMT has an operand that a kernel may not compute: one from within
     the same bypassed span.  */
  bool has_hidden_operand (gimple *stmt) const;

  /* If STMT is a phi whose arguments are all one SSA name, which no kernel
     bypasses, return that name.  */
  tree merged_value (gimple *stmt) const;

private:
  bool precedes (basic_block a, basic_block b) const;
  void find_leaving_edges (basic_block bb);
  void keep_an_exit (class loop *loop);

  std::vector<int> m_order; /* By block: its place in reverse postorder.  */
  std::set<edge> m_leaving;
  std::set<basic_block> m_avoided;
  std::vector<span> m_bypassed;
};

}

#endif
