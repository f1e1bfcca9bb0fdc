/* Finding the accesses of a statement, and grouping them into arrays.  */

#include "model/access.h"

#include "model/assume.h"
#include "model/calls.h"
#include "model/choices.h"
#include "model/inspect.h"
#include "model/names.h"
#include "model/range.h"

enum
{
  MAX_ACCESSES = 2000,
  MAX_ARRAYS_IN_MEMORY = 128,

  /* Each pair of a store and an access to its array takes about a kilobyte to
     compare, which the budget of isl operations does not see.  */
  MAX_PAIRS = 1 << 18
};

struct array *
find_array (struct scop *scop, enum array_kind kind, struct expr *base,
            struct array *table)
{
  FOR_EACH (array, scop->arrays)
    if (array->kind == kind && array->base == base && array->table == table)
      return array;
  struct array *array = NEW (scop->job->arena, struct array);
  array->kind = kind;
  array->id = scop->arrays.n;
  array->base = base;
  array->table = table;
  VEC_PUSH (scop->job->arena, scop->arrays, array);
  return array;
}

struct access *
add_access (struct statement *stmt, const struct site *site,
            struct array *array, struct expr *ref, bool is_write)
{
  struct expr *known
      = ref && ref->op == OP_LOAD && !expr_is_static (ref->arg[0])
            ? site->known
            : NULL;
  FOR_EACH (old, stmt->accesses)
    if (old->array == array && (!old->known || old->known == known)
        && old->ref == ref && old->is_write == is_write
        && (old->domain == site->domain || old->domain == stmt->points)
        && old->is_certain >= site->is_certain)
      {
        old->last_order = stmt->body.n;
        return old;
      }

  struct arena *arena = site->scop->job->arena;
  struct access *access = NEW (arena, struct access);
  *access = (struct access){ .stmt = stmt,
                             .path = site->path,
                             .array = array,
                             .ref = ref,
                             .is_write = is_write,
                             .is_certain = site->is_certain,
                             .order = stmt->body.n,
                             .last_order = stmt->body.n,
                             .known = known,
                             .domain = site->domain };
  array->is_written |= is_write;
  VEC_PUSH (arena, stmt->accesses, access);
  VEC_PUSH (arena, array->accesses, access);
  if (stmt->accesses.n > MAX_ACCESSES)
    decline_over (site->scop->job, site->origin, MAX_ACCESSES,
                  "accesses in one statement");
  return access;
}

/* Record the access to memory that is REF.  Return null if its base is
   neither fixed nor a row.  */
static struct access *
record_memory (struct statement *stmt, const struct site *site,
               struct expr *ref, bool is_write)
{
  struct scop *scop = site->scop;
  struct expr *base = address_base (ref->arg[0]),
              *offset = address_offset (ref->arg[0]);
  struct site of_row = *site;
  of_row.is_certain |= scop->region->has_readable_rows;
  struct access *row = base->op == OP_LOAD
                           ? record_memory (stmt, &of_row, base, false)
                           : NULL;
  const struct poly *bytes
      = modular_poly (site, record_reads (stmt, site, offset));
  if ((varies (base) && !row) || !bytes)
    {
      decline_because (scop->job, REASON_SUBSCRIPT, site->origin,
                       (struct cause){ .subject = pointer_name (base) });
      return NULL;
    }

  if (!row)
    base = disarmed (base);
  struct array *array = row ? find_array (scop, ARRAY_ROWS, NULL, row->array)
                            : find_array (scop, ARRAY_MEMORY, base, NULL);
  struct expr *address
      = expr_add (row ? row->ref : base, poly_to_expr (bytes));
  struct access *access
      = add_access (stmt, site, array,
                    expr_load (ref->type, address, array->id + 1), is_write);
  if (ref->group <= GROUP_MOVED)
    VEC_PUSH (scop->job->arena, array->moved_loads, (int)ref->group);

  /* An earlier access may stand for this one, and for instances beyond those
     of ROW.  So it keeps its own.  */
  if (!access->offset)
    {
      access->offset = bytes;
      access->row = row;
      access->is_unaliased = true;
    }
  access->is_unaliased &= ref->group == GROUP_UNALIASED;
  return access;
}

void
pass_test (struct site *site, struct expr *test)
{
  struct expr *rest = narrow_site (site, test);
  if (!expr_is (rest, true))
    site->known = also_known (site->known, rest);
}

static void **
locality (struct job *job, const struct statement *stmt,
          const struct expr *var)
{
  return ANSWER (job, "local", stmt, var);
}

