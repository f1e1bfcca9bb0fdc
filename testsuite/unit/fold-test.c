/* What the constructors of expressions fold, and what they must not.  */

#include "check.h"
#include "fixture.h"

static struct ir *ir;

/* Return the text of the expression that TEXT spells.  */
static const char *
folded (const char *text)
{
  const char *error;
  struct kernel *kernel
      = parse_kernel (ir,
                      arena_printf (ir->arena,
                                    "kernel (i:i64, j:i64, u:u32, w:w32, "
                                    "x:f64, p:b8, q:b8) -> () { return %s }",
                                    text),
                      &error);
  return kernel ? expr_text (kernel->body.at[0]->value) : error;
}

#define CHECK_KEPT(text) CHECK_STRING (folded (text), text)

static void
test_constants (void)
{
  CHECK_STRING (folded ("(200:u8 + 100:u8)"), "44:u8");
  CHECK_STRING (folded ("(127:w8 + 1:w8)"), "-128:w8");
  CHECK_STRING (folded ("(-7 / 2)"), "-3");
  CHECK_STRING (folded ("(-7 % 2)"), "-1");
  CHECK_STRING (folded ("floordiv(-7, 2)"), "-4");
  CHECK_STRING (folded ("(-8 >> 1)"), "-4");
  CHECK_STRING (folded ("(-1:u64 >> 63)"), "1:u64");
  CHECK_STRING (folded ("(-1:u64 < 1:u64)"), "false");
  CHECK_STRING (folded ("min(-1, 1)"), "-1");
  CHECK_STRING (folded ("convert:i8(200)"), "-56:i8");
  CHECK_STRING (folded ("convert:i64(-1:u32)"), "4294967295");
  CHECK_STRING (folded ("add_overflows(9223372036854775807, 1)"), "true");
  CHECK_STRING (folded ("mul_overflows(4294967296, 2147483647)"), "false");
  CHECK_KEPT ("(1 / 0)");
  CHECK_KEPT ("(-9223372036854775808 / -1)");
  CHECK_KEPT ("(1:i32 << 32:i32)");
}

static void
test_integers (void)
{
  CHECK_STRING (folded ("((i * 1) + 0)"), "i");
  CHECK_STRING (folded ("(0 * i)"), "0");
  CHECK_STRING (folded ("((2 + i) - 5)"), "(i + -3)");
  CHECK_STRING (folded ("((i + 3) - i)"), "3");
  CHECK_STRING (folded ("(i < (i + 1))"), "true");
  CHECK_STRING (folded ("max(i, (i + 1))"), "(i + 1)");
  CHECK_STRING (folded ("select((i < j), j, i)"), "max(j, i)");
  CHECK_STRING (folded ("convert:u32(convert:i64(u))"), "u");
  CHECK_KEPT ("convert:i64(convert:i8(i))");
  CHECK_KEPT ("(u < (u + 1:u32))");
  CHECK_KEPT ("(w < (w + 1:w32))");
  CHECK_KEPT ("((i + 9223372036854775807) + 1)");
}

static void
test_logic (void)
{
  CHECK_STRING (folded ("not(not(p))"), "p");
  CHECK_STRING (folded ("not((i < j))"), "(j <= i)");
  CHECK_STRING (folded ("not((p && q))"), "(not(p) || not(q))");
  CHECK_STRING (folded ("(p || (not(p) && q))"), "(p || q)");
  CHECK_STRING (folded ("select(p, q, false)"), "(p && q)");
  CHECK_STRING (folded ("select(not(p), i, j)"), "select(p, j, i)");
}

/* Each of these would lose a NaN, the sign of a zero or an exception.  */
static void
test_reals (void)
{
  CHECK_KEPT ("(x + +0:f64)");
  CHECK_KEPT ("(x * +0:f64)");
  CHECK_KEPT ("(x - x)");
  CHECK_KEPT ("(x == x)");
  CHECK_KEPT ("not((x < +1:f64))");
  CHECK_KEPT ("select((x < +1:f64), x, +1:f64)");
  CHECK_KEPT ("(+1:f64 / +3:f64)");
  CHECK (expr_real (ir, F64, 0.0) != expr_real (ir, F64, -0.0));
}

int
main (void)
{
  struct arena *arena = arena_new ();
  ir = ir_new (arena, 64);
  test_constants ();
  test_integers ();
  test_logic ();
  test_reals ();
  arena_free (arena);
  return 0;
}
