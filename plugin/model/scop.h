/* The polyhedral model of a region.  */

#ifndef POLYOPT_MODEL_SCOP_H
#define POLYOPT_MODEL_SCOP_H

#include "ir/region.h"
#include "model/assumption.h"

enum
{
  MAX_STATEMENTS = 48,
  MAX_RANK = MAX_DEPTH + 4
};

enum array_kind
{
  ARRAY_MEMORY, /* Elements at offsets from BASE.  */
  ARRAY_ROWS,   /* Elements at offsets from the pointers in TABLE.  */
  ARRAY_SCALAR, /* A copy of the scalar BASE for each iteration around it.  */
  ARRAY_ERRNO   /* Orders the calls that may set errno differently.  */
};

typedef VEC (struct access *) access_vec;

/* The address of an element in memory is its base, plus OFFSET, plus each of
   its last N_STRIDES subscripts times its stride.  Any other subscripts
   choose the row.  */
struct array
{
  enum array_kind kind;
  int id;
  struct expr *base;
  struct array *table;
  access_vec accesses; /* In memory, the first has a REF.  */
  bool is_written;
  VEC (int) moved_loads; /* Their groups in the region.  */

  int rank, n_strides;
  const struct poly *offset, *stride[MAX_RANK];

  /* The region writes each element before it reads it, and nothing reads it
     afterwards.  */
  bool is_temporary;

  /* Of a SCALAR: it stands for an array, and has its subscripts last.  */
  bool is_work_array;
};

struct access
{
  struct statement *stmt;
  const struct path *path; /* An exit may lie between it and that of STMT.  */
  struct array *array;
  struct expr *ref; /* The LOAD or scalar; null for what a call does.  */
  bool is_write;
  bool is_certain; /* Each instance in DOMAIN performs it.  */
  bool is_unaliased;
  int order;                 /* How many assignments of STMT precede it.  */
  int last_order;            /* The same for its last repetition.  */
  struct expr *known;        /* Tests on data that lead to it, or null.  */
  isl_set *domain;           /* Part of the statement's points.  */
  const struct poly *offset; /* From the base, in bytes.  */
  struct access *row;        /* The load of the base, in an array of rows.  */
  const struct poly
      *subscript[MAX_RANK]; /* Those of a scalar, or with strides.  */
  isl_map *relation;        /* { Statement[i] -> Array[subscripts] } */

  /* It has no affine subscripts, and so may touch any element.  EXTENT is then
     the range of OFFSET, or null if that is unknown.  */
  bool is_opaque;
  const struct bounded *extent;
};

/* "if (CONDITION) TARGET = VALUE".  */
struct assignment
{
  origin_t origin;
  struct expr *condition, *target, *value;

  /* Null if TARGET is a local: a value that no other statement uses.  */
  struct access *write;
  const struct step *step; /* Of the region, or null.  */
  const struct path *path; /* Of that.  */
};

typedef VEC (struct assignment *) assignment_vec;

/* A loop of the source over tiles of SIZE values of the counter DIM.  */
struct source_tile
{
  int dim, size;
};

/* A straight-line BODY, for each instance in DOMAIN.  */
struct statement
{
  int id;
  int position; /* In the text.  The parts of a split statement share it.  */
  origin_t origin;
  const struct path *path;
  int depth;
  const struct region_loop *loops[MAX_DEPTH];

  /* Where this has a size, `untile' has removed the loop.  Its counter stays,
     and is zero.  */
  struct source_tile tile[MAX_DEPTH];

  isl_set *domain; /* { Statement[counters] } */
  isl_set *points; /* The same without the name.  */
  assignment_vec body;
  access_vec accesses;
  bool is_move;
  bool chooses_address; /* The source does, where this chooses a load.  */
  bool is_last_value;   /* It copies a work array back, after its last use.  */

  /* Loads in the arms of a choice that are safe whichever is chosen.  */
  expr_vec early_loads;

  /* The borders were split off, which made the subscripts simpler.  */
  bool is_interior;
  bool is_border;

  /* The source's innermost loop loads an invariant again and again,
     because for all that GCC knows a store changes it.  */
  bool reloads;
};

