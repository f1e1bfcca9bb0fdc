! Patterns match in any case, and the lines use the source's names.

! { dg-do compile }
! { dg-additional-options "-fplugin-arg-polyopt-skip=SLOW_*" }
! { dg-additional-options "-O3 -fplugin-arg-polyopt-tile=8,4" }

module images
contains
  subroutine slow_flip(a, b)
    real :: a(:,:), b(:,:)
    integer :: row
    do row = 1, size(a, 1) ! { dg-missed "skipped" }
      b(:, row) = a(row, :)
    end do
  end subroutine

  subroutine flip(a, b)
    real :: a(:,:), b(:,:)
    integer :: row, column
    do row = 1, size(a, 1) ! { dg-optimized "tiles of row by 8, column by 4" }
      do column = 1, size(a, 2)
        b(column, row) = a(row, column)
      end do
    end do
  end subroutine

  subroutine shift(field)
    real :: field(:,:)
    integer :: i, j
    do j = 2, size(field, 2) ! { dg-missed "'i' cannot be tiled: the store to 'field' at line 32" }
      do i = 1, size(field, 1) - 1
        field(i, j) = field(i + 1, j - 1)
      end do
    end do
  end subroutine
end module
