! gfortran makes a large local array static, even in a pure function.

! { dg-do run }
! { dg-additional-options "-fplugin-arg-polyopt-force -fno-inline" }
! { dg-additional-options "-fplugin-arg-polyopt-parallel" }
include 'harness.inc'

module tables
  implicit none
contains
  pure real(8) function folded (x)
    real(8), value :: x
    real(8) :: table(20000)
    integer :: k
    table(1) = x
    do k = 2, 200
      table(k) = table(k / 2) * 0.5d0 + table(k - 1) * 0.25d0
    end do
    folded = table(200)
  end function

  subroutine add_up (n, a, total)
    integer :: n, i, j, total
    real(8) :: a(n, n)
    integer :: s
    s = 0
    do i = 1, n ! { dg-line sum }
      do j = 1, n
        s = s + int (1000 * folded (a(i, j)))
      end do
    end do
    total = s
  end subroutine
end module

program main
  use harness
  use tables
  real(8), save :: a(200, 200)
  integer :: total
  call fill_double (a, size (a))
  call add_up (200, a, total)
  print *, total
end program

! { dg-prune-output "moved from stack to static" }
! { dg-final { kernel-ran sum } }
! { dg-final { same-output-as-plain } }
