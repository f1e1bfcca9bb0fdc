/* Parsing the text form of expressions and kernels.  */

#include "ir/parser.h"

#include <stdlib.h>

const char *
parse_name (struct parser *p)
{
  int length = 0;
  for (peek (p); is_word_char (p->at[length]);)
    length++;
  const char *name = arena_printf (p->ir->arena, "%.*s", length, p->at);
  p->at += length;
  if (length == 0)
    fail (p, "a name");
  return name;
}

int64_t
parse_number (struct parser *p)
{
  char *end;
  int64_t value = strtoll (p->at, &end, 10);
  if (end == p->at)
    fail (p, "a number");
  else
    p->at = end;
  return value;
}

struct type
parse_type (struct parser *p)
{
  expect (p, ":");
  const char *letter = *p->at ? strchr (TYPE_LETTERS, *p->at++) : NULL;
  int64_t bits = parse_number (p);
  int64_t lanes = *p->at == 'x' ? (p->at++, parse_number (p)) : 1;
  if (!letter || (bits != 8 && bits != 16 && bits != 32 && bits != 64)
      || lanes < 1 || lanes > 64)
    {
      fail (p, "a type");
      return INDEX_TYPE;
    }
  return with_lanes (scalar_type (letter - TYPE_LETTERS, (int)bits),
                     (int)lanes);
}

/* Return the operation with the longest spelling that comes next, or
   OP_CONST if there is none.  */
static enum op
accept_op (struct parser *p)
{
  enum op best = OP_CONST;
  const char *start = p->at, *end = start;
  for (enum op op = OP_ADD; op < OP_COUNT; op++, p->at = start)
    if (accept (p, op_spelling (op)) && p->at > end)
      best = op, end = p->at;
  p->at = end;
  return best;
}

struct expr *
name_variable (struct parser *p, struct expr *var, const char *name)
{
  var->var->name = name;
  VEC_PUSH (p->ir->arena, p->vars, var);
  return var;
}

static struct expr *
declare (struct parser *p, enum var_kind kind, const char *name,
         struct type type)
{
  struct expr *var
      = name_variable (p, ir_new_var (p->ir, kind, type, ""), name);
#define ACCEPT_FLAG(field, word) var->var->field = accept (p, word);
  VAR_FLAGS (ACCEPT_FLAG)
  if (accept (p, "spanning"))
    var->var->bytes = (int)parse_number (p);
  return var;
}

struct expr *
parse_variable (struct parser *p, enum var_kind kind)
{
  const char *name = parse_name (p);
  if (*p->at == ':')
    return declare (p, kind, name, parse_type (p));
  for (int i = p->vars.n - 1; i >= 0; i--)
    if (strcmp (p->vars.at[i]->var->name, name) == 0)
      return p->vars.at[i];
  fail (p, "the type of a new variable");
  return declare (p, kind, name, INDEX_TYPE);
}

static struct expr *
parse_constant (struct parser *p)
{
  const char *start = p->at;
  char *end;
  double real = strtod (start, &end);
  if (end > start && end[0] == ':' && end[1] == 'f')
    {
      p->at = end;
      return expr_real (p->ir, parse_type (p), real);
    }
  int64_t value = parse_number (p);
  return expr_int (p->ir, *p->at == ':' ? parse_type (p) : INDEX_TYPE, value);
}

static const struct callee *
parse_callee (struct parser *p)
{
  expect (p, "@");
  const char *name = parse_name (p);
  FOR_EACH (callee, p->callees)
    if (strcmp (callee->name, name) == 0)
      return callee;
  struct callee *callee = NEW (p->ir->arena, struct callee);
  *callee = (struct callee){ .name = name, .handle = LIBRARY_FUNCTION };
  VEC_PUSH (p->ir->arena, p->callees, callee);
  return callee;
}

