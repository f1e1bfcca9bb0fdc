/* What the user says of functions and loops: by attribute, by pattern and by
   pragma.  */

#ifndef POLYOPT_GCC_CONTROL_H
#define POLYOPT_GCC_CONTROL_H

#include "gcc/gcc.h"

namespace polyopt
{

/* The callback for PLUGIN_ATTRIBUTES.  */
void register_polyopt_attribute (void *, void *);

/* The user's wishes for the current function.  */
class control
{
public:
  explicit control (const options *unit_options);

  /* Return why the user wants NEST left alone, or REASON_NONE.  Set *CULPRIT
     to the loop in it that this is about.  */
  reason objection_to (class loop *nest, class loop **culprit) const;

  /* Whether the user wants some loop inside NEST to be tried.  */
  bool admits_part_of (class loop *nest) const;

  /* The arguments, as the attribute changes them.  */
  struct options options;
  bool has_attribute = false;

  /* The functions into which the current one is yet to be inlined.  */
  std::vector<tree> callers;

private:
  bool is_skipped (class loop *loop, bool is_outermost) const;
  reason objection_within (class loop *loop, bool is_outermost,
                           class loop **culprit) const;

  bool m_is_off = false;
};

}

#endif
