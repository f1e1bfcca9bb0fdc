/* The cost of the runs of a range, in integer arithmetic.

   This file is part of libpolyopt, under the GNU General Public License,
   version 3 or later, with the GCC Runtime Library Exception, version 3.1.  */

#include "cut.h"

/* Units and weights are scaled to this many bits.  A cost then has at most
   three times as many and one more, which leaves room to multiply by WHOLE. */
enum
{
  PRECISION = 13
};

/* Return the right shift that leaves MAGNITUDE with PRECISION bits at most. */
static int
excess_bits (uint64_t magnitude)
{
  return greatest (0, 64 - __builtin_clzll (magnitude | 1) - PRECISION);
}

static uint64_t
magnitude (int64_t value)
{
  return value < 0 ? -(uint64_t)value : (uint64_t)value;
}

struct profile
polyopt_profile_of (const struct polyopt_range *range)
{
  struct profile profile = { .length = range_length (range) };
  int drop = excess_bits (magnitude (range->first_weight)
                          | magnitude (range->last_weight));
  int64_t first = range->first_weight >> drop;
  int64_t last = range->last_weight >> drop;
  if (profile.length == 1 || first == last || greatest (first, last) <= 0)
    return profile;

  profile.uneven = true;
  profile.first_weight = first;
  profile.last_weight = last;
  profile.shift = excess_bits (profile.length);
  profile.high = profile.units = profile.length >> profile.shift;
  if (first < 0)
    profile.low = (profile.units - 1) * first / (first - last) + 1;
  if (last < 0)
    profile.high = (profile.units - 1) * first / (first - last) + 1;
  return profile;
}

/* Return the sum of the weights of the first COUNT units, negative ones too,
   times 2 (UNITS - 1).  */
static int64_t
weight_sum (const struct profile *profile, int64_t count)
{
  int64_t rise = profile->last_weight - profile->first_weight;
  return count
         * (2 * (profile->units - 1) * profile->first_weight
            + rise * (count - 1));
}

/* Return the cost of the first COUNT units, on the scale of weight_sum.  */
static int64_t
cost (const struct profile *profile, int64_t count)
{
  count = greatest (profile->low, least (count, profile->high));
  return weight_sum (profile, count) - weight_sum (profile, profile->low);
}

static int64_t
total_cost (const struct profile *profile)
{
  return cost (profile, profile->units);
}

int64_t
polyopt_cut (const struct profile *profile, int64_t part, int64_t parts)
{
  if (!profile->uneven || part == 0 || part == parts)
    return even_cut (profile->length, part, parts);

  /* Find the first unit whose middle lies beyond the goal.  */
  int64_t goal = 2 * total_cost (profile) * part / parts;
  int64_t low = 0, high = profile->units;
  while (low < high)
    {
      int64_t unit = (low + high) / 2;
      if (cost (profile, unit) + cost (profile, unit + 1) > goal)
        high = unit;
      else
        low = unit + 1;
    }
  return low << profile->shift;
}

/* Return PART as a share of LENGTH, which is at least as large.  */
static int64_t
fraction (int64_t part, int64_t length)
{
  int drop = greatest (0, excess_bits (length) - 2 * PRECISION);
  return (part >> drop) * WHOLE / greatest (length >> drop, 1);
}

int64_t
polyopt_share (const struct profile *profile, int64_t begin, int64_t end)
{
  if (!profile->uneven)
    return fraction (end - begin, profile->length);
  return fraction (cost (profile, end >> profile->shift)
                       - cost (profile, begin >> profile->shift),
                   total_cost (profile));
}

int64_t
polyopt_largest_share (const struct profile *profile, int64_t parts)
{
  if (!profile->uneven || parts == 1)
    return fraction (even_cut (profile->length, 1, parts), profile->length);

  /* A cut misses its goal by up to half of the heaviest unit.  */
  int64_t weight = greatest (profile->first_weight, profile->last_weight);
  int64_t heaviest
      = fraction (2 * (profile->units - 1) * weight, total_cost (profile));
  return least (WHOLE, greatest (heaviest, WHOLE / parts + heaviest / 2));
}
