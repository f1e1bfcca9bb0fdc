! The intrinsics for extrema, whose flags settle at the first number.

! { dg-do run }
! { dg-additional-options "-fplugin-arg-polyopt-force -fno-inline" }
include 'harness.inc'

module kernels
  implicit none
contains
  subroutine largest(n, a, r)
    integer :: n
    real(8) :: a(n, n), r
    r = maxval(a) ! { dg-final { lanes-ran . } }
  end subroutine

  subroutine least_wanted(n, a, b, r)
    integer :: n
    real(8) :: a(n, n), b(n, n), r
    r = minval(a, mask=b > 0) ! { dg-final { lanes-ran . } }
  end subroutine

  subroutine position(n, a, r)
    integer :: n
    real(8) :: a(n), r
    r = maxloc(a, 1) ! { dg-final { lanes-ran . } }
  end subroutine
end module

program main
  use harness
  use kernels
  implicit none
  integer, parameter :: n = 13
  real(8) :: a(n, n), b(n, n), r(3)
  integer, volatile :: round

  do round = 0, 23
    call fill_double(a, size(a))
    call fill_double(b, size(b))
    call spoil(a, round)
    call largest(n, a, r(1))
    call least_wanted(n, a, b, r(2))
    call position(n * n, a, r(3))
    call mix_double(r, size(r))
  end do
  call finish()
contains
  ! Make zeros the extrema, and put NaNs at the start and here and there.
  subroutine spoil(x, round)
    real(8), volatile :: x(n * n)
    integer, value :: round
    integer :: i
    do i = 1, n * n
      x(i) = merge(sign(0d0, x(i)), (-1d0)**round, abs(x(i)) < 50)
      if (i <= 8 * round - 7 .or. mod(i, 29) == round) x(i) = transfer(-1_8, 1d0)
    end do
  end subroutine
end program

! { dg-final { scan-dump-times {;; after vectorise(?:(?!\n;; ).)*loses_} 3 } { target gcc12 } }
! { dg-final { same-output-as-plain } }
