"""Building one program with several compilers, and timing the builds."""

import os
import sys
import tempfile
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from compilers import GCC, POLYOPT, Compiler
from toolchain import EXACT, NATIVE, REFERENCE, CommandFailed, run

TIME_LIMIT = 60


@dataclass
class Result:
    """How one compiler did on one program."""

    seconds: float | None = None
    compile_seconds: float | None = None
    problem: str = ""


def execute(program: Path, arguments: Sequence[str],
            threads: int = 1) -> tuple[str, float]:
    """Return the hash and the kernel's seconds that the program prints."""
    output = run(["env", f"OMP_NUM_THREADS={threads}", program, *arguments],
                 TIME_LIMIT).stdout
    _, digest, _, seconds = output.split()
    return digest, float(seconds)


class Contest:
    """The builds of one source, in a directory that the next one reuses.

    Each compiler builds twice: as users would, for the timings, and without
    contraction, for the hash, unless no hashes are wanted.  What is not timed
    runs on all the cores.
    """

    def __init__(self, source: Path, flags: Sequence[str],
                 compilers: Iterable[Compiler], directory: Path,
                 level: Sequence[str] = NATIVE, hashes: bool = True) -> None:
        self.source = source
        self.flags = flags
        self.directory = directory.resolve()
        self.directory.mkdir(parents=True, exist_ok=True)
        self.results = {compiler: Result() for compiler in compilers
                        if source.suffix in compiler.drivers}

        if hashes:
            self._build(GCC, REFERENCE, self.directory / "reference")
        compared = [c for c in (GCC, POLYOPT) if c in self.results]

        def build(compiler: Compiler) -> None:
            self.results[compiler].compile_seconds = self._build(
                compiler, level, self.timed(compiler))

        def build_rest(compiler: Compiler) -> None:
            if compiler not in compared:
                build(compiler)
            if hashes:
                self._build(compiler, [*level, EXACT], self.exact(compiler))

        self._for_each(build, compared, jobs=1)
        self._for_each(build_rest, self._running())

    def timed(self, compiler: Compiler) -> Path:
        return self.directory / compiler.name

    def exact(self, compiler: Compiler) -> Path:
        return self.directory / f"{compiler.name}-exact"

    def check_hashes(self, arguments: Sequence[str],
                     exempt: Compiler | None = None) -> None:
        """Mark the results whose hash is not that of plain -O2."""
        expected, _ = execute(self.directory / "reference", arguments)

        def check(compiler: Compiler) -> None:
            if compiler is not exempt and expected != execute(
                    self.exact(compiler), arguments, compiler.threads)[0]:
                self.results[compiler].problem = "hash differs"

        self._for_each(check, self._running())

    def time(self, arguments: Sequence[str], repeats: int) -> None:
        """Record each build's best time.

        The builds take turns, so that a noisy spell slows them all alike.
        """
        times: dict[Compiler, list[float]] = {c: [] for c in self.results}

        def time_once(compiler: Compiler) -> None:
            times[compiler].append(execute(self.timed(compiler), arguments,
                                           compiler.threads)[1])

        for _ in range(repeats):
            self._for_each(time_once, self._running(), jobs=1)
        for compiler in self._running():
            self.results[compiler].seconds = min(times[compiler])

    def _build(self, compiler: Compiler, options: Sequence[str],
               output: Path) -> float:
        command = compiler.command(self.source, [*options, *self.flags])
        # Fortran writes its modules to the current folder.
        with tempfile.TemporaryDirectory() as folder:
            return run([*command, "-o", output], TIME_LIMIT,
                       Path(folder)).seconds

    def _running(self) -> list[Compiler]:
        return [compiler for compiler, result in self.results.items()
                if result.problem != "failed"]

    def _for_each(self, step: Callable[[Compiler], None],
                  compilers: Sequence[Compiler],
                  jobs: int | None = os.cpu_count()) -> None:
        """Take the step for each compiler, and give up on those that fail."""
        def attempt(compiler: Compiler) -> None:
            try:
                step(compiler)
            except CommandFailed as error:
                print(error, file=sys.stderr)
                self.results[compiler] = Result(problem="failed")

        with ThreadPoolExecutor(jobs) as pool:
            list(pool.map(attempt, compilers))


def speedup(results: dict[Compiler, Result], compiler: Compiler,
            baseline: Compiler = GCC) -> float | None:
    """Return how many times faster than the baseline the compiler's code is.

    There is no answer unless both were timed.
    """
    ours, theirs = (results.get(c, Result()).seconds
                    for c in (compiler, baseline))
    return theirs / ours if ours and theirs else None
