! A directive has GCC call the vector log even at -O2, in a loop of any length.

! { dg-do compile { target x86_64-*-linux-gnu } }
! { dg-options "-O2 -fopenmp-simd -fplugin-arg-polyopt-force" }

subroutine by_openmp(x, y, n)
  integer :: n, i, j
  real(8) :: x(n, n), y(n, n)
  do i = 1, n ! { dg-line openmp }
    !$omp simd
    do j = 1, n
      y(i, j) = log(x(i, j))
    end do
  end do
end subroutine

subroutine by_gcc(x, y, n)
  integer :: n, i, j
  real(8) :: x(n, n), y(n, n)
  do i = 1, n ! { dg-line gcc }
    !GCC$ vector
    do j = 1, n
      y(j, i) = log(x(i, j))
    end do
  end do
end subroutine

! { dg-missed {\[vector-math\]} "" { target *-*-* } openmp }
! { dg-missed {\[vector-math\]} "" { target *-*-* } gcc }
! { dg-final { same-assembly-as-plain } }
