#!/usr/bin/env python3
"""Time the workloads under plain GCC, polyopt and its peers."""

import argparse
import os
import sys
from collections.abc import Iterable

import report
from chart import chart
from compilers import (AUTOPAR, GCC, OPENBLAS, PEERS, POLYOPT, Compiler,
                       baselines, threaded_peers, threaded_polyopt)
from measure import Contest, Result
from options import built_plugin, option_parser, positive
from programs import FOLDERS, Program, matching, products, workloads
from toolchain import CommandFailed


def installed(peers: Iterable[Compiler], names: list[str]) -> list[Compiler]:
    """Return those of the peers that are asked for by name, and are there."""
    peers = [peer for peer in peers if peer.family in names]
    for peer in list(peers):
        if not peer.is_installed():
            print(f"{peer.name} is absent: 'make setup-bench' installs it.")
            peers.remove(peer)
    return peers


def measure(program: Program, compilers: list[Compiler],
            options: argparse.Namespace) -> dict[Compiler, Result]:
    contest = Contest(program.source, program.flags,
                      (c for c in compilers
                       if c.family not in program.left_out),
                      options.output / "programs", hashes=not options.quick)
    if not options.quick:
        # The library sums in an order of its own.
        contest.check_hashes(program.hash_arguments, exempt=OPENBLAS)
    contest.time([], options.repeats)
    return contest.results


def choose_compilers(options: argparse.Namespace) -> list[Compiler]:
    """Return the compilers to time: the serial ones, and then the others."""
    threads, peers = options.threads, [] if options.quick else options.peers
    compilers = [POLYOPT] if options.quick else [GCC, POLYOPT]
    if threads > 1:
        compilers.append(threaded_polyopt(threads))
    if options.baseline:
        compilers += baselines(options.baseline, threads)
    compilers += installed(PEERS, peers)
    if threads > 1:
        compilers += installed(threaded_peers(threads), peers)
    return sorted(compilers, key=lambda compiler: compiler.threads)


def print_comparison(groups: dict[str, report.Group],
                     compilers: list[Compiler], repeats: int) -> None:
    print("", report.method(compilers, repeats), "No hash was checked.",
          sep="\n")
    for title, group in groups.items():
        print(f"\n## {title.capitalize()}\n")
        print(report.against_baseline(group, compilers))


def write_report(groups: dict[str, report.Group], compilers: list[Compiler],
                 options: argparse.Namespace) -> None:
    rivals = [c for c in compilers
              if c.threads == 1 and c not in (GCC, OPENBLAS)]
    threaded = [c for c in compilers if c.threads > 1]
    charted: report.Group = {}
    sections = ["# Benchmark results",
                report.method(compilers, options.repeats)]
    for title, group in groups.items():
        sections.append(f"## {title.capitalize()}")
        if title == "products":
            sections.append(report.products(group, compilers))
        else:
            sections += ["Speed-up over plain GCC.",
                         report.speedups(group, rivals),
                         report.compile_time(group)]
            if threaded:
                ours, *peers = threaded
                sections += [f"Speed-up on {ours.threads} threads over plain"
                             " GCC on one.",
                             report.threaded_speedups(group, ours, peers)]
            charted |= group
        if options.baseline:
            sections += ["Speed-up over the baseline, another build.",
                         report.against_baseline(group, compilers)]
    print("", *sections, sep="\n\n")

    sections.insert(2, "![The speed-up of each program](bench.svg)")
    (options.output / "bench.md").write_text("\n\n".join(sections) + "\n")
    (options.output / "bench.svg").write_text(chart(charted, rivals))
    print(f"\nWrote bench.md and bench.svg in {options.output}.")


def main() -> int:
    names = [*(peer.name for peer in PEERS), AUTOPAR]
    parser = option_parser(__doc__)
    parser.add_argument("--peers", nargs="*", choices=names, default=names)
    parser.add_argument("--threads", type=positive,
                        default=len(os.sched_getaffinity(0)),
                        help="for the threaded columns; 1 leaves them out")
    parser.add_argument("--baseline", type=built_plugin, metavar="FOLDER",
                        help="another build of the plugin, to time as well")
    parser.add_argument("--quick", action="store_true",
                        help="time only the two plugins, and check no hashes")
    options = parser.parse_args()
    if options.quick and not options.baseline:
        parser.error("--quick needs a --baseline to compare with")
    programs = matching(options.filter, [
        *(program for folder in FOLDERS for program in workloads(folder)),
        *products()])

    # OpenBLAS gets one thread, and the kernels that it would pick by itself.
    os.environ.update(OPENBLAS_NUM_THREADS="1")
    os.environ.pop("OPENBLAS_CORETYPE", None)
    os.environ.pop("OPENBLAS_L2_SIZE", None)

    compilers = choose_compilers(options)
    groups: dict[str, report.Group] = {}
    for number, program in enumerate(programs, 1):
        print(f"[{number}/{len(programs)}] {program.name}:", end=" ",
              flush=True)
        results = measure(program, compilers, options)
        groups.setdefault(program.group, {})[program.name] = results
        print(report.timings(results), flush=True)

    if options.quick:
        print_comparison(groups, compilers, options.repeats)
    else:
        write_report(groups, compilers, options)
    return int(any(result.problem for group in groups.values()
                   for results in group.values()
                   for compiler, result in results.items()
                   if compiler.family == POLYOPT.name))


if __name__ == "__main__":
    try:
        sys.exit(main())
    except CommandFailed as error:
        sys.exit(str(error))
