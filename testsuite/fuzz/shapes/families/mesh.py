"""Elements that gather their nodes into work arrays, and send results back through a table."""

from ..dialect import Lines
from ..kernel import Kernel
from ..values import Leaf, Type

NODES = 64


def mesh(k: Kernel) -> Lines:
    corners = k.pick(2, 3, 4, 4, 8)
    table = k.array("n", corners, type=Type.INT32, layout="tight")
    nodes, forces = k.array(NODES, type=k.type), k.array(NODES, type=k.type)
    result = k.array("n")
    node = [k.by_constant("&", k.value(table, "ij"), NODES - 1).text]
    k.compares_flags = True
    k.constants.pop("n", None)
    k.plan_calls(dict(n=700))
    # The guard then has to find the range of the indices, which no store may overlap.
    if Type.INT32 not in (k.type, result.type) and k.chance(0.7):
        k.before += k.nest([("i", 0, "n"), ("j", 0, corners)],
                           k.dialect.assign(table.element("ij"), node[0]))
        k.before += k.dialect.note("t", is_real=False)
        node = [table.element("ij")]

    def corner(at: object) -> Leaf:
        return k.scalar(k.dialect.local_element("work", at), k.type)

    def any_corner() -> Leaf:
        return corner(k.rng.randrange(corners))

    own, total = k.reader(k.array("n"), "i"), k.scalar("total", k.type)
    body = k.loop("j", 0, corners,
                  k.store(k.dialect.local_element("work", "j"), k.type, k.value(nodes, node)))
    body += k.declare("total", k.type, k.combination([own, any_corner(), any_corner()], 2))
    for _ in range(k.pick(1, 2, 4)):
        leaves = [corner("j"), corner(f"{corners - 1} - j"), any_corner(), own]
        body += k.loop("j", 0, corners, k.update("total", k.type, k.expression(leaves, 2), leaves))
    body += k.assign(result, "i", total())
    if k.chance(0.7):
        target, leaves = nodes if k.chance(0.1) else forces, [corner("j"), total]
        body += k.loop("j", 0, corners, k.update_at(target, node, k.combination(leaves, 2), leaves))
    return k.loop("i", 0, "n", k.dialect.with_local("work", k.type, corners, body), 0.1)
