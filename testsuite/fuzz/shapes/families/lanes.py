"""Independent iterations with arbitrary bodies, for the plugin's own vectoriser.

Most operations that could fault, raise a flag or set errno are under a test that
prevents it, so an idle lane that performs one shows.  Only C and C++ look at those.
"""

from collections.abc import Callable

from ..arrays import Array
from ..dialect import Lines
from ..kernel import Kernel, N
from ..values import REALS, Leaf, Type, Value, integer

TABLE = 40  # The length of a table whose subscripts are bytes.


def lines(k: Kernel) -> Lines:
    """Each row has loops of its own, which may be under tests and reuse a line of work space."""
    body = _Body(k)
    text = body.start()
    for _ in range(k.pick(1, 1, 2)):
        text += body.statements(k.pick(0, 1, 2), 1)
        text += k.guarded(0.2, body.leaves(), body.inner_loop())
    return k.loop("i", 0, "n", text + body.finish(), 0.15)


def cells(k: Kernel) -> Lines:
    """Each cell has a long body without loops, which may end in ordered sums."""
    body = _Body(k)
    body.in_row = True
    text = body.start() + body.statements(k.pick(2, 4, 8, 14), 2) + body.finish()
    for _ in range(k.pick(0, 0, 1, 2)):
        text += k.accumulate(body.value(), body.leaves())
    return k.nest([("j", 0, "m"), ("i", 0, "n")], text, 0.15)


def converging(k: Kernel) -> Lines:
    """Each iteration has loops over scalars, which data ends."""
    body = _Body(k)
    text = body.start()
    for _ in range(k.pick(1, 1, 2)):
        text += k.guarded(0.3, body.leaves(), body.iterate(k.pick(0, 0, 0, 1)))
    return k.loop("i", 0, "n", text + body.finish(), 0.15)


