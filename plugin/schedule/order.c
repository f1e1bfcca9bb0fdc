/* Choosing the order of a nest's loops, and which have lanes and copies.

   The candidates are enumerated, with the order of the source as the first,
   and ranked by the estimate.  Only the best are put to isl, until one is
   legal.  */

#include "schedule/order.h"

#include "schedule/components.h"
#include "schedule/estimate/estimate.h"
#include "schedule/requests.h"
#include "schedule/scatter.h"
#include "schedule/skips.h"
#include "schedule/strategies.h"

#include <string.h>

enum
{
  /* So many of the innermost loops are tried in every order.  */
  PERMUTED_LOOPS = 4,

  MAX_COPIES = 4,

  /* Copies of a body may have so many instructions in all.  */
  MAX_UNROLLED_INSTRUCTIONS = 200,

  /* A product is not put to the test unless one of its loops is shorter.  */
  LONG_PRODUCT = 64,

  N_SIZES = 2
};

/* The estimate is rough.  So it must favour a candidate by this much for each
   way in which that departs from the source.  */
#define DEPARTURE 1.04

/* Code takes time to compile, so a candidate must also gain this much for each
   instruction that it adds.  Where little time is spent, it must gain more. */
#define GROWTH 0.0006
#define COLD_GROWTH 0.05

/* Rows come from memory faster together than one after the other.  */
#define ROW_BY_ROW 1.4

/* The estimate takes a border for the ends of its rows, whichever loop is
   innermost.  One that only stores each element is not reordered for less.  */
#define REORDERED_BORDER 4

/* Under force, a candidate may lose by this much.  */
#define FORCED 2

struct search
{
  const struct nest *nest;
  struct choice source;
  struct problem problems[N_SIZES];
  double source_ticks[N_SIZES];
  int instructions; /* Of the statements that are as deep as the hottest.  */
  bool is_cold;
  VEC (struct choice) candidates;
};

static int
position_of (const struct choice *choice, int label)
{
  for (int p = 0; p < choice->n; p++)
    if (choice->label[p] == label)
      return p;
  return MAX_DEPTH;
}

static bool
is_free (const struct member *member, const struct axis *axis)
{
  return axis->dim >= 0 && (member->free_dims >> axis->dim & 1);
}

/* Return the loop along AXIS of statement I within FORM, as CHOICE has it.  */
static struct form *
enter_form (struct form *form, const struct choice *choice, int i,
            const struct axis *axis)
{
  struct form *loop = NULL;
  FOR_EACH (inner, form->inner)
    loop = inner->label == axis->label ? inner : loop;
  loop = loop ? loop : new_form (form->nest, form);
  loop->label = axis->label;
  loop->dim[i] = (short)axis->dim;
  int p = position_of (choice, axis->label);
  if (p == choice->vector)
    loop->lanes = choice->lanes, loop->copies = choice->copies;
  else if (p == choice->jam)
    loop->copies = choice->factor;
  return loop;
}

/* Return the form of NEST under CHOICE.  The loops that the hottest statement
   lacks come last.  */
static struct form *
form_of_choice (const struct nest *nest, const struct choice *choice)
{
  struct form *root = new_form (nest, NULL);
  FOR_EACH_BIT (i, nest->members)
    {
      const struct member *member = nest->member[i];
      struct form *form = root;
      unsigned unfixed = member->free_dims;
      if (nest_statement (nest, i)->is_last_value && i != choice->hottest)
        continue;
      for (int p = 0; p <= choice->n; p++)
        for (const struct axis *axis = member->axis;
             axis < member->axis + member->n_axes; axis++)
          if (axis->dim >= 0 && (unfixed >> axis->dim & 1)
              && position_of (choice, axis->label)
                     == (p < choice->n ? p : MAX_DEPTH))
            {
              form = enter_form (form, choice, i, axis);
              unfixed &= ~(1u << axis->dim);
            }
      add_to_form (form, i);
    }
  apply_gcc_vectors (root, false);
  return root;
}

/* Return what FORM costs, as against the order of the source.  */
static double
relative_cost (const struct search *s, const struct form *form)
{
  double cost = 0;
  for (int k = 0; k < N_SIZES; k++)
    cost += estimate (form, &s->problems[k]).value / s->source_ticks[k]
            / N_SIZES;
  return cost;
}

/* Return the counter of statement I that the loop with LABEL follows.  */
static int
dim_of_label (const struct nest *nest, int i, int label)
{
  const struct member *member = nest->member[i];
  for (int k = 0; k < member->n_axes; k++)
    if (member->axis[k].label == label)
      return member->axis[k].dim;
  return -1;
}

