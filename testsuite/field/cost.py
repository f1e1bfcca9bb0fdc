"""Measuring what the plugin adds to the compilations that record.sh has seen.

Each is repeated with and without the plugin, both at once on one core.  They
take turns every few milliseconds, so whatever slows one slows the other.
"""

import os
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

SOURCE_SUFFIXES = (".c", ".cc", ".cpp", ".f", ".f90")


@dataclass
class Cost:
    """Processor time, and bytes of code and read-only data."""

    seconds: float = 0
    size: int = 0


def compilations(records: Path) -> dict[Path, tuple[Path, list[str]]]:
    """Return a directory and a command, less its output, for each source."""
    found = {}
    for record in records.iterdir():
        directory, *command = record.read_text().split("\0")[:-1]
        if "-o" in command:
            del command[command.index("-o"):command.index("-o") + 2]
        sources = [Path(directory, word) for word in command if word.endswith(SOURCE_SUFFIXES)]
        # A configuration test's source or directory is gone.
        is_kept = all(path.exists() for path in [Path(directory), *sources])
        if "-c" in command and len(sources) == 1 and is_kept:
            found[sources[0]] = Path(directory), command
    return found


def race(directory: Path, *runners: tuple[list[str], Cost]) -> None:
    """Run the commands together on one core, and add to the cost of each."""
    core = str(max(os.sched_getaffinity(0)))
    with tempfile.TemporaryDirectory() as folder:
        outputs = [f"{folder}/{i}.o" for i in range(len(runners))]
        children = [subprocess.Popen(["taskset", "-c", core, *command, "-w", "-o", output],
                                     cwd=directory)
                    for (command, _), output in zip(runners, outputs)]
        for (command, cost), output, child in zip(runners, outputs, children):
            _, status, usage = os.wait4(child.pid, 0)
            child.returncode = os.waitstatus_to_exitcode(status)
            if child.returncode:
                raise subprocess.CalledProcessError(child.returncode, command)
            cost.seconds += usage.ru_utime + usage.ru_stime
            cost.size += int(subprocess.check_output(["size", output]).split()[6])


def measure(records: Path, repeats: int) -> tuple[Cost, Cost]:
    """Return the cost without the plugin and with it, summed over `repeats`."""
    plain, plugged = Cost(), Cost()
    for turn, (directory, command) in enumerate(sorted(compilations(records).values()) * repeats):
        command = [word for word in command if not word.startswith("-fopt-info")]
        runners = [([word for word in command if not word.startswith("-fplugin")], plain),
                   (command, plugged)]
        race(directory, *(reversed(runners) if turn % 2 else runners))
    return plain, plugged
