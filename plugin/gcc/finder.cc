/* Finding the regions of a function, and a kernel for each.  */

#include "gcc/finder.h"

namespace polyopt
{

/* Return the statement that stands for LOOP in messages: its first test.
   One that ends the program, such as a library's assertion, is a last
   resort.  */
dump_user_location_t
loop_location (class loop *loop)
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
  return best ? dump_user_location_t (best)
              : dump_user_location_t::from_function_decl (
                  current_function_decl);
}

/* What is in the way of the host too is left for its pass to say.  */
void
report_refusal (class loop *loop, device_kind device, reason why,
                location_t cause)
{
  if (!dump_enabled_p () || (device && why < REASON_NO_GAIN))
    return;
  char line[32] = "";
  if (LOCATION_LOCUS (cause) > BUILTINS_LOCATION)
    snprintf (line, sizeof line, " (line %d)", LOCATION_LINE (cause));
  dump_printf_loc (MSG_MISSED_OPTIMIZATION, loop_location (loop),
                   "polyopt: loop nest %s: %s%s [%s]\n",
                   device ? "not offloaded" : "left alone", reason_text (why),
                   line, reason_name (why));
}

std::unique_ptr<attempt>
region_finder::try_span (const span &span, const struct target &target)
{
  std::unique_ptr<attempt> a (
      new attempt (span, job_new (m_options, &target, m_dumps)));
  job *job = a->work.get ();
  expanded_location place
      = expand_location (loop_location (span.first).get_location_t ());
  const char *where
      = arena_printf (job->arena, "%s:%d", place.file, place.line);
  if (m_dumps.stages)
    fprintf (m_dumps.stages, "\n;; %s, in %s\n", where, function_name (cfun));

  /* On its own, GCC does as well with loops that hold no other.  */
  bool is_deep = m_options->force || (m_options->parallel && !target.device);
  bool is_hot = m_options->force;
  for (class loop *nest : span.nests ())
    {
      is_deep |= nest->inner != nullptr;
      is_hot |= !is_known_cold (nest);
    }
  if (!is_hot)
    decline (job, REASON_COLD, NO_ORIGIN);
  else if (!is_deep)
    decline (job, REASON_NO_GAIN, NO_ORIGIN);
  else if (region *region = budget_admit (m_budget, job)
                                ? lift_region (job, m_flow, span, a->bindings)
                                : nullptr)
    a->succeeded = optimise_region (job, region, where, &a->outcome);
  budget_spend (m_budget, job, a->succeeded ? a->outcome.kernel : nullptr);
  if (m_dumps.stages && !a->succeeded)
    fprintf (m_dumps.stages, "\n;; declined: %s\n",
             reason_name (job->refusal.reason));
  return a;
}

/* Try the longest of SPANS, which all start alike, and then the longest that
   stops short of whatever was in the way.  Return the last attempt.  */
std::unique_ptr<attempt>
region_finder::try_spans (std::vector<span> spans)
{
  for (;;)
    {
      std::unique_ptr<attempt> a = try_span (spans.back (), m_target);
      refusal refusal = a->work->refusal;
      if (a->is_final () || spans.size () == 1)
        return a;
      if (!refusal.origin)
        {
          spans.resize (spans.size () > 3 ? spans.size () / 2 : 1, spans[0]);
          continue;
        }
      basic_block culprit = gimple_bb (a->bindings.origins[refusal.origin]);
      if (spans[0].contains (culprit))
        {
          a->where = spans[0];
          return a;
        }
      do
        spans.pop_back ();
      while (spans.back ().contains (culprit));
    }
}

void
region_finder::accept (std::unique_ptr<attempt> a)
{
  a->is_wide = m_is_wide;
  m_flow.bypass (a->where);
  accepted.push_back (std::move (a));
}

/* Only register tiles gain enough to be worth a second kernel, for the few
   processors that cannot run the first.  These come last, so that they take
   no budget from another region's first.  */
void
region_finder::add_narrow_kernels ()
{
  for (const auto &a : accepted)
    if (a->is_wide && a->outcome.has_register_tiles
        && budget_is_ample (m_budget))
      {
        std::unique_ptr<attempt> narrow = try_span (a->where, m_own_target);
        if (narrow->succeeded)
          a->narrow = std::move (narrow);
      }
}

/* Find the regions among the loops directly in LEVEL, or else within them.  */
void
region_finder::search (class loop *level)
{
  std::set<class loop *> settled;
  for (class loop *first : m_flow.children (level))
    {
      if (settled.count (first))
        continue;
      std::vector<span> spans = m_flow.spans (first);
      if (spans.empty ())
        {
          report_refusal (first, m_target.device, REASON_CONTROL_FLOW,
                          UNKNOWN_LOCATION);
          search (first);
          continue;
        }

      std::unique_ptr<attempt> a = try_spans (spans);
      refusal refusal = a->work->refusal;
      for (class loop *nest : a->where.nests ())
        if (a->is_final () || nest == first)
          {
            settled.insert (nest);
            if (!a->succeeded)
              report_refusal (nest, m_target.device, refusal.reason,
                              a->bindings.location (refusal.origin));
            else if (dump_enabled_p ())
              dump_printf_loc (MSG_OPTIMIZED_LOCATIONS, loop_location (nest),
                               "polyopt: loop nest %s: %s\n",
                               m_target.device ? "offloaded" : "optimised",
                               a->outcome.summary);
          }
      if (a->succeeded)
        accept (std::move (a));
      else if (a->leaves_inner_loops ())
        search (first);
    }
}

}
