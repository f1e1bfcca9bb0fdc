/* Lifting the members of local objects as values or scalars.  */

#include "gcc/lifter.h"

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

  for (basic_block bb : blocks)
    for (gimple_stmt_iterator gsi = gsi_start_bb (bb); !gsi_end_p (gsi);
         gsi_next (&gsi))
      {
        gimple *stmt = gsi_stmt (gsi);
        tree lhs
            = is_gimple_assign (stmt) ? gimple_assign_lhs (stmt) : NULL_TREE;
        if (ends_lifetime (stmt) && VAR_P (lhs)
            && m_residences[lhs] != IN_MEMORY
            && bb->loop_father != loop_outer (m_span.first)
            && !m_temporaries.count (lhs))
          m_temporaries[lhs]
              = { lhs,
                  m_residences[lhs],
                  bb->loop_father,
                  ir_new_var (m_ir, VAR_LOCAL, m_ir->pointer_type, "local"),
                  {},
                  nullptr };
        else if (gimple_vdef (stmt) && !gimple_clobber_p (stmt))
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

/* Whether guard A is known to hold only where guard B does.  */
static bool
implies (expr *a, expr *b)
{
  expr_vec known = {}, needed = {};
  expr_conjuncts (a, &known);
  expr_conjuncts (b, &needed);
  int n = known.n;
  FOR_EACH (conjunct, needed)
    expr_vec_add (&known, conjunct);
  return known.n == n
         || (b->op == OP_OR && b->size < MAX_EXPR_SIZE
             && (implies (a, b->arg[0]) || implies (a, b->arg[1])));
}

/* Return the tests that the guards A and B both start with.  */
static expr *
common_start (expr *a, expr *b)
{
  while (a->op == OP_AND && !implies (b, a))
    a = a->arg[0];
  return implies (b, a) ? a : expr_bool (a->ir, true);
}

/* Have MEMBER, a scalar of the current loop, start as zero if it may be unset
   here.  The model takes a scalar's only assignment for its value
   everywhere.  */
void
lifter::make_set (temporary::member &member)
{
  if (implies (m_guard, member.guard))
    return;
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
        make_set (member.second);
}

/* Forget the members whose life STMT ends.  */
void
lifter::note_clobber (gimple *stmt)
{
  auto entry = m_temporaries.find (gimple_assign_lhs (stmt));
  if (!ends_lifetime (stmt) || entry == m_temporaries.end ()
      || entry->second.user != m_loop)
    return;
  auto &members = entry->second.members;
  for (auto at = members.begin (); at != members.end ();)
    at = implies (at->second.guard, m_guard) ? members.erase (at)
                                             : std::next (at);
}

/* A temporary that is alive when E leaves its loop may be read after it.  */
void
lifter::note_way_on (edge e)
{
  for (auto &entry : m_temporaries)
    if (!entry.second.members.empty ()
        && loop_exit_edge_p (entry.second.loop, e))
      note_escapes (entry.second.address);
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
  if (!same_type (member->type, type_of (type)))
    return nullptr;
  /* A structure may be copied although a member was never set.  */
  expr *is_set = t->members[offset->value].guard;
  if (t->way == AS_VALUES)
    return implies (m_guard, is_set)
               ? member
               : expr_select (is_set, member, expr_zero (m_ir, member->type));
  if (t->user == m_loop)
    make_set (t->members[offset->value]);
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
      else if (m_loop == t->user && !implies (guard, member.guard))
        member.guard = expr_or (member.guard, guard);
      step *store
          = step_append_assign (m_steps, m_origin, guard, member.value, e);
      if (!member.first)
        member.first = store;
      return true;
    }
  if (member.value && member.guard != guard)
    {
      m_guard = implies (guard, member.guard) ? member.guard
                                              : expr_or (member.guard, guard);
      e = define (expr_select (guard, e, member.value));
    }
  member = { e, m_guard, nullptr };
  m_guard = guard;
  return true;
}

}
