/* The steps of a region as one list.  */

#include "normalise/outline.h"

static void
add_lines (struct outline *outline, const step_vec *steps, int parent)
{
  FOR_EACH (step, *steps)
    {
      int at = outline->lines.n;
      VEC_PUSH (outline->region->ir->arena, outline->lines,
                (struct line){ step, parent, 0 });
      if (step->loop)
        add_lines (outline, &step->loop->body, at);
      outline->lines.at[at].end = outline->lines.n;
    }
}

struct outline
outline_region (struct region *region)
{
  struct outline outline = { .region = region };
  add_lines (&outline, &region->body, -1);
  return outline;
}

void
outline_commit (const struct outline *outline)
{
  const struct line *lines = outline->lines.at;
  outline->region->body.n = 0;
  for (int at = 0; at < outline->lines.n; at++)
    {
      struct step *step = lines[at].step;
      if (!step)
        continue;
      if (step->loop)
        step->loop->body.n = 0;
      step_vec *steps = lines[at].parent < 0
                            ? &outline->region->body
                            : &lines[lines[at].parent].step->loop->body;
      VEC_PUSH (outline->region->ir->arena, *steps, step);
    }
}

bool
line_assigns (const struct outline *outline, int at, const struct expr *var)
{
  const struct step *step = outline->lines.at[at].step;
  return step && step->target == var;
}

bool
line_mentions (const struct outline *outline, int at, const struct expr *var)
{
  const struct step *step = outline->lines.at[at].step;
  return step && (step->target == var || step_reads (step, var));
}

int
end_of_parent (const struct outline *outline, int at)
{
  int parent = outline->lines.at[at].parent;
  return parent < 0 ? outline->lines.n : outline->lines.at[parent].end;
}
