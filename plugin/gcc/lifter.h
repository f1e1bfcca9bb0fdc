/* The state of lifting, which the lift-*.cc files share.

   Each operation becomes a step that assigns a scalar.  After a refusal the
   functions go on to return harmless values, until a caller looks.  */

#ifndef POLYOPT_GCC_LIFTER_H
#define POLYOPT_GCC_LIFTER_H

#include "gcc/lift.h"

namespace polyopt
{

/* IMAGINARY is null unless the value is complex.  */
struct value
{
  expr *real, *imaginary;

  /* Of a bool from memory: what was there, which a copy must keep.  */
  expr *bytes = nullptr;

  value (expr *real = nullptr, expr *imaginary = nullptr)
      : real (real), imaginary (imaginary)
  {
  }
};

enum move_kind
{
  MOVE_APART, /* The source and the target do not overlap.  */
  MOVE_UPWARD,
  MOVE_DOWNWARD /* From the last element to the first.  */
};

/* How the members of a temporary are lifted, from the simplest way on.  */
enum residence
{
  AS_VALUES,  /* A load is the value of the latest store in the same loop.  */
  AS_SCALARS, /* Each is a scalar, which inner loops may assign too.  */
  IN_MEMORY
};

typedef std::map<tree, residence> residences;

/* A local object that lives within one iteration of LOOP.  As long as it is
   accessed at constant offsets only, it needs no memory.  */
struct temporary
{
  tree decl; /* Or the pointer to it, if the iteration allocates it.  */
  residence way;
  class loop *loop;
  expr *address;

  struct member
  {
    expr *value;
    expr *guard; /* Whether there is one.  */
    step *first; /* The first that assigns it, if it is a scalar.  */
  };
  std::map<int64_t, member> members; /* By offset.  */
  class loop *user;                  /* The loop of the first store.  */

  /* Whether it may hold a stored value here, and the edges where it may.  */
  bool is_live;
  std::set<edge> live_edges;
};

/* The conditions within one pass over some nodes: an iteration of a loop, or
   the span itself.  */
struct pass_over
{
  class loop *level;
  std::vector<basic_block> nodes;

  /* Each node runs if its immediate dominator does, and its condition
     holds.  */
  std::map<basic_block, expr *> conditions;
  std::map<edge, expr *>
      branches; /* Each edge is taken if its node runs and this holds.  */
};

class lifter
{
public:
  lifter (job *job, const flow &flow, const span &span, bindings &bindings,
          residences &known);

  region *lift ();

  /* A temporary has had to move in KNOWN, so lifting must start again.  */
  bool must_retry = false;

private:
  /* lift-control.cc */
  void lift_nodes (pass_over &pass, expr *guard, edge forced_exit = nullptr,
                   bool exits = false);
  void lift_block (pass_over &pass, basic_block bb, edge forced_exit,
                   bool exits);
  expr *matches_case (tree index, tree label);
  std::map<edge, expr *> lift_choice (basic_block bb);
  void lift_loop (pass_over &outer, class loop *loop);
  void unroll_loop (pass_over &outer, class loop *loop, int trips);
  expr *condition_of_node (const pass_over &pass, basic_block node);
  expr *reaching (const pass_over &pass, basic_block node, basic_block from);
  expr *taking (const pass_over &pass, edge e, basic_block from);
  value choose (tree type, expr *test, value a, value b);
  value merge (const pass_over &pass, gphi *phi, basic_block from);
  expr *add_output (expr *e, const char *name);
  void add_output (tree name, value v, basic_block exit);
  void lift_outputs (const pass_over &pass, basic_block exit);
  void lift_outputs (const pass_over &pass);

  /* lift-value.cc */
  bool find_type (tree t, struct type *result);
  struct type type_of (tree t);
  value operand (tree t);
  expr *scalar (tree t);
  expr *index (tree t);
  void name_after (expr *e, tree t, bool is_imaginary = false);
  expr *input (tree t);
  value outside_value (tree name, int budget);
  expr *define (expr *e, const char *hint = "t");
  void bind (tree name, value v);
  void lift_statement (gimple *stmt);

