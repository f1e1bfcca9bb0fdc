! Sizes and strides come from descriptors.

! { dg-do run }
! { dg-additional-options "-fplugin-arg-polyopt-force -fno-inline" }
include 'harness.inc'

module kernels
  implicit none
contains
  subroutine whole(x, y)
    real(8) :: x(:, :), y(:, :)
    integer :: i, j
    do i = 1, size(x, 1) ! { dg-line whole }
      do j = 1, size(x, 2)
        x(i, j) = x(i, j) - y(j, i)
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
  call whole(a, b)
  call mix_double(a, size(a))
  call finish()
end program

! { dg-optimized "optimised" "" { target *-*-* } whole }
! { dg-final { kernel-ran whole } }
! { dg-final { same-output-as-plain } }
