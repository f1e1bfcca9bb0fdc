! Legendre analysis of a spectral weather model: complex coefficients times real weights,
! a triangular truncation, bounds from 0, and sizes held in module variables.
! expect: vectors
include '../workloads/workload.inc'

module spectral
  use workload, only: dp
  implicit none
  integer :: truncation, latitudes, levels
contains
  subroutine kernel_analyse(fourier, legendre, weight, coefficient)
    complex(dp), intent(in) :: fourier(0:truncation, latitudes, levels)
    real(dp), intent(in) :: legendre(0:truncation, 0:truncation, latitudes), weight(latitudes)
    complex(dp), intent(out) :: coefficient(0:truncation, 0:truncation, levels)
    integer :: level, m, n, lat

    coefficient = (0.0_dp, 0.0_dp)
    do level = 1, levels
      do m = 0, truncation
        do n = m, truncation
          do lat = 1, latitudes
            coefficient(m,n,level) = coefficient(m,n,level) &
              + weight(lat) * legendre(m,n,lat) * fourier(m,lat,level)
          end do
        end do
      end do
    end do
  end subroutine
end module

program main
  use workload
  use spectral
  implicit none
  complex(dp), allocatable :: fourier(:,:,:), coefficient(:,:,:)
  real(dp), allocatable :: legendre(:,:,:), weight(:), re(:,:,:), im(:,:,:)

  truncation = wl_size(21, 106)
  latitudes = wl_size(37, 160)
  levels = wl_size(3, 80)
  allocate (re(0:truncation,latitudes,levels), im(0:truncation,latitudes,levels))
  allocate (legendre(0:truncation,0:truncation,latitudes), weight(latitudes))
  allocate (coefficient(0:truncation,0:truncation,levels), source=(0.0_dp, 0.0_dp))
  call wl_fill(re, size(re), -1.0, 1.0)
  call wl_fill(im, size(im), -1.0, 1.0)
  call wl_fill(legendre, size(legendre), -1.0, 1.0)
  call wl_fill(weight, size(weight), 0.1, 1.0)
  allocate (fourier, source=cmplx(re, im, dp))

  call wl_start()
  call kernel_analyse(fourier, legendre, weight, coefficient)
  call wl_stop()

  call wl_hash(real(coefficient), size(coefficient))
  call wl_hash(aimag(coefficient), size(coefficient))
  call wl_report()
  deallocate (fourier, coefficient, legendre, weight, re, im)
end program
