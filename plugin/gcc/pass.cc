/* The passes, which replace the regions of each function.

   All regions are decided before any is spliced, so a function in which none
   is accepted stays exactly as it was, unless it is profiled.  */

#include "gcc/pass.h"

#include "gcc/finder.h"
#include "gcc/flags.h"
#include "gcc/frames.h"
#include "gcc/holders.h"
#include "gcc/inliner.h"
#include "gcc/lower.h"
#include "gcc/masks.h"
#include "gcc/nvptx.h"
#include "gcc/readable.h"
#include "gcc/solver-calls.h"
#include "gcc/splice.h"
#include "gcc/thread-blind.h"
#include "gcc/timers.h"
#include "gcc/vectoriser-bugs.h"

#include "context.h"
#include "tree-cfgcleanup.h"
#include "tree-into-ssa.h"
#include "tree-scalar-evolution.h"
#include "tree-ssa-loop-niter.h"

namespace polyopt
{

/* Put kernels in front of the regions of ACCEPTED, and tell TIMERS.  */
static void
replace_regions (const std::vector<std::unique_ptr<attempt>> &accepted,
                 const timers &timers)
{
  std::vector<site> sites;
  for (const auto &a : accepted)
    {
      sites.push_back (find_site (a->where));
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
           version = version->next.get ())
        kernels.at[version->level]
            = lower_kernel (version->outcome.kernel, version->bindings,
                            { sites[i].location, version->level,
                              version->work->target.may_contract,
                              uses_openmp (version->work->options) });
      timers.follow_kernel (
          a.where, splice_kernel (sites[i], kernels, a.outcome, a.bindings));
    }
}

/* Give the current function the kernels of ACCEPTED, and timers if it
   IS_PROFILED.  Return whether it has changed.  */
static bool
change_function (const std::vector<std::unique_ptr<attempt>> &accepted,
                 bool is_profiled)
{
  timers timers;
  std::vector<span> regions;
  for (const auto &a : accepted)
    regions.push_back (a->where);
  if (is_profiled)
    timers.place (regions);
  if (!accepted.empty ())
    replace_regions (accepted, timers);
  if (!timers.commit () && accepted.empty ())
    return false;
  mark_virtual_operands_for_renaming (cfun);
  update_ssa (TODO_update_ssa);
  return true;
}

static int64_t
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

/* Add to REACHED the function NODE, and those that it calls.  */
static void
note_reached (cgraph_node *node, std::set<cgraph_node *> &reached)
{
  node = node->ultimate_alias_target ();
  if (reached.insert (node).second)
    for (cgraph_edge *e = node->callees; e; e = e->next_callee)
      note_reached (e->callee, reached);
}

/* Return the DECL_UIDs of the resolvers of indirect functions, and of what
   they call.  Those run before the program is relocated, when a call of any
   library may fault.  */
static std::set<unsigned>
find_resolvers ()
{
  std::set<cgraph_node *> reached;
  cgraph_node *node;
  FOR_EACH_FUNCTION (node)
  if (node->ifunc_resolver)
    note_reached (node, reached);
  std::set<unsigned> uids;
  for (cgraph_node *function : reached)
    if (!function->inlined_to)
      uids.insert (DECL_UID (function->decl));
  return uids;
}

namespace
{

/* What the passes for one kind of device, or for the host, have in common.  */
class optimiser
{
public:
  optimiser (const options *options, dumps files, device_kind device)
      : m_options (options), m_dumps (files), m_device (device),
        m_budget (budget_start (options))
  {
  }

  /* Return whether the current function has changed.  If so its control flow,
     aliases and calls are out of date, and its kernels are to be handed
     over.  */
  bool optimise_function ();

private:
  const options *m_options;
  dumps m_dumps;
  device_kind m_device;
  budget m_budget;
  ranking m_ranking;
  std::set<unsigned> m_resolvers;
  bool m_knows_resolvers = false;
};

bool
optimiser::optimise_function ()
{
  if (is_kernel (cfun->decl))
    return false;
  budget_earn (&m_budget, count_statements (cfun));

  /* GCC forgets a function's calls once it has compiled it.  */
  if (!m_knows_resolvers)
    m_resolvers = find_resolvers ();
  m_knows_resolvers = true;
  if (wants_threads (m_options))
    find_thread_blind_functions ();
  if (number_of_loops (cfun) <= 1 || m_resolvers.count (DECL_UID (cfun->decl)))
    {
      m_ranking.leave_function ();
      return false;
    }
  m_ranking.survey_once ();
  loop_optimizer_init (LOOPS_NORMAL | LOOPS_HAVE_RECORDED_EXITS);
  scev_initialize ();
  m_ranking.enter_function ();
  region_finder finder (m_options, m_dumps, &m_budget, &m_ranking, m_device);
  std::vector<std::unique_ptr<attempt>> accepted = finder.find ();
  m_ranking.leave_function ();
  free_numbers_of_iterations_estimates (cfun);
  scev_finalize ();
  for (FILE *file : { m_dumps.stages, m_dumps.offload, m_dumps.listing })
    if (file)
      fflush (file);

  bool changes = change_function (accepted, m_options->profile && !m_device);
  loop_optimizer_finalize ();
  if (changes)
    loops_state_set (LOOPS_NEED_FIXUP);
  return changes;
}

pass_data
describe_pass (opt_pass_type type, const char *name, unsigned required)
{
  return { type, name, OPTGROUP_LOOP, TV_PLUGIN_RUN, required, 0, 0, 0, 0 };
}

class pass_polyopt : public gimple_opt_pass
{
public:
  pass_polyopt (const char *name, const optimiser &optimiser)
      : gimple_opt_pass (
          describe_pass (GIMPLE_PASS, name, PROP_cfg | PROP_ssa), g),
        m_optimiser (optimiser)
  {
  }

