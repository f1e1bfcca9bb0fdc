/* An affine region that touches all that a region which is led by data may. */

#ifndef POLYOPT_MODEL_ENVELOPE_H
#define POLYOPT_MODEL_ENVELOPE_H

#include "model/scop.h"

/* Return the model of the envelope of REGION, or null.  REGION has one
   outermost loop, OUTER.  The statements tell what may be touched, but not in
   general what is computed.  */
struct scop *model_envelope (struct job *job, const struct region *region,
                             const struct step *outer);

/* Whether the statements within LOOP, which is directly in the outermost, also
   tell what is computed wherever its guard holds.  */
bool is_modelled_exactly (const struct step *loop);

/* Make the guard of SCOP, a model of an envelope, read nothing that the source
   may stop short of, or else decline.  GIVEN holds in the first iteration.  */
void limit_guard_reads (struct scop *scop, const struct step *outer,
                        struct expr *given);

/* Whether the source makes ACCESS throughout its domain, in each outermost
   iteration where GIVEN holds.  */
bool is_sure (const struct scop *scop, const struct access *access,
              struct expr *given);

/* Return the step of the envelope that makes ACCESS.  */
const struct step *step_of_access (const struct access *access);

/* Whether STMT is within LOOP, a step of the region.  */
bool is_within (const struct statement *stmt, const struct step *loop);

/* Whether ARRAY has the pointers to the rows of another in SCOP.  */
bool is_table (const struct scop *scop, const struct array *array);

#endif
