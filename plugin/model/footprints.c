/* Sorting the accesses of an opaque loop into footprints.

   Two things here matter to the guard's proof: an address is its value in the
   first iteration plus the count times the slope of its footprint, and folding
   moves it by whole periods.  The rest are guesses at whether that will
   succeed.  */

#include "model/opaque.h"

enum
{
  MAX_FOOTPRINTS = 64
};

/* Return the pointer from which ADDRESS starts, or null.  */
static struct expr *
base_of (const struct poly *address)
{
  for (const struct term *t = address->term; t < address->term + address->n;
       t++)
    if (t->degree == 1 && t->atom[0]->op == OP_CONVERT
        && t->atom[0]->arg[0]->type.kind == KIND_POINTER)
      return t->atom[0]->arg[0];
  return NULL;
}

/* Return the object of which BASE, which may be null, is a member.  */
static struct expr *
object_of (struct expr *base)
{
  return base && base->op == OP_BARRIER
             ? object_of (address_base (base->arg[0]))
             : base;
}

static struct footprint *
find_footprint (const struct opaque_loop *o, const struct expr *base,
                const struct poly *slope)
{
  FOR_EACH (f, o->footprints)
    if (f->base == base && poly_equal (f->slope, slope))
      return f;
  return NULL;
}

/* Put ACCESS in a footprint, and leave it its address in the first iteration.
   The work arrays in one object share theirs, since GCC often addresses a
   member as a part of the whole.  */
static bool
place_access (struct opaque_loop *o, struct action *access)
{
  struct expr *count = o->outer->loop.count, *base = base_of (access->address);
  const struct poly *slope = poly_coefficient (access->address, count);
  access->address = access->folded
      = poly_sub (access->address, poly_mul (slope, poly_atom (count)));
  if (!access->address)
    return decline (o->job, REASON_SUBSCRIPT, access->step->origin);

  struct footprint *f = find_footprint (o, object_of (base), slope);
  if (slope->n == 0 && (access->kind == ACTION_WRITE || (f && f->is_written)))
    base = object_of (base);
  f = find_footprint (o, base, slope);
  if (!f)
    {
      f = NEW (o->job->arena, struct footprint);
      *f = (struct footprint){ o->footprints.n, base, slope, false, NULL };
      VEC_PUSH (o->job->arena, o->footprints, f);
    }
  f->is_written |= access->kind == ACTION_WRITE;
  access->footprint = f;
  return o->footprints.n <= MAX_FOOTPRINTS
         || decline_over (o->job, NO_ORIGIN, MAX_FOOTPRINTS, "arrays");
}

static bool
has_count (const struct expr *atom)
{
  return atom->counters != 0;
}

/* Return A / B if that is exact, and otherwise null.  */
static const struct poly *
exact_quotient (const struct poly *a, const struct poly *b)
{
  const struct poly *rest, *quotient = poly_divide (a, b, &rest);
  return quotient && rest->n == 0 ? quotient : NULL;
}

/* Have the footprint of ACCESS take for its period the least stride of an
   inner loop that is a multiple of its slope.  Return false if that leaves
   no room for enough iterations.  */
static bool
seek_period (const struct action *access)
{
  struct footprint *f = access->footprint;
  const struct poly *address = access->address;
  for (const struct term *t = address->term; t < address->term + address->n;
       t++)
    for (int k = 0; k < t->degree; k++)
      if (t->atom[k]->op == OP_VAR && t->atom[k]->counters)
        {
          const struct poly *stride = poly_coefficient (address, t->atom[k]),
                            *ratio = exact_quotient (stride, f->slope);
          int64_t n;
          if (!ratio || stride->n == 0 || poly_counters (stride)
              || (poly_value (stride, INDEX_TYPE)->traits
                  & (HAS_LOAD | HAS_DIVISION)))
            continue;
          if (poly_is_constant (ratio, &n) && n > -LEAST_ITERATIONS
              && n < LEAST_ITERATIONS)
            return false;
          if (!f->period || exact_quotient (f->period, stride))
            f->period
                = poly_scale (stride, stride->term[0].factor < 0 ? -1 : 1);
        }
  return true;
}

/* Take whole periods from the address of ACCESS, to bring it near to that of
   FIRST.  */
static void
fold_access (struct action *access, const struct action *first)
{
  const struct poly *period = access->footprint->period, *rest;
  int64_t bytes, gap;
  if (poly_divide (access->address, period, &rest))
    access->folded = rest;
  if (!poly_is_constant (period, &bytes) || bytes < 2 || bytes > INT32_MAX
      || __builtin_sub_overflow (poly_constant_term (access->folded),
                                 poly_constant_term (first->folded), &gap))
    return;
  int64_t periods = gap / bytes + gap % bytes * 2 / bytes;
  rest = poly_sub (access->folded, poly_scale (period, periods));
  access->folded = rest ? rest : access->folded;
}

/* Whether ACCESS looks as if it were some iterations away from FIRST.  */
static bool
looks_carried (const struct action *access, const struct action *first)
{
  const struct poly *slope = access->footprint->slope,
                    *gap = poly_sub (access->folded, first->folded);
  gap = poly_filter (gap, has_count, false);
  int64_t step, bytes;
  if (!gap || gap->n == 0)
    return false;
  if (poly_is_constant (slope, &step) && poly_is_constant (gap, &bytes))
    return step != -1 && bytes / step != 0;
  return exact_quotient (gap, slope) != NULL;
}

/* Return the first access to F.  */
static const struct action *
first_access (const struct opaque_loop *o, const struct footprint *f)
{
  FOR_EACH (access, o->accesses)
    if (access->footprint == f)
      return access;
  return NULL;
}

/* Fold ACCESS, and return whether it may be independent of the other
   iterations.  */
static bool
looks_independent (const struct opaque_loop *o, struct action *access)
{
  const struct footprint *f = access->footprint;
  const struct action *first = first_access (o, f);
  if (is_work_array (f))
    return first->kind == ACTION_WRITE && first->is_certain;
  if (f->period)
    fold_access (access, first);
  return !f->is_written || !looks_carried (access, first);
}

bool
find_footprints (struct opaque_loop *o)
{
  FOR_EACH (access, o->accesses)
    if (!place_access (o, access))
      return false;

  bool has_results = false, is_likely = true;
  FOR_EACH (access, o->accesses)
    if (access->footprint->is_written && !is_work_array (access->footprint))
      {
        has_results = true;
        is_likely &= seek_period (access);
      }
  FOR_EACH (access, o->accesses)
    is_likely = is_likely && looks_independent (o, access);
  return (has_results && is_likely)
         || decline (o->job, REASON_NO_PARALLELISM, NO_ORIGIN);
}
