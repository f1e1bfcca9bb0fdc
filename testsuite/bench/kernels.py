"""The small kernels of shapes/, and random shapes for them.

A kernel's top comment has four lines.  `types` lists what T may stand for.
`sizes` names the first parameters, each with an optional limit.  `arrays` gives
the type and length of the others, and `work` roughly the cycles of a call.
"""

import math
import random
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import CodeType

from toolchain import TESTSUITE

# How shapes-main.c spells each type: its kind, and its bytes.
TYPES = {"int8_t": "i1", "uint8_t": "i1", "int32_t": "i4",
         "float": "f4", "double": "f8"}

SMALLEST_SIZE, LARGEST_SIZE = 2, 1 << 16
# From well inside the first cache to beyond the last.
FEWEST_BYTES, MOST_BYTES = 2 << 10, 64 << 20
MOST_WORK = 20_000_000
CANDIDATES_PER_SHAPE = 30

Shape = tuple[int, ...]


@cache
def compiled(formula: str) -> CodeType:
    code: CodeType = compile(formula, "a kernel's comment", "eval")
    return code


@dataclass(frozen=True)
class Kernel:
    """A source of shapes/ with one of its types."""

    source: Path
    element: str
    limits: dict[str, int]
    arrays: list[tuple[str, str]]
    work: str

    @property
    def name(self) -> str:
        return f"{self.source.stem}-{self.element.removesuffix('_t')}"

    def value(self, formula: str, shape: Shape) -> int:
        return int(eval(compiled(formula), {}, dict(zip(self.limits, shape))))

    def data_bytes(self, shape: Shape) -> int:
        return sum(int(code[1]) * self.value(length, shape)
                   for code, length in self.arrays)

    def arguments(self, shape: Shape) -> list[str]:
        """Return what shapes-main.c takes after the rounds."""
        return [*map(str, shape), *(f"{code}:{self.value(length, shape)}"
                                    for code, length in self.arrays)]

    def describe(self, shape: Shape) -> str:
        return " ".join(f"{name}={size}"
                        for name, size in zip(self.limits, shape))


def kernels_of(source: Path) -> list[Kernel]:
    fields = dict(re.findall(r"^ +(\w+): (.*?)[ */]*$", source.read_text(),
                             re.MULTILINE))
    limits = {name: int(limit or LARGEST_SIZE) for name, limit
              in re.findall(r"(\w+)(?:<=(\d+))?", fields["sizes"])}
    arrays = re.findall(r"(\w+)\[(.*?)\]", fields["arrays"])
    return [Kernel(source, element, limits,
                   [(TYPES[element if name == "T" else name], length)
                    for name, length in arrays], fields["work"])
            for element in fields["types"].split()]


def all_kernels() -> list[Kernel]:
    return [kernel
            for source in sorted((TESTSUITE / "bench/shapes").glob("*.c"))
            for kernel in kernels_of(source)]


def random_shape(kernel: Kernel, rng: random.Random) -> Shape:
    """Return sizes that are alike one time in three, and else unrelated.

    Their logarithms are uniform, and one in five is a power of two.
    """
    common = rng.random() if rng.random() < 1 / 3 else None

    def size(limit: int) -> int:
        place = (rng.random() if common is None or limit < LARGEST_SIZE
                 else max(0, rng.gauss(common, 0.03)))
        exponent = (math.log2(SMALLEST_SIZE)
                    + place * math.log2(limit / SMALLEST_SIZE))
        if rng.random() < 1 / 5:
            exponent = round(exponent)
        return min(limit, int(round(2 ** exponent)))

    return tuple(map(size, kernel.limits.values()))


def random_shapes(kernel: Kernel, seed: int, count: int) -> list[Shape]:
    """Return shapes whose bytes are spread evenly over the caches.

    They depend on no other kernel, so a filter does not change them.
    """
    rng = random.Random(f"{seed} {kernel.name}")
    pool: dict[Shape, float] = {}
    for _ in range(count * CANDIDATES_PER_SHAPE):
        shape = random_shape(kernel, rng)
        if (kernel.value(kernel.work, shape) <= MOST_WORK
                and (size := kernel.data_bytes(shape)) <= MOST_BYTES):
            pool[shape] = math.log(size)
    low, high = math.log(FEWEST_BYTES), max(pool.values())
    shapes = []
    for number in range(min(count, len(pool))):
        wanted = low + (high - low) * (number + rng.random()) / count
        shapes.append(min(pool, key=lambda s: abs(pool[s] - wanted)))
        del pool[shapes[-1]]
    return shapes
