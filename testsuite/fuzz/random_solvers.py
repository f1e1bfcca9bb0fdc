#!/usr/bin/env python3
"""Print a random C program whose loops data may stop: random_solvers.py SEED.

Each kernel is a loop around updates of vectors, reductions, and dense and
sparse products, some of them in functions.  It is meant for --offload.  The
program prints one hash for each kernel, and has no undefined behaviour: sums
are unsigned, and each loop runs out of fuel.  Some calls have rows and columns
that defy the plugin's guesses, or vectors that overlap.
"""

import argparse
import random

KERNELS = 3
VECTORS = ("x", "y", "z")
SCALARS = ("s", "t", "state->kept")

PROLOGUE = """\
#include <stdio.h>
#define N 160
struct matrix { int rows, *start, *column; unsigned *value; };
struct state { unsigned kept, result, history[32]; };

unsigned dot (int n, const unsigned *x, const unsigned *y)
{ unsigned sum = 0; for (int i = 0; i < n; i++) sum += x[i] * y[i]; return sum; }

void axpy (int n, unsigned a, const unsigned *x, unsigned *y)
{ for (int i = 0; i < n; i++) y[i] += a * x[i]; }

void spmv (const struct matrix *m, const unsigned *x, unsigned *y)
{
  for (int i = 0; i < m->rows; i++)
    {
      unsigned sum = 1;
      for (int k = m->start[i], end = m->start[i + 1]; k < end; k++)
        sum += m->value[k] * x[m->column[k]];
      y[i] = sum;
    }
}
"""

EPILOGUE = """\
static unsigned seed = 1, vectors[3][N + 2], value[N * N];
static int start[N + 1], column[5 * N];
static unsigned next (void) { return (seed = seed * 1664525u + 1013904223u) >> 8; }

__attribute__ ((noipa, optimize ("O0"))) static unsigned
try (int number, int run, unsigned hash)
{
  static const int sizes[] = { N, 37, 1, 0, 131 };
  int n = sizes[run % 5], trap = run < 15 ? 0 : run % 4 + 1;
  struct state state = { next () };
  for (int i = 0; i <= N; i++)
    start[i] = i ? start[i - 1] + next () % 4 : 2;
  for (int k = 0; k < N * N; k++)
    value[k] = vectors[k % 3][k % (N + 2)] = next ();
  for (int k = 0; k < 5 * N; k++)
    column[k] = next () % (n + (n == 0 || trap == 1));
  if (trap == 2 || trap == 3)
    start[n / 2] = trap == 2 ? next () % 9 : 4 * N;
  kernels[number] (n, run % 7, &(struct matrix){ n, start, column, value }, vectors[0],
                   vectors[trap != 4], vectors[2], &state);
  for (int k = 0; k < 3 * (N + 2); k++)
    hash = (hash ^ hash >> 15) * 16777619u + vectors[k % 3][k / 3] + state.history[k % 32];
  return hash * 31 + state.kept * 7 + state.result;
}

int main (void)
{
  for (int number = 0; number < (int) (sizeof kernels / sizeof *kernels); number++)
    {
      unsigned hash = 0;
      for (int run = 0; run < 23; run++)
        hash = try (number, run, hash);
      printf ("k%d %08x\\n", number, hash);
    }
  return 0;
}"""

EACH = "for (int i = 0; i < n; i++)"
ROW = "for ({index} k = m->start[i]; {row_test}; k++)"

