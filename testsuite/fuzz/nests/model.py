"""Loops and arrays, with the facts about their ranges that keep a program in bounds."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from .affine import Affine, Sizes
from .features import Storage

PARAMETERS = ("n", "m", "p")


@dataclass(frozen=True)
class Bound:
    """One loop bound: its text, its extreme over the outer loops, and its value if affine."""

    text: str
    extreme: Affine
    value: Affine | None = None

    @staticmethod
    def of(value: Affine | str | int, extreme: Affine | None = None) -> Bound:
        value = Affine.of(value)
        return Bound(str(value), value if extreme is None else extreme, value)

    @property
    def subtracts(self) -> bool:
        return self.value is not None and bool(self.value.summands(-1))


@dataclass(frozen=True)
class Cursor:
    """A pointer or iterator that moves along one axis of an array as a loop runs."""

    name: str
    read_only: bool
    declaration: str
    advance: str


@dataclass
class Loop:
    """A loop from lower up to but excluding upper, or over that range downwards.

    Whenever the body runs, floor <= index <= top.
    """

    name: str
    lower: Bound
    upper: Bound
    step: int = 1
    downward: bool = False
    overshoots: bool = False  # It starts at upper itself, as unsigned strides down do.
    live: bool = False  # The index's final value is hashed.
    independent: bool = False  # No iteration touches what another stores.
    is_section: bool = False  # Not a loop in the text, but a range in Fortran subscripts.
    cursors: list[Cursor] = field(default_factory=list)

    @property
    def floor(self) -> int:
        return self.lower.extreme.constant

    @property
    def top(self) -> Affine:
        return self.upper.extreme - (0 if self.overshoots else 1)

    @property
    def offset(self) -> Affine:
        """The index, counted from its floor."""
        return Affine.of(self.name) - self.floor

    def trips(self, sizes: Sizes) -> int:
        return max(0, (self.top.at(sizes) - self.floor) // self.step + 1)


@dataclass(frozen=True)
class Scope:
    """What a statement can see: the enclosing loops and scalar temporaries."""

    loops: tuple[Loop, ...] = ()
    temporaries: tuple[str, ...] = ()

    def inside(self, *loops: Loop) -> Scope:
        return replace(self, loops=(*self.loops, *loops))

    def greatest(self, value: Affine) -> Affine:
        """Bound the value from above, in terms of the sizes."""
        for loop in self.loops:
            rises = value.factor(loop.name) > 0
            value = value.replace(loop.name, loop.top if rises else Affine.of(loop.floor))
        return value


@dataclass(frozen=True)
class Opaque:
    """A subscript that is not affine, and the largest value it takes."""

    text: str
    reach: Affine


Subscript = Affine | Opaque  # Counted from 0, and in C's order: the last one is contiguous.


@dataclass
class Array:
    name: str
    storage: Storage
    rank: int
    read_only: bool
    lower: int = 0  # The first subscript of every axis.
    twin: Array | None = None  # An earlier array whose shape and strides it shares.
    reaches: list[list[Affine]] = field(default_factory=list)  # Per access.

    @property
    def stride_names(self) -> list[str]:
        """Name the leading dimensions or strides that the kernel is given."""
        if self.storage in (Storage.STRIDED, Storage.EXPLICIT):
            axes = range(self.rank)
        elif self.storage in (Storage.VLA, Storage.FLAT, Storage.STRUCTS, Storage.VECTOR):
            axes = range(1, self.rank)
        else:
            return []
        return [f"ld{(self.twin or self).name}_{axis}" for axis in axes]

    def extents(self, sizes: Sizes) -> list[int]:
        """Return the smallest extents that hold every access at these sizes."""
        return [
            1 + max([0, *(reach[axis].at(sizes) for reach in self.reaches)])
            for axis in range(self.rank)
        ]
