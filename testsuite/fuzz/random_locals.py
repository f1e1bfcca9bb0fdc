#!/usr/bin/env python3
"""Print a random C program whose loops declare small arrays and structures: random_locals.py SEED.

The plugin splits such locals into scalars that are not in SSA form, so the
kernels copy, save, restore and conditionally set them.  As with
random_nests.py, the program prints one hash for each kernel, and has no
undefined behaviour: values are unsigned, and none is read before it is set.
"""

import argparse
import random
from dataclasses import dataclass, replace

KERNELS = 5
COUNTERS = "ijk"
SPELLINGS = {"array": ("unsigned {}[W];", "{}[@]"),
             "structure": ("struct vec {};", "{}.v[@]"),
             "scalar": ("unsigned {};", "{}")}

PROLOGUE = """\
#include <stdio.h>
#define N 128
struct vec { unsigned v[W]; };
struct vec in[2][N][N], out[3][N][N];
unsigned weight[N][N];
"""

EPILOGUE = """\
static unsigned state = 1;
static unsigned next (void) { return (state = state * 1664525u + 1013904223u) >> 8; }

__attribute__ ((noipa)) static unsigned visit (unsigned hash, int q)
{
  int row = q / N % N, column = q % N, c = q / (N * N) % W, array = q / (N * N * W);
  hash = (hash ^ hash >> 15) * 16777619u + out[array][row][column].v[c];
  out[array][row][column].v[c] = next ();
  in[array % 2][row][column].v[c] = next ();
  weight[row][column] = next ();
  return hash;
}

int main (void)
{
  static const int sizes[][3] = { { 0, 0, 0 }, { 11, 9, 7 }, { 5, 12, 0 }, { 7, 0, 3 },
                                  { 1, 1, 1 }, { 4, 2, 12 }, { 12, 12, 12 },
                                  { N, N - 3, 17 } };
  for (int number = 0; number < (int) (sizeof kernels / sizeof *kernels); number++)
    {
      unsigned hash = 0;
      for (int run = 0; run < (int) (sizeof sizes / sizeof *sizes); run++)
        {
          kernels[number] (sizes[run][0], sizes[run][1], sizes[run][2]);
          for (int q = 0; q < 3 * N * N * W; q++)
            hash = visit (hash, q);
        }
      printf ("k%d %08x\\n", number, hash);
    }
  return 0;
}"""


@dataclass(frozen=True)
class Scope:
    """The loops around a statement, and the locals that are set, with @ for the subscript."""

    depth: int
    ready: tuple[str, ...] = ()

    def inside(self) -> "Scope":
        return replace(self, depth=self.depth + 1)


def block(head: str, body: list[str], tail: str = "") -> list[str]:
    return [f"{head} {{", *(f"  {line}" for line in body), f"}}{tail}"]


