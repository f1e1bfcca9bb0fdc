! Sizes, timing, input data and output hashing for the Fortran workloads.
module workload
  use, intrinsic :: iso_fortran_env, only: error_unit, int8, int64, sp => real32, dp => real64
  implicit none
  private
  public :: sp, dp, wl_size, wl_fill, wl_fill_sp, wl_hash, wl_hash_sp, wl_start, wl_stop, wl_report

  integer, parameter :: wide = selected_int_kind(38)  ! holds the FNV product without overflow
  integer(wide) :: digest = 14695981039346656037_wide
  integer(int64) :: random_state = 1, started = 0
  real(dp) :: elapsed = 0

contains

  ! Picks a problem size from the command line.
  ! WL_PERCENT in the environment says how far to go from small to full.
  integer function wl_size(small, full)
    integer, intent(in) :: small, full
    integer, volatile :: chosen
    character(16) :: argument
    integer :: percent
    percent = 100
    call get_environment_variable('WL_PERCENT', argument)
    if (argument /= '') read (argument, *) percent
    call get_command_argument(1, argument)
    if (argument /= '' .and. argument /= 'small') error stop 'the only argument is "small"'
    chosen = merge(small, small + int(int(full - small, int64) * percent / 100), argument == 'small')
    wl_size = chosen
  end function

  real(dp) function uniform()
    random_state = mod(random_state * 48271_int64, 2147483647_int64)
    uniform = real(random_state, dp) / 2147483647.0_dp
  end function

  ! Fills an array of any rank with values between lo and hi.
  subroutine wl_fill(a, n, lo, hi)
    integer, intent(in) :: n
    real(dp), intent(out) :: a(n)
    real, intent(in) :: lo, hi
    integer :: i
    do i = 1, n
      a(i) = lo + (hi - lo) * uniform()
    end do
  end subroutine

  subroutine wl_fill_sp(a, n, lo, hi)
    integer, intent(in) :: n
    real(sp), intent(out) :: a(n)
    real, intent(in) :: lo, hi
    integer :: i
    do i = 1, n
      a(i) = real(lo + (hi - lo) * uniform(), sp)
    end do
  end subroutine

  subroutine hash_bytes(bytes)
    integer(int8), intent(in) :: bytes(:)
    integer :: i
    do i = 1, size(bytes)
      digest = ieor(digest, iand(int(bytes(i), wide), 255_wide))
      digest = iand(digest * 1099511628211_wide, 2_wide**64 - 1)
    end do
  end subroutine

  ! Adds the bytes of an array of any rank to the running FNV-1a hash.
  subroutine wl_hash(a, n)
    integer, intent(in) :: n
    real(dp), intent(in) :: a(n)
    integer(int8) :: bytes(8)
    integer :: i
    do i = 1, n
      bytes = transfer(a(i), bytes)
      call hash_bytes(bytes)
    end do
  end subroutine

  subroutine wl_hash_sp(a, n)
    integer, intent(in) :: n
    real(sp), intent(in) :: a(n)
    integer(int8) :: bytes(4)
    integer :: i
    do i = 1, n
      bytes = transfer(a(i), bytes)
      call hash_bytes(bytes)
    end do
  end subroutine

  ! With WL_MARK in the environment, brackets the kernel's part of the plugin's trace.
  subroutine mark(text)
    character(*), intent(in) :: text
    integer :: status
    call get_environment_variable('WL_MARK', status=status)
    if (status /= 0) return
    write (error_unit, '(a)') text
    flush (error_unit)
  end subroutine

  subroutine wl_start()
    call mark('kernel starts')
    call system_clock(started)
  end subroutine

  subroutine wl_stop()
    integer(int64) :: now, rate
    call system_clock(now, rate)
    elapsed = elapsed + real(now - started, dp) / real(rate, dp)
    call mark('kernel stops')
  end subroutine

  subroutine wl_report()
    character(16), parameter :: hex = '0123456789abcdef'
    character(16) :: text
    integer :: i, digit
    do i = 1, 16
      digit = int(ibits(digest, 64 - 4 * i, 4)) + 1
      text(i:i) = hex(digit:digit)
    end do
    print '(2a)', 'hash ', text
    write (text, '(f16.6)') elapsed
    print '(2a)', 'seconds ', trim(adjustl(text))
  end subroutine

end module workload
