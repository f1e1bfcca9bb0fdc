/* Splitting a statement into parts that have simpler expressions.  */

#ifndef POLYOPT_MODEL_SPECIALISE_H
#define POLYOPT_MODEL_SPECIALISE_H

#include "model/affine.h"

/* The assignments BODY at SITE.  */
struct part
{
  struct site site;
  assignment_vec body;

  /* Of a border: the domain from which the interior was taken.  */
  isl_set *whole;
  bool is_interior;
};

typedef VEC (struct part *) part_vec;

/* Add to PARTS some parts that, between them, do what PART does: one for each
   of the buffers that take turns, and one for the interior, where no
   subscript is clamped and no border is tested.  */
void specialise (struct part part, part_vec *parts);

#endif
