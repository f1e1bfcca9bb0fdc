"""Rows whose inner loops a test on data skips."""

from ..dialect import Lines
from ..kernel import Kernel, M
from ..values import Leaf


def skips(k: Kernel) -> Lines:
    k.compares_flags = True
    k.plan_calls(dict(n=130, m=200))
    marks, rows = [k.array("n") for _ in range(4)], k.array("n", M + 1, type=k.type)
    leaves: list[Leaf] = [k.reader(mark, "i") for mark in marks]
    start: Lines = []
    if k.chance(0.25):
        start = k.declare("mark", marks[0].type, k.expression(leaves, 1))
        leaves[0] = k.scalar("mark", marks[0].type)

    # With several ways to pass, whole vectors of rows do.
    tests = [k.test([leaf]) for leaf in leaves[:k.pick(1, 2, 4, 4)]]
    test = f" {k.dialect.OR} ".join(f"({each})" for each in tests)
    operands = [k.reader(k.array("n", "m"), "ij"), k.reader(k.array("m"), "j"), leaves[0]]
    term = k.expression(operands, 2)
    ahead, after = [], []
    way = k.pick("sum", "total", "recurrence", "columns", "map")
    if way == "sum":
        ahead = k.declare("s", k.type, k.start_value(k.type))
        body = k.update("s", k.type, term, operands)
        after = k.assign(k.array("n"), "i", k.scalar("s", k.type)())
    elif way == "total":
        body = k.update_at(k.array("n"), "i", term, operands)
    elif way == "recurrence":
        body = k.assign(rows, ["i", "j + 1"], k.binary("-", term, k.value(rows, "ij")))
    else:
        body = k.update_at(*((k.array("m"), "j") if way == "columns" else (rows, "ij")),
                           term, operands)
    if k.chance(0.15):  # The test may then fail from here on.
        body += k.assign(marks[0], k.pick(["i"], ["MIN(i + 1, n - 1)"]), term)
    end = k.pick("m", "m", "m", "MIN(i, m)", "MIN(t - 1, m)")
    if k.chance(0.2):
        inner = ahead + k.loop("j", 0, end, k.dialect.branch(test, body)) + after
    else:
        inner = k.dialect.branch(test, ahead + k.loop("j", 0, end, body) + after)
    return k.loop("i", 0, "n", start + inner, 0.1)
