"""Where and how the arrays of each call lie."""

import math
from typing import NamedTuple

from .arrays import Array, Trait
from .kernel import Call, Kernel


class Placement(NamedTuple):
    """One array in one call.  The drivers have a structure with the same members."""

    count_: int  # Of elements.
    host: int  # The number of an earlier array whose memory it shares, or -1.
    offset: int  # In the host's memory.
    at_end: int  # Whether the forbidden page follows it, rather than precedes it.
    ld: int
    inc: int
    rows: int
    flipped: int  # Whether a table has the rows in reverse.
    alias: int  # A row whose entry in the table is that of `aliased`, or -1.
    aliased: int


MEMBERS = [name.rstrip("_") for name in Placement._fields]


def place_arrays(kernel: Kernel) -> list[list[Placement]]:
    """Return a Placement for each call and array, and settle the pitches that are constant."""
    for array in kernel.arrays:
        widest = max(array.extents[-1].at(call.sizes) for call in kernel.calls)
        array.fields["fixed"] = str(widest + array.pad)
    table = []
    for call in kernel.calls:
        placed: list[Placement] = []
        for array in kernel.arrays:
            placed.append(_place(kernel, array, call, placed))
        table.append(placed)
    return table


def _place(kernel: Kernel, array: Array, call: Call, earlier: list[Placement]) -> Placement:
    *outer, width = (extent.at(call.sizes) for extent in array.extents)
    rows = math.prod(outer)
    if array.has(Trait.UNEVEN):
        width += width // 4
    ld = int(array.fields["fixed"]) if array.has(Trait.FIXED) else width + array.pad
    if call.is_awkward and array.has(Trait.FREE_PITCH) and kernel.chance(0.2):
        ld = kernel.pick(0, width - 1, width // 2)
    inc = kernel.pick(1, 1, 2) if array.has(Trait.STRIDED) else 1
    count = ((rows - 1) * ld + (ld if array.has(Trait.WHOLE_ROWS) else width)) * array.step * inc

    hosts = [
        number for number, (other, place) in enumerate(zip(kernel.arrays, earlier))
        if other.type is array.type and place.host < 0 and place.count_ >= count
        and not other.has(Trait.DISTINCT) and not array.has(Trait.DISTINCT)
    ]
    host, offset = -1, 0
    if call.is_awkward and hosts and kernel.chance(0.5):
        host = kernel.pick(*hosts)
        room = earlier[host].count_ - count
        offset = kernel.pick(0, room, min(1, room))
    alias = kernel.rng.randrange(rows) if call.is_awkward and kernel.chance(0.5) else -1
    return Placement(count, host, offset, int(kernel.chance(0.7)), ld, inc, rows,
                     kernel.pick(0, 1), alias, kernel.rng.randrange(rows))
