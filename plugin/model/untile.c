/* Undoing the tiling that a program's author has done.

       for (t = 0; t * 48 < n; t++)                 t = 0;
         ...                                        ...
           for (i = t * 48; i < min (...); i++)       for (i = 0; i < n; i++)

   The tile loop T and the point loop I enumerate one counter.  If the body
   uses only I, instance (t, i) can be renamed (0, i).  The spelling of the
   loops only suggests this.  isl proves that the instances stay distinct, and
   that the new order keeps every dependence.

   If the size of a tile is known only at run time, the model has a tile that
   starts at each value of I.  Each of those must be exactly a window on one
   set of points.  The real tiles then cover that set once.  */

#include "model/untile.h"

#include "model/access.h"
#include "model/inspect.h"
#include "normalise/induction.h"

#include <stdlib.h>

enum
{
  /* The estimate takes a tile of unknown size for this large.  */
  NOMINAL_TILE = 64
};

/* A statement within the tile loop.  */
struct member
{
  struct statement *stmt;
  struct source_tile tile;
};

struct untiler
{
  struct scop *scop;
  struct job *job;
  const struct region_loop *loop; /* The one over tiles.  */
  int depth;                      /* Of its counter.  */
  VEC (struct member *) members;
};

/* Return how far FIRST, the start of a loop, moves with COUNTER, or 0.  */
static int64_t
step_of_start (struct expr *first, struct expr *counter)
{
  int64_t step;
  if (find_slope (first, counter, &step))
    return llabs (step);
  step = 0;
  for (int i = 0; !step && i < first->n_args; i++)
    step = step_of_start (first->arg[i], counter);
  return step;
}

/* Guess the point loop of M.  */
static bool
find_point_loop (const struct untiler *u, struct member *m)
{
  const struct statement *stmt = m->stmt;
  for (int d = u->depth + 1; d < stmt->depth; d++)
    {
      int64_t step = stmt->tile[d].size ? 0
                                        : step_of_start (stmt->loops[d]->first,
                                                         u->loop->counter);
      if (u->loop->stride ? step == 1 : is_tile_size (step))
        {
          m->tile.dim = d;
          m->tile.size = u->loop->stride ? NOMINAL_TILE : (int)step;
          return true;
        }
    }
  return false;
}

/* Whether ACCESS is to a scalar that has a copy for each tile.  */
static bool
is_private (const struct untiler *u, const struct access *access)
{
  const struct array *array = access->array;
  return array->kind == ARRAY_SCALAR && !array->is_work_array
         && array->rank > u->depth;
}

/* Whether ACCESS, of M, needs the tile to tell which element it touches.  */
static bool
needs_tile (const struct untiler *u, const struct member *m,
            const struct access *access)
{
  if (is_private (u, access))
    return access->array->rank <= m->tile.dim;
  unsigned counters = 0;
  for (int k = 0; access->array->is_work_array && k < access->array->rank; k++)
    counters |= poly_counters (access->subscript[k]);
  return counters >> u->depth & 1;
}

/* Whether each instance of M does the same under its new name.  */
static bool
ignores_tile (const struct untiler *u, const struct member *m)
{
  FOR_EACH (a, m->stmt->body)
    if ((a->condition->counters | a->target->counters | a->value->counters)
            >> u->depth
        & 1)
      return false;
  FOR_EACH (access, m->stmt->accesses)
    if (needs_tile (u, m, access))
      return false;
  return true;
}

/* Give U the statements in its loop.  Return false if one of them cannot be
   renamed.  This needs no isl.  */
static bool
find_members (struct untiler *u)
{
  FOR_EACH (stmt, u->scop->statements)
    if (stmt->depth > u->depth && stmt->loops[u->depth] == u->loop)
      {
        struct member *m = NEW (u->job->arena, struct member);
        m->stmt = stmt;
        if (stmt->is_move || stmt->is_last_value || !find_point_loop (u, m)
            || !ignores_tile (u, m))
          return false;
        VEC_PUSH (u->job->arena, u->members, m);
      }
  return true;
}

/* Return the function that renames the elements of SPACE, which starts with
   the counters of U's loop and those around it.  */
static __isl_give isl_multi_aff *
new_name (const struct untiler *u, __isl_take isl_space *space)
{
  isl_multi_aff *name
      = isl_multi_aff_identity_on_domain_space (isl_space_copy (space));
  return isl_multi_aff_set_at (name, u->depth, aff_of_int (space, 0));
}

static __isl_give isl_map *
name_map (const struct untiler *u, __isl_take isl_space *space)
{
  return isl_map_from_multi_aff (new_name (u, space));
}

static struct site
site_of (const struct untiler *u, const struct member *m,
         __isl_keep isl_set *set)
{
  return (struct site){ u->scop, m->stmt->origin, m->stmt->path,
                        set,     false,           NULL };
}

