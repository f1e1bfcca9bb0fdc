"""The fixed text at the top of each program, which maps, fills and hashes the arrays.

`place` gives an array its memory, and `finish` hashes and unmaps all that a call had.
About one real in 60 is a zero of either sign, and one integer or byte in 13 is zero.
"""

from nests import preludes

from .calls import MEMBERS
from .values import Type

C = """\
#include <errno.h>
#include <fenv.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#define OPAQUE __attribute__((noipa))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

""" + f"struct placement {{ int {', '.join(MEMBERS)}; }};" + """
struct sizes { int n; long m; unsigned short p; int t; };
int global_n, global_m, global_p, global_t;
static uint64_t noise, hash;
/* REAL is the size of a real, or 0 for integers. */
static struct mapping { char *start, *at; size_t mapped, hashed, real; } mappings[64];
static int n_mappings;

OPAQUE static unsigned draw(void) {
  noise = noise * 6364136223846793005u + 1442695040888963407u;
  return noise >> 33;
}

OPAQUE void note(uint64_t bits) {
  hash = (hash ^ bits) * 0x9e3779b97f4a7c15u;
  hash ^= hash >> 29;
}

OPAQUE void note_real(double x) {
  uint64_t bits = 1;
  if (x == x)
    memcpy(&bits, &x, 8);
  note(bits);
}

OPAQUE static struct mapping *map(size_t bytes, int at_end) {
  size_t page = getpagesize(), inner = (bytes + page - 1) / page * page;
  struct mapping *new_one = &mappings[n_mappings++];
  new_one->mapped = inner + 2 * page;
  new_one->start = (char *) mmap(0, new_one->mapped, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mprotect(new_one->start + page, inner, PROT_READ | PROT_WRITE))
    abort();
  new_one->at = new_one->start + page + (at_end ? inner - bytes : 0);
  new_one->hashed = 0;
  return new_one;
}

OPAQUE void *table(size_t bytes) { return map(bytes, 1)->at; }

OPAQUE void *place(const struct placement *in, size_t size, int is_real) {
  struct mapping *own = map(in->count * size, in->at_end);
  if (in->host >= 0)
    return mappings[in->host].at + in->offset * size;
  own->hashed = in->count * size;
  own->real = is_real ? size : 0;
  for (char *at = own->at; at < own->at + own->hashed; at += is_real ? size : 1) {
    unsigned r = draw();
    double x = r % 61 == 0 ? (r & 64 ? 0.0 : -0.0) : ((int) (r % 20001) - 10000) / 9973.0;
    if (own->real == 8)
      *(double *) at = x;
    else if (own->real == 4)
      *(float *) at = x;
    else
      *at = r % 13 == 0 ? 0 : r >> 8;
  }
  return own->at;
}

OPAQUE int row_start(const struct placement *in, int row) {
  row = row == in->alias ? in->aliased : row;
  return (in->flipped ? in->rows - 1 - row : row) * in->ld;
}

OPAQUE static void finish(void) {
  while (n_mappings > 0) {
    struct mapping *old = &mappings[--n_mappings];
    for (char *at = old->at; at < old->at + old->hashed; at += old->real ? old->real : 1)
      if (old->real)
        note_real(old->real == 8 ? *(double *) at : *(float *) at);
      else
        note((unsigned char) *at);
    munmap(old->start, old->mapped);
  }
}
"""

CXX = "#include <vector>\n" + C + """
template <typename T, typename Index> struct View {
  T *origin;
  Index pitch;
  T &operator()(Index row, Index column) const { return origin[row * pitch + column]; }
};

template <typename T> OPAQUE std::vector<std::vector<T>> copy_rows(T *from, const placement *in) {
  std::vector<std::vector<T>> rows(in->rows);
  for (auto &row : rows) {
    row = std::vector<T>(from, from + in->ld);
    from += in->ld;
  }
  return rows;
}

template <typename T> OPAQUE void put_rows(const std::vector<std::vector<T>> &rows, T *to) {
  for (auto &row : rows) {
    memcpy(to, row.data(), row.size() * sizeof *to);
    to += row.size();
  }
}
"""

# A type's place in this list, from 1, is its code in the Fortran below.
FORTRAN_TYPES = [each for each in Type if not each.is_unsigned]


