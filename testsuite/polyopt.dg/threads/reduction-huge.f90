! The least finite number is no identity for a maximum that starts at -Infinity.

! { dg-do run }
! { dg-additional-options "-fplugin-arg-polyopt-force -fplugin-arg-polyopt-parallel -fassociative-math -fno-signed-zeros -fno-trapping-math" }

subroutine largest(x, n, m)
  real(8) :: x(n), m, r
  r = m
  do i = 1, n ! { dg-line nest }
    r = max(r, x(i))
  end do
  m = r
end subroutine

program main
  real(8) :: x(9000), m
  m = transfer(-4503599627370496_8, m)
  x = -huge(m)
  call largest(x, 9000, m)
  print *, m
end program

! { dg-final { scan-dump {threads: fixed} } }
! { dg-final { same-output-as-plain } }
