/* What several unit tests need: jobs, text, and some regions.  */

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
const char *region_text (const struct region *region);

/* Return the region that TEXT must spell.  */
struct region *region_of (struct job *job, const char *text);

/* The text of the doubles A[I] and A[I * n + J].  */
#define AT(a, i) ELEMENT (#a, #i)
#define AT2(a, i, j) ELEMENT (#a, "((" #i " * n) + " #j ")")
#define ELEMENT(a, i) "load:f64((" a " + (convert:i64(" i ") * 8))) "

/* These spell a region as the lifter would make it.  All take a size N, and
   their arrays are pointers to doubles.  */

/* for (i = 0; i < n; i++)
     for (j = 0; j < n; j++)
       for (k = 0; k < n; k++)
         c[i * n + j] += a[i * n + k] * b[k * n + j];  */
extern const char lifted_product[];

/* for (i = 0; i < n; i++)
     {
       a[i + 2] = a[i];
       b[i] = a[i + 2];
     }  */
extern const char lifted_recurrence[];

/* for (t = 0; t < n; t++)
     {
       for (i = 0; i < n; i++)
         b[i + 1] = a[i] + a[i + 2];
       for (i = 0; i < n; i++)
         a[i + 1] = b[i + 1];
     }  */
extern const char lifted_stencil[];

/* for (i = 0; i < n; i++)
     for (j = 0; j < n; j++)
       a[(i + 1) * ld + j + 1] = a[i * ld + j + 2] + a[(i + 1) * ld + j];  */
extern const char lifted_wavefront[];

#endif
