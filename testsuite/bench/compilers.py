"""The compilers that the benchmarks compare."""

import os
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from toolchain import GCC_BY_SUFFIX, LOAD_PLUGIN, PARALLEL, CommandFailed, run


@dataclass(frozen=True, eq=False)
class Compiler:
    """A driver for each kind of source, and the options that set it apart."""

    name: str
    drivers: Mapping[str, str]
    flags: tuple[str, ...] = ()
    unwanted: tuple[str, ...] = ()
    threads: int = 1

    def command(self, source: Path, options: Sequence[str]) -> list[str]:
        return [self.drivers[source.suffix], str(source), *self.flags, "-lm",
                *(option for option in options if option not in self.unwanted)]

    @property
    def family(self) -> str:
        """The name, without the number of threads."""
        return self.name.partition("-")[0]

    def threaded(self, threads: int, *flags: str) -> "Compiler":
        """Return this compiler with the flags that make it use threads."""
        return replace(self, name=f"{self.name}-{threads}t",
                       flags=(*self.flags, *flags), threads=threads)

    def version(self) -> str:
        return run([self.drivers[".c"], "--version"], 10).stdout.split("\n")[0]

    def is_installed(self) -> bool:
        with tempfile.TemporaryDirectory() as directory:
            source = Path(directory) / "probe.c"
            source.write_text("int main (void) { return 0; }\n")
            try:
                run(self.command(source, ["-O3"]), 60, source.parent)
            except CommandFailed:
                return False
        return True


CLANG = os.environ.get("BENCH_CLANG", "clang-22")
CLANG_BY_SUFFIX = {".c": CLANG, ".cc": CLANG.replace("clang", "clang++")}

GCC = Compiler("gcc", GCC_BY_SUFFIX)
POLYOPT = Compiler("polyopt", GCC_BY_SUFFIX, (LOAD_PLUGIN,))
GRAPHITE = Compiler("graphite", GCC_BY_SUFFIX, ("-floop-nest-optimize",))
# On one thread OpenMP adds nothing, and Clang's would need another library.
POLLY = Compiler("polly", CLANG_BY_SUFFIX, ("-mllvm", "-polly"), ("-fopenmp",))
# No compiler, but the limit for one: gemm.c calls the library when asked to.
OPENBLAS = Compiler("openblas", GCC_BY_SUFFIX, ("-DUSE_BLAS", "-lopenblas"))

PEERS = (GRAPHITE, POLLY, OPENBLAS)
# GCC's own paralleliser, which has no serial form.
AUTOPAR = "autopar"
# Another build of the plugin, to compare this one with.
BASELINE = "baseline"


def baselines(plugin: Path, threads: int) -> list[Compiler]:
    """Return the serial and the threaded form of another build's plugin.

    The threaded one takes the libpolyopt that is beside the plugin.
    """
    serial = Compiler(BASELINE, GCC_BY_SUFFIX, (f"-fplugin={plugin}",))
    if threads == 1:
        return [serial]
    return [serial, serial.threaded(
        threads, f"-L{plugin.parent}", f"-Wl,-rpath,{plugin.parent}",
        *PARALLEL)]


def threaded_polyopt(threads: int) -> Compiler:
    return POLYOPT.threaded(threads, *PARALLEL)


def threaded_peers(threads: int) -> list[Compiler]:
    autopar = Compiler(AUTOPAR, GCC_BY_SUFFIX)
    return [POLLY.threaded(threads, "-mllvm", "-polly-parallel", "-lgomp"),
            autopar.threaded(threads, f"-ftree-parallelize-loops={threads}")]
