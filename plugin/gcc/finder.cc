/* Finding the regions of a function, and a kernel for each.  */

#include "gcc/finder.h"

#include "gcc/machine.h"
#include "gcc/names.h"

namespace polyopt
{

/* In a nest of so many loops isl's operations are slower, by this factor.  */
static const int deep_nest = 10, deep_nest_factor = 4;

/* The loops inside a nest that ran out of operations get this part of them. */
static const int retry_factor = 5;

static int
height_of (class loop *loop)
{
  int height = 0;
  for (class loop *inner = loop->inner; inner; inner = inner->next)
    height = std::max (height, height_of (inner));
  return height + 1;
}

/* Return about how many instructions LOOP has that work on reals.  */
static int
count_arithmetic (class loop *loop)
{
  int count = 0;
  basic_block *body = get_loop_body (loop);
  for (unsigned i = 0; i < loop->num_nodes; i++)
    for (gimple_stmt_iterator gsi = gsi_start_nondebug_bb (body[i]);
         !gsi_end_p (gsi); gsi_next_nondebug (&gsi))
      {
        gimple *stmt = gsi_stmt (gsi);
        tree result = gimple_get_lhs (stmt);
        if (!result || !FLOAT_TYPE_P (TREE_TYPE (result))
            || gimple_assign_single_p (stmt))
          continue;
        bool is_slow = is_gimple_call (stmt)
                       || gimple_assign_rhs_code (stmt) == RDIV_EXPR
                       || TREE_CODE (TREE_TYPE (result)) == COMPLEX_TYPE;
        count += is_slow ? SLOW_ARITHMETIC : 1;
      }
  free (body);
  return count;
}

region_finder::region_finder (const options *options, dumps files,
                              budget *budget, device_kind device)
    : m_control (options), m_options (&m_control.options), m_dumps (files),
      m_remarks (options, files, device), m_budget (budget),
      m_operations (options->max_operations), m_target (describe_target ())
{
  m_target.device = device;
  m_level = !device && !options->no_dispatch && may_dispatch (m_target)
                ? ISA_AVX2
                : ISA_OWN;
}

std::unique_ptr<attempt>
region_finder::try_span (const span &span, isa_level level)
{
  struct target target = target_at (m_target, level);
  std::unique_ptr<attempt> a (
      new attempt (span, job_new (m_options, &target, m_dumps)));
  job *job = a->work.get ();
  a->level = level;
  expanded_location place
      = expand_location (user_location (loop_location (span.first)));
  job->locate = locate_origin;
  job->source = &a->bindings;
  job->where = arena_printf (job->arena, "%s:%d", place.file, place.line);
  if (m_dumps.stages)
    fprintf (m_dumps.stages, "\n;; %s, in %s\n", job->where,
             function_name (cfun));

  int height = 0, arithmetic = 0;
  bool is_hot = m_options->force;
  for (class loop *nest : span.nests ())
    {
      height = std::max (height, height_of (nest));
      arithmetic = std::max (arithmetic, count_arithmetic (nest));
      is_hot |= !is_known_cold (nest);
    }
  job->max_operations = std::max (
      m_operations / (height >= deep_nest ? deep_nest_factor : 1), 1L);
  if (!is_hot)
    decline (job, REASON_COLD, NO_ORIGIN);
  /* On its own, GCC does as well with light loops that hold no other.  */
  else if (height == 1 && (arithmetic < HEAVY_ARITHMETIC || target.device)
           && !wants_any_nest (m_options, target.device))
    decline (job, REASON_NO_GAIN, NO_ORIGIN);
  else if (region *region = budget_admit (m_budget, job)
                                ? lift_region (job, m_flow, span, a->bindings)
                                : nullptr)
    a->succeeded = optimise_region (job, region, &a->outcome);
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
      std::unique_ptr<attempt> a = try_span (spans.back (), m_level);
      refusal refusal = a->work->refusal;
      if (a->is_final () || spans.size () == 1)
        return a;
      if (!refusal.origin)
        {
          spans.resize (spans.size () > 3 ? spans.size () / 2 : 1, spans[0]);
          continue;
        }
      basic_block culprit = gimple_bb (a->bindings.origins[refusal.origin]);
      if (spans[0].contains (culprit) || !spans.back ().contains (culprit))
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
  m_flow.bypass (a->where);
  m_budget->regions--;
  m_accepted.push_back (std::move (a));
}

/* Only register tiles gain enough to be worth a further kernel, at LEVEL.
   These come last, so that they take no budget from another region's first. */
void
region_finder::add_kernels_at (isa_level level)
{
  for (const auto &a : m_accepted)
    if (a->outcome.has_register_tiles && budget_is_ample (m_budget))
      {
        std::unique_ptr<attempt> other = try_span (a->where, level);
        if (other->succeeded)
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
  for (class loop *nest : nests)
    if (a.succeeded)
      m_remarks.optimised (nest, job, a.outcome);
    else
      m_remarks.declined (nest, job->refusal.reason,
                          a.bindings.origins[job->refusal.origin], job);
  if (m_control.has_attribute && a.is_final ())
    for (int k = 0; k < job->objections.n; k++)
      warning_at (a.bindings.location (job->objections.at[k].origin),
                  OPT_Wattributes, "polyopt: %s", job->objections.at[k].text);
  if (a.succeeded && m_dumps.listing && !m_target.device)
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
    spans = m_flow.spans (first);
  auto is_barred = [&] (const span &span) {
    class loop *ignored;
    for (class loop *nest : span.nests ())
      if (m_control.objection_to (nest, &ignored))
        return true;
    return false;
  };
  spans.erase (std::find_if (spans.begin (), spans.end (), is_barred),
               spans.end ());
  if (!spans.empty ())
    return spans;

  m_remarks.declined (first, why ? why : REASON_CONTROL_FLOW,
                      culprit == first ? nullptr : loop_test (culprit));
  if (why != REASON_REGION_LIMIT
      && (why != REASON_SKIPPED || m_control.admits_part_of (first)))
    search (first);
  return spans;
}

/* Find the regions among the loops directly in LEVEL, or else within them.  */
void
region_finder::search (class loop *level)
{
  std::set<class loop *> settled;
  for (class loop *first : m_flow.children (level))
    {
      std::vector<span> spans;
      if (settled.count (first) || (spans = admissible_spans (first)).empty ())
        continue;
      std::unique_ptr<attempt> a = try_spans (spans);
      std::vector<class loop *> nests = { first };
      if (a->is_final ())
        nests = a->where.nests ();
      settled.insert (nests.begin (), nests.end ());
      report (*a, nests);
      if (a->succeeded)
        accept (std::move (a));
      else if (a->leaves_inner_loops ())
        {
          long operations = m_operations;
          if (a->work->refusal.reason == REASON_BUDGET)
            m_operations /= retry_factor;
          search (first);
          m_operations = operations;
        }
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
