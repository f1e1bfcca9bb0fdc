"""The types of elements, and expressions with what is known of their values."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum


class Type(Enum):
    """A name in C and a size in bytes.  Of two promoted operands, the earlier type wins."""

    DOUBLE = "double", 8
    FLOAT = "float", 4
    UINT64 = "uint64_t", 8
    INT64 = "int64_t", 8
    UINT32 = "uint32_t", 4
    INT32 = "int32_t", 4
    UINT16 = "uint16_t", 2
    INT16 = "int16_t", 2
    UINT8 = "uint8_t", 1
    INT8 = "int8_t", 1

    def __init__(self, c_name: str, size: int) -> None:
        self.c_name = c_name
        self.size = size
        self.is_real = not c_name.endswith("_t")
        self.is_unsigned = c_name.startswith("u")
        self.fortran_name = f"{'real' if self.is_real else 'integer'}({size})"


REALS = (Type.DOUBLE, Type.DOUBLE, Type.FLOAT)
INTEGERS = (*(each for each in Type if not each.is_real), Type.INT32, Type.UINT32)


@dataclass(frozen=True)
class Value:
    """An expression, which needs no parentheses as an operand, and its promoted type."""

    text: str
    type: Type
    bits: int | None = None  # Only for INT32: the magnitude is at most 2 ** bits.


Leaf = Callable[[], Value]


def integer(number: int) -> Value:
    return Value(f"({number})" if number < 0 else str(number), Type.INT32, 8)


def common_type(a: Value, b: Value) -> Type:
    return next(each for each in Type if each in (a.type, b.type))
