"""The interface through which the families write a kernel in any language."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence

from .arrays import Array, Layout
from .values import Type, Value

Lines = list[str]


class Dialect(ABC):
    """Spells one kernel.  Conditions and subscripts are strings, and statements are Lines.

    A subscript or a bound may use +, -, *, / and MIN, which all the languages spell alike.
    """

    INTEGERS: Sequence[Type]
    INDEX_TYPES: Sequence[str]
    PITCH_TYPES: Sequence[str]
    NARROW_INDEX_TYPES: Sequence[str]
    LAYOUTS: Mapping[str, Layout]
    TEMPORARY: Layout
    SWAPPABLE: str  # The layout of arrays that `swap` can exchange.
    AND: str
    OR: str
    NOT_EQUAL: str
    BREAK: str
    CONTINUE: str

    def __init__(self) -> None:
        self.declarations: dict[str, str] = {}  # By name: those that precede all statements.

    # Expressions.

    def load(self, text: str, type: Type) -> Value:
        """Return the value of a variable or an element, promoted as in C."""
        if type.size < 4:
            return Value(self.index_value(text), Type.INT32, 8 * type.size)
        return Value(text, type)

    @abstractmethod
    def type_name(self, type: Type) -> str: ...

    @abstractmethod
    def real(self, digits: str, type: Type) -> Value: ...

    @abstractmethod
    def index_value(self, text: str) -> str:
        """Convert an integer of any type, which is small enough, to INT32."""

    @abstractmethod
    def cast(self, value: Value, type: Type) -> str:
        """Convert the value.  An integer wraps, but a real must fit."""

    @abstractmethod
    def operator(self, name: str, a: Value, b: Value) -> str:
        """Apply MIN, MAX or one of C's binary operators, which must not overflow."""

    @abstractmethod
    def wrapping(self, name: str, a: Value, b: Value) -> str:
        """Apply +, - or * to integers of any magnitude, with some defined result."""

    @abstractmethod
    def function(self, name: str, value: Value) -> str:
        """Apply "abs", "round" (in some direction) or "not"."""

    @abstractmethod
    def select(self, condition: str, a: Value, b: Value) -> str: ...

    # Statements.

    @abstractmethod
    def assign(self, target: str, value: str) -> Lines: ...

    @abstractmethod
    def declare(self, name: str, type_name: str, value: str) -> Lines: ...

    @abstractmethod
    def scope(self, body: Lines) -> Lines:
        """Keep what the body declares from what follows."""

    @abstractmethod
    def with_local(self, name: str, type: Type, length: int, body: Lines) -> Lines:
        """Give the body, which is all that remains of its block, an array of its own."""

    @abstractmethod
    def local_element(self, name: str, subscript: object) -> str: ...

    @abstractmethod
    def branch(self, condition: str, body: Lines, otherwise: Sequence[str] = ()) -> Lines: ...

    @abstractmethod
    def loop(self, kind: str, name: str, low: str, high: str, down: bool, body: Lines) -> Lines:
        """Count over [low, high), which are not negative.  With a kind, declare the counter."""

    @abstractmethod
    def loop_while(self, condition: str | None, body: Lines) -> Lines:
        """Repeat the body while the condition holds, or without one for ever."""

    @abstractmethod
    def do_while(self, body: Lines, condition: str) -> Lines: ...

    @abstractmethod
    def label(self, number: int) -> Lines: ...

    @abstractmethod
    def goto(self, number: int) -> Lines: ...

    @abstractmethod
    def swap(self, first: Array, second: Array) -> Lines: ...

    @abstractmethod
    def note(self, name: str, is_real: bool) -> Lines:
        """Add a scalar to the hash."""