void
make_local (struct job *job, const struct statement *stmt,
            const struct expr *var)
{
  *locality (job, stmt, var) = job;
}

/* Record the access to the scalar VAR.  Return null if it needs none.  */
static struct access *
record_scalar (struct statement *stmt, const struct site *site,
               struct expr *var, bool is_write)
{
  if (*locality (site->scop->job, stmt, var))
    return NULL;
  return add_access (stmt, site,
                     find_array (site->scop, ARRAY_SCALAR, var, NULL), var,
                     is_write);
}

struct expr *
record_reads (struct statement *stmt, const struct site *site, struct expr *e)
{
  if (!(e->traits & (HAS_LOAD | HAS_SCALAR)) || !job_ok (site->scop->job))
    return e;
  if (e->op == OP_VAR)
    {
      record_scalar (stmt, site, e, false);
      return e;
    }
  if (e->op == OP_LOAD)
    {
      struct expr *choice = distribute_load (e);
      stmt->chooses_address |= choice != e;
      if (choice != e)
        return record_reads (stmt, site, choice);
      struct access *access = record_memory (stmt, site, e, false);
      return access ? access->ref : e;
    }

  struct expr *args[MAX_OPERANDS] = { NULL };
  for (int i = 0; i < e->n_args; i++)
    {
      struct site inner = *site;
      if (i >= eager_operands (e)
          && (e->arg[i]->traits & (HAS_LOAD | HAS_SCALAR)))
        pass_test (&inner,
                   i == 2 || e->op == OP_OR ? expr_not (args[0]) : args[0]);
      args[i] = record_reads (stmt, &inner, e->arg[i]);
    }
  return expr_rebuild (e, args);
}

void
record_write (struct statement *stmt, const struct site *site,
              struct assignment *a)
{
  a->write = (a->target->op == OP_LOAD ? record_memory : record_scalar) (
      stmt, site, a->target, true);
  a->target = a->write ? a->write->ref : a->target;
}

struct site
access_site (struct scop *scop, const struct access *access)
{
  return (struct site){ scop,           access->stmt->origin, access->path,
                        access->domain, access->is_certain,   access->known };
}

void
set_relation (struct scop *scop, struct access *access,
              __isl_take isl_map *subscripts)
{
  struct job *job = scop->job;
  struct array *array = access->array;
  const char *name = array->base && array->base->op == OP_VAR
                         ? array->base->var->name
                         : arena_printf (job->arena, "array%d", array->id);
  subscripts
      = isl_map_intersect_domain (subscripts, isl_set_copy (access->domain));
  subscripts = isl_map_set_tuple_id (subscripts, isl_dim_out,
                                     isl_id_alloc (job->ctx, name, array));
  access->relation
      = own_map (job, isl_map_set_tuple_id (subscripts, isl_dim_in,
                                            statement_id (job, access->stmt)));
}

/* Return the map from each instance of ACCESS to any RANK subscripts.  */
static __isl_give isl_map *
any_subscripts (const struct access *access, int rank)
{
  return isl_map_add_dims (isl_map_from_domain (isl_set_universe (
                               isl_set_get_space (access->domain))),
                           isl_dim_out, rank);
}

/* A scalar gets a copy for each iteration of the loops that it lives in.  */
static void
shape_scalar (struct scop *scop, struct array *array)
{
  const struct statement *first = array->accesses.at[0]->stmt;
  array->rank = first->depth;
  FOR_EACH (access, array->accesses)
    if (common_depth (first, access->stmt) < array->rank)
      array->rank = common_depth (first, access->stmt);

  FOR_EACH (access, array->accesses)
    {
      isl_map *subscripts = any_subscripts (access, array->rank);
      for (int d = 0; d < array->rank; d++)
        {
          access->subscript[d] = poly_atom (first->loops[d]->counter);
          subscripts
              = isl_map_equate (subscripts, isl_dim_in, d, isl_dim_out, d);
        }
      set_relation (scop, access, subscripts);
    }
}

/* Return the greatest offset at which ACCESS stays within
   the declared array that it is to.  Return a negative one if there is none.
 */
static int64_t
last_offset (const struct access *access)
{
  const struct expr *base = access->array->base;
  return base && base->op == OP_VAR && base->var->kind == VAR_INPUT
             ? base->var->bytes - type_bytes (access->ref->type)
             : -1;
}

/* Return the extent of the opaque ACCESS at SITE, or null.  The size of its
   array does for one that IS_VITAL, unless a tight one is cheap to find.  */
