#!/usr/bin/env python3
"""Sum up the files that -fplugin-arg-polyopt-report wrote.  Given the profile
of a run too, list the nests by their time."""

from __future__ import annotations

import argparse
import json
import signal
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from typing import Any

FORMAT_VERSION = 1

# The timer's own cost is a good part of a call of fewer nanoseconds.
SHORT_CALL = 500

Entry = dict[str, Any]
Place = tuple[str, int, int, str]


class BadReport(Exception):
    """A file cannot be read, or is not a report."""


@dataclass
class Nest:
    """A nest of the source, with an entry for each copy and each target."""

    file: str
    line: int
    column: int
    function: str
    entries: list[Entry] = field(default_factory=list)

    @property
    def verdict(self) -> Entry:
        """The entry that did best: offloaded, optimised, or the host's."""
        return max(reversed(self.entries), key=lambda entry: (
            entry["status"] == "offloaded", entry["status"] == "optimised",
            entry["target"] == "host"))

    @property
    def is_optimised(self) -> bool:
        return bool(self.verdict["status"] != "declined")

    @property
    def labels(self) -> list[str]:
        """Its gains, or else the reason for its having none."""
        key = "gains" if self.is_optimised else "reason"
        return str(self.verdict.get(key, "")).split(", ")

    def is_named(self, name: str) -> bool:
        """Whether `name` is its FUNCTION, FILE:FUNCTION or FILE:LINE."""
        scopes, folders = self.function.split("::"), self.file.split("/")
        functions = ["::".join(scopes[i:]) for i in range(len(scopes))]
        files = ["/".join(folders[i:]) for i in range(len(folders))]
        names = functions + [f"{file}:{place}" for file in files
                             for place in (*functions, self.line)]
        return any(own == name or fnmatchcase(own, name) for own in names)

    def __str__(self) -> str:
        return (f"{self.file}:{self.line}:{self.column}: in {self.function}:"
                f" {self.verdict['message']}")


@dataclass
class Timing:
    """The lines of a profile for a nest, or a region that starts with it."""

    place: Place
    nests: int
    has_kernel: bool
    entries: list[Entry] = field(default_factory=list)

    def total(self, key: str, *versions: str) -> int:
        """The sum of `key` over `versions`, or else over all that a build
        without `verify` runs."""
        return sum(entry[key] for entry in self.entries
                   if entry["ran"] in (versions or ("kernel", "source")))

    def heading(self) -> str:
        file, line, column, function = self.place
        others = f", and {counted(self.nests - 1, 'nest')} after it"
        return (f"{file}:{line}:{column}: in {function}"
                + (others if self.nests > 1 else ""))

    def notes(self) -> Iterator[str]:
        """What ran, and what may make the time misleading."""
        if calls := self.total("calls", "kernel"):
            source = self.total("nanoseconds", "reference")
            speed_up = source / max(self.total("nanoseconds", "kernel"), 1)
            yield (f"the kernel ran in {counted(calls, 'call')}"
                   + (f", with a speed-up of {speed_up:.2f}" if source else ""))
        for cause in sorted({entry.get("cause", "") for entry in self.entries}
                            - {""}):
            alike = [entry for entry in self.entries
                     if entry.get("cause") == cause]
            calls = sum(entry["calls"] for entry in alike)
            seconds = sum(entry["nanoseconds"] for entry in alike) / 1e9
            sizes = alike[0].get("sizes")
            yield (f"the source ran in {counted(calls, 'call')}, for"
                   f" {seconds:.3f} s: {cause}"
                   + (f" (first at {sizes})" if sizes else ""))
        calls = self.total("calls")
        if calls >= 1000 and self.total("nanoseconds") < calls * SHORT_CALL:
            yield "its calls are short, so much of this time is the timer's"


def parse(line: bytes, place: str) -> Entry:
    kinds: dict[str, type] = {"version": int, "file": str, "line": int,
                              "column": int, "function": str}
    try:
        entry = json.loads(line.decode(errors="replace"))
    except ValueError:
        entry = None
    if not isinstance(entry, dict) or not isinstance(entry.get("version"), int):
        raise BadReport(f"{place}: this is not a line of a report")
    if entry["version"] > FORMAT_VERSION:
        raise BadReport(f"{place}: a later polyopt wrote this line")
    if "ran" in entry:
        kinds |= {"nests": int, "ran": str, "calls": int, "nanoseconds": int}
        kinds |= {key: str for key in ("cause", "sizes") if key in entry}
    else:
        kinds |= {"target": str, "status": str, "message": str}
    for key, kind in kinds.items():
        if not isinstance(entry.get(key), kind):
            raise BadReport(f"{place}: '{key}' is missing or of a wrong type")
    return entry


def entries_in(path: str) -> Iterator[Entry]:
    try:
        with open(path, "rb") as file:
            for number, line in enumerate(file, 1):
                if line.strip():
                    yield parse(line, f"{path}:{number}")
    except OSError as error:
        raise BadReport(f"{path}: {error.strerror}") from error


