/* The estimate: how long some loops take, given their form and their sizes. */

#include "schedule/estimate/estimate.h"

#include "schedule/channels.h"

enum
{
  /* A window of unknown width is taken for this wide, or for this part of a
     long loop.  */
  WINDOW_TRIPS = 6,
  WINDOW_SHARE = 32,

  /* What suits so few channels suits more too, but not the other way round. */
  CHANNEL_TRIPS = 3,

  MAX_NOMINAL_SIZE = 1 << 16
};

/* Computing and waiting for memory overlap, but for this part of the less.  */
#define EXPOSED 0.3

/* The sizes are multiples of 24, so that few iterations are left over.  */
double
nominal_size (const struct form *root, bool is_large)
{
  const struct target *target = &root->nest->job->target;
  double bytes = is_large ? target->l3_bytes : target->l2_bytes / 8.0;
  int size = 24;
  while (size < MAX_NOMINAL_SIZE)
    {
      struct problem problem = { .trips = nominal_trips (root->nest, size) };
      if (data_bytes (root, &problem).value >= bytes)
        break;
      size *= 2;
    }
  return size;
}

const struct extents *
nominal_trips (const struct nest *nest, double size)
{
  struct extents *trips = NEW (nest->job->arena, struct extents);
  double window = most (constant (WINDOW_TRIPS),
                        quotient (constant (size), constant (WINDOW_SHARE)))
                      .value;
  FOR_EACH_BIT (i, nest->members)
    for (int d = 0; d < nest_statement (nest, i)->depth; d++)
      {
        int64_t bound
            = nest->member[i]->free_dims >> d & 1 ? max_trips (nest, i, d) : 1;
        if (bound == INT64_MAX && pixel_dim (nest, i, d) >= 0)
          bound = CHANNEL_TRIPS;
        bool is_window = summary_of (nest, i)->window_dims >> d & 1;
        trips->of[i][d] = constant (bound < INT64_MAX ? (double)bound
                                    : is_window && size > window ? window
                                                                 : size);
      }
  return trips;
}

/* A part of a statement may have shorter loops than the whole.  If tiles make
   them so, those count too.  */
struct amount
trips_in (const struct form *form, int i, int dim,
          const struct problem *problem)
{
  struct amount trips = problem->trips->of[i][dim];
  const struct nest *nest = form->nest;
  for (const struct form *outer = form; outer; outer = outer->outer)
    if (outer->tile && outer->dim[i] == dim)
      return trips;
  if (nest->member[i]->domain == nest_statement (nest, i)->domain)
    return trips;
  int64_t bound = max_trips (nest, i, dim);
  return bound < INT64_MAX ? least (trips, constant ((double)bound)) : trips;
}

struct amount
count_instances (const struct form *form, int i, unsigned skipped,
                 const struct problem *problem)
{
  const struct statement *stmt = nest_statement (form->nest, i);
  struct amount count = constant (1);
  FOR_EACH_BIT (d, ((1u << stmt->depth) - 1) & ~skipped)
    count = times (count, trips_in (form, i, d, problem));
  return count;
}

/* A scalar has a copy for each iteration of its loops.  Several are live at
   once if another loop is around one of those.  */
bool
needs_memory (const struct form *form, int i, const struct reference *r)
{
  const struct array *array = r->access->array;
  bool has_own_loop = false;
  if (array->kind != ARRAY_SCALAR || array->is_work_array)
    return true;
  for (; form; form = form->outer)
    if (form->dim[i] >= array->rank && has_own_loop)
      return true;
    else
      has_own_loop |= form->dim[i] >= 0 && form->dim[i] < array->rank;
  return false;
}

struct amount
compute_ticks (const struct form *form, const struct problem *problem)
{
  struct amount ticks = form->product ? product_ticks (form, problem)
                        : form->own && form->outer
                            ? issue_ticks (form, problem)
                            : constant (0);
  FOR_EACH (inner, form->inner)
    ticks = plus (ticks, compute_ticks (inner, problem));
  return form->is_threaded ? quotient (ticks, problem->threads) : ticks;
}

static bool
has_threads (const struct form *form)
{
  FOR_EACH (inner, form->inner)
    if (has_threads (inner))
      return true;
  return form->is_threaded;
}

struct amount
estimate_part (const struct form *root, statement_set members,
               const struct problem *problem)
{
  struct amount data = data_bytes (root, problem), total = constant (0);
  FOR_EACH (nest, root->inner)
    if (nest->members & members)
      {
        struct amount compute = compute_ticks (nest, problem),
                      traffic = traffic_ticks (nest, data, problem);
        if (has_threads (nest))
          traffic = quotient (traffic, problem->threads);
        total
            = plus (total, plus (most (compute, traffic),
                                 scaled (least (compute, traffic), EXPOSED)));
      }
  return total;
}

struct amount
estimate (const struct form *root, const struct problem *problem)
{
  return estimate_part (root, ~(statement_set)0, problem);
}

static void
print_form (FILE *file, const struct form *form, int indent,
            const struct problem *problem)
{
  int i = first_of (form->members);
  fprintf (file, "%*s%s", indent, "",
           form->product       ? "product"
           : form->is_threaded ? "threads"
           : form->dim[i] < 0  ? "once"
                               : nest_statement (form->nest, i)
                                    ->loops[form->dim[i]]
                                    ->counter->var->name);
  if (form_width (form) > 1)
    fprintf (file, " by %d%s", form_width (form),
             form->is_by_gcc ? " (by GCC)"
             : form->lanes   ? " (lanes)"
                             : "");
  FOR_EACH_BIT (own, form->own)
    fprintf (file, " S%d", own);
  fprintf (file, ": %.3g\n", compute_ticks (form, problem).value / TICKS);
  FOR_EACH (inner, form->inner)
    if (inner->members)
      print_form (file, inner, indent + 2, problem);
}

void
print_estimate (FILE *file, const struct form *root,
                const struct problem *problem)
{
  FOR_EACH (nest, root->inner)
    if (nest->members)
      {
        print_form (file, nest, 2, problem);
        fprintf (
            file, "  traffic: %.3g\n",
            traffic_ticks (nest, data_bytes (root, problem), problem).value
                / TICKS);
      }
}