static const struct bounded *
find_extent (const struct site *site, const struct access *access,
             bool is_vital)
{
  int64_t last = access->array->is_written ? -1 : last_offset (access);
  const struct bounded *extent
      = bound_poly (site, access->offset, is_vital && last < 0);
  bool is_tight = needs_inspector (extent)
                  || (extent && expr_is_static (access->ref->arg[0]));
  return is_vital && last >= 0 && !is_tight
             ? bound_by_size (site, access->offset, last)
             : extent;
}

/* Whether OTHER is sure to happen in each iteration in which ACCESS may.  */
static bool
accompanies (const struct access *other, const struct access *access)
{
  int depth = other->stmt->depth;
  if (!other->is_certain || common_depth (other->stmt, access->stmt) < depth)
    return false;
  return take_set_is_subset (
      isl_set_project_out (isl_set_copy (access->domain), isl_dim_set, depth,
                           access->stmt->depth - depth),
      isl_set_intersect (isl_set_copy (other->domain),
                         isl_set_copy (other->stmt->points)));
}

/* Whether SCOP makes LOAD wherever it may make ACCESS, and from an address
   that no data decides.  */
static bool
is_sure_beside (const struct scop *scop, const struct access *access,
                const struct expr *load)
{
  if (load->op != OP_LOAD || !expr_is_static (load->arg[0]))
    return false;
  FOR_EACH (stmt, scop->statements)
    FOR_EACH (other, stmt->accesses)
      if (other->ref == load && accompanies (other, access))
        return true;
  return false;
}

/* Whether ACCESS is a load that a test may skip, but whose indices the source
   loads either way, as in "if (next[i] >= 0) ... x[next[i]]".  Those that it
   skips only widen the extent, from which nothing is read on the host.  */
static bool
has_sure_indices (const struct scop *scop, const struct access *access)
{
  if (access->array->is_written || scop->job->target.device)
    return false;
  const struct poly *p = access->offset;
  for (const struct term *t = p->term; t < p->term + p->n; t++)
    for (int k = 0; k < t->degree; k++)
      {
        const struct expr *atom = t->atom[k];
        while (atom->op == OP_CONVERT && is_integer (atom->arg[0]->type))
          atom = atom->arg[0];
        if (varies (atom) && atom->op != OP_VAR
            && !is_sure_beside (scop, access, atom))
          return false;
      }
  return true;
}

/* Give up because of ACCESS, to an array that the region only reads. */
static void
decline_unbounded_load (struct job *job, const struct access *access)
{
  struct cause cause
      = { .subject = array_name (access->array),
          .advice = "gather those elements into an array before the nest" };
  if (!access->is_certain && !expr_is_static (access->ref->arg[0]))
    cause.text = "an index from data cannot be checked in advance, since a "
                 "test may skip it";
  decline_because (job, REASON_SUBSCRIPT, access->stmt->origin, cause);
}

/* Have ACCESS depend on every store to its array.  The guard still needs its
   extent, unless nothing that the region writes can overlap it, or the device
   is to test that it stays among the other accesses.  */
static void
make_opaque (struct scop *scop, struct access *access)
{
  const struct array *array = access->array;
  struct site site = access_site (scop, access);
  access->is_opaque = true;
  bool is_harmless = access->is_unaliased && !array->is_written;
  access->extent
      = find_extent (&site, access, !is_harmless || scop->job->target.device);
  if (!access->extent && !is_harmless && has_sure_indices (scop, access))
    {
      site.is_certain = true;
      access->extent = find_extent (&site, access, true);
    }
  bool is_tested = scop->region->is_solver && !access->is_write;
  bool is_unbounded = !(access->extent || is_harmless || is_tested);
  if (is_unbounded && !array->is_written && !array->table
      && !scop->job->target.device)
    decline_unbounded_load (scop->job, access);
  else if (is_unbounded || array->table)
    decline_access (scop->job, REASON_SUBSCRIPT, access);
  set_relation (scop, access, any_subscripts (access, array->rank));
}

