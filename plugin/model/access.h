/* The accesses of statements, and the arrays that they make up.  */

#ifndef POLYOPT_MODEL_ACCESS_H
#define POLYOPT_MODEL_ACCESS_H

#include "model/affine.h"

/* Return the array of KIND with BASE and TABLE, adding it if it is new.  */
struct array *find_array (struct scop *scop, enum array_kind kind,
                          struct expr *base, struct array *table);

/* Return the access of STMT to REF, in ARRAY, adding it if it is new.  */
struct access *add_access (struct statement *stmt, const struct site *site,
                           struct array *array, struct expr *ref,
                           bool is_write);

/* Give ACCESS the relation SUBSCRIPTS, whose tuples have no names yet.  */
void set_relation (struct scop *scop, struct access *access,
                   __isl_take isl_map *subscripts);

/* Narrow SITE, within one assignment, to where TEST holds.  */
void pass_test (struct site *site, struct expr *test);

/* Record what E reads when STMT evaluates it at SITE.  Return E with each
   address as a base plus a polynomial, and each load in its array's group.  */
struct expr *record_reads (struct statement *stmt, const struct site *site,
                           struct expr *e);

/* The same for the target of A, which also gets its WRITE.  */
void record_write (struct statement *stmt, const struct site *site,
                   struct assignment *a);

/* Have STMT keep the scalar VAR to itself, so that it needs no access.  */
void make_local (struct job *job, const struct statement *stmt,
                 const struct expr *var);

/* Give each array its shape, and each access its relation.  */
bool shape_arrays (struct scop *scop);

/* Find the strides of ARRAY, which is in memory, and set SUBSCRIPTS[I] to the
   subscripts that go with them for access number I.  Leave null those that are
   not affine, or that run across the rows of the others.  */
void delinearise (struct scop *scop, struct array *array,
                  isl_map **subscripts);

/* Return the relation of ACCESS, for only the instances that run.  */
__isl_give isl_map *access_instances (const struct access *access);

/* Return the instances of A and B that touch one element of ARRAY, or of any
   array if that is null, one of them writing it.  Return null if none can.  */
__isl_give isl_map *conflicts (struct job *job, const struct statement *a,
                               const struct statement *b,
                               const struct array *array);

/* Whether each element that ACCESSES read, or may write, has surely been
   written by one of them in the same iteration of the first DEPTH loops.  */
bool is_written_first (struct job *job, const access_vec *accesses, int depth);

/* Note which arrays are temporary.  */
void find_temporaries (struct scop *scop);

/* Free recurrences of their branches, where their loads allow it.  */
void find_early_loads (struct scop *scop);

/* Give the iterations of a loop their own copies of the arrays that they use
   as work space, where that makes it parallel.  */
void privatise_arrays (struct scop *scop);

/* Assume that two lower bounds are equal if their difference displaces a
   subscript of an array that is written.  */
void assume_equal_lower_bounds (struct scop *scop);

/* Return the site of ACCESS.  */
struct site access_site (struct scop *scop, const struct access *access);

#endif
