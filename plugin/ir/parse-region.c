/* Parsing the text form of a region.  */

#include "ir/parser.h"

static void parse_steps (struct parser *p, step_vec *steps, struct expr *test);

/* Return the line of the next token.  */
static origin_t
next_line (struct parser *p)
{
  origin_t line = 1;
  for (const char *c = peek (p) ? p->text : p->at; c < p->at; c++)
    line += *c == '\n';
  return line;
}

static struct expr *
parse_condition (struct parser *p)
{
  struct expr *condition = parse_expr (p);
  if (!same_type (condition->type, BOOL_TYPE))
    fail (p, "a condition");
  return p->error ? expr_bool (p->ir, true) : condition;
}

/* Parse the values that LOOP carries, or else its counter, if it has one.  */
static void
parse_loop_head (struct parser *p, struct region_loop *loop)
{
  while (accept (p, "carrying"))
    {
      struct carried carried = { .var = parse_variable (p, VAR_SCALAR) };
      carried.initial = parse_after (p, "from");
      VEC_PUSH (p->ir->arena, loop->carried, carried);
    }
  peek (p);
  if (p->at[strcspn (p->at, ": \n{")] != ':')
    return;
  const char *name = parse_name (p);
  loop->counter = name_variable (
      p, ir_new_counter (p->ir, parse_type (p), p->nesting - 1, ""), name);
  loop->first = parse_after (p, "from");
  if (accept (p, "by"))
    loop->stride = parse_expr (p);
}

/* Parse what follows `for', which TESTS_AT_TOP, or `do'.  */
static void
parse_loop (struct parser *p, struct region_loop *loop, bool tests_at_top)
{
  if (p->nesting > MAX_DEPTH)
    fail (p, "fewer loops");
  parse_loop_head (p, loop);
  if (!tests_at_top)
    parse_steps (p, &loop->body, expr_bool (p->ir, true));
  expect (p, "while");
  loop->again = parse_condition (p);
  if (tests_at_top)
    parse_steps (p, &loop->body, loop->again);
  for (int i = 0; i < loop->carried.n; i++)
    loop->carried.at[i].next = parse_after (p, "next");
}

static void
parse_assignment (struct parser *p, struct step *step)
{
  step->target = step->kind == STEP_PRELOAD ? parse_variable (p, VAR_PRELOAD)
                                            : parse_expr (p);
  if (step->target->op != OP_VAR && step->target->op != OP_LOAD)
    fail (p, "a variable or a load");
  step->value = parse_after (p, "=");
  if (!same_type (step->value->type, step->target->type))
    fail (p, "a value of the target's type");
#define ACCEPT_FLAG(field, word) step->field = accept (p, word);
  STEP_FLAGS (ACCEPT_FLAG)
  if (accept (p, "record"))
    step->record.bytes = parse_number (p);
  if (accept (p, "offset"))
    step->record.offset = parse_number (p);
  while (accept (p, "steered"))
    expr_vec_add (&step->steered_by, parse_after (p, "by"));
  while (accept (p, "overtaken"))
    VEC_PUSH (p->ir->arena, step->overtaken_by, (int)parse_number (p));
}

static enum leave_kind
parse_leave_kind (struct parser *p)
{
  for (int kind = 0; leave_names[kind]; kind++)
    if (accept (p, leave_names[kind]))
      return kind;
  fail (p, "a reason to leave");
  return LEAVE_BY_BRANCH;
}

/* Append a step to STEPS, with TEST in front of its guard.  */
static void
parse_step (struct parser *p, step_vec *steps, struct expr *test)
{
  origin_t line = next_line (p);
  struct expr *guard
      = accept (p, "if") ? expr_and (test, parse_condition (p)) : test;
  bool is_for = accept (p, "for");
  if (is_for || accept (p, "do"))
    parse_loop (p, step_append (steps, STEP_LOOP, line, guard)->loop, is_for);
  else if (accept (p, "leave"))
    step_append (steps, STEP_LEAVE, line, guard)->leaves
        = parse_leave_kind (p);
  else if (accept (p, "preload"))
    parse_assignment (p, step_append (steps, STEP_PRELOAD, line, guard));
  else
    parse_assignment (p, step_append (steps, STEP_ASSIGN, line, guard));
}

static void
parse_steps (struct parser *p, step_vec *steps, struct expr *test)
{
  p->nesting++;
  expect (p, "{");
  while (peek (p) && peek (p) != '}')
    parse_step (p, steps, test);
  expect (p, "}");
  p->nesting--;
}

struct region *
parse_region (struct ir *ir, const char *text, const char **error)
{
  struct parser p
      = { .ir = ir, .text = text, .at = text, .local_kind = VAR_SCALAR };
  struct region *region = NEW (ir->arena, struct region);
  region->ir = ir;
  expect (&p, "region");
  parse_variables (&p, VAR_INPUT, &region->inputs);
  expect (&p, "->");
  parse_variables (&p, VAR_SCALAR, &region->outputs);
  if (accept (&p, "errno"))
    region->errno_address = parse_expr (&p);
  parse_steps (&p, &region->body, expr_bool (ir, true));
  if (peek (&p))
    fail (&p, "the end of the text");
  *error = p.error;
  return p.error ? NULL : region;
}
