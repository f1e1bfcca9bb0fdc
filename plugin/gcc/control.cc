/* What the user says of functions and loops: by attribute, by pattern and by
   pragma.  */

#include "gcc/control.h"

#include "gcc/names.h"

namespace polyopt
{

static const char attribute_name[] = "polyopt";

/* Apply SETTING, which is NAME or NAME=VALUE, to OPTIONS.  Return null, or
   else the end of a sentence that says what is wrong.  */
static const char *
apply_setting (const char *setting, options *options)
{
  const char *equals = strchr (setting, '=');
  std::string name (setting, equals ? equals - setting : strlen (setting));
  const option_spec *spec = option_find (name.c_str ());
  if (!spec || spec->scope != SCOPE_FUNCTION)
    return "is not one of on, off, tile, fuse, unroll, threads and force";
  return option_set (options, spec, equals ? equals + 1 : nullptr);
}

static bool
is_switch (const char *setting)
{
  return strcmp (setting, "on") == 0 || strcmp (setting, "off") == 0;
}

static bool
check_setting (tree argument)
{
  if (TREE_CODE (argument) != STRING_CST)
    {
      error ("polyopt: the attribute takes strings");
      return false;
    }
  const char *setting = TREE_STRING_POINTER (argument);
  options scratch = default_options;
  const char *complaint
      = is_switch (setting) ? nullptr : apply_setting (setting, &scratch);
  if (complaint)
    error ("polyopt: %qs in the attribute %s", setting, complaint);
  return !complaint;
}

/* The pass runs after inlining, so the function must stay one of its own.  */
static tree
handle_attribute (tree *node, tree, tree arguments, int, bool *is_dropped)
{
  if (TREE_CODE (*node) != FUNCTION_DECL)
    {
      error ("polyopt: the attribute applies only to functions");
      *is_dropped = true;
    }
  for (tree t = arguments; t; t = TREE_CHAIN (t))
    *is_dropped |= !check_setting (TREE_VALUE (t));
  if (*is_dropped)
    return NULL_TREE;
  if (lookup_attribute ("always_inline", DECL_ATTRIBUTES (*node)))
    warning (OPT_Wattributes,
             "polyopt: the attribute has no effect where %qD is inlined",
             *node);
  else
    DECL_UNINLINABLE (*node) = 1;
  return NULL_TREE;
}

void
register_polyopt_attribute (void *, void *)
{
  static attribute_spec spec;
  spec.name = attribute_name;
  spec.min_length = 1;
  spec.max_length = -1;
  spec.decl_required = true;
  spec.handler = handle_attribute;
  register_attribute (&spec);
}

control::control (const struct options *unit_options) : options (*unit_options)
{
  for (tree a = DECL_ATTRIBUTES (current_function_decl);
       (a = lookup_attribute (attribute_name, a)); a = TREE_CHAIN (a))
    for (tree t = TREE_VALUE (a); t; t = TREE_CHAIN (t))
      {
        const char *setting = TREE_STRING_POINTER (TREE_VALUE (t));
        has_attribute = true;
        m_is_off |= strcmp (setting, "off") == 0;
        if (!is_switch (setting))
          apply_setting (setting, &options);
      }
}

static bool
matches (const char *patterns, const std::vector<tree> &functions)
{
  for (tree decl : functions)
    for (const std::string &name :
         { name_of_function (decl, false), name_of_function (decl, true),
           std::string (DECL_ASSEMBLER_NAME_SET_P (decl)
                            ? IDENTIFIER_POINTER (DECL_ASSEMBLER_NAME (decl))
                            : "") })
      if (!name.empty ()
          && matches_any (patterns, name.c_str (), is_fortran ()))
        return true;
  return false;
}

/* Whether the patterns exclude LOOP.  A nest that `only' admits has all its
   inner loops with it.  */
bool
control::is_skipped (class loop *loop, bool is_outermost) const
{
  if (!options.skip && !options.only)
    return false;
  std::vector<tree> functions = functions_around (loop);
  functions.insert (functions.end (), callers.begin (), callers.end ());
  return (options.skip && matches (options.skip, functions))
         || (options.only && is_outermost
             && !matches (options.only, functions));
}

reason
control::objection_within (class loop *loop, bool is_outermost,
                           class loop **culprit) const
{
  *culprit = loop;
  if (is_skipped (loop, is_outermost))
    return REASON_SKIPPED;
  if (loop->unroll || loop->dont_vectorize)
    return REASON_PRAGMA;
  for (class loop *inner = loop->inner; inner; inner = inner->next)
    if (reason why = objection_within (inner, false, culprit))
      return why;
  return REASON_NONE;
}

bool
control::admits_part_of (class loop *nest) const
{
  class loop *culprit;
  for (class loop *inner = nest->inner; inner; inner = inner->next)
    if (!objection_to (inner, &culprit) || admits_part_of (inner))
      return true;
  return false;
}

/* The attribute has the last word.  */
reason
control::objection_to (class loop *nest, class loop **culprit) const
{
  *culprit = nest;
  if (has_attribute)
    return m_is_off ? REASON_SKIPPED : REASON_NONE;
  return objection_within (nest, true, culprit);
}

}
