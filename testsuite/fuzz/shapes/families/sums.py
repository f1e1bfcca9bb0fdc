"""Sums along rows or columns, with several terms in each iteration and in any order."""

from ..dialect import Lines
from ..expressions import ZERO
from ..kernel import Kernel, M
from ..values import Leaf, Type, Value, integer


def sums(k: Kernel) -> Lines:
    width = k.pick(1, 2, 2, 3, 4)
    a, x, y = k.array("n", M * width), k.array(M * width), k.array("n", width, type=k.type)
    results = [y.element(["i", lane % width]) for lane in range(k.pick(1, 1, 2, width))]
    in_memory, is_plain = k.chance(0.3), k.chance(0.6)
    targets = results if in_memory else [f"s{lane}" for lane in range(len(results))]
    body = []
    for lane in k.rng.sample(range(width), width) + [0] * k.chance(0.2):
        leaves = [k.reader(a, ["i", f"j * {width} + {lane}"]),
                  k.reader(x, [f"j * {width} + {k.pick(lane, lane, 0)}"])]
        term = k.pick(leaves[0](), k.binary("*", leaves[0](), leaves[1]()), k.expression(leaves, 2))
        target = targets[lane % len(targets)]
        if is_plain:
            body += k.store(target, k.type, k.binary("+", k.dialect.load(target, k.type), term))
        else:
            body += k.update(target, k.type, term, leaves)
    body += _side_effects(k, k.dialect.load(targets[0], k.type), leaves)
    body = k.loop("j", 0, k.pick("m", "m", "m", "MIN(i + 1, m)"), body, 0.25)
    if not in_memory:
        for name, result in zip(targets, results):
            start = k.pick(ZERO, k.start_value(k.type), k.value(y, ["i", 0]))
            body = k.declare(name, k.type, start) + body + k.dialect.assign(result, name)
    k.plan_calls(dict(n=130, m=200))
    return k.loop("i", 0, "n", body)


def _side_effects(k: Kernel, running_sum: Value, leaves: list[Leaf]) -> Lines:
    """Perhaps sum the columns too, and perhaps remember where a test last held."""
    body = []
    if k.chance(0.3):
        body += k.update_at(k.array("m"), "j", k.pick(leaves[0](), running_sum), leaves)
    if k.chance(0.2):
        k.before += k.declare("found", Type.INT32, integer(-1))
        k.after += k.dialect.note("found", is_real=False)
        body += k.dialect.branch(k.test(leaves), k.dialect.assign("found", k.pick("i", "j")))
    return body
