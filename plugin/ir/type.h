/* The types of expressions.  They are small, and passed by value.  */

#ifndef POLYOPT_IR_TYPE_H
#define POLYOPT_IR_TYPE_H

#include <stdbool.h>
#include <stdint.h>

enum type_kind
{
  KIND_BOOL,
  KIND_SIGNED,   /* Overflow is undefined.  */
  KIND_WRAPPING, /* Signed, and overflow wraps.  */
  KIND_UNSIGNED,
  KIND_POINTER,
  KIND_REAL
};

/* A scalar has one lane.  A vector of bools has the BITS of the values that
   were compared.  */
struct type
{
  uint8_t kind, bits, lanes;
};

static inline struct type
scalar_type (enum type_kind kind, int bits)
{
  struct type type = { (uint8_t)kind, (uint8_t)bits, 1 };
  return type;
}

static inline struct type
with_lanes (struct type type, int lanes)
{
  type.lanes = (uint8_t)lanes;
  return type;
}

/* The type of counters, subscripts and offsets.  */
#define INDEX_TYPE scalar_type (KIND_SIGNED, 64)
#define NARROW_TYPE scalar_type (KIND_SIGNED, 32) /* On a device.  */
#define BOOL_TYPE scalar_type (KIND_BOOL, 8)

static inline bool
same_type (struct type a, struct type b)
{
  return a.kind == b.kind && a.bits == b.bits && a.lanes == b.lanes;
}

static inline bool
is_signed (struct type type)
{
  return type.kind == KIND_SIGNED || type.kind == KIND_WRAPPING;
}

/* Integers include pointers, but not bools.  */
static inline bool
is_integer (struct type type)
{
  return type.kind != KIND_BOOL && type.kind != KIND_REAL;
}

static inline int
type_bytes (struct type type)
{
  return type.bits / 8 * type.lanes;
}

/* The least and greatest values of integer TYPE that an index can hold.  */

static inline int64_t
type_max (struct type type)
{
  int bits = type.bits - is_signed (type);
  return bits >= 63 ? INT64_MAX : (INT64_C (1) << bits) - 1;
}

static inline int64_t
type_min (struct type type)
{
  return is_signed (type) ? -type_max (type) - 1 : 0;
}

#endif
