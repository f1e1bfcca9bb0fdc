/* Arrays that end at an unmapped page, and the state that idle lanes must
   leave alone.  */

#include "harness.h"
#include "../vectoriser/last-page.h"

#include <errno.h>
#include <fenv.h>
#include <math.h>

/* Sizes that fill some vectors of any width, and leave a remainder.  */
enum
{
  N = 37,
  M = 23
};

/* Declare NAME as COUNT elements of TYPE, which FILL fills.  */
#define ARRAY(type, name, count, fill)                                        \
  type *name = before_a_hole ((count) * sizeof (type));                       \
  fill (name, (count) * sizeof (type))

/* Make CALL.  Hash the flags that it raises, errno, and COUNT elements of
   RESULT.  */
#define TRY(call, result, count)                                              \
  (feclearexcept (FE_ALL_EXCEPT), errno = 0, call,                            \
   note (fetestexcept (FE_ALL_EXCEPT)), note (errno),                         \
   mix (result, (count) * sizeof *(result)), finish ())
