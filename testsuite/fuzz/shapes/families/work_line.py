"""Rows that pass through one reused line of work space."""

from ..arrays import Array
from ..dialect import Lines
from ..kernel import Kernel, Loop


def work_line(k: Kernel) -> Lines:
    source, result = k.array("n", "m"), k.array("n", "m")
    line = k.temporary("m") if k.chance(0.4) else k.array("m")
    high = k.pick("m", "m", "MIN(i + 2, m)")
    body = k.loop("j", 0, high, k.assign(line, "j", k.expression([k.reader(source, "ij")], 2)), 0.2)
    for _ in range(k.pick(0, 1, 1, 2)):
        body += k.pick(_scan, _add_product, _normalise)(k, line, source, high)
    leaves = [k.reader(line, [k.pick("j", "j", f"{high} - 1 - j", "j / 2")]),
              k.reader(line, k.pick("j", "0"))]
    body += k.loop("j", 0, high, k.assign(result, "ij", k.combination(leaves, 1)))
    k.plan_calls(dict(n=500, m=70, p=12), dict(n=40, m=450, p=30))
    return k.loop("i", 0, "n", body, 0.1)


def _scan(k: Kernel, line: Array, source: Array, high: str) -> Lines:
    leaves = [k.reader(line, ["j - 1"]), k.reader(line, "j"), k.reader(source, "ij")]
    return k.loop("j", 1, high, k.assign(line, "j", k.combination(leaves, 1)), 0.3)


def _add_product(k: Kernel, line: Array, source: Array, high: str) -> Lines:
    x, y = k.reader(k.array("n", "p"), "ik"), k.reader(k.array("p", "m"), "kj")
    loops: list[Loop] = [("k", 0, "p"), ("j", 0, high)]
    return k.nest(loops[::k.pick(1, -1)], k.update_at(line, "j", k.binary("*", x(), y()), [x, y]))


def _normalise(k: Kernel, line: Array, source: Array, high: str) -> Lines:
    name, element = f"s{k.serial()}", k.reader(line, "j")
    body = k.declare(name, line.type, k.value(line, "0"))
    body += k.loop("j", 0, high, k.update(name, line.type, element(), [element]))
    difference = k.binary("-", element(), k.dialect.load(name, line.type))
    return body + k.loop("j", 0, high, k.assign(line, "j", difference))
