/* A bump allocator with a list of clean-ups.  */

#include "arena.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum
{
  CHUNK_SIZE = 32 * 1024,
  FIRST_CAPACITY = 4
};

struct chunk
{
  struct chunk *next;
  max_align_t data[];
};

struct cleanup
{
  struct cleanup *next;
  void *object;
  void (*release) (void *);
};

struct arena
{
  struct chunk *chunks;
  char *free;
  size_t room, bytes;
  struct cleanup *cleanups;
};

/* Like GCC's own xcalloc, give up when the machine has no memory left.  */
static void *
allocate (size_t size)
{
  void *memory = calloc (1, size);
  if (!memory)
    {
      fputs ("polyopt: out of memory\n", stderr);
      exit (EXIT_FAILURE);
    }
  return memory;
}

struct arena *
arena_new (void)
{
  return allocate (sizeof (struct arena));
}

void
arena_free (struct arena *arena)
{
  for (struct cleanup *c = arena->cleanups; c; c = c->next)
    c->release (c->object);
  while (arena->chunks)
    {
      struct chunk *chunk = arena->chunks;
      arena->chunks = chunk->next;
      free (chunk);
    }
  free (arena);
}

void *
arena_alloc (struct arena *arena, size_t size)
{
  const size_t unit = _Alignof(max_align_t);
  size = (size / unit + 1) * unit;
  if (size > arena->room)
    {
      arena->room = size > CHUNK_SIZE ? size : CHUNK_SIZE;
      struct chunk *chunk = allocate (sizeof *chunk + arena->room);
      arena->bytes += arena->room;
      chunk->next = arena->chunks;
      arena->chunks = chunk;
      arena->free = (char *)chunk->data;
    }
  arena->room -= size;
  arena->free += size;
  return arena->free - size;
}

size_t
arena_bytes (const struct arena *arena)
{
  return arena->bytes;
}

char *
arena_printf (struct arena *arena, const char *format, ...)
{
  va_list args;
  va_start (args, format);
  size_t size = (size_t)vsnprintf (NULL, 0, format, args) + 1;
  va_end (args);

  char *text = arena_alloc (arena, size);
  va_start (args, format);
  vsnprintf (text, size, format, args);
  va_end (args);
  return text;
}

void *
arena_own (struct arena *arena, void *object, void (*release) (void *))
{
  struct cleanup *c = NEW (arena, struct cleanup);
  *c = (struct cleanup){ arena->cleanups, object, release };
  arena->cleanups = c;
  return object;
}

void *
arena_grow (struct arena *arena, void *items, int count, size_t size)
{
  if (count == 0)
    return arena_alloc (arena, FIRST_CAPACITY * size);
  if (count < FIRST_CAPACITY || (count & (count - 1)) != 0)
    return items;
  return memcpy (arena_alloc (arena, size * 2 * count), items, size * count);
}
