"""The fixed text at the top of each program: filling, hashing and the C++ classes."""

from .dialect import LOOKUP_LENGTH, LOOKUP_RANGE

C = f"""\
#include <assert.h>
#include <errno.h>
#include <math.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#define LOOKUP_LENGTH {LOOKUP_LENGTH}
#define LOOKUP_RANGE {LOOKUP_RANGE}
""" + """\
#ifdef __clang__
#define OPAQUE __attribute__((noinline, weak))
#else
#define OPAQUE __attribute__((noipa))
#endif
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

static uint64_t noise, hash;
int lookup[LOOKUP_LENGTH];

OPAQUE void restart(void) {
  noise = hash = 1;
  for (unsigned i = 0; i < LOOKUP_LENGTH; i++)
    lookup[i] = (i * 2654435761u >> 13) % LOOKUP_RANGE;
}

OPAQUE void fill(void *data, size_t bytes, size_t size, int is_real) {
  for (char *at = (char *)data, *end = at + bytes; at < end; at += size) {
    noise = noise * 6364136223846793005u + 1442695040888963407u;
    uint64_t bits = noise ^ noise >> 32;
    double wide = (double)(int64_t)(noise >> 11) * 0x1p-52 - 1;
    float narrow = (float)wide;
    if (!is_real)
      memcpy(at, &bits, size);
    else if (size == 8)
      memcpy(at, &wide, 8);
    else
      memcpy(at, &narrow, 4);
  }
}

OPAQUE void absorb(const void *data, size_t bytes, size_t size, int is_real) {
  for (const char *at = (const char *)data, *end = at + bytes; at < end; at += size) {
    uint64_t bits = 0;
    if (size == 8) {
      memcpy(&bits, at, 8);
      if (is_real && bits << 1 > 0xffe0000000000000u)
        bits = 1; /* A NaN. */
    } else if (size == 4) {
      uint32_t word;
      memcpy(&word, at, 4);
      bits = is_real && word << 1 > 0xff000000u ? 1 : word;
    } else {
      memcpy(&bits, at, size);
    }
    hash = (hash ^ bits) * 0x9e3779b97f4a7c15u;
    hash ^= hash >> 29;
  }
}
"""

CXX = """\
#include <algorithm>
#include <utility>
#include <vector>
""" + C + """
template <typename T> class Matrix {
public:
  Matrix(size_t rows, size_t columns) : columns_(columns), cells_(rows * columns) {}
  T &operator()(size_t i, size_t j) { return cells_[i * columns_ + j]; }
  const T &operator()(size_t i, size_t j) const { return cells_[i * columns_ + j]; }
  T *data() { return cells_.data(); }
  size_t size() const { return cells_.size(); }

private:
  size_t columns_;
  std::vector<T> cells_;
};

template <typename T> struct View {
  struct Row {
    T *first;
    T &operator[](ptrdiff_t j) const { return first[j]; }
  };
  T *origin;
  ptrdiff_t pitch;
  Row operator[](ptrdiff_t i) const { return {origin + i * pitch}; }
};
"""

FORTRAN = f"""\
module support
  implicit none
  integer, parameter :: lookup_length = {LOOKUP_LENGTH}, lookup_range = {LOOKUP_RANGE}
  integer :: lookup(0:lookup_length - 1)
  integer(8) :: noise, hash
contains
  real(8) function draw()
    noise = mod(noise * 48271, 2147483647_8)
    draw = noise / 1073741823.5d0 - 1
  end function

  subroutine restart()
    integer :: i
    noise = 1
    hash = 1
    do i = 0, lookup_length - 1
      lookup(i) = int(abs(draw()) * lookup_range)
    end do
  end subroutine

  subroutine mix(bits)
    integer(8), value :: bits
    hash = mod(hash * 1000003 + ibits(bits, 32, 32) * 65599 + ibits(bits, 0, 32), 4398046511093_8)
  end subroutine

  subroutine report(name)
    character(*), intent(in) :: name
    character(16), parameter :: digits = '0123456789abcdef'
    integer :: i, digit(16)
    digit = [(int(ibits(hash, 60 - 4 * i, 4)) + 1, i = 0, 15)]
    print '(18a)', name, ' ', (digits(digit(i):digit(i)), i = 1, 16)
    flush (6)
  end subroutine
""" + "".join(
    f"""
  subroutine fill_{suffix}(data, count)
    integer, intent(in) :: count
    {kind}, intent(out) :: data(count)
    integer :: i
    do i = 1, count
      data(i) = {drawn}
    end do
  end subroutine

  subroutine absorb_{suffix}(data, count)
    integer, intent(in) :: count
    {kind}, intent(in) :: data(count)
    integer :: i
    do i = 1, count
      call mix({bits})
    end do
  end subroutine
"""
    for suffix, kind, drawn, bits in (
        ("r8", "real(8)", "draw()", "merge(transfer(data(i), 1_8), 1_8, data(i) == data(i))"),
        ("r4", "real(4)", "real(draw())",
         "merge(transfer(data(i), 1), 1, data(i) == data(i)) * 1_8"),
        ("i8", "integer(8)", "int(abs(draw()) * 1024, 8)", "data(i)"),
    )
) + "end module\n"
