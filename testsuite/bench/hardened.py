#!/usr/bin/env python3
"""Time the workloads with the flags of a distribution, which has no -march."""

import sys

import report
from compilers import GCC, POLYOPT
from measure import Contest
from options import option_parser
from programs import matching, workloads
from toolchain import CommandFailed

LEVEL = ("-O2", "-g", "-fstack-protector-strong", "-fstack-clash-protection",
         "-fcf-protection", "-D_FORTIFY_SOURCE=2", "-D_GLIBCXX_ASSERTIONS",
         "-flto=auto")


def main() -> int:
    options = option_parser(__doc__).parse_args()
    group: report.Group = {}
    for program in matching(options.filter, workloads("workloads")):
        contest = Contest(program.source, program.flags, [GCC, POLYOPT],
                          options.output / "programs", LEVEL)
        contest.check_hashes([])
        contest.time([], options.repeats)
        group[program.name] = contest.results
        print(f"{program.name}: {report.timings(contest.results)}", flush=True)

    text = "\n\n".join(["# Speed-up with a distribution's flags",
                        report.method([GCC], options.repeats, LEVEL),
                        report.speedups(group, [POLYOPT]),
                        report.compile_time(group)])
    (options.output / "hardened.md").write_text(text + "\n")
    print(f"\n{text}\n\nWrote hardened.md in {options.output}.")
    return int(any(results[POLYOPT].problem for results in group.values()))


if __name__ == "__main__":
    try:
        sys.exit(main())
    except CommandFailed as error:
        sys.exit(str(error))
