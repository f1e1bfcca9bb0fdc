"""Windows that slide over an image: gathered, scattered, or kept in rolling scalars."""

from ..dialect import Lines
from ..kernel import Kernel, Loop, M, N
from ..values import Leaf, Type, Value

SIDE = 5  # The longest side of a window.


def windows(k: Kernel) -> Lines:
    k.compares_flags = True
    k.plan_calls(dict(n=40, m=300, t=0), dict(n=90, m=70, t=0))
    return k.pick(_gather, _gather, _scatter, _scatter, _roll, _upwind)(k)


def _loops(k: Kernel) -> list[Loop]:
    """Return the loops over the pixels i and j, and the taps u and v."""
    sides: list[str | int] = [2, 3, 3, SIDE, f"MIN(t + 2, {SIDE})"]
    side = k.pick(*sides)
    loops: list[Loop] = [("i", 0, "n"), ("j", 0, "m"), ("u", 0, k.pick(side, 1)), ("v", 0, side)]
    return k.pick(loops, loops, loops[2:] + loops[:2], k.rng.sample(loops, 4))


def _weighted(k: Kernel, pixel: Leaf) -> tuple[Value, list[Leaf]]:
    leaves = [pixel, k.reader(k.array(SIDE, SIDE), "uv")]
    plain = k.binary(k.pick("*", "*", "&", "+"), leaves[0](), leaves[1]())
    return k.pick(plain, plain, pixel(), k.expression(leaves, 2)), leaves


def _scatter(k: Kernel) -> Lines:
    term, leaves = _weighted(k, k.reader(k.array("n", "m"), "ij"))
    column = k.pick("j + v", "j + v", f"j + {SIDE - 1} - v", "2 * j + v")
    target = k.array(N + SIDE, M * (1 + column.startswith("2")) + SIDE - 1, type=k.type)
    return k.nest(_loops(k), k.update_at(target, ["i + u", column], term, leaves), 0.05)


def _integer(k: Kernel, text: str) -> Value:
    return Value(k.dialect.index_value(f"({text})"), Type.INT32, 13)


def _gather(k: Kernel) -> Lines:
    """Taps beyond the image's border are skipped, clamped, wrapped around or taken for zero."""
    step = k.pick("1", "1", "1", "2", "MIN(t, 2)")
    image, result = k.array("n", "m"), k.array("n", "m", type=k.type)
    way, at, tests, body = k.pick("skip", "zero", "clamp", "wrap"), [], [], []
    for name, pixel, tap, size in (("y", "i", "u", "n"), ("x", "j", "v", "m")):
        place = k.binary("-", _integer(k, f"{pixel} + {tap} * {step}"), _integer(k, "1"))
        length, index = _integer(k, size), k.dialect.load(name, Type.INT32)
        body += k.declare(name, Type.INT32, place)
        tests += [f"{name} >= 0", f"{name} < {length.text}"]
        last = k.binary("-", length, _integer(k, "1"))
        at.append(k.binary("MIN", k.binary("MAX", index, _integer(k, "0")), last).text
                  if way == "clamp"
                  else k.dialect.operator("%", k.binary("+", index, length), length)
                  if way == "wrap" else name)
    is_inside = f" {k.dialect.AND} ".join(tests)
    value = k.reader(image, at)
    if way == "zero":
        body += k.declare("pixel", image.type, k.start_value(image.type))
        body += k.dialect.branch(is_inside, k.store("pixel", image.type, value()))
        value = k.scalar("pixel", image.type)
    term, leaves = _weighted(k, value)
    update = k.update_at(result, "ij", term, leaves)
    body += k.dialect.branch(is_inside, update) if way == "skip" else update
    return k.nest(_loops(k), body, 0.05)


def _roll(k: Kernel) -> Lines:
    image = k.array("n", M + SIDE)
    result = image if k.chance(0.15) else k.array("n", "m")
    names = [f"w{number}" for number in range(k.pick(2, 3, 3, 4))]
    start = [line for number, name in enumerate(names)
             for line in k.declare(name, image.type, k.value(
                 image, ["i", number if k.chance(0.1) else max(number - 1, 0)]))]
    body = [line for old, new in zip(names, names[1:]) for line in k.dialect.assign(old, new)]
    newest = k.store(names[-1], image.type, k.value(image, ["i", f"j + {len(names) - 1}"]))
    leaves: list[Leaf] = [k.scalar(name, image.type) for name in names]
    body += k.guarded(0.1, leaves, newest) + k.assign(result, "ij", k.combination(leaves, 2))
    end = k.assign(k.array("n"), "i", k.pick(*leaves)()) if k.chance(0.3) else []
    return k.loop("i", 0, "n", start + k.loop("j", 0, "m", body) + end)


def _upwind(k: Kernel) -> Lines:
    """The data chooses between two subscripts, of which one may be beyond the array's end."""
    flow = k.reader(k.array("n", "m"), "ij")
    has_room = k.chance(0.7)
    field = k.array("n", M + has_room)
    test = k.test([flow]) + ("" if has_room else f" {k.dialect.AND} j + 1 < m")
    body = k.declare("donor", Type.INT32, _integer(k, "j"))
    body += k.dialect.branch(test, k.store("donor", Type.INT32, _integer(k, "j + 1")))
    leaves = [k.reader(field, ["i", "donor"]), flow]
    body += k.assign(k.array("n", "m"), "ij", k.combination(leaves, 2))
    return k.nest([("i", 0, "n"), ("j", 0, "m")], body, 0.1)
