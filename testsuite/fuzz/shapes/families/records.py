"""Copies, moves and members of mixed types, at several places of one buffer.

It treats records as bytes, so it is for C and C++ alone.
"""

from ..dialect import Lines
from ..kernel import Call, Kernel, Loop, M, N
from ..values import Type, Value

LONG = 40  # The length of a member array that a counter may subscript.


def records(k: Kernel) -> Lines:
    writer = _Records(k)
    body = [line for _ in range(k.pick(1, 2, 2, 3)) for line in writer.statement()]
    k.constants = {}
    large = (30, LONG) if writer.length == LONG else (130, 200)
    for number, (low, high) in enumerate([(0, 30)] * 6 + [large]):
        sizes = {size: k.rng.randrange(low, high) for size in "nm"}
        k.calls.append(Call(sizes | {"p": 1, "t": number % 3}, is_awkward=number == 5))
    loops: list[Loop] = [("j", 0, "m"), ("i", 0, "n")]
    return k.nest(loops[::k.pick(1, 1, -1)], body, 0.15)


class _Records:
    def __init__(self, k: Kernel) -> None:
        self.k = k
        self.tag = f"struct {k.name}_record"
        self.types = [k.pick(*k.dialect.INTEGERS) for _ in range(k.pick(1, 2, 3))]
        self.length = k.pick(1, 2, 3, LONG)
        members, size = self._members()
        k.definitions.append(f"struct __attribute__((may_alias)) {k.name}_record {{ {members} }};")
        for number in range(2):
            pool = k.array(N + 4, M + 4, -(-size // 8), type=Type.UINT64, layout="tight")
            k.before.append(f"{self.tag} *p{number} = ({self.tag} *) {pool.name};")

    def _members(self) -> tuple[str, int]:
        """Return the members and their size.  Named bytes fill the gaps, so that copies keep them.

        The flag holds any byte, and is never read but as a part of its record.
        """
        wanted = [(f"{t.c_name} f{number};", t.size, 1) for number, t in enumerate(self.types)]
        wanted += [("bool flag;", 1, 1)] * self.k.chance(0.3)
        first = self.types[0]
        wanted.append((f"{first.c_name} v[{self.length}];", first.size, self.length))
        wanted.append(("", max(t.size for t in self.types), 0))
        members, size = [], 0
        for declaration, alignment, count in wanted:
            members += [f"uint8_t gap{size + byte};" for byte in range(-size % alignment)]
            members.append(declaration)
            size += -size % alignment + alignment * count
        return " ".join(members).rstrip(), size

    def _record(self) -> str:
        k = self.k
        i, j = (k.pick(v, v, v, f"{v} + 1", f"{v} + 2", "1", "t") for v in "ij")
        return f"p{k.pick(0, 0, 1)}[({i}) * (m + 4) + {j}]"

    def _member(self) -> tuple[str, Type]:
        k, number = self.k, self.k.rng.randrange(len(self.types) + 1)
        if number < len(self.types):
            return f"{self._record()}.f{number}", self.types[number]
        at = k.pick("0", str(self.length - 1), *("ij" if self.length == LONG else ""))
        return f"{self._record()}.v[{at}]", self.types[0]

    def _value(self) -> Value:
        return self.k.dialect.load(*self._member())

    def _action(self) -> str:
        k, way, a, b = self.k, self.k.rng.random(), self._record(), self._record()
        if way < 0.2:
            return f"{a} = {b};"
        if way < 0.3:
            return f"{{ {self.tag} was = {a}; {a} = {b}; was.f0 ^= 1; {b} = was; }}"
        if way < 0.4:
            return f"memmove(&{a}, &{b}, {k.pick(1, 2)} * sizeof({self.tag}));"
        if way < 0.45:
            byte = k.pick("0", "i", "j + 200")
            return f"memset(&{a}, {byte}, sizeof({self.tag}) - {k.pick(0, 1)});"
        if way < 0.55:
            return f"((unsigned char *) &{a})[{k.pick(0, 1)}] += (uint8_t) {self._value().text};"
        target, type = self._member()
        if way < 0.7:
            return (f"{{ {type.c_name} was = {target}; {self._member()[0]} = j;"
                    f" {self._member()[0]} = was; }}")
        return f"{target} = {k.expression([self._value], 1).text};"

    def statement(self) -> Lines:
        k, line = self.k, [self._action()]
        condition = k.pick("i * t < n", "i != j", k.has_bits(self._value(), 1))
        return k.dialect.branch(condition, line) if k.chance(0.2) else line
