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

/* Which of any rows of a product has all the lanes that the others have.  */
enum widest_row
{
  WIDEST_NONE = 0,
  WIDEST_FIRST = 1,
  WIDEST_LAST = 2,
  WIDEST_ANY = WIDEST_FIRST | WIDEST_LAST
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
  int bytes;            /* What a panel has for each update.  */
  int block;            /* How much of the side is packed at once.  */
  int origin;           /* Tiles start at this value of the counter.  */
};

struct product
{
  const struct statement *stmt;
  const struct assignment *assignment; /* Its only one.  */

  /* If not null, a row skips the updates for which this fails.  It is the last
     operand of the rows, and a panel has a bit of it for each.  */
  struct expr *test;

  /* Some rows lack updates that others have, as at the edges of an image.
     TEST is then the constant true, and its bits say which exist.  */
  bool is_ragged;

  /* In the nest where the product was found, if data decides TEST.  */
  enum widest_row widest_row;

  /* The new value of the target, if TEST holds.  UPDATE leaves out C's rule
     for complex infinities, and so may differ unless a result is finite.  */
  struct expr *exact_update, *update;

  struct side side[SIDES];
  int lanes, vector_bytes;
  int operations;   /* In one update, given its operands.  */
  int instructions; /* Those that they take.  */
  unsigned reduced; /* The counters along which a result is updated.  */
  int depth_block;  /* How much of the first of them is packed at once.  */
};

/* Return statement I of NEST as a product, whatever its dependences and the
   shape of its domain, or null.  */
const struct product *find_product (const struct nest *nest, int i);

/* Return PRODUCT with rows that may be ragged, or null.  */
const struct product *with_ragged_rows (struct job *job,
                                        const struct product *product);

/* Return where operand number I of SIDE starts, among those of one update.  */
int operand_offset (const struct side *side, int i);

/* Return the type in which a panel of PRODUCT has the bits of its test.  */
static inline struct type
test_bits_type (const struct product *product)
{
  return scalar_type (KIND_UNSIGNED, product->assignment->target->type.bits);
}

/* Return the instances in DOMAIN of those results of PRODUCT that are updated
   over the full range of its reduced counters.  */
__isl_give isl_set *complete_results (const struct product *product,
                                      __isl_keep isl_set *domain);

/* Return the side that the copy statement with SPACE packs.  */
const struct side *side_of_copy (__isl_take isl_space *space);

#endif
