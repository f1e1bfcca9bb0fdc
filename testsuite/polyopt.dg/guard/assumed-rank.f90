! The descriptor of an array of assumed rank has only the dimensions of its
! actual argument.  This one ends before a page that may not be read.

! { dg-do run }
! { dg-additional-options "-fplugin-arg-polyopt-force -fno-inline -fno-ipa-cp -fno-ipa-sra" }

module shapes
  implicit none
contains
  subroutine add_extent (n, u, wanted, x)
    integer, value :: n
    integer :: u(n, n), wanted(n), i, j
    real, pointer :: x(..)
    do i = 1, n ! { dg-line nest }
      do j = 1, n
        u(i, j) = u(i, j) + i
        if (wanted(j) /= 0) u(i, j) = size (x, 3)
      end do
    end do
  end subroutine
end module

program main
  use iso_c_binding
  use shapes
  implicit none
  interface
    type(c_ptr) function valloc (bytes) bind (c)
      import
      integer(c_size_t), value :: bytes
    end function
    integer(c_int) function getpagesize () bind (c)
      import
    end function
    integer(c_int) function mprotect (start, bytes, mode) bind (c)
      import
      type(c_ptr), value :: start
      integer(c_size_t), value :: bytes
      integer(c_int), value :: mode
    end function
  end interface
  type holder
    real, pointer :: x(:)
  end type
  type(holder) :: sample
  type(holder), pointer :: last
  character, pointer :: pages(:)
  integer(c_size_t) :: page
  integer :: u(100, 100) = 0, wanted(100) = 0

  page = getpagesize ()
  call c_f_pointer (valloc (2 * page), pages, [2 * page])
  if (mprotect (c_loc (pages(page + 1)), page, 0) /= 0) stop 1
  call c_f_pointer (c_loc (pages(page + 1 - storage_size (sample) / 8)), last)
  allocate (last%x(3))
  call add_extent (100, u, wanted, last%x)
  print *, sum (u)
end program

! { dg-final { kernel-ran nest } }
! { dg-final { same-output-as-plain } }
