/* An array on a device, and its copies to and from the host.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#ifndef POLYOPT_BUFFER_H
#define POLYOPT_BUFFER_H

#include "driver.h"

/* BYTES at HOST correspond to those at OFFSET in a buffer.  */
struct run
{
  char *host;
  size_t offset, bytes;
};

/* Runs, all of whose offsets lie from BEGIN to before END.  */
struct runs
{
  struct run *at;
  size_t n, room;
  size_t begin, end;
};

struct polyopt_buffer
{
  struct polyopt_session *session;
  struct polyopt_buffer *next;
  struct block device;
  int64_t flags;
  struct runs in, out;
  size_t probed; /* The bytes that IN spanned when it was last probed.  */

  /* The host's images of the part that went in, and of the part that came out.
     Under POLYOPT_MERGE they are the same part.  */
  struct block before, after;
};

failure polyopt_runs_add (struct runs *runs, struct run run);

/* Return why what BUFFER takes in so far cannot be copied, if that is known.
   It looks only now and then, so it may be called after each run.  */
failure polyopt_buffer_check_early (struct polyopt_buffer *buffer);

/* Copy to the device what BUFFER takes in.  */
failure polyopt_buffer_upload (struct polyopt_buffer *buffer,
                               const struct driver *driver);

/* Fetch the results in BUFFER, and keep them from the program for now.  */
failure polyopt_buffer_download (struct polyopt_buffer *buffer,
                                 const struct driver *driver);

/* Store them where they belong.  */
void polyopt_buffer_commit (const struct polyopt_buffer *buffer);

void polyopt_buffer_free (struct polyopt_buffer *buffer,
                          const struct driver *driver);

#endif
