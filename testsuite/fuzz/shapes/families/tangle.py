"""Loops with breaks, jumps and shared heads, whose counters and scalars are used afterwards."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ..dialect import Lines
from ..kernel import Call, Kernel, M, N
from ..values import Type, Value, integer

SCALARS = ("x0", "x1", "x2")
MOST_STEPS = 4  # Statements that advance the cursor `q`, each by up to 3 and in up to two loops.
LARGEST = 110  # Of n and m.  The cursor stays below MOST_STEPS * 3 * (max(n, m, 7) + 1) ** 2.


@dataclass(frozen=True)
class _Scope:
    counters: tuple[str, ...] = ()
    local: str | None = None  # The innermost array of two elements that has been set.
    onward: int | None = None  # The label at the end of the enclosing loop's body.


def tangle(k: Kernel) -> Lines:
    writer, top = _Tangle(k), _Scope()
    body = writer.loop(top, k.pick(1, 2, 2, 2, 3))
    if k.chance(0.3):
        body += writer.perhaps(top) + writer.loop(top, k.pick(1, 2))
    k.constants = {}
    for number, (low, high) in enumerate([(0, 14)] * 8 + [(70, LARGEST)]):
        sizes = {size: k.rng.randrange(low, high) for size in "nm"}
        k.calls.append(Call(sizes | {"p": 1, "t": 1}, is_awkward=number == 7))
    return body


class _Tangle:
    def __init__(self, k: Kernel) -> None:
        self.k, self.d = k, k.dialect
        self.type = Type.UINT32 if Type.UINT32 in self.d.INTEGERS else Type.INT32
        self.grids = [
            k.array(N + M + 14, N + M + 14, type=self.type, layout=k.pick("flat", "fixed", "rows"))
            for _ in range(2)
        ]
        length = (N + M + 8) * (MOST_STEPS * 3 * (LARGEST + 1))
        self.line = k.array(length, type=self.type, layout="flat")
        for start, name in enumerate(SCALARS, 1):
            k.before += k.declare(name, self.type, integer(start))
        k.before += self.d.declare("q", k.pick(*self.d.INDEX_TYPES), "0")
        for name in (*SCALARS, "q"):
            k.after += self.d.note(name, is_real=False) * k.chance(0.5)
        self.finished: list[str] = []  # The counters of loops that have ended.
        self.steps = 0

    # Expressions.

    def _limit(self, scope: _Scope) -> str:
        return self.d.index_value(self.k.pick(*scope.counters * 2, "n", "m", "2", "5"))

    def _element(self, scope: _Scope) -> str:
        k = self.k
        at = [f"{k.pick(*scope.counters * 3, '1')} + {k.rng.randrange(3)}" for _ in range(2)]
        return k.pick(*self.grids).element(at)

    def _variable(self, scope: _Scope, local_weight: int = 1) -> str:
        cells = [self.d.local_element(scope.local, cell) for cell in (0, 1)] if scope.local else []
        return self.k.pick(
            self._element(scope), self._element(scope), *SCALARS, *cells * local_weight
        )

    def _operand(self, scope: _Scope) -> Value:
        k = self.k
        if k.chance(0.15):
            counter = k.pick("q", *scope.counters, *self.finished[-2:])
            return k.convert(Value(self.d.index_value(counter), Type.INT32), self.type)
        return Value(self._variable(scope, local_weight=2), self.type)

    def _value(self, scope: _Scope) -> Value:
        k, a, b = self.k, self._operand(scope), self._operand(scope)
        return k.pick(k.binary("+", a, b), k.binary("^", a, b),
                      k.binary("+", k.binary("*", a, integer(3)), b))

    def _condition(self, scope: _Scope, affine: float = 0.75) -> str:
        k = self.k
        if not k.chance(affine):
            return k.has_bits(Value(self._element(scope), self.type), 2)
        counter = k.counter(k.pick(*scope.counters or ("n",)))
        return k.pick(
            f"{counter.text} {k.pick('<', '>', '==', self.d.NOT_EQUAL)} {self._limit(scope)}",
            f"{k.by_constant('%', counter, k.pick(2, 3)).text} == 0",
            f"{counter.text} > 3",
        )

    # Statements.

    def _put(self, target: str, value: Value, adding: bool) -> Lines:
        if adding:
            value = self.k.binary("+", Value(target, self.type), value)
        return self.k.store(target, self.type, value)

    def _advance(self, name: str, step: int = 1) -> Lines:
        return self.d.assign(name, f"{name} + {step}")

    def _short_loop(self, trips: int, body: Lines) -> Lines:
        return self.d.loop(self.d.INDEX_TYPES[0], "c", "0", str(trips), False, body)

    def _statement(self, scope: _Scope) -> Lines:
        k, d, way, value = self.k, self.d, self.k.rng.random(), self._value(scope)
        if way < 0.08 and self.steps < MOST_STEPS and len(scope.counters) < 3:
            self.steps += 1
            append = k.assign(self.line, "q", value) * k.chance(0.6)
            return append + self._advance("q", k.pick(1, 1, 2, 3))
        if way < 0.14:
            a, b = k.rng.sample(SCALARS, 2)
            save = d.declare("was", d.type_name(self.type), a)
            return d.scope(save + d.assign(a, b) + d.assign(b, "was"))
        if way < 0.24 and scope.local:
            shifted = Value(d.operator(">>", value, k.counter("c")), self.type)
            cell = d.local_element(scope.local, "c")
            return self._short_loop(2, self._put(cell, shifted, k.chance(0.5)))
        if way < 0.3:
            body = self._put(k.pick("x0", self._element(scope)), value, adding=True)
            inside = replace(scope, counters=(*scope.counters, "c"))
            body += d.branch(self._condition(inside), [k.pick(d.CONTINUE, d.BREAK)])
            mixed = k.binary("^", Value("x1", self.type), Value("x0", self.type))
            return self._short_loop(3, body + k.store("x1", self.type, mixed))
        line = self._put(self._variable(scope), value, k.chance(0.5))
        return d.branch(self._condition(scope, 0.5), line) if k.chance(0.25) else line

    def perhaps(self, scope: _Scope) -> Lines:
        return self._statement(scope) if self.k.chance(2 / 3) else []

    # Loops.

    def _body(self, outer: _Scope, inner: _Scope, depth: int, leave: Lines) -> Lines:
        """Return all that an iteration does after its test and its local's first values."""
        k, d, label = self.k, self.d, self.k.serial()
        body = self.perhaps(inner)
        if depth > 1:
            body += self.loop(replace(inner, onward=label), depth - 1)
        else:
            body += self._statement(inner)
        if k.chance(0.25):
            beyond = f"{d.index_value(inner.counters[-1])} {k.pick('>', '>=')} {self._limit(outer)}"
            jump = k.pick(leave, d.goto(label), d.goto(outer.onward or label))
            body += d.branch(beyond, jump)
        return body + self.perhaps(inner) + d.label(label)

    def loop(self, outer: _Scope, depth: int) -> Lines:
        k, d = self.k, self.d
        v, done = f"v{k.serial()}", k.serial()
        k.before += d.declare(v, k.pick(k.index_type, k.index_type, *d.NARROW_INDEX_TYPES), "0")
        low = k.pick("0", "0", "1", *outer.counters[-1:])
        high = k.pick("n", "m", "n", "m", "7", *outer.counters[-1:])
        form = k.pick("middle test", "last test", "down", "shared head", "skip", "plain", "plain")

        inner = replace(outer, counters=(*outer.counters, v))
        first, skips = self.perhaps(inner), self._condition(inner)
        local, fill = f"w{k.serial()}" if k.chance(0.3) else None, []
        if local:
            value = k.binary("+", self._operand(inner), k.counter("c"))
            fill = self._short_loop(2, k.store(d.local_element(local, "c"), self.type, value))
        leave = d.goto(done) if form == "shared head" else [d.BREAK]
        body = self._body(outer, replace(inner, local=local or inner.local), depth, leave)
        self.finished.append(v)

        def with_local(lines: Lines) -> Lines:
            return d.with_local(local, self.type, 2, lines) if local else lines

        start, step = d.assign(v, low), self._advance(v)
        test = first + d.branch(f"{v} >= {high}", leave)
        if form == "shared head":  # Two iterations share each life of the local.
            parity = k.by_constant("%", k.counter(v), 2).text
            body = test + (d.branch(f"{parity} == 0", fill) if fill else []) + body + step
            pair = with_local(d.do_while(body, f"{parity} {d.NOT_EQUAL} 0"))
            return d.assign(v, "0") + d.loop_while(None, pair) + d.label(done)
        body = with_local(fill + body)
        if form == "middle test":
            return start + d.loop_while(None, test + body + step)
        if form == "last test":
            return start + d.do_while(body + step, f"{v} < {high}")
        if form == "down":
            return d.loop("", v, low, high, True, body)
        if form == "skip":
            skip = d.branch(skips, [*first, *step, d.CONTINUE])
            return start + d.loop_while(f"{v} < {high}", skip + body + step)
        step = self._advance(v, k.pick(1, 1, 2, 3))
        return start + d.loop_while(f"{v} {k.pick('<', '<=')} {high}", body + step)
