/* GCC's headers, in the order that they need, and then those of the core.  */

#ifndef POLYOPT_GCC_GCC_H
#define POLYOPT_GCC_GCC_H

/* GCC 11 does not know INCLUDE_MEMORY.  */
#include <memory>

#define INCLUDE_ALGORITHM
#define INCLUDE_MAP
#define INCLUDE_MEMORY
#define INCLUDE_SET
#define INCLUDE_STRING
#define INCLUDE_VECTOR
#include "gcc-plugin.h"

#include "bversion.h"
#include "backend.h"
#include "target.h"
#include "tree.h"
#include "gimple.h"
#include "cfghooks.h"
#include "tree-pass.h"
#include "ssa.h"
#include "cgraph.h"
#include "diagnostic-core.h"
#include "alias.h"
#include "fold-const.h"
#include "stor-layout.h"
#include "cfganal.h"
#include "cfgloop.h"
#include "gimple-iterator.h"
#include "gimple-fold.h"
#include "gimplify.h"
#include "stringpool.h"
#include "attribs.h"
#include "tree-cfg.h"
#include "tree-dfa.h"
#include "tree-eh.h"
#include "builtins.h"
#include "langhooks.h"

namespace polyopt
{
extern "C"
{
#include "emit/nvptx.h"
#include "driver.h"
#include "explain/report.h"
#include "model/device-functions.h"
#include "normalise/triage.h"
}
}

#endif
