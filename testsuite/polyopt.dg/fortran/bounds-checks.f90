! The guard proves that no bounds check fails.

! { dg-do run }
! { dg-additional-options "-fplugin-arg-polyopt-force -fno-inline -fcheck=bounds" }
include 'harness.inc'

module kernels
  implicit none
contains
  subroutine update(n, x, y)
    integer :: n, i, j
    real(8) :: x(:, :), y(:, :)
    do i = 1, n ! { dg-line update }
      do j = 1, n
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
  call update(37, a, b)
  call mix_double(a, size(a))
  call finish()
end program

! { dg-optimized "optimised" "" { target *-*-* } update }
! { dg-final { kernel-ran update } }
! { dg-final { same-output-as-plain } }
