"""Generate, build and run the program of one seed."""

import re
import shutil
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import toolchain
from toolchain import Command, CommandFailed, on_target, quoted, run

from .arbiter import judge
from .coverage import Share, share_optimised, share_that_ran
from .plan import SUFFIXES, Plan

DIFFERENCE = re.compile(r"^polyopt: .*: verify found .*", re.MULTILINE)
# The reasons for declining a region that are faults of the plugin's.
FAULT = re.compile(r"^.*polyopt: .*\[(?:isl-error|illegal-schedule|invalid-kernel)\]", re.MULTILINE)

TEAMS = [[f"OMP_NUM_THREADS={threads}"] for threads in (1, 2, 3, 16)]
# With OMP_DYNAMIC, libgomp gives no more threads than there are idle cores.
OPENMP_RUNS = [*TEAMS, ["OMP_NUM_THREADS=500", "OMP_DYNAMIC=true"]]
# The environments in which a threaded program runs.  In the last two,
# libpolyopt itself would use no threads, so the trace shows that the stand-in
# took its place.
THREADED_RUNS = [
    *TEAMS,
    *(["OMP_NUM_THREADS=1", f"LD_PRELOAD={toolchain.STAND_IN}",
       f"POLYOPT_ORDER={order}"] for order in ("reversed", "shuffled"))]


@dataclass
class Outcome:
    """What became of one seed."""

    plan: Plan
    optimised: Share = Share()
    new_code: Share = Share()
    threads: Share = Share()
    failure: str = ""
    gcc_fault: str = ""


class Failure(Exception):
    """Its arguments are what went wrong, and then lines of detail."""


class Trial:
    """One seed, tried in a directory that stays only if something is wrong."""

    def __init__(self, plan: Plan, keep: Path, timeout: int) -> None:
        self.plan, self.timeout = plan, timeout
        self.directory = keep.resolve() / f"{plan.name}-{plan.mode}-{plan.seed}"
        self.source = self.directory / f"nests{SUFFIXES[plan.language]}"
        self.history = [quoted(["cd", self.directory])]
        self.outcome = Outcome(plan)

    def attempt(self) -> Outcome:
        self.directory.mkdir(parents=True, exist_ok=True)
        try:
            self._compare()
        except CommandFailed as error:
            self.outcome.failure = self._report(
                f"the last command {error.how}", *error.stderr.splitlines()[-15:])
        except Failure as error:
            self.outcome.failure = self._report(*error.args)
        if not self.outcome.failure and not self.outcome.gcc_fault:
            shutil.rmtree(self.directory)
        return self.outcome

    def _compare(self) -> None:
        plan = self.plan
        self.source.write_text(self._run(plan.generate()).stdout)
        self.history[-1] += f" > {self.source.name}"
        expected = self._optimised_output("plain", ["-O2"])
        if not expected and not self._unoptimised:
            raise Failure("the program prints nothing")

        remarks = self._build_with_plugin()
        self.outcome.optimised = share_optimised(self.source, remarks)

        runs = (OPENMP_RUNS if plan.openmp else THREADED_RUNS if plan.threads
                else [toolchain.WITHOUT_GPU if plan.offload else []])
        results = []
        for settings in runs:
            results.append(self._run(on_target("./polyopt", settings)))
            self._count(results[0].stderr, results[-1].stderr)
            if results[-1].stdout != expected:
                self._arbitrate(results[-1].stdout, expected)
            if differences := DIFFERENCE.findall(results[-1].stderr):
                raise Failure("verify is not silent", *differences)
        if faults := FAULT.findall(remarks):
            raise Failure("a region is declined for a fault of the plugin's", *faults)

    def _build_with_plugin(self) -> str:
        """Return the remarks."""
        remarks = self.directory / "remarks"
        remarks.write_text("")  # GCC appends to it.
        self._build("polyopt", [*self.plan.level, *self.plan.plugin_flags()])
        return remarks.read_text(errors="replace")

    def _count(self, first_trace: str, last_trace: str) -> None:
        version = self.plan.offload or "serial"
        self.outcome.new_code = share_that_ran(self.source, first_trace, version)
        if self.plan.threads:
            self.outcome.threads = share_that_ran(self.source, last_trace, "threads")

    def _arbitrate(self, actual: str, expected: str) -> None:
        same_level = expected if self.plan.level == ("-O2",) else self._native
        verdict = judge(actual, self._unoptimised, expected, same_level)
        if verdict.ours:
            raise Failure("wrong hash", *verdict.ours)
        self.outcome.gcc_fault = self._report("plain GCC is wrong, not the plugin", *verdict.gccs)

    @cached_property
    def _unoptimised(self) -> str:
        self._build("plain-O0", ["-O0"])
        return self._run(on_target("./plain-O0")).stdout

    @cached_property
    def _native(self) -> str:
        return self._optimised_output("plain-O3", self.plan.level)

    def _optimised_output(self, name: str, flags: Command) -> str:
        """Return what plain GCC's program prints, which is nothing if it crashes or hangs."""
        self._build(name, flags)
        try:
            return self._run(on_target(f"./{name}")).stdout
        except CommandFailed:
            return ""

    def _build(self, name: str, flags: Command) -> None:
        compiler = toolchain.GCC_BY_SUFFIX[self.source.suffix]
        self._run([compiler, self.source.name, *flags, toolchain.EXACT, *self.plan.flags,
                   "-o", name, "-lm"])

    def _run(self, command: Command) -> toolchain.Finished:
        self.history.append(quoted(command))
        return run(command, self.timeout, self.directory)

    def _report(self, what: str, *details: str) -> str:
        heading = f"seed {self.plan.seed} ({self.plan.name}, {self.plan.mode}): {what}"
        return "\n    ".join([heading, *(f"$ {command}" for command in self.history), *details])
