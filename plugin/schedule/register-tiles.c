/* The loops around the register tiles of a product, and its copy statements.

   From the outside in: the counters that both sides depend on; blocks of the
   first reduced counter; for each side, its own counters, its blocks and the
   copy that packs one; the tiles; and the loops of one tile.  */

#include "schedule/components.h"
#include "schedule/gain.h"
#include "schedule/strategies.h"
#include "schedule/threads.h"

enum
{
  /* The lanes of results that a scalar holds at once, in blocks.  */
  SCRATCH_LANE_BLOCKS = 3,

  /* How many iterations of a further loop share one packing.  */
  SCRATCH_DEPTH = 8,

  /* About one result in so many lacks some of its updates, if any does.  */
  BORDER_SHARE = 32
};

struct product_plan
{
  struct plan plan;
  const struct product *product;
};

static unsigned
grid_dims (const struct product *p)
{
  return 1u << p->side[ROWS].dim | 1u << p->side[LANES].dim;
}

/* Whether DOMAIN is convex, has the same box of reduced counters for each
   result, and leaves no gap in either side.  If rows skip updates, one of
   each block must need all its lanes.  */
static bool
is_packable (const struct product *p, __isl_keep isl_set *domain)
{
  bool packable = isl_set_n_basic_set (domain) == 1
                  && !set_has_divisions (domain)
                  && is_separable (domain, grid_dims (p), p->reduced);
  FOR_EACH_BIT (d, is_single (p->reduced) ? 0 : p->reduced)
    packable
        = packable && is_separable (domain, 1u << d, p->reduced & ~(1u << d));
  packable = packable && (!p->test || p->widest_row != WIDEST_NONE);
  for (int s = ROWS; packable && s < SIDES; s++)
    {
      isl_set *side
          = eliminate_dims (isl_set_copy (domain), 1u << p->side[!s].dim);
      packable = !set_has_divisions (side);
      isl_set_free (side);
    }
  return packable;
}

/* Whether one subscript in STMT has all the counters DIMS.  */
static bool
share_subscript (const struct statement *stmt, unsigned dims)
{
  FOR_EACH (access, stmt->accesses)
    for (int k = 0; !access->is_opaque && k < access->array->n_strides; k++)
      if (!(dims & ~poly_counters (access->subscript[k])))
        return true;
  return false;
}

/* Whether MEMBER is convex, has the same lanes of P for each row and each
   update, and has rows that differ only in how much of a sliding window they
   use.  Those of a band would use little of the box around their updates.  */
static bool
is_padded (const struct product *p, const struct member *member)
{
  unsigned lanes = 1u << p->side[LANES].dim, rows = 1u << p->side[ROWS].dim;
  if (isl_set_n_basic_set (member->domain) != 1
      || set_has_divisions (member->domain)
      || !is_separable (member->domain, lanes, member->free_dims & ~lanes))
    return false;
  FOR_EACH_BIT (d, p->reduced)
    if (!share_subscript (p->stmt, rows | 1u << d)
        && !is_separable (member->domain, rows, 1u << d))
      return false;
  return true;
}

/* Whether the only dependences of P in NEST are among the updates of one
   result, and no operand reads a result.  */
static bool
results_are_independent (const struct nest *nest, const struct product *p)
{
  const struct statement *stmt = p->stmt;
  isl_map *self = nest_dependence (nest, stmt->id, stmt->id);
  FOR_EACH_BIT (d, nest->member[stmt->id]->free_dims & ~p->reduced)
    {
      struct loop loop = loop_of_dim (nest, stmt->id, d);
      if (!loop_is_parallel (nest, &loop))
        return false;
    }
  FOR_EACH (read, stmt->accesses)
    if (read->array == p->assignment->write->array
        && read->ref != p->assignment->target && self)
      {
        isl_map *same = isl_map_intersect (
            isl_map_copy (read->relation),
            isl_map_copy (p->assignment->write->relation));
        if (!take_map_is_empty (isl_map_intersect_domain (
                same, isl_set_copy (nest->member[stmt->id]->domain))))
          return false;
      }
  return true;
}

static void
insert_dims (isl_schedule_node **leaf, const struct nest *nest, unsigned dims)
{
  FOR_EACH_BIT (d, dims)
    {
      struct loop loop = loop_of_dim (nest, first_of (nest->members), d);
      insert_loop (leaf, nest, &loop);
    }
}

