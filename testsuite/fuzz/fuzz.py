#!/usr/bin/env python3
"""Compare random programs built with the plugin against plain -O2."""

import argparse
import os
import re
import shutil
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import toolchain
from toolchain import Command, CommandFailed, on_target, quoted, run

SUFFIXES = {"c": ".c", "c++": ".cc", "fortran": ".f90"}
FORCED = (toolchain.EXACT, "-fchecking", toolchain.LOAD_PLUGIN,
          "-fplugin-arg-polyopt-force", "-fplugin-arg-polyopt-trace")
VERIFY = ("-fplugin-arg-polyopt-verify", *toolchain.LIBRARY)

KERNEL_START = re.compile(r".*\b(?:void|subroutine) (k\d+) ?\(")
KERNEL_END = re.compile(r"\}|\s*end subroutine")
TRACE_LINE = re.compile(r"^polyopt: (.*):(\d+): ran (\w+)$", re.MULTILINE)
DIFFERENCE = re.compile(r"^polyopt: .*: verify found .*", re.MULTILINE)

# The environments in which a threaded program runs.  In the last two,
# libpolyopt itself would use no threads, so the trace shows that the stand-in
# took its place.
THREADED_RUNS = [
    *([f"OMP_NUM_THREADS={threads}"] for threads in (1, 2, 3, 16)),
    *(["OMP_NUM_THREADS=1", f"LD_PRELOAD={toolchain.STAND_IN}",
       f"POLYOPT_ORDER={order}"] for order in ("reversed", "shuffled"))]


@dataclass(frozen=True)
class Outcome:
    """What became of one seed."""

    kernels: int = 0
    kernels_with_new_code: int = 0
    kernels_with_threads: int = 0
    failure: str = ""


def kernel_lines(program: str) -> Iterator[range]:
    """Yield the line numbers of each of the functions k0, k1 and so on."""
    start = None
    for number, line in enumerate(program.splitlines(), 1):
        if KERNEL_START.match(line):
            start = number
        elif start and KERNEL_END.match(line):
            yield range(start, number + 1)
            start = None


class Trial:
    """One seed, tried in a directory that stays only if the seed fails."""

    def __init__(self, seed: int, options: argparse.Namespace) -> None:
        self.seed = seed
        self.options = options
        self.directory: Path = (
            options.keep.resolve() / f"{options.language}-{seed}")
        self.source = self.directory / f"nests{SUFFIXES[options.language]}"
        self.history: list[str] = [quoted(["cd", self.directory])]

    def attempt(self) -> Outcome:
        self.directory.mkdir(parents=True, exist_ok=True)
        try:
            outcome = self._compare()
        except CommandFailed as error:
            stderr = error.stderr.splitlines()
            return self._failure(f"the last command {error.how}", stderr[-15:])
        if not outcome.failure:
            shutil.rmtree(self.directory)
        return outcome

    def _compare(self) -> Outcome:
        program = self._generate()
        level = toolchain.NATIVE if self.seed % 2 else ("-O2",)
        self._build("plain", toolchain.REFERENCE)
        expected = self._run(on_target("./plain")).stdout
        if not expected:
            return self._failure("the program prints nothing", [])

        threads = self.options.threads
        device = self.options.offload
        self._build("polyopt", [*level, *FORCED,
                                *(toolchain.PARALLEL if threads else ()),
                                *toolchain.OFFLOAD.get(device, ()),
                                *(VERIFY if self.options.verify else ())])
        traces = []
        for settings in (THREADED_RUNS if threads
                         else [toolchain.WITHOUT_GPU if device else []]):
            actual = self._run(on_target("./polyopt", settings))
            if actual.stdout != expected:
                right = expected.splitlines()
                return self._failure("wrong hash", [
                    f"got {line}" for line in actual.stdout.splitlines()
                    if line not in right])
            if differences := DIFFERENCE.findall(actual.stderr):
                return self._failure("verify is not silent", differences)
            traces.append(actual.stderr)

        kernels = list(kernel_lines(program))
        return Outcome(len(kernels),
                       self._count(kernels, traces[0], device or "serial"),
                       self._count(kernels, traces[-1], "threads"))

    def _count(self, kernels: list[range], trace: str, version: str) -> int:
        """Return in how many of the kernels the trace shows the version."""
        ran = {int(line) for file, line, what in TRACE_LINE.findall(trace)
               if Path(file).name == self.source.name and what == version}
        return sum(not ran.isdisjoint(lines) for lines in kernels)

    def _generate(self) -> str:
        command = [sys.executable, self.options.generator.resolve(),
                   str(self.seed)]
        # A generator that writes only C need not know the option.
        if self.options.language != "c":
            command += ["--language", self.options.language]
        program = self._run(command).stdout
        self.history[-1] += f" > {self.source.name}"
        self.source.write_text(program)
        return program

    def _build(self, name: str, flags: Command) -> None:
        compiler = toolchain.GCC_BY_SUFFIX[self.source.suffix]
        self._run([compiler, self.source.name, *flags, "-o", name, "-lm"])

    def _run(self, command: Command) -> toolchain.Finished:
        self.history.append(quoted(command))
        return run(command, self.options.timeout, self.directory)

    def _failure(self, what: str, details: list[str]) -> Outcome:
        lines = [f"seed {self.seed}: {what}",
                 *(f"$ {command}" for command in self.history), *details]
        return Outcome(failure="\n    ".join(lines))


