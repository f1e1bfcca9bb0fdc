/* The kernel IR: its text form, its verifier and its simplifier.  */

#include "check.h"
#include "fixture.h"
#include "passes/passes.h"

#include <ctype.h>

static struct arena *arena;

static const char every_construct[]
    = "kernel (n:i64, a:p64) -> (sum:f64) buffer tile 64 {\n"
      "  heap:p64 = allocate:p64((n * 8))\n"
      "  if ((heap == 0:p64) || mul_overflows(n, 8)) {\n"
      "    trace \"no memory\"\n"
      "    return false\n"
      "  } else {\n"
      "    sum = -0:f64\n"
      "  }\n"
      "  parallel squares task:p64 team a work n tasks 0"
      " for i:i64 .. top:i64 = 0 to n weighing 1 to n,"
      " j:i64 .. end:i64 = 1 to 9 weighing 1 to 1 {\n"
      "    sum = (sum + call:f64@sqrt(load:f64@1((a + (i * j)))))\n"
      "  }\n"
      "  for k:i64 = 0 to min(n, 3) step 2 simd unroll 2 {\n"
      "    v:f64x4 = splat:f64x4(+0.10000000000000001:f64)\n"
      "    load:f64x4(tile) = (v * load:f64x4@-1(a))\n"
      "  }\n"
      "  for l:i64 = 0 to n simd lanes 4 copies 2 slot s:i64 sharing sum {\n"
      "    sum = (sum + load:f64((a + (l * 8))))\n"
      "  }\n"
      "  while (sum <= +inf:f64) {\n"
      "    sum = select((n < 0), convert:f64(n), neg(sum))\n"
      "  }\n"
      "  do call:b8@free(heap)\n"
      "  return true\n"
      "}\n";

static struct kernel *
parse (const char *text, const char **error)
{
  return parse_kernel (ir_new (arena, 64), text, error);
}

static const char *
parse_error (const char *text)
{
  const char *error;
  return parse (text, &error) ? NULL : error;
}

static void
test_round_trip (void)
{
  const char *error;
  struct kernel *kernel = parse (every_construct, &error);
  CHECK_STRING (kernel ? kernel_text (kernel) : error, every_construct);
  CHECK (kernel && !kernel_verify (kernel));
}

static void
test_parse_errors (void)
{
  CHECK_STRING (parse_error (""), "1:1: expected 'kernel'");
  CHECK_STRING (parse_error ("kernel (n:i7) -> () {}"),
                "1:13: expected a type");
  CHECK_STRING (parse_error ("kernel () -> () {\n  return x\n}"),
                "2:11: expected the type of a new variable");
  CHECK_STRING (parse_error ("kernel () -> () {\nreturn min(1) }"),
                "2:13: expected another number of operands");
  CHECK_STRING (parse_error ("kernel () -> () {\nreturn (1 2) }"),
                "2:10: expected a binary operator");
  CHECK_STRING (parse_error ("kernel () -> () {} x"),
                "1:20: expected the end of the text");

  char deep[10000] = "kernel () -> () { return ";
  memset (deep + strlen (deep), '(', sizeof deep - 1 - strlen (deep));
  const char *error = parse_error (deep);
  CHECK (error && strstr (error, "expected less nesting"));

  int n_accepted = 0;
  for (int length = 0; length < LENGTH (every_construct) - 2; length++)
    n_accepted += !parse_error (
        arena_printf (arena, "%.*s", length, every_construct));
  CHECK (n_accepted == 0);
}

static const char *
fault_of_kernel (const char *text)
{
  const char *error;
  struct kernel *kernel = parse (text, &error);
  return kernel ? kernel_verify (kernel) : error;
}

/* Return the text of a kernel with inputs N and A that runs STATEMENTS.  */
static const char *
around (const char *statements)
{
  return arena_printf (arena, "kernel (n:i64, a:p64) -> () { %s return true }",
                       statements);
}

static const char *
fault (const char *statements)
{
  return fault_of_kernel (around (statements));
}