static void
insert_side_tiles (isl_schedule_node **leaf, const struct nest *nest,
                   const struct side *side, int size)
{
  struct loop loop = loop_shifted (
      nest, loop_of_dim (nest, first_of (nest->members), side->dim),
      -side->origin);
  insert_tiles (leaf, nest, &loop, size);
}

/* Insert before *LEAF the statement that packs what SIDE needs there.  It has
   the counters of the product.  */
static void
insert_copy (isl_schedule_node **leaf, struct job *job,
             const struct side *side)
{
  const struct statement *stmt = side->product->stmt;
  isl_map *element = isl_map_universe (
      isl_space_map_from_set (isl_set_get_space (stmt->domain)));
  for (int d = 0; d < stmt->depth; d++)
    element = side->unused_dims >> d & 1
                  ? isl_map_fix_si (element, isl_dim_out, d, 0)
                  : isl_map_equate (element, isl_dim_in, d, isl_dim_out, d);
  const char *name
      = arena_printf (job->arena, "S%d_%s", stmt->id,
                      side == &side->product->side[ROWS] ? "rows" : "lanes");
  element = isl_map_set_tuple_id (element, isl_dim_out,
                                  isl_id_alloc (job->ctx, name, (void *)side));

  isl_union_map *prefix = isl_union_map_intersect_domain (
      isl_schedule_node_get_prefix_schedule_union_map (*leaf),
      isl_schedule_node_get_domain (*leaf));
  isl_union_map *extension = isl_union_map_apply_range (
      isl_union_map_reverse (prefix), isl_union_map_from_map (element));
  *leaf = isl_schedule_node_graft_before (
      *leaf, isl_schedule_node_from_extension (extension));
}

static __isl_give isl_schedule_node *
apply_product (__isl_take isl_schedule_node *leaf, const struct plan *plan)
{
  struct nest *nest = nest_subset (plan->nest, plan->nest->members);
  const struct product *p = ((const struct product_plan *)plan)->product;
  nest->product = p;
  int i = p->stmt->id;
  const struct member *member = nest->member[i];

  unsigned others = member->free_dims & ~p->reduced & ~grid_dims (p);
  unsigned inner = others & p->side[ROWS].unused_dims;

  insert_threads (&leaf, nest, NULL, p, 1);
  insert_dims (&leaf, nest, others & ~inner);
  struct loop depth = loop_of_dim (nest, i, first_of (p->reduced));

  /* Ragged rows together may have more updates than any one of them.  */
  if (p->is_ragged
      || max_trips (nest, i, first_of (p->reduced)) > p->depth_block)
    {
      depth = loop_from_start (nest, &depth, p->depth_block);
      insert_tiles (&leaf, nest, &depth, p->depth_block);
    }
  insert_side_tiles (&leaf, nest, &p->side[ROWS], p->side[ROWS].block);
  insert_copy (&leaf, nest->job, &p->side[ROWS]);
  insert_dims (&leaf, nest, inner);
  insert_side_tiles (&leaf, nest, &p->side[LANES], p->side[LANES].block);
  insert_copy (&leaf, nest->job, &p->side[LANES]);
  for (int s = ROWS; s < SIDES; s++)
    insert_side_tiles (&leaf, nest, &p->side[s], p->side[s].width);

  insert_mark (&leaf, nest->job, MARK_REGISTER_TILE, "register tile")->product
      = p;
  insert_dims (&leaf, nest, p->reduced);
  for (int s = ROWS; s < SIDES; s++)
    insert_dims (&leaf, nest, 1u << p->side[s].dim);

  note_gain (nest, GAIN_REGISTER_TILES, i);
  return leaf;
}

/* Return a plan for NEST, in which some results of P have fewer updates than
   others, that runs the complete ones as a product.  */
static const struct plan *
plan_complete_results (const struct nest *nest, const struct product *p)
{
  int i = p->stmt->id;
  isl_set *domain = nest->member[i]->domain;
  isl_set *complete[MAX_STATEMENTS] = { NULL },
          *others[MAX_STATEMENTS] = { NULL };
  complete[i] = own_set (nest->job, complete_results (p, domain));
  if (!is_packable (p, complete[i]))
    return NULL;
  others[i]
      = own_set (nest->job, isl_set_subtract (isl_set_copy (domain),
                                              isl_set_copy (complete[i])));
  struct nest *rest = nest_restrict (nest, others);
  rest->tried |= TRIED_PRODUCT | TRIED_BLOCKS;
  rest->share /= BORDER_SHARE;

  plan_vec parts = { 0 };
  plan_anyhow (&parts, nest_restrict (nest, complete));
  plan_anyhow (&parts, rest);
  return plan_sequence (nest, parts);
}

