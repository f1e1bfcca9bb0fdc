! The power method on a matrix in compressed rows of uneven length.
include '../workloads/workload.inc'

module compressed
  use workload, only: dp
  implicit none
contains
  subroutine kernel_power(n, rounds, first, column, entry, x, y)
    integer, intent(in) :: n, rounds, first(n+1), column(*)
    real(dp), intent(in) :: entry(*)
    real(dp), intent(inout) :: x(n), y(n)
    integer :: round, i, p
    real(dp) :: total, length

    do round = 1, rounds
      do i = 1, n
        total = 0
        do p = first(i), first(i+1) - 1
          total = total + entry(p) * x(column(p))
        end do
        y(i) = total
      end do
      length = sqrt(dot_product(y, y))
      x = y / length
    end do
  end subroutine
end module

program main
  use workload
  use compressed
  implicit none
  integer :: n, rounds, i
  integer, allocatable :: first(:), column(:)
  real(dp), allocatable :: entry(:), x(:), y(:)

  n = wl_size(91, 1400)
  rounds = wl_size(5, 3600)
  allocate (first(n+1), x(n), y(n))
  call wl_fill(y, n, 50.0, 110.0)
  first(1) = 1
  do i = 1, n
    first(i+1) = first(i) + int(y(i))
  end do
  allocate (entry(first(n+1)-1), column(first(n+1)-1))
  call wl_fill(entry, size(entry), 0.0, 1.0)
  column = min(n, 1 + int(entry * n))
  call wl_fill(entry, size(entry), -1.0, 1.0)
  call wl_fill(x, n, 0.0, 1.0)

  call wl_start()
  call kernel_power(n, rounds, first, column, entry, x, y)
  call wl_stop()

  call wl_hash(x, n)
  call wl_report()
  deallocate (first, column, entry, x, y)
end program
