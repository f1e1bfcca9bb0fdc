/* Blocking, for factorisations and triangular products.

   The loop along which results are updated is cut into blocks.  Within a
   block, most results take all of its updates and are not used until a later
   one.  Those form a product; the rest is a narrow panel.  */

#include "schedule/gain.h"
#include "schedule/strategies.h"
#include "schedule/threads.h"

struct blocks_plan
{
  struct plan plan;
  const struct product *product;
  struct loop loop;
  plan_vec parts;
};

static __isl_give isl_schedule_node *
apply_blocks (__isl_take isl_schedule_node *leaf, const struct plan *plan)
{
  const struct blocks_plan *self = (const struct blocks_plan *)plan;
  insert_threads (&leaf, plan->nest, NULL, self->product, 1);
  insert_tiles (&leaf, plan->nest, &self->loop, BLOCK_SIZE);
  return apply_plans (leaf, &self->parts);
}

/* Return one block of NEST along LOOP, whose number is a new parameter.  */
static struct nest *
one_block (const struct nest *nest, const struct loop *loop)
{
  struct job *job = nest->job;
  struct expr *number = ir_new_var (job->ir, VAR_LOCAL, INDEX_TYPE, "block");
  isl_set *domains[MAX_STATEMENTS] = { NULL };
  FOR_EACH_BIT (i, nest->members)
    {
      isl_aff *position = loop->of[i].position;
      isl_aff *first = isl_aff_scale_val (
          aff_of_param (job, isl_aff_get_domain_space (position), number),
          isl_val_int_from_si (job->ctx, BLOCK_SIZE));
      isl_pw_aff *offset
          = isl_pw_aff_sub (isl_pw_aff_from_aff (isl_aff_copy (position)),
                            isl_pw_aff_from_aff (first));
      isl_set *from = isl_pw_aff_nonneg_set (isl_pw_aff_copy (offset));
      isl_set *below = isl_pw_aff_pos_set (isl_pw_aff_add_constant_val (
          isl_pw_aff_neg (offset),
          isl_val_int_from_si (job->ctx, BLOCK_SIZE)));
      domains[i] = own_set (job, isl_set_intersect (from, below));
    }
  struct nest *block = nest_restrict (nest, domains);
  block->block[block->n_blocks++] = number;
  block->tried |= TRIED_BLOCKS;
  return block;
}

/* Return the instances of P in BLOCK on which something depends, other than
   the later updates of the same result.  If not AS_SOURCE, return those that
   depend on something instead.  */
static __isl_give isl_set *
entangled (const struct nest *block, const struct product *p, bool as_source)
{
  int i = p->stmt->id;
  isl_set *all = isl_set_empty (isl_set_get_space (block->member[i]->domain));
  FOR_EACH_BIT (j, block->members)
    {
      isl_map *pairs
          = isl_map_copy (as_source ? nest_dependence (block, i, j)
                                    : nest_dependence (block, j, i));
      if (!pairs)
        continue;
      if (i == j)
        {
          isl_map *chain = isl_map_universe (isl_map_get_space (pairs));
          FOR_EACH_BIT (d, ((1u << p->stmt->depth) - 1) & ~p->reduced)
            chain = isl_map_equate (chain, isl_dim_in, d, isl_dim_out, d);
          pairs = isl_map_subtract (pairs, chain);
        }
      all = isl_set_union (all, as_source ? isl_map_domain (pairs)
                                          : isl_map_range (pairs));
    }
  return isl_set_coalesce (all);
}

/* Whether PIECE has all the updates that BLOCK makes to its results of P.  */
static bool
has_all_updates (const struct nest *block, const struct product *p,
                 __isl_keep isl_set *piece)
{
  isl_set *updates
      = isl_set_intersect (eliminate_dims (isl_set_copy (piece), p->reduced),
                           isl_set_copy (block->member[p->stmt->id]->domain));
  return isl_set_is_subset (own_set (block->job, updates), piece)
         == isl_bool_true;
}

/* Return the largest convex piece of SET that is wide along both sides of P,
   as a nest of BLOCK, or null.  */
static struct nest *
widest_product (const struct nest *block, const struct product *p,
                __isl_take isl_set *set)
{
  int i = p->stmt->id;
  isl_basic_set_list *pieces = isl_set_get_basic_set_list (set);
  isl_set_free (set);
  struct nest *found = NULL;
  for (int k = 0; !found && k < isl_basic_set_list_size (pieces); k++)
    {
      isl_set *domains[MAX_STATEMENTS] = { NULL };
      isl_set *piece
          = isl_set_from_basic_set (isl_basic_set_list_get_at (pieces, k));
      domains[i] = own_set (block->job, piece);
      struct nest *update
          = nest_restrict (nest_subset (block, BIT (i)), domains);
      if (update->members
          && max_trips (update, i, p->side[ROWS].dim) > BLOCK_SIZE
          && max_trips (update, i, p->side[LANES].dim) > BLOCK_SIZE
          && max_trips (update, i, first_of (p->reduced)) == BLOCK_SIZE
          && has_all_updates (block, p, piece) && plan_product (update))
        found = update;
    }
  isl_basic_set_list_free (pieces);
  return found;
}

/* Return the part of P in BLOCK that can run as a product after all else, or,
   if not LAST, before all else.  Return null if there is none.  */
