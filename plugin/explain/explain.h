/* Telling users what became of their loops, in their own terms.

   Call these only once the job's work is done and paid for, so that asking
   changes nothing.  */

#ifndef POLYOPT_EXPLAIN_EXPLAIN_H
#define POLYOPT_EXPLAIN_EXPLAIN_H

#include "job.h"

struct schedule;

/* Return the gains that SCHEDULE expects, in a few words.  */
const char *summarise (const struct schedule *schedule);

/* Return what SCHEDULE does with the nest whose outer loop is tested at an
   origin for which IS_NEST holds, given DATA.  Return null if that has no
   statement.  */
const char *give_account (const struct schedule *schedule,
                          bool (*is_nest) (origin_t, const void *),
                          const void *data);

/* Print the loops of SCHEDULE to FILE as C, under TITLE.  */
void print_listing (FILE *file, const struct schedule *schedule,
                    const char *title);

#endif