/* Parse what follows the name of OP.  */
static struct expr *
parse_application (struct parser *p, enum op op)
{
  struct expr shape = { .op = op, .ir = p->ir, .value = 0 };
  if (op >= OP_CONVERT && op <= OP_ALLOCATE)
    shape.type = parse_type (p);
  if (op == OP_LOAD && accept (p, "@"))
    shape.group = parse_number (p);
  if (op == OP_CALL)
    shape.callee = parse_callee (p);

  expect (p, "(");
  if (peek (p) != ')')
    do
      shape.arg[shape.n_args++] = parse_expr (p);
    while (shape.n_args < MAX_OPERANDS && accept (p, ","));
  if (op == OP_CALL)
    {
      expect (p, ")");
      return expr_call (p->ir, shape.type, shape.callee, shape.n_args,
                        shape.arg);
    }
  if (shape.n_args != op_operands (op))
    fail (p, "another number of operands");
  expect (p, ")");
  return p->error ? expr_index (p->ir, 0) : expr_rebuild (&shape, shape.arg);
}

static struct expr *
parse_infix (struct parser *p)
{
  struct expr *left = parse_expr (p);
  enum op op = accept_op (p);
  if (op_operands (op) != 2)
    fail (p, "a binary operator");
  struct expr *right = parse_expr (p);
  expect (p, ")");
  return p->error ? left : expr_binary (op, left, right);
}

struct expr *
parse_expr (struct parser *p)
{
  if (++p->nesting > MAX_NESTING)
    fail (p, "less nesting");
  struct expr *e;
  enum op op;
  if (accept (p, "("))
    e = parse_infix (p);
  else if (!isalpha ((unsigned char)peek (p)))
    e = parse_constant (p);
  else if (accept (p, "true"))
    e = expr_bool (p->ir, true);
  else if (accept (p, "false"))
    e = expr_bool (p->ir, false);
  else if ((op = accept_op (p)) != OP_CONST)
    e = parse_application (p, op);
  else
    e = parse_variable (p, p->local_kind);
  p->nesting--;
  return e;
}

static void parse_block (struct parser *p, stmt_vec *block);

struct expr *
parse_after (struct parser *p, const char *keyword)
{
  expect (p, keyword);
  return parse_expr (p);
}

static struct range
parse_range (struct parser *p, const struct stmt *loop)
{
  struct range range = { .var = parse_variable (p, VAR_LOCAL) };
  if (accept (p, ".."))
    range.end = parse_variable (p, VAR_LOCAL);
  range.first = parse_after (p, "=");
  range.last = parse_after (p, "to");
  range.step = accept (p, "step") ? parse_number (p) : 1;
  if (range.end && loop->kind != STMT_LAUNCH)
    {
      range.weight[0] = parse_after (p, "weighing");
      range.weight[1] = parse_after (p, "to");
    }
  return range;
}

/* Parse what a parallel LOOP has in front of its ranges.  */
static void
parse_team (struct parser *p, struct stmt *loop)
{
  int sharing = 0;
  while (sharing_names[sharing] && !accept (p, sharing_names[sharing]))
    sharing++;
  if (sharing_names[sharing])
    loop->sharing = sharing;
  else
    fail (p, "a way of sharing");
  loop->target = parse_variable (p, VAR_LOCAL);
  loop->value = parse_after (p, "team");
  loop->work = parse_after (p, "work");
  loop->tasks = parse_after (p, "tasks");
  expect (p, "for");
}

