#!/usr/bin/env python3
"""Work out how busy each workload's kernels would keep 64 cores, at ten times its work."""

import math
import sys
from dataclasses import dataclass
from pathlib import Path

from compilers import threaded_polyopt
from options import option_parser
from programs import matching, workloads
from toolchain import GCC_BY_SUFFIX, NATIVE, TESTSUITE, CommandFailed, run

RUNTIME = TESTSUITE.parent / "runtime"
TIME_LIMIT = 120
GROWTH = 10


@dataclass
class Census:
    """The sums over the timed kernels.  The last two are the cores' times together."""

    work: int = 0
    tasks: int = 0
    busy: int = 0
    available: int = 0


def take_census(program: Path, library: Path, percent: int) -> Census:
    text = run(["env", "WL_MARK=1", f"WL_PERCENT={percent}", f"LD_PRELOAD={library}", program],
               TIME_LIMIT).stderr
    lines = [line.split() for timed in text.split("kernel starts")[1:]
             for line in timed.partition("kernel stops")[0].splitlines()]
    rows = [[int(word) for word in words[1:]] for words in lines if words[:1] == ["census"]]
    return Census(*map(sum, zip(*rows)))


def main() -> int:
    options = option_parser(__doc__).parse_args()
    folder = options.output.resolve() / "programs"
    folder.mkdir(parents=True, exist_ok=True)
    library, binary = folder / "census.so", folder / "cores"
    run([GCC_BY_SUFFIX[".c"], "-O2", "-shared", "-fPIC", f"-I{RUNTIME}",
         f"-I{TESTSUITE.parent / 'include'}", TESTSUITE / "bench/census.c", RUNTIME / "plan.c",
         RUNTIME / "cut.c", "-o", library], TIME_LIMIT)

    for program in matching(options.filter, workloads("workloads")):
        run([*threaded_polyopt(1).command(program.source, [*NATIVE, *program.flags]),
             "-o", binary], TIME_LIMIT, folder)
        half, usual = (take_census(binary, library, percent) for percent in (50, 100))
        if not half.work:
            print(f"{program.name}: no threads")
            continue
        # Work is a power of the sizes, nearly.
        percent = round(100 * GROWTH ** (1 / math.log2(usual.work / half.work)))
        best = max((take_census(binary, library, percent) for _ in range(options.repeats)),
                   key=lambda census: census.busy / census.available)
        print(f"{program.name}: {best.busy / best.available:.0%} busy, with {best.tasks} tasks"
              f" for {best.work / usual.work:.1f} times the work", flush=True)
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except CommandFailed as error:
        sys.exit(str(error))
