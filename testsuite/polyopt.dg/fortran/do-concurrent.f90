! A do concurrent over two indices, with a mask.

! { dg-do run }
! { dg-additional-options "-fplugin-arg-polyopt-force -fno-inline" }
include 'harness.inc'

module kernels
  implicit none
contains
  subroutine update(n, x, y)
    integer :: n, i, j
    real(8) :: x(n, n), y(n, n)
    do concurrent (i = 1:n, j = 1:n, i /= j) ! { dg-line update }
      x(i, j) = x(i, j) + y(j, i)
    end do
  end subroutine
end module

program main
  use harness
  use kernels
  implicit none
  real(8) :: a(37, 37), b(37, 37)

  call fill_double(a, size(a))
  call fill_double(b, size(b))
  call update(37, a, b)
  call mix_double(a, size(a))
  call finish()
end program

! { dg-optimized "optimised" "" { target *-*-* } update }
! { dg-final { kernel-ran update } }
! { dg-final { same-output-as-plain } }
