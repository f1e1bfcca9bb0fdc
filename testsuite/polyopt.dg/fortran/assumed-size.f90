! Assumed-size arrays, and lower bounds other than 1.

! { dg-do run }
! { dg-additional-options "-fplugin-arg-polyopt-force -fno-inline" }
include 'harness.inc'

module kernels
  implicit none
contains
  subroutine leading(n, ld, x, y)
    integer :: n, ld, i, j
    real(8) :: x(ld, *), y(ld, *)
    do i = 1, n ! { dg-line leading }
      do j = 1, n
        x(i, j) = x(i, j) + y(j, i)
      end do
    end do
  end subroutine

  subroutine centred(n, x, y)
    integer :: n, i, j
    real(8) :: x(-n:n, -n:n), y(0:2 * n, -n:n)
    do i = -n, n ! { dg-line centred }
      do j = -n, n
        x(i, j) = x(i, j) * y(i + n, j)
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
  call leading(31, 37, a, b)
  call centred(18, a, b)
  call mix_double(a, size(a))
  call finish()
end program

! { dg-optimized "optimised" "" { target *-*-* } leading }
! { dg-optimized "optimised" "" { target *-*-* } centred }
! { dg-final { kernel-ran leading } }
! { dg-final { kernel-ran centred } }
! { dg-final { same-output-as-plain } }
