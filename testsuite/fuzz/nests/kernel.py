"""One random function: its choices, its body, and what a caller needs to run it safely."""

from __future__ import annotations

import math
import random
from dataclasses import replace

from . import features
from .affine import Sizes
from .features import Feature, Language, Storage
from .model import PARAMETERS, Array, Scope

HEAVY_REUSE_SHARE = 0.35


class Kernel:
    def __init__(self, name: str, language: Language, rng: random.Random) -> None:
        self.name = name
        self.language = language
        self.rng = rng
        self.heavy_reuse = rng.random() < HEAVY_REUSE_SHARE
        self.features = self._choose_features()
        self.signed = not self.has(Feature.UNSIGNED_INDICES)
        self.size_type = rng.choice(
            features.SIGNED_TYPES if self.signed else features.UNSIGNED_TYPES
        )
        fortran = language is Language.FORTRAN
        self.element = rng.choice(features.FORTRAN_ELEMENTS if fortran else features.C_ELEMENTS)
        self.scalar_type = self.element.name if self.element.size >= 4 else "uint32_t"
        self.origin = 1 if fortran else 0  # Where people start to count.
        self.palette = rng.choices(features.STORAGES[language], k=rng.choice((1, 1, 1, 2, 4)))
        self.shrinking_size = rng.choice(PARAMETERS)  # For Feature.OVERWRITTEN.

        self.arrays: list[Array] = []
        self.live_scalars: list[str] = []
        self.live_indices: dict[str, str] = {}  # Name to type.
        self.declarations: list[str] = []  # What must come before the body.
        self.body: list[str] = []
        self.accesses: list[Scope] = []
        self.may_quit = False  # The body compares an index with the argument `quit`.
        self.moving_base: Array | None = None  # Its pointer may be overwritten.
        self._names_used = 9  # Keeps indices apart from the kernels' names.

    def _choose_features(self) -> set[Feature]:
        density = self.rng.choice((0.05, 0.15, 0.3, 0.5))
        chosen = {feature for feature in Feature if self.rng.random() < density}
        chosen -= features.UNAVAILABLE[self.language]
        if self.heavy_reuse or Feature.LOADED not in chosen:
            chosen.discard(Feature.OVERWRITTEN)
        if Feature.OVERWRITTEN in chosen:  # These subtract from a size that may have shrunk.
            chosen -= {Feature.REVERSED, Feature.CLAMPED}
        if Feature.LOADED in chosen:
            chosen.discard(Feature.RESTRICT)
        return chosen

    def has(self, feature: Feature) -> bool:
        return feature in self.features

    def sometimes(self, feature: Feature, chance: float) -> bool:
        return feature in self.features and self.rng.random() < chance

    def fresh(self, prefix: str) -> str:
        self._names_used += 1
        return f"{prefix}{self._names_used}"

    def new_array(self, rank: int, read_only: bool) -> Array:
        storage = self.rng.choice(self.palette)
        if rank != 2:
            storage = features.ONLY_RANK_TWO.get(storage, storage)
        if storage is Storage.GLOBAL and self.heavy_reuse and rank > 2:  # It would be huge.
            storage = Storage.EXPLICIT if self.language is Language.FORTRAN else Storage.FLAT
        lower = self.origin
        if self.sometimes(Feature.LOWER_BOUNDS, 0.7):
            lower = self.rng.choice((0, 0, -1, -4, 3))
        array = Array(self._array_name(storage, read_only), storage, rank, read_only, lower)
        self.arrays.append(array)
        return array

    def new_twin(self, array: Array) -> Array:
        """Add an array that can trade places with this one."""
        name = self._array_name(array.storage, array.read_only)
        self.arrays.append(replace(array, name=name, twin=array))  # The reaches are shared.
        return self.arrays[-1]

    def _array_name(self, storage: Storage, read_only: bool) -> str:
        name = f"{'X' if read_only else 'A'}{len(self.arrays)}"
        return f"{self.name}_{name}" if storage is Storage.GLOBAL else name

    def work(self, sizes: Sizes) -> int:
        """Bound the cost of one call, with filling and hashing its arrays."""
        accesses = sum(
            math.prod(loop.trips(sizes) for loop in scope.loops) for scope in self.accesses
        )
        return accesses + 8 * sum(math.prod(array.extents(sizes)) for array in self.arrays)
