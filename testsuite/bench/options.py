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


def built_plugin(text: str) -> Path:
    """Return the plugin in a build's folder, or in its checkout's `build`."""
    for folder in Path(text), Path(text, "build"):
        if (folder / "polyopt.so").is_file():
            return folder.resolve() / "polyopt.so"
    raise argparse.ArgumentTypeError(f"there is no polyopt.so in {text}")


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
