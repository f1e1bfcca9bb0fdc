! Input data and output hashing for the Fortran tests.
!
! A test fills its arrays, runs its loops, mixes the results into the hash and
! calls finish, which prints the hash.  Arrays may have any rank, and every
! size is in elements.
module harness
  implicit none
  private
  public :: fill, fill_double, mix, mix_double, finish

  integer(8) :: hash = 1, seed = 12345

contains

  integer(8) function random_bits()
    seed = mod(seed * 48271_8, 2147483647_8)
    random_bits = seed
  end function

  ! Fills x with integers from 0 to 65535.
  subroutine fill(x, count)
    integer, intent(in) :: count
    integer, intent(out) :: x(count)
    integer :: k
    do k = 1, count
      x(k) = int(iand(random_bits(), 65535_8))
    end do
  end subroutine

  ! Fills x with numbers between -1 and 1 whose mantissas are full.
  subroutine fill_double(x, count)
    integer, intent(in) :: count
    real(8), intent(out) :: x(count)
    integer :: k
    do k = 1, count
      x(k) = random_bits() / 1073741823.5_8 - 1
    end do
  end subroutine

  subroutine mix(x, count)
    integer, intent(in) :: count, x(count)
    integer :: k
    do k = 1, count
      hash = modulo(hash * 1000003_8 + x(k), 1099511627689_8)
    end do
  end subroutine

  subroutine mix_double(x, count)
    integer, intent(in) :: count
    real(8), intent(in) :: x(count)
    call mix(transfer(x, [0]), 2 * count)
  end subroutine

  subroutine finish()
    print '(z16.16)', hash
  end subroutine

end module harness
