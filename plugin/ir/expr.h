/* Typed expressions, shared by regions and kernels.

   Expressions are immutable and unique: two that are built alike are the
   same pointer.  The constructors fold integer and boolean operations, and
   never floating-point ones.  */

#ifndef POLYOPT_IR_EXPR_H
#define POLYOPT_IR_EXPR_H

#include "arena.h"
#include "ir/type.h"

enum op
{
#define OP(id, spelling, operands) OP_##id,
#include "ir/ops.def"
#undef OP
  OP_COUNT
};

enum
{
  MAX_OPERANDS = 4,
  MAX_DEPTH = 12,

  /* The group of a LOAD that no store of its region can reach.  */
  GROUP_UNALIASED = -1,

  /* From here down, those of LOADs that have moved past a store.  */
  GROUP_MOVED = -2,

  LIBRARY_FUNCTION = -1,

  /* Expressions are walked as trees, so their size as trees is limited.  */
  MAX_EXPR_SIZE = 6000
};

enum var_kind
{
  VAR_INPUT,    /* A value from before the region.  */
  VAR_PRELOAD,  /* An invariant load, which the guard performs.  */
  VAR_COUNTER,  /* The counter of a loop of the region.  */
  VAR_SCALAR,   /* Any other value that the region computes.  */
  VAR_LOCAL,    /* A variable of the kernel.  */
  VAR_BUFFER,   /* The address of BYTES bytes on its function's stack.  */
  VAR_FUNCTION, /* The address of one of the kernel's tasks or launches.  */
  VAR_TEXT      /* The address of the string TEXT.  */
};

struct var
{
  enum var_kind kind;
  struct type type;
  int id;
  const char *name;
  const char *source_name; /* What the user calls it, or null.  */
  int depth;               /* Of a counter: how many loops enclose its own.  */
  int bytes; /* Of a buffer, or of the array at an input, or 0.  */
  const char *text;
  struct expr *loaded_from; /* Of an input: the address, if it is known.  */
  bool is_temporary;   /* An input to memory that only the region reads.  */
  bool is_clobbered;   /* An input to an object that dies in the region.  */
  bool is_lower_bound; /* Of a Fortran array.  */
  bool is_member;      /* Of a local object, and so not in SSA form.  */
};

enum errno_effect
{
  ERRNO_UNTOUCHED,
  ERRNO_DOMAIN, /* It may set EDOM, and nothing else.  */
  ERRNO_RANGE,  /* It may set ERANGE, and nothing else.  */
  ERRNO_ANY
};

/* What a function is on vectors.  */
enum vector_form
{
  VECTOR_NONE,
  VECTOR_SIMPLE,   /* One quick instruction.  */
  VECTOR_COMPOSED, /* A few, which GCC's vectoriser does not know.  */
  VECTOR_FMA,
  VECTOR_SQRT
};

/* A function, or an operation that only plugin/gcc/ understands.  */
struct callee
{
  const char *name;
  int handle; /* Or LIBRARY_FUNCTION, if NAME and the types say all.  */
  enum errno_effect errno_effect;
  bool reads_memory;
  bool is_weak; /* If nothing defines this library function, it returns 0.  */
  bool may_know_thread; /* Another thread might get another result.  */
  bool is_unknown;      /* Its name does not tell what it computes.  */
  enum vector_form vector_form;
  bool is_instruction; /* The processor does it without a call.  */
  enum op extremum;    /* OP_MIN for fmin, OP_MAX for fmax, or OP_CONST.  */
};

/* What an expression contains, at any depth.  */
enum trait
{
  HAS_LOAD = 1,
  HAS_CALL = 2,
  HAS_REAL = 4,     /* Floating-point arithmetic.  */
  HAS_DIVISION = 8, /* An integer division that may trap.  */
  HAS_SCALAR = 16,
  HAS_PRELOAD = 32,
  HAS_POINTER = 64,

  DEPENDS_ON_DATA = HAS_LOAD | HAS_CALL | HAS_REAL | HAS_SCALAR,
  MAY_TRAP = HAS_LOAD | HAS_CALL | HAS_REAL | HAS_DIVISION
};

struct expr
{
  enum op op;
  struct type type;
  int n_args;
  struct expr *arg[MAX_OPERANDS];
  union
  {
    int64_t value; /* An integer or bool CONST, extended from its type.  */
    double real;
    struct var *var;
    const struct callee *callee;
    /* Of a LOAD: accesses in different positive groups never overlap.  */
    int64_t group;
  };

  struct ir *ir;
  int id;
  int size;          /* As a tree, or MAX_EXPR_SIZE if that is less.  */
  unsigned traits;   /* A set of enum trait.  */
  unsigned counters; /* Bit D is set if a counter of depth D occurs.  */
  struct expr *next_in_bucket;
};

/* The owner of the expressions and variables of one region.  */
struct ir
{
  struct arena *arena;
  struct type pointer_type;
  VEC (struct var *) vars;
  int n_exprs;
  VEC (struct expr *) buckets; /* A power of two, and at least N_EXPRS.  */
};

struct ir *ir_new (struct arena *arena, int pointer_bits);

/* Return a new variable, whose name is HINT made unique.  */
struct expr *ir_new_var (struct ir *ir, enum var_kind kind, struct type type,
                         const char *hint);
struct expr *ir_new_counter (struct ir *ir, struct type type, int depth,
                             const char *hint);

struct expr *expr_var (struct ir *ir, struct var *var);
struct expr *expr_int (struct ir *ir, struct type type, int64_t value);
struct expr *expr_real (struct ir *ir, struct type type, double real);
struct expr *expr_zero (struct ir *ir, struct type type);
struct expr *expr_index (struct ir *ir, int64_t value);
struct expr *expr_bool (struct ir *ir, bool value);

