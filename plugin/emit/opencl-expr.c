/* Expressions in OpenCL C.

   Each phrase has exactly the type of its expression, so that overloaded
   functions resolve, and narrow or wrapping arithmetic is spelt out.  */

#include "emit/opencl.h"
#include "model/device.h"
#include "ir/poly.h"
#include "ir/text.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* How tightly a phrase binds.  The bitwise and logical operators share a level
   each, and so get parentheses where they meet.  */
enum level
{
  CONDITIONAL,
  LOGICAL,
  COMPARISON,
  BITWISE,
  SUM,
  PRODUCT,
  UNARY,
  PRIMARY
};

struct phrase
{
  enum level level;
  const char *text;
};

#define PHRASE(e, level, ...)                                                 \
  ((struct phrase){ level, arena_printf ((e)->ir->arena, __VA_ARGS__) })

const char opencl_floor_div[]
    = "long\n"
      "floor_div (long a, long b)\n"
      "{\n"
      "  return a / b - (a % b != 0 && (a < 0) != (b < 0));\n"
      "}\n";

static struct phrase phrase_of (struct expr *e);

const char *
opencl_type (struct type type)
{
  static const char *const integers[2][4]
      = { { "uchar", "ushort", "uint", "ulong" },
          { "char", "short", "int", "long" } };
  if (type.kind == KIND_BOOL)
    return "bool";
  if (type.kind == KIND_REAL)
    return type.bits == 32 ? "float" : "double";
  return integers[is_signed (type)][__builtin_ctz (type.bits / 8)];
}

/* Return P, a part of E, so that it binds at least as tightly as LEVEL.  */
static const char *
within (const struct expr *e, struct phrase p, enum level level)
{
  return p.level >= level ? p.text : PHRASE (e, PRIMARY, "(%s)", p.text).text;
}

static const char *
operand (struct expr *e, enum level level)
{
  return within (e, phrase_of (e), level);
}

static struct phrase
cast (const struct expr *e, struct type type, struct phrase p)
{
  return PHRASE (e, UNARY, "(%s) %s", opencl_type (type),
                 within (e, p, UNARY));
}

/* Return E for where it is about to be converted to its own type.  */
static struct phrase
loosely (struct expr *e)
{
  if (e->op == OP_CONST && is_integer (e->type) && e->value >= -INT32_MAX
      && e->value <= INT32_MAX)
    return PHRASE (e, e->value < 0 ? UNARY : PRIMARY, "%" PRId64, e->value);
  return phrase_of (e);
}

static struct phrase
real_constant (const struct expr *e)
{
  bool is_float = e->type.bits == 32;
  if (!isfinite (e->real))
    {
      struct phrase bits
          = PHRASE (e, PRIMARY, "as_double (%#" PRIx64 "UL)", e->value);
      float narrow = (float)e->real;
      uint32_t word;
      memcpy (&word, &narrow, sizeof word);
      return is_float ? PHRASE (e, PRIMARY, "as_float (%#" PRIx32 "U)", word)
                      : bits;
    }

  /* The fewest digits that give the value back.  */
  char text[40];
  for (int digits = 6; digits <= 17; digits++)
    {
      snprintf (text, sizeof text, "%.*g", digits, e->real);
      if ((is_float ? strtof (text, NULL) : strtod (text, NULL)) == e->real)
        break;
    }
  return PHRASE (e, signbit (e->real) ? UNARY : PRIMARY, "%s%s%s", text,
                 strpbrk (text, ".e") ? "" : ".0", is_float ? "f" : "");
}

