"""Put the benchmarks' pages into the manual, and draw the README's chart.

Usage: publish.py RESULTS DOCS
"""

import math
import re
import shutil
import statistics
import sys
from pathlib import Path

from chart import COLOURS, box, svg, text

PAGES = ("bench.md", "sweep.md", "hardened.md")
PREFACE = """# Results

`make bench-docs` writes this page. [Performance](performance.md) says how to read it.
"""
WIDTH, LEFT, RIGHT, TOP, PITCH = 860, 280, 800, 50, 30


def sections(page: str, level: int) -> dict[str, str]:
    """Return the text under each heading of the level."""
    _, *parts = re.split(rf"(?m)^{'#' * level} (.*)\n", page)
    return dict(zip(parts[::2], parts[1::2]))


def merged(old: str, results: Path) -> str:
    """Return the old page, with a new section for each that was measured."""
    parts = sections(old, 2)
    for name in PAGES:
        if (results / name).exists():
            parts |= sections(re.sub(r"(?m)^#", "##", (results / name).read_text()), 2)
    return "\n".join([PREFACE, *(f"## {title}\n{body.rstrip()}\n"
                                 for title, body in parts.items())])


def column(section: str, name: str, which: int = 0) -> list[float]:
    """Return the numbers in a column of a table, without any mean in bold."""
    table = re.findall(r"(?m)(?:^\|.*\n)+", section)[which]
    header, _, *rows = ([cell.strip() for cell in line.split("|")]
                        for line in table.splitlines())
    cells = [row[header.index(name)] for row in rows if name in header]
    return [float(cell) for cell in cells if re.fullmatch(r"[\d.]+", cell)]


def overview(performance: str, results: str) -> str:
    """Return a row of dots for each group of programs, with its geometric mean."""
    whole, libraries = (sections(performance, 2)[title]
                        for title in ("Whole programs", "Libraries"))
    workloads = sections(results, 3)["Workloads"]
    rows = [("Whole programs, chosen later", "polyopt", column(whole, "Speed-up", 1)),
            ("Whole programs that guided the design", "polyopt", column(whole, "Speed-up")),
            ("Libraries", "polyopt", column(libraries, "Geometric mean")),
            *((f"Kernels, by {name}", name.lower(), column(workloads, name.lower()))
              for name in ("polyopt", "Graphite", "Polly"))]
    rows = [row for row in rows if row[2]]
    octaves = [math.log2(ratio) for *_, ratios in rows for ratio in ratios]
    low, high = math.floor(min(octaves)), math.ceil(max(octaves))
    bottom = TOP + PITCH * len(rows)

    def x_of(ratio: float) -> float:
        return LEFT + (RIGHT - LEFT) * (math.log2(ratio) - low) / (high - low)

    parts = [text(LEFT, 18, "Speed-up over gcc -O3 -march=native: each program,"
                  " and the geometric mean")]
    for ratio in (2.0 ** octave for octave in range(low, high + 1)):
        parts += [box(x_of(ratio), TOP - 4, 1, bottom - TOP + 4,
                      "black" if ratio == 1 else "#dddddd"),
                  text(x_of(ratio), TOP - 10, f"{ratio:g}", "middle")]
    for index, (title, compiler, ratios) in enumerate(rows):
        y, mean = TOP + PITCH * (index + 0.5), statistics.geometric_mean(ratios)
        parts += [text(LEFT - 10, y + 4, title, "end"), text(RIGHT + 15, y + 4, f"{mean:.2f}"),
                  *(f'<circle cx="{x_of(ratio):.1f}" cy="{y}" r="4" opacity="0.5"'
                    f' fill="{COLOURS[compiler]}"/>' for ratio in ratios),
                  box(x_of(mean) - 1.5, y - 10, 3, 20, "#d55e00")]
    return svg(WIDTH, bottom + 8, parts)


def main(results: Path, docs: Path) -> None:
    page = merged((docs / "results.md").read_text(), results)
    (docs / "results.md").write_text(page)
    (docs / "speed.svg").write_text(overview((docs / "performance.md").read_text(), page))
    if (results / "bench.svg").exists():
        shutil.copy(results / "bench.svg", docs)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
