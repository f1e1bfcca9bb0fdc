/* The table of reasons for leaving a nest alone.  */

#include "reasons.h"

static const struct
{
  const char *name, *text, *advice;
} reasons[REASON_COUNT] = {
  { "none", "nothing stands in the way", "" },
#define REASON(id, name, text, advice) { name, text, advice },
#include "reasons.def"
#undef REASON
};

const char *
reason_name (enum reason reason)
{
  return reasons[reason].name;
}

const char *
reason_text (enum reason reason)
{
  return reasons[reason].text;
}

const char *
reason_advice (enum reason reason)
{
  return reasons[reason].advice;
}