/* Return about how many instructions the copies of CHOICE add to the code.  A
   reference that is not contiguous takes some for each lane.  */
static int
added_instructions (const struct search *s, const struct choice *choice)
{
  int rows = choice->jam >= 0 ? choice->factor : 0;
  if (choice->vector < 0)
    return rows * s->instructions;
  int body = s->instructions,
      dim
      = dim_of_label (s->nest, choice->hottest, choice->label[choice->vector]);
  FOR_EACH (r, summary_of (s->nest, choice->hottest)->references)
    body += r->stride[dim] > r->bytes
                ? 2 * choice->lanes / (r->neighbours + !r->neighbours)
                : 0;
  int copies = choice->copies > 1 ? choice->copies + 1 : 1;
  return ((rows + 1) * copies - !s->is_cold) * body + rows * s->instructions;
}

/* Whether STMT is a border, and each of its instances has its own result.  */
static bool
is_plain_border (const struct statement *stmt)
{
  return stmt->is_border
         && access_dims (last_assignment (stmt)->write)
                == (1u << stmt->depth) - 1;
}

static void
add_candidate (struct search *s, struct choice choice)
{
  const struct form *form = form_of_choice (s->nest, &choice);
  if (loop_losing_skip (form, choice.hottest)
      && !skip_of (s->nest, choice.hottest)->sample
      && !s->nest->job->options->force)
    return;
  choice.has_vectors
      = vector_form (innermost_form (form, choice.hottest)) != NULL;
  choice.cost = relative_cost (s, form);
  bool is_reordered
      = memcmp (choice.label, s->source.label, sizeof choice.label) != 0;
  if (is_reordered
      && is_plain_border (nest_statement (s->nest, choice.hottest)))
    choice.cost *= REORDERED_BORDER;
  int departures = 2 * is_reordered + 2 * (choice.vector >= 0)
                   + (choice.copies > 1) + (choice.jam >= 0);
  bool is_unchanged = departures == 0;
  for (int p = 0; p < choice.n; p++)
    choice.cost *= choice.label[p] == s->source.label[p] ? 1 : 1.002;
  while (departures--)
    choice.cost *= DEPARTURE;
  choice.cost *= 1
                 + added_instructions (s, &choice)
                       * (s->is_cold ? COLD_GROWTH : GROWTH);

  if (s->nest->leads_strip && choice.jam != 0 && choice.vector != 0)
    choice.cost *= ROW_BY_ROW;

  /* A forced kernel should differ from the source, if it can.  */
  if (s->nest->job->options->force && is_unchanged && !choice.has_vectors)
    choice.cost *= FORCED;
  int at = s->candidates.n;
  VEC_PUSH (s->nest->job->arena, s->candidates, choice);
  for (; at > 0 && s->candidates.at[at - 1].cost > choice.cost; at--)
    s->candidates.at[at] = s->candidates.at[at - 1];
  s->candidates.at[at] = choice;
}

static int64_t
trips_of_label (const struct search *s, int label)
{
  return max_trips (s->nest, s->source.hottest,
                    dim_of_label (s->nest, s->source.hottest, label));
}

int
count_lanes (const struct nest *nest, int label)
{
  const struct target *target = &nest->job->target;
  int bits = 8, hottest = nest_hottest (nest);
  FOR_EACH_BIT (i, nest->members)
    {
      int dim = dim_of_label (nest, i, label);
      int own = dim < 0 ? 8 : extreme_bits (nest, i, dim, true);
      bits = own > bits ? own : bits;
    }
  int bytes = target->integer_vector_bytes < target->real_vector_bytes
                  ? target->integer_vector_bytes
                  : target->real_vector_bytes;
  int lanes = 8 * bytes / bits;
  while (lanes
         > max_trips (nest, hottest, dim_of_label (nest, hottest, label)))
    lanes /= 2;
  return lanes;
}

/* Add CHOICE with lanes for the loop at P, and with copies of that and of the
   loop around.  Copies of an innermost loop hide no latency.  */