const struct plan *
plan_product (const struct nest *nest)
{
  int i = first_of (nest->members);
  const struct product *p
      = is_single (nest->members) && !(nest->tried & TRIED_PRODUCT)
            ? find_product (nest, i)
            : NULL;
  if (!p || !results_are_independent (nest, p))
    return NULL;
  if (!is_packable (p, nest->member[i]->domain))
    {
      if (is_single (p->reduced))
        return NULL;
      const struct product *ragged = with_ragged_rows (nest->job, p);
      if (!ragged || !is_padded (p, nest->member[i]))
        return plan_complete_results (nest, p);
      p = ragged;
    }
  if (!product_pays (nest, p))
    return NULL;
  struct product_plan *plan
      = NEW_PLAN (struct product_plan, nest, apply_product);
  plan->product = p;
  return &plan->plan;
}

/* Return the size of the tiles that bound the scratch storage along counter
   DIM of P.  */
static int
scratch_tile_size (const struct product *p, int dim, bool is_last)
{
  if (dim == p->side[ROWS].dim)
    return p->side[ROWS].block;
  if (dim == p->side[LANES].dim)
    return SCRATCH_LANE_BLOCKS * p->side[LANES].block;
  return is_last && !(p->side[ROWS].dims >> dim & 1) ? SCRATCH_DEPTH : 1;
}

/* Return the counters of P whose loops are parallel for all of NEST.  */
static unsigned
shared_parallel_dims (const struct nest *nest, const struct product *p)
{
  unsigned dims = 0;
  const struct member *member = nest->member[p->stmt->id];
  for (const struct axis *axis = member->axis;
       axis < member->axis + member->n_axes; axis++)
    {
      struct loop loop;
      if (axis->dim >= 0 && nest_loop (nest, axis->label, &loop)
          && loop_is_parallel (nest, &loop))
        dims |= 1u << axis->dim;
    }
  return dims & member->free_dims;
}

static __isl_give isl_schedule_node *
apply_scratch_tiles (__isl_take isl_schedule_node *leaf,
                     const struct plan *plan)
{
  const struct product *p = ((const struct product_plan *)plan)->product;
  const struct member *member = plan->nest->member[p->stmt->id];
  struct nest *nest = nest_subset (plan->nest, plan->nest->members);
  unsigned dims = shared_parallel_dims (nest, p),
           others = dims & ~grid_dims (p);
  insert_threads (&leaf, nest, NULL, p, 1);
  for (int pass = 0; pass < 2; pass++)
    for (const struct axis *axis = member->axis;
         axis < member->axis + member->n_axes; axis++)
      {
        struct loop loop;
        int d = axis->dim;
        if (d < 0 || !((pass ? dims & ~others : others) >> d & 1)
            || !nest_loop (nest, axis->label, &loop))
          continue;
        int size = scratch_tile_size (p, d, others >> d == 1);
        if (pass)
          loop = loop_shifted (nest, loop,
                               -p->side[d == p->side[LANES].dim].origin);
        insert_tiles (&leaf, nest, &loop, size);
        if (size == 1)
          nest = nest_inside (nest, &loop);
      }
  nest->tried |= TRIED_SCRATCH_TILES;
  return schedule_nest (leaf, nest);
}

const struct plan *
plan_scratch_tiles (const struct nest *nest)
{
  if (is_single (nest->members) || (nest->tried & TRIED_SCRATCH_TILES))
    return NULL;
  FOR_EACH_BIT (i, nest->members)
    {
      const struct product *p = share_scalars (nest, BIT (i)) & ~BIT (i)
                                    ? find_product (nest, i)
                                    : NULL;
      if (p && shared_parallel_dims (nest, p))
        {
          struct product_plan *plan
              = NEW_PLAN (struct product_plan, nest, apply_scratch_tiles);
          plan->product = p;
          return &plan->plan;
        }
    }
  return NULL;
}
