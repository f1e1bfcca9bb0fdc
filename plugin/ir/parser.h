/* What the parsers of kernels and of regions share.

   After the first error the parser sees only the end of the text, and each
   function returns something harmless.  */

#ifndef POLYOPT_IR_PARSER_H
#define POLYOPT_IR_PARSER_H

#include "ir/text.h"

#include <ctype.h>
#include <string.h>

enum
{
  MAX_NESTING = 200
};

struct parser
{
  struct ir *ir;
  const char *text, *at;
  const char *error;
  int nesting;
  enum var_kind local_kind; /* Of a variable that an expression declares.  */
  expr_vec vars;
  VEC (struct callee *) callees;
};

/* Give up, because the text does not go on with what is EXPECTED.  */
static inline void
fail (struct parser *p, const char *expected)
{
  if (p->error)
    return;
  int line = 1, column = 1;
  for (const char *c = p->text; c < p->at; c++, column++)
    if (*c == '\n')
      line++, column = 0;
  p->error = arena_printf (p->ir->arena, "%d:%d: expected %s", line, column,
                           expected);
  p->at = "";
}

static inline bool
is_word_char (char c)
{
  return isalnum ((unsigned char)c) || c == '_';
}

/* Skip white space, and return the next character.  */
static inline char
peek (struct parser *p)
{
  while (isspace ((unsigned char)*p->at))
    p->at++;
  return *p->at;
}

/* If TOKEN is next, skip it and return true.  */
static inline bool
accept (struct parser *p, const char *token)
{
  size_t length = strlen (token);
  if (!peek (p) || strncmp (p->at, token, length) != 0
      || (is_word_char (*token) && is_word_char (p->at[length])))
    return false;
  p->at += length;
  return true;
}

static inline void
expect (struct parser *p, const char *token)
{
  if (!accept (p, token))
    fail (p, arena_printf (p->ir->arena, "'%s'", token));
}

const char *parse_name (struct parser *p);
int64_t parse_number (struct parser *p);
struct type parse_type (struct parser *p);
struct expr *parse_expr (struct parser *p);

/* Parse KEYWORD, and return the expression that follows it.  */
struct expr *parse_after (struct parser *p, const char *keyword);

/* Let NAME stand for VAR from here on, and return VAR.  */
struct expr *name_variable (struct parser *p, struct expr *var,
                            const char *name);

/* Parse a variable, which a type declares to be a new one of KIND.  */
struct expr *parse_variable (struct parser *p, enum var_kind kind);

/* Add to VARS a list of those, in parentheses.  */
void parse_variables (struct parser *p, enum var_kind kind, expr_vec *vars);

#endif
