! nint gets lanes, and rounds halves away from zero.
! { dg-do run { target avx2 } }
! { dg-additional-options "-mavx2 -fno-inline" }

subroutine wrap(n, x, y)
  integer :: n, i
  real(8) :: x(n), y(n)
  do i = 1, n ! { dg-final { lanes-ran . } }
    y(i) = x(i) - 4 * nint(x(i) / 4)
  end do
end subroutine

program nearest
  integer, parameter :: n = 4003
  real(8) :: x(n), y(n)
  integer, volatile :: length = n
  x = [(0.25d0 * (i - 2000), i = 1, n)]
  x(1) = 4 * 0.49999999999999994d0
  call wrap(length, x, y)
  print *, y(1), y(1990:2010), sum(y * x)
end program

! { dg-final { same-output-as-plain } }
