#!/usr/bin/env python3
"""Compare polyopt with plain GCC on small kernels at random shapes."""

import argparse
import os
import shlex
import statistics
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path

import report
from compilers import GCC, POLYOPT, Compiler
from hook import TRACED, Estimate, agreement, build_hook, read_estimate
from kernels import Kernel, Shape, all_kernels, random_shapes
from measure import TIME_LIMIT
from options import option_parser, positive
from toolchain import NATIVE, TESTSUITE, Command, CommandFailed, run

# A point is slow below this speed-up, if plain GCC's call takes so long.
SLOW, SHORTEST_SECONDS = 0.9, 1e-6
# What seems slow is timed again, with so many times the rounds.
SECOND_LOOK = 3
# The two builds may contract different operations.
TOLERANCE = {"float": 1e-4, "double": 1e-12}


@dataclass(frozen=True)
class Point:
    """The seconds of a call at one shape, without the plugin and with it."""

    kernel: Kernel
    shape: Shape
    plain: float
    ours: float
    estimate: Estimate | None = None

    @property
    def speedup(self) -> float:
        return self.plain / self.ours

    @property
    def counts(self) -> bool:
        return self.plain >= SHORTEST_SECONDS

    @property
    def is_slow(self) -> bool:
        return self.counts and self.speedup < SLOW


def build(kernel: Kernel, common: list[Path],
          options: argparse.Namespace) -> Path:
    """Return a program of the `common` objects and two builds of the kernel.

    For the estimate, its twin with the suffix .traced has a third.
    """
    program: Path = options.output / "shapes" / kernel.name

    def object_of(compiler: Compiler) -> str:
        output = f"{program}-{compiler.name}.o"
        name = GCC.name if compiler is GCC else POLYOPT.name
        # With equal alignment, a loop that is left alone keeps its speed.
        run(compiler.command(kernel.source, [
            *NATIVE, "-falign-functions=64", "-include", "stdint.h",
            f"-DT={kernel.element}", f"-Dkernel=kernel_{name}",
            *(flag for flag in options.flags
              if compiler is not GCC or "polyopt" not in flag),
            "-c", "-o", output]), TIME_LIMIT)
        return output

    link: Command = [GCC.drivers[".c"], *common, object_of(GCC)]
    run([*link, object_of(POLYOPT), "-lm", "-o", program], TIME_LIMIT)
    if options.estimate:
        run([*link, object_of(TRACED), "-lm", "-o", f"{program}.traced"],
            TIME_LIMIT)
    return program


def build_all(kernels: list[Kernel], options: argparse.Namespace) -> list[Path]:
    directory = options.output / "shapes"
    common = [build_hook(directory), directory / "main.o"]
    run(GCC.command(TESTSUITE / "bench/shapes-main.c",
                    ["-O2", "-c", "-o", str(common[1])]), TIME_LIMIT)
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        return list(pool.map(lambda kernel: build(kernel, common, options),
                             kernels))


def time_point(kernel: Kernel, program: Path, shape: Shape,
               rounds: int) -> Point:
    """Time both builds, or raise CommandFailed if their results differ."""
    command = [str(program), str(rounds), *kernel.arguments(shape)]
    plain, ours, error = map(float, run(command, TIME_LIMIT).stdout.split())
    if not error <= TOLERANCE.get(kernel.element, 0):
        raise CommandFailed(command, f"the results differ by {error:.1g}")
    return Point(kernel, shape, plain, ours)


def measure(kernel: Kernel, program: Path, shape: Shape,
            options: argparse.Namespace) -> Point:
    point = time_point(kernel, program, shape, options.repeats)
    if point.is_slow:
        again = time_point(kernel, program, shape, options.repeats * SECOND_LOOK)
        point = replace(point, plain=min(point.plain, again.plain),
                        ours=min(point.ours, again.ours))
    if options.estimate:
        trace = run([f"{program}.traced", "0", *kernel.arguments(shape)],
                    TIME_LIMIT).stderr
        point = replace(point, estimate=read_estimate(trace))
    return point


def summary(points: list[Point]) -> list[str]:
    """Return the row of one kernel.  Its worst is among the calls that count."""
    worst = min(points, key=lambda point: (not point.counts, point.speedup))
    return [worst.kernel.name,
            f"{statistics.geometric_mean(p.speedup for p in points):.2f}",
            f"{worst.speedup:.2f}", worst.kernel.describe(worst.shape)]


def point_table(points: list[Point]) -> str:
    header = ["Kernel", "Shape", "Data, KiB", "gcc, µs", "Speed-up"]
    rows = [[p.kernel.name, p.kernel.describe(p.shape),
             f"{p.kernel.data_bytes(p.shape) / 1024:.0f}",
             f"{p.plain * 1e6:.2f}", f"{p.speedup:.2f}"] for p in points]
    if any(point.estimate for point in points):
        header += ["Estimated", "Implied GHz"]
        for row, p in zip(rows, points):
            row += ([f"{p.estimate.gain:.2f}",
                     f"{p.estimate.plain / p.plain / 1e9:.1f}"]
                    if p.estimate else ["-", "-"])
    return report.table(header, rows)


def write_report(by_kernel: list[list[Point]],
                 options: argparse.Namespace) -> None:
    points = [point for points in by_kernel for point in points]
    slow = [point for point in points if point.is_slow]
    gains = [(p.estimate.gain, p.speedup) for p in points if p.estimate]
    mean = statistics.geometric_mean(point.speedup for point in points)
    text = "\n\n".join([
        "# Speed-up over plain GCC at random shapes",
        report.method([GCC], options.repeats, [*NATIVE, *options.flags]),
        report.table(["Kernel", "Geometric mean", "Worst", "At"],
                     map(summary, by_kernel)),
        f"With seed {options.seed}, the geometric mean of {len(points)} points"
        f" is {mean:.2f}.  Below {SLOW}: {len(slow)} of the"
        f" {sum(p.counts for p in points)} whose call takes a microsecond or more.",
        *([point_table(slow)] if slow else []),
        *([agreement(gains)] if options.estimate else [])])
    (options.output / "shapes.md").write_text(text + "\n")
    (options.output / "shapes.txt").write_text(point_table(points) + "\n")
    print(f"\n{text}\n\nWrote shapes.md, and every point to shapes.txt, in"
          f" {options.output}.")


def main() -> int:
    parser = option_parser(__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--points", type=positive, default=40,
                        help="the number of shapes for each kernel")
    parser.add_argument("--shape", type=positive, nargs="+", metavar="SIZE",
                        help="time this shape alone")
    parser.add_argument("--flags", type=shlex.split, default=[],
                        help="further options for the compiler")
    parser.add_argument("--estimate", action="store_true",
                        help="show what the guard expected at each point")
    options = parser.parse_args()
    kernels = [kernel for kernel in all_kernels()
               if options.filter.search(f"shapes/{kernel.name}")
               and len(options.shape or kernel.limits) == len(kernel.limits)]
    if not kernels:
        parser.error("no kernel matches the filter and the shape")

    by_kernel, failed = [], False
    for kernel, program in zip(kernels, build_all(kernels, options)):
        shapes = ([tuple(options.shape)] if options.shape
                  else random_shapes(kernel, options.seed, options.points))
        try:
            by_kernel.append([measure(kernel, program, shape, options)
                              for shape in shapes])
            print("{}: mean {}, worst {} at {}".format(*summary(by_kernel[-1])),
                  flush=True)
        except CommandFailed as error:
            print(error, file=sys.stderr)
            failed = True
    if by_kernel:
        write_report(by_kernel, options)
    return int(failed)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except CommandFailed as error:
        sys.exit(str(error))
