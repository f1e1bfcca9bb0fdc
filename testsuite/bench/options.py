"""The options that all the benchmark scripts take."""

import argparse
import re
from pathlib import Path

import toolchain


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def pattern(text: str) -> re.Pattern[str]:
    try:
        return re.compile(text)
    except re.error as error:
        raise argparse.ArgumentTypeError(error) from error


def option_parser(description: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    add = parser.add_argument
    add("--filter", type=pattern, default="", metavar="REGEX",
        help="run only the programs whose folder/name matches")
    add("--repeats", type=positive, default=3,
        help="the number of runs to take the best of")
    add("--output", type=Path, default=toolchain.BUILD / "bench",
        metavar="DIRECTORY")
    return parser
