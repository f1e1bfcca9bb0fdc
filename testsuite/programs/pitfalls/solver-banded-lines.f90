! Forward elimination of a banded system on every line of a plane. An interchange breaks
! the recurrence, but then the inner loop is scalar and strides across rows.
include '../workloads/workload.inc'

module banded
  use workload, only: dp
  implicit none
  ! Calling through this pointer keeps the kernel from being inlined.
  procedure(kernel_eliminate), pointer :: eliminate => kernel_eliminate
contains
  subroutine kernel_eliminate(n, lines, k, p, r)
    integer, intent(in) :: n, lines, k
    real(dp), intent(inout) :: p(5,0:102,0:102), r(5,0:102,0:102,0:101)
    real(dp) :: s
    integer :: i, j, d

    do j = 1, lines
      do i = 0, n - 3
        s = 1 / p(3,i,j)
        p(4,i,j) = s * p(4,i,j)
        p(5,i,j) = s * p(5,i,j)
        r(1:3,i,j,k) = s * r(1:3,i,j,k)
        do d = 1, 2
          p(4-d,i+d,j) = p(4-d,i+d,j) - p(3-d,i+d,j) * p(4,i,j)
          p(5-d,i+d,j) = p(5-d,i+d,j) - p(3-d,i+d,j) * p(5,i,j)
          r(1:3,i+d,j,k) = r(1:3,i+d,j,k) - p(3-d,i+d,j) * r(1:3,i,j,k)
        end do
      end do
    end do
  end subroutine
end module

program main
  use workload
  use banded
  implicit none
  real(dp), allocatable :: p(:,:,:), q(:,:,:), r(:,:,:,:)
  integer :: n, pass, k

  n = wl_size(19, 102)
  allocate (p(5,0:102,0:102), q(5,0:102,0:102), r(5,0:102,0:102,0:101))
  call wl_fill(q, size(q), 0.0, 0.02)
  call wl_fill(r, size(r), 0.0, 1.0)
  q(3,:,:) = 1

  do pass = 1, wl_size(1, 25)
    do k = 1, n - 2
      p = q
      call wl_start()
      call eliminate(n, n - 2, k, p, r)
      call wl_stop()
    end do
  end do

  call wl_hash(r, size(r))
  call wl_report()
end program
