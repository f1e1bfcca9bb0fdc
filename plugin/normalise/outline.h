/* The steps of a region as one list, in the order of the text.  */

#ifndef POLYOPT_NORMALISE_OUTLINE_H
#define POLYOPT_NORMALISE_OUTLINE_H

#include "ir/region.h"

struct line
{
  struct step *step; /* Null once it is deleted.  */
  int parent;        /* The line of the loop around it, or -1.  */
  int end;           /* The first line after it and the steps in it.  */
};

struct outline
{
  struct region *region;
  VEC (struct line) lines;
};

struct outline outline_region (struct region *region);

/* Remove from the region the steps of deleted lines.  */
void outline_commit (const struct outline *outline);

/* Whether line AT assigns, or assigns or reads, the scalar VAR.  */
bool line_assigns (const struct outline *outline, int at,
                   const struct expr *var);
bool line_mentions (const struct outline *outline, int at,
                    const struct expr *var);

/* Return the first line after the loop around line AT.  */
int end_of_parent (const struct outline *outline, int at);

#endif
