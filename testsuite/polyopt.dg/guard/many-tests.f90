! However many tests the guard has, GCC must not take the loops behind it for
! cold, and leave them scalar.  Each array here needs a test of its stride.

! { dg-do compile { target x86_64-*-* } }
! { dg-additional-options "-mavx2" }

subroutine by_rows(a, b, c, d, e, f, g, h, p, q, r, s, t, u, v, w)
  real(8), dimension(:,:), intent(in) :: a, b, c, d, e, f, g, h
  real(8), dimension(:,:), intent(out) :: p, q, r, s, t, u, v, w

  do i = 1, size(a, 1) ! { dg-line nest }
    do j = 1, size(a, 2)
      p(i,j) = a(i,j) * b(i,j)
      q(i,j) = b(i,j) * c(i,j)
      r(i,j) = c(i,j) * d(i,j)
      s(i,j) = d(i,j) * e(i,j)
      t(i,j) = e(i,j) * f(i,j)
      u(i,j) = f(i,j) * g(i,j)
      v(i,j) = g(i,j) * h(i,j)
      w(i,j) = h(i,j) * a(i,j)
    end do
  end do
end subroutine

! { dg-optimized "" "transformed" { target *-*-* } nest }
! { dg-final { scan-assembler {vmulpd[^\n]*ymm} } }
