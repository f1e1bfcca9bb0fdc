"""How C spells loops, references and statements."""

from __future__ import annotations

from collections.abc import Sequence

from .affine import Affine
from .dialect import Dialect, Row
from .features import SIGNED_TYPES, UNSIGNED_TYPES, Feature, Storage
from .model import PARAMETERS, Array, Cursor, Loop, Opaque, Scope, Subscript
from .text import block, grouped

# {x} is the argument, and {f} the suffix of float functions.  The last three set errno.
LIBRARY_CALLS = (
    "fabs{f}({x})",
    "floor{f}({x})",
    "sqrt{f}(fabs{f}({x}))",
    "sin{f}({x})",
    "exp{f}({x})",
    "tanh{f}({x})",
    "fmax{f}(sqrt{f}({x}), 0.25{f})",
    "fmax{f}(log{f}({x}), -2)",
    "fmin{f}(exp{f}(800 * {x}), 1)",
)


def flat_offset(array: Array, subscripts: list[str]) -> str:
    if array.storage is Storage.STRIDED:
        pairs = zip(subscripts, array.stride_names)
        return " + ".join(f"{grouped(subscript)} * {stride}" for subscript, stride in pairs)
    offset = subscripts[0]
    for stride, subscript in zip(array.stride_names, subscripts[1:]):
        offset = f"{grouped(offset)} * {stride} + {grouped(subscript)}"
    return offset


def spelled(subscripts: Sequence[Subscript]) -> list[str]:
    return [s.text if isinstance(s, Opaque) else str(s) for s in subscripts]


