#!/usr/bin/env python3
"""Compare polyopt with plain GCC on small kernels at random shapes."""

import argparse
import os
import shlex
import statistics
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import report
from compilers import GCC, POLYOPT
from kernels import Kernel, Shape, all_kernels, random_shapes
from measure import TIME_LIMIT
from options import option_parser, positive
from toolchain import NATIVE, TESTSUITE, CommandFailed, run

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

    @property
    def speedup(self) -> float:
        return self.plain / self.ours

    @property
    def counts(self) -> bool:
        return self.plain >= SHORTEST_SECONDS

    @property
    def is_slow(self) -> bool:
        return self.counts and self.speedup < SLOW


def build(kernel: Kernel, main_object: Path, flags: list[str]) -> Path:
    """Return a program, beside `main_object`, with both builds of the kernel."""
    program = main_object.with_name(kernel.name)
    objects = {compiler: f"{program}-{compiler.name}.o"
               for compiler in (GCC, POLYOPT)}
    for compiler, output in objects.items():
        # With equal alignment, a loop that is left alone keeps its speed.
        run(compiler.command(kernel.source, [
            *NATIVE, "-falign-functions=64", "-include", "stdint.h",
            f"-DT={kernel.element}", f"-Dkernel=kernel_{compiler.name}",
            *(flag for flag in flags
              if compiler is POLYOPT or "polyopt" not in flag),
            "-c", "-o", output]), TIME_LIMIT)
    run([GCC.drivers[".c"], main_object, *objects.values(), "-lm", "-o",
         program], TIME_LIMIT)
    return program


def build_all(kernels: list[Kernel], options: argparse.Namespace) -> list[Path]:
    main_object = options.output / "shapes/main.o"
    main_object.parent.mkdir(parents=True, exist_ok=True)
    run(GCC.command(TESTSUITE / "bench/shapes-main.c",
                    ["-O2", "-c", "-o", str(main_object)]), TIME_LIMIT)
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        return list(pool.map(
            lambda kernel: build(kernel, main_object, options.flags), kernels))


def time_point(kernel: Kernel, program: Path, shape: Shape,
               rounds: int) -> Point:
    """Time both builds, or raise CommandFailed if their results differ."""
    command = [str(program), str(rounds), *kernel.arguments(shape)]
    plain, ours, error = map(float, run(command, TIME_LIMIT).stdout.split())
    if not error <= TOLERANCE.get(kernel.element, 0):
        raise CommandFailed(command, f"the results differ by {error:.1g}")
    return Point(kernel, shape, plain, ours)


def measure(kernel: Kernel, program: Path, shape: Shape, rounds: int) -> Point:
    first = time_point(kernel, program, shape, rounds)
    if not first.is_slow:
        return first
    second = time_point(kernel, program, shape, rounds * SECOND_LOOK)
    return Point(kernel, shape, min(first.plain, second.plain),
                 min(first.ours, second.ours))


def summary(points: list[Point]) -> list[str]:
    """Return the row of one kernel.  Its worst is among the calls that count."""
    worst = min(points, key=lambda point: (not point.counts, point.speedup))
    return [worst.kernel.name,
            f"{statistics.geometric_mean(p.speedup for p in points):.2f}",
            f"{worst.speedup:.2f}", worst.kernel.describe(worst.shape)]


def point_table(points: list[Point]) -> str:
    return report.table(
        ["Kernel", "Shape", "Data, KiB", "gcc, µs", "Speed-up"],
        ([p.kernel.name, p.kernel.describe(p.shape),
          f"{p.kernel.data_bytes(p.shape) / 1024:.0f}",
          f"{p.plain * 1e6:.2f}", f"{p.speedup:.2f}"] for p in points))


def write_report(by_kernel: list[list[Point]],
                 options: argparse.Namespace) -> None:
    points = [point for points in by_kernel for point in points]
    slow = [point for point in points if point.is_slow]
    mean = statistics.geometric_mean(point.speedup for point in points)
    text = "\n\n".join([
        "# Speed-up over plain GCC at random shapes",
        report.method([GCC], options.repeats, [*NATIVE, *options.flags]),
        report.table(["Kernel", "Geometric mean", "Worst", "At"],
                     map(summary, by_kernel)),
        f"With seed {options.seed}, the geometric mean of {len(points)} points"
        f" is {mean:.2f}.  Of the {sum(p.counts for p in points)} whose call"
        f" takes a microsecond or more, {len(slow)} are below {SLOW}.",
        *([point_table(slow)] if slow else [])])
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
            by_kernel.append([measure(kernel, program, shape, options.repeats)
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
