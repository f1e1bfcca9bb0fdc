! A nest whose calls profile.exp knows.

subroutine multiply (n, m, a, b, c)
  integer :: n, m, i, j, k
  double precision :: a(n, m), b(m, n), c(n, n)
  do i = 1, n
    do j = 1, n
      do k = 1, m
        c(i, j) = c(i, j) + a(i, k) * b(k, j)
      end do
    end do
  end do
end subroutine

program profiled
  double precision :: a(96 * 96) = 1, b(96 * 96) = 2, c(96 * 96) = 0
  integer, volatile :: large = 96, small = 2
  call multiply (large, large, a, b, c)
  call multiply (small, small + 1, a, b, c)
  print *, c(1), c(96)
end program
