"""Print Fortran kernels, each in a module with a driver that calls it and hashes its data."""

import re

from nests.fortran_program import continued
from nests.text import indented

from . import preludes
from .calls import Placement, place_arrays
from .dialect import Lines
from .kernel import SIZES, Kernel

PREFIXES = {"argument": "len_", "structure": "z%", "global": "global_"}
DECLARED_NAME = re.compile(r":: (\w+)")


def lines(title: str, kernels: list[Kernel]) -> Lines:
    text = [line for kernel in kernels for line in _module(kernel)]
    uses = [f"use module_{kernel.name}, only: run_{kernel.name}" for kernel in kernels]
    runs = [f"call run_{kernel.name}()" for kernel in kernels]
    text += ["program main", *indented(uses + runs), "end program"]
    return [f"! {title}", preludes.FORTRAN, *map(continued, text)]


def _module(kernel: Kernel) -> Lines:
    table = place_arrays(kernel)
    head = ["use memory", "implicit none"]
    for array in kernel.arrays:
        head += array.expand_all(array.layout.definition)
    head.append(f"procedure({kernel.name}), pointer :: opaque => {kernel.name}")  # Not inlined.
    procedures = indented([*_definition(kernel), *_driver(kernel, table)])
    return [f"module module_{kernel.name}", *indented(head), "contains", *procedures,
            "end module", ""]


def _definition(kernel: Kernel) -> Lines:
    dummies = kernel.pass_sizes("integer, intent(in) :: len_{}", "type(sizes), intent(in) :: z")
    for array in kernel.arrays:
        dummies += array.expand_all(array.layout.parameters)
    names = DECLARED_NAME.findall(" ".join(dummies))
    body = [*dummies, *kernel.dialect.declarations.values()]
    body += kernel.before + kernel.body + kernel.after
    body = kernel.with_sizes(body, PREFIXES[kernel.size_source])
    return [f"subroutine {kernel.name}({', '.join(names)})", *indented(body), "end subroutine"]


def _one_call(kernel: Kernel) -> Lines:
    text = ["z = all_sizes(row)"]
    arguments = kernel.pass_sizes("z%{}", "z")
    if kernel.size_source == "global":
        text += [f"global_{size} = z%{size}" for size in SIZES]
    setup, cleanup, passed = [], [], []
    for number, array in enumerate(kernel.arrays, 1):
        code = preludes.FORTRAN_TYPES.index(array.type) + 1
        text += array.expand_all([
            f"{{a}}_in = placements((row - 1) * {len(kernel.arrays)} + {number})",
            f"{{a}} = place({{a}}_in, {code})",
        ])
        setup += array.expand_all(array.layout.setup)
        passed.append(array.expand(array.layout.arguments))
        cleanup += array.expand_all(array.layout.cleanup)
    arguments += kernel.with_sizes(passed, "z%")
    return [*text, *kernel.with_sizes(setup, "z%"), f"call opaque({', '.join(arguments)})",
            *cleanup, "call finish()"]


def _driver(kernel: Kernel, table: list[list[Placement]]) -> Lines:
    sizes = (f"sizes{tuple(call.sizes[size] for size in SIZES)}" for call in kernel.calls)
    placements = (f"placement{tuple(place)}" for row in table for place in row)
    body = [
        f"type(sizes), parameter :: all_sizes(*) = [{', '.join(sizes)}]",
        f"type(placement), parameter :: placements(*) = [{', '.join(placements)}]",
        "type(sizes) :: z",
        "integer, volatile :: row",
        "integer :: r",
    ]
    for array in kernel.arrays:
        body += array.expand_all(
            ["type(placement) :: {a}_in", "type(c_ptr) :: {a}", *array.layout.variables]
        )
    body += ["call restart()", f"do row = 1, {len(table)}",
             *indented(_one_call(kernel)), "end do", f"call report('{kernel.name}')"]
    return [f"subroutine run_{kernel.name}()", *indented(body), "end subroutine"]
