"""Elementwise statements, often in the wrong order, which the vectoriser gets afterwards."""

from ..dialect import Lines
from ..kernel import Kernel, Loop, M
from ..values import Leaf

BINS = 16


def columns(k: Kernel) -> Lines:
    width = k.pick(1, 1, 2, 3, 4)
    arrays = [k.array("n", M * width + 2) for _ in range(k.pick(2, 3, 4))]

    def place() -> list[str]:
        return ["i", f"j * {width} + {k.rng.randrange(width + k.chance(0.2))}"]

    def bin_of(leaf: Leaf) -> list[str]:
        return [k.by_constant("&", k.as_integer(leaf()), BINS - 1).text]

    body = []
    for _ in range(k.pick(1, 2, 3, width, 2 * width)):
        leaves = [k.reader(k.pick(*arrays), place()) for _ in range(3)]
        if k.chance(0.2):
            leaves.append(lambda: k.counter(k.pick("i", "j")))
        if k.chance(0.1):
            leaves.append(k.reader(k.array(BINS), bin_of(leaves[0])))
        value = k.expression(leaves, k.pick(1, 2, 3))
        if k.chance(0.12):
            line = k.accumulate(value, leaves)
        elif k.chance(0.06):
            line = k.update_at(k.array(BINS, layout="flat"), bin_of(leaves[1]), value, leaves)
        else:
            line = k.assign(k.pick(*arrays[:2]), place(), value)
        body += k.guarded(0.2, leaves, line)
    k.plan_calls(dict(n=100, m=140), dict(n=300, m=280 // width))
    loops: list[Loop] = [("j", 0, "m"), ("i", 0, "n")]
    return k.nest(loops[::k.pick(1, 1, -1)], body, 0.1)
