! A kernel calls the scalar exp, as plain -O2 does: the vector one rounds
! differently.

! { dg-do run }
! { dg-additional-options "-fplugin-arg-polyopt-force -fno-inline" }
include 'harness.inc'

module kernels
  implicit none
contains
  subroutine decay(x, y, n)
    integer :: n, i, j
    real(8) :: x(n, n), y(n, n)
    do i = 1, n ! { dg-line nest }
      do j = 1, n
        y(i, j) = exp(x(i, j))
      end do
    end do
  end subroutine
end module

program main
  use harness
  use kernels
  implicit none
  real(8) :: a(67, 67), b(67, 67)

  call fill_double(a, size(a))
  call decay(a, b, 67)
  call mix_double(b, size(b))
  call finish()
end program

! { dg-optimized "interchange" "" { target *-*-* } nest }
! { dg-final { kernel-ran nest } }
! { dg-final { same-output-as-plain } }
