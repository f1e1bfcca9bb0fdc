"""Random expressions and updates of mixed types, none of which overflows."""

import random
from collections.abc import Sequence
from typing import TypeVar

from .dialect import Dialect, Lines
from .values import Leaf, Type, Value, common_type, integer

T = TypeVar("T")
ZERO = integer(0)


class Expressions:
    def __init__(self, rng: random.Random, dialect: Dialect) -> None:
        self.rng, self.dialect = rng, dialect

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def pick(self, *choices: T) -> T:
        return self.rng.choice(choices)

    def counter(self, name: str) -> Value:
        """Return the value of a counter that stays below 8192."""
        return Value(self.dialect.index_value(name), Type.INT32, 13)

    def constant(self, type: Type) -> Value:
        if not type.is_real:
            return integer(self.pick(1, 2, 3, 5, 7, 16, 100, 127, 255))
        last = "-0.0" if self.chance(0.2) else "0.9"
        digits = self.pick("0.5", "0.25", "0.3", "-0.7", "1.1", "0.125", last)
        return self.dialect.real(digits, type)

    def select(self, condition: str, a: Value, b: Value) -> Value:
        bits = max(a.bits, b.bits) if a.bits and b.bits else None
        return Value(self.dialect.select(condition, a, b), common_type(a, b), bits)

    def as_integer(self, value: Value) -> Value:
        if not value.type.is_real:
            return value
        small = f"{value.text} > -100 {self.dialect.AND} {value.text} < 100"
        clamped = self.select(small, self.binary("*", value, integer(50)), ZERO)
        return Value(self.dialect.cast(clamped, Type.INT32), Type.INT32, 13)

    def cast(self, value: Value, type: Type) -> str:
        return self.dialect.cast(value if type.is_real else self.as_integer(value), type)

    def convert(self, value: Value, type: Type) -> Value:
        return self.dialect.load(self.cast(value, type), type)

    def binary(self, name: str, a: Value, b: Value) -> Value:
        """Apply +, -, *, MIN, MAX or a bitwise operator, for which reals are added."""
        type, is_bitwise = common_type(a, b), name in "&|^"
        if type.is_real:
            return Value(self.dialect.operator("+" if is_bitwise else name, a, b), type)
        if a.bits and b.bits:
            bits = a.bits + b.bits if name == "*" else max(a.bits, b.bits) + 1
            if bits < 31:
                return Value(self.dialect.operator(name, a, b), type, bits)
        spell = self.dialect.wrapping if name in "+-*" else self.dialect.operator
        return Value(spell(name, a, b), type)

    def by_constant(self, name: str, a: Value, number: int) -> Value:
        """Apply /, %, >> or &, none of which can make the magnitude exceed 2 ** 8 or a's."""
        return Value(self.dialect.operator(name, a, integer(number)), a.type, a.bits)

    def unary(self, a: Value) -> Value:
        return self._real_unary(a) if a.type.is_real else self._integer_unary(a)

    def _real_unary(self, a: Value) -> Value:
        return self.pick(
            Value(f"(-{a.text})", a.type),
            Value(self.dialect.function("abs", a), a.type),
            Value(self.dialect.function("round", self.binary("*", a, integer(4))), a.type),
            self.by_constant("/", a, 3),
            self.select(f"{a.text} > 0", a, ZERO),
            self.convert(self.convert(a, Type.FLOAT), a.type),
            self.binary("*", a, a),
        )

    def _integer_unary(self, a: Value) -> Value:
        if a.bits and a.bits < 30 and self.chance(0.5):
            return self.pick(
                Value(self.dialect.function("abs", a), a.type, a.bits),
                Value(f"(-{a.text})", a.type, a.bits),
                self.by_constant(">>", self.binary("+", a, integer(1)), 1),
                self.binary("MIN", self.binary("MAX", a, ZERO), integer(255)),
            )
        if self.chance(0.25):
            return self.convert(a, self.pick(*self.dialect.INTEGERS))
        return self.pick(
            self.by_constant(">>", a, self.pick(1, 3, 7, 8, 15, 16)),
            self.by_constant("/", a, self.pick(2, 3, 8, 255)),
            self.by_constant("%", a, self.pick(2, 7, 16)),
            Value(self.dialect.function("not", a), a.type, a.bits and a.bits + 1),
        )

    def has_bits(self, a: Value, mask: int) -> str:
        return f"{self.by_constant('&', a, mask).text} {self.dialect.NOT_EQUAL} 0"

    def test(self, leaves: Sequence[Leaf]) -> str:
        dialect, a = self.dialect, self.pick(*leaves)()
        b = self.pick(*leaves)() if self.chance(0.5) else self.constant(a.type)
        text = f"{a.text} {self.pick('<', '>', '<=', '>=', '<', '>', dialect.NOT_EQUAL)} {b.text}"
        if not a.type.is_real and self.chance(0.3):
            text = self.has_bits(a, self.pick(1, 3, 64))
        if self.chance(0.15):
            return f"({text} {self.pick(dialect.AND, dialect.OR)} {self.test(leaves)})"
        return text

    def expression(self, leaves: Sequence[Leaf], depth: int) -> Value:
        """Combine some of the leaves."""
        way = self.rng.random()
        if depth <= 0 or way < 0.15:
            return self.pick(*leaves)()
        a = self.expression(leaves, depth - 1)
        if way < 0.3:
            return self.unary(a)
        b = self.constant(a.type) if self.chance(0.3) else self.expression(leaves, depth - 1)
        if way < 0.38:
            return self.select(self.test(leaves), a, b)
        if way < 0.42:
            return self.binary("+", a, self.select(self.test(leaves), integer(1), ZERO))
        return self.binary(self.pick("+", "+", "-", "*", "*", "*", "MIN", "MAX", "^", "&"), a, b)

    def combination(self, leaves: Sequence[Leaf], depth: int) -> Value:
        """Combine all the leaves, and damp a real result so that a recurrence stays finite."""
        total = self.expression(leaves[:1], depth - 1)
        for leaf in leaves[1:]:
            name = self.pick("+", "+", "+", "-", "-", "MAX", "^")
            total = self.binary(name, total, self.expression([leaf], depth - 1))
        if total.type.is_real:
            return self.binary("*", total, self.dialect.real("0.3", Type.FLOAT))
        return total

    def store(self, target: str, type: Type, value: Value) -> Lines:
        return self.dialect.assign(target, self.cast(value, type))

    def guarded(self, probability: float, leaves: Sequence[Leaf], body: Lines) -> Lines:
        """Sometimes put the body under a test of the leaves."""
        return self.dialect.branch(self.test(leaves), body) if self.chance(probability) else body

    def update(self, target: str, type: Type, term: Value, leaves: Sequence[Leaf]) -> Lines:
        """Return a statement that takes the term into the target."""
        old, way = self.dialect.load(target, type), self.rng.random()
        if way < 0.5:
            new = self.binary(self.pick("+", "+", "-"), old, term)
        elif way < 0.6:
            new = self.binary(self.pick("MIN", "MAX", "^", "|"), old, term)
        elif way < 0.68:
            is_better = f"{term.text} {self.pick('<', '>')} {old.text}"
            return self.dialect.branch(is_better, self.store(target, type, term))
        elif way < 0.76:
            factor = self.constant(type) if self.chance(0.6) else leaves[0]()
            new = self.binary("+", self.binary("*", old, factor), term)
        elif way < 0.84:
            new = self.unary(self.binary("+", old, term))
        elif way < 0.92:
            new = self.binary("+", old, self.select(self.test(leaves), term, ZERO))
        else:
            new = self.combination([lambda: old, lambda: term], 2)
        return self.guarded(0.1, leaves, self.store(target, type, new))
