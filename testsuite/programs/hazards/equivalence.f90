! Hazard: EQUIVALENCE lays arrays with different names and shapes over the same
! storage, shifted against each other.
include '../../include/harness.inc'

subroutine overlay(n)
  implicit none
  integer, intent(in) :: n
  integer :: store(260000), a(500, 500), b(500, 500), c(250, 1000), i, j
  common /pool/ store
  equivalence (store(1), a(1, 1)), (store(500), b(1, 1)), (store(3), c(1, 1))
  do i = 1, n
    do j = 1, n
      a(i, j) = iand(a(i, j) + 3 * b(i, j), 65535)
    end do
  end do
  do i = 1, n / 2
    do j = 1, n
      c(i, j) = ieor(c(i, j), a(i, j) / 2)
    end do
  end do
end subroutine

program main
  use harness
  implicit none
  integer :: store(260000)
  common /pool/ store
  integer, volatile :: opaque = 500
  call fill(store, size(store))
  call overlay(opaque)
  call overlay(opaque - 7)
  call mix(store, size(store))
  call finish()
end program
