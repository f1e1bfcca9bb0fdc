"""Build and test Debian's source packages with the plugin, and print a table."""

import argparse
import os
import re
import shutil
import subprocess
import sys
from configparser import ConfigParser, SectionProxy
from pathlib import Path

from cost import measure
from toolchain import GCC_BY_SUFFIX, LOAD_PLUGIN
from trial import CAUGHT, OPTIMISED

HERE = Path(__file__).resolve().parent
COMPILERS = {"CC": ".c", "CXX": ".cc", "FC": ".f90"}
HEADER = """\
| Package | Version | Language | Nests | With `force` | Compile time | Code | Tests |
|---|---|---|--:|--:|--:|--:|---|"""
# For packages that are not numeric.
MAX_TIME, MAX_SIZE = 0.03, 0.01


def fetch(name: str, home: Path) -> Path | None:
    """Return the description of the package's source, downloaded if need be, or None."""
    home.mkdir(parents=True, exist_ok=True)
    if not any(home.glob("*.dsc")):
        if subprocess.call(["apt-get", "-qq", "source", "--download-only", name], cwd=home):
            shutil.rmtree(home)
    return max(home.glob("*.dsc"), default=None)


def shell(script: str, tree: Path, flags: str, log: Path, records: str = "") -> bool:
    """Run the script in the tree, with Debian's flags and these.  Return whether all is well."""
    env = os.environ | {f"DEB_{kind}FLAGS_APPEND": flags for kind in ("C", "CXX", "F", "FC")}
    env |= {name: f"{HERE}/record.sh {GCC_BY_SUFFIX[suffix]}" for name, suffix in COMPILERS.items()}
    env |= {"POLYOPT_RECORDS": records, "MAKEFLAGS": ""}
    script = 'eval "$(dpkg-buildflags --export=sh)"; ' + script.replace("\n", " ")
    with log.open("w") as output:
        status = subprocess.call(["sh", "-c", script], cwd=tree, env=env, stdin=subprocess.DEVNULL,
                                 stdout=output, stderr=output)
    if status or CAUGHT.search(log.read_text(errors="replace")):
        print(f"FAULT: see {log}", file=sys.stderr)
        return False
    return True


def build(recipe: SectionProxy, dsc: Path, mode: str, tests: bool) -> tuple[int, bool]:
    """Build in a new folder.  Return how many nests were optimised, and whether all is well."""
    folder = dsc.parent / mode
    shutil.rmtree(folder, ignore_errors=True)
    (folder / "records").mkdir(parents=True)
    tree, log = folder / "tree", folder / "build.log"
    subprocess.run(["dpkg-source", "-x", dsc, tree], check=True, capture_output=True)
    flags = f"{LOAD_PLUGIN} -fopt-info-loop-optimized-missed"
    if mode == "force":
        flags += " -fplugin-arg-polyopt-force -fchecking"
    is_well = shell(recipe["build"], tree, flags, log, str(folder / "records"))
    if is_well and tests:
        is_well = shell(recipe["test"], tree, flags, folder / "test.log")
    return len(set(re.findall(f".*{OPTIMISED}", log.read_text(errors="replace")))), is_well


def report(recipe: SectionProxy, home: Path, tests: bool, repeats: int) -> bool:
    """Print the package's row.  Return whether it passes and keeps within the limits."""
    dsc = fetch(recipe.name, home)
    if not dsc:
        print(f"| {recipe.name} | | | | | | | not downloaded |", flush=True)
        return False
    nests, passes = build(recipe, dsc, "default", tests)
    forced_nests, passes_forced = build(recipe, dsc, "force", tests)
    if not passes or not passes_forced:
        print(f"| {recipe.name} | | | | | | | FAIL |", flush=True)
        return False
    plain, plugged = measure(home / "default" / "records", repeats)
    time, size = plugged.seconds / plain.seconds - 1, plugged.size / plain.size - 1
    print(f"| {recipe.name} | {dsc.stem.partition('_')[2]} | {recipe['language']} | {nests} "
          f"| {forced_nests} | {time:+.1%} | {size:+.1%} | {'pass' if tests else ''} |", flush=True)
    return recipe.getboolean("numeric") or (time <= MAX_TIME and size <= MAX_SIZE)


def main() -> int:
    recipes = ConfigParser()
    recipes.read(HERE / "packages.ini")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to download and build")
    parser.add_argument("--filter", default="", help="a regular expression for names")
    parser.add_argument("--no-tests", action="store_true")
    parser.add_argument("--repeats", type=int, default=1, help="how often to time each file")
    args = parser.parse_args()

    print(HEADER, flush=True)
    results = [report(recipes[name], args.folder.resolve() / name, not args.no_tests, args.repeats)
               for name in recipes.sections() if re.search(args.filter, name)]
    return int(not all(results))


if __name__ == "__main__":
    sys.exit(main())
