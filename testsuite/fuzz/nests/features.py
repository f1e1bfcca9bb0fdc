"""What a kernel draws at random: its features, types and kinds of array."""

from dataclasses import dataclass
from enum import Enum, auto


class Language(Enum):
    C = "c"
    CXX = "c++"
    FORTRAN = "fortran"


class Feature(Enum):
    """Each kernel enables a random subset, so plain kernels occur too."""

    # Loops.
    UNSIGNED_INDICES = auto()
    MIXED_INDICES = auto()
    TRIANGULAR = auto()
    MIN_MAX = auto()
    DOWNWARD = auto()
    STRIDED = auto()
    DO_WHILE = auto()
    ADVANCING_POINTERS = auto()
    LAMBDAS = auto()
    DO_CONCURRENT = auto()
    # Branches.
    AFFINE_GUARDS = auto()
    MODULO_GUARDS = auto()
    DATA_GUARDS = auto()
    CONTINUE = auto()
    EXTREMA = auto()
    ASSERTS = auto()  # With .at(), and returns that the awkward calls take.
    # Subscripts.
    SKEWED = auto()
    REVERSED = auto()
    DIVIDED = auto()
    CLAMPED = auto()
    PARITY = auto()
    INTERLEAVED = auto()
    INDIRECT = auto()
    LOWER_BOUNDS = auto()
    # Statements.
    TEMPORARIES = auto()
    LIVE_SCALARS = auto()
    LIVE_INDICES = auto()
    LIBM = auto()
    WHOLE_ROWS = auto()  # memset and its kin, range-for, array syntax, sum.
    # Arguments.
    RESTRICT = auto()
    LOADED = auto()  # Sizes, strides and bases are in a struct or in globals.
    OVERWRITTEN = auto()  # The awkward calls aim a store at one of those.


NOT_IN_FORTRAN = {
    Feature.UNSIGNED_INDICES,
    Feature.MIXED_INDICES,
    Feature.ADVANCING_POINTERS,
    Feature.LAMBDAS,
    Feature.RESTRICT,
    Feature.OVERWRITTEN,
}
UNAVAILABLE = {
    Language.C: {Feature.LAMBDAS, Feature.DO_CONCURRENT, Feature.LOWER_BOUNDS},
    Language.CXX: {Feature.DO_CONCURRENT, Feature.LOWER_BOUNDS},
    Language.FORTRAN: NOT_IN_FORTRAN,
}

SIGNED_TYPES = ("int", "int", "long", "short")
UNSIGNED_TYPES = ("unsigned", "size_t")


@dataclass(frozen=True)
class Element:
    """The type of a kernel's data."""

    name: str
    size: int
    is_real: bool


DOUBLE, FLOAT = Element("double", 8, True), Element("float", 4, True)
C_ELEMENTS = (
    *[DOUBLE] * 6,
    *[FLOAT] * 3,
    Element("uint64_t", 8, False),
    Element("uint32_t", 4, False),
    Element("uint32_t", 4, False),
    Element("uint16_t", 2, False),
    Element("int16_t", 2, False),
    Element("uint8_t", 1, False),
    Element("int8_t", 1, False),
)
FORTRAN_ELEMENTS = (
    *[Element("real(8)", 8, True)] * 4,
    *[Element("real(4)", 4, True)] * 2,
    Element("integer(8)", 8, False),
)


class Storage(Enum):
    GLOBAL = auto()  # Of constant shape.
    POOL = auto()  # The global that the pointer arguments point into.
    VLA = auto()  # T a[][ld]
    FLAT = auto()  # T *a, subscripted a[i * ld + j]
    STRIDED = auto()  # T *a, subscripted a[i * ld0 + j * ld1]
    ROWS = auto()  # T **a
    STRUCTS = auto()  # struct pair *a, subscripted a[i * ld + j].re
    VECTOR = auto()  # std::vector<T> &a, subscripted a[i * ld + j]
    NESTED = auto()  # std::vector<std::vector<T>> &a
    MATRIX = auto()  # Matrix<T> &a, subscripted a(i, j)
    VIEW = auto()  # View<T> a, whose a[i] is a row proxy.
    EXPLICIT = auto()  # a(ld1, ld0) or a(ld1, *)
    ASSUMED = auto()  # a(:, :), given a section.
    ALLOCATABLE = auto()
    POINTER = auto()  # A Fortran pointer into the pool.


POINTERS = (Storage.FLAT, Storage.STRIDED, Storage.ROWS, Storage.STRUCTS)
CLASSES = (Storage.VECTOR, Storage.NESTED, Storage.MATRIX, Storage.VIEW)
DUMMIES = (Storage.EXPLICIT, Storage.ASSUMED, Storage.ALLOCATABLE)
STORAGES = {  # Repeated to weight the draw.
    Language.C: (*[Storage.GLOBAL, Storage.VLA] * 2, Storage.FLAT, *POINTERS),
    Language.CXX: (Storage.GLOBAL, *POINTERS, *CLASSES, *CLASSES),
    Language.FORTRAN: (Storage.GLOBAL, Storage.POINTER, *DUMMIES, *DUMMIES),
}
ONLY_RANK_TWO = {  # With what stands in at other ranks.
    Storage.ROWS: Storage.FLAT,
    Storage.VIEW: Storage.FLAT,
    Storage.NESTED: Storage.VECTOR,
    Storage.MATRIX: Storage.VECTOR,
}
IN_POOL = {
    Storage.POOL,
    Storage.VLA,
    Storage.FLAT,
    Storage.STRIDED,
    Storage.ROWS,
    Storage.VIEW,
    Storage.POINTER,
}
