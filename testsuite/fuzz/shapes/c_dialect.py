"""How C and C++ spell a kernel."""

from collections.abc import Mapping, Sequence

from nests.text import block

from . import c_layouts
from .arrays import Array, Layout
from .dialect import Dialect, Lines
from .values import INTEGERS, Type, Value, common_type


class CDialect(Dialect):
    INTEGERS = INTEGERS
    INDEX_TYPES = ("int", "int", "int", "long", "unsigned", "size_t")
    PITCH_TYPES = ("int", "long", "size_t")
    NARROW_INDEX_TYPES = ("int", "short", "unsigned char")
    LAYOUTS: Mapping[str, Layout] = c_layouts.C
    TEMPORARY = c_layouts.C_TEMPORARY
    SWAPPABLE = "tight"
    AND, OR, NOT_EQUAL = "&&", "||", "!="
    BREAK, CONTINUE = "break;", "continue;"

    def type_name(self, type: Type) -> str:
        return type.c_name

    def real(self, digits: str, type: Type) -> Value:
        return Value(f"({digits}{'f' * (type is Type.FLOAT)})", type)

    def index_value(self, text: str) -> str:
        return f"(int) {text}"

    def cast(self, value: Value, type: Type) -> str:
        return f"({type.c_name}) {value.text}"

    def operator(self, name: str, a: Value, b: Value) -> str:
        return f"{name}({a.text}, {b.text})" if name.isalpha() else f"({a.text} {name} {b.text})"

    def wrapping(self, name: str, a: Value, b: Value) -> str:
        type = common_type(a, b)
        if type.is_unsigned:
            return self.operator(name, a, b)
        return f"({type.c_name}) ((u{type.c_name}) {a.text} {name} (u{type.c_name}) {b.text})"

    def function(self, name: str, value: Value) -> str:
        if not value.type.is_real:
            return f"(~{value.text})" if name == "not" else f"abs({value.text})"
        stem = "fabs" if name == "abs" else "floor"
        return f"{stem}{'f' * (value.type is Type.FLOAT)}({value.text})"

    def select(self, condition: str, a: Value, b: Value) -> str:
        return f"({condition} ? {a.text} : {b.text})"

    def assign(self, target: str, value: str) -> Lines:
        return [f"{target} = {value};"]

    def declare(self, name: str, type_name: str, value: str) -> Lines:
        return [f"{type_name} {name} = {value};"]

    def scope(self, body: Lines) -> Lines:
        return [f"{{ {' '.join(body)} }}"]

    def with_local(self, name: str, type: Type, length: int, body: Lines) -> Lines:
        return [f"{type.c_name} {name}[{length}];", *body]

    def local_element(self, name: str, subscript: object) -> str:
        return f"{name}[{subscript}]"

    def branch(self, condition: str, body: Lines, otherwise: Sequence[str] = ()) -> Lines:
        return block(f"if ({condition})", body) + (block("else", otherwise) if otherwise else [])

    def loop(self, kind: str, name: str, low: str, high: str, down: bool, body: Lines) -> Lines:
        counter = f"{kind} {name}".lstrip()
        if down:
            return block(f"for ({counter} = {high}; {name}-- > {low};)", body)
        return block(f"for ({counter} = {low}; {name} < {high}; {name}++)", body)

    def loop_while(self, condition: str | None, body: Lines) -> Lines:
        return block(f"while ({condition})" if condition else "for (;;)", body)

    def do_while(self, body: Lines, condition: str) -> Lines:
        return [*block("do", body)[:-1], f"}} while ({condition});"]

    def label(self, number: int) -> Lines:
        return [f"label{number}:;"]

    def goto(self, number: int) -> Lines:
        return [f"goto label{number};"]

    def swap(self, first: Array, second: Array) -> Lines:
        a, b = first.name, second.name
        return [f"{first.type.c_name} *was = {a};", f"{a} = {b};", f"{b} = was;"]

    def note(self, name: str, is_real: bool) -> Lines:
        return [f"{'note_real' if is_real else 'note'}({name});"]


class CxxDialect(CDialect):
    LAYOUTS = c_layouts.CXX
    TEMPORARY = c_layouts.CXX_TEMPORARY
