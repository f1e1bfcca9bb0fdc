! LU with pivoting in column order, which returns at a zero pivot.

! { dg-do run }
! { dg-require-effective-target sse2 }
! { dg-additional-options "-fno-inline -fno-ipa-cp -fplugin-arg-polyopt-no-dispatch" }

subroutine factor (n, a, lda, info)
  integer :: n, lda, info, i, j, k, p
  real(8) :: a(lda, *), t
  info = 0
  do k = 1, n ! { dg-line nest }
    p = k
    do i = k + 1, n
      if (abs (a(i, k)) > abs (a(p, k))) p = i
    end do
    if (a(p, k) == 0) then
      info = k
      return
    end if
    do j = 1, n
      t = a(k, j)
      a(k, j) = a(p, j)
      a(p, j) = t
    end do
    do i = k + 1, n
      a(i, k) = a(i, k) / a(k, k)
    end do
    do j = k + 1, n
      do i = k + 1, n
        a(i, j) = a(i, j) - a(i, k) * a(k, j)
      end do
    end do
  end do
end subroutine

program main
  real(8) :: a(151, 150)
  integer :: info
  call random_init (.true., .true.)
  call random_number (a)
  a(:, 110) = 0
  call factor (150, a, 151, info)
  print *, info, iparity (transfer (a, [0_8]))
end program

! { dg-optimized "register tiles" "" { target *-*-* } nest }
! { dg-final { kernel-ran nest } }
! { dg-final { same-output-as-plain } }