static struct phrase
constant (struct expr *e)
{
  struct type type = e->type;
  if (type.kind == KIND_REAL)
    return real_constant (e);
  if (type.kind == KIND_BOOL)
    return (struct phrase){ PRIMARY, e->value ? "true" : "false" };
  if (type.bits < 32)
    return cast (e, type, loosely (e));
  const char *width = type.bits == 64 ? "L" : "";
  if (!is_signed (type))
    return PHRASE (e, PRIMARY, "%" PRIu64 "U%s", (uint64_t)e->value, width);
  if (e->value == type_min (type))
    return PHRASE (e, SUM, "%" PRId64 "%s - 1", e->value + 1, width);
  return PHRASE (e, e->value < 0 ? UNARY : PRIMARY, "%" PRId64 "%s", e->value,
                 width);
}

/* Return the element that LOAD names.  */
static struct phrase
element (struct expr *load)
{
  struct expr *base = address_base (load->arg[0]),
              *number = expr_divide_exactly (address_offset (load->arg[0]),
                                             type_bytes (load->type));
  return PHRASE (load, PRIMARY, "%s[%s]", base->var->name,
                 loosely (number).text);
}

static enum level
infix_level (enum op op)
{
  return op == OP_AND || op == OP_OR    ? LOGICAL
         : op_is_comparison (op)        ? COMPARISON
         : op == OP_ADD || op == OP_SUB ? SUM
         : op <= OP_REM                 ? PRODUCT
                                        : BITWISE;
}

/* Return the operation of E on A and B.  */
static struct phrase
infix (const struct expr *e, struct phrase a, struct phrase b)
{
  enum level level = infix_level (e->op), left = level, right = level + 1;
  if (level == BITWISE)
    left = right = UNARY;
  else if (level == COMPARISON)
    left = right = SUM;
  else if (level == LOGICAL && e->arg[0]->op != e->op)
    left = right;
  return PHRASE (e, level, "%s %s %s", within (e, a, left),
                 op_spelling (e->op), within (e, b, right));
}

static struct phrase
prefix (const struct expr *e, struct phrase a)
{
  return PHRASE (e, UNARY, "%c%s",
                 e->op == OP_NEG   ? '-'
                 : e->op == OP_NOT ? '!'
                                   : '~',
                 within (e, a, PRIMARY));
}

/* Whether E might overflow, in C, where it is meant to wrap.  */
static bool
needs_unsigned (const struct expr *e)
{
  if (!is_integer (e->type))
    return false;
  if (e->op == OP_SHL)
    return is_signed (e->type) || e->type.bits < 32;
  return (e->op <= OP_MUL || e->op == OP_NEG)
         && (e->type.kind == KIND_WRAPPING || e->type.bits < 32);
}

/* If the index E is spelt with a minus sign, return it without.  */
static struct expr *
without_minus (struct expr *e)
{
  if (e->op == OP_CONST)
    return e->value < 0 && e->value >= -INT32_MAX
               ? expr_int (e->ir, e->type, -e->value)
               : NULL;
  if (e->op == OP_NEG || (e->op == OP_SUB && expr_is (e->arg[0], 0)))
    return e->arg[e->n_args - 1];
  struct expr *factor = e->op == OP_MUL ? without_minus (e->arg[1]) : NULL;
  return factor ? expr_mul (e->arg[0], factor) : NULL;
}

/* Return E, which C has an operator for.  */
static struct phrase
operation (struct expr *e)
{
  struct expr *a = e->arg[0], *b = e->arg[1];
  struct type type = e->type;
  if (needs_unsigned (e))
    {
      struct type wide = scalar_type (KIND_UNSIGNED, type.bits > 32 ? 64 : 32);
      struct phrase left = cast (e, wide, loosely (a));
      return cast (e, type,
                   b ? infix (e, left, cast (e, wide, loosely (b)))
                     : prefix (e, left));
    }
  for (int i = 1; e->op == OP_ADD && type.kind == KIND_SIGNED && i >= 0; i--)
    if (without_minus (e->arg[i]))
      return PHRASE (e, SUM, "%s - %s", operand (e->arg[!i], SUM),
                     within (e, loosely (without_minus (e->arg[i])), PRODUCT));

  struct phrase p
      = !b ? prefix (e, phrase_of (a))
           : infix (e,
                    e->op == OP_SHL || e->op == OP_SHR || b->op == OP_CONST
                        ? phrase_of (a)
                        : loosely (a),
                    loosely (b));
  bool is_promoted = is_integer (type) && type.bits < 32;
  return is_promoted || type.kind == KIND_POINTER ? cast (e, type, p) : p;
}

