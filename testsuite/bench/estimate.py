#!/usr/bin/env python3
"""Set the estimated gain of each program against the measured one."""

import argparse
import os
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import report
from compilers import GCC, POLYOPT
from hook import TRACED, Estimate, agreement, build_hook, read_estimate
from measure import TIME_LIMIT, Contest, speedup
from options import option_parser, positive
from programs import FOLDERS, Program, matching, workloads
from toolchain import CommandFailed, run

# The programs print whole microseconds.
SHORTEST_SECONDS = 2e-5
TIMED_PART = re.compile(r"^kernel starts$(.*?)^kernel stops$",
                        re.MULTILINE | re.DOTALL)


@dataclass(frozen=True)
class Row:
    """One program at one size.  The seconds are those of plain GCC."""

    name: str
    percent: int
    seconds: float
    measured: float
    estimate: Estimate | None

    def cells(self) -> list[str]:
        e = self.estimate
        return [self.name, f"{self.percent}%", f"{self.seconds * 1e3:.2f}",
                report.cell(e.plain / self.seconds / 1e9 if e else None, ".1f"),
                report.cell(e.gain if e else None, ".2f"),
                f"{self.measured:.2f}"]


def measure(program: Program, hook: Path,
            options: argparse.Namespace) -> Iterator[Row]:
    """Yield a row for each size at which the program can be timed."""
    directory = options.output / "programs"
    contest = Contest(program.source, program.flags, [GCC, POLYOPT], directory,
                      hashes=False)
    traced = Contest(program.source, [*program.flags, str(hook)], [TRACED],
                     directory, hashes=False)
    for percent in options.sizes:
        os.environ["WL_PERCENT"] = str(percent)
        contest.time([], options.repeats)
        seconds = contest.results[GCC].seconds or 0
        measured = speedup(contest.results, POLYOPT)
        if contest.results[POLYOPT].problem or traced.results[TRACED].problem:
            raise CommandFailed([program.source], f"failed at {percent}%")
        if measured and seconds >= SHORTEST_SECONDS:
            trace = run(["env", "WL_MARK=1", "OMP_NUM_THREADS=1",
                         traced.timed(TRACED)], TIME_LIMIT).stderr
            yield Row(program.name, percent, seconds, measured,
                      read_estimate("".join(TIMED_PART.findall(trace))))


def main() -> int:
    parser = option_parser(__doc__)
    parser.add_argument("--sizes", type=positive, nargs="+", metavar="PERCENT",
                        default=[10, 30, 100],
                        help="how far to go from the small sizes to the full")
    options = parser.parse_args()
    programs = matching(options.filter, [program for folder in FOLDERS
                                         for program in workloads(folder)])
    hook = build_hook(options.output)
    rows, failed = [], False
    for program in programs:
        try:
            for row in measure(program, hook, options):
                print("{0} at {1}: estimated {4}, measured {5}".format(
                    *row.cells()), flush=True)
                rows.append(row)
        except CommandFailed as error:
            print(error, file=sys.stderr)
            failed = True

    text = "\n\n".join([
        "# Estimated and measured speed-up over plain GCC",
        report.method([GCC], options.repeats),
        report.table(["Program", "Size", "gcc, ms", "Implied GHz", "Estimated",
                      "Measured"], (row.cells() for row in rows)),
        agreement([(row.estimate.gain, row.measured)
                   for row in rows if row.estimate])])
    (options.output / "gains.md").write_text(text + "\n")
    print(f"\n{text}\n\nWrote gains.md in {options.output}.")
    return int(failed)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except CommandFailed as error:
        sys.exit(str(error))
