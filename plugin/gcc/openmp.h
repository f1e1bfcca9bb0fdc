/* Kernels whose threads come from OpenMP constructs.  */

#ifndef POLYOPT_GCC_OPENMP_H
#define POLYOPT_GCC_OPENMP_H

#include "gcc/builder.h"

namespace polyopt
{

/* Return whether this compilation can have them.  If not, say why.  */
bool check_openmp ();

/* A builder that also knows teams, worksharing loops and the intrinsics.  */
class openmp_builder : public function_builder
{
public:
  using function_builder::function_builder;

private:
  tree library_call (const expr *call, tree result) override;
  void add_team (const stmt *team) override;
  void add_workshare (const stmt *loop) override;

  tree add_clause (tree *clauses, omp_clause_code code);
  void add_asm (const char *text, const char *constraint, tree operand);
  tree read_register (const char *text, const char *constraint, tree type);
  tree get_environment ();
  void set_environment (tree environment);
  tree unmasked_traps ();
};

/* Finish the functions that GCC has outlined from KERNEL, which are the new
   nodes from number FIRST on.  */
void finish_outlined (tree kernel, unsigned first);

}

#endif