/* The guard reads the pointers of rows, so the source must be sure to.  */
static bool
rows_are_readable (const struct array *array)
{
  const struct array *table = array->table;
  int64_t unit;
  if (table->is_written || table->n_strides == 0
      || !poly_is_constant (table->stride[table->n_strides - 1], &unit)
      || unit != type_bytes (array->accesses.at[0]->row->ref->type))
    return false;
  FOR_EACH (access, array->accesses)
    if (access->row->is_opaque)
      return false;
  isl_set *certain = NULL, *possible = NULL;
  FOR_EACH (access, array->accesses)
    {
      isl_set *rows = isl_map_range (isl_map_copy (access->row->relation));
      isl_set **sum = access->row->is_certain ? &certain : &possible;
      *sum = *sum ? isl_set_union (*sum, rows) : rows;
    }
  if (possible)
    return take_set_is_subset (
        possible,
        certain ? certain : isl_set_empty (isl_set_get_space (possible)));
  isl_set_free (certain);
  return true;
}

static void
shape_memory (struct scop *scop, struct array *array)
{
  int n = array->accesses.n;
  isl_map **subscripts = NEW_ARRAY (scop->job->arena, isl_map *, n);
  delinearise (scop, array, subscripts);
  array->rank = array->n_strides + (array->table ? array->table->rank : 0);
  if (array->rank > MAX_RANK || (array->table && !rows_are_readable (array))
      || (probes_tables (scop->region) && array->table && array->table->table))
    decline_access (scop->job, REASON_SUBSCRIPT, array->accesses.at[0]);
  for (int i = 0; i < n && job_ok (scop->job); i++)
    {
      struct access *access = array->accesses.at[i];
      isl_map *map = isl_map_copy (subscripts[i]);
      if (map && access->row)
        map = isl_map_flat_range_product (
            isl_map_reset_tuple_id (isl_map_copy (access->row->relation),
                                    isl_dim_in),
            map);
      if (map)
        set_relation (scop, access, map);
      else
        make_opaque (scop, access);
    }
}

static void
touch_everywhere (struct scop *scop, struct statement *stmt,
                  struct array *array, bool is_write)
{
  struct site site
      = { scop, stmt->origin, stmt->path, stmt->points, false, NULL };
  struct access *access = add_access (stmt, &site, array, NULL, is_write);
  access->order = 0;
  set_relation (scop, access, any_subscripts (access, array->rank));
}

static void
model_calls (struct scop *scop)
{
  FOR_EACH (stmt, scop->statements)
    if (calls_pure_function (stmt))
      FOR_EACH (array, scop->arrays)
        if (array_is_in_memory (array) && array->is_written)
          touch_everywhere (scop, stmt, array, false);
  statement_vec ordered = statements_ordered_by_errno (scop);
  FOR_EACH (stmt, ordered)
    touch_everywhere (scop, stmt, find_array (scop, ARRAY_ERRNO, NULL, NULL),
                      true);
}

/* Whether ARRAY, which is dead after the region, could live anywhere.  */
static bool
can_move (struct job *job, const struct array *array)
{
  int64_t unit;
  if (array->n_strides == 0
      || !poly_is_constant (array->stride[array->n_strides - 1], &unit))
    return false;
  FOR_EACH (access, array->accesses)
    if (!access->ref || access->is_opaque
        || access->ref->type.kind == KIND_POINTER
        || type_bytes (access->ref->type) != unit
        || !same_type (access->ref->type, array->accesses.at[0]->ref->type))
      return false;
  return array->is_written && is_written_first (job, &array->accesses, 0);
}

void
find_temporaries (struct scop *scop)
{
  FOR_EACH (array, scop->arrays)
    if (array->kind == ARRAY_MEMORY && array->base->op == OP_VAR
        && array->base->var->is_temporary && can_move (scop->job, array))
      array->is_temporary = true;
}

/* Return how many pairs of accesses to ARRAY start with a store.  */
static int64_t
count_pairs (const struct array *array)
{
  int64_t n = 0;
  FOR_EACH (access, array->accesses)
    n += access->is_write ? array->accesses.n : 0;
  return n;
}

bool
shape_arrays (struct scop *scop)
{
  int in_memory = 0;
  FOR_EACH (array, scop->arrays)
    {
      in_memory += array_is_in_memory (array);
      if (in_memory > MAX_ARRAYS_IN_MEMORY)
        decline_over (scop->job, NO_ORIGIN, MAX_ARRAYS_IN_MEMORY, "arrays");
      if (count_pairs (array) > MAX_PAIRS)
        decline_over (scop->job, NO_ORIGIN, MAX_PAIRS,
                      "pairs of accesses to one array");
      if (!job_ok (scop->job))
        return false;
      if (array->kind == ARRAY_SCALAR)
        shape_scalar (scop, array);
      else
        shape_memory (scop, array);
    }
  model_calls (scop);
  check_inspectors (scop);
  return job_ok (scop->job);
}
