! A pipeline by OpenMP constructs, in Fortran.

! { dg-do run }
! { dg-additional-options "-fopenmp -fplugin-arg-polyopt-parallel=openmp" }
! { dg-additional-options "-fplugin-arg-polyopt-force -fno-inline" }
subroutine sweep (m, n, a)
  implicit none
  integer :: m, n, i, j
  integer(8) :: a(m, n)
  do j = 2, n ! { dg-line nest }
    do i = 2, m
      a(i, j) = ieor (a(i, j), a(i - 1, j) / 2 + a(i, j - 1) / 3)
    end do
  end do
end subroutine

program main
  implicit none
  integer(8), save :: a(1700, 140)
  a = 123456789
  call sweep (1700, 140, a)
  print *, sum (a)
end program

! { dg-final { scan-dump {atomic_read} } }
! { dg-final { threads-ran nest } }
! { dg-final { same-output-as-plain } }
