"""How many kernels have new code, and run it.  Without it, matching hashes prove nothing."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

KERNEL_START = re.compile(r".*\b(?:void|subroutine) (k\d+) ?\(")
KERNEL_END = re.compile(r"\}|\s*end subroutine")
OPTIMISED = re.compile(r"^(.*?):(\d+):\d+: optimized: polyopt: ", re.MULTILINE)
TRACE_LINE = re.compile(r"^polyopt: (.*):(\d+): ran (\w+)$", re.MULTILINE)


@dataclass(frozen=True)
class Share:
    count: int = 0
    kernels: int = 0

    def __add__(self, other: Share) -> Share:
        return Share(self.count + other.count, self.kernels + other.kernels)

    def __str__(self) -> str:
        return f"{self.count} of {self.kernels} kernels ({self.count / max(self.kernels, 1):.0%})"

    def reaches(self, percent: int) -> bool:
        return 100 * self.count >= percent * max(self.kernels, 1)


def kernel_lines(program: str) -> Iterator[range]:
    """Yield the line numbers of each of the functions k0, k1 and so on."""
    start = None
    for number, line in enumerate(program.splitlines(), 1):
        if KERNEL_START.match(line):
            start = number
        elif start and KERNEL_END.match(line):
            yield range(start, number + 1)
            start = None


def _share_at(source: Path, places: Iterable[tuple[str, str]]) -> Share:
    """Return how many of the source's kernels hold one of the places, each a file and a line."""
    kernels = list(kernel_lines(source.read_text()))
    found = {int(line) for file, line in places if Path(file).name == source.name}
    return Share(sum(not found.isdisjoint(lines) for lines in kernels), len(kernels))


def share_optimised(source: Path, remarks: str) -> Share:
    """Return in how many of the source's kernels the remarks show an optimised nest."""
    return _share_at(source, OPTIMISED.findall(remarks))


def share_that_ran(source: Path, trace: str, version: str) -> Share:
    """Return in how many of the source's kernels the trace shows the version."""
    return _share_at(source, ((file, line) for file, line, what in TRACE_LINE.findall(trace)
                              if what == version))
