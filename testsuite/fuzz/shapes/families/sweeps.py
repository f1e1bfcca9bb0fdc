"""Stencils inside a loop over time, in one to three dimensions, with borders and probes."""

from ..arrays import Array
from ..dialect import Lines
from ..kernel import Kernel, Loop

LARGE_SIZES = {
    1: [dict(n=3000, t=130), dict(n=140000, t=5)],
    2: [dict(n=70, m=600, t=17), dict(n=400, m=400, t=4)],
    3: [dict(n=40, m=70, p=30, t=5)],
}


def sweeps(k: Kernel) -> Lines:
    rank, reach = k.pick(1, 2, 2, 2, 3), k.pick(1, 1, 2)
    shape, at = "nmp"[:rank], "ijk"[:rank]
    loops: list[Loop] = [(name, reach, f"{size} - {reach}") for name, size in zip(at, shape)]
    kind = k.pick("both", "both", "copy", "in place", "swap", "three")
    layout = k.dialect.SWAPPABLE if kind == "swap" else k.pick(None, "flat", "tight")
    a, b = (k.array(*shape, type=k.type, layout=layout) for _ in range(2))

    def sweep(target: Array, source: Array) -> Lines:
        points = {tuple(k.near(name, reach) if k.chance(0.6) else name for name in at)
                  for _ in range(k.pick(2, 3, 4))}
        leaves = [k.reader(source, point) for point in sorted(points)]
        if k.chance(0.3):
            leaves.append(k.reader(target, at))
        if k.chance(0.2):
            leaves.append(k.reader(k.array(*shape), at))
        if k.chance(0.15):
            leaves.append(k.reader(k.array("t"), "s"))
        line = k.assign(target, at, k.combination(leaves, k.pick(1, 1, 2)))
        return k.nest(loops, k.guarded(0.1, [k.reader(source, at)], line), 0.04)

    body = sweep(a, a) if kind == "in place" else sweep(b, a)
    if kind == "both":
        body += sweep(a, b)
    elif kind == "copy":
        body += k.nest(loops, k.assign(a, at, k.value(b, at)))
    elif kind == "swap":
        body += k.dialect.swap(a, b)
    elif kind == "three":
        c = k.array(*shape, type=k.type)
        body += sweep(c, b) + sweep(a, c)
    if k.chance(0.3):
        edge, inside = k.pick(("0", "1"), ("n - 1", "n - 2"), ("0", "n - 2"))
        body += k.nest(loops[1:], k.assign(a, [edge, *at[1:]], k.value(a, [inside, *at[1:]])))
    if k.chance(0.2):
        probe = k.pick(["2"] * rank, [f"{size} / 2" for size in shape])
        body += k.assign(k.array("t"), "s", k.value(a, probe))
    k.plan_calls(*LARGE_SIZES[rank])
    return k.loop("s", 0, "t", body)
