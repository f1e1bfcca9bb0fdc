/* Loads and stores in vectors.

   Contiguous ones are single instructions.  Others go lane by lane, each with
   as many of its neighbours as fit a segment.  So a load fetches ahead what is
   sure to be touched, and a store waits for the rest of its record.  Only the
   lane's own accesses can get in the way, as the lanes are independent.  */

#include "passes/vector/widen.h"

#include <stdlib.h>

enum
{
  /* Memory between two elements this close is as readable as they are.  */
  MAX_RECORD_BYTES = 512
};

/* Whether ADDRESS has the same value throughout a scope, once it has one.  */
static bool
is_stable (const struct widener *w, const struct expr *address)
{
  if (address->op == OP_VAR)
    return count_assignments (&w->variation, address) <= 1
           && !expr_vec_has (&w->repeated, address);
  if (address->op == OP_CALL
      || (address->op == OP_LOAD && may_read_any (address, &w->stores)))
    return false;
  for (int i = 0; i < address->n_args; i++)
    if (!is_stable (w, address->arg[i]))
      return false;
  return true;
}

void
note_sure (struct widener *w, struct expr *e)
{
  if (e->op == OP_LOAD && is_stable (w, e->arg[0]))
    expr_vec_add (&w->scope->sure, e);
  for (int i = 0; (e->traits & HAS_LOAD) && i < eager_operands (e); i++)
    note_sure (w, e->arg[i]);
}

bool
is_touched_anyway (const struct widener *w, const struct expr *e)
{
  for (const struct scope *scope = w->scope; scope; scope = scope->outer)
    if (expr_vec_has (&scope->sure, e))
      return true;
  return false;
}

/* Return the outermost scope that is sure to touch LOAD.  An address that may
   trap is right only in the lanes that are active now.  */
static const struct scope *
scope_of (const struct widener *w, const struct expr *load)
{
  const struct scope *found = w->scope;
  for (const struct scope *scope = w->scope; scope; scope = scope->outer)
    if (!(load->arg[0]->traits & MAY_TRAP)
        && expr_vec_has (&scope->sure, load))
      found = scope;
  return found;
}

/* Set *BYTES to the distance between the lanes of LOAD, if it is constant.  */
static bool
lane_stride (const struct widener *w, const struct expr *load, int64_t *bytes)
{
  const struct range *range = range_of (w->loop);
  struct expr *counters[] = { range->var, w->loop->slot };
  struct expr *zeros[] = { expr_index (w->ir, 0), expr_index (w->ir, 0) };
  int64_t by_slot = 0;
  if (is_varying (&w->variation,
                  expr_replace_all (load->arg[0], counters[1] ? 2 : 1,
                                    counters, zeros))
      || !find_stride (load, range->var, bytes)
      || (counters[1] && !find_stride (load, counters[1], &by_slot)))
    return false;
  return !__builtin_mul_overflow (*bytes, range->step, bytes)
         && !__builtin_add_overflow (*bytes, by_slot, bytes);
}

bool
is_contiguous (const struct widener *w, const struct expr *load)
{
  int64_t stride, size = type_bytes (load->type);
  return lane_stride (w, load, &stride)
         && (stride == 0 || stride == size || stride == -size);
}

/* Return VECTOR in the order of memory, for the contiguous LOAD, or back.  */
static struct expr *
in_memory_order (const struct widener *w, const struct expr *load,
                 struct expr *vector)
{
  int64_t stride;
  int picks[MAX_LANES];
  if (lane_stride (w, load, &stride) && stride > 0)
    return vector;
  for (int i = 0; i < w->lanes; i++)
    picks[i] = w->lanes - 1 - i;
  return expr_shuffle (vector, vector, picks);
}

bool
has_masked_form (const struct widener *w, const struct expr *load)
{
  const struct target *target = &w->job->target;
  struct type type = wide_type (w, load->type);
  int64_t stride;
  return lane_stride (w, load, &stride) && stride == type_bytes (load->type)
         && (target->masked_bits & type.bits)
         && type_bytes (type) >= SEGMENT_BYTES
         && type_bytes (type) <= target->real_vector_bytes;
}

/* Return the one access that does LOAD for the lanes of MASK, or null.  */
static struct expr *
whole_access (const struct widener *w, struct expr *load, struct expr *mask)
{
  struct type type = wide_type (w, load->type);
  int64_t stride;
  mask = without_spare_lanes (w, mask);
  if (!lane_stride (w, load, &stride)
      || llabs (stride) != type_bytes (load->type))
    return NULL;
  if (!mask)
    return expr_load (
        type,
        expr_plus (load->arg[0], stride < 0 ? stride * (w->lanes - 1) : 0),
        (int)load->group);
  if (!has_masked_form (w, load))
    return NULL;
  return expr_apply (
      OP_MASKED, type, 2,
      (struct expr *[]){ load->arg[0], mask_for (mask, type.bits) });
}

