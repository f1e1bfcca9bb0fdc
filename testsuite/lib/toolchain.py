"""The compilers and the plugin under test, and running commands with them.

The Makefile names them in the environment.  The defaults suit a script that is
started by hand after a plain `make`.
"""

import os
import shlex
import signal
import subprocess
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

TESTSUITE = Path(__file__).resolve().parents[1]
BUILD = TESTSUITE.parent / "build"

GCC_BY_SUFFIX = {
    ".c": os.environ.get("TARGET_GCC", "gcc"),
    ".cc": os.environ.get("TARGET_GXX", "g++"),
    ".f90": os.environ.get("TARGET_GFORTRAN", "gfortran"),
}
PLUGIN = os.environ.get("POLYOPT_PLUGIN", str(BUILD / "polyopt.so"))
LIBRARY_DIR = os.environ.get("POLYOPT_LIBRARY_DIR", str(BUILD))
STAND_IN = f"{LIBRARY_DIR}/stand-in/libpolyopt.so.1"
QEMU = os.environ.get("TARGET_QEMU", "").split()

LOAD_PLUGIN = f"-fplugin={PLUGIN}"
# These follow the source, since they name a library.
LIBRARY = (f"-L{LIBRARY_DIR}", "-lpolyopt", f"-Wl,-rpath,{LIBRARY_DIR}")
PARALLEL = ("-fplugin-arg-polyopt-parallel", *LIBRARY)
OPENMP = ("-fplugin-arg-polyopt-parallel=openmp", "-fopenmp")
OFFLOAD = {"opencl": ("-fplugin-arg-polyopt-offload=opencl", *LIBRARY),
           "nvptx": (f"-specs={LIBRARY_DIR}/polyopt-nvptx.specs",)}
# The settings with which offloaded code runs on a machine without a GPU.
WITHOUT_GPU = ["POLYOPT_DEVICE=cpu", f"LD_LIBRARY_PATH={LIBRARY_DIR}/mock"]
NATIVE = ("-O3", *os.environ.get("TARGET_MARCH", "-march=native").split())
# With this flag the plugin promises the same bits as plain GCC.
EXACT = "-ffp-contract=off"
# GCC's own -O3 can reorder a floating-point sum, so -O2 defines what is right.
REFERENCE = ("-O2", EXACT)

Command = Sequence[str | Path]


@dataclass(frozen=True)
class Finished:
    """What a command that succeeded printed, and how long it took."""

    stdout: str
    stderr: str
    seconds: float


class CommandFailed(Exception):
    """A command crashed, hung or exited with a status other than 0."""

    def __init__(self, command: Command, how: str, stderr: str = "") -> None:
        super().__init__(f"{quoted(command)}: {how}\n{stderr}".rstrip())
        self.how = how
        self.stderr = stderr


def quoted(command: Command) -> str:
    """Return the command as one would type it."""
    return shlex.join(map(str, command))


def on_target(program: str, settings: Sequence[str] = ()) -> Command:
    """Return the command that runs a program with NAME=VALUE settings."""
    if QEMU:
        return [*QEMU, *(word for setting in settings
                         for word in ("-E", setting)), program]
    return ["env", *settings, program] if settings else [program]


def run(command: Command, limit: int, cwd: Path | None = None) -> Finished:
    """Run the command for at most `limit` seconds, or raise CommandFailed."""
    started = time.perf_counter()
    # Unlike subprocess's own limit, timeout also ends the driver's cc1.
    result = subprocess.run(
        ["timeout", "--kill-after=5", str(limit), *command],
        cwd=cwd, stdin=subprocess.DEVNULL, capture_output=True,
        text=True, errors="replace")
    seconds = time.perf_counter() - started

    status = result.returncode
    if status == 0:
        return Finished(result.stdout, result.stderr, seconds)
    if seconds >= limit:
        how = f"timed out after {limit} s"
    elif status < 0:
        how = f"crashed: {signal.strsignal(-status)}"
    else:
        how = f"exited with status {status}"
    raise CommandFailed(command, how, result.stderr)
