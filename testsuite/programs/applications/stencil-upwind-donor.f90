! Flux-limited transport of a tracer in two directions. The sign of the wind at each face
! chooses which cells are read.
include '../workloads/workload.inc'

module transport
  use workload, only: dp
  implicit none
contains
  subroutine kernel_sweep_x(nx, ny, wind, mass, q, face)
    integer, intent(in) :: nx, ny
    real(dp), intent(in) :: wind(-1:nx+2,-1:ny+2), mass(-1:nx+2,-1:ny+2)
    real(dp), intent(inout) :: q(-1:nx+2,-1:ny+2), face(-1:nx+2,-1:ny+2)
    integer :: i, j, far, from, to
    real(dp) :: courant, behind, ahead, slope

    do j = 1, ny
      do i = 1, nx + 1
        if (wind(i,j) > 0) then
          far = i - 2; from = i - 1; to = i
        else
          far = i + 1; from = i; to = i - 1
        end if
        courant = abs(wind(i,j)) / mass(from,j)
        behind = q(from,j) - q(far,j)
        ahead = q(to,j) - q(from,j)
        slope = 0
        if (behind * ahead > 0) slope = 2 * behind * ahead / (behind + ahead)
        face(i,j) = wind(i,j) * (q(from,j) + 0.5_dp * (1 - courant) * slope)
      end do
    end do
    do j = 1, ny
      do i = 1, nx
        q(i,j) = q(i,j) + (face(i,j) - face(i+1,j)) / mass(i,j)
      end do
    end do
  end subroutine

  subroutine kernel_sweep_y(nx, ny, wind, mass, q, face)
    integer, intent(in) :: nx, ny
    real(dp), intent(in) :: wind(-1:nx+2,-1:ny+2), mass(-1:nx+2,-1:ny+2)
    real(dp), intent(inout) :: q(-1:nx+2,-1:ny+2), face(-1:nx+2,-1:ny+2)
    integer :: i, j, far, from, to
    real(dp) :: courant, behind, ahead, slope

    do j = 1, ny + 1
      do i = 1, nx
        if (wind(i,j) > 0) then
          far = j - 2; from = j - 1; to = j
        else
          far = j + 1; from = j; to = j - 1
        end if
        courant = abs(wind(i,j)) / mass(i,from)
        behind = q(i,from) - q(i,far)
        ahead = q(i,to) - q(i,from)
        slope = 0
        if (behind * ahead > 0) slope = 2 * behind * ahead / (behind + ahead)
        face(i,j) = wind(i,j) * (q(i,from) + 0.5_dp * (1 - courant) * slope)
      end do
    end do
    do j = 1, ny
      do i = 1, nx
        q(i,j) = q(i,j) + (face(i,j) - face(i,j+1)) / mass(i,j)
      end do
    end do
  end subroutine
end module

program main
  use workload
  use transport
  implicit none
  integer :: nx, ny, steps, step, i, j
  real(dp), allocatable, dimension(:,:) :: u, v, mass, q, face

  nx = wl_size(45, 420)
  ny = wl_size(31, 380)
  steps = wl_size(5, 250)
  allocate (u(-1:nx+2,-1:ny+2))
  allocate (v, mass, q, face, mold=u)
  call wl_fill(mass, size(mass), 0.99, 1.01)
  call wl_fill(q, size(q), 0.0, 0.0001)
  face = 0
  ! Smooth fields, so that the branches are as predictable as in a real flow.
  do j = -1, ny + 2
    do i = -1, nx + 2
      u(i,j) = 0.2_dp * (wave(j, 90) - 0.5_dp)
      v(i,j) = 0.2_dp * (0.5_dp - wave(i, 110))
      q(i,j) = q(i,j) + 1 + wave(i + j, 70) * wave(i, 130)
    end do
  end do

  call wl_start()
  do step = 1, steps
    call kernel_sweep_x(nx, ny, u, mass, q, face)
    call kernel_sweep_y(nx, ny, v, mass, q, face)
  end do
  call wl_stop()

  call wl_hash(q, size(q))
  call wl_hash(face, size(face))
  call wl_report()
  deallocate (u, v, mass, q, face)
contains
  real(dp) function wave(k, period)
    integer, intent(in) :: k, period
    wave = abs(2 * real(modulo(k, period), dp) / period - 1)
  end function
end program
