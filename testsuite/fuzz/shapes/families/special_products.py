"""Products that skip zeros, fuse their multiplications, share a term, or are complex.

Their data may have infinities and NaNs, so they are for C and C++ alone.
"""

from ..arrays import Array
from ..dialect import Lines
from ..kernel import Kernel, Loop
from ..values import REALS, Type


def special_product(k: Kernel) -> Lines:
    k.type = k.pick(*REALS)
    k.compares_flags = True
    k.plan_calls(dict(n=100, m=20, p=30), dict(n=13, m=130, p=125), dict(n=70, m=70, p=70))
    loops: list[Loop] = k.rng.sample([("i", 0, "n"), ("j", 0, "m"), ("k", 0, "p")], 3)
    return k.pick(_skipping, _skipping, _fused, _shared, _complex, _complex)(k, loops)


def _operands(k: Kernel, *parts: int) -> list[Array]:
    """Add the result and the two factors, and spoil the data of the factors."""
    arrays = [k.array(*shape, *parts, type=k.type, layout="tight" if parts else None)
              for shape in ("nm", "np", "pm")]
    for array in arrays[1:]:
        spoil = f"{k.name}_spoil_{array.name}"
        k.definitions.append(
            f"OPAQUE double {spoil}(double x) {{ return fabs(x - 0.5) < {k.pick(0, 0, 0.002)}"
            f" ? {k.pick('INFINITY', 'NAN')} : fabs(x) < {k.pick(0, 0.1, 0.5, 0.97)}"
            " ? 0 * x : x; }")
        loops: list[Loop] = [(name, 0, str(size)) for name, size in zip("ijk", array.shape)]
        element = array.element([name for name, _, _ in loops])
        k.before += k.nest(loops, k.dialect.assign(element, f"{spoil}({element})"))
    return arrays


def _skipping(k: Kernel, loops: list[Loop]) -> Lines:
    c, a, b = _operands(k)
    x, y = a.element("ik"), b.element("kj")
    body = [f"{c.element('ij')} {k.pick('+', '-')}= {x} * {y};"]
    factor, other = k.pick((x, "j"), (y, "i"))
    test = f"{factor} {k.pick('!=', '!=', '>')} 0"
    if loops[2][0] == other:
        return k.nest(loops[:2], k.dialect.branch(test, k.loop(*loops[2], body)))
    return k.nest(loops, k.dialect.branch(test, body))


def _fused(k: Kernel, loops: list[Loop]) -> Lines:
    c, a, b = _operands(k)
    call = "fma" + "f" * (k.type is Type.FLOAT and k.chance(0.8))
    x, y, total = k.pick("", "-") + a.element("ik"), b.element("kj"), c.element("ij")
    return k.nest(loops, k.dialect.assign(total, f"{call}({x}, {y}, {total})"))


def _shared(k: Kernel, _: list[Loop]) -> Lines:
    c, a, b = _operands(k)
    type = k.pick(k.type, Type.DOUBLE).c_name
    terms = [f"{type} x = {a.element('ik')};", f"one += x * {b.element('kj')};",
             f"two += x * {k.array('p', 'm', type=k.type).element('kj')};"]
    body = [f"{type} one = 0, two = 0;", *k.loop("k", 0, "p", terms)]
    body += k.dialect.assign(c.element("ij"), k.pick("one * two", "one - two"))
    return k.nest([("i", 0, "n"), ("j", 0, "m")], body)


def _complex(k: Kernel, loops: list[Loop]) -> Lines:
    # In the original loops, GCC 12's SLP would fuse the products in spite of -ffp-contract=off.
    k.attributes += ' __attribute__((optimize("no-tree-slp-vectorize")))'
    c, a, b = _operands(k, 2)
    total, x, y = (f"((__complex__ {k.type.c_name} *) {array.name})[{at}]"
                   for array, at in ((c, "i * m + j"), (a, "i * p + k"), (b, "k * m + j")))
    x = k.pick("", "", "~") + x
    if k.chance(0.25):  # Elementwise.
        return k.nest([("i", 0, "n"), ("j", 0, "MIN(m, p)")],
                      [f"{k.index_type} k = j;", f"{total} = {total} * {x} + {y};"])
    return k.nest(loops, [f"{total} {k.pick('+', '-')}= {x} * {y};"])
