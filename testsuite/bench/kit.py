#!/usr/bin/env python3
"""Pack the tests and benchmarks of offloading, for a machine that has only a GPU's driver."""

import os
import re
import shutil
import sys
import tarfile
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from compilers import GCC, Compiler
from options import option_parser, positive
from programs import Program, matching, workloads
from toolchain import (GCC_BY_SUFFIX, LOAD_PLUGIN, OFFLOAD,
                       REFERENCE, TESTSUITE, CommandFailed, run)

TIME_LIMIT = 300
SOURCES = TESTSUITE / "kit"
CHECKED = ("workloads", "applications", "spellings", "hazards")
TIMED = ("workloads", "applications")

TRACE, FORCE = "-fplugin-arg-polyopt-trace", "-fplugin-arg-polyopt-force"
DEVICES = (Compiler("opencl", GCC_BY_SUFFIX, (LOAD_PLUGIN, TRACE, *OFFLOAD["opencl"])),
           Compiler("nvptx", GCC_BY_SUFFIX, (*OFFLOAD["nvptx"], TRACE)))
OPENERS = {"opencl": "polyopt_opencl_open", "nvptx": "polyopt_ptx_open"}

# What the programs, or the drivers, load at run time.
LOADED = ("libOpenCL.so.1", "libgomp-plugin-nvptx.so.1", "libdl.so.2",
          "libpthread.so.0", "librt.so.1")
# The libraries that the driver shares with the programs.
BASE = re.compile(r"ld-|lib(c|m|mvec|dl|rt|pthread|stdc\+\+|gcc_s)\.")


def build(compiler: Compiler, source: Path, flags: Sequence[str], output: Path) -> None:
    # Fortran writes its modules to the current folder.
    with tempfile.TemporaryDirectory() as folder:
        run([*compiler.command(source, flags), "-pthread", "-s", "-o", output],
            TIME_LIMIT, Path(folder))


def add_program(kit: Path, program: Program, devices: list[Compiler]) -> str:
    """Build the program, note what it should print, and return its line in the list."""
    flags = [*REFERENCE, *program.flags]
    for device in devices:
        build(device, program.source, [*flags, FORCE],
              kit / f"bin/{program.name}.{device.name}")
    inputs = {"": [] if program.group == "hazards" else ["small"]}
    if program.group in TIMED:
        inputs[".full"] = []
    with tempfile.TemporaryDirectory() as folder:
        reference = Path(folder, "reference")
        build(GCC, program.source, flags, reference)
        for suffix, arguments in inputs.items():
            (kit / f"expected/{program.name}{suffix}").write_text(
                run([reference, *arguments], TIME_LIMIT).stdout)
    return " ".join([program.name, *(inputs[""] or ["-"]),
                     "timed" if program.group in TIMED else "-"]) + "\n"


def add_measures(kit: Path, devices: list[Compiler]) -> None:
    for device in devices:
        opener = OPENERS[device.name]
        build(device, SOURCES / "measure.c",
              ["-O2", str(SOURCES / "kernels.c"), f"-I{TESTSUITE.parent}/include",
               f"-DOPEN={opener}", f"-Wl,--wrap={opener}"],
              kit / f"bin/measure.{device.name}")
    build(GCC, SOURCES / "cublas.c", ["-O2", "-ldl"], kit / "bin/cublas")


def add_libraries(kit: Path) -> None:
    loaded = [Path(run([GCC_BY_SUFFIX[".c"], f"-print-file-name={name}"], 10).stdout.strip())
              for name in LOADED]
    loaded = [path for path in loaded if path.is_absolute()]
    listing = run(["ldd", *loaded, *(kit / "bin").iterdir()], TIME_LIMIT).stdout
    linked = map(Path, re.findall(r"(/\S+) \(0x", listing))
    for path in {*loaded, *linked}:
        shutil.copy(path, kit / ("lib/base" if BASE.match(path.name) else "lib"))


def main() -> None:
    parser = option_parser(__doc__)
    parser.add_argument("--jobs", type=positive, default=os.cpu_count())
    parser.add_argument("--version", default="")
    options = parser.parse_args()
    devices = [device for device in DEVICES if device.is_installed()]
    for absent in set(DEVICES) - set(devices):
        print(f"Programs cannot be built for {absent.name} here.")
    programs = matching(options.filter, [p for group in CHECKED for p in workloads(group)])

    kit = options.output.resolve() / "gpu-kit"
    shutil.rmtree(kit, ignore_errors=True)
    for folder in "bin", "expected", "lib/base":
        (kit / folder).mkdir(parents=True)
    add_measures(kit, devices)
    with ThreadPoolExecutor(options.jobs) as pool:
        (kit / "programs").write_text("".join(
            pool.map(lambda program: add_program(kit, program, devices), programs)))
    add_libraries(kit)
    (kit / "devices").write_text(" ".join(device.name for device in devices) + "\n")
    (kit / "version").write_text(f"polyopt {options.version}, {GCC.version()}\n")
    shutil.copy(SOURCES / "run.sh", kit / "run")
    shutil.copy(SOURCES / "table.awk", kit)

    archive = kit.with_suffix(".tar.gz")
    with tarfile.open(archive, "w:gz") as tar:
        tar.add(kit, kit.name)
    print(f"Wrote {archive}: {len(programs)} programs, {archive.stat().st_size / 1e6:.1f} MB.")


if __name__ == "__main__":
    try:
        main()
    except CommandFailed as error:
        sys.exit(str(error))
