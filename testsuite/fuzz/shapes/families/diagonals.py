"""Tables of which one row is kept, with the other neighbours in scalars."""

from ..dialect import Lines
from ..kernel import Kernel, M, N
from ..values import Leaf


def diagonals(k: Kernel) -> Lines:
    row = k.array(M + 1, type=k.type)
    across, down = k.array(M + 1), k.array(N + 1)
    data = [k.reader(across, "j"), k.reader(down, "i")]

    def scalar(name: str) -> Leaf:
        return k.scalar(name, k.type)

    start = k.declare("corner", k.type, k.pick(k.value(row, [0]), k.start_value(k.type)))
    start += k.declare("left", k.type, k.pick(k.value(down, "i"), k.start_value(k.type)))
    if k.chance(0.4):
        start += k.assign(row, [0], k.value(down, "i"))
    leaves = [k.pick(scalar("left"), k.reader(row, ["j - 1"])), scalar("above"), scalar("corner")]
    leaves += k.rng.sample(data, k.pick(0, 1, 2))
    if k.chance(0.15):
        leaves.append(k.reader(row, [k.pick("j + 1", "0")]))
    cell = k.combination(leaves, k.pick(1, 1, 2))
    if k.chance(0.3):
        cell = k.select(k.test(data), k.pick(*leaves)(), cell)
    body = k.declare("above", k.type, k.value(row, "j")) + k.store("left", k.type, cell)
    rest = [k.assign(row, "j", scalar("left")()), k.store("corner", k.type, scalar("above")())]
    if k.chance(0.3):
        rest.append(k.update_at(k.pick(across, k.array(M + 1)), "j", leaves[0](), data))
    if k.chance(0.3):
        rest.append(k.accumulate(scalar("left")(), data))
    k.rng.shuffle(rest)
    body += [line for part in rest for line in part]
    end = k.assign(k.array("n"), "i", scalar("left")()) if k.chance(0.3) else []
    k.plan_calls(dict(n=530, m=60), dict(n=70, m=200))
    return k.loop("i", 0, "n", start + k.loop("j", 1, "m", body, 0.1) + end, 0.1)