  /* lift-operation.cc */
  expr *convert (struct type type, expr *e);
  expr *compare (tree_code code, tree a, tree b);
  expr *scalar_operation (tree_code code, tree type, tree a, tree b);
  value complex_operation (tree_code code, tree type, tree a, tree b);
  value operation (gassign *assign);
  expr *foreign_operation (const foreign &what, std::vector<expr *> args,
                           errno_effect effect = ERRNO_UNTOUCHED,
                           bool reads_memory = false);

  /* lift-memory.cc */
  expr *address (tree ref);
  expr *load_scalar (tree ref, tree type, expr *address);
  void store_scalar (expr *address, expr *e);
  struct type stored_type (tree type);
  expr *stored_form (tree type, value v);
  value load (tree ref);
  void store (tree ref, value v);
  void copy_aggregate (tree to, tree from);
  void move_bytes (expr *to, expr *from, expr *filler, expr *bytes,
                   unsigned unit, move_kind kind);

  /* lift-temporary.cc */
  void survey_stores ();
  bool add_temporary (tree decl, class loop *loop);
  temporary *find_temporary (expr *address);
  expr *load_temporary (tree ref, tree type, expr *address);
  bool store_temporary (expr *address, expr *e);
  bool is_usable (temporary *t);
  void note_unset_read (temporary *t);
  void make_set (temporary *t, temporary::member &member);
  void make_members_set ();
  void note_escapes (expr *e);
  void note_clobber (gimple *stmt);
  void note_way_in (basic_block bb);
  void note_way_on (edge e);

  /* lift-math.cc */
  bool lift_arithmetic_call (gcall *call, built_in_function code);
  bool lift_integer_power (gcall *call);
  bool lift_integer_rounding (gcall *call, internal_fn ifn);
  bool lift_nearest_integer (gcall *call);

  /* lift-call.cc */
  void lift_call (gcall *call);
  bool lift_builtin (gcall *call);
  void lift_string_call (gcall *call, built_in_function code);
  expr *call_of (gcall *call, tree decl);
  std::vector<tree> likely_targets (gcall *call) const;
  void lift_indirect_call (gcall *call);

  /* lift-allocation.cc */
  expr *buffer_for (gcall *call, int bytes);
  bool is_allocated (expr *pointer);
  void lift_allocation (gcall *call);
  void lift_memory_management (gcall *call);

  void refuse (reason why, cause cause = {});
  void enter (gimple *stmt);
  step *add_step (step_kind kind, expr *guard);

  job *m_job;
  ir *m_ir;
  const flow &m_flow;
  const span &m_span;
  bindings &m_bindings;
  region *m_region;

  /* Where steps go, and under what guard.  */
  step_vec *m_steps;
  expr *m_guard;
  origin_t m_origin = NO_ORIGIN;
  class loop *m_loop = nullptr; /* The innermost one that is not unrolled.  */
  step_vec m_prelude = {};

  std::map<tree, value> m_values;
  std::map<tree, expr *> m_inputs;
  std::vector<const callee *> m_callees;

  std::vector<tree>
      m_stores; /* Null for a call that writes through a pointer.  */
  bool m_sets_errno = false; /* GCC knows that a call of libm may.  */
  int m_n_allocations = 0;
  std::map<tree, temporary> m_temporaries;
  residences &m_residences;
};

/* Return what CALL, if it is a function of libm that has no other effect, may
   do to errno.  */
errno_effect math_errno_effect (gcall *call);

/* Whether STMT allocates a variable-length array or calls malloc; and whether
   it does that, calls free, or saves or restores the stack pointer.  */
bool allocates_array (gimple *stmt);
bool manages_memory (gimple *stmt);

/* Whether REF is FIELD of the descriptor of a Fortran array.  */
bool is_in_descriptor (tree ref, const char *field);

}

#endif
