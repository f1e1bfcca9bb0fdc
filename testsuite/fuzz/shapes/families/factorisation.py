"""LU and Cholesky factorisations, triangular solves, Gauss-Jordan and Floyd-Warshall."""

from ..arrays import Array
from ..dialect import Lines
from ..kernel import Kernel, Loop
from ..values import Type, Value, integer


def factorisation(k: Kernel) -> Lines:
    k.constants = {}
    k.plan_calls(dict(n=k.pick(93, 141), m=50), dict(n=190, m=180))
    f = _Factorisation(k)
    return k.pick(f.lu, f.lu, f.doolittle, f.cholesky, f.right_looking_cholesky, f.solve, f.solve,
                  f.paths, f.jordan)()


class _Factorisation:
    def __init__(self, k: Kernel) -> None:
        self.k = k
        self.a = k.array("n", "n", type=k.type)
        self.b = k.array("n", "m", type=k.type)

    def _take(self, target: Array, at: str, left: str, right: str) -> Lines:
        """Subtract the product of an element of `a` and one of the target."""
        k, x = self.k, self.k.value(self.a, left)
        if k.type.is_real:
            x = k.binary("*", x, k.dialect.real("0.01", Type.FLOAT))
        term = k.binary("*", x, k.value(target, right))
        return k.assign(target, at, k.binary("-", k.value(target, at), term))

    def _scale(self, target: Array, at: str, pivot: str) -> Lines:
        k = self.k
        old, by = k.value(target, at), k.value(self.a, pivot)
        if not k.type.is_real:
            return k.assign(target, at, k.binary("^", old, by))
        divisor = k.binary("+", integer(2), Value(k.dialect.function("abs", by), k.type))
        return k.assign(target, at, Value(k.dialect.operator("/", old, divisor), k.type))

    def lu(self) -> Lines:
        k, a = self.k, self.a
        below: Loop = ("i", "k + 1", "n")
        inner = [below, ("j", "k + 1", "n")][::k.pick(1, -1)]
        body = k.loop(*below, self._scale(a, "ik", "kk"))
        body += k.nest(inner, self._take(a, "ij", "ik", "kj"))
        if k.chance(0.4):
            body += k.nest([below, ("j", 0, "m")], self._take(self.b, "ij", "ik", "kj"))
        return k.loop("k", k.pick(0, 0, 1), "n", body)

    def doolittle(self) -> Lines:
        k, update = self.k, self._take(self.a, "ij", "ik", "kj")
        lower = k.loop("j", 0, "i", k.loop("k", 0, "j", update) + self._scale(self.a, "ij", "jj"))
        return k.loop("i", 0, "n", lower + k.nest([("j", "i", "n"), ("k", 0, "i")], update))

    def cholesky(self) -> Lines:
        k, a = self.k, self.a
        element = k.loop("k", 0, "j", self._take(a, "ij", "ik", "jk")) + self._scale(a, "ij", "jj")
        row = k.loop("j", 0, "i", element) + k.loop("k", 0, "i", self._take(a, "ii", "ik", "ik"))
        return k.loop("i", 0, "n", row + k.assign(a, "ii", k.unary(k.value(a, "ii"))))

    def right_looking_cholesky(self) -> Lines:
        k, a = self.k, self.a
        trailing: list[Loop] = [("i", "k + 1", "n"), ("j", "k + 1", k.pick("i + 1", "i"))]
        body = k.loop(*trailing[0], self._scale(a, "ik", "kk"))
        return k.loop("k", 0, "n", body + k.nest(trailing, self._take(a, "ij", "ik", "jk")))

    def solve(self) -> Lines:
        k, backward = self.k, self.k.chance(0.5)
        low, high = ("i + 1", "n") if backward else ("0", "i")
        body = k.loop("k", low, high, self._take(self.b, "ij", "ik", "kj"), 0.3)
        body = k.loop("j", 0, "m", body + self._scale(self.b, "ij", "ii"))
        return k.loop("i", 0, "n", body, float(backward))

    def paths(self) -> Lines:
        k, a = self.k, self.a
        x, y = (k.convert(k.unary(k.value(a, at)), k.type) if k.chance(0.2) else k.value(a, at)
                for at in ("ik", "kj"))
        best = k.binary(k.pick("MIN", "MAX"), k.value(a, "ij"), k.binary(k.pick("+", "MIN"), x, y))
        return k.nest([(name, 0, "n") for name in k.pick("kij", "kji")], k.assign(a, "ij", best))

    def jordan(self) -> Lines:
        k = self.k
        body = k.dialect.branch("i == k", [k.dialect.CONTINUE])
        body += k.loop("j", "k + 1", "n", self._take(self.a, "ij", "ik", "kj"))
        return k.nest([("k", 0, "n"), ("i", 0, "n")], body)