class Kernel:
    """Writes one function, until its budget of assignments is spent."""

    def __init__(self, rng: random.Random, width: int) -> None:
        self.rng = rng
        self.width = width
        self.budget = rng.randint(14, 30) // width
        self.max_depth = rng.choice((2, 3, 3, 3))
        self.locals = 0

    def place(self, scope: Scope) -> str:
        """Return two subscripts, mostly the counters of the innermost loops."""
        usual = ["0", *COUNTERS[:scope.depth]]
        pair = self.rng.sample(usual[-2:] if self.rng.random() < 0.7 else usual, 2)
        return f"[{pair[0]}][{pair[1]}]"

    def load(self, scope: Scope) -> str:
        array = self.rng.choice(("in[0]", "in[1]") * 4 + ("out[0]",))
        return f"{array}{self.place(scope)}.v[@]"

    def value(self, scope: Scope) -> str:
        local = self.rng.choice(scope.ready or (self.load(scope),))
        other = self.rng.choice((*scope.ready, self.load(scope)))
        return self.rng.choice((
            local, local, local, local, self.load(scope), f"{self.rng.randrange(3)}u",
            f"{local} - {other}", f"{other} * weight{self.place(scope)}",
            f"{self.rng.choice(COUNTERS[:scope.depth])} + 1u",
            f"{self.condition(scope)} ? {local} : {other}"))

    def condition(self, scope: Scope) -> str:
        """Return a test that no store changes, unless it reads one of the scope's locals."""
        inner, counter = COUNTERS[scope.depth - 1], self.rng.choice(COUNTERS[:scope.depth])
        local = self.rng.choice(scope.ready or ("weight[i][0]",)).replace("@", "0")
        return self.rng.choice((
            f"{inner} == 0", f"{counter} > 2", f"{counter} < p", f"{inner} + 1 < m",
            f"i + {inner} < n", "p > 1", f"weight{self.place(scope)} & 4", f"({local} & 2)"))

    def assign(self, target: str, value: str, operator: str = "=") -> list[str]:
        """Assign every member: as a whole structure, in a loop, or one by one."""
        self.budget -= 1
        text = f"{target} {operator} {value};"
        if "@" not in target:
            return [text.replace("@", str(self.rng.randrange(self.width)))]
        is_copy = operator == "=" and " " not in value and text.count(".v[@]") == 2
        if is_copy and self.rng.random() < 0.6:
            return [text.replace(".v[@]", "")]
        if self.rng.random() < 0.85:
            return ["for (int c = 0; c < W; c++) " + text.replace("@", "c")]
        return [text.replace("@", str(c)) for c in self.rng.sample(range(self.width), self.width)]

    def accumulate(self, scope: Scope, local: str) -> list[str]:
        term = self.rng.choice((self.load(scope), self.load(scope), self.value(scope)))
        return self.assign(local, term, self.rng.choice(("+=", "+=", "^=")))

    def store(self, scope: Scope, local: str) -> list[str]:
        target = f"out[{self.rng.randrange(3)}]{self.place(scope)}.v[@]"
        return self.assign(target, local, self.rng.choice(("=", "+=")))

    def loop(self, scope: Scope, body: list[str]) -> list[str]:
        counter = COUNTERS[scope.depth]
        bound = self.rng.choice(("n", "n", "m", "m", "p", self.rng.choice(COUNTERS[:scope.depth])))
        if self.rng.random() < 0.3:
            return block(f"{{ int {counter} = 0; do", body, f" while (++{counter} < {bound}); }}")
        return block(f"for (int {counter} = 0; {counter} < {bound}; {counter}++)", body)

    def new_local(self) -> tuple[list[str], str]:
        self.locals += 1
        kind = self.rng.choice(("array", "structure") * 3 + ("scalar",))
        declaration, local = (text.format(f"t{self.locals}") for text in SPELLINGS[kind])
        return [declaration], local

    def initialise(self, scope: Scope, local: str) -> list[str]:
        if self.rng.random() < 0.15:
            return [*block(f"if ({self.condition(scope)})", self.assign(local, self.value(scope))),
                    *block("else", self.assign(local, self.value(scope)))]
        is_copy = scope.ready and self.rng.random() < 0.6
        return self.assign(local, scope.ready[-1] if is_copy else self.value(scope))

    def use(self, scope: Scope, local: str) -> list[str]:
        if self.rng.random() < 0.5:
            return self.store(scope, local)
        return self.assign(self.rng.choice(scope.ready), local, self.rng.choice(("=", "+=")))

    def partly_set(self, scope: Scope) -> list[str]:
        """Declare a local that is set only under a test, or first by the loop that reads it."""
        lines, local = self.new_local()
        inner = scope.inside()
        test = self.rng.choice(("i > p", "2 * i > 2 * n + 1", self.condition(Scope(scope.depth))))
        value = f"{self.load(scope)} / (i - p)" if test == "i > p" else self.value(scope)
        lines += block(f"if ({test})", self.assign(local, value))
        if self.rng.random() < 0.5:
            return lines + self.loop(scope, block(f"if ({test})", self.use(inner, local)))
        running = f"{COUNTERS[scope.depth]} ? {local} + {self.load(inner)} : {self.value(inner)}"
        return lines + self.loop(scope, self.assign(local, running) + self.use(inner, local))

    def summation(self, scope: Scope, local: str) -> list[str]:
        if scope.depth == self.max_depth:
            return self.accumulate(scope, local)
        return self.loop(scope, self.accumulate(scope.inside(), local))

    def checkpoint(self, scope: Scope, local: str, saved: str) -> list[str]:
        """Save a local between two sums, and perhaps go back to what was saved."""
        lines = self.summation(scope, local) if self.rng.random() < 0.7 else []
        lines += self.assign(saved, local)
        lines += self.summation(scope, self.rng.choice((local, local, saved)))
        return lines + (self.assign(local, saved) if self.rng.random() < 0.2 else [])

    def statement(self, scope: Scope) -> list[str]:
        local = self.rng.choice(scope.ready + scope.ready[-1:] * 2)
        other = self.rng.choice([each for each in scope.ready if each != local] or [local])
        way = self.rng.randrange(3 if scope.depth == self.max_depth else 0, 15)
        if way < 2:
            return self.loop(scope, self.body(scope.inside()))
        if way == 2:
            return self.partly_set(scope)
        if way < 5:
            return self.summation(scope, local)
        if way < 9 and other != local:
            return self.checkpoint(scope, local, other)
        if way < 10:
            return self.use(scope, local)
        if way < 12:
            return self.assign(other, self.value(scope))
        lines = block(f"if ({self.condition(scope)})", self.statement(scope))
        return lines + (block("else", self.statement(scope)) if self.rng.random() < 0.3 else [])

    def body(self, scope: Scope) -> list[str]:
        """Return the body of a loop, which ends by using the locals that it declares."""
        outer = scope
        lines: list[str] = []
        for _ in range(self.rng.choice((1, 1, 2)) if self.budget > 0 else 1):
            declaration, local = self.new_local()
            lines += declaration + self.initialise(scope, local)
            scope = replace(scope, ready=(*scope.ready, local))
        parts = [self.loop(scope, self.body(scope.inside()))] if scope.depth == 1 else []
        while self.budget > 0 and self.rng.random() < 0.7:
            parts.insert(self.rng.randint(0, len(parts)), self.statement(scope))
        lines += [line for part in parts for line in part]
        for local in scope.ready[len(outer.ready):]:
            lines += self.use(outer, local) if outer.ready else self.store(scope, local)
        return lines

    def lines(self, name: str) -> list[str]:
        nest = block("for (int i = 0; i < n; i++)", self.body(Scope(1)))
        return block(f"__attribute__ ((noipa)) void {name} (int n, int m, int p)", nest)


def program(seed: int, count: int = KERNELS) -> str:
    """Return the program for this seed."""
    rng = random.Random(f"locals {seed}")
    width = rng.choice((2, 2, 2, 2, 3, 4))
    names = [f"k{number}" for number in range(count)]
    kernels = [line for name in names for line in (*Kernel(rng, width).lines(name), "")]
    table = f"static void (*const kernels[]) (int, int, int) = {{ {', '.join(names)} }};"
    return "\n".join([f"/* random_locals.py {seed} */", f"#define W {width}", PROLOGUE,
                      *kernels, table, EPILOGUE])


def main() -> None:
    parser = argparse.ArgumentParser(description="Print a random program with locals in loops.")
    parser.add_argument("seed", type=int, metavar="SEED")
    parser.add_argument("--kernels", type=int, default=KERNELS, metavar="COUNT")
    arguments = parser.parse_args()
    print(program(arguments.seed, arguments.kernels))


if __name__ == "__main__":
    main()
