! Householder QR in place, in array syntax: dot_product and updates over sections that
! shrink with the column, and an automatic array for the reflector.
! expect: vectors
include '../workloads/workload.inc'

module orthogonal
  use workload, only: dp
  implicit none
contains
  subroutine kernel_triangularise(a)
    real(dp), intent(inout) :: a(:,:)
    real(dp) :: v(size(a, 1)), length, beta
    integer :: j, k

    do k = 1, min(size(a, 1) - 1, size(a, 2))
      v(k:) = a(k:,k)
      length = sqrt(sum(v(k:)**2))
      v(k) = v(k) + sign(length, v(k))
      beta = 2 / dot_product(v(k:), v(k:))
      do j = k, size(a, 2)
        a(k:,j) = a(k:,j) - beta * dot_product(v(k:), a(k:,j)) * v(k:)
      end do
    end do
  end subroutine
end module

program main
  use workload
  use orthogonal
  implicit none
  real(dp), allocatable :: a(:,:)

  allocate (a(wl_size(53, 1100), wl_size(37, 850)))
  call wl_fill(a, size(a), -1.0, 1.0)

  call wl_start()
  call kernel_triangularise(a)
  call wl_stop()

  call wl_hash(a, size(a))
  call wl_report()
  deallocate (a)
end program
