#!/usr/bin/env python3
"""Time the workloads on a GPU, and the matrix products beside cuBLAS."""

import argparse
import os
import sys

import report
from compilers import GCC, POLYOPT, Compiler
from measure import TIME_LIMIT, Contest, Result
from options import option_parser
from programs import Program, matching, products, workloads
from toolchain import (GCC_BY_SUFFIX, LOAD_PLUGIN, OFFLOAD, TESTSUITE,
                       CommandFailed, run)

CUDA = os.environ.get("CUDA_HOME", "/usr/local/cuda")
# Left to itself, libpolyopt would start no GPU for programs as short as these.
FORCED = ("-fplugin-arg-polyopt-force", "-fplugin-arg-polyopt-trace")

DEVICES = (Compiler("opencl", GCC_BY_SUFFIX,
                    (LOAD_PLUGIN, *FORCED, *OFFLOAD["opencl"])),
           Compiler("nvptx", GCC_BY_SUFFIX, (*OFFLOAD["nvptx"], *FORCED)))
CUBLAS = Compiler("cublas", GCC_BY_SUFFIX, (
    str(TESTSUITE / "bench/cublas.c"), "-DUSE_BLAS", f"-I{CUDA}/include",
    f"-L{CUDA}/lib64", f"-Wl,-rpath,{CUDA}/lib64", "-lcublas", "-lcudart"))


def ran_on_device(contest: Contest, device: Compiler) -> bool:
    trace = run(["env", "WL_MARK=1", contest.timed(device)], TIME_LIMIT).stderr
    return f"ran {device.name}" in trace.partition("kernel starts")[2]


def measure(program: Program, compilers: list[Compiler],
            options: argparse.Namespace) -> dict[Compiler, Result]:
    contest = Contest(program.source, [*program.flags, "-DWARM_UP"],
                      (c for c in compilers if c.name not in program.left_out),
                      options.output / "programs")
    contest.check_hashes(program.hash_arguments, exempt=CUBLAS)
    contest.time([], options.repeats)
    for device, result in contest.results.items():
        if (device in DEVICES and not result.problem
                and not ran_on_device(contest, device)):
            result.problem = "on the host"
    print(f"{program.name}: {report.timings(contest.results)}", flush=True)
    return contest.results


def main() -> int:
    options = option_parser(__doc__).parse_args()
    devices = [device for device in DEVICES if device.is_installed()]
    library = [CUBLAS] if CUBLAS.is_installed() else []
    for absent in {*DEVICES, CUBLAS} - {*devices, *library}:
        print(f"Programs cannot be built for {absent.name} here.")

    groups: dict[str, report.Group] = {"workloads": {}, "products": {}}
    for program in matching(options.filter,
                            [*workloads("workloads"), *products()]):
        extra = library if program.group == "products" else []
        groups[program.group][program.name] = measure(
            program, [GCC, POLYOPT, *devices, *extra], options)

    text = "\n\n".join([
        "# Speed on a GPU", report.method([GCC], options.repeats),
        "Speed-up over plain GCC, with the transfers, under `force`.",
        report.speedups(groups["workloads"], [POLYOPT, *devices]),
        "Products, with the transfers, on a GPU that has started.",
        report.products(groups["products"], [POLYOPT, *devices, *library],
                        devices[-1], CUBLAS)])
    (options.output / "gpu.md").write_text(text + "\n")
    print(f"\n{text}\n\nWrote gpu.md in {options.output}.")
    return int(any(results[device].problem in ("failed", "hash differs")
                   for group in groups.values() for results in group.values()
                   for device in devices))


if __name__ == "__main__":
    try:
        sys.exit(main())
    except CommandFailed as error:
        sys.exit(str(error))
