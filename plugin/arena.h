/* Memory that lives as long as the work on one region.  */

#ifndef POLYOPT_ARENA_H
#define POLYOPT_ARENA_H

#include <stddef.h>

struct arena;

struct arena *arena_new (void);

/* Run ARENA's clean-ups, newest first, and release its memory.  */
void arena_free (struct arena *arena);

/* Return SIZE bytes of zeroed memory.  */
void *arena_alloc (struct arena *arena, size_t size);

/* Return how many bytes ARENA has taken from the heap.  */
size_t arena_bytes (const struct arena *arena);

char *arena_printf (struct arena *arena, const char *format, ...)
    __attribute__ ((format (printf, 2, 3)));

/* Have arena_free call RELEASE on OBJECT, and return OBJECT.  */
void *arena_own (struct arena *arena, void *object, void (*release) (void *));

/* Return ITEMS, or a larger copy, with room for one more than COUNT items
   of SIZE bytes.  ITEMS must have been grown by this function alone.  */
void *arena_grow (struct arena *arena, void *items, int count, size_t size);

#define NEW(arena, type) ((type *)arena_alloc (arena, sizeof (type)))
#define NEW_ARRAY(arena, type, count)                                         \
  ((type *)arena_alloc (arena, sizeof (type) * (size_t)(count)))

/* A growable array, which starts out as all zeros.  */
#define VEC(type)                                                             \
  struct                                                                      \
  {                                                                           \
    type *at;                                                                 \
    int n;                                                                    \
  }

#define VEC_PUSH(arena, vec, ...)                                             \
  do                                                                          \
    {                                                                         \
      (vec).at = (__typeof__ ((vec).at))arena_grow (                          \
          arena, (vec).at, (vec).n, sizeof (__typeof__ (*(vec).at)));         \
      (vec).at[(vec).n] = (__VA_ARGS__);                                      \
      (vec).n++;                                                              \
    }                                                                         \
  while (0)

/* Run the next statement with ITEM set to each pointer in VEC.  */
#define FOR_EACH(item, vec)                                                   \
  for (__typeof__ (*(vec).at) *item##_at = (vec).at, item;                    \
       item##_at && item##_at < (vec).at + (vec).n                            \
       && ((item) = *item##_at, 1);                                           \
       item##_at++)

#define LENGTH(array) ((int)(sizeof (array) / sizeof *(array)))

#endif