def place_of(entry: Entry) -> Place:
    return entry["file"], entry["line"], entry["column"], entry["function"]


def gather_nests(entries: Iterable[Entry]) -> list[Nest]:
    nests: dict[Place, Nest] = {}
    for entry in entries:
        key = place_of(entry)
        nests.setdefault(key, Nest(*key)).entries.append(entry)
    return [nests[key] for key in sorted(nests)]


def gather_timings(entries: Iterable[Entry]) -> list[Timing]:
    """The longest first.  Copies of a nest that fared alike count as one."""
    timings: dict[tuple[Place, int, bool], Timing] = {}
    for entry in entries:
        key = (place_of(entry), entry["nests"],
               entry["ran"] != "source" or "cause" in entry)
        timings.setdefault(key, Timing(*key)).entries.append(entry)
    return sorted(timings.values(),
                  key=lambda timing: -timing.total("nanoseconds"))


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def summarise(nests: list[Nest]) -> None:
    print(counted(len(nests), "loop nest"), "in",
          counted(len({nest.file for nest in nests}), "file"))
    for status in "offloaded", "optimised", "declined":
        alike = [nest for nest in nests if nest.verdict["status"] == status]
        if alike or status != "offloaded":
            print(f"{len(alike):6} {status}")
        labels = Counter(label for nest in alike for label in nest.labels)
        for label, count in labels.most_common():
            print(f"{count:10} {label}")


def compilers_notes(timing: Timing, report: list[Entry]) -> list[str]:
    """The latest messages in `report` on a copy that fared as `timing` did:
    that of its first nest, and then those of the others in its region."""
    status = "optimised" if timing.has_kernel else "declined"
    for at in reversed(range(len(report))):
        first = report[at]
        if place_of(first) == timing.place and first["status"] == status:
            others = [entry for entry in report[at + 1:]
                      if "region" in first
                      and entry.get("region") == first["region"]]
            return [first["message"],
                    *(f"line {entry['line']}: {entry['message']}"
                      for entry in others[:timing.nests - 1])]
    done = "optimised" if timing.has_kernel else "left alone"
    return [f"{done}; the report has no line on it"]


def rank(timings: list[Timing], report: list[Entry], top: int) -> None:
    whole = sum(timing.total("nanoseconds") for timing in timings)
    in_kernels = sum(timing.total("nanoseconds", "kernel")
                     for timing in timings)
    print(f"{whole / 1e9:.3f} s in",
          counted(sum(timing.nests for timing in timings), "loop nest") + ",",
          f"{in_kernels / max(whole, 1):.0%} of it in kernels")
    print(f"{'share':>6} {'seconds':>9} {'calls':>10}  nest")
    for timing in timings[:top] if top > 0 else timings:
        time = timing.total("nanoseconds")
        print(f"{time / max(whole, 1):6.1%} {time / 1e9:9.3f}"
              f" {timing.total('calls'):10}  {timing.heading()}")
        for note in *compilers_notes(timing, report), *timing.notes():
            print(" " * 7 + note)


def is_met(name: str, nests: list[Nest]) -> bool:
    """Whether a nest called `name` is optimised.  If none is, say why."""
    named = [nest for nest in nests if nest.is_named(name)]
    if any(nest.is_optimised for nest in named):
        return True
    print(f"polyopt-report: {name}",
          "is not optimised" if named else "names no nest in the report",
          file=sys.stderr)
    for nest in named:
        print(nest, file=sys.stderr)
    return False


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="polyopt-report", description=__doc__,
        epilog="The exit status is 1 if a required nest is not optimised,"
               " and 2 if a report cannot be read.")
    parser.add_argument("files", nargs="+", metavar="FILE",
                        help="a report or a profile")
    parser.add_argument(
        "--list", action="append", default=[], metavar="WHAT",
        help="list the nests with this status, gain or reason, or 'all'")
    parser.add_argument(
        "--require", action="append", default=[], metavar="NEST",
        help="fail unless a nest in FUNCTION or FILE:FUNCTION, or at"
             " FILE:LINE, is optimised; wildcards are as in the shell")
    parser.add_argument(
        "--top", type=int, default=10, metavar="N",
        help="list the N nests of a profile that take longest, or all for 0;"
             " the default is 10")
    options = parser.parse_args()
    try:
        entries = [entry for path in options.files
                   for entry in entries_in(path)]
    except BadReport as error:
        print(f"polyopt-report: {error}", file=sys.stderr)
        return 2

    report = [entry for entry in entries if "ran" not in entry]
    nests = gather_nests(report)
    timings = gather_timings(entry for entry in entries if "ran" in entry)
    for nest in nests:
        if {"all", nest.verdict["status"], *nest.labels} & {*options.list}:
            print(nest)
    if timings and not options.list:
        rank(timings, report, options.top)
    elif not options.list:
        summarise(nests)
    return 0 if all([is_met(name, nests) for name in options.require]) else 1


if __name__ == "__main__":
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    sys.exit(main())
