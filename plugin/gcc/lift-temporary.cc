/* Lifting the members of local objects as values or scalars.  */

#include "gcc/lifter.h"

#include "gimple-walk.h"

namespace polyopt
{

static bool
ends_lifetime (gimple *stmt)
{
#if BUILDING_GCC_MAJOR >= 14
  return gimple_clobber_p (stmt, CLOBBER_STORAGE_END);
#elif BUILDING_GCC_MAJOR >= 12
  return gimple_clobber_p (stmt, CLOBBER_EOL);
#else
  (void)stmt;
  return false;
#endif
}

static bool
is_object (gimple *, tree base, tree, void *decl)
{
  return get_base_address (base) == decl;
}

static bool
takes_address (gimple_seq statements, tree decl)
{
  for (gimple *stmt = statements; stmt; stmt = stmt->next)
    if (!is_gimple_debug (stmt)
        && walk_stmt_load_store_addr_ops (stmt, decl, nullptr, nullptr,
                                          is_object))
      return true;
  return false;
}

/* Whether the address of DECL may be taken before SPAN starts.  GCC may reuse
   such a pointer within SPAN, although the life of DECL has ended between.  */
static bool
is_addressed_before (tree decl, const span &span)
{
  basic_block bb;
  if (DECL_P (decl) && TREE_ADDRESSABLE (decl))
    FOR_EACH_BB_FN (bb, cfun)
      if (!dominated_by_p (CDI_DOMINATORS, bb, span.first->header)
          && (takes_address (phi_nodes (bb), decl)
              || takes_address (bb_seq (bb), decl)))
        return true;
  return false;
}

/* Have DECL, which lives within an iteration of LOOP, be a temporary, unless
   it has turned out to need memory.  Return whether it is one.  */
bool
lifter::add_temporary (tree decl, class loop *loop)
{
  if (!m_residences.count (decl) && is_addressed_before (decl, m_span))
    m_residences[decl] = IN_MEMORY;
  if (m_residences[decl] != IN_MEMORY && loop != loop_outer (m_span.first)
      && !m_temporaries.count (decl))
    m_temporaries[decl]
        = { decl,  m_residences[decl],
            loop,  ir_new_var (m_ir, VAR_LOCAL, m_ir->pointer_type, "local"),
            {},    nullptr,
            false, {} };
  return m_temporaries.count (decl);
}

/* Find the stores of the span, and the objects that die in its loops.  */
void
lifter::survey_stores ()
{
  std::vector<basic_block> blocks;
  for (basic_block node : m_span.nodes)
    if (class loop *loop = loop_of (node, loop_outer (m_span.first)))
      {
        basic_block *body = get_loop_body (loop);
        blocks.insert (blocks.end (), body, body + loop->num_nodes);
        free (body);
      }
    else
      blocks.push_back (node);
  blocks.erase (
      std::remove_if (blocks.begin (), blocks.end (),
                      [&] (basic_block bb) { return m_flow.is_avoided (bb); }),
      blocks.end ());

  m_region->has_distinct_arrays = true;
  for (basic_block bb : blocks)
    for (gimple_stmt_iterator gsi = gsi_start_bb (bb); !gsi_end_p (gsi);
         gsi_next (&gsi))
      {
        gimple *stmt = gsi_stmt (gsi);
        tree lhs
            = is_gimple_assign (stmt) ? gimple_assign_lhs (stmt) : NULL_TREE;
        if (is_gimple_call (stmt) && gimple_vdef (stmt)
            && math_errno_effect (as_a<gcall *> (stmt)) != ERRNO_UNTOUCHED)
          m_sets_errno = true;
        else if (ends_lifetime (stmt) && VAR_P (lhs))
          add_temporary (lhs, bb->loop_father);
        else if (manages_memory (stmt))
          m_n_allocations += allocates_array (stmt);
        else if (gimple_vdef (stmt) && !gimple_clobber_p (stmt)
                 && (!is_gimple_call (stmt)
                     || likely_targets (as_a<gcall *> (stmt)).empty ()))
          m_stores.push_back (lhs);
      }
}

temporary *
lifter::find_temporary (expr *address)
{
  for (auto &entry : m_temporaries)
    if (entry.second.address == address_base (address))
      return &entry.second;
  return nullptr;
}

/* Whether the members of T can be reached from the current loop.  */
bool
lifter::is_usable (temporary *t)
{
  if (!t->user || !m_loop || t->user == m_loop)
    return t->user && m_loop;
  if (!flow_loop_nested_p (t->user, m_loop))
    return false;
  must_retry |= t->way == AS_VALUES;
  m_residences[t->decl] = MAX (m_residences[t->decl], AS_SCALARS);
  return true;
}

/* Any temporary whose address is part of E must be in memory after all.  */
void
lifter::note_escapes (expr *e)
{
  for (auto &entry : m_temporaries)
    if ((e->traits & HAS_POINTER) && expr_contains (e, entry.second.address))
      {
        m_residences[entry.first] = IN_MEMORY;
        must_retry = true;
      }
}

/* Return the tests that the guards A and B both start with.  */
static expr *
common_start (expr *a, expr *b)
{
  while (a->op == OP_AND && !expr_implies (b, a))
    a = a->arg[0];
  return expr_implies (b, a) ? a : expr_bool (a->ir, true);
}

/* Whether DECL may hold a value when LOOP starts: on some way there, it is
   mentioned after the last end of its life.  */
static bool
is_live_before (tree decl, class loop *loop)
{
  std::vector<basic_block> work = { loop_preheader_edge (loop)->src };
  auto_bitmap seen;
  while (!work.empty ())
    {
      basic_block bb = work.back ();
      work.pop_back ();
      gimple_stmt_iterator gsi = gsi_last_nondebug_bb (bb);
      while (!gsi_end_p (gsi)
             && !walk_stmt_load_store_addr_ops (gsi_stmt (gsi), decl, nullptr,
                                                is_object, is_object))
        gsi_prev_nondebug (&gsi);
      if (!gsi_end_p (gsi) && !ends_lifetime (gsi_stmt (gsi)))
        return true;
      if (gsi_end_p (gsi))
        for (edge e : bb->preds)
          if (!flow_bb_inside_loop_p (loop, e->src)
              && bitmap_set_bit (seen, e->src->index))
            work.push_back (e->src);
    }
  return false;
}

/* A member of T is read that this iteration may not have set.  It counts as
   zero, unless it may have been set before the loop.  */
void
lifter::note_unset_read (temporary *t)
{
  if (is_live_before (t->decl, t->user))
    note_escapes (t->address);
}

/* Have MEMBER of T, a scalar of the current loop, start as zero if it may be
   unset here.  The model takes a scalar's only assignment for its value
   everywhere.  */
void
lifter::make_set (temporary *t, temporary::member &member)
{
  if (expr_implies (m_guard, member.guard))
    return;
  note_unset_read (t);
  member.guard = common_start (member.first->guard, m_guard);
  step *zero = step_append_assign (m_steps, member.first->origin, member.guard,
                                   member.value,
                                   expr_zero (m_ir, member.value->type));
  step **end = m_steps->at + m_steps->n;
  std::rotate (std::find (m_steps->at, end, member.first), end - 1, end);
  member.first = zero;
}

/* A loop that starts here may read any scalar of the current one.  */
void
lifter::make_members_set ()
{
  for (auto &entry : m_temporaries)
    if (entry.second.way == AS_SCALARS && entry.second.user == m_loop)
      for (auto &member : entry.second.members)
        make_set (&entry.second, member.second);
}

/* Note the object that STMT clobbers, and forget the members whose life it
   ends.  */
void
lifter::note_clobber (gimple *stmt)
{
  auto input = m_inputs.find (gimple_assign_lhs (stmt));
  if (input != m_inputs.end () && input->second)
    input->second->var->is_clobbered = true;

  auto entry = m_temporaries.find (gimple_assign_lhs (stmt));
  if (!ends_lifetime (stmt) || entry == m_temporaries.end ()
      || entry->second.user != m_loop)
    return;
  entry->second.is_live = false;
  auto &members = entry->second.members;
  for (auto at = members.begin (); at != members.end ();)
    at = expr_implies (at->second.guard, m_guard) ? members.erase (at)
                                                  : std::next (at);
}

void
lifter::note_way_in (basic_block bb)
{
  for (auto &entry : m_temporaries)
    {
      temporary &t = entry.second;
      t.is_live = false;
      for (edge e : bb->preds)
        t.is_live |= t.live_edges.count (e) != 0;
    }
}

/* A temporary must be in memory if E takes its value out of the iteration that
   stored it: to the next one, or past the loop.  */
void
lifter::note_way_on (edge e)
{
  for (auto &entry : m_temporaries)
    {
      temporary &t = entry.second;
      if (!t.is_live)
        {
          t.live_edges.erase (e);
          continue;
        }
      t.live_edges.insert (e);
      if (loop_exit_edge_p (t.user, e)
          || (m_loop && e == loop_latch_edge (m_loop)
              && (m_loop == t.user
                  || !t.live_edges.count (loop_preheader_edge (m_loop)))))
        note_escapes (t.address);
    }
}

/* Return the scalar of TYPE at ADDRESS, which is part of REF, if that is or
   may be a member of a temporary.  Otherwise return null.  */
expr *
lifter::load_temporary (tree ref, tree type, expr *address)
{
  expr *base = address_base (address), *offset = address_offset (address);
  if (base->op == OP_SELECT && !m_temporaries.empty ())
    {
      expr *guard = m_guard, *arms[2];
      for (int i = 0; i < 2; i++)
        {
          m_guard
              = expr_and (guard, i ? expr_not (base->arg[0]) : base->arg[0]);
          arms[i]
              = load_scalar (ref, type, expr_add (base->arg[1 + i], offset));
        }
      m_guard = guard;
      return expr_select (base->arg[0], arms[0], arms[1]);
    }
  temporary *t = find_temporary (address);
  if (!t || !is_usable (t) || offset->op != OP_CONST
      || !t->members.count (offset->value))
    return nullptr;
  expr *member = t->members[offset->value].value;
  if (!same_type (member->type, stored_type (type)))
    return nullptr;
  /* A structure may be copied although a member was never set.  */
  expr *is_set = t->members[offset->value].guard;
  if (t->way == AS_VALUES)
    {
      if (expr_implies (m_guard, is_set))
        return member;
      note_unset_read (t);
      return expr_select (is_set, member, expr_zero (m_ir, member->type));
    }
  if (t->user == m_loop)
    make_set (t, t->members[offset->value]);
  expr *copy = ir_new_var (m_ir, VAR_SCALAR, member->type, "t");
  step_append_assign (m_steps, m_origin, m_guard, copy, member);
  return copy;
}

/* Store E at ADDRESS, if that is a member of a temporary.  Return whether it
   is.  */
bool
lifter::store_temporary (expr *address, expr *e)
{
  temporary *t = find_temporary (address);
  expr *offset = address_offset (address);
  if (!t || offset->op != OP_CONST)
    return false;
  if (!t->user && m_loop
      && (t->loop == m_loop || flow_loop_nested_p (m_loop, t->loop)))
    t->user = m_loop;
  if (!is_usable (t))
    return false;
  for (const auto &other : t->members)
    if (other.first < offset->value + type_bytes (e->type)
        && offset->value < other.first + type_bytes (other.second.value->type)
        && (other.first != offset->value
            || !same_type (other.second.value->type, e->type)))
      return false;

  /* What an iteration allocates is known not to outlive it.  */
  t->is_live = DECL_P (t->decl);
  temporary::member &member = t->members[offset->value];
  expr *guard = m_guard;
  if (t->way == AS_SCALARS)
    {
      if (!member.value && m_loop != t->user)
        {
          t->members.erase (offset->value);
          return false;
        }
      if (!member.value)
        {
          const char *name = get_name (t->decl) ? get_name (t->decl) : "t";
          member = { ir_new_var (m_ir, VAR_SCALAR, e->type, name), guard,
                     nullptr };
          member.value->var->is_member = true;
        }
      else if (m_loop == t->user && !expr_implies (guard, member.guard))
        member.guard = expr_or (member.guard, guard);
      step *store
          = step_append_assign (m_steps, m_origin, guard, member.value, e);
      if (!member.first)
        member.first = store;
      return true;
    }
  if (member.value && member.guard != guard)
    {
      m_guard = expr_implies (guard, member.guard)
                    ? member.guard
                    : expr_or (member.guard, guard);
      e = define (expr_select (guard, e, member.value));
    }
  member = { e, m_guard, nullptr };
  m_guard = guard;
  return true;
}

}
