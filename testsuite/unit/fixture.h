/* What several unit tests need: jobs, text, and regions built by hand.  */

#ifndef FIXTURE_H
#define FIXTURE_H

#include "ir/text.h"
#include "job.h"

#define I32 scalar_type (KIND_SIGNED, 32)
#define F64 scalar_type (KIND_REAL, 64)

/* Return a job for a machine with AVX2.  OPTIONS must outlive it.  */
struct job *new_job (const struct options *options);

/* Return the text form, which lives in the arena of what was printed.  */
const char *expr_text (const struct expr *e);
const char *kernel_text (const struct kernel *kernel);

/* These return a region as the lifter would make it.  All take a size N, and
   their arrays are pointers to doubles.  */

/* for (i = 0; i < n; i++)
     for (j = 0; j < n; j++)
       for (k = 0; k < n; k++)
         c[i * n + j] += a[i * n + k] * b[k * n + j];  */
struct region *build_product (struct ir *ir);

/* for (i = 0; i < n; i++)
     {
       a[i + 2] = a[i];
       b[i] = a[i + 2];
     }  */
struct region *build_recurrence (struct ir *ir);

/* for (t = 0; t < n; t++)
     {
       for (i = 0; i < n; i++)
         b[i + 1] = a[i] + a[i + 2];
       for (i = 0; i < n; i++)
         a[i + 1] = b[i + 1];
     }  */
struct region *build_stencil (struct ir *ir);

/* for (i = 0; i < n; i++)
     for (j = 0; j < n; j++)
       a[(i + 1) * ld + j + 1] = a[i * ld + j + 2] + a[(i + 1) * ld + j];  */
struct region *build_wavefront (struct ir *ir);

#endif
