/* Code for a launch: its grid, and the results of each work-item.  */

#include "scan/ast.h"
#include "codegen/device/offload.h"
#include "model/device.h"

__isl_give isl_set *
values_from (struct job *job, struct expr *first, int count)
{
  isl_aff *start
      = aff_of_param (job, isl_space_set_alloc (job->ctx, 0, 1), first);
  isl_aff *value = aff_of_dim (isl_aff_get_domain_space (start), 0);
  isl_aff *end = isl_aff_add_constant_si (isl_aff_copy (start), count);
  isl_set *from_start = isl_aff_ge_set (isl_aff_copy (value), start);
  return isl_set_intersect (from_start, isl_aff_lt_set (value, end));
}

struct place
place_at (struct generator *g, struct place place,
          __isl_keep isl_union_pw_aff *position, struct expr *value,
          __isl_take isl_set *within)
{
  struct job *job = g->job;
  place.instances = own_union_set (
      job, instances_among (&place, position, values_from (job, value, 1)));
  if (within)
    place.context = own_set (
        job, isl_set_intersect (
                 isl_set_copy (place.context),
                 isl_set_params (fix_to_param (job, within, 0, value))));
  return place;
}

__isl_give isl_set *
touched_at (const struct access *access, const struct place *place)
{
  isl_set *instances = isl_union_set_extract_set (
      place->instances, isl_set_get_space (access->stmt->domain));
  return tidy_set (isl_set_apply (instances, isl_map_copy (access->relation)));
}

struct place
place_of_result (struct generator *g, const struct place *place)
{
  const struct work_group *group = place->group;
  struct place one = *place;
  one.group = NULL;
  for (int k = 0; k < group->n_axes; k++)
    {
      const struct grid_axis *axis = &group->launch->axis[k];
      one = place_at (g, one, axis->position, group->point[k],
                      group->launch->has_local_tiles ? values_from (
                          g->job, group->origin[k], group_span (axis))
                                                     : NULL);
    }
  return one;
}

/* Call EMIT, with DATA, for one result of a work-item of PLACE, and copy what
   it emits for the others.  */
static void
for_each_result (struct generator *g, const struct place *place,
                 void (*emit) (struct generator *, const struct place *,
                               const void *),
                 const void *data)
{
  const struct work_group *group = place->group;
  if (!group)
    {
      emit (g, place, data);
      return;
    }
  stmt_vec code = { 0 };
  struct place one = place_of_result (g, place);
  one.block = &code;
  emit (g, &one, data);
  for (int r = 0; r < group->n_results; r++)
    emit_replaced (place->block, &code, group->private.n, group->private.at,
                   group->copies[r].at);
}

struct expr *
assume_instances (struct job *job, struct place *place)
{
  isl_set *exists = own_set (job, tidy_set (isl_union_set_params (
                                      isl_union_set_copy (place->instances))));
  if (isl_set_n_basic_set (exists) != 1 || set_has_divisions (exists))
    return expr_bool (job->ir, true);
  struct expr *test
      = condition_of (job, isl_set_copy (exists), place->context);
  place->context
      = own_set (job, isl_set_intersect (isl_set_copy (place->context),
                                         isl_set_copy (exists)));
  return test;
}

/* Emit the subtree of the node DATA, behind one test if that says all.  */
static void
emit_result (struct generator *g, const struct place *place, const void *data)
{
  struct place inner = *place;
  inner.block = emit_if (place->block, assume_instances (g->job, &inner));
  emit_subtree (g, (isl_schedule_node *)data, &inner);
}

void
emit_work_items (struct generator *g, __isl_keep isl_schedule_node *node,
                 const struct place *place)
{
  for_each_result (g, place, emit_result, node);
}

/* Give each result at PLACE its own VAR, which starts as zero.  */
static void
add_private (const struct place *place, struct expr *var)
{
  struct work_group *group = place->group;
  struct ir *ir = var->ir;
  emit_assign (place->block, var, expr_zero (ir, var->type));
  if (!group)
    return;
  VEC_PUSH (ir->arena, group->private, var);
  for (int r = 0; r < group->n_results; r++)
    {
      struct expr *copy
          = r ? ir_new_var (ir, VAR_SCALAR, var->type, var->var->name) : var;
      VEC_PUSH (ir->arena, group->copies[r], copy);
      if (r)
        emit_assign (place->block, copy, expr_zero (ir, var->type));
    }
}

void
add_private_scalars (struct generator *g, const struct launch *launch,
                     const struct place *place)
{
  FOR_EACH (array, g->scop->arrays)
    if (g->device->buffers[array->id].variable
        && (launch->members & BIT (array->accesses.at[0]->stmt->id)))
      add_private (place, array->base);
}

