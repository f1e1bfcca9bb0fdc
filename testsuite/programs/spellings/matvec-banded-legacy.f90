! Repeated y = y + alpha A x for a matrix in band storage, in Fortran 77 style: assumed-size
! arrays, min and max bounds, and vector indices that advance by a run-time increment.
! expect: unroll-and-jam
include '../workloads/workload.inc'

subroutine kernel_band_product(n, below, above, alpha, band, ldband, x, incx, y, incy)
  implicit none
  integer n, below, above, ldband, incx, incy
  double precision alpha, band(ldband,*), x(*), y(*)
  double precision total
  integer i, j, first, jx, iy

  iy = 1
  do 20 i = 1, n
    first = max(1, i - below)
    jx = 1 + (first - 1) * incx
    total = 0.0d0
    do 10 j = first, min(n, i + above)
      total = total + band(above + 1 + i - j, j) * x(jx)
      jx = jx + incx
10  continue
    y(iy) = y(iy) + alpha * total
    iy = iy + incy
20 continue
end subroutine

program main
  use workload
  implicit none
  real(dp), allocatable :: band(:,:), x(:), y(:)
  integer :: n, below, above, increment, pass

  n = wl_size(53, 9000)
  below = wl_size(7, 300)
  above = wl_size(11, 260)
  increment = wl_size(1, 1)
  allocate (band(below + above + 1, n), x(n), y(n), source=0.0_dp)
  call wl_fill(band, size(band), -1.0, 1.0)
  call wl_fill(x, n, -1.0, 1.0)

  call wl_start()
  do pass = 1, wl_size(3, 40)
    call kernel_band_product(n, below, above, 1.0_dp / pass, band, size(band, 1), &
                             x, increment, y, increment)
  end do
  call wl_stop()

  call wl_hash(y, n)
  call wl_report()
  deallocate (band, x, y)
end program
