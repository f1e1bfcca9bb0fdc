! GCC threads the tests, finds each exponent constant, and multiplies it out.

! { dg-do run }
! { dg-additional-options "-fplugin-arg-polyopt-force -fno-inline" }

subroutine chosen(n, x, y, m)
  integer :: n, i, j, k, m(n, n)
  real(8) :: x(n, n), y(n, n), t
  do i = 1, n ! { dg-missed {exponent of a power} }
    do j = 1, n
      k = 5
      if (m(i, j) > 0) k = 6
      t = x(i, j) * y(i, j)
      x(i, j) = t**k
      if (m(i, j) > 0) y(i, j) = t
    end do
  end do
end

program main
  real(8), save :: x(99, 99), y(99, 99)
  integer, save :: m(99, 99)
  integer, volatile :: n = 99
  x = 1.3d0
  y = 1
  m = 0
  call chosen(n, x, y, m)
  print '(z17)', x(1, 1)
end

! { dg-final { same-output-as-plain } }
