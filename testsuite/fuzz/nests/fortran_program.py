"""Print Fortran kernels, each in a module with a driver that calls it and hashes its data."""

from __future__ import annotations

import math
import textwrap

from . import preludes
from .calls import largest_extents, plan_calls
from .features import Feature, Storage
from .fortran_dialect import deferred_shape
from .kernel import Kernel
from .model import PARAMETERS, Array
from .text import indented, prefixed

LINE_LIMIT = 120


def lines(title: str, kernels: list[Kernel]) -> list[str]:
    text = [line for kernel in kernels for line in _Module(kernel).lines()]
    uses = [f"use module_{kernel.name}, only: run_{kernel.name}" for kernel in kernels]
    runs = [f"call run_{kernel.name}()" for kernel in kernels]
    text += ["program main", *indented(uses + runs), "end program"]
    return [f"! {title}", preludes.FORTRAN, *map(continued, text)]


def continued(line: str) -> str:
    return " &\n".join(textwrap.wrap(line, LINE_LIMIT, subsequent_indent=" " * 12))


def _bounds(array: Array, extents: list[str]) -> str:
    """Declare the bounds of an array whose extents are in C's order."""
    if array.lower == 1:
        return ", ".join(reversed(extents))
    sign = "+" if array.lower > 1 else "-"
    return ", ".join(
        f"{array.lower}:{extent}" + ("" if extent == "*" else f" {sign} {abs(array.lower - 1)}")
        for extent in reversed(extents)
    )


