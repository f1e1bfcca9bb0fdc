/* The table of reasons for leaving a nest alone.  */

#include "reasons.h"

static const struct
{
  const char *name, *text;
} reasons[REASON_COUNT] = {
  { "none", "nothing stands in the way" },
#define REASON(id, name, text) { name, text },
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