/* Return the value at SITE of E, a part of the control of a loop around it.
   What that needs was assumed when the loop was entered.  */
static const struct poly *
control_poly (const struct site *site, struct expr *e)
{
  int n_assumptions = site->scop->assumptions.n;
  const struct poly *p = exact_poly (site, e);
  site->scop->assumptions.n = n_assumptions;
  return p;
}

/* Return P without its multiple of COUNTER.  */
static const struct poly *
without_counter (const struct poly *p, struct expr *counter)
{
  return poly_sub (
      p, poly_mul (poly_coefficient (p, counter), poly_atom (counter)));
}

/* Return the number of the last tile of U's loop as a new parameter, if it is
   a quotient of the others, and else null.  Add its definition to *KNOWN.  */
static __isl_give isl_pw_aff *
last_tile (const struct untiler *u, const struct site *site, isl_set **known)
{
  struct expr *again = u->loop->again, *counter = u->loop->counter;
  if (u->loop->stride || again->op != OP_LT
      || again->counters != counter->counters)
    return NULL;
  const struct poly *gap = poly_sub (control_poly (site, again->arg[1]),
                                     control_poly (site, again->arg[0]));
  const struct poly *room = poly_sub (without_counter (gap, counter),
                                      poly_constant (counter->ir, 1));
  int64_t slope;
  if (!room || poly_counters (room)
      || !poly_is_constant (poly_coefficient (gap, counter), &slope)
      || slope < -MAX_TILE_SIZE || slope > -MIN_TILE_SIZE)
    return NULL;
  isl_pw_aff *exact = affine_function (site, room);
  if (!exact)
    return NULL;
  isl_pw_aff *last = affine_function (
      site,
      poly_atom (expr_with_int (OP_FLOOR_DIV, poly_to_expr (room), -slope)));
  exact = isl_pw_aff_floor (isl_pw_aff_scale_down_val (
      exact, isl_val_int_from_si (u->job->ctx, -slope)));
  *known = isl_set_intersect (
      *known, isl_pw_aff_eq_set (exact, isl_pw_aff_copy (last)));
  return last;
}

/* Return the new names of the points of SITE, if they can be stated without a
   division, and else null.  Whole tiles that run past the bound of their loop
   can be so only BY_LAST, with a parameter for the last of them.  */
static __isl_give isl_set *
plain_image (const struct untiler *u, const struct site *site, bool by_last)
{
  isl_space *space = isl_set_get_space (site->domain);
  isl_set *known = isl_set_universe (isl_space_copy (space)),
          *bounded = isl_set_copy (site->domain);
  isl_pw_aff *last = by_last ? last_tile (u, site, &known) : NULL;
  if (last)
    {
      isl_aff *tile = aff_of_dim (isl_space_copy (space), u->depth);
      bounded = isl_set_intersect (
          bounded, isl_pw_aff_ge_set (last, isl_pw_aff_from_aff (tile)));
    }
  isl_map *name = name_map (u, space);
  isl_set *hull = isl_set_remove_redundancies (isl_set_coalesce (
      isl_set_remove_divs (isl_set_apply (bounded, isl_map_copy (name)))));
  isl_set *exact = isl_set_apply (isl_set_copy (site->domain), name);
  exact = own_set (u->job, isl_set_intersect (exact, isl_set_copy (known)));
  known = own_set (u->job, isl_set_intersect (known, isl_set_copy (hull)));
  return isl_set_is_equal (exact, known) == isl_bool_true
             ? hull
             : isl_set_free (hull);
}

/* Whether SITE, a part of M, has in each tile just those points of IMAGE that
   are within one stride of the start of the point loop.  */
static bool
is_window_on (const struct untiler *u, const struct member *m,
              struct site site, __isl_keep isl_set *image)
{
  struct job *job = u->job;
  isl_set *points = site.domain;
  const struct region_loop *point = m->stmt->loops[m->tile.dim];
  const struct poly *done = poly_sub (poly_atom (point->counter),
                                      control_poly (&site, point->first));
  const struct poly *left
      = poly_sub (control_poly (&site, u->loop->stride), done);
  const struct poly *fixed = poly_add (done, poly_atom (u->loop->counter));
  if (!fixed || poly_counters (fixed) >> u->depth & 1)
    return false;

