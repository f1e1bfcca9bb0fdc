! Reductions into dummy arguments.

! { dg-do run { target nvptx } }
! { dg-additional-options "-fplugin-arg-polyopt-offload=nvptx" }
! { dg-additional-options "-fplugin-arg-polyopt-force" }
include 'harness.inc'

subroutine survey (n, x, positive, most)
  integer :: n, positive, i, j
  real(8) :: x(n, n), most
  do j = 1, n ! { dg-line nest }
    do i = 1, n
      if (x(i, j) > 0) positive = positive + 1
      most = max (most, abs (x(i, j)))
    end do
  end do
end

program main
  use harness
  real(8) :: x(90, 90), most(1) = 0
  integer :: positive(1) = 3
  call fill_double (x, size (x))
  call survey (90, x, positive(1), most(1))
  call mix (positive, 1)
  call mix_double (most, 1)
  call finish
end

! { dg-final { scan-dump-times {reduction in S} 2 } }
! { dg-final { device-ran nest } }
! { dg-final { same-output-as-plain } }
