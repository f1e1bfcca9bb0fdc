/* Printing the model, for the dump.  */

#include "ir/text.h"
#include "model/scop.h"

#include <inttypes.h>
#include <stdlib.h>

/* Print TEXT, which isl allocated, on a line after LABEL.  */
static void
print_line (FILE *file, const char *label, char *text)
{
  fprintf (file, "%s%s\n", label, text ? text : "?");
  free (text);
}

static void
print_statement (FILE *file, const struct statement *stmt)
{
  fprintf (file, "statement S%d:", stmt->id);
  FOR_EACH (a, stmt->body)
    {
      fputs (sole_assignment (stmt) ? " " : "\n    ", file);
      if (!expr_is (a->condition, true))
        {
          fputs ("if ", file);
          print_expr (file, a->condition);
          fputc (' ', file);
        }
      print_expr (file, a->target);
      fputs (" = ", file);
      print_expr (file, a->value);
    }
  print_line (file, "\n  domain: ", isl_set_to_str (stmt->domain));
  FOR_EACH (access, stmt->accesses)
    {
      isl_map *relation = isl_map_gist_domain (isl_map_copy (access->relation),
                                               isl_set_copy (stmt->domain));
      relation = isl_map_drop_unused_params (relation);
      fprintf (file, "  %s%s: ", access->is_certain ? "" : "may-",
               access->is_write ? "write" : "read");
      print_line (file, "", isl_map_to_str (relation));
      isl_map_free (relation);
    }
}

static void
print_assumption (FILE *file, const struct assumption *a)
{
  fprintf (file, "unless %s: ", assumption_name (a->kind));
  if (a->value)
    {
      fprintf (file, "%" PRId64 " <= ", a->low);
      print_expr (file, poly_to_expr (a->value->whole));
      fprintf (file, " <= %" PRId64 "\n", a->high);
      return;
    }
  print_expr (file, a->var ? a->var : expr_not (a->condition));
  print_line (file, " where ", isl_set_to_str (a->where));
}

void
scop_print (FILE *file, const struct scop *scop)
{
  FOR_EACH (parameter, scop->parameters)
    if (parameter->size > 2)
      {
        fprintf (file, "parameter p%d: ", parameter->id);
        print_expr (file, parameter);
        fputc ('\n', file);
      }
  FOR_EACH (stmt, scop->statements)
    print_statement (file, stmt);
  FOR_EACH (a, scop->assumptions)
    print_assumption (file, a);
  FOR_EACH (source, scop->statements)
    FOR_EACH (sink, scop->statements)
      if (scop_dependence (scop, source, sink))
        print_line (file, "dependence: ",
                    isl_map_to_str (scop_dependence (scop, source, sink)));
}
