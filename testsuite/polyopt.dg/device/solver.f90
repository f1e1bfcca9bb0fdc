! Jacobi, and conjugate gradients with array syntax and a derived type.

! { dg-do run { target nvptx } }
! { dg-additional-options "-fplugin-arg-polyopt-offload=nvptx" }
! { dg-additional-options "-fplugin-arg-polyopt-force" }
include 'harness.inc'

module solvers
  implicit none
  type csr
    integer :: n
    integer, allocatable :: ia(:), ja(:)
    real(8), allocatable :: a(:)
  end type
contains
  subroutine amux (m, x, y)
    type(csr), intent(in) :: m
    real(8), intent(in) :: x(:)
    real(8), intent(out) :: y(:)
    integer :: i, k
    do i = 1, m%n
      y(i) = 0
      do k = m%ia(i), m%ia(i + 1) - 1
        y(i) = y(i) + m%a(k) * x(m%ja(k))
      end do
    end do
  end

  subroutine sparse (m, x, r, p, q)
    type(csr), intent(in) :: m
    real(8) :: x(:), r(:), p(:), q(:), rr, old, alpha
    integer :: k
    rr = dot_product (r, r)
    do k = 1, 500
      call amux (m, p, q)
      alpha = rr / dot_product (p, q)
      x = x + alpha * p
      r = r - alpha * q
      old = rr
      rr = sum (r**2)
      if (sqrt (rr) < 1d-6) exit
      p = r + rr / old * p
    end do
  end

  subroutine dense (n, a, x, r, p, q)
    integer :: n
    real(8) :: a(n, n), x(n), r(n), p(n), q(n), rr, old, alpha
    rr = dot_product (r, r)
    do while (rr > 1d-12)
      q = matmul (a, p)
      alpha = rr / dot_product (p, q)
      x = x + alpha * p
      r = r - alpha * q
      old = rr
      rr = sum (r**2)
      p = r + rr / old * p
    end do
  end

  subroutine jacobi (n, u, v, count)
    integer :: n, count, i, j
    real(8) :: u(n, n), v(n, n), change
    do
      change = 0
      do j = 2, n - 1
        do i = 2, n - 1
          v(i, j) = (u(i - 1, j) + u(i + 1, j) + u(i, j - 1) + u(i, j + 1)) / 4
          change = max (change, abs (v(i, j) - u(i, j)))
        end do
      end do
      u(2:n - 1, 2:n - 1) = v(2:n - 1, 2:n - 1)
      count = count + 1
      if (change < 1d-2) exit
    end do
  end
end

program main
  use harness
  use solvers
  integer, parameter :: n = 196
  type(csr) :: m
  real(8), save :: a(n, n) = 0, x(n), r(n), p(n), q(n)
  integer :: i, j, k = 1, count(1) = 0
  allocate (m%ia(n + 1), m%ja(n * n), m%a(n * n))
  m%n = n
  m%ia(1) = 1
  do i = 1, n
    do j = 1, n
      if (i /= j .and. mod (i * j, 53) /= 1) cycle
      a(i, j) = merge (9, -1, i == j)
      m%ja(k) = j
      m%a(k) = a(i, j)
      k = k + 1
    end do
    m%ia(i + 1) = k
  end do
  call begin ('sparse')
  call sparse (m, x, r, p, q)
  call end
  call begin ('dense')
  call dense (n, a, x, r, p, q)
  call end
  call begin ('jacobi')
  call jacobi (14, x, p, count(1))
  call end
  call mix (count, 1)
  call finish
contains
  subroutine begin (name)
    character(*) :: name
    call fill_double (x, n)
    call fill_double (r, n)
    p = r
    write (0, '(2a)') 'begin ', name
    flush (0)
  end

  subroutine end
    write (0, '(a)') 'end'
    flush (0)
    call mix_double (x, n)
    call mix_double (p, n)
  end
end

! { dg-final { copies-once { sparse 7 4 9 dense 5 4 9 jacobi 2 2 9 } } }
! { dg-final { same-output-as-plain } }
