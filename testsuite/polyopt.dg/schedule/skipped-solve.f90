! A bound that is a dummy argument may be loaded ahead of a test on data, even
! after a call.  The guard leaves a right-hand side of zeros to the source.

! { dg-do run }
! { dg-require-effective-target avx2 }
! { dg-additional-options "-mavx2 --param l1-cache-size=32 --param l2-cache-size=512" }
! { dg-additional-options "-fplugin-arg-polyopt-no-dispatch" }
! { dg-additional-options "-fno-inline -fno-ipa-cp -fno-ipa-sra" }

subroutine solve (m, n, a, b, announce)
  integer :: m, n, i, j, k
  double precision :: a(m, *), b(m, *)
  external announce
  call announce ()
  do j = 1, n ! { dg-line nest }
    do k = 1, m
      if (b(k, j) /= 0) then
        b(k, j) = b(k, j) / a(k, k)
        do i = k + 1, m
          b(i, j) = b(i, j) - b(k, j) * a(i, k)
        end do
      end if
    end do
  end do
end

subroutine greet ()
  print *, "solving"
end

program main
  double precision :: a(600, 600), b(600, 150)
  external greet
  a = reshape ([(mod (i, 17) / 64d0 + 9, i = 1, size (a))], shape (a))
  b = reshape ([(mod (i, 101), i = 1, size (b))], shape (b))
  call solve (600, 150, a, b, greet)
  print *, iparity (transfer (b, [0_8]))
  b = 0
  b(7, 5) = 1
  call solve (600, 150, a, b, greet)
  print *, iparity (transfer (b, [0_8]))
end

! { dg-optimized "register tiles" "" { target *-*-* } nest }
! { dg-final { kernel-ran nest } }
! { dg-final { original-ran nest "too little work" } }
! { dg-final { same-output-as-plain } }
