"""What a seed generates, and with which options it is built."""

import argparse
import sys
from dataclasses import dataclass, replace
from pathlib import Path

import toolchain
from shapes.families import FAMILIES

SUFFIXES = {"c": ".c", "c++": ".cc", "fortran": ".f90"}
GENERATORS = {name: toolchain.TESTSUITE / "fuzz" / f"random_{name}.py"
              for name in ("nests", "shapes", "locals", "solvers")}

# The programs that --mix takes in turn.  Their number has no factor in common
# with the periods of the level and force (4), of threads and of -fwrapv, so
# every combination occurs.
MIX = [("shapes", "c"), ("nests", "c"), ("shapes", "fortran"), ("shapes", "c++"),
       ("locals", "c"), ("shapes", "c"), ("nests", "fortran"), ("shapes", "c++"),
       ("shapes", "fortran"), ("nests", "c"), ("shapes", "c"), ("nests", "c++"),
       ("shapes", "fortran")]
THREADS_PERIOD = 5
WRAPV_PERIOD = 7
# At most a generator's own number, to keep a seed short.
MIX_KERNELS = {"nests": 2, "shapes": 3, "locals": 5, "solvers": 3}


@dataclass(frozen=True)
class Plan:
    seed: int
    generator: Path
    language: str
    selection: dict[str, str | int]  # The generator's options, such as --family.
    force: bool
    threads: bool
    openmp: bool
    offload: str | None
    verify: bool
    opaque: bool
    flags: tuple[str, ...]  # For the builds without the plugin too.

    @property
    def name(self) -> str:
        return f"{self.generator.stem.removeprefix('random_')}-{self.language}"

    @property
    def mode(self) -> str:
        return "force" if self.force else "default"

    @property
    def level(self) -> tuple[str, ...]:
        return toolchain.NATIVE if self.seed % 2 else ("-O2",)

    def generate(self) -> toolchain.Command:
        # A generator that writes only C need not know --language.
        options = self.selection | ({} if self.language == "c" else {"language": self.language})
        return [sys.executable, self.generator, str(self.seed),
                *(f"--{name}={value}" for name, value in options.items())]

    def plugin_flags(self) -> list[str]:
        flags = ["-fchecking", "-fopt-info-loop-optimized-missed=remarks", toolchain.LOAD_PLUGIN,
                 "-fplugin-arg-polyopt-trace"]
        if self.force:
            flags.append("-fplugin-arg-polyopt-force")
        if self.threads:
            flags += toolchain.OPENMP if self.openmp else toolchain.PARALLEL
        if self.offload:
            flags += toolchain.OFFLOAD[self.offload]
        if self.opaque:
            flags.append("-fplugin-arg-polyopt-max-operations=1")
        if self.verify:
            flags += ["-fplugin-arg-polyopt-verify", *toolchain.LIBRARY]
        return flags


def mixed_programs(options: argparse.Namespace) -> list[tuple[str, str]]:
    """Return the part of MIX that the other options leave."""
    languages = list(SUFFIXES)
    if options.family:
        languages = [each.value for each in FAMILIES[options.family].languages]
    return [(generator, language) for generator, language in MIX
            if options.generator in (None, GENERATORS[generator])
            and options.language in (None, language) and language in languages]


def plan_for(seed: int, options: argparse.Namespace) -> Plan:
    """Return a plan that depends on the seed and the options, but not on the range."""
    selection = {name: getattr(options, name) for name in ("family", "kernels", "only")
                 if getattr(options, name) is not None}
    plan = Plan(seed, options.generator or GENERATORS["nests"], options.language or "c",
                selection, options.force is not False, options.threads, options.openmp,
                options.offload, options.verify, options.opaque, tuple(options.flags.split()))
    if not options.mix:
        return plan
    # The period stays that of MIX, however few programs the options leave.
    programs = mixed_programs(options)
    generator, language = programs[seed % len(MIX) % len(programs)]
    return replace(
        plan, generator=GENERATORS[generator], language=language,
        selection={"kernels": MIX_KERNELS[generator], **selection},
        force=seed % 4 < 2 if options.force is None else options.force,
        threads=options.threads or (seed % THREADS_PERIOD == 0 and not options.offload),
        flags=plan.flags + ("-fwrapv",) * (seed % WRAPV_PERIOD == 0))
