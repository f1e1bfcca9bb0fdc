/* The forms of the source and of a schedule.  */

#include "schedule/estimate/form.h"

#include <string.h>

enum
{
  /* GCC gives up on a loop that needs more tests for overlap than this.  */
  GCC_MAX_ALIAS_CHECKS = 10,

  GCC_JAM = 2,

  /* A loop is taken to have no more tests of its counter than this.  */
  MAX_CLIPS = 3
};

struct form *
new_form (const struct nest *nest, struct form *outer)
{
  struct form *form = NEW (nest->job->arena, struct form);
  form->nest = nest;
  form->outer = outer;
  form->label = -1;
  memset (form->dim, -1, sizeof form->dim);
  if (outer)
    VEC_PUSH (nest->job->arena, outer->inner, form);
  return form;
}

void
add_to_form (struct form *form, int i)
{
  statement_set borders = 0;
  FOR_EACH_BIT (j, form->own | BIT (i))
    borders |= nest_statement (form->nest, j)->is_border ? BIT (j) : 0;
  form->own |= BIT (i);
  form->peeled = form->own & ~borders ? borders : 0;
  for (; form; form = (struct form *)form->outer)
    form->members |= BIT (i);
}

const struct form *
innermost_form (const struct form *root, int i)
{
  FOR_EACH (inner, root->inner)
    if (inner->members & BIT (i))
      return innermost_form (inner, i);
  return root->own & BIT (i) ? root : NULL;
}

const struct form *
vector_form (const struct form *form)
{
  while (form && !form->lanes)
    form = form->outer;
  return form;
}

static int
further (int a, int b, bool widest)
{
  return (a > b) == widest ? a : b;
}

int
extreme_bits (const struct nest *nest, int i, int dim, bool widest)
{
  const struct summary *summary = summary_of (nest, i);
  int bits = widest ? 8 : 64;
  for (int k = 0; widest && k < summary->operations.n; k++)
    if (summary->operations.at[k].dims >> dim & 1)
      bits = further (bits, summary->operations.at[k].bits, widest);
  FOR_EACH (r, summary->references)
    if ((r->dims >> dim & 1) && r->access->ref->type.kind != KIND_POINTER
        && r->access->ref->type.kind != KIND_BOOL)
      bits = further (bits, 8 * r->bytes, widest);
  return bits;
}

/* Return how many tests for overlap GCC needs for the source's LOOP.  */
static int
count_alias_checks (const struct form *loop)
{
  int written = 0, read = 0;
  FOR_EACH_BIT (i,
                loop->nest->scop->region->has_distinct_arrays ? 0 : loop->own)
    FOR_EACH (r, summary_of (loop->nest, i)->references)
      if (r->leads && array_is_in_memory (r->access->array)
          && !r->access->is_unaliased)
        *(r->leads_store ? &written : &read) += 1;
  return written * read + (read ? written * (written - 1) / 2 : 0);
}

/* Whether statement I of NEST meets itself only at one iteration along DIM,
   where the loop can be split.  */
static bool
may_be_split (const struct nest *nest, int i, int dim)
{
  const struct assignment *a = sole_assignment (nest_statement (nest, i));
  FOR_EACH (r, summary_of (nest, i)->references)
    if (a && r->access->array == a->write->array && !r->is_written
        && !r->stride[dim])
      return true;
  return false;
}

/* The TESTS by which the source compares the counter of LOOP, besides that of
   the loop itself, and which BODY no longer has.  */
struct clipping
{
  const struct region_loop *loop;
  const struct assignment *body;
  expr_vec tests;
};

static struct expr *
find_clips (struct expr *e, void *data)
{
  struct clipping *c = data;
  if (!(e->counters & c->loop->counter->counters))
    return e;
  if ((e->op == OP_LT || e->op == OP_LE) && expr_is_static (e)
      && !expr_contains (c->loop->again, e)
      && !expr_contains (c->body->condition, e)
      && !expr_contains (c->body->value, e))
    expr_vec_add (&c->tests, e);
  return NULL;
}

/* Return by how many tests the source's LOOP clips its counter, if it does so
   at both ends.  The model has made bounds of those, which GCC does not.  */
static int
count_clips (const struct form *loop)
{
  struct clipping c = { 0 };
  FOR_EACH_BIT (i, loop->outer && !loop->inner.n ? loop->own : 0)
    FOR_EACH (a, nest_statement (loop->nest, i)->body)
      if (a->step)
        {
          c.loop = nest_statement (loop->nest, i)->loops[loop->dim[i]];
          c.body = a;
          expr_rewrite (a->step->guard, find_clips, &c);
          expr_rewrite (a->step->value, find_clips, &c);
        }
  return c.tests.n < 2 ? 0 : c.tests.n < MAX_CLIPS ? c.tests.n : MAX_CLIPS;
}

