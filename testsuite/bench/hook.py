"""Reading the estimates of a program's guards, and judging them."""

import bisect
import re
import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from compilers import GCC, POLYOPT, Compiler
from measure import TIME_LIMIT
from toolchain import TESTSUITE, run

# As in plugin/schedule/estimate/estimate.h.
TICKS_PER_CYCLE = 64


@dataclass(frozen=True)
class Estimate:
    """The cycles that some calls should take without the plugin and with it."""

    plain: float
    ours: float

    @property
    def gain(self) -> float:
        return self.plain / self.ours


def build_hook(directory: Path) -> Path:
    """Return an object that prints the estimates of what TRACED has built."""
    directory.mkdir(parents=True, exist_ok=True)
    hook = directory.resolve() / "estimate-hook.o"
    run(GCC.command(TESTSUITE / "bench/estimate-hook.c",
                    ["-O2", "-c", "-o", str(hook)]), TIME_LIMIT)
    return hook


TRACED = Compiler("traced", POLYOPT.drivers,
                  (*POLYOPT.flags, "-fplugin-arg-polyopt-trace"))


def read_estimate(trace: str) -> Estimate | None:
    """Return the sum of what the hook printed, if anything.

    Where the kernel should lose, the guard runs the source instead.
    """
    calls = [(int(source), int(kernel)) for source, kernel
             in re.findall(r"^estimate (\d+) (\d+)$", trace, re.MULTILINE)]
    plain = sum(source for source, _ in calls)
    ours = sum(min(source, kernel) for source, kernel in calls)
    return (Estimate(plain / TICKS_PER_CYCLE, ours / TICKS_PER_CYCLE)
            if ours else None)


def ranks(values: Sequence[float]) -> list[float]:
    """Return the rank of each value.  Equal ones share their mean rank."""
    ordered = sorted(values)
    return [(bisect.bisect_left(ordered, value)
             + bisect.bisect_right(ordered, value)) / 2 for value in values]


def agreement(gains: Sequence[tuple[float, float]]) -> str:
    """Return a sentence on pairs of an estimated gain and a measured one."""
    try:
        spearman = statistics.correlation(ranks([e for e, _ in gains]),
                                          ranks([m for _, m in gains]))
    except statistics.StatisticsError:
        return "There are too few different estimates to correlate."
    error = statistics.median(max(e / m, m / e) for e, m in gains)
    return (f"Over {len(gains)} estimates, the rank correlation (Spearman) with"
            f" the measured gain is {spearman:.2f}.  At the median they are off"
            f" by a factor of {error:.2f}.")
