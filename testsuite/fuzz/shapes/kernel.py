"""One kernel: its random traits, its arrays and loops, and the sizes at which it is called."""

import random
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from nests.affine import Affine

from .arrays import Array, Layout, Trait
from .dialect import Dialect, Lines
from .expressions import Expressions
from .values import REALS, Leaf, Type, Value, integer

SIZES = "nmpt"  # No other variable of a kernel has one of these names.
N, M, P, T = map(Affine.of, SIZES)
# Sizes on each side of the widths of vectors and tiles.
EDGES = (5, 6, 7, 8, 9, 11, 12, 13, 15, 16, 17, 23, 24, 25, 31, 32, 33, 47, 48, 49)

Extent = Affine | str | int
Loop = tuple[str, str | int, str | int]  # A counter, its first value, and its last plus one.


@dataclass(frozen=True)
class Call:
    sizes: dict[str, int]
    is_awkward: bool = False  # Arrays or rows may overlap, which a guard has to notice.


class Kernel(Expressions):
    def __init__(self, name: str, rng: random.Random, dialect: Dialect) -> None:
        super().__init__(rng, dialect)
        self.name = name
        self.index_type = self.pick(*dialect.INDEX_TYPES)
        self.size_source = self.pick("argument", "argument", "argument", "structure", "global")
        self.type = self.pick(*(REALS if self.chance(0.55) else dialect.INTEGERS))
        self.mixing = self.pick(0, 0, 0.3, 0.7)  # The chance that an array has another type.
        self.oddness = self.pick(0, 0.3, 0.8)  # The chance that it has an odd layout.
        self.constants = {size: self.pick(*EDGES[:17]) for size in "nmp" if self.chance(0.1)}
        self.arrays: list[Array] = []  # The arguments.
        self.calls: list[Call] = []
        self.definitions: Lines = []  # Ahead of the function.
        self.attributes = "OPAQUE"  # Of a function in C or C++.
        self.before: Lines = []
        self.body: Lines = []
        self.after: Lines = []
        self.compares_flags = False  # The driver hashes errno and the floating-point flags.
        self._serial = 0

    def serial(self) -> int:
        self._serial += 1
        return self._serial

    # Data.

    def any_type(self) -> Type:
        if not self.chance(self.mixing):
            return self.type
        return self.pick(*self.dialect.INTEGERS, *(REALS if self.type.is_real else ()))

    def array(self, *shape: Extent, type: Type | None = None, layout: str | None = None) -> Array:
        """Add an argument.  Unless its layout is given, its axes may be in any order."""
        chosen = self.dialect.LAYOUTS[layout] if layout else self._any_layout(len(shape))
        array = self._new_array(shape, type, chosen)
        if not layout and not array.has(Trait.JAGGED) and self.chance(0.25):
            self.rng.shuffle(array.order)
        self.arrays.append(array)
        return array

    def temporary(self, *shape: Extent) -> Array:
        """Add an array that the kernel allocates and frees."""
        array = self._new_array(shape, None, self.dialect.TEMPORARY)
        for declaration in array.expand_all(array.layout.variables):
            self.dialect.declarations[array.name] = declaration
        self.before += array.expand_all(array.layout.setup)
        self.after += array.expand_all(array.layout.cleanup)
        return array

    def _any_layout(self, rank: int) -> Layout:
        is_usual = not self.chance(self.oddness)
        excluded = Trait.HAS_ROWS if rank == 1 else Trait.NONE
        if self.chance(0.8):  # It is not affine, so it would hide the rest of the kernel.
            excluded |= Trait.UNEVEN
        return self.pick(*(
            layout for layout in self.dialect.LAYOUTS.values()
            if (Trait.USUAL in layout.traits) == is_usual and not layout.traits & excluded
        ))

    def _new_array(self, shape: Sequence[Extent], type: Type | None, layout: Layout) -> Array:
        name, type = f"a{self.serial()}", type or self.any_type()
        array = Array(name, type, [Affine.of(extent) for extent in shape], layout, self.rng)
        array.fields.update(
            T=self.dialect.type_name(type),
            L=self.pick(*self.dialect.PITCH_TYPES),
            tag=f"{self.name}_{name}",
        )
        return array

    def declare(self, name: str, type: Type, value: Value) -> Lines:
        return self.dialect.declare(name, self.dialect.type_name(type), self.cast(value, type))

    def start_value(self, type: Type) -> Value:
        if type.is_real:
            return self.dialect.real(self.pick("0.0", "1.0", "-0.0"), type)
        return integer(self.pick(0, 1, 3))

    def accumulate(self, term: Value, leaves: Sequence[Leaf]) -> Lines:
        """Take the term into a new scalar, which is hashed when the kernel ends."""
        name, type = f"r{self.serial()}", self.any_type()
        self.before += self.declare(name, type, self.start_value(type))
        self.after += self.dialect.note(name, type.is_real)
        return self.update(name, type, term, leaves)

    # Accesses.  A string such as "ij" is a sequence of subscripts too.

    def value(self, array: Array, at: Sequence[object]) -> Value:
        return self.dialect.load(array.element(at), array.type)

    def reader(self, array: Array, at: Sequence[object]) -> Leaf:
        return lambda: self.value(array, at)

    def scalar(self, name: str, type: Type) -> Leaf:
        return lambda: self.dialect.load(name, type)

    def assign(self, array: Array, at: Sequence[object], value: Value) -> Lines:
        return self.store(array.element(at), array.type, value)

    def update_at(
        self, array: Array, at: Sequence[object], term: Value, leaves: Sequence[Leaf]
    ) -> Lines:
        return self.update(array.element(at), array.type, term, leaves)

    def near(self, counter: str, reach: int) -> str:
        return str(Affine.of(counter) + self.rng.randint(-reach, reach))

    # Loops.  `down` is the chance that one runs backwards.

    def loop(self, name: str, low: str | int, high: str | int, body: Lines,
             down: float = 0) -> Lines:
        return self.dialect.loop(
            self.index_type, name, str(low), str(high), self.chance(down), body
        )

    def nest(self, loops: Sequence[Loop], body: Lines, down: float = 0) -> Lines:
        for loop in reversed(loops):
            body = self.loop(*loop, body, down)
        return body

    # Sizes.

    def plan_calls(self, *large: Mapping[str, int], least: int = 5) -> None:
        """Call the kernel at small sizes, near each of the large ones, and awkwardly."""
        small = [
            {size: max(least, self.pick(*EDGES)) for size in "nmp"} | {"t": self.pick(1, 2, 5, 6)}
            for _ in range(3)
        ]
        big = [
            {"m": 5, "p": 5, "t": 1} | {s: v + self.rng.randrange(8) for s, v in sizes.items()}
            for sizes in large
        ]
        self.calls += [Call(sizes | self.constants) for sizes in small + big]
        # Without force, only a large call gets as far as the guard's tests of overlap.
        awkward = [*small[:2], self.pick(*big)]
        self.calls += [Call(sizes | self.constants, is_awkward=True) for sizes in awkward]

    def pass_sizes(self, each: str, structure: str) -> list[str]:
        """Return the template `each` for every size, `structure`, or nothing if they are global."""
        if self.size_source == "argument":
            return [each.format(size) for size in SIZES]
        return [structure] if self.size_source == "structure" else []

    def with_sizes(self, lines: Lines, prefix: str) -> Lines:
        """Replace each size by its constant, or put the prefix before it."""
        def spelt(match: re.Match[str]) -> str:
            return str(self.constants.get(match[0], prefix + match[0]))

        return [re.sub(rf"\b[{SIZES}]\b", spelt, line) for line in lines]
