/* Products: statements that suit register tiles.

   A product updates each of a grid of results many times, from operands that
   are the same along one side of the grid or the other.  The update may be
   any expression of them, so this covers contractions, convolutions,
   distances and other semirings.  No result's own sum is reordered.  */

#ifndef POLYOPT_SCHEDULE_PRODUCT_H
#define POLYOPT_SCHEDULE_PRODUCT_H

#include "schedule/nest.h"

enum side_index
{
  ROWS,  /* Its operands are broadcast.  */
  LANES, /* Its operands are vectors.  */
  SIDES
};

/* One side of the grid.  Its operands are evaluated once, by a copy statement
   that packs them into panels of WIDTH.  */
struct side
{
  const struct product *product;
  int dim;
  expr_vec operands;
  unsigned dims;        /* The counters on which the operands depend.  */
  unsigned unused_dims; /* Those that are zero in its copy statement.  */
  bool is_contiguous;   /* Its operands are so along it.  */
  int width;            /* Of a register tile.  */
  int block;            /* How much of the side is packed at once.  */
  int origin;           /* Tiles start at this value of the counter.  */
};

struct product
{
  const struct statement *stmt;
  const struct assignment *assignment; /* Its only one.  */
  struct expr
      *update; /* The new value of the target, whatever its condition.  */
  struct side side[SIDES];
  int lanes;
  int operations;   /* In one update, given its operands.  */
  int instructions; /* Those that they take.  */
  unsigned reduced; /* The counters along which a result is updated.  */
  int depth_block;  /* How much of the first of them is packed at once.  */
};

/* Return statement I of NEST as a product, whatever its dependences and the
   shape of its domain, or null.  */
const struct product *find_product (const struct nest *nest, int i);

/* Return the instances in DOMAIN of those results of PRODUCT that are updated
   over the full range of its reduced counters.  */
__isl_give isl_set *complete_results (const struct product *product,
                                      __isl_keep isl_set *domain);

/* Return the side that the copy statement with SPACE packs.  */
const struct side *side_of_copy (__isl_take isl_space *space);

#endif