static void
add_vector_candidates (struct search *s, struct choice choice, int p)
{
  choice.vector = p;
  choice.lanes = count_lanes (s->nest, choice.label[p]);
  int room
      = p == choice.n - 1 ? 1 : MAX_UNROLLED_INSTRUCTIONS / s->instructions;
  for (choice.copies = 1; choice.lanes > 1 && choice.copies <= MAX_COPIES;
       choice.copies *= 2)
    for (choice.factor = 1; choice.factor <= (p > 0 ? MAX_COPIES : 1);
         choice.factor *= 2)
      {
        int copies = choice.copies * choice.factor;
        choice.jam = choice.factor > 1 ? p - 1 : -1;
        if ((copies == 1 || copies <= room)
            && (int64_t)choice.lanes * choice.copies
                   <= trips_of_label (s, choice.label[p])
            && (choice.jam < 0
                || choice.factor <= trips_of_label (s, choice.label[p - 1])))
          add_candidate (s, choice);
      }
}

/* Whether an outer loop of NEST is worth trying with lanes for statement I.
   The panel of a factorisation keeps the layout of its product, unless it sums
   in a scalar, which has none.  */
static bool
may_have_outer_lanes (const struct nest *nest, int i)
{
  return (nest->schedule->hot & BIT (i)) && !(nest->tried & TRIED_TIME_TILES)
         && (nest->n_blocks == 0
             || last_assignment (nest_statement (nest, i))->target->op
                    == OP_VAR);
}

/* Add the candidates that have the order of CHOICE.  */
static void
add_candidates (struct search *s, struct choice choice)
{
  const struct nest *nest = s->nest;
  add_candidate (s, choice);
  if (follows_request (nest))
    return;
  for (int p = choice.n - 1; p >= 0; p--)
    {
      add_vector_candidates (s, choice, p);
      if (!may_have_outer_lanes (nest, choice.hottest)
          || (p < choice.n - 1
              && position_of (&s->source, choice.label[p])
                     > position_of (&s->source, choice.label[p + 1])))
        break;
    }
  choice.jam = choice.n - 2;
  for (choice.factor = 2; choice.jam >= 0 && choice.factor <= MAX_JAM;
       choice.factor *= 2)
    if (choice.factor <= trips_of_label (s, choice.label[choice.jam])
        && choice.factor * s->instructions <= MAX_UNROLLED_INSTRUCTIONS
        && !(nest->tried & (TRIED_TIME_TILES | TRIED_COPIES)))
      add_candidate (s, choice);
}

/* Return CHOICE with the loop at FROM moved to TO.  */
static struct choice
moved (struct choice choice, int from, int to)
{
  int label = choice.label[from], step = from < to ? 1 : -1;
  for (int p = from; p != to; p += step)
    choice.label[p] = choice.label[p + step];
  choice.label[to] = label;
  return choice;
}

/* Add the candidates that have the order of CHOICE before FIRST.  */
static void
permute (struct search *s, struct choice choice, int first)
{
  if (first >= choice.n - 1)
    add_candidates (s, choice);
  for (int p = first; first < choice.n - 1 && p < choice.n; p++)
    permute (s, moved (choice, p, first), first + 1);
}

/* Whether the loops inside LOOP have the same bounds in all its iterations. */
static bool
has_uniform_inside (const struct nest *nest, const struct loop *loop)
{
  FOR_EACH_BIT (i, nest->members)
    {
      const struct member *member = nest->member[i];
      if (!is_free (member, &loop->of[i]))
        return false;
      unsigned own = 1u << loop->of[i].dim;
      if (member->free_dims != own
          && (isl_set_n_basic_set (member->domain) > 1
              || !is_separable (member->domain, own,
                                member->free_dims & ~own)))
        return false;
    }
  return true;
}

/* Whether statement I of NEST only sets one thing that can stay in a variable
   throughout the loop along DIM.  */
static bool
sets_variable (const struct nest *nest, int i, int dim)
{
  const struct assignment *a = sole_assignment (nest_statement (nest, i));
  if (!a || a->target->op == OP_VAR)
    return a && a->write->array->kind == ARRAY_SCALAR
           && !a->write->array->is_work_array;
  FOR_EACH (r, summary_of (nest, i)->references)
    if (r->is_written && (r->has_rival || r->stride[dim]))
      return false;
  return expr_is (a->condition, true);
}

/* An innermost loop may end in recurrences and scattered updates, which the
   lanes take in turn.  A border would put masks in it.  */
