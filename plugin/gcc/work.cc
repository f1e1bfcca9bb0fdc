/* A rough measure of the work in the loops of a function.  */

#include "gcc/work.h"

namespace polyopt
{

/* Without a profile, a loop of a nest counts as so many trips unless it has
   fewer.  One around the nest counts as GCC guesses those around a call, so
   that inlining does not change a rank.  */
static const int trips_within = 100, trips_around = 10;

/* A loop with fewer trips does not count for reuse.  */
static const int least_reuse = 16;

/* How many definitions to look through for what an address varies with.  */
static const int max_definitions = 40;

/* The loops around a statement, a bit for each depth.  */
typedef uint64_t depth_set;

static depth_set
depth_bit (class loop *loop)
{
  return depth_set (1) << MIN (loop_depth (loop), 63u);
}

static int
trips_of (class loop *loop)
{
  return loop->any_upper_bound
                 && wi::ltu_p (loop->nb_iterations_upper_bound, trips_within)
             ? MAX (int (loop->nb_iterations_upper_bound.to_uhwi ()), 1)
             : trips_within;
}

/* Return how often BB runs in a call of FUN.  */
static sreal
frequency_of (function *fun, basic_block bb)
{
  if (profile_status_for_fn (fun) == PROFILE_READ)
    return bb->count.to_sreal_scale (ENTRY_BLOCK_PTR_FOR_FN (fun)->count);
  sreal frequency = 1;
  for (class loop *loop = bb->loop_father; loop_outer (loop);
       loop = loop_outer (loop))
    frequency = frequency * trips_of (loop);
  return frequency;
}

static bool
is_carried_real (tree t, class loop *loop)
{
  return TREE_CODE (t) == SSA_NAME && SCALAR_FLOAT_TYPE_P (TREE_TYPE (t))
         && gimple_code (SSA_NAME_DEF_STMT (t)) == GIMPLE_PHI
         && gimple_bb (SSA_NAME_DEF_STMT (t)) == loop->header;
}

/* Whether STMT may compare a real that its loop carries, as for a running
   maximum.  GCC leaves such a loop scalar.  */
static bool
compares_carried_real (gimple *stmt)
{
  bool compares = gimple_code (stmt) == GIMPLE_COND
                  || (gimple_call_builtin_p (stmt, BUILT_IN_NORMAL)
                      && gimple_call_num_args (stmt) == 2);
  if (is_gimple_assign (stmt))
    {
      tree_code code = gimple_assign_rhs_code (stmt);
      compares = code == MIN_EXPR || code == MAX_EXPR
                 || TREE_CODE_CLASS (code) == tcc_comparison;
    }
  for (unsigned i = 0; compares && i < gimple_num_ops (stmt); i++)
    if (gimple_op (stmt, i)
        && is_carried_real (gimple_op (stmt, i),
                            gimple_bb (stmt)->loop_father))
      return true;
  return false;
}

int
arithmetic_of (gimple *stmt)
{
  tree result = gimple_get_lhs (stmt);
  if (result && gimple_call_builtin_p (stmt, BUILT_IN_NORMAL)
      && gimple_call_num_args (stmt)
      && SCALAR_FLOAT_TYPE_P (TREE_TYPE (gimple_call_arg (stmt, 0))))
    return HEAVY_ARITHMETIC;
  if (!result || !FLOAT_TYPE_P (TREE_TYPE (result))
      || gimple_assign_single_p (stmt))
    return 0;
  bool is_slow = is_gimple_call (stmt)
                 || gimple_assign_rhs_code (stmt) == RDIV_EXPR
                 || TREE_CODE (TREE_TYPE (result)) == COMPLEX_TYPE;
  return is_slow ? SLOW_ARITHMETIC : 1;
}

/* Return the memory that STMT loads or stores, or null.  */
static tree
reference_of (gimple *stmt)
{
  if (!gimple_assign_single_p (stmt) || gimple_clobber_p (stmt))
    return NULL_TREE;
  return gimple_store_p (stmt)         ? gimple_assign_lhs (stmt)
         : gimple_assign_load_p (stmt) ? gimple_assign_rhs1 (stmt)
                                       : NULL_TREE;
}

static bool
has_effect (gimple *stmt)
{
  return gimple_code (stmt) == GIMPLE_ASM
         || (is_gimple_call (stmt) && gimple_vdef (stmt)
             && !gimple_call_builtin_p (stmt, BUILT_IN_NORMAL));
}

namespace
{

/* Finds the loops with which values vary.  */
class variation
{
public:
  depth_set
  of (tree ref)
  {
    return of (ref, max_definitions);
  }

private:
  depth_set of (tree t, int budget);
  depth_set of_definition (gimple *def, int budget);

