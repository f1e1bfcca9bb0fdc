! Linear shallow-water steps on a staggered grid: allocatable components of a derived
! type, halos that give lower bounds of 0, and loop bounds read from the same object.
! expect: time tiles
include '../workloads/workload.inc'

module ocean
  use workload, only: dp
  implicit none
  type :: basin
    integer :: is, ie, js, je
    real(dp) :: gravity_dt, dt
    real(dp), allocatable :: eta(:,:), u(:,:), v(:,:), depth(:,:)
  end type
contains
  subroutine kernel_step(b, steps)
    type(basin), intent(inout) :: b
    integer, intent(in) :: steps
    integer :: i, j, step

    do step = 1, steps
      do j = b%js, b%je
        do i = b%is, b%ie
          b%u(i,j) = b%u(i,j) - b%gravity_dt * (b%eta(i+1,j) - b%eta(i,j))
          b%v(i,j) = b%v(i,j) - b%gravity_dt * (b%eta(i,j+1) - b%eta(i,j))
        end do
      end do
      do j = b%js, b%je
        do i = b%is, b%ie
          if (b%depth(i,j) <= 0) cycle
          b%eta(i,j) = b%eta(i,j) &
            - b%dt * b%depth(i,j) * (b%u(i,j) - b%u(i-1,j) + b%v(i,j) - b%v(i,j-1))
        end do
      end do
    end do
  end subroutine
end module

program main
  use workload
  use ocean
  implicit none
  type(basin) :: b
  integer :: nx, ny

  nx = wl_size(53, 1500)
  ny = wl_size(37, 1300)
  b%is = 1
  b%ie = nx
  b%js = 1
  b%je = ny
  b%dt = 0.1_dp
  b%gravity_dt = 0.98_dp
  allocate (b%eta(0:nx+1,0:ny+1), b%u(0:nx,ny), b%v(nx,0:ny), b%depth(nx,ny), source=0.0_dp)
  call wl_fill(b%eta, size(b%eta), -0.1, 0.1)
  call wl_fill(b%depth, size(b%depth), -0.02, 1.0)

  call wl_start()
  call kernel_step(b, wl_size(3, 50))
  call wl_stop()

  call wl_hash(b%eta, size(b%eta))
  call wl_report()
  deallocate (b%eta, b%u, b%v, b%depth)
end program
