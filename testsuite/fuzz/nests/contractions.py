"""Sums of products over three to five loops: matrix products, convolutions and their chains."""

from __future__ import annotations

from dataclasses import dataclass

from .affine import Affine
from .dialect import Dialect
from .features import Feature
from .model import PARAMETERS, Array, Bound, Loop, Scope

EXTRA_SIZES: tuple[str | int, ...] = (*PARAMETERS, 2, 3, 3, 5)  # Of a fourth and a fifth loop.


def add_contractions(dialect: Dialect) -> None:
    results: list[Array] = []
    for _ in range(dialect.rng.choice((1, 1, 1, 2, 2, 3))):
        contraction = _Contraction(dialect, results)
        dialect.kernel.body += contraction.lines()
        results.append(contraction.result.array)


@dataclass
class _Tensor:
    array: Array
    subscripts: list[Affine]

    def uses(self, loop: Loop) -> bool:
        return any(subscript.factor(loop.name) for subscript in self.subscripts)


class _Contraction:
    """result[free] += the product of the factors, summed over the other loops."""

    def __init__(self, dialect: Dialect, earlier: list[Array]) -> None:
        self.dialect = dialect
        self.kernel = kernel = dialect.kernel
        self.rng = rng = dialect.rng
        sizes: list[str | int] = [*rng.sample(PARAMETERS, 3)]
        sizes += rng.choices(EXTRA_SIZES, k=rng.choice((0, 0, 0, 1, 1, 2)))
        loops = [dialect.counted_loop(letter, size) for letter, size in zip("ijklh", sizes)]
        free_count = rng.choice((1, 2, 2, 2, 2) if len(loops) == 3 else (2, 2, 3))
        self.free, self.summed = loops[:free_count], loops[free_count:]
        for loop in self.free:
            loop.independent = True
        positions = [dialect.position(loop) for loop in rng.sample(self.free, free_count)]
        self.result = _Tensor(kernel.new_array(free_count, read_only=False), positions)
        self.factors = self._choose_factors(earlier)

    def _choose_factors(self, earlier: list[Array]) -> list[_Tensor]:
        rng, position = self.rng, self.dialect.position
        groups: list[list[Affine]] = [[], []]
        for number, loop in enumerate(self.free):
            for group in groups if rng.random() < 0.1 else [groups[number % 2]]:
                group.append(position(loop))
        for loop in self.summed:
            groups[1].append(position(loop))
            if not loop.top.terms and rng.random() < 0.6:  # A convolution's window.
                groups[0][rng.randrange(len(groups[0]))] += position(loop)
            elif rng.random() < 0.9:
                groups[0].append(position(loop))
        if rng.random() < 0.2:
            groups.append([position(rng.choice(self.free + self.summed))])

        factors: list[_Tensor] = []
        for group in rng.sample(groups, len(groups)):
            known = [*earlier, *(factor.array for factor in factors)]
            known = [array for array in known if array.rank == len(group)]
            if known and rng.random() < (0.6 if earlier else 0.15):
                array = rng.choice(known)
            else:
                array = self.kernel.new_array(len(group), read_only=True)
            factors.append(_Tensor(array, rng.sample(group, len(group))))
        return factors

    def lines(self) -> list[str]:
        rng = self.rng
        free = rng.sample(self.free, len(self.free))
        summed = rng.sample(self.summed, len(self.summed))
        if rng.random() < 0.45:
            self._maybe_cut_triangle(free + summed)
            return self._with_scalar(free, summed)
        order = rng.sample(free + summed, len(free + summed))
        self._maybe_cut_triangle(order)
        return self._in_memory(order)

    def _maybe_cut_triangle(self, order: list[Loop]) -> None:
        if self.rng.random() < (0.8 if self.kernel.has(Feature.TRIANGULAR) else 0.15):
            outer, inner = (order[k] for k in sorted(self.rng.sample(range(len(order)), 2)))
            shift = self.rng.choice((0, 1))
            edge = Affine.of(outer.name) + shift
            if self.rng.random() < 0.5:
                inner.lower = Bound.of(edge, Affine.of(outer.floor + shift))
            else:
                inner.upper = Bound.of(edge, outer.top + shift)

    def _with_scalar(self, free: list[Loop], summed: list[Loop]) -> list[str]:
        dialect, scope = self.dialect, Scope(tuple(free))
        result, total = self._reference(self.result, scope), self.kernel.fresh("t")
        start = self.rng.choice((dialect.literal(0), dialect.literal(0), result, ""))
        body = dialect.define(total, start or self._bias(scope))
        body += self._accumulation(total, scope, summed)
        scaled = f"{dialect.constant(0.75, 3)} * {total} + {dialect.constant(0.5, 5)} * {result}"
        value = self.rng.choice((total, total, scaled, self._rectified(total)))
        return dialect.nest(free, body + dialect.assign(result, value))

    def _in_memory(self, order: list[Loop]) -> list[str]:
        """Accumulate in the result, between passes that share the outer free loops."""
        depth = next(k for k, loop in enumerate(order) if loop in self.summed)
        depth = self.rng.choice((depth, depth, 0))
        scope, rest = Scope(tuple(order[:depth])), order[depth:]
        result = self._reference(self.result, scope.inside(*rest))
        body = self._pass(scope, before=True) if self.rng.random() < 0.6 else []
        body += self._accumulation(result, scope, rest)
        body += self._pass(scope, before=False) if self.rng.random() < 0.3 else []
        return self.dialect.nest(scope.loops, body)

    def _pass(self, scope: Scope, before: bool) -> list[str]:
        """Set up or finish the part of the result that the scope selects."""
        dialect, subscripts, loops = self.dialect, self.result.subscripts, []
        for loop in self.free:
            if loop not in scope.loops:
                loops.append(dialect.counted_loop("e", loop.upper.extreme - self.kernel.origin))
                subscripts = [s.replace(loop.name, Affine.of(loops[-1].name)) for s in subscripts]
        inner = scope.inside(*loops)
        result = dialect.reference(self.result.array, subscripts, inner)
        scaled = f"{dialect.constant(0.5, 3)} * {result}"
        if before and self.rng.random() < 0.25:
            value = self._bias(inner)
        else:
            other = dialect.literal(0) if before else self._rectified(result)
            value = self.rng.choice((scaled, other))
        return dialect.nest(loops, dialect.assign(result, value))

    def _accumulation(self, target: str, scope: Scope, loops: list[Loop]) -> list[str]:
        dialect, kernel, rng = self.dialect, self.kernel, self.rng
        *outer, last = loops
        around, operator = scope.inside(*outer), rng.choice("+++-")
        if dialect.HAS_SECTIONS and last in self.summed:
            last.is_section = kernel.sometimes(Feature.WHOLE_ROWS, 0.8)
        hoisted, factors = [], []
        for factor in self.factors:
            factors.append(self._factor(factor, last, around))
            if not factor.uses(last) and rng.random() < 0.4:
                name = kernel.fresh("t")
                hoisted += dialect.define(name, f"{dialect.constant(0.75, 3)} * {factors[-1]}")
                factors[-1] = name
        term = dialect.product(*factors)
        if last.is_section:
            is_dot = len(factors) == 2 and all(factor.uses(last) for factor in self.factors)
            term = f"dot_product({', '.join(factors)})" if is_dot else f"sum({term})"
        update = dialect.assign(target, term, operator)
        if not last.is_section and kernel.sometimes(Feature.DATA_GUARDS, 0.3):
            update = dialect.branch(f"{factors[0]} > {dialect.constant(0, 2)}", update)
        return dialect.nest(outer, hoisted + dialect.nest([last], update))

    def _factor(self, factor: _Tensor, last: Loop, around: Scope) -> str:
        """Read a factor in the innermost loop, perhaps through an advancing pointer."""
        from_origin = not last.downward and last.lower.text == str(self.kernel.origin)
        if factor.uses(last) and from_origin and self.kernel.has(Feature.ADVANCING_POINTERS):
            axis = next(k for k, s in enumerate(factor.subscripts) if s.factor(last.name))
            start = [s.replace(last.name, Affine.of(last.floor)) for s in factor.subscripts]
            cursor = self.dialect.cursor(factor.array, start, axis, last, around)
            if cursor:
                return f"*{cursor.name}"
        return self._reference(factor, around.inside(last))

    def _reference(self, tensor: _Tensor, scope: Scope) -> str:
        return self.dialect.reference(tensor.array, tensor.subscripts, scope)

    def _bias(self, scope: Scope) -> str:
        position = self.dialect.position(self.rng.choice(scope.loops))
        return self.dialect.reference(self.kernel.new_array(1, read_only=True), [position], scope)

    def _rectified(self, value: str) -> str:
        least = self.dialect.constant(0, 40)
        return self.dialect.select(f"{value} > {least}", value, least)
