#!/usr/bin/env python3
"""Compare polyopt with plain GCC from tiny sizes to beyond the last cache."""

import argparse
import sys
from pathlib import Path

import report
from compilers import GCC, POLYOPT
from measure import Contest, execute, speedup
from options import option_parser
from toolchain import TESTSUITE, CommandFailed

SIZES = (2, 3, 4, 6, 8, 12, 16, 24, 32, 50, 64, 100, 128, 200, 256, 400, 512,
         800, 1024, 1300, 2100, 3200)
# The first size at which each family's data outgrows a cache of 32 MiB.
LARGEST = {"product": 1300, "factorisation": 2100, "matvec": 2100,
           "stencil": 2100, "recurrence": 2100, "image": 2100, "dp": 3200}
# Many short runs find the quiet moments of a noisy machine.
SECONDS_PER_RUN = 0.004
RUNS_PER_REPEAT = 10


def calls_for(program: Path, size: int) -> int:
    """Return how many calls of the kernel take about SECONDS_PER_RUN."""
    calls = 1
    while True:
        _, seconds = execute(program, [str(size), str(calls)])
        if seconds > SECONDS_PER_RUN / 10:
            return max(1, round(calls * SECONDS_PER_RUN / seconds))
        calls *= 10


def sweep(family: str, options: argparse.Namespace) -> dict[int, float]:
    """Return the speed-up at each size.  Stop the script at a wrong result."""
    contest = Contest(TESTSUITE / "bench/sweep" / f"{family}.c", [],
                      [GCC, POLYOPT], options.output / "programs")
    ratios = {}
    print(f"{family}:", end="", flush=True)
    for size in SIZES[:SIZES.index(LARGEST[family]) + 1]:
        contest.check_hashes([str(size), "1"])
        calls = calls_for(contest.timed(GCC), size)
        contest.time([str(size), str(calls)],
                     options.repeats * (RUNS_PER_REPEAT if calls > 1 else 1))
        ratio = speedup(contest.results, POLYOPT)
        problem = contest.results[POLYOPT].problem
        if problem or ratio is None:
            sys.exit(f"\n{family} at size {size}: {problem or 'no timing'}")
        ratios[size] = ratio
        print(f" {size}={ratio:.2f}", end="", flush=True)
    print()
    return ratios


def main() -> None:
    parser = option_parser(__doc__)
    options = parser.parse_args()
    ratios = {family: sweep(family, options) for family in LARGEST
              if options.filter.search(f"sweep/{family}")}
    if not ratios:
        parser.error("no program matches the filter")

    columns = ratios.values()
    rows = [[str(size), *(report.cell(c.get(size), ".2f") for c in columns)]
            for size in SIZES if any(size in column for column in columns)]
    rows.append(["**Lowest**", *(f"**{min(c.values()):.2f}**"
                                 for c in columns)])
    text = "\n\n".join(["# Speed-up over plain GCC by size",
                        report.method([GCC], options.repeats),
                        f"Short runs are repeated {RUNS_PER_REPEAT} times "
                        "as often.",
                        report.table(["Size", *ratios], rows)])
    (options.output / "sweep.md").write_text(text + "\n")
    print(f"\n{text}\n\nWrote sweep.md in {options.output}.")


if __name__ == "__main__":
    try:
        main()
    except CommandFailed as error:
        sys.exit(str(error))
