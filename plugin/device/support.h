/* What a device can do as the host does.  */

#ifndef POLYOPT_DEVICE_SUPPORT_H
#define POLYOPT_DEVICE_SUPPORT_H

#include "ir/kernel.h"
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

/* Return CALL in OpenCL C.  That is the name of a function, or else a pattern
   in which $0 and so on stand for the operands, and $t for the type of the
   first.  */
const char *opencl_spelling (const struct expr *call);

#endif
