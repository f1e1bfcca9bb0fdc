! A product in the style of the BLAS, on three blocks of one matrix, and one
! that its author has tiled.

! { dg-do run }
! { dg-additional-options "-fplugin-arg-polyopt-force -fno-inline" }
! { dg-additional-options "-fplugin-arg-polyopt-no-dispatch" }
include 'harness.inc'

module kernels
  implicit none
contains
  subroutine update(m, n, k, alpha, a, lda, b, ldb, c, ldc)
    integer :: m, n, k, lda, ldb, ldc, i, j, l
    real(8) :: alpha, a(lda, *), b(ldb, *), c(ldc, *), factor
    do j = 1, n ! { dg-line update }
      do l = 1, k
        if (b(l, j) /= 0) then
          factor = alpha * b(l, j)
          do i = 1, m
            c(i, j) = c(i, j) + factor * a(i, l)
          end do
        end if
      end do
    end do
  end subroutine

  subroutine tiled(n, a, b, c)
    integer :: n, i0, k0, i, j, k
    real(8) :: a(n, n), b(n, n), c(n, n)
    do k0 = 1, n, 16 ! { dg-line tiled }
      do i0 = 1, n, 16
        do j = 1, n
          do k = k0, min(k0 + 15, n)
            do i = i0, min(i0 + 15, n)
              c(i, j) = c(i, j) + a(i, k) * b(k, j)
            end do
          end do
        end do
      end do
    end do
  end subroutine
end module

program main
  use harness
  use kernels
  implicit none
  real(8) :: a(37, 37), c(37, 37)

  call fill_double(a, size(a))
  call fill_double(c, size(c))
  a(3, 20) = 0
  call update(27, 27, 10, -1d0, a(11, 1), 37, a(1, 11), 37, a(11, 11), 37)
  call tiled(37, a, a, c)
  call mix_double(c, size(c))
  call finish()
end program

! { dg-optimized "register tiles" "" { target *-*-* } update }
! { dg-optimized "register tiles; order k, j, i" "" { target *-*-* } tiled }
! { dg-final { kernel-ran update } }
! { dg-final { kernel-ran tiled } }
! { dg-final { same-output-as-plain } }
