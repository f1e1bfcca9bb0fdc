/* Loops over the offsets within a tile.

       for (i = 0; i < 16; i++)              for (i = 16 * t; ...; i++)
         ... a[16 * t + i] ...                 ... a[i] ...

   The second form gives the array the shape that it has in the source, and is
   the one that model/untile.c knows.  The change is always right, so the
   search for it may ignore that integers wrap.  */

#include "ir/poly.h"
#include "normalise/induction.h"
#include "normalise/normalise.h"

/* The addresses in the loop POINT move SIZE times as far with the counter of
   TILE as with its own, unless they have shown otherwise.  */
struct offsets
{
  const struct region_loop *tile;
  struct step *point;
  int64_t size;
  bool is_refuted;
};

typedef VEC (struct offsets *) offsets_vec;

/* Compare E, if it is a load, with the offsets at DATA.  */
static struct expr *
compare_address (struct expr *e, void *data)
{
  struct offsets *o = data;
  struct expr *tile = o->tile->counter, *point = o->point->loop->counter;
  if (o->is_refuted || !(e->traits & HAS_LOAD)
      || !(e->counters & (tile->counters | point->counters)))
    return e;
  if (e->op != OP_LOAD)
    return NULL;
  const struct poly *address = loose_poly (e->arg[0]), *rest,
                    *outer = poly_coefficient (address, tile),
                    *inner = poly_coefficient (address, point);
  if (address && !outer->n && !inner->n)
    return NULL;
  int64_t size = 0;
  o->is_refuted
      = !address || !inner->n
        || !poly_is_constant (poly_divide (outer, inner, &rest), &size)
        || rest->n || size == 0 || (o->size && o->size != size);
  o->size = size;
  return NULL;
}

/* Whether the loop of O seems to run over one tile.  */
static bool
spans_tile (const struct offsets *o)
{
  const struct region_loop *loop = o->point->loop;
  if (o->tile->stride)
    return o->size == 1;
  int64_t trips;
  struct expr *test = expr_replace (loop->again, loop->counter, loop->first);
  return is_tile_size (o->size)
         && (expr_contains (test, o->tile->counter)
             || (loop->again->op == OP_LT
                 && poly_is_constant (
                     loose_poly (expr_replace (loop->again->arg[1],
                                               loop->counter, loop->first)),
                     &trips)
                 && trips == o->size));
}

/* Add to FOUND the loops over offsets in STEPS, which are within TILE.  Return
   whether each assignment is in one of those, or in a loop that starts with
   the tile.  The very next loop is more likely over the members of a record.
 */
static bool
find_offsets (const struct region_loop *tile, const step_vec *steps,
              offsets_vec *found)
{
  struct arena *arena = tile->counter->ir->arena;
  FOR_EACH (step, *steps)
    {
      if (step->kind == STEP_ASSIGN)
        return false;
      if (!step->loop || expr_contains (step->loop->first, tile->counter))
        continue;
      struct offsets *o = NEW (arena, struct offsets);
      *o = (struct offsets){ tile, step, 0,
                             step->loop->first->op != OP_CONST
                                 || step->loop->stride
                                 || (steps == &tile->body && !tile->stride) };
      if (!o->is_refuted)
        step_rewrite (step, compare_address, o);
      if (!o->is_refuted && spans_tile (o))
        VEC_PUSH (arena, *found, o);
      else if (!find_offsets (tile, &step->loop->body, found))
        return false;
    }
  return true;
}

static void
count_from_origin (const struct offsets *o)
{
  struct region_loop *loop = o->point->loop;
  struct expr *start = expr_times (o->tile->counter, o->size);
  step_replace (o->point, loop->counter, expr_sub (loop->counter, start));
  loop->first = expr_add (loop->first, start);
}

static void
absorb_in (const step_vec *steps)
{
  FOR_EACH (step, *steps)
    if (step->loop)
      {
        absorb_in (&step->loop->body);
        offsets_vec found = { 0 };
        if (find_offsets (step->loop, &step->loop->body, &found))
          FOR_EACH (o, found)
            count_from_origin (o);
      }
}

void
absorb_tile_offsets (struct region *region)
{
  absorb_in (&region->body);
}