/* Put the varying parts of an address in vectors, unless each lane had better
   compute them itself.  An idle lane must not load.  */
static struct expr *
split_address (struct expr *e, void *data)
{
  struct widener *w = data;
  if (e->op == OP_VAR || !is_varying (&w->variation, e)
      || !(e->traits & (MAY_TRAP | HAS_SCALAR)))
    return e;
  bool is_simple = e->op == OP_LOAD ? !w->scope->mask
                                    : (e->op <= OP_MUL || e->op == OP_CONVERT)
                                          && is_integer (e->arg[0]->type);
  return is_simple ? NULL : precomputed (w, e);
}

/* Return the memory for the idle lanes to load and store.  */
static struct expr *
dump_address (struct widener *w)
{
  if (!w->dump)
    {
      struct type type
          = with_lanes (scalar_type (KIND_UNSIGNED, 8), SEGMENT_BYTES);
      w->dump = new_buffer (w->ir, "idle", SEGMENT_BYTES);
      emit_assign (&w->ahead, expr_load (type, w->dump, 0),
                   expr_zero (w->ir, type));
    }
  return w->dump;
}

/* Return the records of COUNT elements like LOAD, from OFFSET past the base of
   its location, in the lanes of MASK.  */
static struct records
records_at (struct widener *w, const struct expr *load, int64_t offset,
            int count, struct expr *mask)
{
  int64_t stride;
  struct records r = { with_lanes (wide_type (w, load->type), 1),
                       count,
                       mask ? 0 : (int)load->group,
                       { NULL },
                       false };
  r.is_dense = !mask && lane_stride (w, load, &stride)
               && stride == (int64_t)count * type_bytes (load->type);
  struct expr *base
      = expr_rewrite (location_of (w->job, load).base, split_address, w);
  for (int i = 0; i < w->lanes; i++)
    {
      r.address[i] = expr_plus (
          expr_rewrite (base, in_lane, &(struct lane){ w, i }), offset);
      if (mask)
        r.address[i] = expr_select (mask_lane (mask, i), r.address[i],
                                    dump_address (w));
    }
  return r;
}

/* Whether OTHER may be in one record with LOAD.  If so set *OFFSET to its.  */
static bool
is_neighbour (struct widener *w, const struct expr *load,
              const struct expr *other, int64_t *offset)
{
  if (other->group != load->group || !same_type (other->type, load->type))
    return false;
  struct location a = location_of (w->job, load),
                  b = location_of (w->job, other);
  *offset = b.offset;
  return a.base == b.base && b.offset >= a.offset - MAX_RECORD_BYTES
         && b.offset <= a.offset + MAX_RECORD_BYTES
         && (b.offset - a.offset) % type_bytes (load->type) == 0;
}

static struct element *
find_element (const element_vec *elements, const struct expr *load)
{
  for (int i = 0; i < elements->n; i++)
    if (elements->at[i].load == load)
      return &elements->at[i];
  return NULL;
}

static int
most_members (const struct widener *w, const struct expr *load)
{
  int count = SEGMENT_BYTES / type_bytes (load->type);
  return count < w->lanes ? count : w->lanes;
}

/* Return how many elements to fetch with LOAD, which SCOPE is sure to touch,
   and set *START to the offset of the first.  */
static int
choose_record (struct widener *w, const struct scope *scope,
               const struct expr *load, int64_t *start)
{
  int64_t own = location_of (w->job, load).offset, low = own, high = own,
          offset;
  int64_t size = type_bytes (load->type);
  FOR_EACH (other, scope->sure)
    if (is_neighbour (w, load, other, &offset))
      {
        low = offset < low ? offset : low;
        high = offset > high ? offset : high;
      }
  for (int count = most_members (w, load); count > 1; count /= 2)
    {
      int64_t bytes = count * size;
      int wanted = 0;
      *start = low + (own - low) / bytes * bytes;
      *start = *start + bytes > high + size ? high + size - bytes : *start;
      FOR_EACH (other, scope->sure)
        wanted += is_neighbour (w, load, other, &offset) && offset >= *start
                  && offset < *start + bytes
                  && !find_element (&w->scope->known, other);
      if (*start >= low && wanted > 1 && 2 * wanted >= count)
        return count;
    }
  *start = own;
  return 1;
}

static bool
is_about_to_change (struct widener *w, const struct expr *load)
{
  for (const struct scope *scope = w->scope; scope; scope = scope->outer)
    for (int i = 0; i < scope->pending.n; i++)
      if (may_overlap (w->job, load, scope->pending.at[i].load))
        return true;
  return false;
}

