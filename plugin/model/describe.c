/* Naming the dependence that forbids a transformation.  */

#include "model/names.h"

#include <inttypes.h>
#include <isl/point.h>

static const char *
describe_access (struct job *job, const struct access *access)
{
  const char *name = array_name (access->array);
  return arena_printf (job->arena, "the %s %s at line %d",
                       access->is_write ? "store to" : "load of",
                       name ? arena_printf (job->arena, "'%s'", name)
                            : "an array",
                       job_locate (job, access->stmt->origin).line);
}

/* Return how far apart one of PAIRS is, in the loops around both.  */
static const char *
describe_distance (struct job *job, const struct statement *source,
                   const struct statement *sink, __isl_take isl_map *pairs)
{
  int depth = common_depth (source, sink);
  isl_point *point = isl_set_sample_point (isl_map_wrap (pairs));
  const char *distances = NULL, *loops = NULL;
  for (int d = 0; d < depth; d++)
    {
      int64_t distance = 0;
      take_integer (
          isl_val_sub (isl_point_get_coordinate_val (point, isl_dim_set,
                                                     source->depth + d),
                       isl_point_get_coordinate_val (point, isl_dim_set, d)),
          &distance);
      distances = append (job, distances, ", ",
                          arena_printf (job->arena, "%" PRId64, distance));
      loops = append (job, loops, ", ", loop_name (job, source, d));
    }
  isl_point_free (point);
  return depth ? arena_printf (job->arena, ", at a distance of (%s) in (%s)",
                               distances, loops)
               : "";
}

const char *
describe_dependence (struct job *job, const struct statement *source,
                     const struct statement *sink, __isl_take isl_map *pairs)
{
  own_map (job, pairs);
  FOR_EACH (x, source->accesses)
    FOR_EACH (y, sink->accesses)
      if (x->array == y->array && (x->is_write || y->is_write))
        {
          isl_map *conflicts = own_map (
              job, isl_map_intersect (same_value (isl_map_copy (x->relation),
                                                  isl_map_copy (y->relation)),
                                      isl_map_copy (pairs)));
          if (isl_map_is_empty (conflicts) == isl_bool_false)
            return arena_printf (job->arena, "%s must come before %s%s",
                                 describe_access (job, x),
                                 describe_access (job, y),
                                 describe_distance (job, source, sink,
                                                    isl_map_copy (conflicts)));
        }
  return NULL;
}
