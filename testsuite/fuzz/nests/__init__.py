"""The parts of random_nests.py.

A Kernel draws its features and types.  One shape (free_form, contractions,
triangular or stencils) then writes its body through a Dialect, which spells
loops and references in one language, and notes how far each subscript reaches.
From those reaches, calls.py lays out a dozen calls, and c_program or
fortran_program prints the kernel with a driver that makes them.

Why a program is well defined:
* Every index carries a constant floor and a symbolic top.  Subscripts are
  built to be in bounds from those, and arrays are sized to fit.
* In kernels with unsigned indices every variable is non-negative, and sums
  add before they subtract, so no mix of widths wraps by accident.
* A size that is overwritten through an alias only shrinks.
* Integer elements use unsigned arithmetic in C and C++; Fortran masks what it
  stores.
* A free-form floating-point statement exceeds the largest value it reads by
  at most a constant: it multiplies only by read-only inputs, which lie in
  [-1, 1].  Kernels with heavy reuse may overflow when their arrays overlap, so
  they use only operations that IEEE 754 defines, and all NaNs hash alike.
"""
