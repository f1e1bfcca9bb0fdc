! Array assignments, the second of which needs a temporary.

! { dg-do run }
! { dg-additional-options "-fplugin-arg-polyopt-force -fno-inline" }
include 'harness.inc'

module kernels
  implicit none
contains
  subroutine direct(n, x, y)
    integer :: n
    real(8) :: x(n, n), y(n, n)
    x = x + transpose(y) ! { dg-line direct }
  end subroutine

  subroutine smooth(n, x)
    integer :: n
    real(8) :: x(n, n)
    x(2:n - 1, :) = x(1:n - 2, :) + x(3:n, :) ! { dg-line smooth }
  end subroutine
end module

program main
  use harness
  use kernels
  implicit none
  real(8) :: a(37, 37), b(37, 37)

  call fill_double(a, size(a))
  call fill_double(b, size(b))
  call direct(37, a, b)
  call smooth(37, a)
  call mix_double(a, size(a))
  call finish()
end program

! { dg-optimized "optimised" "" { target *-*-* } direct }
! { dg-optimized "optimised" "" { target *-*-* } smooth }
! { dg-final { kernel-ran direct } }
! { dg-final { kernel-ran smooth } }
! { dg-final { same-output-as-plain } }
