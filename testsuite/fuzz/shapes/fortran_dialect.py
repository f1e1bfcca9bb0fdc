"""How Fortran spells a kernel.  It has no unsigned types, and converts less than C does."""

from collections.abc import Sequence

from nests.text import indented

from . import fortran_layouts
from .arrays import Array
from .dialect import Dialect, Lines
from .values import INTEGERS, Type, Value, common_type

INTRINSICS = {"MIN": "min", "MAX": "max", "%": "mod", "&": "iand", "|": "ior", "^": "ieor",
              ">>": "shifta", "abs": "abs", "round": "aint", "not": "not"}


class FortranDialect(Dialect):
    INTEGERS = tuple(each for each in INTEGERS if not each.is_unsigned)
    INDEX_TYPES = PITCH_TYPES = ("integer", "integer", "integer(8)")
    NARROW_INDEX_TYPES = ("integer", "integer(2)")
    LAYOUTS = fortran_layouts.LAYOUTS
    TEMPORARY = fortran_layouts.TEMPORARY
    SWAPPABLE = "pointer"
    AND, OR, NOT_EQUAL = ".and.", ".or.", "/="
    BREAK, CONTINUE = "exit", "cycle"

    def type_name(self, type: Type) -> str:
        return type.fortran_name

    def real(self, digits: str, type: Type) -> Value:
        return Value(f"({digits}_{type.size})", type)

    def index_value(self, text: str) -> str:
        return f"int({text})"

    def cast(self, value: Value, type: Type) -> str:
        text = value.text
        if value.type is type:
            return text
        if type.is_real:
            return f"real({text}, {type.size})"
        excess = 8 * (value.type.size - type.size)
        fits = value.bits is not None and value.bits < 8 * type.size - 1
        if excess > 0 and not value.type.is_real and not fits:
            text = f"shifta(shiftl({text}, {excess}), {excess})"
        return f"int({text}, {type.size})"

    def _operands(self, a: Value, b: Value) -> tuple[str, str]:
        type = common_type(a, b)
        return self.cast(a, type), self.cast(b, type)

    def operator(self, name: str, a: Value, b: Value) -> str:
        x, y = self._operands(a, b)
        if name in ("MIN", "MAX") and common_type(a, b).is_real:
            return f"merge({x}, {y}, {x} {'<' if name == 'MIN' else '>'} {y})"
        return f"{INTRINSICS[name]}({x}, {y})" if name in INTRINSICS else f"({x} {name} {y})"

    def wrapping(self, name: str, a: Value, b: Value) -> str:
        type = common_type(a, b)
        room = 4 * type.size - 1 if name == "*" else 8 * type.size - 3

        def masked(value: Value) -> str:
            text = self.cast(value, type)
            if (value.bits or 8 * value.type.size) <= room:
                return text
            return f"iand({text}, {2 ** room - 1}_{type.size})"

        return f"({masked(a)} {name} {masked(b)})"

    def function(self, name: str, value: Value) -> str:
        return f"{INTRINSICS[name]}({value.text})"

    def select(self, condition: str, a: Value, b: Value) -> str:
        return f"merge({', '.join(self._operands(a, b))}, {condition})"

    def assign(self, target: str, value: str) -> Lines:
        return [f"{target} = {value}"]

    def declare(self, name: str, type_name: str, value: str) -> Lines:
        self.declarations[name] = f"{type_name} :: {name}"
        return self.assign(name, value)

    def scope(self, body: Lines) -> Lines:
        return body

    def with_local(self, name: str, type: Type, length: int, body: Lines) -> Lines:
        declaration = f"{type.fortran_name} :: {name}(0:{length - 1})"
        return ["block", *indented([declaration, *body]), "end block"]

    def local_element(self, name: str, subscript: object) -> str:
        return f"{name}({subscript})"

    def branch(self, condition: str, body: Lines, otherwise: Sequence[str] = ()) -> Lines:
        rest = ["else", *indented(otherwise)] if otherwise else []
        return [f"if ({condition}) then", *indented(body), *rest, "end if"]

    def loop(self, kind: str, name: str, low: str, high: str, down: bool, body: Lines) -> Lines:
        if kind:
            self.declarations[name] = f"{kind} :: {name}"
        bounds = f"{high} - 1, {low}, -1" if down else f"{low}, {high} - 1"
        return [f"do {name} = {bounds}", *indented(body), "end do"]

    def loop_while(self, condition: str | None, body: Lines) -> Lines:
        return [f"do while ({condition})" if condition else "do", *indented(body), "end do"]

    def do_while(self, body: Lines, condition: str) -> Lines:
        return self.loop_while(None, [*body, f"if (.not. ({condition})) exit"])

    def label(self, number: int) -> Lines:
        return [f"{number} continue"]

    def goto(self, number: int) -> Lines:
        return [f"goto {number}"]

    def swap(self, first: Array, second: Array) -> Lines:
        self.declarations["was"] = first.expand("{T}, pointer :: was({colons})")
        return [f"was => {first.name}", f"{first.name} => {second.name}", f"{second.name} => was"]

    def note(self, name: str, is_real: bool) -> Lines:
        return [f"call note_real(real({name}, 8))" if is_real else f"call mix(int({name}, 8))"]
