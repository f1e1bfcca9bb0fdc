"""How Fortran holds arrays.  {T} is the type of an element, and {L} that of a pitch.

In a driver, {a} is a c_ptr, and {a}_view the pointer that is made of it.
"""

from dataclasses import replace

from .arrays import Layout, Trait

_PITCH = "{L}, intent(in) :: {a}_ld"
_LINE = ("{T}, pointer, contiguous :: {a}_view(:)",)
_AS_LINE = ("call c_f_pointer({a}, {a}_view, [{a}_in%count])",)
_GRID = ("{T}, pointer :: {a}_view({colons})",)
_AS_GRID = ("call c_f_pointer({a}, {a}_view, [{a}_in%ld * {a}_in%inc{outer}])",)
_USUAL = Trait.USUAL | Trait.DISTINCT

_FLAT = Layout(
    _USUAL | Trait.FREE_PITCH, "{a}({flat})", (_PITCH, "{T} :: {a}(0:*)"),
    "int({a}_in%ld, kind({a}_kind)), {a}_view",
    variables=(*_LINE, "{L} :: {a}_kind"), setup=_AS_LINE,
)
_ASSUMED = Layout(
    _USUAL | Trait.WHOLE_ROWS | Trait.STRIDED, "{a}({native})", ("{T} :: {a}({colons})",),
    "{a}_view(:{width} * {a}_in%inc:{a}_in%inc{whole})", variables=_GRID, setup=_AS_GRID,
)

LAYOUTS = {
    "flat": _FLAT,
    "tight": Layout(
        _USUAL | Trait.TIGHT, "{a}({native})", ("{T} :: {a}({width}{outer})",), "{a}_view",
        variables=_LINE, setup=_AS_LINE,
    ),
    "leading": replace(
        _FLAT, traits=_USUAL | Trait.HAS_ROWS | Trait.WHOLE_ROWS,
        element="{a}({col} + 1, {row} + 1)", parameters=(_PITCH, "{T} :: {a}({a}_ld, *)"),
    ),
    "fixed": Layout(
        _USUAL | Trait.HAS_ROWS | Trait.FIXED | Trait.WHOLE_ROWS, "{a}({native})",
        ("{T} :: {a}({fixed}{outer})",), "{a}_view", variables=_LINE, setup=_AS_LINE,
    ),
    "assumed": _ASSUMED,
    "mirrored": replace(
        _ASSUMED, traits=_ASSUMED.traits & ~Trait.USUAL,
        arguments="{a}_view({width} * {a}_in%inc:1:-{a}_in%inc{whole})",
    ),
    "pointer": Layout(
        Trait.USUAL | Trait.WHOLE_ROWS, "{a}({native})", ("{T}, pointer :: {a}({colons})",),
        "{a}_view", variables=_GRID, setup=_AS_GRID,
    ),
    "rows": Layout(
        Trait.HAS_ROWS | Trait.JAGGED, "{a}({row})%at({col} + 1)", ("type({tag}) :: {a}(0:)",),
        "{a}_rows",
        definition=("type {tag}", "  {T}, pointer :: at(:)", "end type"),
        variables=(*_LINE, "type({tag}), allocatable :: {a}_rows(:)"),
        setup=(
            *_AS_LINE,
            "allocate ({a}_rows(0:{a}_in%rows - 1))",
            "do r = 0, {a}_in%rows - 1",
            "  {a}_rows(r)%at => {a}_view(row_start({a}_in, r) + 1:)",
            "end do",
        ),
        cleanup=("deallocate ({a}_rows)",),
    ),
    "held": Layout(
        Trait.WHOLE_ROWS | Trait.DISTINCT, "{a}%at({native})", ("type({tag}) :: {a}",), "{a}_held",
        definition=("type {tag}", "  {T}, allocatable :: at({colons})", "end type"),
        variables=(*_GRID, "type({tag}) :: {a}_held"),
        setup=(*_AS_GRID, "{a}_held%at = {a}_view"), cleanup=("{a}_view = {a}_held%at",),
    ),
    "channel": replace(
        _FLAT, traits=Trait.INTERLEAVED | Trait.DISTINCT, element="{a}({lane} + 1, {flat})",
        parameters=(_PITCH, "{T} :: {a}({step}, 0:*)"),
    ),
    "member": replace(
        _FLAT, traits=Trait.INTERLEAVED | Trait.DISTINCT, element="{a}({flat})%v{lane}",
        parameters=(_PITCH, "type({tag}) :: {a}(0:*)"),
        definition=("type {tag}", "  sequence", "  {T} :: {lanes}", "end type"),
        variables=("type({tag}), pointer, contiguous :: {a}_view(:)", "{L} :: {a}_kind"),
        setup=("call c_f_pointer({a}, {a}_view, [{a}_in%count / {step}])",),
    ),
    "uneven": replace(_FLAT, traits=Trait.UNEVEN | Trait.DISTINCT, column="({col} + {col} / 4)"),
}

TEMPORARY = Layout(
    Trait.TIGHT, "{a}({native})", variables=("{T}, allocatable :: {a}({colons})",),
    setup=("allocate ({a}({width}{outer}))",), cleanup=("deallocate ({a})",),
)
