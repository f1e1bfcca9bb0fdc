"""Whose fault it is when a program prints something else with the plugin than at plain -O2.

GCC itself is sometimes wrong, so -O0 says what is right.  Each line of the
output belongs to one kernel, and is judged alone.
"""

from dataclasses import dataclass, field
from itertools import zip_longest


@dataclass
class Verdict:
    """Descriptions of the lines that are wrong."""

    ours: list[str] = field(default_factory=list)
    gccs: list[str] = field(default_factory=list)


def judge(actual: str, unoptimised: str, at_o2: str, same_level: str) -> Verdict:
    """Judge the plugin's output, given plain GCC's at -O0, at -O2 and at the plugin's level.

    A wrong line is GCC's only if GCC prints that very line without the plugin.
    """
    verdict = Verdict()
    outputs = (text.splitlines() for text in (actual, unoptimised, at_o2, same_level))
    for got, right, reference, plain in zip_longest(*outputs, fillvalue="nothing"):
        if got not in (right, plain):
            also = f"; plain GCC is wrong too, with {plain}" if plain != right else ""
            verdict.ours.append(f"got {got}, but -O0 prints {right}{also}")
        elif got != right or reference != right:
            wrong = got if got != right else reference
            verdict.gccs.append(f"plain GCC prints {wrong}, but -O0 prints {right}")
    return verdict
