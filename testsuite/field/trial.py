"""Trying one program under `force`, and judging it against plain GCC.

Plain GCC is asked only where its answer matters.  The limits are on processor
time, so that a busy machine does not look like a hang.
"""

import re
import subprocess
import tempfile
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from toolchain import EXACT, LOAD_PLUGIN, Command, quoted

FORCED = (LOAD_PLUGIN, "-fplugin-arg-polyopt-force", "-fplugin-arg-polyopt-trace",
          "-fopt-info-loop-optimized-missed")
OPTIMISED = "polyopt: loop nest optimised"
# The reasons with which the plugin's own checks report its bugs.
CAUGHT = re.compile(r".*\[(isl-error|illegal-schedule|invalid-kernel)\]")
CRASHED = re.compile(r"internal compiler error|signal terminated program")
COMPILE_SECONDS = 60

Item = TypeVar("Item")


@dataclass(frozen=True)
class Program:
    """A source file, and how to build it.  It runs if it has `seconds`."""

    compiler: str
    source: Path
    flags: Sequence[str]
    seconds: int


class Fault(Exception):
    """The plugin did what plain GCC does not."""

    def __init__(self, what: str, command: Command, details: str = "") -> None:
        super().__init__(f"{what}\n  {quoted(command)}\n{details[-1500:]}".rstrip())


def limited(command: Command, seconds: int, cwd: Path) -> subprocess.CompletedProcess[str]:
    """Run the command for at most so many seconds of processor time."""
    return subprocess.run(["prlimit", f"--cpu={seconds}", "--core=0", *command], cwd=cwd,
                          stdin=subprocess.DEVNULL, capture_output=True, text=True,
                          errors="replace")


def judge(program: Program, work: Path) -> str:
    """Return how far the program got in the folder `work`, or raise Fault."""
    plain: Command = [program.compiler, "-w", "-fchecking", *program.flags, EXACT, program.source]
    forced = [*plain, *FORCED]

    def build(command: Command) -> subprocess.CompletedProcess[str]:
        return limited(command, COMPILE_SECONDS, work)

    def outcome(command: Command) -> subprocess.CompletedProcess[str]:
        linked = build([*command, "-lm"])
        return linked if linked.returncode else limited(["./a.out"], program.seconds, work)

    compiled = build([*forced, "-c", "-o", "forced.o"])
    if compiled.returncode:
        refused = build([*plain, "-c"])
        if not refused.returncode or (CRASHED.search(compiled.stderr)
                                      and not CRASHED.search(refused.stderr)):
            raise Fault("does not compile", forced, compiled.stderr)
        return "plain GCC does not compile it"
    if caught := CAUGHT.search(compiled.stderr):
        raise Fault("a check failed", forced, caught[0])
    if OPTIMISED not in compiled.stderr:
        return "no kernel"
    if not program.seconds:
        return "a kernel, compiled only"

    actual = outcome([program.compiler, *program.flags, "forced.o"])
    if actual.returncode or actual.stdout:
        expected = outcome(plain)
        if expected.returncode:
            return "a kernel, but fails or does not end with plain GCC"
        if actual.returncode or actual.stdout != expected.stdout:
            if limited(["./a.out"], program.seconds, work).stdout != expected.stdout:
                return "a kernel, but its output varies with plain GCC"
            raise Fault(f"wrong result (status {actual.returncode})", forced, actual.stderr)
    return "a kernel ran" if "ran serial" in actual.stderr else "a kernel, which did not run"


def try_all(items: Iterable[Item], make: Callable[[Item, Path], Program], jobs: int) -> int:
    """Judge the program that `make` gives for each item and an empty folder.

    Print the faults and the totals, and return an exit status.
    """
    def try_one(item: Item) -> str:
        with tempfile.TemporaryDirectory() as folder:
            try:
                return judge(make(item, Path(folder)), Path(folder))
            except Fault as fault:
                print(f"FAULT: {item}: {fault}", flush=True)
                return "fault"

    with ThreadPoolExecutor(jobs) as pool:
        totals = Counter(pool.map(try_one, items))
    for verdict, count in sorted(totals.items()):
        print(f"{count:6} {verdict}")
    print(f"{totals.total():6} programs, {totals['fault']} faults", flush=True)
    return int(totals["fault"] > 0 or not totals)
