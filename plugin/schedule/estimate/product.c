/* How long a product takes in register tiles, with its packing.  */

#include "schedule/estimate/estimate.h"

/* In cycles.  A tile issues two operations a cycle, at nine tenths of that. */
#define UPDATE 0.55
#define PACK_CONTIGUOUS 0.5
#define PACK_STRIDED 1.5
#define PACK_PARTIAL 1.0 /* More, in a panel that is padded.  */
#define PARTIAL_RESULT 2.5
#define TILE_ENTRY 40.0
#define ALLOCATION 300.0

/* Return the cycles for packing one element of SIDE.  */
static double
packing_cycles (const struct side *side)
{
  return side->operands.n
         * (side->is_contiguous && side == &side->product->side[LANES]
                ? PACK_CONTIGUOUS
                : PACK_STRIDED);
}

struct amount
product_ticks (const struct form *form, const struct problem *problem)
{
  const struct product *p = form->product;
  int i = p->stmt->id, first = first_of (p->reduced);
  struct amount length[SIDES], tiles[SIDES], depth = constant (1);
  unsigned own_dims = p->reduced;
  for (int s = ROWS; s < SIDES; s++)
    {
      length[s] = trips_in (form, i, p->side[s].dim, problem);
      tiles[s] = ceiling (length[s], p->side[s].width);
      own_dims |= 1u << p->side[s].dim;
    }
  FOR_EACH_BIT (d, p->reduced)
    depth = times (depth, trips_in (form, i, d, problem));
  int64_t block = max_trips (form->nest, i, first);
  struct amount passes
      = ceiling (trips_in (form, i, first, problem),
                 block < p->depth_block ? (int)block : p->depth_block);

  /* For each update of all the results, and for each pass over them.  */
  int results = p->side[ROWS].width * p->side[LANES].width;
  struct amount grid = times (tiles[ROWS], tiles[LANES]);
  struct amount update
      = scaled (grid, TICKS * UPDATE * p->instructions * results / p->lanes);
  for (int s = ROWS; s < SIDES; s++)
    {
      struct amount padded = minus (
          tiles[s], quotient (length[s], constant (p->side[s].width)));
      struct amount packed
          = plus (scaled (tiles[s], TICKS * p->side[s].width
                                        * packing_cycles (&p->side[s])),
                  scaled (padded, TICKS * p->side[s].width * PACK_PARTIAL));
      update = plus (
          update, s == ROWS ? packed
                            : times (packed, ceiling (length[ROWS],
                                                      p->side[ROWS].block)));
    }
  struct amount full
      = times (quotient (length[ROWS], constant (p->side[ROWS].width)),
               quotient (length[LANES], constant (p->side[LANES].width)));
  struct amount pass = plus (
      scaled (grid, TICKS * TILE_ENTRY),
      scaled (minus (grid, full), TICKS * PARTIAL_RESULT * results / 2));
  struct amount ticks = plus (times (update, depth), times (pass, passes));
  return plus (
      scaled (times (ticks, count_instances (form, i, own_dims, problem)),
              form->nest->share),
      constant (TICKS * ALLOCATION));
}
