! PR 110381, with the parts of complex numbers.
! { dg-do run }
! { dg-additional-options "-fplugin-arg-polyopt-force" }
include 'harness.inc'

subroutine sum_parts (n, z, totals)
  implicit none
  integer :: n, i, j
  complex(8) :: z(n, n)
  real(8) :: totals(n), total
  do j = 1, n ! { dg-line nest }
    total = 0
    do i = 1, n
      total = total + aimag (z(i, j))
      total = total + real (z(i, j))
    end do
    totals(j) = total
  end do
end subroutine

program main
  use harness
  implicit none
  integer, volatile :: n = 41
  integer :: i
  complex(8) :: z(41 * 41)
  real(8) :: totals(41)
  z = [(cmplx (1d0 / i, sqrt (1d0 * i), 8), i = 1, size (z))]
  call sum_parts (n, z, totals)
  call mix_double (totals, size (totals))
  call finish
end program

! { dg-final { kernel-ran nest } }
! { dg-final { same-output-as-plain } }
