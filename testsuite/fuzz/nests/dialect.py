"""The interface through which the shapes of nest write a kernel in any language."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence

from .affine import Affine
from .features import Feature
from .kernel import Kernel
from .model import Array, Bound, Cursor, Loop, Opaque, Scope, Subscript


class Dialect(ABC):
    """Spells one kernel.  Expressions are strings, and statements are lists of lines."""

    AND: str
    OR: str
    NOT_EQUAL: str
    CONTINUE: str
    RETURN: str
    HAS_SECTIONS = False

    def __init__(self, kernel: Kernel) -> None:
        self.kernel = kernel
        self.rng = kernel.rng

    def reference(self, array: Array, subscripts: Sequence[Subscript], scope: Scope) -> str:
        """Return an element or section, and make the array large enough for it."""
        self.kernel.accesses.append(scope)
        return self.element(array, self.reserve(array, subscripts, scope), scope)

    def reserve(
        self, array: Array, subscripts: Sequence[Subscript], scope: Scope
    ) -> Sequence[Subscript]:
        """Make the array large enough for the subscripts, and return them."""
        array.reaches.append(
            [s.reach if isinstance(s, Opaque) else scope.greatest(s) for s in subscripts]
        )
        return subscripts

    def counted_loop(self, prefix: str, size: Affine | str | int, start: int = 0) -> Loop:
        """Return a loop over [start, size), shifted to the language's origin."""
        origin = self.kernel.origin
        lower, upper = Bound.of(start + origin), Bound.of(Affine.of(size) + origin)
        loop = Loop(self.kernel.fresh(prefix), lower, upper)
        if self.kernel.signed or not upper.subtracts:
            loop.downward = self.kernel.sometimes(Feature.DOWNWARD, 0.3)
        return loop

    def position(self, loop: Loop) -> Affine:
        """Return the subscript that a counted loop stands for."""
        return Affine.of(loop.name) - self.kernel.origin

    def nest(self, loops: Sequence[Loop], body: list[str]) -> list[str]:
        for loop in reversed(loops):
            if not loop.is_section:
                body = self.loop(loop, body)
        return body

    def constant(self, real: float, integer: int) -> str:
        """Return whichever of the two suits the kernel's element type."""
        return self.literal(real if self.kernel.element.is_real else integer)

    def product(self, *factors: str) -> str:
        return " * ".join(factors)

    def cursor(
        self, array: Array, subscripts: Sequence[Subscript], axis: int, loop: Loop, scope: Scope
    ) -> Cursor | None:
        """Give the loop a pointer that starts at the subscripts and moves along the axis.

        The subscript of that axis is affine, and scope is the one around the loop.
        Return None if the array cannot be walked that way.
        """
        return None

    # Expressions.

    @abstractmethod
    def element(self, array: Array, subscripts: Sequence[Subscript], scope: Scope) -> str: ...

    @abstractmethod
    def literal(self, value: float) -> str: ...

    @abstractmethod
    def extremum(self, which: str, left: str, right: str) -> str:
        """Return the "min" or "max" of two index expressions."""

    @abstractmethod
    def select(self, condition: str, if_true: str, if_false: str) -> str: ...

    @abstractmethod
    def remainder(self, value: str, modulus: int) -> str: ...

    @abstractmethod
    def exclusive_or(self, left: str, right: str) -> str: ...

    @abstractmethod
    def bit_test(self, value: str) -> str: ...

    @abstractmethod
    def lookup(self, position: Affine) -> str:
        """Read the table of subscripts, whose entries are below LOOKUP_RANGE."""

    @abstractmethod
    def library_call(self, argument: str) -> str:
        """Apply a maths function to a value in [-1, 1], with a small, finite result."""

    # Statements.

    @abstractmethod
    def assign(self, target: str, value: str, operator: str = "") -> list[str]: ...

    @abstractmethod
    def assign_index(self, target: str, value: str) -> list[str]: ...

    @abstractmethod
    def define(self, name: str, value: str) -> list[str]:
        """Introduce a scalar temporary."""

    @abstractmethod
    def loop(self, loop: Loop, body: list[str]) -> list[str]: ...

    @abstractmethod
    def branch(self, condition: str, body: list[str], otherwise: Sequence[str] = ()) -> list[str]:
        ...

    @abstractmethod
    def assertion(self, condition: str) -> list[str]: ...

    @abstractmethod
    def swap(self, first: Array, second: Array) -> list[str] | None:
        """Exchange twins without copying, or return None if their storage cannot."""

    def row_operation(
        self, target: Row, source: Row | None, length: str, scope: Scope
    ) -> list[str] | None:
        """Clear, copy or update a run of elements without an index, if the language can."""
        return None


Row = tuple[Array, Sequence[Subscript]]  # Where a run along the last axis starts.
LOOKUP_RANGE = 16
LOOKUP_LENGTH = 256  # Exceeds every index of a free-form kernel.
