! Relaxation of a plate until it settles: a sweep into a second array, the largest
! change by maxval, and a copy back, inside a do while on that change.
include '../workloads/workload.inc'

module plate
  use workload, only: dp
  implicit none
  ! Calling through this pointer keeps the kernel from being inlined.
  procedure(kernel_settle), pointer :: settle => kernel_settle
contains
  subroutine kernel_settle(n, heat, fresh, limit, change)
    integer, intent(in) :: n, limit
    real(dp), intent(inout) :: heat(0:n+1,0:n+1), fresh(0:n+1,0:n+1)
    real(dp), intent(out) :: change
    integer :: i, j, sweeps

    change = 1
    sweeps = 0
    do while (change > 1e-9_dp .and. sweeps < limit)
      do j = 1, n
        do i = 1, n
          fresh(i,j) = 0.25_dp * (heat(i,j-1) + heat(i-1,j) + heat(i+1,j) + heat(i,j+1))
        end do
      end do
      change = maxval(abs(fresh(1:n,1:n) - heat(1:n,1:n)))
      heat(1:n,1:n) = fresh(1:n,1:n)
      sweeps = sweeps + 1
    end do
  end subroutine
end module

program main
  use workload
  use plate
  implicit none
  real(dp), allocatable :: heat(:,:), fresh(:,:)
  real(dp) :: change(1)
  integer :: n

  n = wl_size(37, 320)
  allocate (heat(0:n+1,0:n+1), fresh(0:n+1,0:n+1))
  call wl_fill(heat, size(heat), 0.0, 1.0)
  fresh = 0

  call wl_start()
  call settle(n, heat, fresh, wl_size(5, 2000), change(1))
  call wl_stop()

  call wl_hash(heat, size(heat))
  call wl_hash(change, 1)
  call wl_report()
  deallocate (heat, fresh)
end program