  unsigned
  execute (function *) override
  {
    if (!m_optimiser.optimise_function ())
      return 0;
    align_original_loops ();
    hand_over_kernels ();
    return TODO_cleanup_cfg | TODO_rebuild_alias | TODO_rebuild_cgraph_edges;
  }

private:
  optimiser m_optimiser;
};

/* Whether this run of GCC stops before the link, for all that is known.  */
bool
links_separately ()
{
  const char *options = getenv ("COLLECT_GCC_OPTIONS");
  return !options || strstr (options, "'-c'") || strstr (options, "'-S'");
}

/* Runs on each function as soon as it has loops, and speaks of those that this
   run of GCC will not show to the optimiser.  */
class pass_absent : public gimple_opt_pass
{
public:
  explicit pass_absent (const remarks &remarks)
      : gimple_opt_pass (
          describe_pass (GIMPLE_PASS, "polyopt-absent", PROP_cfg), g),
        m_remarks (remarks)
  {
  }

  bool
  gate (function *fun) override
  {
    return (is_unoptimised () || (flag_generate_lto && !m_has_deferred))
           && loops_for_fn (fun) && !is_kernel (fun->decl)
           && !DECL_IN_SYSTEM_HEADER (fun->decl);
  }

  unsigned execute (function *) override;

private:
  static bool
  is_unoptimised ()
  {
    return !optimize || optimize_debug;
  }

  remarks m_remarks;
  bool m_has_deferred = false;
};

unsigned
pass_absent::execute (function *)
{
  if (!m_remarks.are_wanted () || !current_loops->tree_root->inner)
    return 0;
  bool had_dominators = dom_info_available_p (CDI_DOMINATORS);
  if (!had_dominators)
    calculate_dominance_info (CDI_DOMINATORS);
  std::vector<class loop *> nests;
  for (class loop *nest = current_loops->tree_root->inner; nest;
       nest = nest->next)
    nests.push_back (nest);
  std::sort (nests.begin (), nests.end (), [] (class loop *a, class loop *b) {
    return a->header->index < b->header->index;
  });
  if (is_unoptimised ())
    for (class loop *nest : nests)
      m_remarks.declined (nest, REASON_UNOPTIMISED, nullptr);
  else if (links_separately ())
    {
      m_remarks.deferred (nests[0]);
      m_has_deferred = true;
    }
  if (!had_dominators)
    free_dominance_info (CDI_DOMINATORS);
  return 0;
}

/* Runs on the functions that the plugin has inlined into.  */
class pass_protect : public gimple_opt_pass
{
public:
  pass_protect ()
      : gimple_opt_pass (
          describe_pass (GIMPLE_PASS, "polyopt-protect", PROP_cfg | PROP_ssa),
          g)
  {
  }

  bool
  gate (function *fun) override
  {
    return is_holder (fun->decl) && !is_kernel (fun->decl);
  }

  unsigned
  execute (function *) override
  {
    protect_holder ();
    return 0;
  }
};

/* Whether FUN has code that GCC would not have vectorised by itself.  */
bool
is_exposed (function *fun)
{
  return is_kernel (fun->decl) || is_holder (fun->decl);
}

/* Runs on those, just before the vectoriser.  */
class pass_shun : public gimple_opt_pass
{
public:
  pass_shun ()
      : gimple_opt_pass (
          describe_pass (GIMPLE_PASS, "polyopt-shun", PROP_cfg | PROP_ssa), g)
  {
  }

  bool
  gate (function *fun) override
  {
    return is_exposed (fun) && flag_tree_loop_vectorize;
  }

  unsigned
  execute (function *) override
  {
    shun_miscompiled_loops ();
    return 0;
  }
};

/* Likewise, after the last pass that makes or moves a masked load.  */
class pass_masks : public gimple_opt_pass
{
public:
  pass_masks ()
      : gimple_opt_pass (
          describe_pass (GIMPLE_PASS, "polyopt-masks", PROP_cfg | PROP_ssa), g)
  {
  }

  bool
  gate (function *fun) override
  {
    return may_unmask_loads && is_exposed (fun);
  }

