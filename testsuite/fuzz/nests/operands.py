"""Random subscripts, references and values for free-form nests."""

from __future__ import annotations

from .affine import Affine
from .dialect import LOOKUP_RANGE, Dialect
from .features import Feature
from .model import Array, Loop, Opaque, Scope, Subscript
from .text import grouped


class Operands:
    def __init__(self, dialect: Dialect, scalars: list[str]) -> None:
        self.dialect = dialect
        self.kernel = dialect.kernel
        self.rng = dialect.rng
        self.scalars = scalars

    def value(self, scope: Scope) -> str:
        rng, dialect, kernel = self.rng, self.dialect, self.kernel
        first, form = self.operand(scope), rng.random()
        if kernel.element.is_real and kernel.sometimes(Feature.LIBM, 0.3):
            return f"{dialect.literal(0.5)} * {first} + {dialect.library_call(self.input(scope))}"
        if form < 0.15:
            return first
        if form < 0.25 and scope.loops:
            return f"{first} + {rng.choice(scope.loops).name} * {dialect.constant(0.015625, 5)}"
        if form < 0.5:
            return f"{dialect.product(first, self.input(scope))} + {dialect.constant(0.25, 7)}"
        second = self.operand(scope)
        if kernel.sometimes(Feature.DATA_GUARDS, 0.2):
            return dialect.select(f"{first} > {second}", first, second)
        combined = f"({first} {rng.choice('+-')} {second})"
        if kernel.element.is_real:
            return f"{dialect.literal(0.5)} * {combined} + {dialect.literal(0.0625)}"
        if rng.random() < 0.3:
            combined = dialect.exclusive_or(first, second)
        return f"{combined} + {dialect.literal(1)}"

    def operand(self, scope: Scope) -> str:
        scalars = [*self.scalars, *scope.temporaries]
        if scalars and self.rng.random() < 0.3:
            return self.rng.choice(scalars)
        return self._access(scope, read_only=self.rng.random() < 0.2, is_load=True)

    def input(self, scope: Scope) -> str:
        """Return an element that nothing writes."""
        return self._access(scope, read_only=True, is_load=True)

    def target(self, scope: Scope) -> str:
        """Return a scalar or an element to store to."""
        scalars = [*self.scalars, *scope.temporaries]
        if scalars and self.rng.random() < 0.4:
            return self.rng.choice(scalars)
        return self.stored_element(scope)

    def stored_element(self, scope: Scope) -> str:
        return self._access(scope, read_only=False, is_load=False)

    def array(self, read_only: bool) -> Array:
        return self.rng.choice([a for a in self.kernel.arrays if a.read_only == read_only])

    def _access(self, scope: Scope, read_only: bool, is_load: bool) -> str:
        cursors = [c for loop in scope.loops for c in loop.cursors if c.read_only == read_only]
        if cursors and self.rng.random() < 0.6:
            self.kernel.accesses.append(scope)
            return f"*{self.rng.choice(cursors).name}"
        array = self.array(read_only)
        return self.dialect.reference(array, self.subscripts(array, scope, is_load), scope)

    def subscripts(self, array: Array, scope: Scope, is_load: bool = False) -> list[Subscript]:
        loops: list[Loop | None] = [*scope.loops]
        loops += [None] * (array.rank - len(loops))
        positions = self.rng.sample(range(len(loops)), array.rank)
        if self.rng.random() < 0.6:
            positions.sort()
        return [self._subscript(scope, loops[k], array.rank < 3, is_load) for k in positions]

    def _subscript(self, scope: Scope, loop: Loop | None, wide: bool, is_load: bool) -> Subscript:
        """Return a subscript that is never negative.  Only a wide one may be much stretched."""
        rng, kernel, dialect = self.rng, self.kernel, self.dialect
        if loop is None:
            return Affine.of(rng.randrange(3))
        if is_load and kernel.sometimes(Feature.INDIRECT, 0.1):
            return Opaque(dialect.lookup(loop.offset), Affine.of(LOOKUP_RANGE - 1))
        if kernel.sometimes(Feature.PARITY, 0.12):
            return Opaque(dialect.remainder(str(loop.offset + rng.randrange(2)), 2), Affine.of(1))
        if kernel.sometimes(Feature.CLAMPED, 0.2):
            return self._clamped(loop)
        if wide and kernel.sometimes(Feature.INTERLEAVED, 0.2):
            channels = rng.choice((2, 3, 4))
            return loop.offset * channels + rng.randrange(channels)

        terms = [loop]
        if wide and kernel.sometimes(Feature.SKEWED, 0.3):
            terms.append(rng.choice(scope.loops))
        value = Affine.of(max(0, max(0, loop.floor) + rng.choice((0, 0, 0, 0, 0, 1, -1, 2))))
        for term in terms:
            reverse = kernel.sometimes(Feature.REVERSED, 0.25)
            value += term.top - term.name if reverse else term.offset
        if not kernel.sometimes(Feature.DIVIDED, 0.1):
            return value
        divisor = rng.choice((2, 3, 8))
        quotient = f"{grouped(str(value))} / {divisor}"
        text = rng.choice((quotient, dialect.remainder(str(value), divisor)))
        return Opaque(text, scope.greatest(value))

    def _clamped(self, loop: Loop) -> Opaque:
        """Return a neighbour of the index, held inside the loop's range."""
        extremum, last = self.dialect.extremum, loop.top - loop.floor
        shift = self.rng.choice((-2, -1, -1, 1, 1, 2))
        if self.kernel.signed:
            text = extremum("min", extremum("max", str(loop.offset + shift), "0"), str(last))
        elif shift > 0:
            text = extremum("min", str(loop.offset + shift), str(last))
        else:
            text = f"{extremum('max', str(loop.offset), str(-shift))} - {-shift}"
        return Opaque(text, last)
