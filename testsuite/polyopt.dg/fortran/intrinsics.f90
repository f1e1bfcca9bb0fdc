! The loops into which sum and dot_product are expanded.

! { dg-do run }
! { dg-additional-options "-fplugin-arg-polyopt-force -fno-inline" }
include 'harness.inc'

module kernels
  implicit none
contains
  subroutine row_sums(n, x, y)
    integer :: n, i
    real(8) :: x(n), y(n, n)
    do i = 1, n ! { dg-line row_sums }
      x(i) = sum(y(i, :))
    end do
  end subroutine

  subroutine gram(n, x, y)
    integer :: n, i, j
    real(8) :: x(n, n), y(n, n)
    do i = 1, n ! { dg-line gram }
      do j = 1, n
        x(i, j) = x(i, j) + dot_product(y(:, i), y(:, j))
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
  call row_sums(37, a, b)
  call gram(37, a, b)
  call mix_double(a, size(a))
  call finish()
end program

! { dg-optimized "optimised" "" { target *-*-* } row_sums }
! { dg-optimized "register tiles" "" { target *-*-* } gram }
! { dg-final { kernel-ran row_sums } }
! { dg-final { kernel-ran gram } }
! { dg-final { same-output-as-plain } }
