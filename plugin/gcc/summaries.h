/* GCC's summaries of functions, and the headers that must come before.  */

#ifndef POLYOPT_GCC_SUMMARIES_H
#define POLYOPT_GCC_SUMMARIES_H

#include "gcc/gcc.h"

#include "alloc-pool.h"
#include "sreal.h"
#include "symbol-summary.h"
#include "tree-vrp.h"
#if BUILDING_GCC_MAJOR >= 14
#include "ipa-cp.h"
#endif
#include "ipa-prop.h"
#include "ipa-fnsummary.h"

#endif
