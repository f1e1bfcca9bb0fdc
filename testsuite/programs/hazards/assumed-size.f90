! Hazard: declared bounds say little: the last extent is unknown, lower bounds are
! negative and extents may be empty, yet the dependences are real.
include '../../include/harness.inc'

subroutine relax(x, lo, hi, cols)
  implicit none
  integer, intent(in) :: lo, hi, cols
  integer, intent(inout) :: x(lo:hi, 0:*)
  integer :: i, j
  do i = lo + 1, hi
    do j = 0, cols - 2
      x(i, j) = iand(x(i, j) + 5 * x(i - 1, j + 1), 65535)
    end do
  end do
end subroutine

subroutine relax_fixed(x, cols)
  implicit none
  integer, intent(in) :: cols
  integer, intent(inout) :: x(-249:250, *)
  integer :: i, j
  do i = 249, -249, -1
    do j = 1, cols - 1
      x(i, j) = ieor(x(i, j), x(i + 1, j + 1) / 2)
    end do
  end do
end subroutine

program main
  use harness
  implicit none
  integer, save :: a(250000)
  integer, volatile :: opaque = 500
  integer :: n
  n = opaque
  call fill(a, size(a))
  call relax(a, 1, n, n)
  call relax(a, -n, -1, n)
  call relax(a, 0, -1, n)
  call relax(a(1001), -3, n - 9, n - 2)
  call relax_fixed(a, n)
  call relax_fixed(a, n - 500)
  call mix(a, size(a))
  call finish()
end program
