"""Try the plugin on GCC's own tests of loops and of execution.

Their options are taken from their directives.  Those that have a main function
are run, even where GCC only compiles them.
"""

import argparse
import re
import shlex
import sys
from pathlib import Path

from toolchain import GCC_BY_SUFFIX
from trial import Program, try_all

FOLDERS = ("gcc.dg/graphite", "gcc.dg/autopar", "gcc.dg/vect", "gcc.c-torture/execute",
           "g++.dg/graphite", "g++.dg/vect", "gfortran.dg/graphite", "gfortran.dg/vect")
LANGUAGES = {".c": ".c", ".C": ".cc", ".cc": ".cc", ".f": ".f90", ".F": ".f90", ".f90": ".f90",
             ".F90": ".f90", ".f95": ".f90", ".f03": ".f90", ".f08": ".f90"}

OPTIONS = re.compile(r'dg-(?:additional-)?options\s+(?:"([^"\\]*)"|\{([^}]*)\})(.*)')
OUR_TARGET = re.compile(r"(?<!! )\b(x86_64|lp64|avx\w*_runtime|sse\w*|fpic)")
# These would only cost time, or take the plugin's remarks or its work away.
DROPPED = re.compile(r"-fdump-|-fopt-info|-flto")
# GCC's vect.exp gives options by the start of a name.
BY_PREFIX = {"fast-math-": "-ffast-math", "no-math-errno-": "-fno-math-errno",
             "no-trapping-math-": "-fno-trapping-math", "wrapv-": "-fwrapv",
             "no-scevccp-": "-fno-tree-scev-cprop", "no-tree-dce-": "-fno-tree-dce",
             "no-tree-dom-": "-fno-tree-dominator-opts", "no-tree-fre-": "-fno-tree-fre",
             "no-tree-pre-": "-fno-tree-pre", "O1-": "-O1", "O3-": "-O3",
             "ggc-": "--param=ggc-min-expand=0 --param=ggc-min-heapsize=0"}


def own_flags(test: Path, text: str) -> list[str]:
    """Return the options that the test asks for on x86-64."""
    flags = [flags for prefix, flags in BY_PREFIX.items() if test.name.startswith(prefix)]
    flags += [quoted or braced for quoted, braced, rest in OPTIONS.findall(text)
              if "target" not in rest or OUR_TARGET.search(rest)]
    return [flag for flag in " ".join(flags).split() if not DROPPED.match(flag)]


def describe(test: Path, flags: list[str]) -> Program:
    text = test.read_text(errors="replace")
    language = LANGUAGES[test.suffix]
    runs = "dg-do run" in text if language == ".f90" else re.search(r"\bmain\s*\(", text)
    return Program(GCC_BY_SUFFIX[language], test, flags + own_flags(test, text), 5 if runs else 0)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("testsuite", type=Path, help="gcc/testsuite in GCC's sources")
    parser.add_argument("--flags", type=shlex.split, default="-O2")
    parser.add_argument("--filter", default="", help="a regular expression for paths")
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args()

    status = 0
    for folder in FOLDERS:
        tests = [test for test in sorted((args.testsuite.resolve() / folder).rglob("*"))
                 if test.suffix in LANGUAGES and re.search(args.filter, str(test))]
        if tests:
            print(folder, flush=True)
            status |= try_all(tests, lambda test, _: describe(test, args.flags), args.jobs)
    return status


if __name__ == "__main__":
    sys.exit(main())
