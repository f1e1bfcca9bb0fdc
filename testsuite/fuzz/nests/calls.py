"""The calls that a driver makes: their sizes, and where and how their arrays lie.

Ordinary calls keep arrays apart.  Awkward ones overlap them, give them rows that
coincide or run backwards, and aim stores at sizes, so that a guard has to notice.
"""

from __future__ import annotations

import math

from .affine import Sizes
from .features import IN_POOL, Feature, Storage
from .kernel import Kernel
from .model import PARAMETERS, Array

WORK_PER_CALL = 1_200_000  # Roughly, memory accesses.
WORK_PER_HEAVY_CALL = 10_000_000
SLACK = 8  # Hashed elements around the arguments, to catch stray stores.

# One row of the driver's table.  Besides the sizes, the strides by their names, and `used`
# (the length of the pool), an array A has the columns A_0, A_1... for its extents, and
# whichever apply of at_A (its start in the pool), pitch_A, hop_A and step_A.
Call = dict[str, int]


def plan_calls(kernel: Kernel) -> list[Call]:
    small, rng = _small_sizes(kernel), kernel.rng
    large = [_large_sizes(kernel, favourite, long=False) for favourite in PARAMETERS]
    awkward = [small[-1], small[-1], small[-2], rng.choice(large)]
    if kernel.heavy_reuse and rng.random() < 0.4:
        large.append(_large_sizes(kernel, rng.choice(PARAMETERS), long=True))
    calls = [_call(kernel, sizes, awkward=False) for sizes in small + large]
    return calls + [_call(kernel, sizes, awkward=True) for sizes in awkward]


def largest_extents(array: Array, calls: list[Call]) -> list[int]:
    return [max(call[f"{array.name}_{axis}"] for call in calls) for axis in range(array.rank)]


def _small_sizes(kernel: Kernel) -> list[Sizes]:
    rng = kernel.rng
    empty = [rng.choice((0, -2)) if kernel.signed else 0, 4, 5]
    rows = [[0, 0, 0], [1, 1, 1], rng.sample(empty, 3), rng.sample((1, 2, 9), 3)]
    rows.append(rng.sample((3, 5, 7, 11, 13), 3))
    return [dict(zip(PARAMETERS, row)) for row in rows]


def _large_sizes(kernel: Kernel, favourite: str, long: bool) -> Sizes:
    """Cross tile edges in every size the budget allows, and cut the favourite last."""
    rng, heavy = kernel.rng, kernel.heavy_reuse
    choices = (33, 48, 64, 67, 97, 128, 131, 147) if heavy else (64, 65, 67, 70)
    sizes = {name: rng.choice(choices) for name in PARAMETERS}
    sizes[favourite] = rng.choice((515, 577, 610)) if long else rng.choice(choices[-4:]) + 3
    others = [name for name in PARAMETERS if name != favourite]
    cuts = [(name, size) for size in (66, 35, 18, 9, 4) for name in others]
    cuts += [(favourite, size) for size in (259, 133, 69, 37, 19, 9)]
    for name, size in cuts:
        if kernel.work(sizes) > (WORK_PER_HEAVY_CALL if heavy else WORK_PER_CALL):
            sizes[name] = min(sizes[name], size)
    return sizes


def _call(kernel: Kernel, sizes: Sizes, awkward: bool) -> Call:
    rng, call = kernel.rng, dict(sizes)
    pitches: dict[str, list[int]] = {}
    for array in kernel.arrays:
        name, extents = array.name, array.extents(sizes)
        if array.twin:
            extents = [call[f"{array.twin.name}_{axis}"] for axis in range(array.rank)]
            pitches[name] = pitches[array.twin.name]
        else:
            if array.storage is not Storage.GLOBAL:
                extents[1:] = [extent + rng.choice((0, 0, 1, 5)) for extent in extents[1:]]
            strides, pitches[name] = _strides(kernel, array, extents, awkward)
            call.update(zip(array.stride_names, strides))
        call.update((f"{name}_{axis}", extent) for axis, extent in enumerate(extents))
        if array.storage in (Storage.ROWS, Storage.VIEW):
            call[f"pitch_{name}"] = pitches[name][0]
        if array.storage is Storage.ROWS:  # Row r lies in slot r * hop % rows.
            hops = (1, 7, 0, 2) if awkward else (1, 1, 1009)
            call[f"hop_{name}"] = rng.choice(hops)
        if array.storage is Storage.ASSUMED:  # Of the section that is passed.
            call[f"step_{name}"] = rng.choice((2, 3, -1, -2, 1) if awkward else (1,) * 7 + (2,))
    _place_in_pool(kernel, call, pitches, awkward and not kernel.has(Feature.RESTRICT))
    if kernel.may_quit:
        call["quit"] = rng.choice((2, 6, 40, 1000)) if awkward else 1000
    if kernel.has(Feature.OVERWRITTEN):
        size = sizes[kernel.shrinking_size]
        call["new_size"] = min(size, size // 2)
        call["aimed"] = awkward and rng.random() < 0.7
    return {column: int(value) for column, value in call.items()}


def _strides(
    kernel: Kernel, array: Array, extents: list[int], awkward: bool
) -> tuple[list[int], list[int]]:
    """Return the values of the array's stride_names, and the pitch of each axis."""
    rng, dimensions = kernel.rng, list(extents)
    backwards = [-1] if kernel.signed else []
    has_free_rows = array.storage in (Storage.FLAT, Storage.ROWS, Storage.VIEW)
    if awkward and has_free_rows and array.rank > 1 and rng.random() < 0.5:
        width = extents[-1]
        choices = [0, 1, width // 2, width - 1, *(sign * width for sign in backwards)]
        dimensions[-1] = rng.choice(choices)
    pitches = [math.prod(dimensions[axis + 1:]) for axis in range(array.rank)]
    if array.storage is Storage.EXPLICIT:
        return dimensions, pitches
    if array.storage is not Storage.STRIDED:
        return dimensions[1:], pitches

    if rng.random() < 0.2:  # Column-major.
        pitches = [math.prod(dimensions[:axis]) for axis in range(array.rank)]
    spacing = rng.choice((1, 1, 1, 2))
    pitches = [pitch * spacing for pitch in pitches]
    if awkward:
        pitches[rng.randrange(array.rank)] *= rng.choice((0, 1, 2, *backwards))
    return pitches, pitches


def _place_in_pool(
    kernel: Kernel, call: Call, pitches: dict[str, list[int]], may_overlap: bool
) -> None:
    """Give each array its start.  Read-only arrays come last, and nothing overlaps them."""
    rng = kernel.rng
    pooled = [array for array in kernel.arrays if array.storage in IN_POOL]
    rng.shuffle(pooled)
    pooled.sort(key=lambda array: (array.storage is not Storage.POOL, array.read_only))
    placed: list[range] = []
    for array in pooled:
        spans = [
            (call[f"{array.name}_{axis}"] - 1) * pitch
            for axis, pitch in enumerate(pitches[array.name])
        ]
        length = 1 + sum(abs(span) for span in spans) + int(array is kernel.moving_base)
        start = max([SLACK, *(span.stop for span in placed)])
        if array.storage is Storage.POOL:
            start = 0
        elif may_overlap and placed and not array.read_only and rng.random() < 0.7:
            other = rng.choice(placed)
            start = rng.choice((other[0], other[0] + 1, rng.choice(other), other[-1]))
        placed.append(range(start, start + length))
        call[f"at_{array.name}"] = start - sum(span for span in spans if span < 0)
    call["used"] = max([0, *(span.stop for span in placed)]) + SLACK
