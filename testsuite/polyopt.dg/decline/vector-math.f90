! GCC may call the vector exp here, whose bits a kernel could not match.

! { dg-do compile { target x86_64-*-linux-gnu } }
! { dg-options "-O3 -fplugin-arg-polyopt-force" }

subroutine decay(x, y, n)
  integer :: n, i, j
  real(8) :: x(n, n), y(n, n)
  do i = 1, n ! { dg-line nest }
    do j = 1, n
      y(i, j) = exp(x(i, j))
    end do
  end do
end subroutine

! { dg-missed {\[vector-math\]} "" { target *-*-* } nest }
! { dg-final { same-assembly-as-plain } }