/* Return LOAD, which is not contiguous, and remember its neighbours.  */
static struct expr *
gather (struct widener *w, struct expr *load, const struct scope *scope)
{
  int64_t start, offset, size = type_bytes (load->type);
  int count = choose_record (w, scope, load, &start);
  struct records records = records_at (w, load, start, count, scope->mask);
  struct expr *members[SEGMENT_BYTES];
  load_records (w, &records, members);
  for (int i = 0; i < count && scope->mask; i++)
    members[i] = quieted (w, members[i]);
  FOR_EACH (other, scope->sure)
    if (is_neighbour (w, load, other, &offset) && offset >= start
        && offset < start + count * size
        && !find_element (&w->scope->known, other)
        && !is_about_to_change (w, other))
      VEC_PUSH (w->ir->arena, w->scope->known,
                (struct element){ other, members[(offset - start) / size] });
  return members[(location_of (w->job, load).offset - start) / size];
}

struct expr *
widen_load (struct widener *w, struct expr *load)
{
  const struct element *known = find_element (&w->scope->known, load);
  if (known)
    return known->value;
  const struct scope *scope = scope_of (w, load);
  struct expr *access = whole_access (w, load, scope->mask);
  if (!access)
    return gather (w, load, scope);
  access = fill_spare_lanes (w, load, scope->mask, access);
  return scope->mask ? quieted (w, access) : in_memory_order (w, load, access);
}

static void
remove_element (element_vec *elements, struct element *element)
{
  for (elements->n--; element < elements->at + elements->n; element++)
    element[0] = element[1];
}

/* Return the pending store at OFFSET in the record of LOAD, or null.  */
static struct element *
pending_at (struct widener *w, const struct expr *load, int64_t offset)
{
  int64_t other;
  for (int i = 0; i < w->scope->pending.n; i++)
    if (is_neighbour (w, load, w->scope->pending.at[i].load, &other)
        && other == offset)
      return &w->scope->pending.at[i];
  return NULL;
}

/* Perform the pending store to LOAD, and those that lie in a row with it.  */
static void
scatter (struct widener *w, const struct expr *load)
{
  int64_t size = type_bytes (load->type),
          start = location_of (w->job, load).offset;
  while (pending_at (w, load, start - size))
    start -= size;
  for (struct element *first; (first = pending_at (w, load, start));)
    {
      struct expr *members[SEGMENT_BYTES];
      int length = 1, count = most_members (w, load);
      while (length < count && pending_at (w, load, start + length * size))
        length++;
      while (count > length)
        count /= 2;
      struct records records
          = records_at (w, first->load, start, count, w->scope->mask);
      for (int i = 0; i < count; i++, start += size)
        {
          struct element *member = pending_at (w, load, start);
          members[i] = member->value;
          remove_element (&w->scope->pending, member);
        }
      store_records (w, &records, members);
    }
}

/* An assignment finds the very element among those that are known, unless it
   reads that in scalar code.  */
void
flush_stores (struct widener *w, const struct stmt *stmt)
{
  expr_vec accesses = { 0 };
  bool needs_all = !stmt;
  if (w->scope->pending.n && stmt)
    {
      list_accesses (stmt, &accesses);
      needs_all = calls_reader (stmt);
    }
  for (int i = 0; i < w->scope->pending.n; i++)
    {
      const struct expr *load = w->scope->pending.at[i].load;
      bool is_needed = needs_all;
      FOR_EACH (other, accesses)
        is_needed |= expr_contains (other->arg[0], load)
                     || (may_overlap (w->job, load, other)
                         && (other != load || stmt->kind != STMT_ASSIGN));
      if (is_needed)
        {
          scatter (w, load);
          i = -1;
        }
    }
}

static void
forget_overlaps (struct widener *w, const struct expr *store)
{
  element_vec *known = &w->scope->known;
  for (int i = known->n - 1; i >= 0; i--)
    if (may_overlap (w->job, store, known->at[i].load))
      remove_element (known, &known->at[i]);
}

void
forget_elements (struct widener *w, const struct stmt *stmt)
{
  expr_vec stores = { 0 };
  list_targets (stmt, OP_LOAD, &stores);
  FOR_EACH (store, stores)
    forget_overlaps (w, store);
}

void
widen_store (struct widener *w, struct expr *load, struct expr *value)
{
  struct scope *scope = w->scope;
  struct expr *access = whole_access (w, load, scope->mask);
  forget_overlaps (w, load);
  if (access)
    {
      emit_assign (scope->block, access, in_memory_order (w, load, value))
          ->origin
          = w->origin;
      return;
    }
  struct element element = { load, hold (w, "stored", value) };
  struct element *old = find_element (&scope->pending, load);
  if (old)
    remove_element (&scope->pending, old);
  VEC_PUSH (w->ir->arena, scope->pending, element);
  if (is_stable (w, load->arg[0]) && is_varying (&w->variation, load))
    VEC_PUSH (w->ir->arena, scope->known, element);
  else
    scatter (w, load);
}