static void
test_verifier (void)
{
  const char *undefined = "a variable is used before anything assigns it";
  const char *fixed = "an assignment's target cannot be assigned";
  CHECK (!fault ("x:i64 = n"));
  CHECK_STRING (fault ("x:i64 = y:i64"), undefined);
  CHECK_STRING (fault ("for i:i64 = 0 to n {} x:i64 = i"), undefined);
  CHECK_STRING (fault ("n = 1"), fixed);
  CHECK_STRING (fault ("for i:i64 = 0 to n { i = 1 }"), fixed);
  CHECK_STRING (fault ("x:i32 = n"), "an assignment changes type");
  CHECK_STRING (fault ("x:i64 = (n + +1:f64)"),
                "an operand has the wrong type");
  CHECK_STRING (fault ("x:f64 = load:f64(n)"),
                "an operand has the wrong type");
  CHECK_STRING (fault ("if n {}"), "a condition is not a bool");
  CHECK_STRING (fault ("do n"), "only a library call has effects");
  CHECK_STRING (fault ("for i:i64 = 0 to n step 0 {}"),
                "a range is not of increasing indices");
  CHECK_STRING (fault ("for i:i64 = 0 to n, j:i64 = 0 to n {}"),
                "a loop has the wrong number of ranges");
  CHECK_STRING (
      fault ("parallel boxes t:p64 team 0:p64 work 0 tasks 0"
             " for i:i64 .. j:i64 = 0 to n weighing 1 to 1 { return false }"),
      "a parallel loop returns");
  CHECK_STRING (fault_of_kernel ("kernel () -> () {}"),
                "the kernel does not end by returning");
  CHECK_STRING (fault_of_kernel ("kernel () -> (x:i64) { return true }"),
                "an output is never assigned");
  CHECK_STRING (
      fault_of_kernel (
          "kernel () -> () buffer b 65536 { x:p64 = b return true }"),
      "the frame is too large");
}

/* Return what STATEMENTS simplify to, on one line.  */
static const char *
simplified (const char *statements)
{
  const char *error;
  struct kernel *kernel = parse (around (statements), &error);
  if (!kernel)
    return error;
  struct job *job = new_job (&default_options);
  simplify_kernel (job, kernel);
  job_free (job);
  const char *text = kernel_text (kernel), *end = strstr (text, "return true");
  char *line = arena_alloc (arena, strlen (text)), *out = line;
  for (const char *c = strchr (text, '\n'); c < end; c++)
    if (!isspace ((unsigned char)*c))
      {
        if (out > line && isspace ((unsigned char)c[-1]))
          *out++ = ' ';
        *out++ = *c;
      }
  return line;
}

#define CHECK_KEPT(text) CHECK_STRING (simplified (text), text)

static void
test_bounds (void)
{
  CHECK_STRING (
      simplified ("for i:i64 = 0 to n { x:i64 = min(max(i, 0), n) }"),
      "for i:i64 = 0 to n { x:i64 = i }");
  CHECK_STRING (simplified ("for i:i64 = 0 to n { for j:i64 = 0 to min(i, n) "
                            "{ if (j <= n) { x:i64 = j } } }"),
                "for i:i64 = 0 to n { for j:i64 = 0 to i { x:i64 = j } }");
  CHECK_STRING (
      simplified (
          "for i:i64 = 0 to n { if (n < i) { x:i64 = 1 } else { x = 2 } }"),
      "for i:i64 = 0 to n { x:i64 = 2 }");
  CHECK_STRING (simplified ("for i:i64 = n to (n - 1) { x:i64 = i }"), "");
  CHECK_KEPT ("for i:i64 = 0 to n { if (i < n) { x:i64 = i } }");
  CHECK_KEPT ("for i:i64 = 0 to n { x:i64 = max(i, 1) }");
}

static void
test_unrolling (void)
{
  CHECK_STRING (simplified ("for i:i64 = n to n { x:i64 = i }"), "x:i64 = n");
  CHECK_STRING (
      simplified ("for i:i64 = 1 to 6 step 2 unroll 3 { x:i64 = i }"),
      "x:i64 = 1 x = 3 x = 5");
  CHECK_STRING (
      simplified ("for i:i64 = 0 to 1 unroll 2 { if (i == 1) { x:i64 = n } }"),
      "x:i64 = n");
  CHECK_KEPT ("for i:i64 = 0 to 2 unroll 2 { x:i64 = i }");
  CHECK_KEPT ("for i:i64 = 0 to n unroll 2 { x:i64 = i }");
  CHECK_KEPT ("for i:i64 = 0 to 1 { x:i64 = i }");
}

/* A store that is left to a later iteration must be seen by every load, even
   by one in the address of another store.  */
static void
test_commoning (void)
{
  const char *error;
  struct kernel *kernel
      = parse (around ("for i:i64 = 0 to n plain 2 {"
                       "  load:i64@2((a + load:i64@1((a + (i * 8))))) = i"
                       "  load:i64@1((a + (i * 8)))"
                       "    = load:i64@1((a + (i * 8)))"
                       "  load:i64@1((a + ((i * 8) + 8))) = n"
                       "}"),
               &error);
  struct job *job = new_job (&default_options);
  common_predictively (job, kernel);
  job_free (job);
  CHECK (strstr (kernel_text (kernel), "load:i64@2((a + kept"));
}

int
main (void)
{
  arena = arena_new ();
  test_round_trip ();
  test_parse_errors ();
  test_verifier ();
  test_bounds ();
  test_unrolling ();
  test_commoning ();
  arena_free (arena);
  return 0;
}
