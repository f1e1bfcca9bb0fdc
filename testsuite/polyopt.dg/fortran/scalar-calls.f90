! GCC cannot vectorise the calls in the first three nests, so a kernel has the
! same bits.  It may vectorise those in the others, or in a version of them.

! { dg-do run { target x86_64-*-linux-gnu } }
! { dg-options "-O3 -ffp-contract=off -fno-unswitch-loops -fno-inline -fno-ipa-cp -fplugin-arg-polyopt-force" }

subroutine dense(n, m, l, w, x, b, y)
  integer :: n, m, l, i, j
  real(8) :: w(n, m), x(n, l), b(m), y(m, l)
  do j = 1, l ! { dg-line dense }
    do i = 1, m
      y(i, j) = exp(b(i) + dot_product(w(:, i), x(:, j)))
    end do
  end do
end subroutine

subroutine decay(n, m, t, a)
  integer :: n, m, i
  real(8) :: t(m), a(n, m), f
  do i = 1, m ! { dg-line decay }
    f = t(i)**1.7d0
    a(:, i) = a(:, i) * f
  end do
end subroutine

subroutine settle(n, m, x, a)
  integer :: n, m, i, k
  real(8) :: x(m), a(n, m), s
  do i = 1, m ! { dg-line settle }
    s = x(i)
    do k = 1, n
      s = exp(-s) + a(k, i)
    end do
    x(i) = s
  end do
end subroutine

subroutine across(n, m, l, w, x, y)
  integer :: n, m, l, i, j
  real(8) :: w(m, n), x(n, l), y(m, l)
  do j = 1, l ! { dg-line across }
    do i = 1, m
      y(i, j) = exp(dot_product(w(i, :), x(:, j)))
    end do
  end do
end subroutine

subroutine beside(n, m, t, a, g)
  integer :: n, m, i
  real(8) :: t(m), a(n, m), g(m)
  do i = 1, m ! { dg-line beside }
    g(i) = exp(t(i))
    a(:, i) = 0
  end do
end subroutine

subroutine biased(w, x, y)
  real(8), contiguous :: w(:, :), x(:), y(:)
  integer :: i
  do i = 1, size(y) ! { dg-line biased }
    y(i) = exp(w(1, i) + dot_product(w(:, i), x))
  end do
end subroutine

subroutine last(w, y)
  integer :: i, k
  real(8) :: w(20, 64), y(64), s
  do i = 1, 64 ! { dg-line last }
    do k = 1, 20
      s = w(k, i)
    end do
    y(i) = log(s)
  end do
end subroutine

program main
  implicit none
  integer, volatile :: n = 37, m = 53, l = 41
  real(8) :: w(37, 53), x(37, 41), b(53), y(53, 41)
  integer :: i
  w = reshape([(mod(i * 7919, 2003) / 9973d0, i = 1, size(w))], shape(w))
  x = reshape([(mod(i * 4729, 2011) / 997d0, i = 1, size(x))], shape(x))
  b = w(3, :)
  call dense(n, m, l, w, x, b, y)
  call decay(n, m, b, w)
  call settle(n, m, b, w)
  print '(z16.16)', iparity(transfer(y, [0_8])), iparity(transfer(w, [0_8])), &
    iparity(transfer(b, [0_8]))
end program

! { dg-final { kernel-ran dense } }
! { dg-final { kernel-ran decay } }
! { dg-final { kernel-ran settle } }
! { dg-missed {\[vector-math\]} "" { target *-*-* } across }
! { dg-missed {\[vector-math\]} "" { target *-*-* } beside }
! { dg-missed {\[vector-math\]} "" { target *-*-* } biased }
! { dg-missed {\[vector-math\]} "" { target *-*-* } last }
! { dg-final { same-output-as-plain } }
