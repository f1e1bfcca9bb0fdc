! Sections whose first stride is not 1, passed as assumed-shape arrays.

! { dg-do run }
! { dg-additional-options "-fplugin-arg-polyopt-force -fno-inline" }
include 'harness.inc'

module kernels
  implicit none
contains
  subroutine section(x, y)
    real(8) :: x(:, :), y(:, :)
    integer :: i, j
    do i = 1, size(x, 1) ! { dg-line section }
      do j = 1, size(x, 2)
        x(i, j) = x(i, j) + y(j, i)
      end do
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
  call section(a(1:30:2, 3:20), b(1:36:2, 20:6:-1))
  call mix_double(a, size(a))
  call finish()
end program

! { dg-optimized "optimised" "" { target *-*-* } section }
! { dg-final { original-ran section "stride is not 1" } }
! { dg-final { same-output-as-plain } }
