"""How Fortran spells loops, references and statements.  `wp` is the kernel's kind."""

from __future__ import annotations

from collections.abc import Sequence

from .affine import Affine
from .dialect import Dialect
from .features import Feature, Storage
from .model import Array, Loop, Opaque, Scope, Subscript
from .text import grouped, indented

# Only exact functions: gfortran may call a vector exp or sin, which rounds differently.
LIBRARY_CALLS = ("abs({})", "sqrt(abs({}))", "aint(2 * {})", "max({}, 0.25_wp)")


def deferred_shape(array: Array) -> str:
    return ", ".join(":" * array.rank)


class FortranDialect(Dialect):
    AND, OR, NOT_EQUAL = ".and.", ".or.", "/="
    CONTINUE, RETURN = "cycle", "return"
    HAS_SECTIONS = True

    def element(self, array: Array, subscripts: Sequence[Subscript], scope: Scope) -> str:
        texts = (self._subscript(each, array.lower, scope) for each in reversed(subscripts))
        return f"{array.name}({', '.join(texts)})"

    def _subscript(self, subscript: Subscript, lower: int, scope: Scope) -> str:
        if isinstance(subscript, Opaque):
            return str(Affine.of(subscript.text) + lower)
        subscript += lower
        for loop in scope.loops:
            if loop.is_section and subscript.factor(loop.name):
                assert loop.lower.value is not None and loop.upper.value is not None
                ends = [loop.lower.value, loop.upper.value - 1]
                stride = subscript.factor(loop.name)
                if loop.downward:
                    ends, stride = ends[::-1], -stride
                triplet = [subscript.replace(loop.name, end) for end in ends]
                return ":".join(map(str, triplet)) + ("" if stride == 1 else f":{stride}")
        return str(subscript)

    # Expressions.

    def literal(self, value: float) -> str:
        return f"{float(value) if self.kernel.element.is_real else value}_wp"

    def extremum(self, which: str, left: str, right: str) -> str:
        return f"{which}({left}, {right})"

    def select(self, condition: str, if_true: str, if_false: str) -> str:
        return f"merge({if_true}, {if_false}, {condition})"

    def remainder(self, value: str, modulus: int) -> str:
        return f"mod({value}, {modulus})"

    def exclusive_or(self, left: str, right: str) -> str:
        return f"ieor({left}, {right})"

    def bit_test(self, value: str) -> str:
        return f"btest({value}, 2)"

    def lookup(self, position: Affine) -> str:
        return f"lookup({position})"

    def library_call(self, argument: str) -> str:
        return self.rng.choice(LIBRARY_CALLS).format(argument)

    # Statements.

    def assign(self, target: str, value: str, operator: str = "") -> list[str]:
        if operator:
            value = f"{target} {operator} {value}"
        if not self.kernel.element.is_real:
            value = f"iand({value}, 1023_wp)"
        return [f"{target} = {value}"]

    def assign_index(self, target: str, value: str) -> list[str]:
        return [f"{target} = {value}"]

    def define(self, name: str, value: str) -> list[str]:
        self.kernel.declarations.append(f"{self.kernel.scalar_type} :: {name}")
        return self.assign(name, value)

    def branch(self, condition: str, body: list[str], otherwise: Sequence[str] = ()) -> list[str]:
        other = ["else", *indented(otherwise)] if otherwise else []
        return [f"if ({condition}) then", *indented(body), *other, "end if"]

    def assertion(self, condition: str) -> list[str]:
        return [f"if (.not. ({condition})) error stop"]

    def swap(self, first: Array, second: Array) -> list[str] | None:
        if first.storage is Storage.POINTER:
            attribute, move = "pointer", "{1} => {0}"
        elif first.storage is Storage.ALLOCATABLE:
            attribute, move = "allocatable", "call move_alloc({0}, {1})"
        else:
            return None
        held = self.kernel.fresh("held")
        self.kernel.declarations.append(
            f"{self.kernel.element.name}, {attribute} :: {held}({deferred_shape(first)})"
        )
        moves = ((first.name, held), (second.name, first.name), (held, second.name))
        return [move.format(*pair) for pair in moves]

    def loop(self, loop: Loop, body: list[str]) -> list[str]:
        kernel, name = self.kernel, loop.name
        if loop.live:
            kernel.live_indices[name] = "integer"
        else:
            kernel.declarations.append(f"integer :: {name}")
        upper = loop.upper
        last = f"{upper.text} - 1" if upper.value is None else str(upper.value - 1)
        first, step = loop.lower.text, loop.step
        if loop.downward:
            first, last, step = last, first, -step
        limits = [first, last] if step == 1 else [first, last, str(step)]

        may_overlap = Storage.POINTER in kernel.palette
        if loop.independent and not may_overlap and kernel.sometimes(Feature.DO_CONCURRENT, 0.8):
            header = [f"do concurrent ({name} = {':'.join(limits)})"]
        elif kernel.sometimes(Feature.DO_WHILE, 0.4):  # Advances first, so that cycle is safe.
            following = Affine.of(name) + step
            header = [
                f"{name} = {Affine.of(grouped(first)) - step}",
                f"do while ({following} {'>=' if loop.downward else '<='} {last})",
                f"  {name} = {following}",
            ]
        else:
            header = [f"do {name} = {', '.join(limits)}"]
        return [*header, *indented(body), "end do"]
