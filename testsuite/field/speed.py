"""Time Debian's numeric libraries with and without the plugin, and print a table for each."""

import argparse
import math
import re
import shutil
import subprocess
import sys
from configparser import ConfigParser, SectionProxy
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean

from packages import COMPILERS, HERE, fetch
from toolchain import GCC_BY_SUFFIX, LOAD_PLUGIN, NATIVE, run

TIME_LIMIT = 900
# The two builds may contract different operations.
TOLERANCE = 1e-4


@dataclass
class Timing:
    norm: float
    digest: str
    seconds: float


def shell(script: str, folder: Path, variables: dict[str, str]) -> float:
    """Run the script in the folder, and return its seconds."""
    settings = [f"{name}={value}" for name, value in variables.items()]
    command = ["env", "MAKEFLAGS=", *settings, "sh", "-c", script.replace("\n", " ")]
    return run(command, TIME_LIMIT, folder).seconds


def unpack(recipe: SectionProxy, home: Path) -> Path:
    sources = home / "sources"
    if "source" in recipe and not sources.exists():
        dsc = fetch(recipe["source"], home) or sys.exit(f"{recipe['source']} was not downloaded")
        subprocess.run(["dpkg-source", "-x", dsc, sources], check=True, capture_output=True)
        shell(recipe.get("prepare", ":"), sources, {})
    return sources


def build(recipe: SectionProxy, sources: Path, folder: Path, flags: str) -> float:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    variables = {name: GCC_BY_SUFFIX[suffix] for name, suffix in COMPILERS.items()}
    variables |= {"SOURCES": str(sources), "DRIVERS": str(HERE / "drivers"), "FLAGS": flags}
    return shell(recipe["build"], folder, variables)


def time_in_turn(folders: list[Path], repeats: int) -> list[dict[str, Timing]]:
    """Return, for the driver in each folder, the best timing of each routine."""
    best: list[dict[str, Timing]] = [{} for _ in folders]
    for _ in range(repeats):
        for folder, timings in zip(folders, best):
            for line in run([folder / "driver"], TIME_LIMIT).stdout.splitlines():
                name, norm, digest, seconds = line.split()
                if name not in timings or float(seconds) < timings[name].seconds:
                    timings[name] = Timing(float(norm), digest, float(seconds))
    return best


def report(recipe: SectionProxy, home: Path, flags: str, repeats: int) -> bool:
    """Print the library's table.  Return whether the results agree."""
    sources = unpack(recipe, home)
    plain_time = build(recipe, sources, home / "plain", flags)
    plugged_time = build(recipe, sources, home / "polyopt", f"{LOAD_PLUGIN} {flags}")
    plain, plugged = time_in_turn([home / "plain", home / "polyopt"], repeats)

    print(f"\n| {recipe.name} | gcc, ms | Speed-up | Result |\n|---|--:|--:|---|")
    gains = {name: plain[name].seconds / plugged[name].seconds for name in plain}
    agree = True
    for name, gain in gains.items():
        is_close = math.isclose(plain[name].norm, plugged[name].norm, rel_tol=TOLERANCE)
        agree &= is_close
        verdict = ("same bits" if plain[name].digest == plugged[name].digest
                   else "close" if is_close else "DIFFERENT")
        print(f"| {name} | {1000 * plain[name].seconds:.1f} | {gain:.2f} | {verdict} |")
    print(f"| **Geometric mean** | | **{geometric_mean(gains.values()):.2f}** | |")
    print(f"\nThe build takes {plugged_time / plain_time:.1f} times as long.", flush=True)
    return agree


def main() -> int:
    recipes = ConfigParser()
    recipes.read(HERE / "speed.ini")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to download and build")
    parser.add_argument("--filter", default="", help="a regular expression for names")
    parser.add_argument("--flags", default=" ".join(NATIVE), help="the options of both builds")
    parser.add_argument("--repeats", type=int, default=3, help="how often to run each driver")
    args = parser.parse_args()

    folder = args.folder.resolve()
    results = [report(recipes[name], folder / name, args.flags, args.repeats)
               for name in recipes.sections() if re.search(args.filter, name)]
    return int(not all(results))


if __name__ == "__main__":
    sys.exit(main())
