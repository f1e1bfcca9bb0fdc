#!/usr/bin/env python3
"""Compare the machine code of offloaded kernels with that of CUDA kernels with the same tiles.

What counts is the path of a thread in a full tile: through one iteration of the loop over
tiles if there is one, and otherwise through the whole kernel.
"""

import os
import re
import sys
from dataclasses import dataclass
from pathlib import Path

from options import option_parser
from toolchain import GCC_BY_SUFFIX, OFFLOAD, TESTSUITE, CommandFailed, run

TIME_LIMIT = 120
SOURCES = TESTSUITE / "kit"
KERNELS = ("dgemm", "sgemm", "stencil2d", "stencil3d", "convolution")
TARGETS = ("sm_80", "sm_90")


@dataclass(frozen=True)
class Instruction:
    name: str
    is_conditional: bool
    target: int | None  # Of a branch.

    @property
    def is_arithmetic(self) -> bool:
        return re.match(r"[DF](FMA|ADD|MUL)", self.name) is not None


def parse(listing: str) -> list[Instruction]:
    lines = re.findall(r"^(\.L\w+):|/\*[0-9a-f]{4,}\*/\s+(@\S+ )?\s*(\S+?)( [^;]*)?;",
                       listing, re.M)
    labels: dict[str, int] = {}
    for number, (label, *_) in enumerate(lines):
        if label:
            labels[label] = number - len(labels)
    code = []
    for label, predicate, name, operands in lines:
        target = re.search(r"\.L\w+", operands) if name.startswith("BRA") else None
        if not label:
            code.append(Instruction(name, bool(predicate or (target and "," in operands)),
                                    labels[target[0]] if target else None))
    return code


def best_path(code: list[Instruction], first: int, last: int | None) -> list[Instruction]:
    """Return the shortest of the forward paths that do the most arithmetic and stores.

    It runs from FIRST to LAST, or to an exit if that is None.  It enters no loop.
    """
    heads = {i.target for n, i in enumerate(code) if i.target is not None and i.target <= n}
    paths: dict[int, list[Instruction]] = {}
    for n in reversed(range(first, len(code) if last is None else last + 1)):
        i = code[n]
        ends = n == last or (last is None and i.name == "EXIT")
        goes_on = i.is_conditional or not (i.name == "EXIT" or i.target is not None)
        choices = [paths[after] for after in (n + 1 if goes_on else None, i.target)
                   if after is not None and after in paths and after not in heads]
        if ends or choices:
            paths[n] = [i, *max(choices + [[]] * ends, key=merit)]
    return paths.get(first, [])


def merit(path: list[Instruction]) -> tuple[int, int, int, int]:
    return (sum(i.is_arithmetic for i in path), sum(i.name.startswith("ST") for i in path),
            sum(i.name.startswith("LDG") for i in path), -len(path))


def hot_path(code: list[Instruction]) -> list[Instruction]:
    loops = [best_path(code, i.target, n) for n, i in enumerate(code)
             if i.target is not None and i.target < n]
    return max([best_path(code, 0, None), *loops], key=lambda path: merit(path)[0])


def measure(ptx: Path, target: str, entry: str) -> tuple[int, int, int]:
    """Return the instructions on the hot path of the entry, those that are arithmetic, and the
    registers."""
    cubin = ptx.with_name(f"{entry}.{target}.cubin")
    report = run(["ptxas", "-v", f"-arch={target}", "-e", entry, ptx, "-o", cubin],
                 TIME_LIMIT).stderr
    listing = run(["nvdisasm", "-c", cubin], TIME_LIMIT).stdout
    cubin.with_suffix(".sass").write_text(listing)
    path = hot_path(parse(listing))
    return len(path), merit(path)[0], int(re.findall(r"Used (\d+) registers", report)[0])


def main() -> None:
    options = option_parser(__doc__).parse_args()
    folder = options.output / "sass"
    folder.mkdir(parents=True, exist_ok=True)
    os.environ["PATH"] += f":{os.environ.get('CUDA_HOME', '/usr/local/cuda')}/bin"
    ours, theirs, library = folder / "polyopt.ptx", folder / "cuda.ptx", folder / "kernels.so"
    run([GCC_BY_SUFFIX[".c"], "-O2", "-shared", "-fPIC", *OFFLOAD["nvptx"],
         SOURCES / "kernels.c", "-o", library], TIME_LIMIT)
    ours.write_bytes(re.findall(rb"// BEGIN PREAMBLE[^\0]*\.entry polyopt_[^\0]*",
                                library.read_bytes())[0])
    run(["nvcc", "-ptx", "-arch=sm_75", SOURCES / "reference.cu", "-o", theirs], TIME_LIMIT)

    print("| Kernel | Target | Instructions | CUDA's | Ratio | Registers | CUDA's | Ratio |\n"
          "|---|---|--:|--:|--:|--:|--:|--:|")
    for name in filter(options.filter.search, KERNELS):
        entry = re.findall(rf"\.entry (polyopt_{name}\S+)", ours.read_text())[0]
        for target in TARGETS:
            a, b = measure(ours, target, entry), measure(theirs, target, f"cuda_{name}")
            remark = f" ({a[1]} against {b[1]} are arithmetic)" if a[1] != b[1] else ""
            print(f"| {name} | {target} | {a[0]}{remark} | {b[0]} | {a[0] / b[0]:.2f} "
                  f"| {a[2]} | {b[2]} | {a[2] / b[2]:.2f} |")


if __name__ == "__main__":
    try:
        main()
    except CommandFailed as error:
        sys.exit(str(error))
