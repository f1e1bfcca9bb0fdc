"""A time loop around stencil sweeps, in each of the ways that people hold the time levels."""

from __future__ import annotations

from dataclasses import dataclass

from .affine import Affine
from .dialect import Dialect
from .features import Feature
from .model import PARAMETERS, Array, Loop, Opaque, Scope, Subscript


def add_stencil(dialect: Dialect) -> None:
    stencil = _Stencil(dialect)
    forms = [stencil.in_place, stencil.coupled, stencil.copied, stencil.by_parity]
    forms += [stencil.swapped] * 2
    dialect.kernel.body += dialect.nest([stencil.time], dialect.rng.choice(forms)())


@dataclass(frozen=True)
class _Field:
    array: Array
    level: tuple[Subscript, ...] = ()  # The subscript that picks a time level, if any.


class _Stencil:
    def __init__(self, dialect: Dialect) -> None:
        self.dialect = dialect
        self.kernel = dialect.kernel
        self.rng = rng = dialect.rng
        steps, *sizes = rng.sample(PARAMETERS, 3)
        self.sizes = [*sizes, rng.choice(sizes)][: rng.choice((1, 2, 2, 2, 3))]
        self.radius = rng.choice((1, 1, 1, 2))
        self.time = dialect.counted_loop("step", steps)
        self.scope = Scope((self.time,))

    def in_place(self) -> list[str]:
        field = self._new_field()
        sweeps = [self._sweep(field, [field]) for _ in range(self.rng.choice((1, 1, 2)))]
        return [line for sweep in sweeps for line in sweep]

    def coupled(self) -> list[str]:
        """Update two or three fields in turn, each from the one before."""
        fields = [self._new_field() for _ in range(self.rng.choice((2, 2, 3)))]
        lines = []
        for number, field in enumerate(fields):
            others = [other for other in fields if other is not field]
            lines += self._sweep(field, [fields[number - 1], self.rng.choice(others)])
        return lines

    def copied(self) -> list[str]:
        old, new = self._new_field(), self._new_field()
        return self._sweep(new, [old]) + self._copy(old, new)

    def swapped(self) -> list[str]:
        old = self._new_field()
        new = _Field(self.kernel.new_twin(old.array))
        sweep = self._sweep(new, [old])
        return sweep + (self.dialect.swap(old.array, new.array) or self._sweep(old, [new]))

    def by_parity(self) -> list[str]:
        array = self.kernel.new_array(len(self.sizes) + 1, read_only=False)
        levels = (self.dialect.remainder(str(self.time.offset + shift), 2) for shift in (0, 1))
        old, new = (_Field(array, (Opaque(level, Affine.of(1)),)) for level in levels)
        return self._sweep(new, [old])

    def _new_field(self, read_only: bool = False) -> _Field:
        return _Field(self.kernel.new_array(len(self.sizes), read_only))

    def _space(self, margin: int) -> list[Loop]:
        pairs = zip("ijk", self.sizes)
        return [self.dialect.counted_loop(i, Affine.of(size) - margin, margin) for i, size in pairs]

    def _sweep(self, target: _Field, sources: list[_Field]) -> list[str]:
        """Store a weighted mean of neighbours, so that values stay bounded."""
        dialect, kernel, rng = self.dialect, self.kernel, self.rng
        clamped = kernel.signed and kernel.sometimes(Feature.CLAMPED, 0.6)
        loops = self._space(0 if clamped else self.radius)
        sections = dialect.HAS_SECTIONS and not clamped and kernel.has(Feature.WHOLE_ROWS)
        for loop in loops:
            loop.is_section, loop.independent = sections, target not in sources
        scope = self.scope.inside(*loops)
        centre = [dialect.position(loop) for loop in loops]

        terms = [self._at(rng.choice((target, *sources)), centre, scope)]
        for _ in range(rng.randint(2, 2 * len(loops) + 1)):
            neighbour = self._neighbour(centre, clamped)
            terms.append(self._at(rng.choice(sources), neighbour, scope))
        value = f"{dialect.constant(round(1 / len(terms), 4), 3)} * ({' + '.join(terms)})"
        if rng.random() < 0.6:  # A source term keeps the field from fading to a constant.
            value += f" + {self._at(self._new_field(read_only=True), centre, scope)}"
        store = dialect.assign(self._at(target, centre, scope), value)
        return dialect.nest(loops[::-1] if rng.random() < 0.15 else loops, store)

    def _neighbour(self, centre: list[Affine], clamped: bool) -> list[Subscript]:
        rng, extremum = self.rng, self.dialect.extremum
        point: list[Subscript] = [*centre]
        for axis in rng.choices(range(len(centre)), k=rng.choice((1, 1, 1, 2))):
            shift = rng.choice((-1, 1)) * rng.randint(1, self.radius)
            point[axis] = moved = centre[axis] + shift
            if clamped:
                last = Affine.of(self.sizes[axis]) - 1
                which, edge = ("max", "0") if shift < 0 else ("min", str(last))
                point[axis] = Opaque(extremum(which, str(moved), edge), last)
        return point

    def _copy(self, target: _Field, source: _Field) -> list[str]:
        dialect, loops = self.dialect, self._space(self.rng.choice((0, self.radius)))
        centre = [dialect.position(loop) for loop in loops]
        if self.kernel.has(Feature.WHOLE_ROWS):
            start, rows = [*centre[:-1], Affine()], self.scope.inside(*loops[:-1])
            lines = dialect.row_operation(
                (target.array, start), (source.array, start), self.sizes[-1], rows
            )
            if lines:
                return dialect.nest(loops[:-1], lines)
            for loop in loops:
                loop.is_section = dialect.HAS_SECTIONS
        scope = self.scope.inside(*loops)
        store = dialect.assign(self._at(target, centre, scope), self._at(source, centre, scope))
        return dialect.nest(loops, store)

    def _at(self, field: _Field, point: list[Subscript] | list[Affine], scope: Scope) -> str:
        return self.dialect.reference(field.array, [*field.level, *point], scope)
