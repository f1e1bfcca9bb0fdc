/* Small additions to isl.  */

#include "model/isl-util.h"

#include <isl/local_space.h>

#define DEFINE_OWN(type)                                                      \
  static void release_##type (void *object) { isl_##type##_free (object); }   \
                                                                              \
  isl_##type *own_##type (struct job *job, __isl_take isl_##type *object)     \
  {                                                                           \
    return arena_own (job->arena, object, release_##type);                    \
  }
OWNED_TYPES (DEFINE_OWN)

__isl_give isl_id *
id_of_expr (struct job *job, struct expr *e)
{
  const struct expr *named = e->op == OP_CONVERT ? e->arg[0] : e;
  if (named->op == OP_VAR)
    return isl_id_alloc (job->ctx, named->var->name, e);
  char name[32];
  snprintf (name, sizeof name, "p%d", e->id);
  return isl_id_alloc (job->ctx, name, e);
}

__isl_give isl_aff *
aff_of_param (struct job *job, __isl_take isl_space *space, struct expr *e)
{
  isl_id *id = id_of_expr (job, e);
  space = isl_space_add_param_id (space, isl_id_copy (id));
  return isl_aff_param_on_domain_space_id (space, id);
}

__isl_give isl_aff *
aff_of_dim (__isl_take isl_space *space, int dim)
{
  return isl_aff_var_on_domain (isl_local_space_from_space (space),
                                isl_dim_set, dim);
}

__isl_give isl_aff *
aff_of_int (__isl_take isl_space *space, int64_t value)
{
  if (!space)
    return NULL;
  isl_val *val = isl_val_int_from_si (isl_space_get_ctx (space), value);
  return isl_aff_val_on_domain_space (space, val);
}

bool
take_set_is_empty (__isl_take isl_set *set)
{
  isl_bool result = isl_set_is_empty (set);
  isl_set_free (set);
  return result == isl_bool_true;
}

bool
take_map_is_empty (__isl_take isl_map *map)
{
  isl_bool result = isl_map_is_empty (map);
  isl_map_free (map);
  return result == isl_bool_true;
}

bool
take_set_is_subset (__isl_take isl_set *a, __isl_take isl_set *b)
{
  isl_bool result = isl_set_is_subset (a, b);
  isl_set_free (a);
  isl_set_free (b);
  return result == isl_bool_true;
}

bool
take_integer (__isl_take isl_val *val, int64_t *value)
{
  const long limit = INT64_MAX / 2;
  bool fits = isl_val_is_int (val) == isl_bool_true
              && isl_val_cmp_si (val, limit) <= 0
              && isl_val_cmp_si (val, -limit) >= 0;
  if (fits)
    *value = isl_val_get_num_si (val);
  isl_val_free (val);
  return fits;
}

__isl_give isl_map *
same_value (__isl_take isl_map *a, __isl_take isl_map *b)
{
  return isl_map_apply_range (a, isl_map_reverse (b));
}

bool
set_has_divisions (__isl_keep isl_set *set)
{
  return isl_set_involves_locals (set) != isl_bool_false;
}

void *
tuple_user (__isl_take isl_space *space)
{
  isl_id *id = isl_space_get_tuple_id (space, isl_dim_set);
  void *user = isl_id_get_user (id);
  isl_id_free (id);
  isl_space_free (space);
  return user;
}

__isl_give isl_set *
eliminate_dims (__isl_take isl_set *set, unsigned dims)
{
  for (int d = 0; dims >> d; d++)
    if (dims >> d & 1)
      set = isl_set_eliminate (set, isl_dim_set, d, 1);
  return set;
}

bool
is_separable (__isl_keep isl_set *set, unsigned a, unsigned b)
{
  return take_set_is_subset (
      isl_set_intersect (eliminate_dims (isl_set_copy (set), a),
                         eliminate_dims (isl_set_copy (set), b)),
      isl_set_copy (set));
}

__isl_give isl_union_pw_aff *
band_position (__isl_keep isl_schedule_node *node)
{
  isl_multi_union_pw_aff *band
      = isl_schedule_node_band_get_partial_schedule (node);
  isl_union_pw_aff *position = isl_multi_union_pw_aff_get_at (band, 0);
  isl_multi_union_pw_aff_free (band);
  return position;
}
