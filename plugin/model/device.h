/* What a device can do as the host does.  */

#ifndef POLYOPT_MODEL_DEVICE_H
#define POLYOPT_MODEL_DEVICE_H

#include "ir/kernel.h"
#include "model/device-functions.h"
#include "model/scop.h"

/* Return whether a device can run the statements of SCOP, or decline it.  */
bool suits_device (const struct scop *scop);

/* Return whether evaluating E meets a case that a device must leave to the
   host, such as one that sets errno.  */
struct expr *find_doubt (struct expr *e);

/* Return E without the calls that are always such a case.  */
struct expr *without_host_calls (struct expr *e);

/* Return the enum polyopt_needs of STMTS.  */
int64_t device_needs (const stmt_vec *stmts);

#endif