# The vectors a, b and c differ, and so do the scalars p and q.
STEPS = (
    EACH + " {a}[i] = {b}[i] * {p} + {c}[i];",
    "for (int i = 1; i < n - 1; i++) {a}[i] = {b}[i - 1] + {b}[i + 1] + step;",
    EACH + " if ({b}[i] & 64) {a}[i] ^= {p};",
    "axpy (n, {p}, {b}, {a});",
    "{p} = dot (n, {a}, {b});",
    EACH + " {p} {op}= {a}[i] | 1;",
    "{p} = 0; " + EACH + " {{ {a}[i] += {b}[i]; if ({a}[i] > {p}) {p} = {a}[i]; }}",
    EACH + " if ({b}[i] & 2) {p} = {p} < {a}[i] ? {p} : {a}[i];",
    EACH + " if ({a}[i] % 128 == 5) {p} = 77;",
    "{{ double most = -1; " + EACH + " most = most > {a}[i] ? most : {a}[i]; {p} += most > 4e9; }}",
    EACH + " {a}[i] = dot (n, m->value + i * n, {b});",
    EACH + " for (int j = 0; j <= i; j++) {p} += m->value[j * n + i] ^ {a}[j];",
    "spmv (m, {b}, {a});",
    EACH + " " + ROW + " {a}[i] += m->value[k] * {b}[m->column[k]];",
    EACH + " " + ROW + " if (m->value[k] & 4) {p} += {a}[m->column[k]] + k;",
    EACH + " {{ {a}[i] = {p}; " + ROW + " {a}[i] ^= {b}[m->column[k]]; {q} += {a}[i]; }}",
    EACH + " {a}[i] = {b}[m->column[i]] + {b}[i];",
    "{p} = {p} * 5 + ({q} >> 3);",
    "{p} += state->history[step] = {q};",
)
EXITS = ("break;", "{ state->result = s + step; return; }", "{ t += 9; break; }", "continue;")


class Kernel:
    """One solver."""

    def __init__(self, rng: random.Random) -> None:
        self.rng = rng

    def test(self) -> str:
        return self.rng.choice((f"{self.rng.choice(SCALARS)} % 5 == 1", "(s ^ t) % 3 == 0",
                                "step % 2 == 1", "step == 0", "step > 1 && t & 8"))

    def step(self) -> str:
        rng = self.rng
        index = rng.choice(("int", "long", "unsigned", "size_t"))
        row_tests = ("k < m->start[i + 1]", "k <= m->start[i + 1] - 1")
        text = rng.choice(STEPS).format(
            **dict(zip("abc", rng.sample(VECTORS, 3))), **dict(zip("pq", rng.sample(SCALARS, 2))),
            op=rng.choice("+-*^&|"), index=index,
            row_test=rng.choice(row_tests if index in ("int", "long") else row_tests[:1]))
        return f"if ({self.test()}) {{ {text} }}" if rng.random() < 0.15 else text

    def body(self) -> list[str]:
        rng = self.rng
        lines = [self.step() for _ in range(rng.randint(2, 4))]
        for _ in range(rng.choice((0, 0, 1, 1, 2))):
            lines.insert(rng.randint(0, len(lines)), f"if ({self.test()}) {rng.choice(EXITS)}")
        if not any("continue" in line for line in lines) and rng.random() < 0.2:
            lines.append("{ unsigned *old = x; x = y; y = old; }")
        return lines

    def lines(self, name: str) -> list[str]:
        burn = "fuel -= 1 + (s & 1), step++"
        start, end = self.rng.choice((
            ("for (; step < most; step++) {", "}"),
            ("for (; step != most && s % 7 != 3; step++) {", "}"),
            (f"for (; fuel > 0; {burn}) {{", "}"),
            ("do {", f"}} while ({burn}, fuel > 0);")))
        return [f"__attribute__ ((noipa)) void {name} (int n, int most, const struct matrix *m,"
                " unsigned *x, unsigned *y, unsigned *z, struct state *state)", "{",
                "  unsigned s = state->kept, t = 3;", "  int step = 0, fuel = most;",
                f"  {start}", *(f"    {line}" for line in self.body()), f"  {end}",
                "  state->result = s * 3 + t + step * 1000 + fuel;", "}"]


def program(seed: int, count: int = KERNELS) -> str:
    """Return the program for this seed."""
    rng = random.Random(f"solvers {seed}")
    names = [f"k{number}" for number in range(count)]
    kernels = [line for name in names for line in (*Kernel(rng).lines(name), "")]
    table = f"static __typeof__ (k0) *const kernels[] = {{ {', '.join(names)} }};"
    return "\n".join([f"/* random_solvers.py {seed} */", PROLOGUE, *kernels, table, EPILOGUE])


def main() -> None:
    parser = argparse.ArgumentParser(description="Print a random program of solvers.")
    parser.add_argument("seed", type=int, metavar="SEED")
    parser.add_argument("--kernels", type=int, default=KERNELS, metavar="COUNT")
    arguments = parser.parse_args()
    print(program(arguments.seed, arguments.kernels))


if __name__ == "__main__":
    main()
