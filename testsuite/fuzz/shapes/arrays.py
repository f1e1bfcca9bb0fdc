"""Arrays, and the layouts that map their logical subscripts to memory."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Flag, auto

from nests.affine import Affine
from nests.text import grouped

from .values import Type


class Trait(Flag):
    NONE = 0
    USUAL = auto()  # Even kernels with no odd layouts draw it.
    HAS_ROWS = auto()  # It needs at least two dimensions.
    JAGGED = auto()  # Each row has its own pointer.
    TIGHT = auto()  # Rows are not padded.
    FIXED = auto()  # The pitch is a constant.
    WHOLE_ROWS = auto()  # The last row is padded too.
    FREE_PITCH = auto()  # Rows may overlap one another.
    INTERLEAVED = auto()  # Only one lane of every few elements is used.
    STRIDED = auto()  # The distance between elements is known only at run time.
    UNEVEN = auto()  # A gap follows every fourth element.
    DISTINCT = auto()  # The language forbids it to overlap another array.


@dataclass(frozen=True)
class Layout:
    """Templates for str.format, whose fields Array.expand and Array.element supply.

    In a driver, {a} points at the array's memory and {a}_in is its calls.Placement.
    """

    traits: Trait
    element: str
    parameters: tuple[str, ...] = ()
    arguments: str = ""
    pitch: str = "{a}_ld"
    column: str = "{col}"
    definition: tuple[str, ...] = ()  # Of a type, ahead of the kernel.
    variables: tuple[str, ...] = ()  # What Fortran must declare for the setup.
    setup: tuple[str, ...] = ()  # Before each call; for a temporary, at the kernel's start.
    cleanup: tuple[str, ...] = ()


class Array:
    """The order of its axes in memory is given by `order`, slowest first."""

    def __init__(
        self, name: str, type: Type, shape: Sequence[Affine], layout: Layout, rng: random.Random
    ) -> None:
        self.name, self.type, self.shape, self.layout = name, type, shape, layout
        self.order = list(range(len(shape)))
        self.step = rng.choice((2, 2, 3, 4)) if self.has(Trait.INTERLEAVED) else 1
        self.pad = 0 if self.has(Trait.TIGHT) else rng.choice((0, 0, 1, 3, 16))
        self.fields = {  # The kernel and calls.py add to these.
            "a": name,
            "step": str(self.step),
            "lane": str(rng.randrange(self.step)),
            "lanes": ", ".join(f"v{lane}" for lane in range(self.step)),
            "colons": ", ".join(":" * len(shape)),
            "whole": ", :" * (len(shape) - 1),
        }

    def has(self, traits: Trait) -> bool:
        return bool(self.layout.traits & traits)

    @property
    def extents(self) -> list[Affine]:
        return [self.shape[axis] for axis in self.order]

    def expand(self, template: str, **more: str) -> str:
        extents = [grouped(str(extent)) for extent in self.extents]
        return template.format(
            width=extents[-1],
            outer="".join(f", {extent}" for extent in extents[-2::-1]),
            count=" * ".join(extents),
            **self.fields,
            **more,
        )

    def expand_all(self, templates: Sequence[str]) -> list[str]:
        return [self.expand(template) for template in templates]

    def element(self, subscripts: Sequence[object]) -> str:
        at = [grouped(str(subscripts[axis])) for axis in self.order]
        column = self.expand(self.layout.column, col=at[-1])
        row = f"({at[0]} * {grouped(str(self.extents[1]))} + {at[1]})" if len(at) == 3 else at[0]
        flat = f"{row} * {self.expand(self.layout.pitch)} + {column}" if len(at) > 1 else column
        native = ", ".join(f"{subscript} + 1" for subscript in reversed(at))
        return self.expand(self.layout.element, row=row, col=column, flat=flat, native=native)
