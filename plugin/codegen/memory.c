/* The one allocation from which all scratch memory is carved.

   What all threads share comes first, and then a part for each.  */

#include "codegen/scratch.h"

enum
{
  ALIGNMENT = 64,

  /* What a team of more than two may take of memory that grows.  */
  TEAM_BYTES = 512 << 20
};

void
request_memory (struct generator *g, struct request request)
{
  VEC_PUSH (g->job->arena, g->requests, request);
}

/* Whether POINTER was requested for each thread.  */
static bool
is_private (const struct generator *g, const struct expr *pointer)
{
  for (int i = 0; i < g->requests.n; i++)
    if (g->requests.at[i].pointer == pointer && g->requests.at[i].is_private)
      return true;
  return false;
}

/* Return the pointers that were requested for each thread, or the others.  */
static expr_vec
requested_pointers (struct generator *g, bool private)
{
  expr_vec pointers = { 0 };
  for (int i = 0; i < g->requests.n; i++)
    if (is_private (g, g->requests.at[i].pointer) == private)
      expr_vec_add (&pointers, g->requests.at[i].pointer);
  return pointers;
}

void
emit_private_memory (struct generator *g, stmt_vec *block, struct expr *thread)
{
  expr_vec pointers = requested_pointers (g, true);
  FOR_EACH (pointer, pointers)
    emit_assign (block, pointer,
                 expr_add (pointer, expr_mul (thread, g->private_bytes)));
}

/* Return the bytes that POINTER needs, rounded up to keep the next aligned. */
static struct expr *
requested_bytes (struct generator *g, struct checked *c,
                 const struct expr *pointer)
{
  struct expr *most = expr_index (g->ir, 0);
  for (const struct request *r = g->requests.at;
       r < g->requests.at + g->requests.n; r++)
    if (r->pointer == pointer)
      {
        struct expr *bytes = expr_index (g->ir, 1);
        FOR_EACH (factor, r->factors)
          bytes = checked (c, OP_MUL, bytes, factor);
        most = expr_max (most, bytes);
      }
  return expr_with_int (
      OP_BIT_AND, checked (c, OP_ADD, most, expr_index (g->ir, ALIGNMENT - 1)),
      -ALIGNMENT);
}

/* Return the bytes that POINTERS need together.  Emit into PLACING what sets
   them to follow one another from START.  */
static struct expr *
lay_out (struct generator *g, struct checked *c, expr_vec pointers,
         struct expr *start, stmt_vec *placing)
{
  struct expr *total = expr_index (g->ir, 0);
  FOR_EACH (pointer, pointers)
    {
      emit_assign (placing, pointer, expr_add (start, total));
      total = checked (c, OP_ADD, total, requested_bytes (g, c, pointer));
    }
  return total;
}

/* Have C fail if the requests that grow with the loops outgrow the data on one
   thread.  More threads are no reason to run the source, only to use fewer. */
static void
limit_growth (struct generator *g, struct checked *c)
{
  struct expr *total = expr_index (g->ir, 0), *each = total;
  expr_vec growing = { 0 };
  for (int i = 0; i < g->requests.n; i++)
    if (g->requests.at[i].grows)
      expr_vec_add (&growing, g->requests.at[i].pointer);
  FOR_EACH (pointer, growing)
    {
      struct expr *bytes = requested_bytes (g, c, pointer);
      total = checked (c, OP_ADD, total, bytes);
      if (is_private (g, pointer))
        each = checked (c, OP_ADD, each, bytes);
    }
  limit_scratch (g->scop, c, total);
  if (expr_is (each, 0) || g->threads->op == OP_CONST)
    return;
  struct expr *most = expr_binary (OP_DIV, expr_index (g->ir, TEAM_BYTES),
                                   expr_with_int (OP_MAX, each, 1));
  emit_assign (c->block, g->threads,
               expr_min (g->threads, expr_with_int (OP_MAX, most, 2)));
}

struct expr *
emit_allocation (struct generator *g, stmt_vec *block)
{
  if (g->requests.n == 0)
    return NULL;
  struct checked c = start_checked (g->ir, block);
  struct expr *start
      = ir_new_var (g->ir, VAR_LOCAL, g->ir->pointer_type, "scratch");
  stmt_vec placing = { 0 };
  struct expr *shared
      = lay_out (g, &c, requested_pointers (g, false), start, &placing);
  struct expr *each = lay_out (g, &c, requested_pointers (g, true),
                               expr_add (start, shared), &placing);
  emit_assign (block, g->private_bytes, each);
  limit_growth (g, &c);

  struct expr *total
      = checked (&c, OP_ADD, shared, checked (&c, OP_MUL, each, g->threads));
  struct expr *memory = emit_heap (
      g->job, &c, checked (&c, OP_ADD, total, expr_index (g->ir, ALIGNMENT)));
  struct expr *misalignment
      = expr_with_int (OP_BIT_AND, expr_to_index (memory), ALIGNMENT - 1);
  emit_assign (block, start,
               expr_add (memory, expr_sub (expr_index (g->ir, ALIGNMENT),
                                           misalignment)));
  emit_all (block, &placing);
  return memory;
}
