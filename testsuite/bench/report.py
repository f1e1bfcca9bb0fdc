"""The benchmarks' results as Markdown."""

import platform
import re
import statistics
from collections.abc import Iterable, Sequence
from pathlib import Path

from compilers import BASELINE, GCC, OPENBLAS, POLLY, POLYOPT, Compiler
from measure import Result, speedup
from toolchain import NATIVE

# The results of a group of programs, by the program's name.
Group = dict[str, dict[Compiler, Result]]


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Return a table whose columns line up in plain text too."""
    cells = [header, *rows]
    first, *others = (max(3, *map(len, column)) for column in zip(*cells))
    cells.insert(1, ["-" * first, *("-" * (w - 1) + ":" for w in others)])
    return "\n".join(
        "| " + " | ".join([name.ljust(first), *map(str.rjust, rest, others)])
        + " |" for name, *rest in cells)


def cell(value: float | None, form: str, result: Result | None = None) -> str:
    """Return the value, followed by whatever was wrong with the result."""
    text = "-" if value is None else format(value, form)
    return f"{text} ({result.problem})" if result and result.problem else text


def timings(results: dict[Compiler, Result]) -> str:
    """Return one program's seconds, as a line that shows progress."""
    return ", ".join(f"{compiler.name} {cell(result.seconds, '.3f', result)}"
                     for compiler, result in results.items())


def processor() -> str:
    info = Path("/proc/cpuinfo")
    model = info.exists() and re.search(r"model name\s*: (.*)",
                                        info.read_text())
    return model[1] if model else platform.machine()


def method(compilers: Sequence[Compiler], repeats: int,
           level: Sequence[str] = NATIVE) -> str:
    versions = [c.version() for c in (GCC, POLLY)
                if c is GCC or c in compilers]
    cores = ("One thread" if all(c.threads == 1 for c in compilers)
             else "One thread, or N in the columns marked -Nt,")
    return (f"{cores} of {processor()}, `{' '.join(level)}`, best of"
            f" {repeats}.\nCompilers: {'; '.join(versions)}.")


def geometric_mean(group: Group, compiler: Compiler,
                   baseline: Compiler = GCC) -> str:
    ratios = [ratio for results in group.values()
              if (ratio := speedup(results, compiler, baseline))]
    if not ratios:
        return "-"
    partial = f" (of {len(ratios)})" if len(ratios) < len(group) else ""
    return f"**{statistics.geometric_mean(ratios):.2f}**{partial}"


def added_compile_time(results: dict[Compiler, Result]) -> float | None:
    plain, ours = (results[c].compile_seconds for c in (GCC, POLYOPT))
    return ours - plain if ours and plain else None


def speedups(group: Group, rivals: Sequence[Compiler]) -> str:
    """Return the table of the rivals' speed-ups over plain GCC."""
    rows = [[name, cell(results[GCC].seconds, ".3f", results[GCC]),
             *(cell(speedup(results, c), ".2f", results.get(c))
               for c in rivals),
             cell(added_compile_time(results), ".2f")]
            for name, results in group.items()]
    rows.append(["**Geometric mean**", "",
                 *(geometric_mean(group, c) for c in rivals), ""])
    header = ["Program", "gcc, s", *(c.name for c in rivals),
              "Compile time added, s"]
    return table(header, rows)


def threaded_speedups(group: Group, ours: Compiler,
                      peers: Sequence[Compiler]) -> str:
    """Return the table of threaded speed-ups over plain GCC.

    Its last column sets `ours`, threaded polyopt, against serial polyopt.
    """
    columns = [*((c, GCC) for c in (ours, *peers)), (ours, POLYOPT)]
    rows = [[name, *(cell(speedup(results, c, base), ".2f", results.get(c))
                     for c, base in columns)]
            for name, results in group.items()]
    dense = {name: results for name, results in group.items()
             if name.startswith(("dense-", "ml-"))}
    rows += [[title, *(geometric_mean(programs, *pair) for pair in columns)]
             for title, programs in (("**Geometric mean**", group),
                                     ("**Of dense-\\* and ml-\\***", dense))
             if programs]
    header = ["Program", ours.name, *(c.name for c in peers),
              f"{ours.name} over {POLYOPT.name}"]
    return table(header, rows)


def against_baseline(group: Group, compilers: Sequence[Compiler]) -> str:
    """Return the table of each form of polyopt against the baseline's."""
    pairs = [(ours, theirs) for ours in compilers for theirs in compilers
             if (ours.family, theirs.family) == (POLYOPT.name, BASELINE)
             and ours.threads == theirs.threads]
    header, means = ["Program"], ["**Geometric mean**"]
    rows = {name: [name] for name in group}
    for ours, theirs in pairs:
        header += [f"{theirs.name}, s", f"{ours.name}, s",
                   f"{ours.name} over {theirs.name}"]
        means += ["", "", geometric_mean(group, ours, theirs)]
        for name, results in group.items():
            rows[name] += [*(cell(results[c].seconds, ".4f", results[c])
                             for c in (theirs, ours)),
                           cell(speedup(results, ours, theirs), ".2f")]
    return table(header, [*rows.values(), means])


def compile_time(group: Group) -> str:
    added = {name: seconds for name, results in group.items()
             if (seconds := added_compile_time(results)) is not None}
    if not added:
        return "The plugin compiled none of these."
    worst = max(added, key=added.__getitem__)
    return (f"The plugin adds {statistics.median(added.values()):.2f} s of"
            f" compile time at the median, and at most {added[worst]:.2f} s"
            f" ({worst}).")


def products(group: Group, compilers: Sequence[Compiler],
             ours: Compiler = POLYOPT, library: Compiler = OPENBLAS) -> str:
    """Return the table of seconds for the products, against a library."""
    rows = [[name,
             *(cell(results.get(c, Result()).seconds, ".4f", results.get(c))
               for c in compilers),
             cell(speedup(results, ours, library), ".0%")]
            for name, results in group.items()]
    header = ["Product", *(f"{c.name}, s" for c in compilers),
              f"{ours.name} over {library.name}"]
    return table(header, rows)
