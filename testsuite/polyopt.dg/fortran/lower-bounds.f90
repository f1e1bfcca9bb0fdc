! The kernel is for arrays with equal lower bounds, and others run the
! original.

! { dg-do run }
! { dg-additional-options "-fplugin-arg-polyopt-force -fno-inline" }
include 'harness.inc'

module kernels
  implicit none
contains
  subroutine relax(x, y, steps, n)
    real(8), allocatable :: x(:), y(:)
    integer :: steps, n, t, i
    do t = 1, steps ! { dg-line nest }
      do i = 2, n - 1
        y(i) = (x(i - 1) + x(i + 1)) / 2
      end do
      x(:) = y(:)
    end do
  end subroutine
end module

program main
  use harness
  use kernels
  implicit none
  real(8), allocatable :: a(:), b(:), shifted(:)

  allocate(a(90), b(90), shifted(0:89))
  call fill_double(a, 90)
  call fill_double(b, 90)
  call fill_double(shifted, 90)
  call relax(a, b, 9, 88)
  call mix_double(a, 90)
  call relax(a, shifted, 9, 88)
  call mix_double(a, 90)
  call finish()
end program

! { dg-final { scan-dump {unless lower bounds differ} } }
! { dg-final { kernel-ran nest } }
! { dg-final { original-ran nest "lower bounds differ" } }
! { dg-final { same-output-as-plain } }