bool
loop_takes_lanes (const struct nest *nest, const struct loop *loop)
{
  if (!has_uniform_inside (nest, loop))
    return false;
  bool is_innermost = nest_depth (nest, nest_hottest (nest)) == 1;
  statement_set serial = 0;
  FOR_EACH_BIT (i, is_innermost ? nest->members : 0)
    if (nest_statement (nest, i)->is_border)
      return false;
  if (is_innermost && has_scatter (nest) && !loop_is_parallel (nest, loop))
    return updates_can_wait (nest, loop);
  FOR_EACH_BIT (i, nest->members)
    FOR_EACH_BIT (j, nest->members)
      if (loop_carries (nest, loop, i, j))
        {
          if (!is_innermost
              || !depends_by_variables (nest_statement (nest, i),
                                        nest_statement (nest, j)))
            return false;
          serial |= BIT (i) | BIT (j);
        }
  FOR_EACH_BIT (i, nest->members)
    if ((serial & BIT (i) || depends_on (nest, BIT (i), serial))
        && !sets_variable (nest, i, loop->of[i].dim))
      return false;
  return true;
}

/* Whether CHOICE is legal for NEST.  If FIRST is not null, it is the outer
   loop.  */
static bool
is_possible (const struct nest *nest, const struct choice *choice,
             const struct loop *first)
{
  for (int p = 0; p < choice->n && job_ok (nest->job); p++)
    {
      struct loop loop;
      if (p == 0 && first)
        loop = *first;
      else if (!nest_loop (nest, choice->label[p], &loop)
               || !loop_is_legal (nest, &loop))
        return false;
      if (p == choice->vector)
        return loop_takes_lanes (nest, &loop);
      if (p == choice->jam && choice->vector < 0)
        return plan_jam (nest, &loop, choice->factor) != NULL;
      if (p == choice->jam
          && !(has_uniform_inside (nest, &loop)
               && loop_is_parallel (nest, &loop)))
        return false;
      if (p < choice->n - 1)
        {
          statement_set forced[MAX_STATEMENTS];
          nest = nest_inside (nest, &loop);
          keep_neighbours_together (nest, forced);
          nest = component_of (nest, choice->hottest, forced);
        }
    }
  return true;
}

static statement_set
deepest_members (const struct nest *nest)
{
  int depth = nest_depth (nest, nest_hottest (nest));
  statement_set deepest = 0;
  FOR_EACH_BIT (i, nest->members)
    deepest |= nest_depth (nest, i) == depth ? BIT (i) : 0;
  return deepest;
}

static struct search
start_search (const struct nest *nest)
{
  int i = nest_hottest (nest);
  const struct member *member = nest->member[i];
  struct search s
      = { .nest = nest, .source = { .hottest = i, .vector = -1, .jam = -1 } };
  for (const struct axis *axis = member->axis;
       axis < member->axis + member->n_axes; axis++)
    if (is_free (member, axis))
      s.source.label[s.source.n++] = axis->label;
  s.source.deepest = deepest_members (nest);
  FOR_EACH_BIT (j, s.source.deepest)
    s.instructions += 1 + summary_of (nest, j)->instructions
                      + summary_of (nest, j)->references.n;

  s.is_cold = nest->share < 1 || !(nest->schedule->hot & BIT (i));

  const struct form *form = form_of_choice (nest, &s.source);
  for (int k = 0; k < N_SIZES; k++)
    {
      s.problems[k]
          = (struct problem){ nominal_trips (nest, nominal_size (form, k)),
                              constant (1), NULL };
      s.source_ticks[k] = 1 + estimate (form, &s.problems[k]).value;
    }
  return s;
}

/* Enumerate the candidates of S, whose first loop stays if it IS_FIXED.  An
   outer loop that is not permuted may still move inward by itself.  */
static void
enumerate (struct search *s, struct choice order, bool is_fixed)
{
  int first = order.n - PERMUTED_LOOPS > is_fixed ? order.n - PERMUTED_LOOPS
                                                  : is_fixed;
  permute (s, order, first);
  for (int from = is_fixed; from < first; from++)
    for (int to = first; to < order.n; to++)
      add_candidates (s, moved (order, from, to));
}

/* Return a choice that has only one loop, with one iteration, for NEST.  Once
   loops are skewed, that may have to come first.  */
static const struct choice *
choose_idle_loop (const struct nest *nest, const struct loop *first)
{
  struct choice *choice = NEW (nest->job->arena, struct choice);
  *choice = (struct choice){
    .hottest = nest_hottest (nest), .n = 1, .vector = -1, .jam = -1
  };
  const struct member *member = nest->member[choice->hottest];
  for (int k = 0; k < member->n_axes; k++)
    {
      choice->label[0]
          = first ? first->of[choice->hottest].label : member->axis[k].label;
      if (is_possible (nest, choice, first))
        return choice;
    }
  return NULL;
}