class CDialect(Dialect):
    AND, OR, NOT_EQUAL = "&&", "||", "!="
    CONTINUE, RETURN = "continue;", "return;"

    # References.

    def element(self, array: Array, subscripts: Sequence[Subscript], scope: Scope) -> str:
        texts = spelled(subscripts)
        if array.storage is Storage.STRUCTS:
            return f"{array.name}[{flat_offset(array, texts)}].{self.rng.choice(('re', 'im'))}"
        if array.storage in (Storage.FLAT, Storage.STRIDED):
            return f"{array.name}[{flat_offset(array, texts)}]"
        return array.name + "".join(f"[{text}]" for text in texts)

    def cursor(
        self, array: Array, subscripts: Sequence[Subscript], axis: int, loop: Loop, scope: Scope
    ) -> Cursor | None:
        pitch, first = self._pitch(array, axis), subscripts[axis]
        if pitch is None or isinstance(first, Opaque):
            return None
        past_end = list(subscripts)
        past_end[axis] = first + loop.top - loop.floor + 1
        self.reserve(array, subscripts, scope)
        self.reserve(array, past_end, scope)
        self.kernel.accesses.append(scope.inside(loop))
        name = self.kernel.fresh("q")
        declaration = self.cursor_declaration(name, array, subscripts, scope)
        advance = f"{name}++" if pitch == "1" else f"{name} += {pitch}"
        loop.cursors.append(Cursor(name, array.read_only, declaration, advance))
        return loop.cursors[-1]

    def cursor_declaration(
        self, name: str, array: Array, subscripts: Sequence[Subscript], scope: Scope
    ) -> str:
        element = ("const " if array.read_only else "") + self.kernel.element.name
        return f"{element} *{name} = &{self.element(array, subscripts, scope)};"

    def _pitch(self, array: Array, axis: int) -> str | None:
        """Return the distance between neighbours, if a pointer may step from one to the next."""
        if array.storage is Storage.STRUCTS:
            return None
        if array.storage is Storage.STRIDED:
            return array.stride_names[axis]
        if array.storage in (Storage.FLAT, Storage.VECTOR):
            return " * ".join(array.stride_names[axis:]) or "1"
        return "1" if axis == array.rank - 1 else None

    # Expressions.

    def literal(self, value: float) -> str:
        element = self.kernel.element
        if not element.is_real:
            return f"{value}u"
        return f"{float(value)}{'f' if element.size == 4 else ''}"

    def product(self, *factors: str) -> str:
        widened = "(uint32_t)" if self.kernel.element.size == 2 else ""  # An int might overflow.
        return widened + super().product(*factors)

    def extremum(self, which: str, left: str, right: str) -> str:
        return f"{which.upper()}({left}, {right})"

    def select(self, condition: str, if_true: str, if_false: str) -> str:
        return f"({condition} ? {if_true} : {if_false})"

    def remainder(self, value: str, modulus: int) -> str:
        if modulus == 2 and self.rng.random() < 0.5:
            return f"({grouped(value)} & 1)"
        return f"{grouped(value)} % {modulus}"

    def exclusive_or(self, left: str, right: str) -> str:
        return f"({left} ^ {right})"

    def bit_test(self, value: str) -> str:
        return f"({value} & 4)"

    def lookup(self, position: Affine) -> str:
        return f"lookup[{position}]"

    def library_call(self, argument: str) -> str:
        suffix = "f" if self.kernel.element.size == 4 else ""
        return self.rng.choice(LIBRARY_CALLS).format(x=argument, f=suffix)

    # Statements.

    def assign(self, target: str, value: str, operator: str = "") -> list[str]:
        return [f"{target} {operator}= {value};"]

    def assign_index(self, target: str, value: str) -> list[str]:
        return self.assign(target, value)

    def define(self, name: str, value: str) -> list[str]:
        return [f"{self.kernel.scalar_type} {name} = {value};"]

    def branch(self, condition: str, body: list[str], otherwise: Sequence[str] = ()) -> list[str]:
        lines = block(f"if ({condition})", body)
        if otherwise:
            lines[-1:] = block("} else", otherwise)
        return lines

    def assertion(self, condition: str) -> list[str]:
        return [f"assert({condition});"]

    def swap(self, first: Array, second: Array) -> list[str] | None:
        if first.storage is Storage.GLOBAL:
            return None
        self.kernel.features.discard(Feature.RESTRICT)  # Such pointers may not be exchanged.
        return self.exchange(first.name, second.name)

    def exchange(self, first: str, second: str) -> list[str]:
        held = self.kernel.fresh("held")
        return [f"void *{held} = {first};", f"{first} = {second};", f"{second} = {held};"]

    def row_operation(
        self, target: Row, source: Row | None, length: str, scope: Scope
    ) -> list[str] | None:
        rows = [target, source] if source else [target]
        if any(self._pitch(array, array.rank - 1) != "1" for array, _ in rows):
            return None
        starts = []
        for array, subscripts in rows:
            run = self.counted_loop("e", length)
            last = subscripts[-1]
            assert isinstance(last, Affine)
            self.reference(array, [*subscripts[:-1], last + run.name], scope.inside(run))
            starts.append(f"&{self.reference(array, subscripts, scope)}")
        size = f"{length} * sizeof({self.kernel.element.name})"
        if source is None:
            lines = [f"memset({starts[0]}, 0, {size});"]
        elif self.rng.random() < 0.3:
            lines = self._pointer_walk(starts[0], starts[1], length)
        else:
            function = "memcpy" if source[0].read_only else "memmove"
            lines = [f"{function}({starts[0]}, {starts[1]}, {size});"]
        return self.branch(f"{length} > 0", lines) if self.kernel.signed else lines

    def _pointer_walk(self, target: str, source: str, length: str) -> list[str]:
        """Copy forwards in a loop that only a pointer comparison ends."""
        element = self.kernel.element.name
        out, end, into = (self.kernel.fresh(prefix) for prefix in ("out", "end", "in"))
        return [
            f"{element} *{out} = {target}, *{end} = {out} + {length};",
            f"const {element} *{into} = {source};",
            *block(f"while ({out} {self.rng.choice(('!=', '<'))} {end})",
                   [f"*{out}++ = *{into}++;"]),
        ]

    # Loops.

    def loop(self, loop: Loop, body: list[str]) -> list[str]:
        kernel = self.kernel
        kind = kernel.size_type
        if kernel.has(Feature.MIXED_INDICES):
            kind = self.rng.choice(SIGNED_TYPES + (() if kernel.signed else 2 * UNSIGNED_TYPES))
        start, test, advance = self._down(loop, kind) if loop.downward else self._up(loop)
        if loop.live:
            kernel.live_indices[loop.name] = kind
        initial = f"{loop.name if loop.live else f'{kind} {loop.name}'} = {start}"
        advances = [*filter(None, [advance]), *(cursor.advance for cursor in loop.cursors)]
        before = [cursor.declaration for cursor in loop.cursors]
        outlined, body = self.outline(loop, kind, body)
        before += outlined
        if not kernel.sometimes(Feature.DO_WHILE, 0.5):
            return before + block(f"for ({initial}; {test}; {', '.join(advances)})", body)
        repeated = block("do", body)
        repeated[-1] += f" while ({', '.join([*advances, test])});"
        return [*before, f"{initial};", *self.branch(test, repeated)]

    def outline(self, loop: Loop, kind: str, body: list[str]) -> tuple[list[str], list[str]]:
        """Return any of the body that moves in front of the loop, and the rest."""
        return [], body

    def _is_whole_range(self, loop: Loop) -> bool:
        return loop.step == 1 and loop.lower.text == "0" and loop.upper.text in PARAMETERS

    def _up(self, loop: Loop) -> tuple[str, str, str]:
        """Return the start, test and advance of a rising loop."""
        kernel, name, upper = self.kernel, loop.name, loop.upper
        test, form = f"{name} < {upper.text}", self.rng.random()
        if kernel.signed:
            if upper.value is not None and form < 0.2:
                test = f"{name} <= {upper.value - 1}"
        elif upper.value is not None and upper.subtracts:
            test = (Affine.of(name) - upper.value).versus_zero("<")
        elif self._is_whole_range(loop) and not kernel.has(Feature.OVERWRITTEN) and form < 0.4:
            test = f"{name} != {upper.text}"
        return loop.lower.text, test, f"{name}++" if loop.step == 1 else f"{name} += {loop.step}"

    def _down(self, loop: Loop, kind: str) -> tuple[str, str, str]:
        """Return the start, test and advance of a falling loop."""
        name, lower, upper = loop.name, loop.lower.text, loop.upper.text
        advance = f"{name}--" if loop.step == 1 else f"{name} -= {loop.step}"
        if self.kernel.signed:
            return f"{upper} - 1", f"{name} >= {lower}", advance
        if loop.overshoots:
            return upper, f"{name} >= {lower} + {loop.step}", advance
        if self._is_whole_range(loop) and kind in UNSIGNED_TYPES and self.rng.random() < 0.5:
            return f"{upper} - 1", f"{name} < {upper}", advance  # Ends by wrapping.
        return upper, f"{name}-- > {lower}", ""
