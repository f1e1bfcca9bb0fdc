/* The guard: the tests with which a kernel starts.  */

#ifndef POLYOPT_CODEGEN_GUARD_H
#define POLYOPT_CODEGEN_GUARD_H

#include "codegen/extent.h"
#include "codegen/generator.h"

/* Emit into BLOCK the preloads and the tests of all assumptions.  */
void emit_guard (struct generator *g, stmt_vec *block);

/* Emit the tests that different subscripts and different arrays mean
   different memory, wherever some of that is written.  */
void emit_overlap_tests (struct generator *g, stmt_vec *block);

/* Return whether some gain of the schedule has enough work, given so many
   THREADS.  */
struct expr *enough_work (const struct schedule *schedule,
                          struct expr *threads);

/* Return the longest run of STMT's loop number DIM.  */
struct expr *most_trips (struct job *job, const struct statement *stmt,
                         int dim);

/* Emit a return of false, for the assumption KIND, if FAILS holds.  */
void emit_refusal (struct generator *g, stmt_vec *block, struct expr *fails,
                   enum assumption_kind kind);

/* Emit the report, if a trace is wanted, that VERSION ran.  */
void emit_trace (struct generator *g, stmt_vec *block, const char *version);

/* Arithmetic on indices in BLOCK, which sets FAILED if it overflows.  */
struct checked
{
  stmt_vec *block;
  struct expr *failed;
};

struct checked start_checked (struct generator *g, stmt_vec *block);
struct expr *checked (struct checked *c, enum op op, struct expr *a,
                      struct expr *b);
struct expr *checked_poly (struct checked *c, const struct poly *p);

/* Have C fail if CONDITION holds.  */
void fail_if (struct checked *c, struct expr *condition);

/* Return A OP B for indices, without any meaning if it overflows.  */
struct expr *wrapping (enum op op, struct expr *a, struct expr *b);

/* Widen *RANGE by SCALE times the values of E.  */
void add_scaled (struct checked *c, struct extent *range,
                 const struct poly *scale, struct extent e);

/* Return the range of B.  Its EXISTS tells by itself whether it is empty.  */
struct extent emit_range (struct generator *g, struct checked *c,
                          const struct bounded *b);

/* Emit the test of A, an assumption about the range of a value.  */
void emit_range_test (struct generator *g, stmt_vec *block,
                      const struct assumption *a);

/* Return BYTES of memory from the heap.  Emit a refusal for when C has failed
   or there is none.  */
struct expr *emit_heap (struct generator *g, struct checked *c,
                        struct expr *bytes);

/* Return the addresses that the region may touch in ARRAY, which has no
   table.  If there are none, the span ends before it starts.  If all accesses
   are to whole elements, so is the span.  */
struct span emit_span (struct generator *g, struct checked *c,
                       const struct array *array);

/* Return where the source has the element of ARRAY with SUBSCRIPTS.  */
struct expr *element_address (const struct array *array,
                              struct expr *const *subscripts);

/* Emit the tests for overlap that read no array.  Scans and lists of rows must
   wait for them: a size that the region overwrites would lead those astray. */
void emit_early_overlap_tests (struct generator *g, stmt_vec *block);

#endif
