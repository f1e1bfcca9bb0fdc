"""Nests of arbitrary shape: random loops, guards and statements over a few arrays."""

from __future__ import annotations

from dataclasses import replace

from .affine import Affine
from .bounds import random_loop
from .dialect import Dialect, Row
from .features import Feature, Language, Storage
from .model import PARAMETERS, Array, Loop, Scope
from .operands import Operands
from .text import grouped


def add_free_form_nests(dialect: Dialect) -> None:
    kernel, rng = dialect.kernel, dialect.rng
    mixed = len(kernel.palette) > 2 and kernel.language is not Language.FORTRAN
    if mixed and not kernel.has(Feature.RESTRICT):
        kernel.arrays.append(Array(f"{kernel.name}_pool", Storage.POOL, 1, False))
    for read_only in [False] * rng.randint(2, 4) + [True] * 2:
        kernel.new_array(rng.choice((1, 1, 2, 2, 2, 2, 2, 2, 3)), read_only)
    builder = _Builder(dialect)
    for _ in range(rng.choice((1, 1, 2, 2, 3))):
        kernel.body += builder.loop(Scope(), rng.choice((1, 2, 2, 2, 3, 3, 4)))
        if kernel.live_scalars and rng.random() < 0.4:
            kernel.body += builder.statement(Scope())