/* Whether GCC can vectorise statement I of the innermost LOOP.  */
static bool
takes_vectors (const struct form *loop, int i, bool is_source)
{
  const struct nest *nest = loop->nest;
  const struct statement *stmt = nest_statement (nest, i);
  int dim = loop->dim[i];
  bool is_versioned = is_source && nest->job->target.versions_strides;
  if (dim < 0
      || !(is_versioned ? suits_vectors_at_unit_increments (nest, i, dim)
                        : suits_vectors (nest, i, dim))
      || (is_source
          && (stmt->is_interior || stmt->chooses_address || stmt->reloads
              || loop->clips || summary_of (nest, i)->has_pinned_call)))
    return false;
  if (reduction_op (nest->job, stmt) != REDUCTION_NONE
      && access_stride (last_assignment (stmt)->write, dim) == STRIDE_NONE)
    return true;

  /* In a jam, what one copy overwrites the next has yet to read.  */
  if (loop->outer->copies > 1 && !loop->outer->lanes
      && carries_innermost (nest, i, dim))
    return false;
  bool has_rival = false;
  FOR_EACH (r, summary_of (nest, i)->references)
    has_rival |= r->is_written && (r->has_rival || !r->stride[dim]);
  return !has_rival || !carries_innermost (nest, i, dim)
         || (!is_source && may_be_split (nest, i, dim));
}

/* Whether another statement of LOOP uses each value of the reduction I.  */
static bool
is_scan (const struct form *loop, int i)
{
  const struct access *write
      = last_assignment (nest_statement (loop->nest, i))->write;
  FOR_EACH (read, write->array->accesses)
    if (!read->is_write && read->ref == write->ref && read->stmt != write->stmt
        && (loop->own & BIT (read->stmt->id)) && !read->stmt->is_last_value
        && reduction_op (loop->nest->job, read->stmt) == REDUCTION_NONE)
      return true;
  return false;
}

static bool
has_gcc_vectors (const struct form *loop, bool is_source)
{
  const struct nest *nest = loop->nest;
  statement_set others = loop->own;
  FOR_EACH_BIT (i, loop->own)
    if (!takes_vectors (loop, i, is_source))
      return false;
    else if (reduction_op (nest->job, nest_statement (nest, i))
                 != REDUCTION_NONE
             && !is_scan (loop, i))
      others &= ~BIT (i);
  return recurrence_latency (nest, others, loop->dim) == 0
         && (!is_source
             || (nest->job->target.vectorises
                 && count_alias_checks (loop) <= GCC_MAX_ALIAS_CHECKS));
}

/* Whether the source's LOOP updates one element again and again, while for all
   that GCC knows another of its stores changes that.  */
static bool
updates_in_memory (const struct form *loop)
{
  const struct array *first = NULL;
  int stores = 0;
  bool stands_still = false, may_meet = false;
  FOR_EACH_BIT (i, loop->own)
    FOR_EACH (r, summary_of (loop->nest, i)->references)
      if (r->is_written && array_is_in_memory (r->access->array)
          && !r->access->is_unaliased && loop->dim[i] >= 0)
        {
          first = first ? first : r->access->array;
          stores += r->leads;
          stands_still |= r->is_read && !r->stride[loop->dim[i]];
          may_meet |= r->access->array != first || r->dims;
        }
  return stands_still && stores > 1 && may_meet;
}

void
apply_gcc_vectors (struct form *form, bool is_source)
{
  if (form->lanes || form->product)
    return;
  form->is_source = is_source;
  form->reloads = is_source && updates_in_memory (form);
  form->clips = is_source ? count_clips (form) : 0;
  FOR_EACH (inner, form->inner)
    apply_gcc_vectors (inner, is_source);
  if (form->inner.n || !form->outer || !form->own
      || !has_gcc_vectors (form, is_source))
    return;
  int bits = 64;
  FOR_EACH_BIT (i, form->own)
    bits = further (bits, extreme_bits (form->nest, i, form->dim[i], false),
                    false);
  form->lanes = 8 * form->nest->job->target.real_vector_bytes / bits;
  form->is_by_gcc = true;
}

/* Jam the loops within FORM that GCC does: those around a vector loop that
   updates the same elements each time, where it can see that.  */
static void
apply_gcc_jams (struct form *form)
{
  FOR_EACH (inner, form->inner)
    apply_gcc_jams (inner);
  if (form->own || form->inner.n != 1 || !form->outer
      || !form->inner.at[0]->lanes)
    return;
  FOR_EACH_BIT (i, form->members)
    {
      const struct access *write
          = last_assignment (nest_statement (form->nest, i))->write;
      if (!write->is_unaliased || access_dims (write) >> form->dim[i] & 1)
        return;
    }
  form->copies = GCC_JAM;
  form->is_by_gcc = true;
}

