"""In-place updates with triangular dependences: substitutions and factorisations."""

from __future__ import annotations

from .affine import Affine
from .dialect import Dialect
from .features import Feature
from .model import PARAMETERS, Array, Bound, Loop, Scope

DAMPING = 2.0**-7  # Random matrices are not diagonally dominant, so updates are scaled down.


def add_triangular_update(dialect: Dialect) -> None:
    update = _Update(dialect)
    forms = (update.substitution, update.right_looking, update.left_looking)
    for _ in range(dialect.rng.choice((1, 1, 1, 2))):
        dialect.kernel.body += dialect.rng.choice(forms)()


class _Update:
    def __init__(self, dialect: Dialect) -> None:
        self.dialect = dialect
        self.kernel = dialect.kernel
        self.rng = dialect.rng
        self.order, self.width = self.rng.sample(PARAMETERS, 2)
        self.matrix = self.kernel.new_array(2, read_only=False)
        self.transposed = {self.matrix.name: self.rng.random() < 0.4}

    def substitution(self) -> list[str]:
        """Solve with, or multiply by, a triangular matrix, for many right-hand sides."""
        dialect, rng, matrix = self.dialect, self.rng, self.matrix
        triangle = self.kernel.new_array(2, read_only=True)
        self.transposed[triangle.name] = rng.random() < 0.5
        pivot, j = dialect.counted_loop("i", self.order), dialect.counted_loop("j", self.width)
        pivot.downward, j.independent = rng.random() < 0.4, True
        other = self._beside("k", pivot, after=rng.random() < 0.5, shift=rng.choice((0, 1)))
        gathers = rng.random() < 0.6
        row, source = (pivot, other) if gathers else (other, pivot)
        order = rng.choice(([pivot, j, other], [j, pivot, other], [pivot, other, j]))
        scope = Scope(tuple(order))
        target = self._at(matrix, row, j, scope)
        coefficient = self._at(triangle, row, source, scope)
        term = self._term(coefficient, self._at(matrix, source, j, scope))

        if order[-1] is j:
            body = dialect.nest(order[1:], dialect.assign(target, term, "-"))
            again = dialect.counted_loop("j", self.width)
            inner = Scope((pivot, again))
            entry = self._at(matrix, pivot, again, inner)
            scaling = dialect.assign(entry, self._divided(entry, triangle, pivot, inner))
            scaling = dialect.nest([again], scaling)
            return dialect.nest([pivot], body + scaling if gathers else scaling + body)
        outer = Scope(tuple(order[:2]))
        if gathers:
            body = self._gather(target, term, other, triangle, pivot, outer)
        else:
            entry = self._at(matrix, pivot, j, outer)
            body = dialect.assign(entry, self._divided(entry, triangle, pivot, outer))
            body += dialect.nest([other], dialect.assign(target, term, "-"))
        return dialect.nest(outer.loops, body)

    def right_looking(self) -> list[str]:
        """LU or Cholesky that scales a column and then updates the trailing matrix."""
        dialect, matrix = self.dialect, self.matrix
        k = dialect.counted_loop("k", self.order)
        i, j = (self._beside(letter, k, after=True, shift=1) for letter in "ij")
        symmetric = self.rng.random() < 0.4
        if symmetric:
            j.upper = Bound.of(Affine.of(i.name) + 1, i.top + 1)
        scope = Scope((k, i, j))
        right = self._at(matrix, j, k, scope) if symmetric else self._at(matrix, k, j, scope)
        term = self._term(self._at(matrix, i, k, scope), right)
        update = dialect.assign(self._at(matrix, i, j, scope), term, "-")

        fused = self.rng.random() < 0.4
        row = i if fused else self._beside("i", k, after=True, shift=1)
        column = Scope((k, row))
        entry = self._at(matrix, row, k, column)
        scaling = dialect.assign(entry, self._divided(entry, matrix, k, column))
        if fused:
            return dialect.nest([k, i], scaling + dialect.nest([j], update))
        order = [i, j] if symmetric else self.rng.sample([i, j], 2)
        return dialect.nest([k], dialect.nest([row], scaling) + dialect.nest(order, update))

    def left_looking(self) -> list[str]:
        """LU or Cholesky that finishes each entry with one dot product."""
        dialect, matrix = self.dialect, self.matrix
        i = dialect.counted_loop("i", self.order)
        symmetric = self.rng.random() < 0.5
        body = []
        for above in (False,) if symmetric else (False, True):
            j = self._beside("j", i, after=above, shift=int(symmetric))
            k = self._beside("k", i if above else j, after=False, shift=0)
            outer = Scope((i, j))
            scope = outer.inside(k)
            right = self._at(matrix, j, k, scope) if symmetric else self._at(matrix, k, j, scope)
            term = self._term(self._at(matrix, i, k, scope), right)
            entry = self._at(matrix, i, j, outer)
            body += dialect.nest([j], self._gather(entry, term, k, matrix, j, outer))
        return dialect.nest([i], body)

    def _beside(self, prefix: str, outer: Loop, after: bool, shift: int) -> Loop:
        """Return a loop over the positions after, or else before, outer + shift."""
        loop = self.dialect.counted_loop(prefix, self.order)
        edge = Affine.of(outer.name) + shift
        if after:
            loop.lower = Bound.of(edge, Affine.of(outer.floor + shift))
        else:
            loop.upper = Bound.of(edge, outer.top + shift)
        return loop

    def _gather(
        self, entry: str, term: str, over: Loop, diagonal: Array, pivot: Loop, scope: Scope
    ) -> list[str]:
        """Subtract the terms from the entry, in memory or in a scalar, and divide it."""
        dialect, total, lines = self.dialect, entry, []
        if self.kernel.has(Feature.TEMPORARIES) or self.rng.random() < 0.3:
            total = self.kernel.fresh("t")
            lines = dialect.define(total, entry)
        lines += dialect.nest([over], dialect.assign(total, term, "-"))
        return lines + dialect.assign(entry, self._divided(total, diagonal, pivot, scope))

    def _at(self, array: Array, row: Loop, column: Loop, scope: Scope) -> str:
        subscripts = [self.dialect.position(row), self.dialect.position(column)]
        if self.transposed[array.name]:
            subscripts.reverse()
        return self.dialect.reference(array, subscripts, scope)

    def _term(self, left: str, right: str) -> str:
        damping = [self.dialect.literal(DAMPING)] if self.kernel.element.is_real else []
        return self.dialect.product(*damping, left, right)

    def _divided(self, value: str, array: Array, pivot: Loop, scope: Scope) -> str:
        dialect, diagonal = self.dialect, self._at(array, pivot, pivot, scope)
        if self.kernel.element.is_real:
            return f"{value} / ({dialect.literal(1)} + {diagonal} * {diagonal})"
        return f"{dialect.literal(3)} * {value} + {diagonal}"
