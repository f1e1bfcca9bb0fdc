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

struct refusal
{
  enum reason reason;
  origin_t origin;
};

const char *reason_name (enum reason reason);
const char *reason_text (enum reason reason);
const char *reason_advice (enum reason reason);

#endif
