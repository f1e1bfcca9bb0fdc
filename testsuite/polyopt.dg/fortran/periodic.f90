! Periodic borders, by mod and by modulo.

! { dg-do run }
! { dg-additional-options "-fplugin-arg-polyopt-force -fno-inline" }
include 'harness.inc'

module kernels
  implicit none
contains
  subroutine stream(nx, ny, x, y)
    integer :: nx, ny, i, j
    real(8) :: x(nx, ny), y(nx, ny)
    do j = 1, ny ! { dg-line stream }
      do i = 1, nx
        y(i, j) = x(mod(i, nx) + 1, j) - x(modulo(i - 2, nx) + 1, j) * x(i, modulo(j, ny) + 1)
      end do
    end do
  end subroutine

  subroutine signs(n, y)
    integer :: n, i, j
    real(8) :: y(-n:n, -n:n)
    do i = -n, n ! { dg-line signs }
      do j = -n, n
        y(i, j) = modulo(i, 2 * j + 1)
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
  call stream(37, 20, a, b)
  call stream(2, 1, b, a)
  call mix_double(b, size(b))
  call signs(9, b)
  call stream(1, 3, b, a)
  call mix_double(a, size(a))
  call mix_double(b, size(b))
  call finish()
end program

! { dg-final { kernel-ran stream } }
! { dg-final { kernel-ran signs } }
! { dg-final { scan-dump-not {(?n)read: .*\[o0, o1} } }
! { dg-final { same-output-as-plain } }
