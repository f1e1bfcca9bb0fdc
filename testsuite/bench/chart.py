"""The speed-ups as a bar chart in SVG, on a logarithmic axis."""

import math
from collections.abc import Sequence
from html import escape

from compilers import BASELINE, GRAPHITE, POLLY, POLYOPT, Compiler
from measure import speedup
from report import Group

COLOURS = {POLYOPT.name: "#0072b2", BASELINE: "#56b4e9",
           GRAPHITE.name: "#999999", POLLY.name: "#e69f00"}
WIDTH, LEFT, RIGHT, TOP, BAR, GAP = 860, 230, 820, 70, 6, 8


def text(x: float, y: float, words: str, anchor: str = "start") -> str:
    return (f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">'
            f"{escape(words)}</text>")


def box(x: float, y: float, width: float, height: float, colour: str) -> str:
    return (f'<rect x="{x:.1f}" y="{y:.1f}" width="{width:.1f}"'
            f' height="{height:.1f}" fill="{colour}"/>')


def svg(width: int, height: int, parts: Sequence[str]) -> str:
    return "\n".join([
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}"'
        f' height="{height}" font-family="sans-serif" font-size="12">',
        box(0, 0, width, height, "white"), *parts, "</svg>\n"])


def chart(group: Group, rivals: Sequence[Compiler]) -> str:
    """Return a row of bars for each program, the greatest speed-up first."""
    names = sorted(group, key=lambda n: -(speedup(group[n], POLYOPT) or 0))
    octaves = {(name, rival): math.log2(ratio)
               for name in names for rival in rivals
               if (ratio := speedup(group[name], rival))}
    low = math.floor(min([-1, *octaves.values()]))
    high = math.ceil(max([1, *octaves.values()]))
    pitch = BAR * len(rivals) + GAP
    bottom = TOP + pitch * len(names)

    def x_of(octave: float) -> float:
        return LEFT + (RIGHT - LEFT) * (octave - low) / (high - low)

    parts = [text(LEFT, 18, "Speed-up over gcc -O3 -march=native")]
    for index, rival in enumerate(rivals):
        x = LEFT + 100 * index
        parts += [box(x, 28, 10, 10, COLOURS[rival.name]),
                  text(x + 15, 37, rival.name)]
    for octave in range(low, high + 1):
        colour = "#dddddd" if octave else "black"
        parts += [box(x_of(octave), TOP - 4, 1, bottom - TOP + 4, colour),
                  text(x_of(octave), TOP - 10, f"{2 ** octave:g}", "middle")]
    for row, name in enumerate(names):
        y = TOP + pitch * row
        parts.append(text(LEFT - 10, y + pitch / 2, name, "end"))
        for index, rival in enumerate(rivals):
            if (name, rival) in octaves:
                start, end = sorted([x_of(0), x_of(octaves[name, rival])])
                parts.append(box(start, y + BAR * index, end - start, BAR,
                                 COLOURS[rival.name]))

    return svg(WIDTH, bottom + GAP, parts)
