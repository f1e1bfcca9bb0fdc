! GCC multiplies for x**2.0 and calls pow for x**0.5, and so must a kernel:
! the two ways round differently.

! { dg-do run }
! { dg-additional-options "-fplugin-arg-polyopt-force -fno-inline" }
include 'harness.inc'

module kernels
  implicit none
contains
  subroutine powers(x, y, z, n)
    integer :: n, i, j
    real(8) :: x(n, n), y(n, n), z(n, n)
    do i = 1, n ! { dg-line nest }
      do j = 1, n
        y(i, j) = x(i, j)**2d0
        z(i, j) = (x(i, j) + 1)**0.5d0
      end do
    end do
  end subroutine
end module

program main
  use harness
  use kernels
  implicit none
  real(8) :: a(199, 199), b(199, 199), c(199, 199)

  call fill_double(a, size(a))
  call powers(a, b, c, 199)
  call mix_double(b, size(b))
  call mix_double(c, size(c))
  call finish()
end program

! { dg-optimized "interchange" "" { target *-*-* } nest }
! { dg-final { kernel-ran nest } }
! { dg-final { same-output-as-plain } }
