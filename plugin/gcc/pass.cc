/* The pass: finding the regions of a function, and replacing them.

   All regions are decided before any is spliced, so a function in which none
   is accepted stays exactly as it was.  */

#include "gcc/pass.h"

#include "gcc/dispatch.h"
#include "gcc/flags.h"
#include "gcc/lift.h"
#include "gcc/lower.h"
#include "gcc/machine.h"
#include "gcc/splice.h"

#include "context.h"
#include "dumpfile.h"

#include "tree-into-ssa.h"
#include "tree-scalar-evolution.h"
#include "tree-ssa-loop-niter.h"

namespace polyopt
{

namespace
{

/* One span, and all that was made of it.  */
struct attempt
{
  attempt (const span &span, job *job) : where (span), work (job, job_free) {}

  /* Whether a smaller span would do no better.  */
  bool
  is_final () const
  {
    return succeeded || work->refusal.reason == REASON_NO_GAIN
           || work->refusal.reason == REASON_COLD
           || work->refusal.reason == REASON_UNIT_BUDGET
           || (work->refusal.reason == REASON_NO_PARALLELISM
               && !work->refusal.origin);
  }

  /* Whether to try the loops inside.  A kernel for a device there would keep
     the host's from the whole nest, so that must have no chance either.  */
  bool
  leaves_inner_loops () const
  {
    return !is_final ()
           && (!work->target.device || work->refusal.reason < REASON_NO_GAIN);
  }

  span where;
  std::unique_ptr<job, void (*) (job *)> work;
  struct bindings bindings;
  struct outcome outcome = {};
  bool succeeded = false;

  /* The kernel is for a wider target than the function.  There may then be
     another for the function's own.  */
  bool is_wide = false;
  std::unique_ptr<attempt> narrow;
};

class region_finder
{
public:
  region_finder (const options *options, FILE *dump, budget *budget,
                 device_kind device)
      : m_options (options), m_dump (dump), m_budget (budget),
        m_target (describe_target ()), m_own_target (m_target)
  {
    m_target.device = device;
    m_is_wide = !device && !options->no_dispatch && widen_target (&m_target);
  }

  void search (class loop *level);
  void add_narrow_kernels ();

  std::vector<std::unique_ptr<attempt>> accepted;

private:
  std::unique_ptr<attempt> try_span (const span &span,
                                     const struct target &target);
  void accept (std::unique_ptr<attempt> a);
  std::unique_ptr<attempt> try_spans (std::vector<span> spans);

  const options *m_options;
  FILE *m_dump;
  budget *m_budget;
  struct target m_target, m_own_target;
  bool m_is_wide;
  flow m_flow;
};

}

/* Return the statement that stands for LOOP in messages: its first test.
   One that ends the program, such as a library's assertion, is a last
   resort.  */
static dump_user_location_t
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
static void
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
      new attempt (span, job_new (m_options, &target, m_dump)));
  job *job = a->work.get ();
  expanded_location place
      = expand_location (loop_location (span.first).get_location_t ());
  const char *where
      = arena_printf (job->arena, "%s:%d", place.file, place.line);
  if (m_dump)
    fprintf (m_dump, "\n;; %s, in %s\n", where, function_name (cfun));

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
  if (m_dump && !a->succeeded)
    fprintf (m_dump, "\n;; declined: %s\n", reason_name (job->refusal.reason));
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

/* Kernels that are built but not yet handed over, for the collector.  */
static std::vector<tree> pending_kernels;

static void
mark_pending_kernels (void *, void *)
{
  for (tree decl : pending_kernels)
    gt_ggc_mx_tree_node (decl);
}

/* Hand the pending kernels to GCC, which runs passes of its own on them and
   so disturbs the state of this one.  */
static void
hand_over_kernels ()
{
  opt_pass *pass = current_pass;
  FILE *file = dump_file;
  const char *name = dump_file_name;
  dump_flags_t flags = dump_flags;
  set_dump_file (nullptr);
  dump_file_name = nullptr;
  for (tree decl : pending_kernels)
    {
      gimplify_kernel (decl);
      cgraph_node::add_new_function (decl, false);
    }
  pending_kernels.clear ();
  current_pass = pass;
  set_dump_file (file);
  dump_file_name = name;
  dump_flags = flags;
}

