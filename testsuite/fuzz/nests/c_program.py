"""Print C and C++ kernels, each with a driver that calls it and hashes what it touched."""

from __future__ import annotations

import math
from dataclasses import dataclass

from . import preludes
from .calls import largest_extents, plan_calls
from .features import Feature, Language, Storage
from .kernel import Kernel
from .model import PARAMETERS, Array
from .text import block, indented, prefixed


def lines(title: str, kernels: list[Kernel]) -> list[str]:
    is_cxx = kernels[0].language is Language.CXX
    text = [f"/* {title} */", preludes.CXX if is_cxx else preludes.C]
    for kernel in kernels:
        text += _Unit(kernel).lines()
    return text + block("int main(void)", [*(f"run_{k.name}();" for k in kernels), "return 0;"])


@dataclass(frozen=True)
class _Parameter:
    name: str
    declaration: str
    argument: str  # In the driver, where c points at the call's row of the table.
    loadable: bool = True  # It could be a member of a struct.


@dataclass(frozen=True)
class _Region:
    """Memory that the driver fills before a call and hashes after it."""

    start: str
    bytes: str
    repeat: str = ""  # A loop header, if there is one such region for each row.


class _Unit:
    """One kernel with its globals and its driver."""

    def __init__(self, kernel: Kernel) -> None:
        self.kernel = kernel
        self.calls = plan_calls(kernel)
        self.is_cxx = kernel.language is Language.CXX
        self.pool, self.state = f"{kernel.name}_pool", f"{kernel.name}_state"
        self.by_pointer = kernel.rng.random() < 0.6  # How a kernel reaches its state.
        element = kernel.element.name
        self.globals = [f"{element} {self.pool}[{max(call['used'] for call in self.calls)}];"]
        if any(array.storage is Storage.STRUCTS for array in kernel.arrays):
            self.globals.append(f"struct {kernel.name}_pair {{ {element} re, im; }};")
        self.setup: list[str] = []
        self.regions = [_Region(self.pool, f"c->used * sizeof *{self.pool}")]
        self.parameters: list[_Parameter] = []
        for size in PARAMETERS:
            self._add_integer(kernel.size_type, size)
        for array in kernel.arrays:
            self._add_array(array)
        if kernel.may_quit:
            self._add_integer(kernel.size_type, "quit")
        if kernel.has(Feature.OVERWRITTEN):
            self._add_slots()
        self.loaded = [p for p in self.parameters if p.loadable and kernel.has(Feature.LOADED)]
        self.passed = [p for p in self.parameters if p not in self.loaded]
        if self.loaded and self.by_pointer:
            self.passed.append(_Parameter("s", f"struct {self.state} *s", f"&{self.state}"))

    def lines(self) -> list[str]:
        return [*self.globals, *self._definition(), "", *self._driver(), ""]

    # Parameters.

    def _add_integer(self, kind: str, name: str, loadable: bool = True) -> None:
        self.parameters.append(_Parameter(name, f"{kind} {name}", f"c->{name}", loadable))

    def _add_array(self, array: Array) -> None:
        if array.twin is None:
            for stride in array.stride_names:
                kind = self.kernel.size_type.replace("short", "int")
                self._add_integer(kind, stride, loadable=array.storage is not Storage.VLA)
        if array.storage is Storage.GLOBAL:
            self._add_global(array)
        elif array.storage in (Storage.VECTOR, Storage.NESTED, Storage.MATRIX):
            self._add_container(array)
        elif array.storage is not Storage.POOL:
            self._add_pointer(array)

    def _add_global(self, array: Array) -> None:
        name, extents = array.name, largest_extents(array, self.calls)
        extents[0] += 1
        shape = "".join(f"[{extent}]" for extent in extents)
        self.globals.append(f"{self.kernel.element.name} {name}{shape};")
        self.regions.append(_Region(name, f"(c->{name}_0 + 1) * sizeof *{name}"))

    def _add_container(self, array: Array) -> None:
        name, element = array.name, self.kernel.element.name
        extents = [f"c->{name}_{axis}" for axis in range(array.rank)]
        kind, shape = f"std::vector<{element}>", " * ".join(extents)
        region = _Region(f"{name}.data()", f"{name}.size() * sizeof({element})")
        if array.storage is Storage.MATRIX:
            kind, shape = f"Matrix<{element}>", ", ".join(extents)
        elif array.storage is Storage.NESTED:
            kind, shape = f"std::vector<{kind}>", f"{extents[0]}, {kind}({extents[1]})"
            each_row = f"for (auto &row : {name}) "
            region = _Region("row.data()", f"row.size() * sizeof({element})", each_row)
        self.setup.append(f"{kind} {name}({shape});")
        self.regions.append(region)
        const = "const " if array.read_only else ""
        self.parameters.append(_Parameter(name, f"{const}{kind} &{name}", name, loadable=False))

    def _add_pointer(self, array: Array) -> None:
        kernel, name = self.kernel, array.name
        const = "const " if array.read_only else ""
        element = const + kernel.element.name
        restrict = "__restrict " if kernel.has(Feature.RESTRICT) else ""
        declaration, argument = f"{element} *{restrict}{name}", f"{self.pool} + c->at_{name}"
        backing = f"{kernel.name}_{name}"
        if array.storage is Storage.VLA:
            inner = "".join(f"[{stride}]" for stride in array.stride_names)
            declaration = f"{element} {name}[{restrict.strip()}]{inner}"
            argument = f"(void *)({argument})"
        elif array.storage is Storage.VIEW:
            declaration = f"View<{element}> {name}"
            argument = f"View<{element}>{{{argument}, c->pitch_{name}}}"
        elif array.storage is Storage.ROWS:
            self.globals.append(f"{element} *{backing}[{largest_extents(array, self.calls)[0]}];")
            row = f"{argument} + r * c->hop_{name} % c->{name}_0 * c->pitch_{name}"
            self.setup.append(f"for (int r = 0; r < c->{name}_0; r++) {backing}[r] = {row};")
            declaration, argument = f"{element} **{name}", backing
        elif array.storage is Storage.STRUCTS:
            columns = [f"{name}_{axis}" for axis in range(array.rank)]
            length = max(math.prod(call[column] for column in columns) for call in self.calls)
            pair, count = f"struct {kernel.name}_pair", " * ".join(f"c->{c}" for c in columns)
            self.globals.append(f"{pair} {backing}[{length}];")
            self.regions.append(_Region(backing, f"{count} * sizeof *{backing}"))
            declaration, argument = f"{const}{pair} *{restrict}{name}", backing
        loadable = array.storage is not Storage.VLA
        self.parameters.append(_Parameter(name, declaration, argument, loadable))

    def _add_slots(self) -> None:
        """Add the pointers that Feature.OVERWRITTEN stores through, and the values stored."""
        kernel = self.kernel
        slots = [("size", f"{kernel.size_type} ", kernel.shrinking_size, "c->new_size")]
        if kernel.moving_base:
            base = kernel.moving_base.name
            slots.append(("base", f"{kernel.element.name} *", base, f"{self.state}.{base} + 1"))
        for what, kind, member, value in slots:
            spare = f"{kernel.name}_spare_{what}"
            self.globals.append(f"{kind}{spare};")
            slot = f"c->aimed ? &{self.state}.{member} : &{spare}"
            self.parameters += [
                _Parameter(f"{what}_slot", f"{kind}*{what}_slot", slot, loadable=False),
                _Parameter(f"new_{what}", f"{kind}new_{what}", value, loadable=False),
            ]

    # Functions.

    def _definition(self) -> list[str]:
        kernel, name = self.kernel, self.kernel.name
        scalars, indices = kernel.live_scalars, kernel.live_indices
        text = [
            f"{kernel.scalar_type} {name}_live[{len(scalars) or 1}];",
            f"uint64_t {name}_exit[{len(indices) or 1}];",
        ]
        body = [f"{kernel.scalar_type} {scalar} = 1;" for scalar in scalars]
        body += [f"{kind} {index} = 0;" for index, kind in indices.items()]
        body += kernel.declarations + kernel.body
        body += [f"{name}_live[{k}] = {scalar};" for k, scalar in enumerate(scalars)]
        body += [f"{name}_exit[{k}] = {index};" for k, index in enumerate(indices)]
        if self.loaded:
            text += block(f"struct {self.state}", (f"{p.declaration};" for p in self.loaded))
            text[-1] += f" {self.state};"
            prefix = "s->" if self.by_pointer else f"{self.state}."
            body = prefixed(body, prefix, (p.name for p in self.loaded))
        parameters = ", ".join(p.declaration for p in self.passed) or "void"
        linkage = 'extern "C" ' if self.is_cxx else ""
        return text + block(f"{linkage}OPAQUE void {name}({parameters})", body)

    def _driver(self) -> list[str]:
        kernel, name = self.kernel, self.kernel.name
        is_real = int(kernel.element.is_real)

        def each_region(function: str) -> list[str]:
            tail = f"{kernel.element.size}, {is_real}"
            return [f"{r.repeat}{function}({r.start}, {r.bytes}, {tail});" for r in self.regions]

        one_call = [
            *self.setup,
            *each_region("fill"),
            *(f"{self.state}.{p.name} = {p.argument};" for p in self.loaded),
            "errno = 0;",
            f"{name}({', '.join(p.argument for p in self.passed)});",
            "hash += errno;",
            *each_region("absorb"),
            f"absorb({name}_live, sizeof {name}_live, sizeof *{name}_live, {is_real});",
            f"absorb({name}_exit, sizeof {name}_exit, 8, 0);",
        ]
        each_call = f"for (const struct call *c = calls; c < calls + {len(self.calls)}; c++)"
        columns = list(self.calls[0])
        rows = (", ".join(str(call[column]) for column in columns) for call in self.calls)
        body = [
            f"static const struct call {{ int {', '.join(columns)}; }} calls[] = {{",
            *indented(f"{{{row}}}," for row in rows),
            "};",
            "restart();",
            *block(each_call, one_call),
            f'printf("{name} %016llx\\n", (unsigned long long)hash);',
            "fflush(stdout);",
        ]
        return block(f"OPAQUE void run_{name}(void)", body)
