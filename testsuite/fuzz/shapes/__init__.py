"""The parts of random_shapes.py.

Each of the families/ writes the body of a Kernel in a shape for which the
plugin has tuned code.  Unlike in nests/, each array draws its own type and
Layout, updates are arbitrary expressions of mixed types, and sums may take
several terms in a scrambled order.  A Dialect spells all this in one language.
calls.py lays out the arrays of each call, and c_program or fortran_program
prints the kernel with a driver that makes the calls.

Why a program is well defined:
* Arrays have logical subscripts, which each family keeps inside their shapes.
* The magnitude of each integer expression is tracked.  What could overflow is
  computed unsigned in C and C++, and from masked operands in Fortran.
* Reals become integers only after a clamp.  All NaNs hash alike, their signs
  are unused, and Fortran's MIN and MAX never see a real.
* Only arrays of one type overlap, and in Fortran only pointers.
* Temporaries are written before they are read, and records have no padding.

Each array has a mapping of its own, and begins or ends at a page that may not
be touched.
"""
