#!/usr/bin/env python3
"""Translate polyopt's entries in a file of PTX into a shared library, and print its path.

Each entry becomes a `struct translated` of grid.h.  Its function runs one thread up to its
next barrier.  An instruction that is not known here is an error.
"""

import hashlib
import os
import re
import subprocess
import sys
from pathlib import Path

PRELUDE = """
#include <math.h>
#include <string.h>
#include "grid.h"
typedef uint8_t u8, b8, pred; typedef uint16_t u16, b16;
typedef uint32_t u32, b32; typedef uint64_t u64, b64;
typedef int8_t s8; typedef int16_t s16; typedef int32_t s32; typedef int64_t s64;
typedef float f32; typedef double f64;
static inline f32 as_f32 (u32 x) { f32 f; memcpy (&f, &x, 4); return f; }
static inline f64 as_f64 (u64 x) { f64 f; memcpy (&f, &x, 8); return f; }
static inline u32 of_f32 (f32 f) { u32 x; memcpy (&x, &f, 4); return x; }
static inline u64 of_f64 (f64 f) { u64 x; memcpy (&x, &f, 8); return x; }
"""

SPECIAL = {"tiles": "0"} | {
    f"%{name}.{axis}": f"place->{field}[{dim}]"
    for name, field in (("ctaid", "block"), ("tid", "thread")) for dim, axis in enumerate("xyz")
}

COMPARISONS = {
    "eq": "{0} == {1}",
    "ne": "{0} < {1} || {0} > {1}",
    "lt": "{0} < {1}",
    "le": "{0} <= {1}",
    "gt": "{0} > {1}",
    "ge": "{0} >= {1}",
    "equ": "!({0} < {1} || {0} > {1})",
    "neu": "{0} != {1}",
    "ltu": "!({0} >= {1})",
    "leu": "!({0} > {1})",
    "gtu": "!({0} <= {1})",
    "geu": "!({0} < {1})",
    "num": "!isunordered ({0}, {1})",
    "nan": "isunordered ({0}, {1})",
}

ROUNDINGS = {"rni": "rint", "rzi": "trunc", "rmi": "floor", "rpi": "ceil"}

ANY_OPERATIONS = {
    "mov": "{0}",
    "cvta": "{0}",
    "neg": "-{0}",
    "add": "{0} + {1}",
    "sub": "{0} - {1}",
    "mul": "{0} * {1}",
}

INTEGER_OPERATIONS = ANY_OPERATIONS | {
    "not": "~{0}",
    "cnot": "!{0}",
    "and": "{0} & {1}",
    "or": "{0} | {1}",
    "xor": "{0} ^ {1}",
    "mad": "{0} * {1} + {2}",
    "vadd": "{0} + {1} + {2}",
    "vsub": "{0} - {1} + {2}",
    "div": "{1} ? (__int128) {0} / {1} : -1",
    "rem": "{1} ? (__int128) {0} % {1} : -1",
    "abs": "{0} < 0 ? -{0} : {0}",
    "min": "{0} < {1} ? {0} : {1}",
    "max": "{0} > {1} ? {0} : {1}",
    "popc": "__builtin_popcountll ({0})",
}

REAL_OPERATIONS = ANY_OPERATIONS | {
    "div": "{0} / {1}",
    "rcp": "1 / {0}",
    "fma": "fma{f} ({0}, {1}, {2})",
    "sqrt": "sqrt{f} ({0})",
    "copysign": "copysign{f} ({1}, {0})",
    "abs": "fabs{f} ({0})",
    "min": "fmin{f} ({0}, {1})",
    "max": "fmax{f} ({0}, {1})",
}


def bits(kind: str) -> int:
    return 1 if kind == "pred" else int(kind[1:])


