! Shear waves in a box with absorbing layers. Each field is split into a part for each axis, and
! the grid is staggered, so that the nests share their innermost range but not the outer ones.
include '../workloads/workload.inc'

module ground
  use workload, only: dp
  implicit none
contains
  subroutine kernel_step(l, m, n, ax, ay, az, s1, s2, t1, t2, u1, u2, u3, v, w)
    integer, intent(in) :: l, m, n
    real(dp), intent(in) :: ax(l), ay(m), az(n)
    real(dp), intent(inout), dimension(l,m,n) :: s1, s2, t1, t2, u1, u2, u3
    real(dp), intent(in), dimension(l,m,n) :: v, w
    real(dp), parameter :: h = 1.3_dp
    real(dp) :: slope
    integer :: i, j, k

    do k = 1, n
      do j = 1, m - 1
        do i = 2, l
          slope = (u1(i,j+1,k) - u1(i,j,k)) / h + (u2(i,j+1,k) - u2(i,j,k)) / h + (u3(i,j+1,k) - u3(i,j,k)) / h
          s1(i,j,k) = (s1(i,j,k) * (3 - ax(i)) + (v(i,j,k) - v(i-1,j,k))) / (3 + ax(i))
          s2(i,j,k) = (s2(i,j,k) * (3 - ay(j)) + slope) / (3 + ay(j))
        end do
      end do
    end do
    do k = 1, n - 1
      do j = 1, m
        do i = 2, l
          slope = (u1(i,j,k+1) - u1(i,j,k)) / h + (u2(i,j,k+1) - u2(i,j,k)) / h + (u3(i,j,k+1) - u3(i,j,k)) / h
          t1(i,j,k) = (t1(i,j,k) * (3 - ax(i)) + (w(i,j,k) - w(i-1,j,k))) / (3 + ax(i))
          t2(i,j,k) = (t2(i,j,k) * (3 - az(k)) + slope) / (3 + az(k))
        end do
      end do
    end do
    do k = 2, n
      do j = 2, m
        do i = 2, l
          u1(i,j,k) = u1(i,j,k) * (3 - ax(i)) / (3 + ax(i))
          slope = (s1(i,j,k) - s1(i,j-1,k)) / h + (s2(i,j,k) - s2(i,j-1,k)) / h
          u2(i,j,k) = (u2(i,j,k) * (3 - ay(j)) + slope) / (3 + ay(j))
          slope = (t1(i,j,k) - t1(i,j,k-1)) / h + (t2(i,j,k) - t2(i,j,k-1)) / h
          u3(i,j,k) = (u3(i,j,k) * (3 - az(k)) + slope) / (3 + az(k))
        end do
      end do
    end do
  end subroutine
end module

program main
  use workload
  use ground
  implicit none
  integer :: l, m, n, steps, step
  real(dp), allocatable :: ax(:), ay(:), az(:)
  real(dp), allocatable, dimension(:,:,:) :: s1, s2, t1, t2, u1, u2, u3, v, w

  l = wl_size(23, 101)
  m = wl_size(17, 70)
  n = wl_size(11, 60)
  steps = wl_size(4, 55)
  allocate (ax(l), ay(m), az(n), u1(l,m,n))
  allocate (s1, s2, t1, t2, u2, u3, v, w, mold=u1)
  call wl_fill(ax, l, 0.0, 0.02)
  call wl_fill(ay, m, 0.0, 0.02)
  call wl_fill(az, n, 0.0, 0.02)
  call wl_fill(u1, size(u1), -1.0, 1.0)
  u2 = u1; u3 = u1; v = 0.1_dp * u1; w = -v
  s1 = 0; s2 = 0; t1 = 0; t2 = 0

  call wl_start()
  do step = 1, steps
    call kernel_step(l, m, n, ax, ay, az, s1, s2, t1, t2, u1, u2, u3, v, w)
    call wl_hash(u2(l/2:l/2,m/2,n/2), 1)
  end do
  call wl_stop()

  call wl_hash(u2, size(u2))
  call wl_hash(u3, size(u3))
  call wl_report()
  deallocate (ax, ay, az, s1, s2, t1, t2, u1, u2, u3, v, w)
end program