  unsigned
  execute (function *) override
  {
    hide_load_masks ();
    return 0;
  }
};

/* Runs on the whole unit, or on the whole program in a link.  */
class pass_inline : public ipa_opt_pass_d
{
public:
  explicit pass_inline (const options *options)
      : ipa_opt_pass_d (describe_pass (IPA_PASS, "polyopt-inline", 0), g,
                        nullptr, nullptr, nullptr, nullptr, nullptr, nullptr,
                        0, nullptr, nullptr),
        m_options (options)
  {
  }

  unsigned
  execute (function *) override
  {
    return inline_into_numeric_loops (m_options) ? TODO_remove_functions : 0;
  }

private:
  const options *m_options;
};

/* Runs after the early inliner, if there is a device.  */
class pass_solver_calls : public gimple_opt_pass
{
public:
  explicit pass_solver_calls (const options *options)
      : gimple_opt_pass (
          describe_pass (GIMPLE_PASS, "polyopt-solver-calls", PROP_ssa), g),
        m_options (options)
  {
  }

  bool
  gate (function *fun) override
  {
    return optimize >= 2 && !flag_no_inline && !seen_error ()
           && !is_kernel (fun->decl);
  }

  unsigned
  execute (function *) override
  {
    return inline_solver_steps (m_options);
  }

private:
  const options *m_options;
};

/* GCC writes out what is to be offloaded before it inlines in earnest, so this
   pass must come sooner than the other.  */
class pass_nvptx : public simple_ipa_opt_pass
{
public:
  explicit pass_nvptx (const optimiser &optimiser)
      : simple_ipa_opt_pass (
          describe_pass (SIMPLE_IPA_PASS, "polyopt-nvptx", 0), g),
        m_optimiser (optimiser)
  {
  }

  unsigned execute (function *) override;

private:
  optimiser m_optimiser;
};

/* Whether NODE is optimised, runs on the host, and has a body of its own.  */
bool
may_launch (cgraph_node *node)
{
  return opt_for_fn (node->decl, optimize)
         && !opt_for_fn (node->decl, optimize_debug) && !node->offloadable
         && !DECL_EXTERNAL (node->decl)
         && gimple_in_ssa_p (DECL_STRUCT_FUNCTION (node->decl));
}

unsigned
pass_nvptx::execute (function *)
{
  std::vector<cgraph_node *> nodes;
  cgraph_node *node;
  FOR_EACH_FUNCTION_WITH_GIMPLE_BODY (node)
    if (!seen_error () && may_launch (node))
      nodes.push_back (node);
  std::sort (
      nodes.begin (), nodes.end (),
      [] (cgraph_node *a, cgraph_node *b) { return a->order < b->order; });
  for (cgraph_node *node : nodes)
    {
      push_cfun (DECL_STRUCT_FUNCTION (node->decl));
      if (m_optimiser.optimise_function ())
        {
          cleanup_tree_cfg (TODO_update_ssa);
          if (need_ssa_update_p (cfun))
            update_ssa (TODO_update_ssa);
          if (flag_tree_pta)
            compute_may_aliases ();
          cgraph_edge::rebuild_edges ();
        }
      free_dominance_info (CDI_DOMINATORS);
      pop_cfun ();
    }
  hand_over_kernels ();
  finish_offloading ();
  return 0;
}

void
insert_before (const char *plugin, const char *name, opt_pass *pass)
{
  register_pass_info where = { pass, name, 1, PASS_POS_INSERT_BEFORE };
  register_callback (plugin, PLUGIN_PASS_MANAGER_SETUP, nullptr, &where);
}

void
start_nvptx (void *, void *)
{
  if (!in_lto_p && check_offloading ())
    start_offloading ();
}

}

/* The loops that a kernel for a device falls back on are the host's to
   optimise, so that pass comes last.  */
void
register_passes (const char *plugin, const options *options, dumps files)
{
  optimiser for_device (options, files, options->offload),
      for_host (options, files, DEVICE_NONE);
  register_callback (plugin, PLUGIN_GGC_MARKING, mark_pending_kernels,
                     nullptr);
  register_callback (plugin, PLUGIN_ALL_IPA_PASSES_END, note_merged_functions,
                     nullptr);
  register_callback (plugin, PLUGIN_ALL_IPA_PASSES_END,
                     note_recursive_functions, nullptr);
  if (options->offload == DEVICE_NVPTX)
    {
      register_callback (plugin, PLUGIN_START_UNIT, start_nvptx, nullptr);
      insert_before (plugin, "targetclone", new pass_nvptx (for_device));
      insert_before (plugin, "pure-const", make_pass_offload_flags ());
    }
  else if (options->offload)
    insert_before (plugin, "stdarg",
                   new pass_polyopt ("polyopt-offload", for_device));
  if (options->offload)
    insert_before (plugin, "early_optimizations",
                   new pass_solver_calls (options));
  insert_before (
      plugin, "ompexp",
      new pass_absent (remarks (options, files, DEVICE_NONE, nullptr)));
  insert_before (plugin, "pure-const", new pass_inline (options));
  insert_before (plugin, "stdarg", new pass_polyopt ("polyopt", for_host));
  insert_before (plugin, "stdarg", new pass_protect);
  insert_before (plugin, "vect", new pass_shun);
  insert_before (plugin, "nrv", new pass_masks);
}

}
