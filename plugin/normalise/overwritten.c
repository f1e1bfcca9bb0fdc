/* Finding the loads from fixed addresses that are not invariant after all.  */

#include "normalise/resolver.h"

/* A reference to memory, whose address is STEM plus the constant OFFSET.
   There are many pairs of these, so each is taken apart only once.  */
struct reference
{
  struct expr *ref, *stem;
  int64_t offset;
  struct expr *table; /* The base from which its own is loaded, or null.  */
  bool is_in_any_row; /* It has a TABLE, in which the counters choose.  */
};

/* Return the base of the address from which the pointer ROW is loaded, or
   null.  */
static struct expr *
table_of (const struct resolver *r, const struct expr *row)
{
  struct expr *load = row->op == OP_VAR && row->var->id < r->n_lifted
                          ? r->computed[row->var->id].value
                          : NULL;
  for (int i = 0; !load && i < r->preloads.n; i++)
    load = r->preloads.at[i].var == row ? r->preloads.at[i].load : NULL;
  return load && load->op == OP_LOAD && row->type.kind == KIND_POINTER
             ? address_base (load->arg[0])
             : NULL;
}

static struct reference
take_apart (const struct resolver *r, struct expr *ref)
{
  const struct poly *p = poly_of_index (ref->arg[0]);
  int64_t offset = p ? poly_constant_term (p) : 0;
  p = poly_sub (p, poly_constant (ref->ir, offset));
  struct expr *base = address_base (ref->arg[0]), *table = table_of (r, base);
  return (struct reference){ ref, p ? poly_to_expr (p) : NULL, offset, table,
                             table && !expr_is_invariant (base) };
}

/* Whether STORE looks as if it were meant to overwrite LOAD.  If it does so
   otherwise, the guard finds out.  */
static bool
aims_at (struct reference store, struct reference load)
{
  if (!may_share_base (store.ref->arg[0], load.ref->arg[0]))
    return store.is_in_any_row && store.table == load.table
           && load.ref->type.kind == KIND_REAL
           && same_type (store.ref->type, load.ref->type);
  int64_t gap;
  if (store.stem && store.stem == load.stem
      && !__builtin_sub_overflow (store.offset, load.offset, &gap))
    return gap < type_bytes (load.ref->type)
           && gap > -type_bytes (store.ref->type);
  return same_type (store.ref->type, load.ref->type);
}

void
check_preloads (struct resolver *r)
{
  if (r->preloads.n == 0)
    return;
  struct reference *stores
      = NEW_ARRAY (r->ir->arena, struct reference, r->stores.n);
  for (int k = 0; k < r->stores.n; k++)
    stores[k] = take_apart (r, r->stores.at[k]);
  for (int i = 0; i < r->preloads.n; i++)
    {
      struct reference load = take_apart (r, r->preloads.at[i].load);
      for (int k = 0; k < r->stores.n; k++)
        if (aims_at (stores[k], load))
          retract (r, r->preloads.at[i].source);
    }
}
