! Allocatable arrays, in a module and as components of a derived type.

! { dg-do run }
! { dg-additional-options "-fplugin-arg-polyopt-force -fno-inline" }
include 'harness.inc'

module kernels
  implicit none
  type grid
    integer :: n
    real(8), allocatable :: u(:, :)
  end type
  real(8), allocatable :: field(:, :)
contains
  subroutine in_module()
    integer :: i, j
    do i = 1, ubound(field, 1) ! { dg-line in_module }
      do j = 1, ubound(field, 2)
        field(i, j) = field(i, j) - field(i, j - 1)
      end do
    end do
  end subroutine

  subroutine component(g)
    type(grid) :: g
    integer :: i, j
    do i = 1, g%n ! { dg-line component }
      do j = 1, g%n
        g%u(i, j) = g%u(i, j) + field(j, i)
      end do
    end do
  end subroutine
end module

program main
  use harness
  use kernels
  implicit none
  type(grid) :: g

  g%n = 37
  allocate (g%u(37, 37), field(0:37, 0:37))
  call fill_double(g%u, size(g%u))
  call fill_double(field, size(field))
  call in_module()
  call component(g)
  call mix_double(g%u, size(g%u))
  call finish()
end program

! { dg-optimized "optimised" "" { target *-*-* } in_module }
! { dg-optimized "optimised" "" { target *-*-* } component }
! { dg-final { kernel-ran in_module } }
! { dg-final { kernel-ran component } }
! { dg-final { same-output-as-plain } }