def seed_range(text: str) -> range:
    first, _, last = text.partition("-")
    seeds = range(int(first), int(last or first) + 1)
    if not seeds:
        raise ValueError(text)
    return seeds


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("seeds", type=seed_range, help="one seed, or a range such as 1-1000")
    add("--language", choices=SUFFIXES, default="c")
    add("--generator", type=Path, metavar="SCRIPT",
        default=toolchain.TESTSUITE / "fuzz" / "random_nests.py",
        help="a Python script that takes a seed and prints a program")
    add("--threads", action="store_true",
        help="build with parallel, and run on 1, 2, 3 and 16 threads and with"
        " the tasks reversed and shuffled")
    add("--offload", choices=toolchain.OFFLOAD,
        help="offload to OpenCL on the processor, or to the mock of a GPU, and"
        " count only that as new code")
    add("--verify", action="store_true",
        help="build with verify, and fail if it reports a difference")
    add("--jobs", type=int, default=os.cpu_count())
    add("--timeout", type=int, default=60, metavar="SECONDS",
        help="when a compiler or a program counts as hung")
    add("--keep", type=Path, default=toolchain.BUILD / "fuzz",
        metavar="DIRECTORY", help="where the failing programs stay")
    add("--min-coverage", type=int, default=0, metavar="PERCENT",
        help="fail unless new code runs in this share of the kernels, and"
        " under --threads uses threads")
    return parser.parse_args()


def share(count: int, kernels: int) -> str:
    return f"{count} of {kernels} kernels ({count / max(kernels, 1):.0%})"


def main() -> int:
    options = parse_options()
    trials = [Trial(seed, options) for seed in options.seeds]
    failures = kernels = covered = threaded = 0
    with ThreadPoolExecutor(options.jobs) as pool:
        for done, outcome in enumerate(pool.map(Trial.attempt, trials), 1):
            kernels += outcome.kernels
            covered += outcome.kernels_with_new_code
            threaded += outcome.kernels_with_threads
            if outcome.failure:
                failures += 1
                print(outcome.failure, flush=True)
            if done % 25 == 0 or done == len(trials):
                line = (f"{done} of {len(trials)} seeds: {failures} failed;"
                        f" new code ran in {share(covered, kernels)}")
                if options.threads:
                    line += f", threads in {share(threaded, kernels)}"
                print(line, flush=True)

    what, count = (("Threads", threaded) if options.threads
                   else ("New code", covered))
    if 100 * count < options.min_coverage * max(kernels, 1):
        print(f"{what} should run in at least {options.min_coverage}%.")
        return 1
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