def _visit(code: int, type: Type) -> str:
    """Return the case that fills or hashes an array of the type."""
    if type.is_real:
        drawn = "merge(sign(0d0, x), x, mod(noise, 61_8) == 0)"
        absorb = f"note_real(real(data{code}(i), 8))"
    else:
        drawn = f"merge(0_8, int(x * (huge(0_{type.size}) * 0.99d0), 8), mod(noise, 13_8) == 0)"
        absorb = f"mix(int(data{code}(i), 8))"
    return f"""\
    case ({code})
      call c_f_pointer(own%at, data{code}, [own%count])
      do i = 1, own%count
        if (filling) then
          x = draw()
          data{code}(i) = {drawn}
        else
          call {absorb}
        end if
      end do
"""


FORTRAN = preludes.FORTRAN + f"""
module memory
  use iso_c_binding
  use support
  implicit none
  type placement
    integer :: {', '.join(MEMBERS)}
  end type
  type sizes
    integer :: n, m, p, t
  end type
  type mapping
    integer(c_intptr_t) :: start, mapped
    type(c_ptr) :: at
    integer :: count, code
  end type
  integer, parameter :: size_of(*) = {[each.size for each in FORTRAN_TYPES]}
  ! Linux's values.
  integer(c_int), parameter :: prot_none = 0, prot_read_write = 3, map_private_anonymous = 34
  integer :: global_n, global_m, global_p, global_t, n_mappings = 0
  type(mapping) :: mappings(0:63)
  interface
    integer(c_intptr_t) function mmap(at, bytes, prot, flags, file, offset) bind(c)
      import
      integer(c_intptr_t), value :: at, bytes, offset
      integer(c_int), value :: prot, flags, file
    end function
    integer(c_int) function mprotect(at, bytes, prot) bind(c)
      import
      integer(c_intptr_t), value :: at, bytes
      integer(c_int), value :: prot
    end function
    integer(c_int) function munmap(at, bytes) bind(c)
      import
      integer(c_intptr_t), value :: at, bytes
    end function
    integer(c_int) function getpagesize() bind(c)
      import
    end function
  end interface
contains
  subroutine note_real(x)
    real(8), value :: x
    call mix(merge(transfer(x, 1_8), 1_8, x == x))
  end subroutine

  subroutine visit(own, filling)
    type(mapping), intent(in) :: own
    logical, intent(in) :: filling
""" + "".join(
    f"    {each.fortran_name}, pointer, volatile :: data{code}(:)\n"
    for code, each in enumerate(FORTRAN_TYPES, 1)
) + """\
    real(8) :: x
    integer :: i
    select case (own%code)
""" + "".join(_visit(code, each) for code, each in enumerate(FORTRAN_TYPES, 1)) + """\
    end select
  end subroutine

  type(c_ptr) function place(in, code)
    type(placement), intent(in) :: in
    integer, intent(in) :: code
    integer(c_intptr_t) :: page, bytes, inner, start, at
    page = getpagesize()
    bytes = in%count * size_of(code)
    inner = (bytes + page - 1) / page * page
    start = mmap(0_c_intptr_t, inner + 2 * page, prot_none, map_private_anonymous, -1, 0_c_intptr_t)
    if (mprotect(start + page, inner, prot_read_write) /= 0) error stop
    at = start + page + in%at_end * (inner - bytes)
    if (in%host >= 0) at = transfer(mappings(in%host)%at, at) + in%offset * size_of(code)
    place = transfer(at, place)
    mappings(n_mappings) = mapping(start, inner + 2 * page, place, in%count, code)
    call visit(mappings(n_mappings), filling=.true.)
    n_mappings = n_mappings + 1
  end function

  integer function row_start(in, row)
    type(placement), intent(in) :: in
    integer, value :: row
    if (row == in%alias) row = in%aliased
    row_start = merge(in%rows - 1 - row, row, in%flipped /= 0) * in%ld
  end function

  subroutine finish()
    do while (n_mappings > 0)
      n_mappings = n_mappings - 1
      call visit(mappings(n_mappings), filling=.false.)
      if (munmap(mappings(n_mappings)%start, mappings(n_mappings)%mapped) /= 0) error stop
    end do
  end subroutine
end module
"""