static void
print_choice (FILE *file, const struct nest *nest, const struct choice *choice)
{
  const struct statement *stmt = nest_statement (nest, choice->hottest);
  fprintf (file, "S%d at %.2f:", stmt->id, choice->cost);
  for (int p = 0; p < choice->n; p++)
    {
      int dim = dim_of_label (nest, stmt->id, choice->label[p]);
      fprintf (file, " %s", stmt->loops[dim]->counter->var->name);
      if (p == choice->vector)
        fprintf (file, " (%d of %d lanes)", choice->copies, choice->lanes);
      if (p == choice->jam)
        fprintf (file, " (%d jammed)", choice->factor);
    }
}

/* Return the first candidate of S that is legal, or null.  The dump has all
   that were tried.  */
static const struct choice *
best_possible (const struct search *s, const struct loop *first)
{
  FILE *dump = s->nest->job->dumps.stages;
  for (int k = 0; k < s->candidates.n; k++)
    {
      const struct choice *choice = &s->candidates.at[k];
      bool is_chosen = is_possible (s->nest, choice, first);
      if (dump)
        {
          print_choice (dump, s->nest, choice);
          fputs (is_chosen ? ": chosen\n" : ": illegal\n", dump);
        }
      if (is_chosen)
        return choice;
    }
  return NULL;
}

/* Return NEST with one label for LOOP, if that is innermost.  Loops that were
   fused still have their own.  */
static const struct nest *
with_one_label (const struct nest *nest, const struct loop *loop)
{
  int hottest = nest_hottest (nest);
  if (nest_depth (nest, hottest) != 1)
    return nest;
  struct nest *result = nest_subset (nest, nest->members);
  FOR_EACH_BIT (i, nest->members)
    for (int k = 0; k < nest->member[i]->n_axes; k++)
      if (nest->member[i]->axis[k].label == loop->of[i].label)
        nest_edit_member (result, i)->axis[k].label = loop->of[hottest].label;
  return result;
}

const struct choice *
choose_loops (const struct nest *nest, const struct loop *first)
{
  const struct choice *old = nest->choice;
  int hottest = nest_hottest (nest);
  if (old && old->n > 0 && old->hottest == hottest && !first
      && (old->deepest == deepest_members (nest)
          || (nest->tried & TRIED_COPIES))
      && is_possible (nest, old, NULL))
    return old;

  struct search s = start_search (first ? with_one_label (nest, first) : nest);
  int at = first ? position_of (&s.source, first->of[hottest].label) : 0;
  if (at < s.source.n)
    enumerate (&s, moved (s.source, at, 0), first != NULL);
  const struct choice *best = best_possible (&s, first);
  return best ? best : choose_idle_loop (nest, first);
}

const struct choice *
inner_choice (struct job *job, const struct choice *choice)
{
  struct choice *inner = NEW (job->arena, struct choice);
  *inner = moved (*choice, 0, choice->n - 1);
  inner->n--;
  inner->vector -= inner->vector >= 0;
  inner->jam -= inner->jam >= 0;
  return inner;
}

bool
choose_outer_loop (const struct nest *nest, struct loop *loop)
{
  const struct choice *choice = choose_loops (nest, NULL);
  return choice && nest_loop (nest, choice->label[0], loop);
}

bool
form_pays (const struct nest *nest, const struct form *form, const char *name)
{
  struct search s = start_search (nest);
  double cost = relative_cost (&s, form) * DEPARTURE * DEPARTURE;
  if (nest->job->dumps.stages)
    fprintf (nest->job->dumps.stages, "S%d at %.2f: %s\n", s.source.hottest,
             cost, name);
  if (s.is_cold || cost >= (nest->job->options->force ? FORCED : 1))
    return false;
  const struct choice *choice = choose_loops (nest, NULL);
  return !choice || cost < choice->cost;
}

bool
product_pays (const struct nest *nest, const struct product *p)
{
  bool is_short = false;
  FOR_EACH_BIT (d, nest->n_blocks ? 0 : nest->member[p->stmt->id]->free_dims)
    is_short |= max_trips (nest, p->stmt->id, d) < LONG_PRODUCT;
  const struct choice *choice = is_short && !nest->job->options->force
                                    ? choose_loops (nest, NULL)
                                    : NULL;
  if (!choice)
    return true;
  struct search s = start_search (nest);
  struct form *root = new_form (nest, NULL), *tiles = new_form (nest, root);
  tiles->product = p;
  add_to_form (tiles, p->stmt->id);
  return relative_cost (&s, root) < choice->cost;
}