/* The move of a held element between its buffer and its variable.  */
struct move
{
  struct generator *g;
  struct stand_in held;
  bool is_store;
};

static void
move_element (const struct scanner *self, stmt_vec *block, void *user,
              struct expr *const *subscripts)
{
  const struct move *move = self->data;
  struct expr *var = move->held.value,
              *element = buffer_element (move->g, move->held.access->array,
                                         var->type, subscripts);
  (void)user;
  if (move->is_store)
    emit_store (block, element, var);
  else
    emit_assign (block, var, element);
}

/* Emit the move DATA, if any instance of PLACE needs it.  */
static void
emit_move (struct generator *g, const struct place *place, const void *data)
{
  const struct move *move = data;
  const struct access *write = move->held.access;
  isl_set *element = touched_at (write, place);
  FOR_EACH (access, write->array->accesses)
    if (access != write && access->ref == write->ref
        && (access->is_write || !move->is_store))
      element = isl_set_union (element, touched_at (access, place));
  scan_set (&(struct scanner){ .emit = move_element,
                               .job = g->job,
                               .data = (void *)move },
            place->block, isl_set_coalesce (element), place->context);
}

static bool
needs_holding (const struct generator *g, const struct access *write)
{
  return !g->device->buffers[write->array->id].variable;
}

void
start_holding (struct generator *g, const struct mark *mark,
               const struct place *place)
{
  FOR_EACH (write, mark->held)
    if (needs_holding (g, write))
      {
        struct stand_in held = {
          write, ir_new_var (g->ir, VAR_SCALAR, write->ref->type, "held"), true
        };
        add_private (place, held.value);
        for_each_result (g, place, emit_move,
                         &(struct move){ g, held, false });
        VEC_PUSH (g->job->arena, g->device->stand_ins, held);
      }
}

void
stop_holding (struct generator *g, const struct mark *mark,
              const struct place *place)
{
  struct device *device = g->device;
  FOR_EACH (write, mark->held)
    if (needs_holding (g, write))
      for_each_result (
          g, place, emit_move,
          &(struct move){ g, device->stand_ins.at[--device->stand_ins.n],
                          true });
}

/* What the host knows of one axis of a grid: it has COUNT points from FIRST.
   Those are exactly VALUES, { [v] }, unless that is null.  */
struct reach
{
  struct expr *first, *count;
  isl_set *values;
};

/* Return the reach of axis K of LAUNCH at PLACE, and have the code there run
   only if it has one.  */
static struct reach
find_reach (struct generator *g, const struct launch *launch, int k,
            struct place *place)
{
  isl_set *values = own_set (
      g->job, tidy_set (isl_set_from_union_set (isl_union_set_apply (
                  isl_union_set_copy (place->instances),
                  isl_union_map_from_union_pw_aff (
                      isl_union_pw_aff_copy (launch->axis[k].position))))));
  struct extent e
      = extent_of (g->job, isl_set_copy (values), 0, place->context);
  place->block = emit_if (place->block, e.exists);
  struct expr *count
      = expr_collect (expr_plus (expr_sub (e.last, e.first), 1));
  if (k >= GROUP_AXES)
    count = emit_let (place->block, "count", expr_with_int (OP_MAX, count, 0));
  bool is_exact
      = isl_set_n_basic_set (values) == 1 && !set_has_divisions (values);
  return (struct reach){ emit_let (place->block, "first", e.first), count,
                         is_exact ? values : NULL };
}

/* Let PLACE know that the parameter VALUE is within REACH, or if MAY_EXCEED
   that it is not below it.  */
static void
assume_within (struct job *job, struct place *place, const struct reach *reach,
               struct expr *value, bool may_exceed)
{
  if (!reach->values)
    return;
  isl_set *values = isl_set_copy (reach->values);
  if (may_exceed)
    values
        = isl_set_apply (values, isl_map_lex_le (isl_set_get_space (values)));
  place->context = own_set (
      job, isl_set_intersect (
               isl_set_copy (place->context),
               isl_set_params (fix_to_param (job, values, 0, value))));
}

static const struct range *
add_range (struct stmt *launch, struct expr *groups, int items)
{
  struct ir *ir = launch->ir;
  VEC_PUSH (ir->arena, launch->ranges,
            (struct range){ .var = new_index (ir, "group"),
                            .end = new_index (ir, "item"),
                            .first = expr_index (ir, 0),
                            .last = expr_plus (groups, -1),
                            .step = items });
  return &launch->ranges.at[launch->ranges.n - 1];
}

