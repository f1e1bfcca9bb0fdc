/* The kernel IR: the function that replaces a region.

   A kernel takes the region's inputs.  Either it returns false before its
   first store, or it does the region's work, sets its outputs and returns
   true.  */

#ifndef POLYOPT_IR_KERNEL_H
#define POLYOPT_IR_KERNEL_H

#include "ir/expr.h"
#include "polyopt-abi.h"
#include "reasons.h"

enum stmt_kind
{
  STMT_ASSIGN,    /* Set TARGET, a variable or a LOAD, to VALUE.  */
  STMT_IF,        /* Run BODY if VALUE holds, or else OTHERWISE.  */
  STMT_WHILE,     /* Run BODY while VALUE holds.  */
  STMT_FOR,       /* Run BODY for each value of the one range, in order.  */
  STMT_PARALLEL,  /* Have the team VALUE run BODY for boxes of the ranges.  */
  STMT_TEAM,      /* Have each thread of a team of OpenMP's run BODY.  */
  STMT_WORKSHARE, /* Deal the points of the ranges out to the team.  */
  STMT_LAUNCH,    /* Have the session VALUE run BODY on a grid.  */
  STMT_SYNCHRONISE, /* Wait for all the work-items of the group.  */
  STMT_CALL,        /* Evaluate VALUE, a library call that has no result.  */
  STMT_INVOKE,      /* Set TARGET, if any, to what PART returns.  */
  STMT_TRACE,       /* Report TEXT, the first time that this is reached.  */
  STMT_RETURN       /* Return VALUE.  */
};

/* Library calls that the lowering of OpenMP expands in place.  The first two
   are an atomic load and store of an index.  An environment has the modes and
   the exceptions of the floating-point unit.  */
#define INTRINSIC_ACQUIRE "atomic_read"
#define INTRINSIC_RELEASE "atomic_write"
#define INTRINSIC_GET_ENVIRONMENT "get_environment"
#define INTRINSIC_SET_ENVIRONMENT "set_environment"
#define INTRINSIC_TRAPS "unmasked_traps"
#define INTRINSIC_GET_ERRNO "get_errno"
#define INTRINSIC_SET_ERRNO "set_errno"

/* VAR runs from FIRST to at most LAST, both evaluated once.

   In a launch, VAR numbers the groups from FIRST, which is 0, and END numbers
   the STEP work-items of each.  A buffer there belongs to the group.  Those
   variables, and those of the loops inside, may be narrower than an index.  */
struct range
{
  struct expr *var, *first, *last;
  int64_t step;

  /* Only of a parallel loop: a box runs from VAR to END, and WEIGHT has the
     costs of iterations FIRST and LAST.  */
  struct expr *end, *weight[2];
};

/* Whether the back end is to vectorise a loop.  */
enum simd
{
  SIMD_NEVER,
  SIMD_IF_SAFE,    /* If it can show that this keeps the dependences.  */
  SIMD_INDEPENDENT /* No iteration depends on another.  */
};

typedef VEC (struct stmt *) stmt_vec;

struct stmt
{
  struct ir *ir;
  enum stmt_kind kind;
  origin_t origin;
  struct expr *target, *value;
  const char *text;
  stmt_vec body, otherwise;

  /* This has no outputs.  Its inputs are variables of the caller too.  */
  const struct kernel *part;

  VEC (struct range) ranges;

  /* Of a parallel loop, as in struct polyopt_loop.  In BODY, TARGET points to
     the struct polyopt_task.  What BODY assigns to variables stays within the
     task.  */
  enum polyopt_sharing sharing;
  struct expr *work, *tasks;

  enum simd simd; /* Of a FOR.  */
  /* Of a FOR: have the back end make this many copies of the body.  */
  int unroll;
  /* Of a FOR: by bit, the groups in which the addresses of any two iterations
     are the same element only if they are the same polynomial.  */
  uint64_t plain_groups;

  /* Of a FOR: run its iterations in vectors of so many LANES, and so many
     COPIES of those or of the scalar body at once.  Unless SIMD is IF_SAFE,
     they are independent.  Otherwise they may depend on one another by the
     variables that are SHARED, and by memory outside the INDEPENDENT_GROUPS,
     which has a bit for each.

     Each iteration sets the other variables before it reads them.  SLOT, if
     not null, numbers the iterations that run at once, from 0.

     In a TEAM, each thread has its own of the variables that it assigns, and
     of the buffers that nothing has named before.  Those that are SHARED end
     as the bitwise OR of all.  */
  int lanes, copies;
  /* Of a WHILE: once VALUE is false, running BODY again changes nothing.  */
  bool settles;
  bool has_whole_groups; /* Its iterations are a multiple of COPIES.  */
  expr_vec shared;
  struct expr *slot;
  uint64_t independent_groups;
};