class _Module:
    """One kernel with its data and its driver, in which `row` numbers the call."""

    def __init__(self, kernel: Kernel) -> None:
        self.kernel = kernel
        self.calls = plan_calls(kernel)
        self.kind = kernel.element.name
        pool = max(call["used"] for call in self.calls)
        self.variables = [f"{self.kind}, target :: pool({pool})"]  # Of the module.
        self.components: dict[str, str] = {}  # Of `s`: name to declaration.
        self.dummies: dict[str, str] = {}  # Name to declaration.
        self.arguments: list[str] = []
        self.locals: list[str] = []  # Of the driver.
        self.setup: list[str] = []
        self.cleanup: list[str] = []
        self.regions = ["pool, all_used(row)"]  # Filled before a call and hashed after it.
        for name in (*PARAMETERS, *(["quit"] if kernel.may_quit else [])):
            self._add_integer(name, loaded=kernel.has(Feature.LOADED))
        for array in kernel.arrays:
            self._add_array(array)
        if self.components:
            members = indented(self.components.values())
            self.variables += ["type state_type", *members, "end type", "type(state_type) :: s"]
            if kernel.rng.random() < 0.6:  # Otherwise the kernel uses the module's variable.
                self._add_dummy("s", "type(state_type), intent(inout) :: s", "s")

    def lines(self) -> list[str]:
        kernel, name = self.kernel, self.kernel.name
        head = [
            "use support",
            "implicit none",
            f"integer, parameter :: wp = {kernel.element.size}",
            *self.variables,
            f"{self.kind} :: live({len(kernel.live_scalars) or 1}) = 0",
            f"integer(8) :: exits({len(kernel.live_indices) or 1}) = 0",
            f"procedure({name}), pointer :: opaque => {name}",  # Prevents inlining.
        ]
        procedures = indented([*self._definition(), *self._driver()])
        return [f"module module_{name}", *indented(head), "contains", *procedures, "end module", ""]

    # Data.

    def _add_dummy(self, name: str, declaration: str, argument: str) -> None:
        self.dummies[name] = declaration
        self.arguments.append(argument)

    def _add_integer(self, name: str, loaded: bool) -> None:
        if loaded:
            self.components[name] = f"integer :: {name}"
            self.setup.append(f"s%{name} = all_{name}(row)")
        else:
            self._add_dummy(name, f"integer, intent(in) :: {name}", f"all_{name}(row)")

    def _add_array(self, array: Array) -> None:
        name, shape = array.name, deferred_shape(array)
        extents = [f"all_{name}_{axis}(row)" for axis in range(array.rank)]
        if array.storage is Storage.GLOBAL:
            largest = largest_extents(array, self.calls)
            self.variables.append(f"{self.kind} :: {name}({_bounds(array, [*map(str, largest)])})")
            self.regions.append(f"{name}, {extents[0]} * {math.prod(largest[1:])}")
        elif array.storage is Storage.POINTER:
            declaration = f"{self.kind}, pointer :: {name}({shape})"
            self.locals.append(declaration)
            bounds = ", ".join(f"{array.lower}:{e} + ({array.lower - 1})" for e in extents[::-1])
            self.setup.append(f"{name}({bounds}) => pool(all_at_{name}(row) + 1:)")
            self._add_dummy(name, declaration, name)
        elif array.storage is Storage.ALLOCATABLE:
            declaration = f"{self.kind}, allocatable :: {name}({shape})"
            if self.kernel.has(Feature.LOADED):
                self.components[name] = declaration
                name = f"s%{name}"
            else:
                self.variables.append(declaration)
            self._allocate(name, _bounds(array, extents))
        else:
            self.locals.append(f"{self.kind}, allocatable :: {name}({shape})")
            self._add_array_dummy(array, extents)

    def _add_array_dummy(self, array: Array, extents: list[str]) -> None:
        name, intent = array.name, "in" if array.read_only else "inout"
        if array.storage is Storage.EXPLICIT:
            if array.twin is None:
                for stride in array.stride_names:
                    self._add_integer(stride, loaded=False)
            outermost = self.kernel.rng.choice((array.stride_names[0], "*"))
            bounds, argument = _bounds(array, [outermost, *array.stride_names[1:]]), name
        else:
            step = f"all_step_{name}(row)"
            extents = [*extents[:-1], f"{extents[-1]} * abs({step})"]
            first, last = (f"merge(1, size({name}, 1), {step} {test} 0)" for test in "><")
            argument = f"{name}({first}:{last}:{step}{', :' * (array.rank - 1)})"
            bounds = ", ".join([":" if array.lower == 1 else f"{array.lower}:"] * array.rank)
        self._allocate(name, ", ".join(reversed(extents)))
        self._add_dummy(name, f"{self.kind}, intent({intent}) :: {name}({bounds})", argument)

    def _allocate(self, name: str, bounds: str) -> None:
        self.setup.append(f"allocate ({name}({bounds}))")
        self.regions.append(f"{name}, size({name})")
        self.cleanup.append(f"deallocate ({name})")

    # Procedures.

    def _definition(self) -> list[str]:
        kernel = self.kernel
        scalars, indices = kernel.live_scalars, kernel.live_indices
        body = [*self.dummies.values(), *kernel.declarations]
        body += [f"{self.kind} :: {scalar}" for scalar in scalars]
        body += [f"integer :: {index}" for index in indices]
        body += [f"{scalar} = 1" for scalar in scalars] + [f"{index} = 0" for index in indices]
        body += prefixed(kernel.body, "s%", self.components) if self.components else kernel.body
        body += [f"live({k}) = {scalar}" for k, scalar in enumerate(scalars, 1)]
        body += [f"exits({k}) = {index}" for k, index in enumerate(indices, 1)]
        header = f"subroutine {kernel.name}({', '.join(self.dummies)})"
        return [header, *indented(body), "end subroutine"]

    def _driver(self) -> list[str]:
        name, element, count = self.kernel.name, self.kernel.element, len(self.calls)
        suffix = f"{'r' if element.is_real else 'i'}{element.size}"
        table = [
            f"integer, parameter :: all_{column}({count}) = {[call[column] for call in self.calls]}"
            for column in self.calls[0]
        ]
        one_call = [
            *self.setup,
            *(f"call fill_{suffix}({region})" for region in self.regions),
            f"call opaque({', '.join(self.arguments)})",
            *(f"call absorb_{suffix}({region})" for region in [*self.regions, "live, size(live)"]),
            "call absorb_i8(exits, size(exits))",
            *self.cleanup,
        ]
        body = [*table, *self.locals, "integer :: row", "call restart()"]
        body += [f"do row = 1, {count}", *indented(one_call), "end do", f"call report('{name}')"]
        return [f"subroutine run_{name}()", *indented(body), "end subroutine"]