/* Have the Nth result of GROUP along axis K use VALUES[N] for VALUES[0].  */
static void
vary_along (struct arena *arena, struct work_group *group, int k,
            struct expr *const *values)
{
  const struct grid_axis *axes = group->launch->axis;
  int every = k == AXIS_X ? 1 : axes[AXIS_X].results;
  VEC_PUSH (arena, group->private, values[0]);
  for (int r = 0; r < group->n_results; r++)
    VEC_PUSH (arena, group->copies[r], values[r / every % axes[k].results]);
}

/* Add to LAUNCH the range for axis K of PLACE's group, which has REACH.  Emit
   at PLACE where the results lie along it.  */
static void
enter_group_axis (struct generator *g, struct stmt *launch, int k,
                  const struct reach *reach, struct place *place)
{
  struct work_group *group = place->group;
  const struct grid_axis *axis = &group->launch->axis[k];
  int span = group_span (axis);
  const struct range *r = add_range (
      launch,
      expr_with_int (OP_FLOOR_DIV, expr_plus (reach->count, span - 1), span),
      axis->items);
  struct expr *origin = group->origin[k]
      = emit_var (place->block, "origin",
                  expr_add (reach->first, expr_times (r->var, span)));
  group->item[k] = r->end;
  assume_within (g->job, place, reach, origin, false);
  if (!group->launch->has_local_tiles)
    {
      group->point[k]
          = emit_var (place->block, axis->name,
                      expr_add (origin, expr_times (r->end, axis->results)));
      assume_within (g->job, place, reach, group->point[k], true);
      return;
    }

  place->instances = own_union_set (
      g->job, instances_among (place, axis->position,
                               values_from (g->job, origin, span)));
  struct expr *offsets[MAX_RESULTS] = { 0 }, *points[MAX_RESULTS] = { 0 };
  for (int n = 0; n < axis->results; n++)
    {
      offsets[n] = expr_plus (r->end, (int64_t)n * axis->items);
      points[n]
          = emit_var (place->block, axis->name, expr_add (origin, offsets[n]));
    }
  group->point[k] = points[0];
  vary_along (g->job->arena, group, k, offsets);
  vary_along (g->job->arena, group, k, points);
}

/* Fold the remaining axes of PLACE's launch, each with its REACH, into one
   more range of LAUNCH.  */
static void
enter_other_axes (struct generator *g, struct stmt *launch,
                  const struct reach *reach, struct place *place)
{
  const struct launch *grid = place->group->launch;
  struct expr *groups = expr_index (g->ir, 1);
  for (int k = GROUP_AXES; k < grid->n_axes; k++)
    groups = wrapping (OP_MUL, groups, reach[k].count);
  struct expr *rest = add_range (launch, groups, 1)->var;
  for (int k = GROUP_AXES; k < grid->n_axes; k++)
    {
      struct expr *offset = k < grid->n_axes - 1
                                ? expr_binary (OP_REM, rest, reach[k].count)
                                : rest;
      struct expr *point = emit_var (place->block, grid->axis[k].name,
                                     expr_add (reach[k].first, offset));
      assume_within (g->job, place, &reach[k], point, false);
      *place = place_at (g, *place, grid->axis[k].position, point, NULL);
      rest = expr_binary (OP_DIV, rest, reach[k].count);
    }
}

static struct work_group *
new_group (struct job *job, const struct launch *launch)
{
  struct work_group *group = NEW (job->arena, struct work_group);
  group->launch = launch;
  group->n_axes = launch->n_axes < GROUP_AXES ? launch->n_axes : GROUP_AXES;
  group->n_results = 1;
  for (int k = 0; k < group->n_axes && launch->has_local_tiles; k++)
    group->n_results *= launch->axis[k].results;
  group->copies = NEW_ARRAY (job->arena, expr_vec, group->n_results);
  return group;
}

void
emit_launch (struct generator *g, __isl_keep isl_schedule_node *node,
             const struct launch *launch, const struct place *place)
{
  struct place inner = *place;
  struct reach reach[MAX_DEPTH] = { 0 };
  for (int k = 0; k < launch->n_axes; k++)
    reach[k] = find_reach (g, launch, k, &inner);

  struct stmt *stmt
      = emit_with_value (inner.block, STMT_LAUNCH, g->device->session);
  inner.block = &stmt->body;
  inner.group = new_group (g->job, launch);
  for (int k = 0; k < inner.group->n_axes; k++)
    enter_group_axis (g, stmt, k, &reach[k], &inner);
  if (launch->n_axes == 0 || launch->n_axes > GROUP_AXES)
    enter_other_axes (g, stmt, reach, &inner);

  if (launch->has_local_tiles)
    {
      add_private_scalars (g, launch, &inner);
      emit_subtree (g, node, &inner);
    }
  else
    emit_windows (g, node, &inner);
  g->device->needs |= device_needs (&stmt->body);
}