class _Body:
    """The statements of iteration i.  They may use the counter j while `in_row`."""

    def __init__(self, k: Kernel) -> None:
        self.k, self.in_row = k, False
        self.planes = [k.array("n", "m") for _ in range(2)]
        self.result, self.line = k.array("n"), k.array("m")
        self.members = k.pick(2, 3, 4, 4, 5, 8, 9)
        self.records = k.array("n", self.members, layout="tight")
        self.short = k.array(N - 3, layout="flat")
        self.table = k.array(TABLE, k.pick(1, 2, 3), layout="tight")
        self.scalars = {f"s{k.serial()}": k.any_type() for _ in range(k.pick(1, 2, 3))}
        self.declared: list[str] = []
        k.compares_flags = True
        k.constants.pop("n", None)
        k.plan_calls(dict(n=300, m=70), dict(n=40, m=300))

    def start(self) -> Lines:
        text = []
        for name, type in self.scalars.items():
            text += self.k.declare(name, type, self.value())
            self.declared.append(name)
        return text

    def finish(self) -> Lines:
        scalars = [self._scalar(name) for name in self.scalars]
        return self.k.assign(self.result, "i", self.k.combination(scalars, 1))

    def inner_loop(self) -> Lines:
        k, self.in_row = self.k, True
        body, after = self.statements(k.pick(1, 2, 3), 2), []
        name = k.pick(*self.scalars)
        body += k.update(name, self.scalars[name], self.value(), self.leaves())
        if k.chance(0.25):
            body += k.assign(self.line, "j", self.value())
            leaves = [k.reader(self.line, ["m - 1 - j"]), self._scalar(name)]
            after = k.loop("j", 0, "m", k.assign(self.planes[0], "ij", k.combination(leaves, 1)))
        self.in_row = False
        return k.loop("j", 0, "m", body, 0.2) + after

    def iterate(self, depth: int) -> Lines:
        """Return a loop that runs until a point escapes, and holds `depth` more.

        One within another has a depth of -1, and loads nothing.
        """
        k, type = self.k, self.k.pick(*REALS)
        x, y, c, count = (f"{name}{k.serial()}" for name in ("x", "y", "c", "count"))
        own = [k.scalar(name, type) for name in (x, y, c)]
        sources = self.leaves() if depth >= 0 else [self._scalar(name) for name in self.declared]
        text = [f"int {count} = 0;"]
        for name in x, y, c:
            start = k.convert(k.pick(*sources)(), type)
            text += k.declare(name, type, k.binary("MAX", k.binary("MIN", start, integer(1)),
                                                   integer(-1)))
        step = [f"{y} = 2 * {x} * {y} + {c} / 4;", f"{x} = {x} * {x} - {y} * {y} / 4 + {c} / 2;"]
        step += k.guarded(0.7, own, [f"{c} = -{c};"]) * k.chance(0.4)
        step += k.dialect.branch(f"{x} > 0.01f", [f"{y} -= sqrt ({x}) / 8;"]) * k.chance(0.3)
        step += self.iterate(-1) if depth > 0 else []
        test = f"{count}++ < {k.pick(3, 20, 'm')} && {x} * {x} + {y} * {y} < 4"
        text += k.pick([f"while ({test}) {{", *step, "}"], ["do {", *step, f"}} while ({test});"],
                       ["for (;;) {", step[0], f"if (!({test})) break;", *step[1:], "}"])
        name = k.pick(*self.scalars)
        result = k.pick(Value(count, Type.INT32), Value(f"({x} > {y})", Type.INT32),
                        *[k.binary("MIN", k.binary("MAX", own[0](), integer(0)), integer(2))] * 2)
        return text + k.store(name, self.scalars[name], result)

    # Values.

    def _scalar(self, name: str) -> Leaf:
        return self.k.scalar(name, self.scalars[name])

    def _element(self) -> tuple[Array, list[object]]:
        k = self.k
        if k.chance(0.6) and self.in_row:
            return k.pick(*self.planes), ["i", "j"]
        return self.records, ["i", k.rng.randrange(self.members)]

    def leaves(self) -> list[Leaf]:
        k = self.k
        leaves = [self._scalar(name) for name in self.declared]
        leaves += [lambda: k.value(*self._element())] * 3
        return leaves + [lambda: k.counter(k.pick(*"ij"[:1 + self.in_row]))] * k.chance(0.3)

    def value(self) -> Value:
        """Return an expression that cannot make a recurrence infinite."""
        k, value = self.k, self.k.expression(self.leaves(), self.k.pick(0, 1, 2))
        if not value.type.is_real:
            return value
        return k.binary("MAX", k.binary("MIN", value, integer(2)), integer(-2))

    def _byte(self) -> Value:
        return self.k.convert(self.k.pick(*self.leaves())(), Type.UINT8)

    # Statements.

    def statements(self, count: int, depth: int) -> Lines:
        kinds: list[Callable[[], Lines]] = [
            lambda: self._set(self.value()), lambda: self._set(self.value()), self._exchange,
            self._gather, self._touch_short, self._divide, self._call]
        kinds += [lambda: self._branch(depth - 1)] * 2 * (depth > 0)
        return [line for _ in range(count) for line in self.k.pick(*kinds)()]

    def _set(self, value: Value) -> Lines:
        k, name = self.k, self.k.pick(*self.scalars)
        if k.chance(0.4):
            return k.store(name, self.scalars[name], value)
        return k.assign(*self._element(), value)

    def _branch(self, depth: int) -> Lines:
        k = self.k
        test = k.test(self.leaves()) if k.chance(0.8) else k.pick("i > 2", "i % 3", "t > 1")
        return k.dialect.branch(test, self.statements(k.pick(1, 2), depth),
                                self.statements(k.pick(0, 0, 1), depth))

    def _exchange(self) -> Lines:
        """Keep an element in a variable, since its memory changes before it is used."""
        k, name, (array, at) = self.k, f"old{self.k.serial()}", self._element()
        text = k.declare(name, array.type, k.value(array, at)) + k.assign(array, at, self.value())
        old = k.dialect.load(name, array.type)
        if k.chance(0.5):
            old = self._entry(k.by_constant("&", k.convert(old, Type.UINT8), 31))
        return text + self._set(old)

    def _entry(self, row: Value) -> Value:
        width = int(str(self.table.shape[1]))
        first, last = (self.k.value(self.table, [row.text, at]) for at in (0, width - 1))
        return self.k.binary("+", first, last)

    def _gather(self) -> Lines:
        row = self._byte()
        return self._only_if(f"{row.text} < {TABLE}", self._entry(row))

    def _touch_short(self) -> Lines:
        """Use an array that ends early, under a test that only the data decides."""
        k = self.k
        test = f"({k.counter('i').text} | ({self._byte().text} & 1)) < (int) n - 3"
        if k.chance(0.5):
            return self._only_if(test, k.value(self.short, "i"))
        return k.dialect.branch(test, k.assign(self.short, "i", self.value()))

    def _divide(self) -> Lines:
        k, a, b = self.k, self.value(), self.k.pick(*self.leaves())()
        if a.type.is_real or b.type.is_real:
            quotient = k.binary("MIN", Value(f"(1.0f / {b.text})", Type.DOUBLE), integer(2))
            return self._only_if(f"{b.text} > 0.001f", quotient)
        quotient = Value(f"({a.text} {k.pick('/', '%')} {b.text})", k.binary("^", a, b).type)
        return self._only_if(f"{b.text} > 0", quotient)

    def _call(self) -> Lines:
        k, type = self.k, self.k.pick(*REALS)
        x, suffix = k.convert(self.value(), type), "f" * (type is Type.FLOAT)
        name = k.pick("sqrt", "sqrt", "sqrt", "log")
        result = Value(f"{name}{suffix}({x.text})", type)
        return self._only_if(f"{x.text} > {k.pick('0.01', '0.01', '0.01', '-0.001')}", result)

    def _only_if(self, test: str, value: Value) -> Lines:
        if self.k.chance(0.5):
            return self.k.dialect.branch(test, self._set(value))
        return self._set(self.k.select(test, value, self.value()))
