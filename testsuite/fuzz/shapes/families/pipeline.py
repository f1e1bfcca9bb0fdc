"""Stages of stencils that pass whole images to one another, mostly through temporaries."""

from ..arrays import Array
from ..dialect import Lines
from ..kernel import Kernel, Loop

WIDEST_MARGIN = 8  # Four stages with a reach of two.


def pipeline(k: Kernel) -> Lines:
    images, margin, body = [k.array("n", "m")], 0, []
    for remaining in range(k.pick(2, 2, 3, 4), 0, -1):
        target = k.array("n", "m") if remaining == 1 or k.chance(0.1) else k.temporary("n", "m")
        reach = k.pick(0, 1, 1, 2)
        margin += reach
        body += _stage(k, target, images, reach, margin)
        images.append(target)
    k.constants = {size: value + WIDEST_MARGIN for size, value in k.constants.items()}
    k.plan_calls(dict(n=300, m=300), least=WIDEST_MARGIN + 1)
    return body


def _stage(k: Kernel, target: Array, images: list[Array], reach: int, margin: int) -> Lines:
    sources = [images[-1]]
    sources += [images[-1] if k.chance(0.7) else k.pick(*images) for _ in range(k.pick(0, 1, 2))]
    leaves = [k.reader(source, [k.near(name, reach) for name in "ij"]) for source in sources]
    body, down = k.assign(target, "ij", k.combination(leaves, k.pick(1, 2))), 0.05
    if k.chance(0.2):
        again = k.assign(target, "ij", k.expression([k.reader(target, "ij")], 1))
        body += k.dialect.branch(k.test(leaves), again)
    if k.chance(0.15):  # It reads what it has just written, so its loops must run forwards.
        name, earlier = k.pick(("j", ("i", "j - 1")), ("i", ("i - 1", "j")))
        difference = k.binary("-", k.value(target, "ij"), k.value(target, earlier))
        body += k.dialect.branch(f"{name} > {margin}", k.assign(target, "ij", difference))
        down = 0
    loops: list[Loop] = [("i", margin, f"n - {margin}"), ("j", margin, f"m - {margin}")]
    return k.nest(loops[::-1] if k.chance(0.15) else loops, body, down)
