! Mask registers let GCC divide under a test, but not within parentheses.

! { dg-do compile { target x86_64-*-* } }
! { dg-options "-O3 -march=skylake-avx512 -mprefer-vector-width=512" }

subroutine limit (m, n, behind, ahead, slope)
  integer :: m, n, i, j
  double precision :: behind(m, n), ahead(m, n), slope(m, n), s
  do j = 1, n ! { dg-optimized {optimised: vectors} }
    do i = 1, m
      s = 0
      if (behind(i, j) * ahead(i, j) > 0) &
        s = 2 * behind(i, j) * ahead(i, j) / (behind(i, j) + ahead(i, j))
      slope(i, j) = s
    end do
  end do
end
