! A logical has one bit of precision, but this kind is stored in more bytes than
! any integer of a kernel.

! { dg-do compile { target int128 } }
! { dg-additional-options "-fplugin-arg-polyopt-force" }

subroutine compare(x, flags, n)
  integer :: n, i, j
  real(8) :: x(n, n)
  logical(16) :: flags(n, n)
  do i = 1, n ! { dg-missed {\[type\]} }
    do j = 1, n
      flags(i, j) = x(j, i) > 0
    end do
  end do
end subroutine

subroutine copy_records(from, to, n)
  type :: cell
    sequence
    logical(16) :: is_marked
    real(8) :: x, y
  end type
  integer :: n, i, j
  type(cell) :: from(n, n), to(n, n)
  do i = 1, n ! { dg-missed {\[type\]} }
    do j = 1, n
      to(i, j) = from(j, i)
    end do
  end do
end subroutine

! { dg-final { same-assembly-as-plain } }
