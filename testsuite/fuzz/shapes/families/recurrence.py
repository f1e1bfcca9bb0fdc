"""Tables that are filled from their own neighbours, as in dynamic programming."""

from ..dialect import Lines
from ..kernel import Kernel, Loop

NEIGHBOURS = [("i", "j - 1"), ("i - 1", "j"), ("i - 1", "j - 1"), ("i", "j - 2"), ("i - 2", "j"),
              ("i - 1", "j + 1"), ("i + 1", "j"), ("i", "j + 1"), ("i", "j")]
INNER_LOOPS: list[Loop] = [("j", 2, "m - 1"), ("j", 2, "m - 1"), ("j", "i", "m - 1"),
                           ("j", 2, "MIN(i + 3, m - 1)")]


def recurrence(k: Kernel) -> Lines:
    a = k.array("n", "m", type=k.type)
    neighbours = k.rng.sample(NEIGHBOURS, k.pick(1, 2, 3))
    data = [k.reader(k.array("n"), "i"), k.reader(k.array("m"), "j"),
            k.reader(k.array("n", "m"), "ij")]
    leaves = [k.reader(a, at) for at in [NEIGHBOURS[0], *neighbours]]
    leaves += k.rng.sample(data, k.pick(0, 1, 2))
    body = k.assign(a, "ij", k.combination(leaves, k.pick(1, 2)))
    if k.chance(0.35):
        body = k.dialect.branch(k.test(data), k.assign(a, "ij", k.expression(leaves, 1)), body)
    if k.chance(0.35):
        b = k.array("n", "m")
        sources = [k.reader(b, k.pick(*neighbours)), k.pick(*leaves)]
        line = k.assign(b, "ij", k.combination(sources, 1))
        body = k.pick(body + line, line + body)
    if k.chance(0.2):
        body += k.accumulate(k.value(a, "ij"), leaves)
    k.plan_calls(dict(n=150, m=600), dict(n=200, m=90))
    return k.nest([("i", 2, "n - 1"), k.pick(*INNER_LOOPS)], body, 0.1)
