"""Print C or C++ kernels, each with a driver that calls it and hashes its data."""

from collections.abc import Iterable

from nests.text import block, indented

from . import preludes
from .calls import Placement, place_arrays
from .dialect import Lines
from .kernel import SIZES, Kernel

PREFIXES = {"argument": "len_", "structure": "z->", "global": "global_"}


def lines(title: str, kernels: list[Kernel], is_cxx: bool) -> Lines:
    text = [f"/* {title} */", preludes.CXX if is_cxx else preludes.C]
    for kernel in kernels:
        table = place_arrays(kernel)
        text += [*_definition(kernel), "", *_driver(kernel, table), ""]
    return text + block("int main(void)", (f"run_{kernel.name}();" for kernel in kernels))


def _definition(kernel: Kernel) -> Lines:
    parameters = kernel.pass_sizes(kernel.index_type + " len_{}", "struct sizes *z")
    types = list(kernel.definitions)
    for array in kernel.arrays:
        parameters += array.expand_all(array.layout.parameters)
        types += array.expand_all(array.layout.definition)
    body = kernel.with_sizes(
        kernel.before + kernel.body + kernel.after, PREFIXES[kernel.size_source]
    )
    return types + block(f"{kernel.attributes} void {kernel.name}({', '.join(parameters)})", body)


def _braced(items: Iterable[object]) -> str:
    return f"{{{', '.join(map(str, items))}}}"


def _one_call(kernel: Kernel) -> Lines:
    text = ["struct sizes z = sizes[call];"]
    arguments = kernel.pass_sizes("z.{}", "&z")
    if kernel.size_source == "global":
        text += [f"global_{size} = z.{size};" for size in SIZES]
    # A Placement's host counts the mappings, so the tables of rows come after all the arrays.
    for number, array in enumerate(kernel.arrays):
        text += array.expand_all([
            f"const struct placement *{{a}}_in = &placements[call][{number}];",
            f"{{T}} *{{a}} = ({{T}} *) place({{a}}_in, sizeof *{{a}}, {int(array.type.is_real)});",
        ])
    cleanup = []
    for array in kernel.arrays:
        text += array.expand_all(array.layout.setup)
        arguments.append(array.expand(array.layout.arguments))
        cleanup += array.expand_all(array.layout.cleanup)
    call = [f"{kernel.name}({', '.join(arguments)});"]
    if kernel.compares_flags:
        call = ["feclearexcept(FE_ALL_EXCEPT);", "errno = 0;", *call, "note(errno);",
                "note(fetestexcept(FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW));"]
    return [*text, *call, *cleanup, "finish();"]


def _driver(kernel: Kernel, table: list[list[Placement]]) -> Lines:
    sizes = _braced(_braced(call.sizes[size] for size in SIZES) for call in kernel.calls)
    return block(f"OPAQUE static void run_{kernel.name}(void)", [
        f"static const struct sizes sizes[] = {sizes};",
        f"static const struct placement placements[][{len(kernel.arrays)}] = {{",
        *indented(f"{_braced(map(_braced, row))}," for row in table),
        "};",
        "noise = hash = 1;",
        *block(f"for (volatile int call = 0; call < {len(table)}; call = call + 1)",
               _one_call(kernel)),
        f'printf("{kernel.name} %016llx\\n", (unsigned long long) hash);',
        "fflush(stdout);",
    ])
