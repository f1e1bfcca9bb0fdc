/* The calls that time nests, for the argument `profile'.

   Each region with a kernel is timed, and so is each outermost nest.  A loop
   that calls functions may have had others inlined into it, as a time step
   often has all of a program, so the nests beside such a call are timed too.
   Other inner loops are not, since a call would get in GCC's way there.  */

#include "gcc/timers.h"

#include "gcc/builder.h"
#include "gcc/names.h"
#include "gcc/remarks.h"

namespace polyopt
{

/* Reading the clock twice takes about as long as so many simple iterations. */
static const int64_t least_iterations = 64;

/* Whether STMT calls what may take any time, and GCC cannot move.  */
static bool
is_opaque_call (gimple *stmt)
{
  if (!is_gimple_call (stmt) || gimple_call_internal_p (stmt)
      || !gimple_vdef (stmt))
    return false;
  return !gimple_call_builtin_p (stmt, BUILT_IN_NORMAL)
         || !(FLOAT_TYPE_P (gimple_call_return_type (as_a<gcall *> (stmt)))
              || is_inexpensive_builtin (gimple_call_fndecl (stmt)));
}

/* Return how many such calls each loop has, with those in it, by number.  */
static std::vector<int>
count_opaque_calls ()
{
  std::vector<int> counts (number_of_loops (cfun));
  basic_block bb;
  FOR_EACH_BB_FN (bb, cfun)
    for (gimple_stmt_iterator gsi = gsi_start_bb (bb); !gsi_end_p (gsi);
         gsi_next (&gsi))
      if (is_opaque_call (gsi_stmt (gsi)))
        for (class loop *loop = bb->loop_father; loop;
             loop = loop_outer (loop))
          counts[loop->num]++;
  return counts;
}

/* Return how many innermost iterations NEST may have, up to
   least_iterations.  */
static int64_t
most_iterations (class loop *nest)
{
  int64_t trips = get_max_loop_iterations_int (nest), inner = !nest->inner;
  if (trips < 0 || trips >= least_iterations)
    return least_iterations;
  for (class loop *loop = nest->inner; loop; loop = loop->next)
    inner += most_iterations (loop);
  return std::min (trips * inner, least_iterations);
}

/* Return the edges out of SPAN that can take a statement.  */
static std::vector<edge>
ordinary_exits (const span &span)
{
  std::vector<edge> exits;
  for (basic_block node : span.nodes)
    {
      class loop *loop = loop_of (node, loop_outer (span.first));
      if (loop)
        for (edge e : get_loop_exit_edges (loop))
          exits.push_back (e);
      else
        for (edge e : node->succs)
          exits.push_back (e);
    }
  auto is_no_exit = [&] (edge e) {
    return e->flags & EDGE_COMPLEX || span.contains (e->dest);
  };
  exits.erase (std::remove_if (exits.begin (), exits.end (), is_no_exit),
               exits.end ());
  return exits;
}

void
timers::timer::signal (edge e, polyopt_event event) const
{
  tree word = lower_type (INDEX_TYPE),
       function = library_function ("polyopt_profile", void_type_node, word,
                                    ptr_type_node, const_ptr_type_node, word);
  add_attribute (function, "leaf");
  gimple *call = gimple_build_call (
      function, 4, build_int_cst (word, event), build_fold_addr_expr (visit),
      build_string_literal (place.size () + 1, place.c_str ()),
      build_zero_cst (word));
  gimple_set_location (call, location);
  gsi_insert_on_edge (e, call);

  /* A variable that is still alive would prevent tail calls.  */
  if (event == POLYOPT_LEAVE_SOURCE || event == POLYOPT_LEAVE_KERNEL)
    gsi_insert_on_edge (
        e, gimple_build_assign (visit, build_clobber (TREE_TYPE (visit))));
}

/* Signal ENTRY on the way into SPAN, and the ends of its loops.  */
void
timers::surround (const span &span, polyopt_event entry)
{
  tree visit = create_tmp_var (build_array_type_nelts (
      lower_type (INDEX_TYPE), sizeof (polyopt_visit) / sizeof (int64_t)));
  TREE_ADDRESSABLE (visit) = 1;
  const timer &timer = m_timers[span.first]
      = { visit, profile_place (span.first, int (span.nests ().size ())),
          loop_location (span.first) };
  timer.signal (loop_preheader_edge (span.first), entry);
  for (edge e : ordinary_exits (span))
    timer.signal (e, POLYOPT_LEAVE_SOURCE);
}

/* Time what is within LEVEL.  CALLS is from count_opaque_calls.  Inner nests
   come first, since an edge may leave several.  */
void
timers::search (class loop *level, const std::vector<span> &regions,
                const std::vector<int> &calls)
{
  for (class loop *nest = level->inner; nest; nest = nest->next)
    {
      search (nest, regions, calls);
      bool is_in_region = false;
      for (const span &region : regions)
        {
          is_in_region |= region.contains (nest->header);
          if (region.first == nest)
            surround (region, POLYOPT_ENTER_KERNEL);
        }
      if (!is_in_region
          && (!loop_outer (level) || calls[level->num] > calls[nest->num])
          && (calls[nest->num] || most_iterations (nest) == least_iterations))
        surround ({ nest, { nest->header }, nullptr, false, {} },
                  POLYOPT_ENTER_SOURCE);
    }
}

void
timers::place (const std::vector<span> &regions)
{
  /* A transaction may call only what can be undone.  */
  if (!flag_tm)
    search (current_loops->tree_root, regions, count_opaque_calls ());
}

void
timers::follow_kernel (const span &region, edge done) const
{
  auto found = m_timers.find (region.first);
  if (found == m_timers.end ())
    return;
  found->second.signal (done, POLYOPT_LEAVE_KERNEL);
  found->second.signal (loop_preheader_edge (region.first), POLYOPT_FALL_BACK);
}

bool
timers::commit () const
{
  if (!m_timers.empty ())
    gsi_commit_edge_inserts ();
  return !m_timers.empty ();
}

}