/* Put kernels in front of the regions of ACCEPTED.  */
static void
replace_regions (const std::vector<std::unique_ptr<attempt>> &accepted)
{
  std::vector<edge> entries;
  std::vector<location_t> locations;
  for (const auto &a : accepted)
    {
      entries.push_back (loop_preheader_edge (a->where.first));
      locations.push_back (loop_location (a->where.first).get_location_t ());
      for (gimple *stale : stale_debug_uses (a->where, a->bindings))
        {
          gimple_debug_bind_reset_value (stale);
          update_stmt (stale);
        }
    }
  free_dominance_info (CDI_DOMINATORS);
  for (size_t i = 0; i < accepted.size (); i++)
    {
      const attempt &a = *accepted[i];
      versions kernels = {};
      for (const attempt *version = &a; version;
           version = version->narrow.get ())
        (version->is_wide ? kernels.wide : kernels.own)
            = lower_kernel (version->outcome.kernel, version->bindings,
                            locations[i], version->is_wide, pending_kernels);
      splice_kernel (entries[i], a.where.exit, kernels, a.outcome, a.bindings,
                     locations[i]);
    }
  mark_virtual_operands_for_renaming (cfun);
  update_ssa (TODO_update_ssa);
}

namespace
{

const pass_data pass_data_polyopt = {
  GIMPLE_PASS,
  "polyopt",
  OPTGROUP_LOOP,
  TV_PLUGIN_RUN,
  PROP_cfg | PROP_ssa,
  0,
  0,
  0,
  0,
};

class pass_polyopt : public gimple_opt_pass
{
public:
  pass_polyopt (const options *options, dumps files, device_kind device)
      : gimple_opt_pass (pass_data_polyopt, g), m_options (options),
        m_dumps (files), m_device (device), m_budget (budget_start (options))
  {
    if (device)
      name = "polyopt-offload";
  }

  bool
  gate (function *fun) override
  {
    return !lookup_attribute (kernel_attribute, DECL_ATTRIBUTES (fun->decl));
  }

  unsigned execute (function *fun) override;

private:
  const options *m_options;
  dumps m_dumps;
  device_kind m_device;
  budget m_budget;
};

int64_t
count_statements (function *fun)
{
  int64_t count = 0;
  basic_block bb;
  FOR_EACH_BB_FN (bb, fun)
    for (gimple_stmt_iterator gsi = gsi_start_nondebug_after_labels_bb (bb);
         !gsi_end_p (gsi); gsi_next_nondebug (&gsi))
      count++;
  return count;
}

unsigned
pass_polyopt::execute (function *fun)
{
  budget_earn (&m_budget, count_statements (fun));
  if (number_of_loops (fun) <= 1)
    return 0;
  loop_optimizer_init (LOOPS_NORMAL | LOOPS_HAVE_RECORDED_EXITS);
  scev_initialize ();
  region_finder finder (m_options, m_dumps.stages, &m_budget, m_device);
  if (reason why = function_refusal (m_options->force))
    for (class loop *nest : flow ().children (current_loops->tree_root))
      report_refusal (nest, m_device, why, UNKNOWN_LOCATION);
  else
    finder.search (current_loops->tree_root);
  finder.add_narrow_kernels ();
  free_numbers_of_iterations_estimates (fun);
  scev_finalize ();
  for (const auto &a : finder.accepted)
    if (m_device && m_dumps.offload)
      print_offload (m_dumps.offload, a->work.get (), &a->outcome);
  for (FILE *file : { m_dumps.stages, m_dumps.offload })
    if (file)
      fflush (file);

  bool changes = !finder.accepted.empty ();
  if (changes)
    replace_regions (finder.accepted);
  loop_optimizer_finalize ();
  if (!changes)
    return 0;
  loops_state_set (LOOPS_NEED_FIXUP);
  align_original_loops ();
  hand_over_kernels ();
  return TODO_cleanup_cfg | TODO_rebuild_alias | TODO_rebuild_cgraph_edges;
}

}

opt_pass *
make_pass (const options *options, dumps files, device_kind device)
{
  if (!device)
    register_callback ("polyopt", PLUGIN_GGC_MARKING, mark_pending_kernels,
                       nullptr);
  return new pass_polyopt (options, files, device);
}

}
