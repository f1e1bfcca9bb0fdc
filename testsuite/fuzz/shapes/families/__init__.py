"""The families of kernel.  Each returns a body, and plans the calls."""

from collections.abc import Callable
from dataclasses import dataclass

from nests.features import Language

from ..dialect import Lines
from ..kernel import Kernel
from .columns import columns
from .diagonals import diagonals
from .extrema import extrema
from .factorisation import factorisation
from .intervals import intervals
from .intrinsics import intrinsics
from .lanes import cells, converging, lines
from .mesh import mesh
from .pipeline import pipeline
from .product import product
from .records import records
from .recurrence import recurrence
from .skips import skips
from .special_products import special_product
from .sums import sums
from .sweeps import sweeps
from .tangle import tangle
from .windows import windows
from .work_line import work_line


@dataclass(frozen=True)
class Family:
    write: Callable[[Kernel], Lines]
    weight: int
    languages: tuple[Language, ...] = tuple(Language)


FAMILIES = {
    "product": Family(product, 4),
    "columns": Family(columns, 4),
    "sums": Family(sums, 2),
    "recurrence": Family(recurrence, 2),
    "diagonals": Family(diagonals, 2),
    "intervals": Family(intervals, 2),
    "extrema": Family(extrema, 2, (Language.C, Language.CXX)),
    "pipeline": Family(pipeline, 2),
    "work_line": Family(work_line, 2),
    "sweeps": Family(sweeps, 2),
    "factorisation": Family(factorisation, 1),
    "tangle": Family(tangle, 2),
    "records": Family(records, 1, (Language.C, Language.CXX)),
    "lines": Family(lines, 3, (Language.C, Language.CXX)),
    "cells": Family(cells, 2, (Language.C, Language.CXX)),
    "converging": Family(converging, 1, (Language.C, Language.CXX)),
    "windows": Family(windows, 3),
    "mesh": Family(mesh, 2),
    "skips": Family(skips, 2),
    "special_product": Family(special_product, 3, (Language.C, Language.CXX)),
    "intrinsics": Family(intrinsics, 1, (Language.FORTRAN,)),
}