class _Builder:
    def __init__(self, dialect: Dialect) -> None:
        self.dialect = dialect
        self.kernel = dialect.kernel
        self.rng = dialect.rng
        scalars = ["s0", "s1"] if self.kernel.has(Feature.LIVE_SCALARS) else []
        self.kernel.live_scalars = [*scalars, "total"] if scalars else []
        self.operands = Operands(dialect, scalars)

    # Loops.

    def loop(self, scope: Scope, depth: int) -> list[str]:
        loop = random_loop(self.dialect, scope)
        while len(loop.cursors) < 2 and self.kernel.sometimes(Feature.ADVANCING_POINTERS, 0.5):
            self._add_cursor(loop, scope)
        return self.dialect.loop(loop, self._loop_body(scope.inside(loop), depth - 1))

    def _add_cursor(self, loop: Loop, scope: Scope) -> None:
        array = self.operands.array(read_only=self.rng.random() < 0.4)
        subscripts = self.operands.subscripts(array, scope)
        axis = self.rng.choice((array.rank - 1, self.rng.randrange(array.rank)))
        subscripts[axis] = Affine.of(self.rng.randrange(2))
        self.dialect.cursor(array, subscripts, axis, loop, scope)

    def _loop_body(self, scope: Scope, depth: int) -> list[str]:
        rng, kernel, dialect = self.rng, self.kernel, self.dialect
        lines = self._leaving_branch(scope) if kernel.sometimes(Feature.ASSERTS, 0.4) else []
        temporary = kernel.fresh("t") if kernel.sometimes(Feature.TEMPORARIES, 0.5) else ""
        if temporary:
            lines += dialect.define(temporary, self.operands.value(scope))
            scope = replace(scope, temporaries=(*scope.temporaries, temporary))
        if depth == 0:
            parts = [0] * rng.choice((1, 1, 2, 2, 3))
        else:
            parts = [depth, *(rng.randint(0, depth) for _ in range(rng.choice((0, 0, 1))))]
            rng.shuffle(parts)
        for part in parts:
            if kernel.sometimes(Feature.CONTINUE, 0.2):
                maker = rng.choice((self._affine_condition, self._data_condition))
                lines += dialect.branch(maker(scope), [dialect.CONTINUE])
            body = self.loop(scope, part) if part else self.statement(scope)
            lines += self._maybe_guarded(scope, body, 0.15 if part else 0.4)
        if len(scope.loops) < 3 and kernel.sometimes(Feature.WHOLE_ROWS, 0.4):
            lines += self._whole_row(scope)
        if kernel.sometimes(Feature.OVERWRITTEN, 0.4):
            lines += self._overwrite()
        if temporary:
            lines += dialect.assign(self.operands.stored_element(scope), temporary)
        return lines

    # Branches.

    def _leaving_branch(self, scope: Scope) -> list[str]:
        """Return an assertion that holds, or a return that only the awkward calls take."""
        loop = self.rng.choice(scope.loops)
        if self.kernel.has(Feature.OVERWRITTEN) or self.rng.random() < 0.3:
            self.kernel.may_quit = True
            return self.dialect.branch(f"{loop.name} >= quit", [self.dialect.RETURN])
        return self.dialect.assertion((Affine.of(loop.name) - loop.top - 1).versus_zero("<"))

    def _maybe_guarded(self, scope: Scope, body: list[str], chance: float) -> list[str]:
        makers = {
            Feature.AFFINE_GUARDS: self._affine_condition,
            Feature.MODULO_GUARDS: self._modulo_condition,
            Feature.DATA_GUARDS: self._data_condition,
        }
        enabled = [maker for feature, maker in makers.items() if self.kernel.has(feature)]
        rng, dialect = self.rng, self.dialect
        if not enabled or rng.random() >= chance:
            return body
        conditions = [rng.choice(enabled)(scope) for _ in range(rng.choice((1, 1, 2)))]
        condition = f" {rng.choice((dialect.AND, dialect.OR))} ".join(conditions)
        return dialect.branch(condition, body, self.statement(scope) if rng.random() < 0.35 else [])

    def _affine_condition(self, scope: Scope) -> str:
        rng = self.rng
        left, *others = rng.sample([loop.name for loop in scope.loops], len(scope.loops))
        right = rng.choice([*others, *others, *PARAMETERS])
        difference = Affine.of(left) * rng.choice((1, 1, 2, 3)) - right + rng.randint(-2, 2)
        operators = ("<", "<=", ">", ">=", "==", self.dialect.NOT_EQUAL)
        return difference.versus_zero(rng.choice(operators))

    def _modulo_condition(self, scope: Scope) -> str:
        rng = self.rng
        value = Affine.of(rng.choice(scope.loops).name)
        if rng.random() < 0.5:  # A difference may be negative, or wrap: both are defined.
            value += Affine.of(rng.choice(scope.loops).name) * rng.choice((1, -2))
        modulus = rng.choice((2, 2, 3, 4, 5))
        operator = rng.choice(("==", self.dialect.NOT_EQUAL))
        return f"{self.dialect.remainder(str(value), modulus)} {operator} {rng.randrange(modulus)}"

    def _data_condition(self, scope: Scope) -> str:
        operand = self.operands.operand(scope)
        if self.rng.random() < 0.5:
            return f"{operand} < {self.operands.input(scope)}"
        if self.kernel.element.is_real:
            return f"{operand} > {self.dialect.literal(0.125)}"
        return self.dialect.bit_test(operand)

    # Statements.

    def statement(self, scope: Scope) -> list[str]:
        rng, dialect, operands = self.rng, self.dialect, self.operands
        is_real = self.kernel.element.is_real
        if operands.scalars and rng.random() < 0.2:  # Never read back, so it may grow.
            return dialect.assign("total", operands.operand(scope), "+")
        target, form = operands.target(scope), rng.random()
        if scope.loops and self.kernel.sometimes(Feature.EXTREMA, 0.3):
            return self._extremum_update(target, scope)
        if form < 0.35:
            left = operands.input(scope) if is_real else operands.operand(scope)
            product = dialect.product(left, operands.input(scope))
            return dialect.assign(target, product, rng.choice("++-"))
        value = operands.value(scope)
        if form < 0.7:  # Order-sensitive, and remembers every earlier instance.
            old, new = dialect.constant(0.875, 3), dialect.constant(0.125, 1)
            value = f"{old} * {target} + {new} * {grouped(value)}"
        return dialect.assign(target, value)

    def _extremum_update(self, best: str, scope: Scope) -> list[str]:
        """Keep a minimum or a maximum, and perhaps the index at which it was found."""
        dialect, candidate = self.dialect, self.operands.operand(scope)
        better = f"{candidate} {self.rng.choice(('<', '>', '<='))} {best}"
        form = self.rng.random()
        if form < 0.3:
            return dialect.assign(best, dialect.select(better, candidate, best))
        update = dialect.assign(best, candidate)
        if form < 0.7:
            fortran = self.kernel.language is Language.FORTRAN
            self.kernel.live_indices["found"] = "integer" if fortran else "long"
            update += dialect.assign_index("found", self.rng.choice(scope.loops).name)
        return dialect.branch(better, update)

    def _whole_row(self, scope: Scope) -> list[str]:
        rng = self.rng
        length, target = rng.choice(PARAMETERS), self._row(scope, read_only=False)
        if self.dialect.HAS_SECTIONS:
            return self._array_syntax(target, length, scope)
        source = self._row(scope, read_only=rng.random() < 0.4) if rng.random() < 0.75 else None
        return self.dialect.row_operation(target, source, length, scope) or []

    def _row(self, scope: Scope, read_only: bool) -> Row:
        array = self.operands.array(read_only)
        outer = self.operands.subscripts(array, scope)[:-1]
        return array, [*outer, Affine.of(self.rng.randrange(3))]

    def _array_syntax(self, target: Row, length: str, scope: Scope) -> list[str]:
        """Assign or reduce sections, which may overlap, run backwards or cross the columns."""
        rng, dialect = self.rng, self.dialect
        run = replace(dialect.counted_loop("e", length), is_section=True)

        def section(row: Row) -> str:
            array, subscripts = row[0], list(row[1])
            forwards, backwards = run.offset, run.top - run.name
            along = rng.choice((forwards, forwards, forwards, forwards * 2, backwards))
            subscripts[rng.choice((-1, -1, 0))] = along + rng.randrange(3)
            return dialect.reference(array, subscripts, scope.inside(run))

        inputs = [section(self._row(scope, read_only=True)) for _ in range(2)]
        if rng.random() < 0.35:
            total = rng.choice(("sum({} * {})", "dot_product({}, {})")).format(*inputs)
            return dialect.assign(self.operands.target(scope), total, "+")
        other = section(rng.choice((target, self._row(scope, read_only=False))))
        value = f"{dialect.constant(0.5, 3)} * {other} + {inputs[0]}"
        return dialect.assign(section(target), value)

    def _overwrite(self) -> list[str]:
        """Store through a pointer that the awkward calls aim at a size or at a base."""
        kernel = self.kernel
        flat = [a for a in kernel.arrays if a.storage is Storage.FLAT and not a.read_only]
        if flat and self.rng.random() < 0.4:
            kernel.moving_base = flat[0]
            return self.dialect.assign("*base_slot", "new_base")
        return self.dialect.assign("*size_slot", "new_size")
