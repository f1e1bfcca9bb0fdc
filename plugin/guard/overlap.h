/* The tests that different subscripts and different arrays mean different
   memory, wherever some of that is written.  */

#ifndef POLYOPT_GUARD_OVERLAP_H
#define POLYOPT_GUARD_OVERLAP_H

#include "guard/interval.h"

/* Compare the preloads, and the arrays whose extents read no memory.  */
void emit_direct_overlap_tests (struct guard *guard, stmt_vec *block);

/* Then compare the other arrays with those, and with one another.  */
void emit_other_overlap_tests (struct guard *guard, stmt_vec *block);

/* In between, test that the row of ARRAY with SUBSCRIPTS holds no preload, and
 * no part of a table of pointers.  */
void emit_row_test (const struct guard *guard, stmt_vec *block,
                    const struct array *array, struct expr *const *subscripts);

#endif
