/* Lowering a kernel into a new function of GCC's.  */

#ifndef POLYOPT_GCC_LOWER_H
#define POLYOPT_GCC_LOWER_H

#include "gcc/bindings.h"
#include "gcc/dispatch.h"

namespace polyopt
{

/* Whether the function DECL is a kernel of ours.  */
bool is_kernel (tree decl);

tree lower_type (struct type type);

/* Return the operation of E, which is neither a variable nor an allocation,
   applied to ARGS.  All of those are evaluated.  */
tree lower_operation (const expr *e, const tree *args,
                      const bindings &bindings);

/* Return a choice between two values of TYPE that stays free of branches, or
   the DOT of two vectors, in a function that goes to gimplify_kernel.  */
tree build_select (tree type, tree test, tree if_true, tree if_false);
tree build_dot (tree type, tree a, tree b);
void gimplify_kernel (tree function);

void add_attribute (tree decl, const char *name);

struct lowering
{
  location_t location;
  isa_level level;
  bool may_contract, uses_openmp;
};

/* Return a new function that is KERNEL, for the current function to call with
   the inputs and the addresses of the outputs.  */
tree lower_kernel (const kernel *kernel, const bindings &bindings,
                   const lowering &how);

/* Give GCC the functions that lower_kernel has made.  Until then the collector
   must be told of them.  */
void hand_over_kernels ();
void mark_pending_kernels (void *, void *);

}

#endif
