/* Assertions for the unit tests.  Each prints a line that unit.exp counts,
   and yields whether it held.  */

#ifndef CHECK_H
#define CHECK_H

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#define CHECK(condition)                                                      \
  check_report ((condition), __func__, __LINE__, #condition)

/* Check that the string ACTUAL, which may be null, equals EXPECTED.  */
#define CHECK_STRING(actual, expected)                                        \
  check_report (check_same_string (actual, expected), __func__, __LINE__,     \
                #actual)

static inline bool
check_report (bool holds, const char *function, int line, const char *what)
{
  printf ("%s: %s:%d: %s\n", holds ? "PASS" : "FAIL", function, line, what);
  /* A sanitizer exits without flushing.  */
  fflush (stdout);
  return holds;
}

static inline bool
check_same_string (const char *actual, const char *expected)
{
  if (actual && strcmp (actual, expected) == 0)
    return true;
  printf ("expected:\n%s\nactual:\n%s\n", expected, actual ? actual : "NULL");
  return false;
}

#endif
