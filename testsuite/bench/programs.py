"""The programs that the benchmarks time."""

import re
from dataclasses import dataclass
from pathlib import Path

from compilers import AUTOPAR, GCC, GRAPHITE, OPENBLAS
from toolchain import GCC_BY_SUFFIX, TESTSUITE

FOLDERS = ("workloads", "spellings", "applications", "pitfalls")
FLAGS_LINE = re.compile(r"^[ \t/*!]*flags: (.*?)[ */]*$", re.MULTILINE)


@dataclass(frozen=True)
class Program:
    group: str
    name: str
    source: Path
    flags: list[str]
    left_out: tuple[str, ...] = (OPENBLAS.name,)
    hash_arguments: tuple[str, ...] = ()


def workloads(group: str) -> list[Program]:
    return [Program(group, source.name, source,
                    " ".join(FLAGS_LINE.findall(source.read_text())).split())
            for source in sorted((TESTSUITE / "programs" / group).iterdir())
            if source.suffix in GCC_BY_SUFFIX]


def product(name: str, real: str, size: int) -> Program:
    """Return a matrix product.

    GCC's own code takes minutes on a huge one, which rules out timing it, and
    getting a reference hash from it at any size but the small.
    """
    huge = size > 2000
    return Program("products", f"{name}-{size}", TESTSUITE / "bench/gemm.c",
                   [f"-DREAL={real}", f"-DGEMM={name}_", f"-DSIZE={size}"],
                   (GCC.name, GRAPHITE.name, AUTOPAR) if huge else (),
                   ("small",) if huge else ())


def products() -> list[Program]:
    return [product(name, real, size)
            for name, real in (("dgemm", "double"), ("sgemm", "float"))
            for size in (1000, 3000)]


def matching(pattern: re.Pattern[str],
             programs: list[Program]) -> list[Program]:
    """Return the programs that the filter selects.  Exit if there are none."""
    chosen = [program for program in programs
              if pattern.search(f"{program.group}/{program.name}")]
    if not chosen:
        raise SystemExit("No program matches the filter.")
    return chosen