  isl_set *all = isl_set_preimage_multi_aff (
      isl_set_copy (image), new_name (u, isl_set_get_space (points)));
  site.domain
      = own_set (job, isl_set_lower_bound_si (all, isl_dim_set, u->depth, 0));
  isl_pw_aff *before = own_pw_aff (job, affine_function (&site, done)),
             *after = own_pw_aff (job, affine_function (&site, left));
  if (!before || !after)
    return false;
  isl_set *window
      = isl_set_intersect (isl_pw_aff_nonneg_set (isl_pw_aff_copy (before)),
                           isl_pw_aff_pos_set (isl_pw_aff_copy (after)));
  window
      = own_set (job, isl_set_intersect (window, isl_set_copy (site.domain)));
  return isl_set_is_equal (window, points) == isl_bool_true;
}

/* Return the new names of POINTS, some of M, or null if those are not plain.
   Equal pointers have equal images, which others rely on.  */
static isl_set *
image_of (const struct untiler *u, const struct member *m,
          __isl_keep isl_set *points)
{
  void **image = ANSWER (u->job, "untiled", points, u->loop,
                         m->stmt->loops[m->tile.dim]);
  if (*image)
    return *image;
  struct site site = site_of (u, m, points);
  for (int by_last = 0; !*image && by_last < 2; by_last++)
    *image = own_set (u->job, plain_image (u, &site, by_last));
  if (*image && u->loop->stride && !is_window_on (u, m, site, *image))
    *image = NULL;
  return *image;
}

static bool
has_plain_images (const struct untiler *u, const struct member *m)
{
  FOR_EACH (access, m->stmt->accesses)
    if (!image_of (u, m, access->domain))
      return false;
  return image_of (u, m, m->stmt->points) != NULL;
}

/* Return the instances of A and B whose new names are related by NAMES.  */
static __isl_give isl_map *
by_new_names (const struct untiler *u, const struct member *a,
              const struct member *b, __isl_take isl_map *names)
{
  names = isl_map_preimage_domain_multi_aff (
      names, new_name (u, isl_set_get_space (a->stmt->domain)));
  return isl_map_preimage_range_multi_aff (
      names, new_name (u, isl_set_get_space (b->stmt->domain)));
}

/* Return the instances of A and B that are in one run of U's loop, where the
   first may be in an earlier tile.  */
static __isl_give isl_map *
across_tiles (const struct untiler *u, const struct member *a,
              const struct member *b)
{
  isl_map *pairs
      = isl_map_order_lt (same_iteration (a->stmt, b->stmt, u->depth),
                          isl_dim_in, u->depth, isl_dim_out, u->depth);
  struct site site = site_of (u, a, a->stmt->points);
  isl_pw_aff *end
      = u->loop->stride ? affine_function (
            &site, poly_add (poly_atom (u->loop->counter),
                             control_poly (&site, u->loop->stride)))
                        : NULL;
  if (!end)
    return pairs;
  end = isl_pw_aff_set_tuple_id (end, isl_dim_in,
                                 statement_id (u->job, a->stmt));
  isl_aff *start = aff_of_dim (isl_set_get_space (b->stmt->domain), u->depth);
  return isl_map_intersect (
      pairs, isl_pw_aff_le_map (end, isl_pw_aff_from_aff (start)));
}

/* Whether no iteration of a point loop that A and B share is in two tiles.  */
static bool
stay_distinct (const struct untiler *u, const struct member *a,
               const struct member *b)
{
  int depth = a->tile.dim + 1;
  if (common_depth (a->stmt, b->stmt) < depth)
    return true;
  isl_map *pairs = isl_map_intersect (
      across_tiles (u, a, b),
      by_new_names (u, a, b, same_iteration (a->stmt, b->stmt, depth)));
  pairs = isl_map_intersect_domain (pairs, isl_set_copy (a->stmt->domain));
  return take_map_is_empty (
      isl_map_intersect_range (pairs, isl_set_copy (b->stmt->domain)));
}

/* Whether what B needs of A still comes first.  Within a tile it does.  */
static bool
keeps_order (const struct untiler *u, const struct member *a,
             const struct member *b)
{
  isl_map *pairs = conflicts (u->job, a->stmt, b->stmt, NULL);
  if (!pairs)
    return true;
  pairs = isl_map_intersect (
      isl_map_intersect_params (pairs, isl_set_copy (u->scop->equalities)),
      across_tiles (u, a, b));
  return take_map_is_empty (isl_map_subtract (
      pairs, by_new_names (u, a, b, original_order (a->stmt, b->stmt))));
}

/* Return the relation of ACCESS under the new names, without a division if it
   can be.  */
