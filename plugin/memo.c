/* Tables that remember something for each pair of keys.  Nothing can list the
   entries, so no result depends on where the keys are in memory.  */

#include "memo.h"

#include <stdint.h>

struct memo_entry
{
  const void *a, *b;
  void *value;
  struct memo_entry *next;
};

static struct memo_entry **
bucket_of (const struct memo *memo, const void *a, const void *b)
{
  uint64_t hash = ((uintptr_t)a * 1021 + (uintptr_t)b) * 0x9e3779b97f4a7c15u;
  return &memo->buckets[(hash >> 32) % memo->n_buckets];
}

static void
insert (struct memo *memo, struct memo_entry *entry)
{
  struct memo_entry **bucket = bucket_of (memo, entry->a, entry->b);
  entry->next = *bucket;
  *bucket = entry;
}

static void
grow (struct memo *memo)
{
  struct memo old = *memo;
  memo->n_buckets = 4 * old.n_buckets + 16;
  memo->buckets
      = NEW_ARRAY (memo->arena, struct memo_entry *, memo->n_buckets);
  for (int i = 0; i < old.n_buckets; i++)
    for (struct memo_entry *e = old.buckets[i], *next; e; e = next)
      {
        next = e->next;
        insert (memo, e);
      }
}

void **
memo_at (struct memo *memo, const void *a, const void *b)
{
  if (memo->n_entries == memo->n_buckets)
    grow (memo);
  for (struct memo_entry *e = *bucket_of (memo, a, b); e; e = e->next)
    if (e->a == a && e->b == b)
      return &e->value;
  struct memo_entry *entry = NEW (memo->arena, struct memo_entry);
  entry->a = a;
  entry->b = b;
  insert (memo, entry);
  memo->n_entries++;
  return &entry->value;
}
