! Gaussian kernel matrix between two sets of samples, in single precision: do concurrent,
! a block with its own variable, sum over sections, and exp.
! expect: register tiles
include '../workloads/workload.inc'

module gaussian_process
  use workload, only: sp
  implicit none
contains
  pure subroutine kernel_rbf(x, y, length_scale, gram)
    real(sp), intent(in), contiguous :: x(:,:), y(:,:)
    real(sp), intent(in) :: length_scale(:)
    real(sp), intent(out), contiguous :: gram(:,:)
    integer :: i, j

    do concurrent (j = 1:size(y, 2), i = 1:size(x, 2))
      block
        real(sp) :: distance2
        distance2 = sum(((x(:,i) - y(:,j)) / length_scale)**2)
        gram(i,j) = exp(-0.5_sp * distance2)
      end block
    end do
  end subroutine
end module

program main
  use workload
  use gaussian_process
  implicit none
  real(sp), allocatable :: x(:,:), y(:,:), length_scale(:), gram(:,:)
  integer :: features, n, m

  features = wl_size(11, 120)
  n = wl_size(53, 1800)
  m = wl_size(37, 1600)
  allocate (x(features,n), y(features,m), length_scale(features), gram(n,m), source=0.0_sp)
  call wl_fill_sp(x, size(x), -1.0, 1.0)
  call wl_fill_sp(y, size(y), -1.0, 1.0)
  call wl_fill_sp(length_scale, features, 3.0, 6.0)

  call wl_start()
  call kernel_rbf(x, y, length_scale, gram)
  call wl_stop()

  call wl_hash_sp(gram, size(gram))
  call wl_report()
  deallocate (x, y, length_scale, gram)
end program