/* Return the value of TYPE with which OP leaves its other operand as it is. */
struct expr *expr_identity (struct ir *ir, enum op op, struct type type);

struct expr *expr_unary (enum op op, struct expr *a);
struct expr *expr_binary (enum op op, struct expr *a, struct expr *b);
struct expr *expr_select (struct expr *c, struct expr *a, struct expr *b);

/* Apply OP, one of those that do not imply the TYPE of their result.  */
struct expr *expr_typed (enum op op, struct type type, struct expr *a);
struct expr *expr_apply (enum op op, struct type type, int n_args,
                         struct expr *const *args);
struct expr *expr_load (struct type type, struct expr *address, int group);
struct expr *expr_call (struct ir *ir, struct type type,
                        const struct callee *callee, int n_args,
                        struct expr *const *args);

/* Return a call of the library function NAME.  It has effects, so only a
   statement of its own may evaluate it.  */
struct expr *expr_library_call (struct ir *ir, struct type type,
                                const char *name, int n_args,
                                struct expr *const *args);

/* The same, for a function that need not be linked.  */
struct expr *expr_weak_call (struct ir *ir, struct type type, const char *name,
                             int n_args, struct expr *const *args);

/* Return the operation of E applied to ARGS, which may have other types
   than E's own operands.  */
struct expr *expr_rebuild (struct expr *e, struct expr *const *args);

/* Return A OP VALUE, where VALUE takes the type that OP needs.  */
struct expr *expr_with_int (enum op op, struct expr *a, int64_t value);

#define expr_add(a, b) expr_binary (OP_ADD, a, b)
#define expr_sub(a, b) expr_binary (OP_SUB, a, b)
#define expr_mul(a, b) expr_binary (OP_MUL, a, b)
#define expr_min(a, b) expr_binary (OP_MIN, a, b)
#define expr_max(a, b) expr_binary (OP_MAX, a, b)
#define expr_lt(a, b) expr_binary (OP_LT, a, b)
#define expr_le(a, b) expr_binary (OP_LE, a, b)
#define expr_and(a, b) expr_binary (OP_AND, a, b)
#define expr_or(a, b) expr_binary (OP_OR, a, b)
#define expr_not(a) expr_unary (OP_NOT, a)
#define expr_plus(a, value) expr_with_int (OP_ADD, a, value)
#define expr_times(a, value) expr_with_int (OP_MUL, a, value)
#define expr_convert(type, a) expr_typed (OP_CONVERT, type, a)
#define expr_to_index(a) expr_convert (INDEX_TYPE, a)

static inline bool
expr_is (const struct expr *e, int64_t value)
{
  return e->op == OP_CONST && e->type.kind != KIND_REAL && e->value == value;
}

/* Whether E is an integer function of the counters and of values that stay
   the same throughout the region.  */
static inline bool
expr_is_static (const struct expr *e)
{
  return !(e->traits & DEPENDS_ON_DATA) && e->type.kind != KIND_REAL;
}

static inline bool
expr_is_invariant (const struct expr *e)
{
  return expr_is_static (e) && !e->counters;
}

static inline bool
op_is_comparison (enum op op)
{
  return op >= OP_LT && op <= OP_NE;
}

/* Return how many operands of E, from the first, it is sure to evaluate.  */
static inline int
eager_operands (const struct expr *e)
{
  return e->op == OP_SELECT || e->op == OP_AND || e->op == OP_OR ? 1
                                                                 : e->n_args;
}

/* Return E with each subexpression for which REPLACE returns nonnull
   replaced by that result, trying the outermost first.  */
struct expr *expr_rewrite (struct expr *e,
                           struct expr *(*replace) (struct expr *, void *),
                           void *data);

/* Each FROM[I] is to become TO[I], all at once.  */
struct substitution
{
  int n;
  struct expr *const *from, *const *to;
};

/* The function to give expr_rewrite when DATA is a substitution.  */
struct expr *expr_substitute (struct expr *e, void *data);

struct expr *expr_replace_all (struct expr *e, int n, struct expr *const *from,
                               struct expr *const *to);
struct expr *expr_replace (struct expr *e, struct expr *from, struct expr *to);

/* Return E with VALUES[D] for its counter of depth D.  */
struct expr *at_counters (struct expr *e, struct expr *const *values);

bool expr_contains (const struct expr *e, const struct expr *part);

/* Whether evaluating E is sure to evaluate PART.  */
bool always_evaluates (const struct expr *e, const struct expr *part);

/* Whether evaluating E may trap, or raise a flag, once DONE has been.  */
bool may_trap_beyond (const struct expr *e, const struct expr *done);

/* Return the static E with divisions that cannot trap.  */
struct expr *without_traps (struct expr *e);

typedef VEC (struct expr *) expr_vec;

/* Return the position of E in VEC, adding it if it is new.  */
int expr_vec_add (expr_vec *vec, struct expr *e);

bool expr_vec_has (const expr_vec *vec, const struct expr *e);

/* Whether E contains one of PARTS.  */
bool expr_contains_any (const struct expr *e, const expr_vec *parts);

/* Add to VEC the operands of the chain of ANDs that is CONDITION.  */
void expr_conjuncts (struct expr *condition, expr_vec *vec);

/* Whether the condition A is known to hold only where B does.  */
bool expr_implies (struct expr *a, struct expr *b);

/* Return the pointer to which ADDRESS adds offsets, and their sum.  */
struct expr *address_base (struct expr *address);
struct expr *address_offset (struct expr *address);

/* Whether addresses A and B have, or may select, the same base.  */
bool may_share_base (struct expr *a, struct expr *b);

#endif
