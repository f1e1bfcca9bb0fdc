! Hazard: assumed-shape arguments arrive with negative and non-unit strides or
! interleaved with each other, and section assignments overlap their source.
include '../../include/harness.inc'

module nests
  implicit none
contains
  subroutine sweep(x, y)
    integer, intent(inout) :: x(:, :)
    integer, intent(in) :: y(:, :)
    integer :: i, j
    do i = 2, size(x, 1)
      do j = 1, size(x, 2) - 1
        x(i, j) = iand(3 * x(i - 1, j + 1) + x(i, j) + y(i, j), 65535)
      end do
    end do
  end subroutine

  subroutine shuffle(x, n)
    integer, intent(in) :: n
    integer, intent(inout) :: x(n, n)
    x(2:n, :) = iand(x(1:n - 1, :) + x(2:n, n:1:-1), 65535)
    x(n:2:-1, 1:n:3) = ieor(x(n - 1:1:-1, 1:n:3), 5)
    x = ieor(x, transpose(x) / 2)
  end subroutine
end module

program main
  use harness
  use nests
  implicit none
  integer, allocatable :: a(:, :), b(:, :)
  integer, volatile :: opaque = 480
  integer :: n
  n = opaque
  allocate (a(n, n), b(n, n))
  call fill(a, n * n)
  call fill(b, n * n)
  call sweep(a, b)
  call sweep(a(n:1:-1, :), b(:, n:1:-1))
  call sweep(a(n:1:-2, n:1:-3), b(1:n:2, 1:n:3))
  call sweep(a(1:n:2, :), a(n:2:-2, :))
  call sweep(a(n:1, :), b(n:1, :))
  call shuffle(a, n)
  call mix(a, n * n)
  deallocate (a, b)
  call finish()
end program
