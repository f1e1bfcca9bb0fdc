#!/usr/bin/env python3
"""Sum up the files that -fplugin-arg-polyopt-report wrote."""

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

Entry = dict[str, Any]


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


def parse(line: bytes, place: str) -> Entry:
    kinds = {"version": int, "file": str, "line": int, "column": int,
             "function": str, "target": str, "status": str, "message": str}
    try:
        entry = json.loads(line)
    except ValueError:
        entry = None
    if not isinstance(entry, dict) or not isinstance(entry.get("version"), int):
        raise BadReport(f"{place}: this is not a line of a report")
    if entry["version"] > FORMAT_VERSION:
        raise BadReport(f"{place}: a later polyopt wrote this line")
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


def read_nests(paths: Iterable[str]) -> list[Nest]:
    nests: dict[tuple[str, int, int, str], Nest] = {}
    for path in paths:
        for entry in entries_in(path):
            key = (entry["file"], entry["line"], entry["column"],
                   entry["function"])
            nests.setdefault(key, Nest(*key)).entries.append(entry)
    return [nests[key] for key in sorted(nests)]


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
    parser.add_argument("reports", nargs="+", metavar="REPORT")
    parser.add_argument(
        "--list", action="append", default=[], metavar="WHAT",
        help="list the nests with this status, gain or reason, or 'all'")
    parser.add_argument(
        "--require", action="append", default=[], metavar="NEST",
        help="fail unless a nest in FUNCTION or FILE:FUNCTION, or at"
             " FILE:LINE, is optimised; wildcards are as in the shell")
    options = parser.parse_args()
    try:
        nests = read_nests(options.reports)
    except BadReport as error:
        print(f"polyopt-report: {error}", file=sys.stderr)
        return 2

    for nest in nests:
        if {"all", nest.verdict["status"], *nest.labels} & {*options.list}:
            print(nest)
    if not options.list:
        summarise(nests)
    return 0 if all([is_met(name, nests) for name in options.require]) else 1


if __name__ == "__main__":
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    sys.exit(main())