static void
parse_loop (struct parser *p, struct stmt *loop)
{
  if (loop->kind == STMT_PARALLEL)
    parse_team (p, loop);
  if (loop->kind == STMT_LAUNCH)
    {
      loop->value = parse_expr (p);
      expect (p, "for");
    }
  do
    VEC_PUSH (p->ir->arena, loop->ranges, parse_range (p, loop));
  while (accept (p, ","));
  loop->simd = accept (p, "simd")           ? SIMD_INDEPENDENT
               : accept (p, "simd_if_safe") ? SIMD_IF_SAFE
                                            : SIMD_NEVER;
  if (accept (p, "plain"))
    loop->plain_groups = (uint64_t)parse_number (p);
  if (accept (p, "unroll"))
    loop->unroll = (int)parse_number (p);
  if (accept (p, "lanes"))
    loop->lanes = (int)parse_number (p);
  if (accept (p, "copies"))
    loop->copies = (int)parse_number (p);
  if (accept (p, "slot"))
    loop->slot = parse_variable (p, VAR_LOCAL);
  while (accept (p, "sharing"))
    expr_vec_add (&loop->shared, parse_variable (p, VAR_LOCAL));
  parse_block (p, &loop->body);
}

static const char *
parse_string (struct parser *p)
{
  expect (p, "\"");
  int length = (int)strcspn (p->at, "\"");
  const char *text = arena_printf (p->ir->arena, "%.*s", length, p->at);
  p->at += length;
  expect (p, "\"");
  return text;
}

static void
parse_stmt (struct parser *p, stmt_vec *block)
{
  if (accept (p, "if"))
    {
      struct stmt *stmt = emit_with_value (block, STMT_IF, parse_expr (p));
      parse_block (p, &stmt->body);
      if (accept (p, "else"))
        parse_block (p, &stmt->otherwise);
    }
  else if (accept (p, "while"))
    parse_block (p,
                 &emit_with_value (block, STMT_WHILE, parse_expr (p))->body);
  else if (accept (p, "for"))
    parse_loop (p, emit (p->ir, block, STMT_FOR));
  else if (accept (p, "parallel"))
    parse_loop (p, emit (p->ir, block, STMT_PARALLEL));
  else if (accept (p, "launch"))
    parse_loop (p, emit (p->ir, block, STMT_LAUNCH));
  else if (accept (p, "synchronise"))
    emit (p->ir, block, STMT_SYNCHRONISE);
  else if (accept (p, "do"))
    emit_with_value (block, STMT_CALL, parse_expr (p));
  else if (accept (p, "return"))
    emit_with_value (block, STMT_RETURN, parse_expr (p));
  else if (accept (p, "trace"))
    emit (p->ir, block, STMT_TRACE)->text = parse_string (p);
  else
    {
      struct expr *target = parse_expr (p);
      emit_assign (block, target, parse_after (p, "="));
    }
}

static void
parse_block (struct parser *p, stmt_vec *block)
{
  if (++p->nesting > MAX_NESTING)
    fail (p, "less nesting");
  expect (p, "{");
  while (peek (p) && peek (p) != '}')
    parse_stmt (p, block);
  expect (p, "}");
  p->nesting--;
}

void
parse_variables (struct parser *p, enum var_kind kind, expr_vec *vars)
{
  expect (p, "(");
  if (peek (p) != ')')
    do
      expr_vec_add (vars, parse_variable (p, kind));
    while (accept (p, ","));
  expect (p, ")");
}

struct kernel *
parse_kernel (struct ir *ir, const char *text, const char **error)
{
  struct parser p
      = { .ir = ir, .text = text, .at = text, .local_kind = VAR_LOCAL };
  struct kernel *kernel = NEW (ir->arena, struct kernel);
  kernel->ir = ir;
  expect (&p, "kernel");
  parse_variables (&p, VAR_INPUT, &kernel->inputs);
  expect (&p, "->");
  parse_variables (&p, VAR_LOCAL, &kernel->outputs);
  while (accept (&p, "buffer"))
    {
      struct expr *buffer
          = declare (&p, VAR_BUFFER, parse_name (&p), ir->pointer_type);
      buffer->var->bytes = (int)parse_number (&p);
    }
  parse_block (&p, &kernel->body);
  if (peek (&p))
    fail (&p, "the end of the text");
  *error = p.error;
  return p.error ? NULL : kernel;
}
