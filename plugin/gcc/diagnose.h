/* Finding in GIMPLE what to blame for a refusal, where the core knows only the
   loop.  This decides nothing, and changes nothing in GCC.  */

#ifndef POLYOPT_GCC_DIAGNOSE_H
#define POLYOPT_GCC_DIAGNOSE_H

#include "gcc/names.h"

namespace polyopt
{

/* A struct cause, and the CULPRIT that it is about.  Any part may be null.  */
struct diagnosis
{
  diagnosis (gimple *culprit, cause why)
      : culprit (culprit), text (why.text), advice (why.advice),
        subject (why.subject ? why.subject : "")
  {
  }

  void
  blame (gimple *stmt)
  {
    culprit = stmt;
    subject = subject_of (stmt);
  }

  gimple *culprit;
  const char *text, *advice;
  std::string subject;
};

/* FOUND blames the test of a loop in NEST for its trip count.  Have it blame
   the data or the step that is the cause, if there is one.  */
void diagnose_trip_count (class loop *nest, diagnosis &found);

/* FOUND blames a call for its side effects.  Have it say what would help with
   that kind of callee.  */
void diagnose_call (diagnosis &found);

/* FOUND blames the control flow of NEST.  If that is only the way of an
   exception, have it blame the call.  Return the reason that it now has.  */
reason diagnose_control_flow (class loop *nest, diagnosis &found);

/* Return what bounds NEST, which was not worth a model for TARGET.  */
diagnosis diagnose_light_nest (class loop *nest, const struct target &target);

/* Return a call in LOOP that is more than a few instructions, or null.  */
gcall *find_slow_call (class loop *loop);

}

#endif
