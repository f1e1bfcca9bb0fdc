/* Lowering the statements of a kernel to GENERIC.  */

#ifndef POLYOPT_GCC_BUILDER_H
#define POLYOPT_GCC_BUILDER_H

#include "gcc/lower.h"

#include "tree-iterator.h"

namespace polyopt
{

class function_builder
{
public:
  /* DECL is to be KERNEL.  FUNCTIONS has the tasks and launches by address,
     and PARTS the kernels that it invokes.  */
  function_builder (const kernel *kernel, const bindings &bindings, tree decl,
                    const std::map<const expr *, tree> &functions,
                    const std::map<const struct kernel *, tree> &parts = {});
  virtual ~function_builder () = default;

  /* Return the body of the function.  */
  tree build ();

protected:
  /* What a builder for a device does differently.  */
  virtual void add_body ();
  virtual tree operation (const expr *e, const tree *args);
  virtual tree library_call (const expr *call, tree result);
  virtual void add_store (const expr *load, tree address, tree from);
  virtual void add_barrier ();

  /* What only a builder for OpenMP does.  */
  virtual void add_team (const stmt *team);
  virtual void add_workshare (const stmt *loop);

  /* The values that the current statement has computed so far.  */
  typedef std::map<const expr *, tree> known_values;

  tree new_variable (tree type, const char *name = nullptr);
  tree variable (const expr *e);
  tree hold (tree value);
  void add (tree stmt);
  void assign (tree to, tree from);
  void add_if (tree condition, tree then, tree otherwise = NULL_TREE);

  tree value (const expr *e, known_values &known, bool is_speculative = false);
  tree value (const expr *e);
  tree lazy_value (const expr *e, known_values &known);
  void add_parts (const expr *e, known_values &known,
                  std::vector<tree> &parts);
  tree allocate (tree bytes);
  tree errno_location ();

  void add_block (const stmt_vec &block);
  void add_stmt (const stmt *s);
  template <typename Test, typename Body>
  void add_while (Test test, Body body);
  void add_for (const stmt *loop);
  void add_invocation (const stmt *s);
  void add_trace (const char *text);
  void add_return (const expr *result);

  /* Return the statements that FILL adds, apart from the current ones.  */
  template <typename F>
  tree
  nested (F fill)
  {
    tree outer = m_list;
    m_list = alloc_stmt_list ();
    fill ();
    std::swap (outer, m_list);
    return outer;
  }

  const kernel *m_kernel;
  const bindings &m_bindings;
  tree m_decl, m_locals = NULL_TREE, m_list = NULL_TREE;
  location_t m_location;
  std::map<const expr *, tree> m_variables;
  std::map<const kernel *, tree> m_parts;
  std::vector<tree> m_outputs;
  std::map<std::string, tree> m_traced;
};

/* Return the library function NAME.  It is not GCC's built-in, which Fortran
   may lack.  */
tree library_function (const char *name, tree result, tree a = NULL_TREE,
                       tree b = NULL_TREE, tree c = NULL_TREE,
                       tree d = NULL_TREE);

}

#endif
