"""Running minima and maxima and their positions, over data with ties, zeros and NaNs."""

from ..dialect import Lines
from ..kernel import Kernel
from ..values import Type, Value, integer


def extrema(k: Kernel) -> Lines:
    a, b = k.array("n", "m", type=k.type), k.array("n", "m")
    leaves = [k.reader(a, "ij"), k.reader(b, "ij")]
    spoil = f"{k.name}_spoil"
    k.definitions.append(f"OPAQUE double {spoil}(double x) {{ return {_spoiled(k)}; }}")
    spoiled = k.dialect.assign(a.element("ij"), f"{spoil}({a.element('ij')})")
    k.compares_flags = True

    start: Lines = []
    body = k.assign(b, "ij", k.combination(leaves, 1)) if k.chance(0.3) else []
    end: Lines = []
    for _ in range(k.pick(1, 1, 2)):
        term = k.convert(k.pick(leaves[0](), leaves[0](), k.unary(leaves[0]())), k.type)
        mask = k.pick(k.test(leaves[1:]), "i != j") if k.chance(0.25) else ""
        followers = k.rng.sample([Type.INT32, Type.INT64, k.type], k.pick(0, 1, 2))
        names = {f"r{k.serial()}": each for each in [k.type, *followers]}
        for name, type in names.items():
            start += k.declare(name, type, k.start_value(type))
            end += k.dialect.note(name, type.is_real)
        body += _keep(k, names, term, mask, start)
    k.plan_calls(dict(n=12, m=700))
    row = k.loop("j", 0, "m", body, 0.2)
    text = (k.loop("i", 0, "n", start + row + end) if k.chance(0.3)
            else start + k.loop("i", 0, "n", row) + end)
    return (k.nest([("i", 0, "n"), ("j", 0, "m")], spoiled) if k.type.is_real else []) + text


def _spoiled(k: Kernel) -> str:
    """Return a function of x with few values, whose extremum is often a zero."""
    number = k.pick("x", "round(3 * x)", "x > 0.1 ? -x : round(x)", "x < -0.1 ? -x : round(x)")
    return f"fabs(x - 0.5) < {k.pick(0, 0, 0.002, 0.1)} ? NAN : {number}"


def _keep(k: Kernel, names: dict[str, Type], term: Value, mask: str, start: Lines) -> Lines:
    """Have the first of the names keep the best term, and the others say where it was."""
    best, *followers = names
    old = k.dialect.load(best, k.type)
    if k.type.is_real and not followers and k.chance(0.2):
        # GCC may swap the operands, so neither may be a negative zero.
        start += k.dialect.assign(best, f"{old.text} + 0")
        call = f"{k.pick('fmin', 'fmax')}{'f' * (k.type is Type.FLOAT)}"
        return k.dialect.assign(best, f"{call}({best}, 1 + {term.text})")
    sides = k.rng.sample([term.text, old.text], 2)
    test = f"{sides[0]} {k.pick('<', '>', '<=', '>=')} {sides[1]}"
    if k.chance(0.3):
        test = f"!({test})"
    if mask:
        test = " && ".join(k.rng.sample([f"({mask})", test], 2))
    updates = [k.store(best, k.type, term)]
    updates += [k.store(name, names[name], k.pick(k.counter("i"), k.counter("j"), k.counter("j")))
                for name in followers]
    if k.chance(0.25):
        flag = f"first{k.serial()}"
        start.append(f"bool {flag} = true;")
        test = f"{flag} || ({test})"
        updates.append(k.store(flag, Type.INT32, integer(0)))
    k.rng.shuffle(updates)
    return k.dialect.branch(test, [line for update in updates for line in update])
