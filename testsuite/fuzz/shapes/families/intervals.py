"""Recurrences in which each result gathers from many earlier ones: over intervals or prefixes."""

from ..arrays import Array
from ..dialect import Lines
from ..kernel import Kernel, Loop
from ..values import Leaf, Type, Value, integer


def intervals(k: Kernel) -> Lines:
    return k.pick(_table, _table, _prefixes)(k)


def _table(k: Kernel) -> Lines:
    a = k.array("n", "n", type=k.type)
    k.plan_calls(dict(n=150))
    order = k.pick("rows", "columns", "lengths")
    j = "i + d" if order == "lengths" else "j"
    parts = [k.reader(a, ("i", "k")), k.reader(a, (k.pick("k", "k + 1", "k + 1"), j))]
    parts += [k.reader(k.array("n"), [k.pick("i", j, "k")])] * k.pick(0, 1)
    neighbours = [k.reader(a, at) for at in [("i", f"{j} - 1"), ("i + 1", j), ("i + 1", "i")]]
    body = _gather(k, a, ("i", j), ("k", k.pick("i", "i + 1"), j), parts, neighbours)
    if order == "rows":
        return k.loop("i", 0, "n", k.loop("j", "i + 1", "n", body), 0.9)
    if order == "columns":
        return k.loop("j", 1, "n", k.loop("i", 0, "j", body, 0.9))
    return k.loop("d", 1, "n", k.loop("i", 0, "n - d", body, 0.1))


def _prefixes(k: Kernel) -> Lines:
    a = k.array("m", type=k.type)
    k.plan_calls(dict(n=5, m=700))
    parts = [k.reader(a, "k"), k.reader(k.array("m"), [k.pick("k", "i", "i - k")])]
    loop: Loop = ("k", k.pick("0", "0", "0", "MAX(0, i - 40)"), k.pick("i", "i", "i", "i + 1"))
    return k.loop("i", 1, "m", _gather(k, a, ("i",), loop, parts, [k.reader(a, ["i - 1"])]))


def _gather(k: Kernel, a: Array, at: tuple[str, ...], loop: Loop, parts: list[Leaf],
            neighbours: list[Leaf]) -> Lines:
    """Have one element of the array take in a term of the parts for each step of the loop."""
    in_place = k.chance(0.5)
    target, usual = a.element(at) if in_place else "best", k.pick("MIN", "MAX", "MAX", "+")
    old = k.dialect.load(target, k.type)
    positions = k.array(*a.shape, type=Type.INT32) if k.chance(0.2) else None

    def take(term: Value, also: Lines) -> Lines:
        name = k.pick("MIN", "MAX") if k.chance(0.1) else usual
        if name == "+" or (not also and k.chance(0.7)):
            return k.store(target, k.type, k.binary(name, old, term))
        test = f"{term.text} {'<' if name == 'MIN' else '>'}{k.pick('', '=')} {old.text}"
        return k.dialect.branch(test, k.store(target, k.type, term) + also)

    first = k.pick(k.start_value(k.type), k.expression(neighbours, 1))
    if in_place:
        body = k.store(target, k.type, first) if k.chance(0.5) else []
    else:
        body = k.declare(target, k.type, first)
    for _ in range(k.pick(0, 0, 1, 2)):
        body += take(k.convert(k.expression(neighbours, 1), k.type), [])
    term = parts[0]()
    for part in parts[1:]:
        term = k.binary(k.pick("+", "+", "*", "^"), term, part())
    also = k.assign(positions, at, k.counter("k")) if positions else []
    body += k.loop(*loop, take(k.convert(term, k.type), also), 0.1)

    # Reals are kept finite.
    if k.type.is_real:
        clamped = k.binary("MAX", k.binary("MIN", old, integer(1)), integer(-1))
        return body + k.assign(a, at, clamped)
    return body + (k.assign(a, at, k.unary(old)) if not in_place or k.chance(0.3) else [])
