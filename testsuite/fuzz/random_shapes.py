#!/usr/bin/env python3
"""Print a random program whose kernels have the shapes for which the plugin has tuned code.

The program has kernels k0, k1 and so on, and prints one hash for each.  It has
no undefined behaviour, so every correct compiler must print the same (given
-ffp-contract=off).  Link it with -lm.  shapes/__init__.py says how it is built.
"""

import argparse
import random
import sys

from nests.features import Language
from shapes import c_program, fortran_program
from shapes.c_dialect import CDialect, CxxDialect
from shapes.dialect import Dialect
from shapes.families import FAMILIES
from shapes.fortran_dialect import FortranDialect
from shapes.kernel import Kernel

KERNELS = 4
DIALECTS: dict[Language, type[Dialect]] = {
    Language.C: CDialect, Language.CXX: CxxDialect, Language.FORTRAN: FortranDialect}


def random_kernel(seed: int, number: int, language: Language, family: str | None) -> Kernel:
    """Return a kernel that does not depend on which others the program has."""
    rng = random.Random(f"shapes {language.value} {seed}.{number}")
    names = [name for name, each in FAMILIES.items() if language in each.languages]
    drawn, = rng.choices(names, [FAMILIES[name].weight for name in names])
    family = family or drawn
    kernel = Kernel(f"k{number}", rng, DIALECTS[language]())
    kernel.before.append(f"! {family}" if language is Language.FORTRAN else f"/* {family} */")
    kernel.body = FAMILIES[family].write(kernel)
    return kernel


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    add = parser.add_argument
    add("seed", type=int, metavar="SEED")
    add("--language", choices=[each.value for each in Language], default="c")
    add("--family", choices=FAMILIES, help="draw every kernel from this family")
    add("--kernels", type=int, default=KERNELS, metavar="COUNT")
    add("--only", type=int, metavar="NUMBER", help="print this kernel alone")
    options = parser.parse_args()
    language = Language(options.language)
    if options.family and language not in FAMILIES[options.family].languages:
        parser.error(f"the family {options.family} has no {language.value}")

    numbers = range(options.kernels) if options.only is None else [options.only]
    kernels = [random_kernel(options.seed, number, language, options.family) for number in numbers]
    title = " ".join(["random_shapes.py", *sys.argv[1:]])
    if language is Language.FORTRAN:
        print("\n".join(fortran_program.lines(title, kernels)))
    else:
        print("\n".join(c_program.lines(title, kernels, language is Language.CXX)))


if __name__ == "__main__":
    main()
