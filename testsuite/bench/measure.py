"""Building one program with several compilers, and timing the builds."""

import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from compilers import GCC, Compiler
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
    contraction, for the hash.
    """

    def __init__(self, source: Path, flags: Sequence[str],
                 compilers: Iterable[Compiler], directory: Path,
                 level: Sequence[str] = NATIVE) -> None:
        self.source = source
        self.flags = flags
        self.directory = directory.resolve()
        self.directory.mkdir(parents=True, exist_ok=True)
        self.results = {compiler: Result() for compiler in compilers
                        if source.suffix in compiler.drivers}

        self._build(GCC, REFERENCE, self.directory / "reference")
        for compiler, result in self.results.items():
            try:
                result.compile_seconds = self._build(
                    compiler, level, self.timed(compiler))
                self._build(compiler, [*level, EXACT], self.exact(compiler))
            except CommandFailed as error:
                self._give_up(compiler, error)

    def timed(self, compiler: Compiler) -> Path:
        return self.directory / compiler.name

    def exact(self, compiler: Compiler) -> Path:
        return self.directory / f"{compiler.name}-exact"

    def check_hashes(self, arguments: Sequence[str],
                     exempt: Compiler | None = None) -> None:
        """Mark the results whose hash is not that of plain -O2."""
        expected, _ = execute(self.directory / "reference", arguments)
        for compiler in self._running():
            try:
                if compiler is not exempt and expected != execute(
                        self.exact(compiler), arguments, compiler.threads)[0]:
                    self.results[compiler].problem = "hash differs"
            except CommandFailed as error:
                self._give_up(compiler, error)

    def time(self, arguments: Sequence[str], repeats: int) -> None:
        """Record each build's best time.

        The builds take turns, so that a noisy spell slows them all alike.
        """
        times: dict[Compiler, list[float]] = {c: [] for c in self.results}
        for _ in range(repeats):
            for compiler in self._running():
                try:
                    _, seconds = execute(self.timed(compiler), arguments,
                                         compiler.threads)
                    times[compiler].append(seconds)
                except CommandFailed as error:
                    self._give_up(compiler, error)
        for compiler in self._running():
            self.results[compiler].seconds = min(times[compiler])

    def _build(self, compiler: Compiler, options: Sequence[str],
               output: Path) -> float:
        command = compiler.command(self.source, [*options, *self.flags])
        return run([*command, "-o", output], TIME_LIMIT,
                   self.directory).seconds

    def _running(self) -> list[Compiler]:
        return [compiler for compiler, result in self.results.items()
                if result.problem != "failed"]

    def _give_up(self, compiler: Compiler, error: CommandFailed) -> None:
        print(error, file=sys.stderr)
        self.results[compiler] = Result(problem="failed")


def speedup(results: dict[Compiler, Result], compiler: Compiler,
            baseline: Compiler = GCC) -> float | None:
    """Return how many times faster than the baseline the compiler's code is.

    There is no answer unless both were timed.
    """
    ours, theirs = (results.get(c, Result()).seconds
                    for c in (compiler, baseline))
    return theirs / ours if ours and theirs else None
