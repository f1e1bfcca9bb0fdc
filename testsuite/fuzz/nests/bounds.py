"""Random ranges for the loops of free-form nests."""

from __future__ import annotations

from .affine import Affine
from .dialect import Dialect
from .features import Feature
from .model import PARAMETERS, Bound, Loop, Scope


def random_loop(dialect: Dialect, scope: Scope) -> Loop:
    kernel = dialect.kernel
    downward = kernel.sometimes(Feature.DOWNWARD, 0.4)
    step = dialect.rng.choice((2, 2, 3, 4, 7)) if kernel.sometimes(Feature.STRIDED, 0.4) else 1
    return Loop(
        kernel.fresh("ijkl"[len(scope.loops)]),
        _lower_bound(dialect, scope),
        _upper_bound(dialect, scope, may_subtract=kernel.signed or not downward),
        step,
        downward,
        overshoots=downward and step > 1 and not kernel.signed,
        live=kernel.sometimes(Feature.LIVE_INDICES, 0.3),
    )


def _lower_bound(dialect: Dialect, scope: Scope) -> Bound:
    kernel, rng = dialect.kernel, dialect.rng
    if scope.loops:
        outer = rng.choice(scope.loops)
        if kernel.sometimes(Feature.TRIANGULAR, 0.3):
            shift = rng.choice((0, 1))
            return Bound.of(Affine.of(outer.name) + shift, Affine.of(outer.floor + shift))
        if kernel.sometimes(Feature.MIN_MAX, 0.3):
            band = rng.choice((1, 3, 8, 40))
            if kernel.signed:
                return Bound(dialect.extremum("max", "0", f"{outer.name} - {band}"), Affine())
            return Bound(f"{dialect.extremum('max', str(band), outer.name)} - {band}", Affine())
    usual = [kernel.origin] * 4
    return Bound.of(rng.choice((*usual, 0, 1, 1, 2, -3 if kernel.signed else 0)))


def _upper_bound(dialect: Dialect, scope: Scope, may_subtract: bool) -> Bound:
    kernel, rng = dialect.kernel, dialect.rng
    taken = [name for loop in scope.loops for name, _ in loop.top.terms]
    size = Affine.of(rng.choices(PARAMETERS, [0.2 ** taken.count(p) for p in PARAMETERS])[0])
    if scope.loops:
        outer = rng.choice(scope.loops)
        if kernel.sometimes(Feature.TRIANGULAR, 0.3):
            if kernel.signed and rng.random() < 0.3:
                return Bound.of(size - outer.name, size - outer.floor)
            shift = rng.choice((0, 1))
            return Bound.of(Affine.of(outer.name) + shift, outer.top + shift)
        if kernel.sometimes(Feature.MIN_MAX, 0.4):
            window = f"{outer.name} + {rng.choice((2, 5, 32))}"
            return Bound(dialect.extremum("min", str(size), window), size)
    if kernel.sometimes(Feature.MIN_MAX, 0.2):
        return Bound(dialect.extremum("min", str(size), f"{rng.choice(PARAMETERS)} + 1"), size)
    if rng.random() < 0.12:
        return Bound.of(rng.choice((2, 3, 5) if scope.loops else (4, 17, 33, 64)))
    margins = (0, 0, 0, 1, -1, -1, -2) if may_subtract else (0, 0, 0, 1)
    return Bound.of(size + kernel.origin + rng.choice(margins))
