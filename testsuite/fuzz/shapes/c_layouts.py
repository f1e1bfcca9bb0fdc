"""How C and C++ hold arrays.  {T} is the type of an element, and {L} that of a pitch."""

from dataclasses import replace

from .arrays import Layout, Trait

_FLAT = Layout(
    Trait.USUAL | Trait.FREE_PITCH, "{a}[{flat}]", ("{T} *{a}", "{L} {a}_ld"), "{a}, {a}_in->ld"
)
_EACH_ROW = "for (int r = 0; r < {a}_in->rows; r++)"
_ROWS = Trait.USUAL | Trait.HAS_ROWS

_SHARED = {
    "flat": _FLAT,
    "tight": Layout(_ROWS | Trait.TIGHT, "{a}[{flat}]", ("{T} *{a}",), "{a}", pitch="{width}"),
    "fixed": Layout(
        _ROWS | Trait.FIXED | Trait.WHOLE_ROWS, "{a}[{row}][{col}]",
        ("{T} (*{a})[{fixed}]",), "({T} (*)[{fixed}]) {a}",
    ),
    "rows": Layout(
        _ROWS | Trait.JAGGED, "{a}[{row}][{col}]", ("{T} **{a}",), "{a}_rows",
        setup=(
            "{T} **{a}_rows = ({T} **) table({a}_in->rows * sizeof({T} *));",
            _EACH_ROW + " {a}_rows[r] = {a} + row_start({a}_in, r);",
        ),
    ),
    "spans": Layout(
        Trait.HAS_ROWS | Trait.JAGGED, "{a}[{row}].at[{col}]", ("struct {tag} *{a}",), "{a}_rows",
        definition=("struct {tag} {{ long pad; {T} *at; }};",),
        setup=(
            "struct {tag} *{a}_rows = (struct {tag} *) table({a}_in->rows * sizeof *{a}_rows);",
            _EACH_ROW + " {a}_rows[r].at = {a} + row_start({a}_in, r);",
        ),
    ),
    "held": Layout(
        Trait.FREE_PITCH, "{a}->at[{flat}]", ("struct {tag} *{a}",), "&{a}_held", pitch="{a}->ld",
        definition=("struct {tag} {{ {L} ld; {T} *at; }};",),
        setup=("struct {tag} {a}_held = {{({L}) {a}_in->ld, {a}}};",),
    ),
    "bytes": Layout(
        Trait.HAS_ROWS | Trait.FREE_PITCH, "(({T} *) ({a} + (long) {row} * {a}_ld))[{col}]",
        ("char *{a}", "long {a}_ld"), "(char *) {a}, {a}_in->ld * sizeof *{a}",
    ),
    "upward": Layout(
        Trait.HAS_ROWS | Trait.FREE_PITCH, "({a} + (long) {row} * {a}_ld)[{col}]",
        ("{T} *{a}", "long {a}_ld"), "{a} + ({a}_in->rows - 1) * {a}_in->ld, -{a}_in->ld",
    ),
    "channel": replace(_FLAT, traits=Trait.INTERLEAVED, element="{a}[({flat}) * {step} + {lane}]"),
    "member": Layout(
        Trait.INTERLEAVED, "{a}[{flat}].v{lane}", ("struct {tag} *{a}", "{L} {a}_ld"),
        "(struct {tag} *) {a}, {a}_in->ld", definition=("struct {tag} {{ {T} {lanes}; }};",),
    ),
    "strided": Layout(
        Trait.STRIDED, "{a}[({flat}) * {a}_inc]", (*_FLAT.parameters, "int {a}_inc"),
        "{a}, {a}_in->ld, {a}_in->inc",
    ),
    "mirrored": replace(_FLAT, traits=Trait.NONE, column="({width} - 1 - {col})"),
    "uneven": replace(_FLAT, traits=Trait.UNEVEN, column="({col} + {col} / 4)"),
}

C = _SHARED | {
    "vla": Layout(
        _ROWS | Trait.WHOLE_ROWS, "{a}[{row}][{col}]", ("{L} {a}_ld", "{T} (*{a})[{a}_ld]"),
        "{a}_in->ld, (void *) {a}",
    ),
}
C_TEMPORARY = Layout(
    Trait.TIGHT, "{a}[{flat}]", pitch="{width}",
    setup=("{T} *{a} = ({T} *) malloc(sizeof({T}) * {count});",), cleanup=("free({a});",),
)

_NESTED = Layout(
    _ROWS | Trait.WHOLE_ROWS | Trait.DISTINCT, "{a}[{row}][{col}]",
    ("std::vector<std::vector<{T}>> &{a}",), "{a}_rows",
    setup=("auto {a}_rows = copy_rows({a}, {a}_in);",), cleanup=("put_rows({a}_rows, {a});",),
)
CXX = _SHARED | {
    "vector": Layout(
        Trait.USUAL | Trait.DISTINCT, "{a}[{flat}]", ("std::vector<{T}> &{a}", "{L} {a}_ld"),
        "{a}_copy, {a}_in->ld",
        setup=("std::vector<{T}> {a}_copy({a}, {a} + {a}_in->count);",),
        cleanup=("memcpy({a}, {a}_copy.data(), {a}_in->count * sizeof *{a});",),
    ),
    "nested": _NESTED,
    "checked": replace(
        _NESTED, traits=_NESTED.traits & ~Trait.USUAL, element="{a}.at({row}).at({col})"
    ),
    "view": Layout(
        _ROWS | Trait.FREE_PITCH, "{a}({row}, {col})", ("const View<{T}, {L}> &{a}",),
        "{{{a}, ({L}) {a}_in->ld}}",
    ),
}
CXX_TEMPORARY = replace(C_TEMPORARY, setup=("std::vector<{T}> {a}({count});",), cleanup=())