static __isl_give isl_map *
renamed_relation (const struct untiler *u, const struct access *access)
{
  struct job *job = u->job;
  isl_map *old = isl_map_copy (access->relation);
  if (is_private (u, access))
    old = isl_map_apply_range (
        old, name_map (u, isl_space_range (isl_map_get_space (old))));
  own_map (job, old);
  isl_map *name
      = own_map (job, name_map (u, isl_set_get_space (access->stmt->domain)));
  isl_map *exact = own_map (
      job, isl_map_apply_domain (isl_map_copy (old), isl_map_copy (name)));
  isl_map *hull = own_map (job, isl_map_remove_divs (isl_map_copy (exact)));
  isl_map *back = isl_map_intersect_domain (
      isl_map_apply_range (isl_map_copy (name), isl_map_copy (hull)),
      isl_map_domain (isl_map_copy (old)));
  return isl_map_copy (
      isl_map_is_subset (own_map (job, back), old) == isl_bool_true ? hull
                                                                    : exact);
}

static void
rename_instances (const struct untiler *u, const struct member *m)
{
  struct statement *stmt = m->stmt;
  FOR_EACH (access, stmt->accesses)
    {
      isl_map *relation = renamed_relation (u, access);
      access->domain = image_of (u, m, access->domain);
      set_relation (u->scop, access,
                    isl_map_reset_tuple_id (relation, isl_dim_in));
      if (is_private (u, access))
        access->subscript[u->depth] = poly_constant (u->job->ir, 0);
    }
  stmt->tile[u->depth] = m->tile;
  stmt->points = image_of (u, m, stmt->points);
  stmt->domain
      = own_set (u->job, isl_set_set_tuple_id (isl_set_copy (stmt->points),
                                               statement_id (u->job, stmt)));
}

/* Remove LOOP from the statements of SCOP, if it is one over tiles.  */
static bool
untile_loop (struct scop *scop, const struct region_loop *loop)
{
  struct untiler u
      = { scop, scop->job, loop, loop->counter->var->depth, { 0 } };
  if (!find_members (&u))
    return false;
  FOR_EACH (a, u.members)
    FOR_EACH (b, u.members)
      if (!stay_distinct (&u, a, b) || !keeps_order (&u, a, b))
        return false;
  FOR_EACH (m, u.members)
    if (!has_plain_images (&u, m))
      return false;
  FOR_EACH (m, u.members)
    rename_instances (&u, m);
  return true;
}

/* Whether the guard reads for A, where the counters STRIDED may have values
   that the source skips, only what the source reads.  */
static bool
reads_safely (const struct assumption *a, unsigned strided)
{
  if (!a->var || a->is_safe)
    return !needs_inspector (a->value)
           && !(a->condition && (a->condition->traits & MAY_TRAP));
  isl_set *first = isl_set_copy (a->points);
  for (int d = 0; strided >> d; d++)
    if (strided >> d & 1)
      first = isl_set_fix_si (first, isl_dim_set, d, 0);
  return take_set_is_subset (isl_set_params (isl_set_copy (a->points)),
                             isl_set_params (first));
}

/* Return the counters with strides among the loops around PATH.  */
static unsigned
strided_dims (const struct region *region, const struct path *path)
{
  unsigned dims = 0;
  const step_vec *steps = &region->body;
  for (int d = 0; d < path->depth; d++)
    {
      const struct region_loop *loop = steps->at[path->step[d]]->loop;
      dims |= (unsigned)(loop->stride != NULL) << d;
      steps = &loop->body;
    }
  return dims;
}

/* Whether nothing that is known of SCOP rests on tiles that only the model
   has.  An array may seem to be written first because of those.  The loads
   of an exit's test are in none of the statements that `untile' renames.  */
static bool
ignores_false_tiles (struct scop *scop)
{
  FOR_EACH (a, scop->assumptions)
    {
      unsigned strided = strided_dims (scop->region, a->path);
      if (strided && !reads_safely (a, strided))
        return false;
    }
  FOR_EACH (array, scop->arrays)
    FOR_EACH (access, array->accesses)
      if (strided_dims (scop->region, access->stmt->path))
        {
          if (access->stmt->id >= scop->statements.n || array->is_work_array
              || needs_inspector (access->extent)
              || (access->row && may_mislead_guard (scop)))
            return false;
          array->is_temporary &= !access->is_write;
        }
  return true;
}

/* Inner loops go first, since their bounds may use the outer counters.  A
   user's requests are about the loops as they are written.  */
static void
untile_steps (struct scop *scop, const step_vec *steps)
{
  struct job *job = scop->job;
  bool may
      = !job->target.device && !job->options->tile.n && !job->options->unroll;
  FOR_EACH (step, *steps)
    if (step->loop && job_ok (job))
      {
        bool is_sound = !step->loop->stride || ignores_false_tiles (scop);
        untile_steps (scop, &step->loop->body);
        if (!(may && is_sound && job_ok (job)
              && untile_loop (scop, step->loop))
            && step->loop->stride)
          decline (job, REASON_TRIP_COUNT, step->origin);
      }
}

bool
untile (struct scop *scop)
{
  untile_steps (scop, &scop->region->body);
  return job_ok (scop->job);
}
