/* The accesses of statements, and the arrays that they make up.  */

#ifndef POLYOPT_MODEL_ACCESS_H
#define POLYOPT_MODEL_ACCESS_H

#include "model/affine.h"

/* Record what E reads when STMT evaluates it at SITE.  Return E with each
   address as a base plus a polynomial, and each load in its array's group.  */
struct expr *record_reads (struct statement *stmt, const struct site *site,
                           struct expr *e);

/* The same for a store to TARGET.  */
struct expr *record_write (struct statement *stmt, const struct site *site,
                           struct expr *target);

/* Give each array its shape, and each access its relation.  */
bool shape_arrays (struct scop *scop);

/* Find the strides of ARRAY, which is in memory, and set SUBSCRIPTS[I] to the
   subscripts that go with them for access number I.  Leave null those that are
   not affine, or that run across the rows of the others.  */
void delinearise (struct scop *scop, struct array *array,
                  isl_map **subscripts);

/* Return the site of ACCESS.  */
struct site access_site (struct scop *scop, const struct access *access);

#endif
