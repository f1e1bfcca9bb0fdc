"""Fortran's reductions of whole arrays and of sections."""

from ..dialect import Lines
from ..kernel import Kernel


def intrinsics(k: Kernel) -> Lines:
    a, b = (k.array("n", "m", type=k.type, layout=k.pick("tight", "assumed", "pointer")).name
            for _ in range(2))
    by_rows = k.chance(0.5)
    section = k.pick("(:m, i + 1)", "(2:m - 1, i + 1)") if by_rows else "(:m, :n)"
    x, y = a + section, b + section
    body = [f"{y} = ({x} / 2 + {y} / 4)"] * k.chance(0.4)
    # GCC leaves open which of two zeros is the greater.
    term = k.pick(f"abs({x} / 2 - {y} / 4)", f"({x} / 2 + 1)")
    mask = k.pick("", "", f", mask={y} > 0")
    name = k.pick("maxval", "maxval", "minval", "maxloc", "minloc")
    found = f"{name}({term}{mask})" if name.endswith("val") else f"sum({name}({term}{mask}))"
    k.plan_calls(dict(n=30, m=700))
    if by_rows:
        result = k.array("n", type=k.type).element("i")
        return k.loop("i", 0, "n", body + k.dialect.assign(result, found))
    return body + k.dialect.note(found, k.type.is_real)