/* Return the function NAME applied to the operands of E.  */
static struct phrase
application (struct expr *e, const char *name)
{
  const char *list = e->n_args ? phrase_of (e->arg[0]).text : "";
  for (int i = 1; i < e->n_args; i++)
    list
        = PHRASE (e, PRIMARY, "%s, %s", list, phrase_of (e->arg[i]).text).text;
  return PHRASE (e, PRIMARY, "%s (%s)", name, list);
}

static struct phrase
call (struct expr *e)
{
  const char *pattern = opencl_spelling (e), *text = "", *hole;
  if (!strchr (pattern, '$') || pattern == e->callee->name)
    return application (e, pattern);
  for (; (hole = strchr (pattern, '$')); pattern = hole + 2)
    text
        = PHRASE (e, PRIMARY, "%s%.*s%s", text, (int)(hole - pattern), pattern,
                  hole[1] == 't' ? opencl_type (e->arg[0]->type)
                                 : operand (e->arg[hole[1] - '0'], UNARY))
              .text;
  return PHRASE (e, PRIMARY, "%s%s", text, pattern);
}

static struct phrase
floor_division (struct expr *e)
{
  const struct expr *by = e->arg[1];
  if (!is_signed (e->type))
    return phrase_of (expr_binary (OP_DIV, e->arg[0], e->arg[1]));
  if (by->op == OP_CONST && by->value > 0 && !(by->value & (by->value - 1)))
    {
      struct phrase shifted
          = PHRASE (e, BITWISE, "%s >> %d", operand (e->arg[0], UNARY),
                    __builtin_ctzll (by->value));
      return e->type.bits < 32 ? cast (e, e->type, shifted) : shifted;
    }
  struct phrase p = application (e, "floor_div");
  return e->type.bits < 64 ? cast (e, e->type, p) : p;
}

static struct phrase
choice (struct expr *e)
{
  struct phrase p = PHRASE (
      e, CONDITIONAL, "%s ? %s : %s", operand (e->arg[0], LOGICAL),
      operand (e->arg[1], LOGICAL), operand (e->arg[2], CONDITIONAL));
  return is_integer (e->type) && e->type.bits < 32 ? cast (e, e->type, p) : p;
}

static struct phrase
phrase_of (struct expr *e)
{
  bool is_real = e->type.kind == KIND_REAL;
  const char *type = opencl_type (e->type);
  switch (e->op)
    {
    case OP_CONST:
      return constant (e);
    case OP_VAR:
      return (struct phrase){ PRIMARY, e->var->name };
    case OP_LOAD:
      return element (e);
    case OP_CALL:
      return call (e);
    case OP_SELECT:
      return choice (e);
    case OP_FLOOR_DIV:
      return floor_division (e);
    case OP_BARRIER:
      return phrase_of (e->arg[0]);
    case OP_MIN:
      return application (e, is_real ? "fmin" : "min");
    case OP_MAX:
      return application (e, is_real ? "fmax" : "max");
    case OP_ABS:
      return is_real ? application (e, "fabs")
                     : cast (e, e->type, application (e, "abs"));
    case OP_CONVERT:
    case OP_BITCAST:
      if (strcmp (type, opencl_type (e->arg[0]->type)) == 0)
        return phrase_of (e->arg[0]);
      return e->op == OP_CONVERT
                 ? cast (e, e->type, phrase_of (e->arg[0]))
                 : application (e, PHRASE (e, PRIMARY, "as_%s", type).text);
    default:
      return operation (e);
    }
}

const char *
opencl_expr (struct expr *e)
{
  return loosely (e).text;
}
