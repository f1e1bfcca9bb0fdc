! A note is on one line with its place, though gfortran quotes the source.

! { dg-do compile }
! { dg-additional-options "-fdiagnostics-show-caret -fplugin-arg-polyopt-explain" }
! { dg-prune-output {place.f90:\d+:\d+: note: polyopt: } }

module counters
  integer :: row, column
contains
  subroutine scale(a, n)
    real :: a(n, n)
    do row = 1, n ! { dg-missed {in memory that the nest writes \('column'} }
      do column = 1, n
        a(row, column) = 3 * a(row, column)
      end do
    end do
  end subroutine
end module
