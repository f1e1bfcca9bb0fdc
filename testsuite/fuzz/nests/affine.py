"""Integer affine expressions, printed so that C and Fortran both read them."""

from __future__ import annotations

from dataclasses import dataclass

Sizes = dict[str, int]


@dataclass(frozen=True)
class Affine:
    """An integer affine expression over named variables."""

    terms: tuple[tuple[str, int], ...] = ()
    constant: int = 0

    @staticmethod
    def of(value: Affine | str | int) -> Affine:
        if isinstance(value, str):
            return Affine(((value, 1),))
        return Affine((), value) if isinstance(value, int) else value

    def __add__(self, other: Affine | str | int) -> Affine:
        other = Affine.of(other)
        terms = dict(self.terms)
        for name, factor in other.terms:
            terms[name] = terms.get(name, 0) + factor
        kept = tuple(term for term in terms.items() if term[1])
        return Affine(kept, self.constant + other.constant)

    def __sub__(self, other: Affine | str | int) -> Affine:
        return self + Affine.of(other) * -1

    def __mul__(self, scale: int) -> Affine:
        terms = tuple((name, factor * scale) for name, factor in self.terms)
        return Affine(terms, self.constant * scale)

    def at(self, sizes: Sizes) -> int:
        return self.constant + sum(sizes[name] * factor for name, factor in self.terms)

    def summands(self, sign: int) -> list[str]:
        """Return the magnitudes of the terms that have this sign."""
        parts = [
            name if abs(factor) == 1 else f"{abs(factor)} * {name}"
            for name, factor in self.terms
            if factor * sign > 0
        ]
        return [*parts, str(abs(self.constant))] if self.constant * sign > 0 else parts

    def versus_zero(self, operator: str) -> str:
        """Return `self OPERATOR 0` with no subtraction on either side."""
        left, right = (" + ".join(self.summands(sign)) or "0" for sign in (1, -1))
        return f"{left} {operator} {right}"

    def __str__(self) -> str:
        return " - ".join([" + ".join(self.summands(1)) or "0", *self.summands(-1)])

    def factor(self, name: str) -> int:
        return dict(self.terms).get(name, 0)

    def replace(self, name: str, value: Affine) -> Affine:
        return self + (value - name) * self.factor(name)
