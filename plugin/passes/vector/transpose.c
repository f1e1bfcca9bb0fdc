/* Between vectors and records in memory: the members of structures, or short
   pieces of rows.  Each record is moved whole, and transposed in registers.

   A vector falls into segments, and each segment is transposed by itself.  In
   memory its elements are numbered by lane and then by member, and in the
   vectors the other way round.  Each round of shuffles rotates the bits of
   those numbers by one.  */

#include "passes/vector/widen.h"

#include <string.h>

/* Return how many lanes of TYPE a segment has.  */
static int
segment_lanes (const struct widener *w, struct type type)
{
  int lanes = SEGMENT_BYTES / type_bytes (type);
  return lanes < w->lanes ? lanes : w->lanes;
}

/* Return half of each segment of A and B, the second if HALF is 1.  If it
   INTERLEAVES those are the low or the high lanes in turn, and otherwise the
   even or the odd ones.  */
static struct expr *
merge (struct widener *w, struct expr *a, struct expr *b, bool interleaves,
       int half)
{
  int m = segment_lanes (w, with_lanes (a->type, 1)), picks[MAX_LANES];
  for (int i = 0; i < w->lanes; i++)
    {
      int at = i % m, of_b = interleaves ? at % 2 : at >= m / 2;
      picks[i] = of_b * w->lanes + i - at
                 + (interleaves ? half * m / 2 + at / 2 : (2 * at + half) % m);
    }
  return hold (w, "mixed", expr_shuffle (a, b, picks));
}

/* Rotate the numbers of the elements of the N VECTORS by as many bits as
   FACTOR has, to the left if it INTERLEAVES.  */
static void
rotate (struct widener *w, struct expr **vectors, int n, bool interleaves,
        int factor)
{
  for (; factor > 1 && n > 1; factor /= 2)
    {
      struct expr *old[SEGMENT_BYTES];
      memcpy (old, vectors, n * sizeof (struct expr *));
      for (int j = 0; j < n / 2; j++)
        for (int half = 0; half < 2; half++)
          if (interleaves)
            vectors[2 * j + half]
                = merge (w, old[j], old[j + n / 2], true, half);
          else
            vectors[j + half * n / 2]
                = merge (w, old[j + j], old[j + j + 1], false, half);
    }
}

/* Return the type of one access to R.  A record that fills no segment moves as
   an integer.  */
static struct type
piece_type (const struct widener *w, const struct records *r)
{
  int m = segment_lanes (w, r->type);
  return r->is_dense || m / r->count == 1 ? with_lanes (r->type, m)
         : r->count == 1
             ? r->type
             : scalar_type (KIND_UNSIGNED, r->count * r->type.bits);
}

/* Set PIECES to the memory that makes up vector number J of R, and return how
   many there are.  */
static int
find_pieces (const struct widener *w, const struct records *r, int j,
             struct expr **pieces)
{
  int m = segment_lanes (w, r->type), n = 0;
  int per_segment = m / r->count, step = r->is_dense ? per_segment : 1;
  struct type type = piece_type (w, r);
  for (int segment = 0; segment < w->lanes; segment += m)
    for (int k = 0; k < per_segment; k += step)
      pieces[n++] = expr_load (type, r->address[segment + j * per_segment + k],
                               r->group);
  return n;
}

static struct expr *
read_as (struct type type, struct expr *e)
{
  return same_type (type, e->type) ? e : expr_typed (OP_BITCAST, type, e);
}

void
load_records (struct widener *w, const struct records *r,
              struct expr **members)
{
  struct expr *pieces[MAX_LANES];
  for (int j = 0; j < r->count; j++)
    members[j]
        = hold (w, "loaded",
                read_as (with_lanes (r->type, w->lanes),
                         expr_join (find_pieces (w, r, j, pieces), pieces)));

  /* Narrow elements have quick instructions only to interleave them.  */
  if (type_bytes (r->type) < 4)
    rotate (w, members, r->count, true, segment_lanes (w, r->type));
  else
    rotate (w, members, r->count, false, r->count);
}

void
store_records (struct widener *w, const struct records *r,
               struct expr **members)
{
  struct expr *pieces[MAX_LANES];
  rotate (w, members, r->count, true, r->count);
  for (int j = 0; j < r->count; j++)
    {
      int n = find_pieces (w, r, j, pieces), lanes = piece_type (w, r).lanes;
      struct expr *all
          = read_as (with_lanes (piece_type (w, r), n * lanes), members[j]);
      for (int i = 0; i < n; i++)
        emit_assign (w->scope->block, pieces[i],
                     expr_extract (all, i * lanes, lanes))
            ->origin
            = w->origin;
    }
}

/* Return the even segments of A and then of B, or the odd ones if HALF is 1.
 */
static struct expr *
merge_segments (struct widener *w, struct expr *a, struct expr *b, int half)
{
  int m = segment_lanes (w, with_lanes (a->type, 1)), picks[MAX_LANES];
  for (int i = 0; i < w->lanes; i++)
    picks[i] = (2 * (i / m) + half) * m + i % m;
  return hold (w, "mixed", expr_shuffle (a, b, picks));
}

/* Each round halves the number of vectors, and the terms of each sum.  */
struct expr *
add_across (struct widener *w, struct expr **vectors)
{
  int m = segment_lanes (w, with_lanes (vectors[0]->type, 1));
  for (int n = w->lanes; n > 1; n /= 2)
    for (int j = 0; j < n / 2; j++)
      {
        struct expr *a = vectors[j + j], *b = vectors[j + j + 1], *halves[2];
        for (int half = 0; half < 2; half++)
          halves[half] = n * m > w->lanes ? merge (w, a, b, false, half)
                                          : merge_segments (w, a, b, half);
        vectors[j] = hold (w, "sums", expr_add (halves[0], halves[1]));
      }
  return vectors[0];
}
