/* Memory that was kept goes with the context, when the program ends that.  */

/* { dg-do run { target nvptx } } */
/* { dg-additional-options "-fplugin-arg-polyopt-offload=nvptx" } */
/* { dg-additional-options "-fplugin-arg-polyopt-force -fopenacc" } */
#include <openacc.h>
#define BEFORE acc_init (acc_get_device_type ())
#define BETWEEN (acc_shutdown (acc_get_device_type ()), BEFORE)
#include "reuse.h"

/* { dg-final { mock-saw {call cuMemAllocHost_v2} 4 } } */
/* { dg-final { mock-saw {to pinned memory} 2 } } */
/* { dg-final { same-output-as-plain } } */