struct kernel
{
  struct ir *ir;
  expr_vec inputs, outputs;
  stmt_vec body;

  /* The functions that were the bodies of its parallel loops.  Each has an
     ADDRESS, and no result.  */
  VEC (struct kernel *) tasks;
  struct expr *address;

  /* The kernels that it invokes.  */
  VEC (const struct kernel *) parts;

  /* The functions that were the bodies of its launches, and what the library
     is to know them by.  Each has the GRID of its launch, and no result. Those
     that GCC is to compile have an ADDRESS too.  */
  VEC (struct kernel *) launches;
  struct expr *program;
  const struct stmt *grid;
  struct expr *shared; /* If not null, the base of all the group's memory.  */
};

/* These append a statement to BLOCK, and return it.  */

struct stmt *emit (struct ir *ir, stmt_vec *block, enum stmt_kind kind);
struct stmt *emit_with_value (stmt_vec *block, enum stmt_kind kind,
                              struct expr *value);
struct stmt *emit_assign (stmt_vec *block, struct expr *target,
                          struct expr *value);
struct stmt *emit_for (stmt_vec *block, struct expr *var, struct expr *first,
                       struct expr *last);

struct stmt *emit_call (stmt_vec *block, const char *name, int n_args,
                        struct expr *const *args);

/* Append STMT to BLOCK.  */
void emit_stmt (stmt_vec *block, struct stmt *stmt);

/* Append STMTS to BLOCK.  */
void emit_all (stmt_vec *block, const stmt_vec *stmts);

/* Append to BLOCK an IF on CONDITION, and return its body.  */
stmt_vec *emit_if (stmt_vec *block, struct expr *condition);

/* Return a new variable called HINT that BLOCK sets to VALUE.  */
struct expr *emit_var (stmt_vec *block, const char *hint, struct expr *value);

/* The same, but return VALUE itself if it is a constant.  */
struct expr *emit_let (stmt_vec *block, const char *hint, struct expr *value);

struct expr *new_index (struct ir *ir, const char *hint);
struct expr *new_buffer (struct ir *ir, const char *hint, int bytes);
struct expr *new_text (struct ir *ir, const char *hint, const char *text);

/* Return the 64-bit field at OFFSET from BASE.  */
struct expr *field_at (struct expr *base, size_t offset);

/* Emit into BLOCK the store of VALUE to MEMBER of the struct TYPE at BASE.  */
#define EMIT_FIELD(block, base, type, member, value)                          \
  emit_assign (block, field_at (base, offsetof (struct type, member)), value)

/* Return how memory holds a value of TYPE.  A bool takes a byte.  */
struct type slot_type (struct type type);

/* Return the place at ADDRESS for a value of TYPE.  */
struct expr *slot_at (struct expr *address, struct type type);

/* Call VISIT on each expression of STMTS, as expr_rewrite would.  */
void visit_stmts (const stmt_vec *stmts,
                  struct expr *(*visit) (struct expr *, void *), void *data);

/* Append to BLOCK a copy of STMTS with expr_rewrite applied throughout.  */
void emit_rewritten (stmt_vec *block, const stmt_vec *stmts,
                     struct expr *(*replace) (struct expr *, void *),
                     void *data);

/* The same, to replace each FROM[I] by TO[I].  */
void emit_replaced (stmt_vec *block, const stmt_vec *stmts, int n,
                    struct expr *const *from, struct expr *const *to);

/* Call VISIT on STMT, and on each statement within it.  */
void walk_stmt (const struct stmt *stmt,
                void (*visit) (const struct stmt *, void *), void *data);

/* Add to TARGETS what STMT, and all within it, assigns: those whose operation
   is OP, as often as they are assigned.  */
void list_targets (const struct stmt *stmt, enum op op, expr_vec *targets);

/* Add to LOADS the different LOADs that STMT, and all within it, read or
   write.  */
void list_accesses (const struct stmt *stmt, expr_vec *loads);

/* Return the field at OFFSET of the current task of LOOP, a parallel one.  */
struct expr *task_field (const struct stmt *loop, size_t offset);

/* Return the first load in KERNEL whose base is POINTER, or null.  */
struct expr *first_load_from (const struct kernel *kernel,
                              struct expr *pointer);

/* Whether BLOCK stores to an address whose base is POINTER.  */
bool stores_to (const stmt_vec *block, const struct expr *pointer);

/* Return null, or else a description of the first fault in KERNEL.  */
const char *kernel_verify (const struct kernel *kernel);

/* The one such fault that is a limit, which the source may drive any stage
   to.  */
extern const char large_expression_fault[];

#endif
