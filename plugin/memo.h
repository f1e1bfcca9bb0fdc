/* Tables that remember something for each pair of keys.  */

#ifndef POLYOPT_MEMO_H
#define POLYOPT_MEMO_H

#include "arena.h"

/* It starts out as all zeros, but for its ARENA.  */
struct memo
{
  struct arena *arena;
  struct memo_entry **buckets;
  int n_buckets, n_entries;
};

/* Return the place for what MEMO has under the keys A and B, which holds null
   until it is set.  The place never moves, so it can be a key in turn.  */
void **memo_at (struct memo *memo, const void *a, const void *b);

#endif
