"""Check the notes on a program against the machine code that it has run.

Usage: hot-loops.py PROGRAM REPORT SAMPLES

PROGRAM is for x86-64, with line numbers and without PIE.  SAMPLES is what
mock/sampler.c wrote.  For each claim of vectors or register tiles, on a nest
that has had enough samples, this prints a line:

    LINE {CLAIM} PERCENT

PERCENT is the part of those samples in loops that bear the claim out.
"""

import json
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from operator import itemgetter
from pathlib import Path
from typing import Any

Entry = dict[str, Any]

LEAST_SAMPLES = 30

# Copies, shuffles and logic on registers are found in scalar code too.
ARITHMETIC = re.compile(
    r"v?((add|sub|mul|div|min|max|sqrt|cmp\w*|fn?m(add|sub)\d+)p[sd]"
    r"|p(add|sub|mul|madd|min|max|avg|sad|cmp|dp)\w+) "
)
WHOLE_MOVE = re.compile(r"v?(mov([au]p[sd]|dq[au]\d*)|p?maskmov\w+) .*\(")

# A smaller tile would not be worth its name.
LEAST_ACCUMULATORS = 4


@dataclass
class Instruction:
    address: int
    text: str
    file: str
    line: int


@dataclass
class Kernel:
    """A function that the plugin has made."""

    code: list[Instruction]

    def region(self) -> str:
        return f"{Path(self.code[0].file).name}:{self.code[0].line}"

    def loops(self) -> Iterator[range]:
        """Yield the addresses between each backward jump and its target."""
        for jump in self.code:
            match = re.match(r"j\w+ +([0-9a-f]+) ", jump.text)
            target = int(match[1], 16) if match else 0
            if self.code[0].address <= target <= jump.address:
                yield range(target, jump.address + 1)

    def loop_around(self, address: int) -> list[str]:
        """Return the instructions of the smallest loop that has ADDRESS."""
        around = [loop for loop in self.loops() if address in loop]
        least = min(around, key=len, default=range(0))
        return [i.text for i in self.code if i.address in least]


def read_kernels(program: str) -> list[Kernel]:
    listing = subprocess.check_output(
        ["objdump", "-dl", "--no-show-raw-insn", program], text=True
    )
    kernels = []
    for function in listing.split("\n\n"):
        if not re.match(r"\w+ <.*\.polyopt\.\d+>:", function):
            continue
        code, file, line = [], "", 0
        for text in function.splitlines():
            if match := re.match(r"(/\S+):(\d+)", text):
                file, line = match[1], int(match[2])
            elif match := re.match(r" +([0-9a-f]+):\t(.*)", text):
                code.append(Instruction(int(match[1], 16), match[2], file, line))
        kernels.append(Kernel(code))
    return kernels


def has_vectors(loop: list[str]) -> bool:
    return any(ARITHMETIC.match(i) or WHOLE_MOVE.match(i) for i in loop)


def has_register_tile(loop: list[str]) -> bool:
    """Whether LOOP keeps several vectors of results, and stores few."""
    results = {i.split(",")[-1] for i in loop if ARITHMETIC.match(i)}
    stores = sum(i.endswith(")") for i in loop if WHOLE_MOVE.match(i))
    return len(results) >= LEAST_ACCUMULATORS + stores


def owners(instruction: Instruction, nests: list[Entry]) -> list[Entry]:
    """Return which NESTS of a region an INSTRUCTION may have come from."""
    earlier = [
        nest
        for nest in nests
        if Path(nest["file"]).name == Path(instruction.file).name
        and nest["line"] <= instruction.line
    ]
    return [max(earlier, key=itemgetter("line"))] if earlier else nests


def main(program: str, report: str, sample_file: str) -> None:
    entries = [json.loads(line) for line in Path(report).read_text().splitlines()]
    samples = Counter(int(a, 16) for a in Path(sample_file).read_text().split())
    tests = {"vectors": has_vectors, "register tiles": has_register_tile}
    total: Counter[tuple[int, str]] = Counter()
    borne_out: Counter[tuple[int, str]] = Counter()
    for kernel in read_kernels(program):
        nests = [
            entry
            for entry in entries
            if Path(entry.get("region", "")).name == kernel.region()
        ]
        for instruction in kernel.code:
            if not (count := samples[instruction.address]):
                continue
            loop = kernel.loop_around(instruction.address)
            for nest in owners(instruction, nests):
                for claim, test in tests.items():
                    if claim in nest["message"]:
                        total[nest["line"], claim] += count
                        borne_out[nest["line"], claim] += count * test(loop)
    for (line, claim), count in sorted(total.items()):
        if count >= LEAST_SAMPLES:
            print(line, f"{{{claim}}}", 100 * borne_out[line, claim] // count)


if __name__ == "__main__":
    main(*sys.argv[1:])
