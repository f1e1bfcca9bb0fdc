"""Matrix products and convolutions: batched, triangular, over any operators, with epilogues."""

from ..arrays import Array
from ..dialect import Lines
from ..expressions import ZERO
from ..kernel import Kernel, Loop, M, N
from ..values import Leaf, Value


def product(k: Kernel) -> Lines:
    batch: list[Loop] = [("b", 0, 3)] * k.chance(0.15)
    window = k.pick(0, 0, 0, 0, 3, 7)
    depth, layer, shift = [3] * len(batch), ["b"] * len(batch), "l" if window else "0"
    c = k.array(*depth, "n", "m", type=k.type)
    a, b = k.array(*depth, N + window, "p"), k.array("p", M + window)
    x = _factor(k, k.reader(a, [*layer, f"i + {k.pick(shift, '0')}", "k"]), "i", "n")
    y = _factor(k, k.reader(b, ["k", f"j + {shift}"]), "j", "m")
    if k.chance(0.6):
        x, y = k.convert(x, k.type), k.convert(y, k.type)
    leaves: list[Leaf] = [lambda: x, lambda: y]
    plain = k.binary(k.pick("*", "*", "*", "+", "-", "MIN", "^"), x, y)
    term = k.expression([lambda: plain, *leaves], 2) if k.chance(0.25) else plain

    k.plan_calls(dict(n=480, m=20, p=20), dict(n=12, m=k.pick(130, 400), p=k.pick(125, 260)),
                 dict(n=70, m=70, p=70))
    at, in_scalar = [*layer, "i", "j"], k.chance(0.4)
    loops = _loops(k, window, any_order=not in_scalar)
    if in_scalar:
        return k.nest(batch + loops[:2], _dot_product(k, c, at, loops[2:], term, leaves), 0.1)

    def elementwise(depth: int) -> Lines:
        whole: list[Loop] = [*batch, ("i", 0, "n"), ("j", 0, "m")]
        line = k.assign(c, at, k.expression([k.reader(c, at)], depth))
        return k.nest(whole, line) if k.chance(0.3) else []

    main = k.nest(batch + loops, k.update_at(c, at, term, leaves), 0.1)
    return elementwise(1) + main + elementwise(2)


def _factor(k: Kernel, element: Leaf, counter: str, size: str) -> Value:
    """Return a function of the element, and perhaps of more that varies with the same loops."""
    if not k.chance(0.3):
        return k.expression([element], k.pick(0, 1, 2))
    axes = k.pick("", counter, "k", counter + "k")
    shape = ["p" if axis == "k" else size for axis in axes]
    other = k.value(k.array(*shape), axes) if axes else k.counter(counter)
    return k.combination([element, lambda: other], k.pick(0, 1, 2))


def _loops(k: Kernel, window: int, any_order: bool) -> list[Loop]:
    free: list[Loop] = [("i", k.pick(0, 0, 1, 3), "n"), ("j", k.pick(0, 0, 2), "m")]
    summed: list[Loop] = [("k", k.pick(0, 0, 1), "p")]
    if window:
        summed.append(("l", 0, window + 1))
    loops = k.rng.sample(free, 2) + k.rng.sample(summed, len(summed))
    if any_order:
        k.rng.shuffle(loops)
    if k.chance(0.3):  # A triangle or a band.
        first, second = sorted(k.rng.sample(range(3), 2))
        u, (v, low, high) = loops[first][0], loops[second]
        loops[second] = k.pick((v, u, high), (v, low, f"MIN({u} + 1, {high})"),
                               (v, u, f"MIN({u} + 20, {high})"), (v, f"{u} / 2", high))
    return loops


def _dot_product(
    k: Kernel, c: Array, at: list[str], loops: list[Loop], term: Value, leaves: list[Leaf]
) -> Lines:
    """Sum one element in a scalar, and use it in up to three ways."""
    type = k.type if k.chance(0.7) else k.any_type()
    total = k.dialect.load("s", type)
    body = k.declare("s", type, k.pick(k.constant(type), k.value(c, at), ZERO))
    body += k.nest(loops, k.update("s", type, term, leaves), 0.1)
    extra = [lambda: total, k.reader(c, at)]
    if k.chance(0.5):
        extra.append(k.reader(k.array("m"), "j"))
    result = k.combination(extra, 2) if k.chance(0.5) else total
    body += k.guarded(0.2, extra[:1], k.assign(c, at, result))
    if k.chance(0.25):
        body += k.update_at(k.array(N + M + k.pick(0, 1)), k.pick("i", "j"), total, extra[:1])
    if k.chance(0.15):
        body += k.assign(k.array("m", "n"), "ji", total)
    return body