class Entry:
    """The C for one entry.  Its registers are the words of an array r."""

    def __init__(self) -> None:
        self.registers: dict[str, tuple[int, int]] = {}  # The index and the bits of each.
        self.barriers = 0
        self.shared_bytes = 0
        self.lines: list[str] = []

    def get(self, operand: str, kind: str) -> str:
        if operand in self.registers:
            word = f"r[{self.registers[operand][0]}]"
        elif re.fullmatch(r"0[fd]\w{8,}", operand):
            word = f"0x{operand[2:]}ull"
        else:
            word = SPECIAL.get(operand) or f"{int(operand, 0) % 2**64}ull"
        return f"as_{kind} ({word})" if kind[0] == "f" else f"(({kind}) {word})"

    def put(self, register: str, kind: str, value: str) -> str:
        index, width = self.registers[register]
        cast = f"of_{kind}" if kind[0] == "f" else f"({kind})"
        return f"r[{index}] = (u64) {cast} ({value}) & {2**width - 1}ull;"

    def memory(self, words: list[str], operand: str) -> str:
        if "param" in words:
            return f"*({words[-1]} *) place->parameters[{operand.strip('[%in_ar]')}]"
        base, _, offset = operand.strip("[]").partition("+")
        address = f"{self.get(base, 'u64')} + {offset or 0}"
        space = "shared" if "shared" in words else "global"
        return f"*({words[-1]} *) place->{space} ({address}, {bits(words[-1]) // 8})"

    def convert(self, words: list[str], operand: str) -> tuple[str, str]:
        """A real that becomes an integer saturates."""
        to, source = words[-2:]
        value = f"{ROUNDINGS.get(words[1], '')} ({self.get(operand, source)})"
        if source[0] == "f" and to[0] != "f":
            low = -(2 ** (bits(to) - 1)) if to[0] == "s" else 0
            high = low + 2 ** bits(to) - 1
            value = f"isnan ({value}) ? 0 : fminl (fmaxl ({value}, {low}.0L), {high}.0L)"
        return to, value

    def compute(self, words: list[str], operands: list[str]) -> tuple[str, str]:
        """Return the type and the value of the instruction whose name has WORDS."""
        name, kind = words[0], words[1 if words[0] in ("vadd", "vsub") else -1]
        if name == "cvt":
            return self.convert(words, operands[0])
        x = [self.get(operand, kind) for operand in operands]
        if name == "setp":
            return "pred", COMPARISONS[words[1]].format(*x)
        if name == "selp":
            return kind, f"{self.get(operands[2], 'pred')} ? {x[0]} : {x[1]}"
        if kind[0] == "f":
            return kind, REAL_OPERATIONS[name].format(*x, f="f" if kind == "f32" else "")
        if "wide" in words:
            wide = f"{kind[0]}{2 * bits(kind)}"
            return wide, INTEGER_OPERATIONS[name].format(
                f"({wide}) {x[0]}", x[1], self.get(operands[-1], wide)
            )
        if "hi" in words:
            return kind, f"(__int128) {x[0]} * {x[1]} >> {bits(kind)}"
        if name in ("shl", "shr"):
            count, shift = self.get(operands[1], "u32"), "<<" if name == "shl" else ">>"
            return kind, f"(__int128) {x[0]} {shift} ({count} > 64 ? 64 : {count})"
        if name == "shf":
            pair, count = f"((u64) {x[1]} << 32 | {x[0]})", f"({x[2]} & 31)"
            return kind, f"{pair} << {count} >> 32" if words[1] == "l" else f"{pair} >> {count}"
        return kind, INTEGER_OPERATIONS[name].format(*x)

    def instruction(self, text: str) -> str:
        name, _, rest = text.partition(" ")
        words, operands = name.split("."), rest.replace(" ", "").split(",")
        if name == "ret":
            return "return 0;"
        if words[0] == "bra":
            return f"goto {operands[0][1:]};"
        if name == "barrier.sync":
            self.barriers += 1
            return f"return {self.barriers}; case {self.barriers}:;"
        if words[0] == "ld":
            return self.put(operands[0], words[-1], self.memory(words, operands[1]))
        if words[0] == "st":
            return f"{self.memory(words, operands[0])} = {self.get(operands[1], words[-1])};"
        return self.put(operands[0], *self.compute(words, operands[1:]))

    def add(self, text: str) -> None:
        if match := re.match(r"\.reg ?\.(\w+) (\S+)", text):
            self.registers[match[2]] = len(self.registers), bits(match[1])
        elif match := re.match(r"\.shared .* tiles\[(\d+)\]", text):
            self.shared_bytes = int(match[1])
        elif match := re.match(r"@ ?(!?) ?(%\w+) (.*)", text):
            test = match[1] + self.get(match[2], "pred")
            self.lines.append(f"if ({test}) {{ {self.instruction(match[3])} }}")
        elif text.startswith("$L"):
            self.lines.append(f"{text[1:]}:;")
        elif text:
            self.lines.append(self.instruction(text))


def translate(name: str, body: str) -> str:
    entry = Entry()
    for statement in re.split(r"[;{}]|(?<=\d):\n", re.sub(r"(//|\.loc\s).*", "", body)):
        entry.add(" ".join(statement.split()))
    lines = "\n".join(entry.lines)
    return f"""
static int run_{name} (u64 *restrict r, const struct place *place, int barrier)
{{ switch (barrier) {{ case 0:; {lines} }} return 0; }}
const struct translated {name} = {{ run_{name}, {len(entry.registers)}, {entry.shared_bytes} }};
"""


def main() -> None:
    ptx = Path(sys.argv[1]).read_text()
    entries = re.findall(r"DEF: (polyopt_\S+)\n.*?\n\{(.*?)(?=// BEGIN|//:|\Z)", ptx, re.S)
    source = (PRELUDE + "".join(translate(*entry) for entry in entries)).encode()
    library = Path(f"ptx-{hashlib.sha1(source).hexdigest()}.so").absolute()
    if not library.exists():
        unfinished = f"{library}.{os.getpid()}"
        flags = ["-w", "-fwrapv", "-ffp-contract=off", "-shared", "-fPIC"]
        flags += [f"-I{Path(__file__).resolve().parent}", "-o", unfinished]
        subprocess.run(["cc", *flags, "-xc", "-", "-lm"], input=source, check=True)
        os.rename(unfinished, library)
    print(library, end="")


if __name__ == "__main__":
    main()