const struct form *
form_of_source (const struct nest *nest)
{
  struct form *root = new_form (nest, NULL);
  FOR_EACH (stmt, nest->scop->statements)
    {
      if (stmt->is_border || stmt->is_last_value)
        continue;
      struct form *form = root;
      for (int d = 0; d < stmt->depth; d++)
        {
          int label = stmt->loops[d]->counter->var->id;
          struct form *loop = NULL;
          FOR_EACH (inner, form->inner)
            loop = inner->label == label ? inner : loop;
          form = loop ? loop : new_form (nest, form);
          form->label = label;
          form->tile = stmt->tile[d].size;
          form->dim[stmt->id] = (short)(form->tile ? stmt->tile[d].dim : d);
        }
      add_to_form (form, stmt->id);
    }
  apply_gcc_vectors (root, true);
  apply_gcc_jams (root);
  return root;
}

static void
add_leaf (struct form *form, __isl_keep isl_schedule_node *leaf)
{
  isl_union_set *all = isl_schedule_node_get_universe_domain (leaf);
  isl_set_list *sets = isl_union_set_get_set_list (all);
  for (int k = 0; k < isl_set_list_size (sets); k++)
    {
      isl_set *set = isl_set_list_get_at (sets, k);
      const struct statement *stmt
          = statement_of_space (isl_set_get_space (set));
      if (stmt && !stmt->is_last_value)
        add_to_form (form, stmt->id);
      isl_set_free (set);
    }
  isl_set_list_free (sets);
  isl_union_set_free (all);
}

/* Return the form for what is below MARK, which is within OUTER.  The tiles of
   a jam are its copies, and the loop over those is no more.  */
static struct form *
add_mark (struct form *outer, const struct mark *mark)
{
  if (mark->kind == MARK_LOOP && mark->is_jammed)
    return outer;
  struct form *form = new_form (mark->nest ? mark->nest : outer->nest, outer);
  form->is_threaded = mark->kind == MARK_THREADS;
  if (!mark->nest)
    return form;
  form->product = mark->nest->product;
  if (form->product)
    {
      add_to_form (form, form->product->stmt->id);
      return form;
    }
  FOR_EACH_BIT (i, mark->nest->members)
    form->dim[i] = (short)mark->loop->of[i].dim;
  form->tile = mark->kind == MARK_TILES && !mark->is_jammed ? mark->size : 0;
  form->lanes = mark->lanes;
  form->copies = mark->is_jammed ? mark->size : mark->copies;
  form->is_ragged = mark->is_ragged;
  form->is_diagonal = mark->is_diagonal;
  return form;
}

static void
add_subtree (struct form *form, __isl_keep isl_schedule_node *node)
{
  enum isl_schedule_node_type type = isl_schedule_node_get_type (node);
  if (type == isl_schedule_node_leaf)
    add_leaf (form, node);
  if (type == isl_schedule_node_mark && mark_of_node (node))
    form = add_mark (form, mark_of_node (node));
  for (int i = 0; !form->product && i < isl_schedule_node_n_children (node);
       i++)
    {
      isl_schedule_node *child = isl_schedule_node_get_child (node, i);
      add_subtree (form, child);
      isl_schedule_node_free (child);
    }
}

const struct form *
form_of_schedule (const struct nest *nest, __isl_keep isl_schedule *tree)
{
  struct form *root = new_form (nest, NULL);
  isl_schedule_node *node = isl_schedule_get_root (tree);
  add_subtree (root, node);
  isl_schedule_node_free (node);
  apply_gcc_vectors (root, false);
  return root;
}

/* Whether the statement I within VECTOR has only contiguous accesses along
   that, each of which fills from 16 bytes to a register.  */
static bool
has_maskable_accesses (const struct form *vector, int i)
{
  int dim = vector->dim[i], most = vector->nest->job->target.real_vector_bytes;
  FOR_EACH (r, summary_of (vector->nest, i)->references)
    if (array_is_in_memory (r->access->array) && dim >= 0
        && (r->dims >> dim & 1)
        && ((r->irregular_dims >> dim & 1) || r->stride[dim] != r->bytes
            || r->bytes * vector->lanes < 16
            || r->bytes * vector->lanes > most))
      return false;
  return true;
}

bool
masks_tail (const struct form *vector)
{
  if (vector->is_by_gcc || vector->is_diagonal
      || !has_mask_registers (&vector->nest->job->target))
    return false;
  FOR_EACH_BIT (i, vector->members)
    if (!has_maskable_accesses (vector, i))
      return false;
  FOR_EACH_BIT (i, vector->inner.n ? 0 : vector->own)
    FOR_EACH (r, summary_of (vector->nest, i)->references)
      if (r->is_read && r->access->array->is_written
          && array_is_in_memory (r->access->array))
        return false;
  return vector->inner.n
         || recurrence_latency (vector->nest, vector->own, vector->dim) == 0;
}