  std::map<tree, depth_set> m_known;
};

/* T is an operand or a reference.  Look through at most BUDGET definitions. */
depth_set
variation::of (tree t, int budget)
{
  depth_set loops = 0;
  if (t && EXPR_P (t))
    for (int i = 0; i < TREE_OPERAND_LENGTH (t); i++)
      loops |= of (TREE_OPERAND (t, i), budget);
  if (!t || TREE_CODE (t) != SSA_NAME || SSA_NAME_IS_DEFAULT_DEF (t)
      || budget == 0)
    return loops;
  auto entry = m_known.insert ({ t, 0 });
  if (entry.second)
    entry.first->second = of_definition (SSA_NAME_DEF_STMT (t), budget - 1);
  return entry.first->second;
}

/* A counter that starts from an outer one still covers the same data, but a
   pointer that does so moves on.  */
depth_set
variation::of_definition (gimple *def, int budget)
{
  basic_block bb = gimple_bb (def);
  depth_set loops = 0;
  if (!bb || !loop_outer (bb->loop_father))
    return loops;
  gphi *phi = dyn_cast<gphi *> (def);
  if (!phi)
    {
      for (unsigned i = 1; i < gimple_num_ops (def); i++)
        loops |= of (gimple_op (def, i), budget);
      return loops;
    }
  bool is_carried = bb == bb->loop_father->header;
  if (!is_carried || POINTER_TYPE_P (TREE_TYPE (gimple_phi_result (phi))))
    for (unsigned i = 0; i < gimple_phi_num_args (phi); i++)
      loops |= of (gimple_phi_arg_def (phi, i), budget);
  return loops | (is_carried ? depth_bit (bb->loop_father) : 0);
}

/* What a loop does outside its inner loops.  */
struct own_work : work
{
  /* The loops with which the address of each load and store varies.  */
  std::vector<depth_set> loads, stores;
  depth_set results = 0; /* Those for any store, even one by a call.  */

  void add (gimple *stmt, const sreal &frequency, variation &varies);
  bool reuses_in (depth_set loops) const;
};

void
own_work::add (gimple *stmt, const sreal &frequency, variation &varies)
{
  tree ref = reference_of (stmt);
  int count = arithmetic_of (stmt);
  arithmetic += count;
  has_extremum |= compares_carried_real (stmt);
  has_effect |= polyopt::has_effect (stmt);
  operations = operations + frequency * (ref ? 1 : count);
  if (ref)
    (gimple_store_p (stmt) ? stores : loads).push_back (varies.of (ref));
  if (ref && gimple_store_p (stmt))
    results |= stores.back ();
  if (is_gimple_call (stmt) && polyopt::has_effect (stmt))
    for (unsigned i = 0; i < gimple_call_num_args (stmt); i++)
      if (!FLOAT_TYPE_P (TREE_TYPE (gimple_call_arg (stmt, i))))
        results |= varies.of (gimple_call_arg (stmt, i));
}

/* Whether it computes on data that it comes back to as LOOPS advance.  One
   array may stream past the others, as a matrix does past a vector.  */
bool
own_work::reuses_in (depth_set loops) const
{
  auto streams = [&] (depth_set varies) { return (loops & ~varies) == 0; };
  auto is_reused = [&] (depth_set varies) {
    return (varies & loops) && !streams (varies);
  };
  return (arithmetic > 0 || loads.size () > 1)
         && std::any_of (loads.begin (), loads.end (), is_reused)
         && std::count_if (loads.begin (), loads.end (), streams) <= 1
         && std::none_of (stores.begin (), stores.end (), streams);
}

}

/* Add OWN, which is LOOP's, to it and to the loops around it in NESTS.  */
static void
add_to_nests (std::vector<work> &nests, class loop *loop, const own_work &own)
{
  depth_set long_loops = 0;
  for (int height = 1; loop_outer (loop); height++, loop = loop_outer (loop))
    {
      work &nest = nests[loop->num];
      nest.operations = nest.operations + own.operations;
      if (trips_of (loop) >= least_reuse)
        long_loops |= depth_bit (loop);
      if (own.reuses_in (long_loops))
        nest.with_reuse = nest.with_reuse + own.operations;
      nest.arithmetic += own.arithmetic;
      nest.height = MAX (nest.height, height);
      nest.has_effect |= own.has_effect;
      nest.has_results |= (own.results & depth_bit (loop)) != 0;
      nest.has_extremum |= own.has_extremum;
    }
}

/* Count the loops around NEST, which does WORK, as such.  */
static void
discount_outer_loops (work &work, class loop *nest)
{
  for (class loop *loop = loop_outer (nest); loop && loop_outer (loop);
       loop = loop_outer (loop))
    {
      sreal part
          = sreal (MIN (trips_of (loop), trips_around)) / trips_of (loop);
      work.operations = work.operations * part;
      work.with_reuse = work.with_reuse * part;
    }
}

function *
body_of (cgraph_node *node)
{
  if (!node->has_gimple_body_p ())
    return nullptr;
  while (node->clone_of)
    node = node->clone_of;
  if (in_lto_p && node->lto_file_data && !DECL_RESULT (node->decl))
    node->get_untransformed_body ();
  function *fun = DECL_STRUCT_FUNCTION (node->decl);
  return fun && fun->cfg && gimple_in_ssa_p (fun) && loops_for_fn (fun)
             ? fun
             : nullptr;
}

std::vector<work>
measure_work (function *fun)
{
  std::vector<own_work> own (number_of_loops (fun));
  variation varies;
  basic_block bb;
  FOR_EACH_BB_FN (bb, fun)
    if (loop_outer (bb->loop_father))
      {
        sreal frequency = frequency_of (fun, bb);
        for (gimple_stmt_iterator gsi = gsi_start_nondebug_bb (bb);
             !gsi_end_p (gsi); gsi_next_nondebug (&gsi))
          own[bb->loop_father->num].add (gsi_stmt (gsi), frequency, varies);
      }

  std::vector<work> nests (own.size ());
  for (unsigned i = 0; i < own.size (); i++)
    if (class loop *loop = get_loop (fun, i))
      add_to_nests (nests, loop, own[i]);
  for (unsigned i = 0; i < own.size (); i++)
    if (get_loop (fun, i) && profile_status_for_fn (fun) != PROFILE_READ)
      discount_outer_loops (nests[i], get_loop (fun, i));
  return nests;
}

}
