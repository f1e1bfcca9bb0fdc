! The source calls sincos, which a kernel would not.  In glibc 2.36 that differs
! from sin at the angle below.

! { dg-do run }
! { dg-additional-options "-fplugin-arg-polyopt-force -fno-inline" }

subroutine turn(n, x, s, c)
  integer :: n, i, j
  real(8) :: x(n, n), s(n, n), c(n, n)
  do i = 1, n ! { dg-missed {joins a sine and a cosine} "" { target x86_64-*-* } }
    do j = 1, n
      s(i, j) = sin(x(i, j))
      c(i, j) = cos(x(i, j))
    end do
  end do
end

program main
  real(8), save :: x(99, 99), s(99, 99), c(99, 99)
  integer, volatile :: n = 99
  x = 1.6762650767948966d0
  call turn(n, x, s, c)
  print '(2z17)', s(5, 7), c(5, 7)
end

! { dg-final { same-output-as-plain } }
