"""What C++ spells differently from C: containers, iterators, range-for and lambdas."""

from __future__ import annotations

from collections.abc import Sequence

from .c_dialect import CDialect, flat_offset, spelled
from .dialect import Row
from .features import Feature, Storage
from .model import Array, Loop, Scope, Subscript
from .text import block


class CxxDialect(CDialect):
    @property
    def _widest_index(self) -> str:
        return "long" if self.kernel.signed else "size_t"

    def element(self, array: Array, subscripts: Sequence[Subscript], scope: Scope) -> str:
        texts = spelled(subscripts)
        if array.storage is Storage.MATRIX:
            return f"{array.name}({', '.join(texts)})"
        if array.storage is Storage.FLAT and self.kernel.has(Feature.LAMBDAS):
            return f"{self._accessor(array)}({', '.join(texts)})"
        if array.storage is Storage.VECTOR:
            return self._subscripted(array.name, [flat_offset(array, texts)])
        if array.storage is Storage.NESTED:
            return self._subscripted(array.name, texts)
        return super().element(array, subscripts, scope)

    def _subscripted(self, vector: str, subscripts: list[str]) -> str:
        form = ".at({})" if self.kernel.sometimes(Feature.ASSERTS, 0.7) else "[{}]"
        return vector + "".join(form.format(subscript) for subscript in subscripts)

    def _accessor(self, array: Array) -> str:
        """Name a lambda that subscripts the array, and define it on first use."""
        name, axes = f"{array.name}_at", [f"u{axis}" for axis in range(array.rank)]
        parameters = ", ".join(f"{self._widest_index} {axis}" for axis in axes)
        element = f"{array.name}[{flat_offset(array, axes)}]"
        definition = f"auto {name} = [&]({parameters}) -> auto & {{ return {element}; }};"
        if definition not in self.kernel.declarations:
            self.kernel.declarations.append(definition)
        return name

    def cursor_declaration(
        self, name: str, array: Array, subscripts: Sequence[Subscript], scope: Scope
    ) -> str:
        texts = spelled(subscripts)
        if array.storage is Storage.VECTOR:
            return f"auto {name} = {array.name}.begin() + ({flat_offset(array, texts)});"
        if array.storage is Storage.NESTED:
            return f"auto {name} = {array.name}[{texts[0]}].begin() + ({texts[1]});"
        return super().cursor_declaration(name, array, subscripts, scope)

    def extremum(self, which: str, left: str, right: str) -> str:
        return f"std::{which}<{self._widest_index}>({left}, {right})"

    def exchange(self, first: str, second: str) -> list[str]:
        return [f"std::swap({first}, {second});"]

    def row_operation(
        self, target: Row, source: Row | None, length: str, scope: Scope
    ) -> list[str] | None:
        array, subscripts = target
        if array.storage is Storage.VECTOR and array.rank == 1:
            row = array.name
        elif array.storage is Storage.NESTED:
            row = self._subscripted(array.name, spelled(subscripts[:1]))
        else:
            return super().row_operation(target, source, length, scope)
        self.reference(array, subscripts, scope.inside(self.counted_loop("e", length)))
        other = self.reference(*source, scope) if source else self.constant(0.25, 7)
        item = self.kernel.fresh("item")
        value = f"{self.constant(0.5, 3)} * ({item} + {other})"
        return block(f"for (auto &{item} : {row})", self.assign(item, value))

    def outline(self, loop: Loop, kind: str, body: list[str]) -> tuple[list[str], list[str]]:
        """Turn an innermost body into a lambda, so that the loops stay in the kernel itself."""
        has_loop = any("for (" in line or "while (" in line for line in body)
        leaves = any(self.RETURN in line for line in body)
        if has_loop or leaves or not self.kernel.sometimes(Feature.LAMBDAS, 0.6):
            return [], body
        name = self.kernel.fresh("body")
        lines = block(
            f"auto {name} = [&]({kind} {loop.name})",
            (line.replace(self.CONTINUE, self.RETURN) for line in body),
        )
        lines[-1] += ";"
        return lines, [f"{name}({loop.name});"]
