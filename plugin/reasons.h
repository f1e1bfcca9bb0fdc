/* The reasons for leaving a nest alone.  */

#ifndef POLYOPT_REASONS_H
#define POLYOPT_REASONS_H

enum reason
{
  REASON_NONE,
#define REASON(id, name, text, advice) REASON_##id,
#include "reasons.def"
#undef REASON
  REASON_COUNT
};

/* A handle, opaque outside plugin/gcc/, for a statement of the source.  */
typedef int origin_t;
#define NO_ORIGIN 0

/* What the user is told of a refusal, where that is more than its reason
   says.  Each part may be null.  SUBJECT is a name from the source.  */
struct cause
{
  const char *text, *subject, *advice;
};

struct refusal
{
  enum reason reason;
  origin_t origin;
  struct cause cause;
};

const char *reason_name (enum reason reason);
const char *reason_text (enum reason reason);
const char *reason_advice (enum reason reason);

#endif