static struct nest *
find_update (const struct nest *block, const struct product *p, bool last)
{
  isl_set *domain = block->member[p->stmt->id]->domain;
  isl_set *free = isl_set_subtract (
      complete_results (p, domain),
      eliminate_dims (entangled (block, p, last), p->reduced));
  return widest_product (block, p, isl_set_coalesce (free));
}

/* Set LOOP to the loop of NEST that follows counter DIM of statement I, if all
   members are in it and it may be outermost.  */
static bool
find_loop (const struct nest *nest, int i, int dim, struct loop *loop)
{
  return nest_loop_of_dim (nest, i, dim, loop) && loop_is_legal (nest, loop);
}

/* Return the instances of PANEL that come, along LOOP, no earlier than the
   first of UPDATE, or else the others.  */
static struct nest *
panel_side (const struct nest *panel, const struct loop *loop,
            const struct nest *update, bool is_beside)
{
  struct job *job = panel->job;
  int b = first_of (update->members);
  isl_set *taken
      = isl_set_apply (isl_set_copy (update->member[b]->domain),
                       isl_map_from_aff (isl_aff_copy (loop->of[b].position)));
  isl_set *later = isl_set_apply (
      taken, isl_map_lex_le (isl_space_set_alloc (job->ctx, 0, 1)));
  later = isl_set_drop_constraints_not_involving_dims (
      isl_set_remove_redundancies (isl_set_remove_divs (later)), isl_dim_set,
      0, 1);
  own_set (job, later = is_beside ? later : isl_set_complement (later));

  isl_set *domains[MAX_STATEMENTS] = { NULL };
  FOR_EACH_BIT (i, panel->members)
    domains[i] = own_set (
        job, isl_set_preimage_multi_aff (isl_set_copy (later),
                                         isl_multi_aff_from_aff (isl_aff_copy (
                                             loop->of[i].position))));
  return nest_restrict (panel, domains);
}

/* Add to PARTS the plans for PANEL, cut where UPDATE starts along the sides of
   P from SIDE on.  The parts beside the trailing update then have a long
   parallel loop.  */
static void
plan_panel (plan_vec *parts, const struct nest *panel,
            const struct nest *update, const struct product *p, int side)
{
  struct loop loop;
  if (side == SIDES || !(panel->members & update->members))
    plan_anyhow (parts, panel);
  else if (!nest_loop_of_dim (panel, p->stmt->id, p->side[side].dim, &loop)
           || !loop_keeps_order (panel, &loop))
    plan_panel (parts, panel, update, p, side + 1);
  else
    for (int beside = 0; beside < 2; beside++)
      plan_panel (parts, panel_side (panel, &loop, update, beside), update, p,
                  side + 1);
}

/* Fill PLAN's parts with the products that one of its blocks has, and the
   panel that they leave.  Return false if it has none.  */
static bool
split_block (struct blocks_plan *plan)
{
  struct nest *block = one_block (plan->plan.nest, &plan->loop);
  plan_vec after = { 0 };
  isl_set *panel[MAX_STATEMENTS] = { NULL };
  const struct nest *trailing = NULL;
  const struct product *trailing_product = NULL;
  FOR_EACH_BIT (i, block->members)
    {
      const struct product *p = find_product (block, i);
      if (!p || p->reduced != 1u << plan->loop.of[i].dim)
        continue;
      struct nest *update = find_update (block, p, true);
      if (update && !trailing)
        trailing = update, trailing_product = p;
      plan_vec *parts = update ? &after : &plan->parts;
      update = update ? update : find_update (block, p, false);
      if (!update)
        continue;
      plan_anyhow (parts, update);
      panel[i] = own_set (
          block->job,
          isl_set_subtract (isl_set_copy (block->member[i]->domain),
                            isl_set_copy (update->member[i]->domain)));
    }
  if (plan->parts.n + after.n == 0)
    return false;

  struct nest *rest = nest_restrict (block, panel);
  rest->tried |= TRIED_PRODUCT;
  if (trailing)
    plan_panel (&plan->parts, rest, trailing, trailing_product, ROWS);
  else
    plan_anyhow (&plan->parts, rest);
  FOR_EACH (part, after)
    VEC_PUSH (block->job->arena, plan->parts, part);
  return true;
}

const struct plan *
plan_blocks (const struct nest *nest)
{
  const struct product *p = NULL;
  FOR_EACH_BIT (i, nest->tried & TRIED_BLOCKS ? 0 : nest->members)
    if (!p && nest_depth (nest, i) == nest_depth (nest, nest_hottest (nest)))
      p = find_product (nest, i);
  if (!p || !is_single (p->reduced))
    return NULL;

  int i = p->stmt->id, dim = first_of (p->reduced);
  struct loop loop;
  if (!find_loop (nest, i, dim, &loop))
    {
      nest = is_single (nest->members) ? NULL : find_permutable_band (nest);
      if (!nest || !find_loop (nest, i, dim, &loop))
        return NULL;
    }
  FOR_EACH_BIT (j, nest->members)
    if (loop.of[j].dim < 0 && nest_depth (nest, j) == nest_depth (nest, i))
      return NULL;

  struct blocks_plan *plan = NEW_PLAN (struct blocks_plan, nest, apply_blocks);
  plan->product = p;
  plan->loop = loop;
  return split_block (plan) ? &plan->plan : NULL;
}