typedef VEC (struct statement *) statement_vec;

struct scop
{
  struct job *job;
  const struct region *region;
  statement_vec statements;
  VEC (struct array *) arrays;
  assumption_vec assumptions; /* In the order of the text.  */
  VEC (struct exit *) exits;
  VEC (struct quiet_call) quiet_calls;
  int n_asked; /* How often a range has been assumed, if only again.  */

  /* The indices that isl knows as parameters, and their ranges.  */
  expr_vec parameters;
  isl_set *context;

  /* What the dependences may take for granted of them.  */
  isl_set *equalities;

  /* From statement I to statement J, at I * statements.n + J, or null.  */
  isl_map **dependences;
};

/* Return the model of REGION, without its dependences, or null.  */
struct scop *scop_build (struct job *job, const struct region *region);

/* The same, but with each access as the source makes it.  */
struct scop *scop_survey (struct job *job, const struct region *region);

/* Find the pairs of instances that touch the same element, one of them
   writing it, each pair in its original order.  */
bool scop_find_dependences (struct scop *scop);

static inline isl_map *
scop_dependence (const struct scop *scop, const struct statement *source,
                 const struct statement *sink)
{
  return scop->dependences[source->id * scop->statements.n + sink->id];
}

/* Return the only assignment of STMT, or null if it has several.  */
static inline struct assignment *
sole_assignment (const struct statement *stmt)
{
  return stmt->body.n == 1 ? stmt->body.at[0] : NULL;
}

/* Return the last assignment of STMT, which is never to a local.  */
static inline struct assignment *
last_assignment (const struct statement *stmt)
{
  return stmt->body.at[stmt->body.n - 1];
}

/* Apply expr_rewrite to the expressions of BODY.  */
void rewrite_body (const assignment_vec *body,
                   struct expr *(*replace) (struct expr *, void *),
                   void *data);

/* Return a BODY that can be changed without changing the original.  */
assignment_vec copy_body (const assignment_vec *body);

/* Give STMT, which has the loops of ACCESS, a copy of that, and return it.  */
struct access *copy_access (struct job *job, struct statement *stmt,
                            const struct access *access);

/* Add to SCOP a copy of STMT, and return it.  If PART is not null, the copy
   has only the accesses within that.  */
struct statement *copy_statement (struct scop *scop,
                                  const struct statement *stmt,
                                  const struct expr *part);

/* Return how many nodes the values of STMT have.  */
int statement_size (const struct statement *stmt);

/* Whether TEST holds of some call in STMT.  */
bool statement_calls (const struct statement *stmt,
                      bool (*test) (const struct callee *));

/* Whether STMT needs a branch or a call.  */
bool statement_branches (const struct statement *stmt);

/* Return how many loops enclose both A and B.  */
int common_depth (const struct statement *a, const struct statement *b);

/* Return the pairs of instances of A and B that are in the same iteration of
   their first DEPTH loops.  */
__isl_give isl_map *same_iteration (const struct statement *a,
                                    const struct statement *b, int depth);

/* Return the instances of A and of B, { A[i] -> B[j] }, where the first runs
   before the second in the source, or in what `untile' has made of it.  */
__isl_give isl_map *original_order (const struct statement *a,
                                    const struct statement *b);

static inline bool
array_is_in_memory (const struct array *array)
{
  return array->kind == ARRAY_MEMORY || array->kind == ARRAY_ROWS;
}

static inline bool
lacks_extent (const struct access *access)
{
  return access->is_opaque && !access->extent;
}

/* Return the type of the first access to ARRAY.  */
static inline struct type
element_type (const struct array *array)
{
  return array->kind == ARRAY_SCALAR ? array->base->type
                                     : array->accesses.at[0]->ref->type;
}

/* Return the name of the tuple of STMT's instances.  */
__isl_give isl_id *statement_id (struct job *job, struct statement *stmt);

/* Return the statement whose instances have SPACE.  */
struct statement *statement_of_space (__isl_take isl_space *space);

/* The guard refuses a PARAMETER outside these limits.  */
void parameter_limits (const struct expr *parameter, int64_t *low,
                       int64_t *high);

void scop_print (FILE *file, const struct scop *scop);

#endif
