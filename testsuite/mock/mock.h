/* What the mocks of OpenCL and of NVIDIA's driver share.  */

#ifndef MOCK_H
#define MOCK_H

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define EXPORT __attribute__ ((visibility ("default")))

/* Return the value of the environment variable NAME, or else USUAL.  */
static inline long
setting (const char *name, long usual)
{
  const char *value = getenv (name);
  return value ? atol (value) : usual;
}

static inline void
require (bool condition, const char *complaint)
{
  if (condition)
    return;
  fprintf (stderr, "mock: fault: %s\n", complaint);
  abort ();
}

/* Print a line on stderr, if MOCK_LOG is set.  */
__attribute__ ((format (printf, 1, 2))) static inline void
note (const char *format, ...)
{
  if (!setting ("MOCK_LOG", 0))
    return;
  va_list args;
  va_start (args, format);
  fputs ("mock: ", stderr);
  vfprintf (stderr, format, args);
  fputc ('\n', stderr);
  va_end (args);
}

/* Count a call of FUNCTION, and return whether it is number MOCK_FAIL.  */
static inline bool
must_fail (const char *function)
{
  static long calls;
  bool fails = ++calls == setting ("MOCK_FAIL", 0);
  note ("%s %s", fails ? "fail" : "call", function);
  return fails;
}

/* Count a copy or a launch, and return whether it is number MOCK_ABORT.  That
   one is accepted, does nothing, and has its failure reported later.  */
static inline bool
must_abort (void)
{
  static long commands;
  bool aborts = ++commands == setting ("MOCK_ABORT", 0);
  note ("command %s", aborts ? "aborts" : "runs");
  return aborts;
}

#endif
