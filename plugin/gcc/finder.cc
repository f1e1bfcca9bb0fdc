/* Finding the regions of a function, and a kernel for each.  */

#include "gcc/finder.h"

#include "gcc/branches.h"
#include "gcc/machine.h"
#include "gcc/names.h"

namespace polyopt
{

/* The loops inside a nest that ran out of operations get this part of them. */
static const int retry_factor = 5;

/* How many branches a kernel may take for never taken.  */
static const size_t max_avoided = 6;

region_finder::region_finder (const options *options, dumps files,
                              budget *budget, ranking *ranking,
                              device_kind device)
    : m_control (options), m_options (&m_control.options), m_dumps (files),
      m_remarks (options, files, device, ranking), m_budget (budget),
      m_ranking (ranking), m_operations (options->max_operations),
      m_maker (m_control, m_flow, files, budget, ranking, device),
      m_target (m_maker.target ())
{
  m_level = !device && !options->no_dispatch && may_dispatch (m_target)
                ? ISA_AVX2
                : ISA_OWN;
}

std::unique_ptr<attempt>
region_finder::try_span (const span &span, isa_level level)
{
  return m_maker.try_affine (span, level, m_operations, m_is_in_fall_back);
}

/* Whether WHY is something that one statement has, whatever is around it.  */
static bool
is_local (reason why)
{
  return why >= REASON_VOLATILE && why < REASON_TRIP_COUNT;
}

/* Have the nests at the seams of A start regions of their own.  Return a block
   of the first, or null.  */
basic_block
region_finder::split_at_seams (const attempt &a)
{
  class loop *level = loop_outer (a.where.first);
  basic_block first = nullptr;
  for (int k = a.outcome.seams.n - 1; k >= 0; k--)
    {
      gimple *test = a.bindings.origins[a.outcome.seams.at[k]];
      first = node_of (gimple_bb (test), level);
      m_starters.insert (loop_of (first, level));
    }
  return first;
}

/* Try the longest of SPANS, which all start alike, and then shorter ones, down
   to one nest.  Return the last attempt.  */
std::unique_ptr<attempt>
region_finder::try_spans (std::vector<span> spans)
{
  for (;;)
    {
      std::unique_ptr<attempt> a = try_span (spans.back (), m_level);
      refusal refusal = a->work->refusal;
      if (a->is_final () || spans.size () == 1)
        return a;
      basic_block culprit
          = refusal.origin ? gimple_bb (a->bindings.origins[refusal.origin])
                           : split_at_seams (*a);
      size_t n = 1;
      if (refusal.reason == REASON_BUDGET)
        for (class loop *nest : a->where.nests ())
          m_starters.insert (nest);
      else if (!culprit)
        n = spans.size () > 3 ? spans.size () / 2 : 1;
      else if (spans.back ().contains (culprit))
        while (!spans[n].contains (culprit))
          n++;
      spans.resize (n, spans[0]);
    }
}

/* Return a branch of NEST that a whole run may well not take, and but for
   which the refusal of A might not stand; or null.  */
static edge
branch_to_avoid (const attempt &a, class loop *nest)
{
  refusal refusal = a.work->refusal;
  if (!refusal.origin)
    return nullptr;
  basic_block culprit = gimple_bb (a.bindings.origins[refusal.origin]);
  if (is_local (refusal.reason))
    return invariant_branch_to (culprit, nest);

  /* The guard loads ahead only what the source is sure to.  */
  return refusal.reason == REASON_SUBSCRIPT
                 || refusal.reason == REASON_LOADED_SIZE
             ? invariant_branch_around (culprit, nest)
             : nullptr;
}

/* Try the nest of FAILED again, without some branches that a whole run either
   takes or does not.  Return null unless that succeeds.  */
std::unique_ptr<attempt>
region_finder::try_avoiding (const attempt &failed)
{
  span span = failed.where;
  std::unique_ptr<attempt> a;
  for (const attempt *last = &failed; !last->succeeded; last = a.get ())
    {
      if (!span.may_speculate || span.avoided.size () == max_avoided)
        return nullptr;
      edge e = branch_to_avoid (*last, span.first);
      if (!e || std::count (span.avoided.begin (), span.avoided.end (), e))
        return nullptr;
      span.avoided.push_back (e);
      a = try_span (span, m_level);
    }
  return a;
}

void
region_finder::accept (std::unique_ptr<attempt> a)
{
  m_flow.bypass (a->where);
  m_budget->regions--;
  m_accepted.push_back (std::move (a));
}

/* Whether one call can serve the kernels of A and B, which are of one span.
   The lifter chooses its inputs by the regions that it knows of, and one
   around the span may have been accepted between the two.  */
static bool
take_same_arguments (const attempt &a, const attempt &b)
{
  const std::vector<tree> &x = a.bindings.inputs, &y = b.bindings.inputs;
  return x.size () == y.size () && a.bindings.outputs == b.bindings.outputs
         && std::equal (x.begin (), x.end (), y.begin (), [] (tree s, tree t) {
              return operand_equal_p (s, t, 0);
            });
}

/* Only register tiles gain enough to be worth a further kernel, at LEVEL.
   These come last, so that they take no budget from another region's first. */
void
region_finder::add_kernels_at (isa_level level)
{
  for (const auto &a : m_accepted)
    if (a->outcome.has_register_tiles
        && budget_is_ample (m_budget, m_ranking->rank_of (a->where.nests ())))
      {
        std::unique_ptr<attempt> other = try_span (a->where, level);
        if (other->succeeded && take_same_arguments (*a, *other))
          {
            other->next = std::move (a->next);
            a->next = std::move (other);
          }
      }
}

/* Say what became of NESTS in A.  */
void
region_finder::report (const attempt &a,
                       const std::vector<class loop *> &nests) const
{
  const job *job = a.work.get ();
  auto minds_errno = [&] (class loop *nest) {
    return m_remarks.minds_errno (nest, job, a.outcome);
  };
  const std::vector<class loop *> &all = a.where.nests ();
  bool blames_errno = !a.succeeded && !m_is_in_fall_back
                      && std::any_of (all.begin (), all.end (), minds_errno)
                      && m_maker.gains_without_errno (a);
  for (class loop *nest : nests)
    if (a.succeeded)
      m_remarks.optimised (nest, job, a.outcome);
    else if (!m_is_in_fall_back)
      m_remarks.declined (nest, job, a.outcome, blames_errno);
  if (m_control.has_attribute && a.is_final ())
    for (int k = 0; k < job->objections.n; k++)
      warning_at (a.bindings.location (job->objections.at[k].origin),
                  OPT_Wattributes, "polyopt: %s", job->objections.at[k].text);
  if (a.succeeded && m_dumps.listing && !m_target.device && a.outcome.schedule)
    print_listing (m_dumps.listing, a.outcome.schedule, job->where);
}

/* Return the spans that start with FIRST and that the user allows.  If there
   are none, say why, and search further in if that may help.  */
std::vector<span>
region_finder::admissible_spans (class loop *first)
{
  std::vector<span> spans;
  class loop *culprit;
  reason why = m_control.objection_to (first, &culprit);
  if (!why && m_budget->regions == 0)
    why = REASON_REGION_LIMIT;
  if (!why)
    spans = m_flow.spans (first, m_target.device);

  /* A wrong guess about one nest must not cost another its kernel.  */
  if (!spans.empty ())
    spans[0].may_speculate = !m_target.device && !m_is_in_fall_back;
  auto is_barred = [&] (const span &span) {
    class loop *ignored;
    for (class loop *nest : span.nests ())
      if (m_control.objection_to (nest, &ignored)
          || (nest != first
              && (m_starters.count (nest)
                  || m_maker.is_set_up (nest) != m_maker.is_set_up (first))))
        return true;
    return false;
  };
  spans.erase (std::find_if (spans.begin (), spans.end (), is_barred),
               spans.end ());
  if (!spans.empty () || (!why && try_led_by_data (first, nullptr)))
    return spans;

  if (!m_is_in_fall_back)
    m_remarks.declined (first, why ? why : REASON_CONTROL_FLOW,
                        culprit == first ? nullptr : loop_test (culprit));
  if (why != REASON_REGION_LIMIT
      && (why != REASON_SKIPPED || m_control.admits_part_of (first)))
    search (first);
  return spans;
}

/* The original loops of SPAN run whenever its kernel has guessed wrong, so
   they get the kernels that they would have had without it.  */
void
region_finder::search_fall_back (const span &span)
{
  m_is_in_fall_back = true;
  search (span.first);
  m_is_in_fall_back = false;
}

/* NEST is not affine.  Return whether it has got a kernel all the same: one
   that delays the part that is, or for a device a solver's.  If not, a solver
   leaves its attempt in *FAILED, unless that is null.  */
bool
region_finder::try_led_by_data (class loop *nest,
                                std::unique_ptr<attempt> *failed)
{
  const work &work = m_ranking->work_of (nest);
  if (m_options->verify || m_is_in_fall_back
      || (m_target.device ? work.height == 1
                          : work.height != 3 || !work.arithmetic))
    return false;
  span where = m_flow.span_led_by_data (nest);
  std::unique_ptr<attempt> a
      = where.exit ? try_span (where, m_level) : nullptr;
  if (!a || !a->succeeded)
    {
      if (failed && m_target.device)
        *failed = std::move (a);
      return false;
    }
  report (*a, { nest });
  accept (std::move (a));
  search_fall_back (where);
  return true;
}

/* Return a kernel that only shares the iterations of NEST among threads, or
   null.  That needs no isl, and so none of the budget.  */
std::unique_ptr<attempt>
region_finder::try_opaque (class loop *nest)
{
  class loop *culprit;
  const work &work = m_ranking->work_of (nest);
  bool may_converge = work.height > 1 && work.arithmetic >= HEAVY_ARITHMETIC;
  if (!(wants_threads (m_options) || may_converge) || !m_target.has_heap
      || m_target.device || m_options->verify || m_is_in_fall_back
      || m_is_in_opaque_loop || m_budget->regions == 0
      || m_control.objection_to (nest, &culprit))
    return nullptr;
  std::vector<span> spans = m_flow.spans (nest, false);
  if (spans.empty () || m_maker.triage (spans[0], false))
    return nullptr;
  std::unique_ptr<attempt> a = m_maker.try_opaque (spans[0], m_level);
  if (a->work->refusal.reason == REASON_INVALID_KERNEL)
    report (*a, { nest });
  return a->succeeded ? std::move (a) : nullptr;
}

/* Whether the kernels from number FIRST on, which are within NEST, may gain
   more than two threads would without them.  */
bool
region_finder::kernels_outweigh_threads (size_t first, class loop *nest) const
{
  sreal covered = 0;
  for (size_t k = first; k < m_accepted.size (); k++)
    if (gains_without_threads (&m_accepted[k]->outcome))
      for (class loop *inner : m_accepted[k]->where.nests ())
        covered += m_ranking->work_of (inner).operations;
  return covered * 3 > m_ranking->work_of (nest).operations;
}

/* Give threads to the outermost loops within LEVEL that can have them.  */
void
region_finder::share_opaque_loops (class loop *level)
{
  for (class loop *nest : m_flow.children (level))
    if (std::unique_ptr<attempt> a = try_opaque (nest))
      {
        report (*a, { nest });
        accept (std::move (a));
      }
    else
      share_opaque_loops (nest);
}

/* Find the regions within NEST, which was declined for WHY.  */
void
region_finder::search_inside (class loop *nest, reason why)
{
  long operations = m_operations;
  if (why == REASON_BUDGET)
    m_operations /= retry_factor;
  search (nest);
  m_operations = operations;
}

/* The nest of FAILED can be OPAQUE.  Find the regions within it, and put that
   in front of them unless they are better.  */
void
region_finder::search_opaque (const attempt &failed,
                              std::unique_ptr<attempt> opaque)
{
  class loop *nest = failed.where.first;
  size_t first = m_accepted.size ();
  m_is_in_opaque_loop = true;
  search_inside (nest, failed.work->refusal.reason);
  m_is_in_opaque_loop = false;
  if (m_budget->regions == 0 || kernels_outweigh_threads (first, nest))
    return report (failed, { nest });
  report (*opaque, { nest });
  accept (std::move (opaque));
  std::rotate (m_accepted.begin () + long (first), m_accepted.end () - 1,
               m_accepted.end ());
}

/* Do what can still be done for the nests of A, which has failed.  */
void
region_finder::settle_declined (std::unique_ptr<attempt> a)
{
  reason why = a->work->refusal.reason;
  std::unique_ptr<attempt> opaque;
  if (why == REASON_UNIT_BUDGET && wants_threads (m_options))
    for (class loop *nest : a->where.nests ())
      {
        opaque = try_opaque (nest);
        report (opaque ? *opaque : *a, { nest });
        if (opaque)
          accept (std::move (opaque));
        else
          share_opaque_loops (nest);
      }
  else if (!a->leaves_inner_loops ())
    report (*a, a->where.nests ());
  else if ((wants_threads (m_options) ? !is_local (why)
                                      : why == REASON_TRIP_COUNT)
           && (opaque = try_opaque (a->where.first)))
    search_opaque (*a, std::move (opaque));
  else
    {
      class loop *nest = a->where.first;
      report (*a, a->where.nests ());
      a.reset (); /* Or each level would hold on to its memory.  */
      search_inside (nest, why);
    }
}

/* Make a region of one of SPANS, or else find those within their first nest.
   Return the nests that this has dealt with.  */
std::vector<class loop *>
region_finder::settle (const std::vector<span> &spans)
{
  std::unique_ptr<attempt> a = try_spans (spans);
  if (std::unique_ptr<attempt> guess = try_avoiding (*a))
    a = std::move (guess);
  span where = a->where;
  std::unique_ptr<attempt> solver;
  if (!a->is_final () && a->work->refusal.reason != REASON_BUDGET
      && try_led_by_data (where.first, &solver))
    return { where.first };
  if (solver && a->work->refusal.reason == REASON_TRIP_COUNT)
    {
      report (*solver, where.nests ());
      solver.reset ();
      search (where.first);
    }
  else if (!a->succeeded)
    settle_declined (std::move (a));
  else
    {
      report (*a, where.nests ());
      bool is_speculative = a->bindings.is_speculative;
      accept (std::move (a));

      /* A measured speed-up is over GCC's own loops.  */
      if (is_speculative && !(m_options->profile && m_options->verify))
        search_fall_back (where);
    }
  return where.nests ();
}

/* Find the regions among the loops directly in LEVEL, or else within them.  */
void
region_finder::search (class loop *level)
{
  std::set<class loop *> settled;
  for (class loop *first : m_flow.children (level))
    {
      std::vector<span> spans;
      if (!settled.count (first)
          && !(spans = admissible_spans (first)).empty ())
        for (class loop *nest : settle (spans))
          settled.insert (nest);
      m_ranking->withdraw (first);
    }
}

std::vector<std::unique_ptr<attempt>>
region_finder::find ()
{
  if (reason why = function_refusal (m_options->force))
    for (class loop *nest : m_flow.children (current_loops->tree_root))
      m_remarks.declined (nest, why, nullptr);
  else
    search (current_loops->tree_root);
  if (m_level != ISA_OWN)
    {
      if (target_at (m_target, ISA_AVX512).tile_vector_bytes)
        add_kernels_at (ISA_AVX512);
      add_kernels_at (ISA_OWN);
    }
  return std::move (m_accepted);
}

}
