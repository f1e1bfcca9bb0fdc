#!/usr/bin/env python3
"""Compare random programs built with the plugin against plain GCC."""

import argparse
import os
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import toolchain
from shapes.families import FAMILIES
from trials.coverage import Share
from trials.plan import GENERATORS, SUFFIXES, mixed_programs, plan_for
from trials.trial import Outcome, Trial


def seed_range(text: str) -> range:
    first, _, last = text.partition("-")
    seeds = range(int(first), int(last or first) + 1)
    if not seeds:
        raise ValueError(text)
    return seeds


def generator(text: str) -> Path:
    return GENERATORS.get(text) or Path(text).resolve()


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("seeds", type=seed_range, help="one seed, or a range such as 1-1000")
    add("--mix", action="store_true",
        help="let each seed choose the generator, the language, force, threads and -fwrapv,"
        " as far as other options leave them open")
    add("--language", choices=SUFFIXES, help="the default is c")
    add("--generator", type=generator, metavar="NAME",
        help="nests (the default), shapes, locals, solvers, or a Python script that takes a"
        " seed and prints a program")
    add("--family", choices=FAMILIES, help="use only this family of the generator `shapes'")
    add("--kernels", type=int, metavar="COUNT", help="the number of kernels in each program")
    add("--only", type=int, metavar="NUMBER", help="use only this kernel of the generator `shapes'")
    add("--force", action=argparse.BooleanOptionalAction,
        help="build with force, which is the default, or as users do")
    add("--threads", action="store_true",
        help="build with parallel, and run on 1, 2, 3 and 16 threads and with"
        " the tasks reversed and shuffled")
    add("--openmp", action="store_true",
        help="like --threads, but with parallel=openmp, and with a team that is smaller than"
        " foreseen in place of the other orders")
    add("--offload", choices=toolchain.OFFLOAD,
        help="offload to OpenCL on the processor, or to the mock of a GPU, and"
        " count only that as new code")
    add("--opaque", action="store_true",
        help="give isl no budget, so that threads can only share opaque loops")
    add("--verify", action="store_true",
        help="build with verify, and fail if it reports a difference")
    add("--flags", default="", help="more options for every build, as in --flags=-fwrapv")
    add("--jobs", type=int, default=os.cpu_count())
    add("--timeout", type=int, default=60, metavar="SECONDS",
        help="when a compiler or a program counts as hung")
    add("--keep", type=Path, default=toolchain.BUILD / "fuzz",
        metavar="DIRECTORY", help="where the failing programs stay")
    add("--min-coverage", type=int, default=0, metavar="PERCENT",
        help="fail unless new code runs in this share of the kernels, and"
        " under --threads uses threads")
    options = parser.parse_args()
    options.threads |= options.openmp
    if options.family or options.only is not None:
        options.generator = options.generator or GENERATORS["shapes"]
    if options.mix and not mixed_programs(options):
        parser.error("these options leave --mix no program")
    return options


def totals(outcomes: Sequence[Outcome]) -> tuple[Share, Share]:
    """Return the shares of the kernels that ran new code, and that ran on threads."""
    return (sum((each.new_code for each in outcomes), Share()),
            sum((each.threads for each in outcomes), Share()))


def summary(outcomes: Sequence[Outcome]) -> str:
    new_code, threads = totals(outcomes)
    text = f"{sum(bool(each.failure) for each in outcomes)} failed"
    if gcc_faults := sum(bool(each.gcc_fault) for each in outcomes):
        text += f", plain GCC was wrong on {gcc_faults}"
    optimised = sum((each.optimised for each in outcomes), Share())
    text += f"; {optimised} optimised, new code ran in {new_code}"
    return f"{text}, threads in {threads}" if threads.kernels else text


def print_by_kind(outcomes: Sequence[Outcome]) -> None:
    kinds: dict[str, list[Outcome]] = {}
    for each in outcomes:
        kinds.setdefault(f"{each.plan.name}, {each.plan.mode}:", []).append(each)
    for kind, group in sorted(kinds.items()):
        print(f"  {kind:24} {summary(group)}")


def main() -> int:
    options = parse_options()
    trials = [Trial(plan_for(seed, options), options.keep, options.timeout)
              for seed in options.seeds]
    outcomes = []
    with ThreadPoolExecutor(options.jobs) as pool:
        for done, outcome in enumerate(pool.map(Trial.attempt, trials), 1):
            outcomes.append(outcome)
            if report := outcome.failure or outcome.gcc_fault:
                print(report, flush=True)
            if done % 25 == 0 or done == len(trials):
                print(f"{done} of {len(trials)} seeds: {summary(outcomes)}", flush=True)
    if options.mix:
        print_by_kind(outcomes)
    if failed := [str(each.plan.seed) for each in outcomes if each.failure]:
        print("Failed seeds:", *failed)

    new_code, threads = totals(outcomes)
    what, share = ("Threads", threads) if options.threads else ("New code", new_code)
    if not share.reaches(options.min_coverage):
        print(f"{what} should run in at least {options.min_coverage}%.")
        return 1
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
