! PR 110381, with the terms in one expression.
! { dg-do run }
! { dg-additional-options "-fplugin-arg-polyopt-force" }
include 'harness.inc'

subroutine sum_parts (n, z, totals)
  implicit none
  integer :: n, i, j
  real(8) :: z(3, n, n)
  real(8) :: totals(n), total
  do j = 1, n ! { dg-line nest }
    total = 0
    do i = 1, n
      total = total + z(2, i, j) + z(3, i, j) + z(1, i, j)
    end do
    totals(j) = total
  end do
end subroutine

program main
  use harness
  implicit none
  integer, volatile :: n = 41
  real(8) :: z(3 * 41 * 41)
  real(8) :: totals(41)
  call fill_double (z, size (z))
  call sum_parts (n, z, totals)
  call mix_double (totals, size (totals))
  call finish
end program

! { dg-final { kernel-ran nest } }
! { dg-final { same-output-as-plain } }
