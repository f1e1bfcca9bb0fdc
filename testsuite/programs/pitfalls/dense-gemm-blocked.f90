! A product that its author has already cut into blocks, of a constant size.
include '../workloads/workload.inc'

module blocked
  use workload, only: dp
  implicit none
  integer, parameter :: side = 48
  ! Calling through this pointer keeps the kernel from being inlined.
  procedure(kernel_product), pointer :: multiply => kernel_product
contains
  subroutine kernel_product(n, a, b, c)
    integer, intent(in) :: n
    real(dp), intent(in) :: a(n,n), b(n,n)
    real(dp), intent(inout) :: c(n,n)
    integer :: i0, j0, k0, i, j, k

    do j0 = 1, n, side
      do k0 = 1, n, side
        do i0 = 1, n, side
          do j = j0, min(j0 + side - 1, n)
            do k = k0, min(k0 + side - 1, n)
              do i = i0, min(i0 + side - 1, n)
                c(i,j) = c(i,j) + a(i,k) * b(k,j)
              end do
            end do
          end do
        end do
      end do
    end do
  end subroutine
end module

program main
  use workload
  use blocked
  implicit none
  real(dp), allocatable :: a(:,:), b(:,:), c(:,:)
  integer :: n

  n = wl_size(61, 1050)
  allocate (a(n,n), b(n,n), c(n,n))
  call wl_fill(a, size(a), -1.0, 1.0)
  call wl_fill(b, size(b), -1.0, 1.0)
  c = 0

  call wl_start()
  call multiply(n, a, b, c)
  call wl_stop()

  call wl_hash(c, size(c))
  call wl_report()
  deallocate (a, b, c)
end program
