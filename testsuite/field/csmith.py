"""Try the plugin on Csmith's random programs, made small and rich in loops."""

import argparse
import re
import subprocess
import sys
from functools import partial
from pathlib import Path

from toolchain import GCC_BY_SUFFIX, NATIVE
from trial import Program, try_all

HERE = Path(__file__).resolve().parent
CSMITH = ("csmith", "--probability-configuration", str(HERE / "csmith.probabilities"),
          "--concise", "--no-volatiles", "--no-bitfields", "--no-jumps", "--max-funcs", "2",
          "--max-block-depth", "4", "--max-block-size", "3", "--max-expr-complexity", "4",
          "--max-array-len-per-dim", "12", "--max-struct-fields", "4")
LEVELS = (("-O2",), NATIVE, ("-O1",), ("-O2", "-g", "-fwrapv"))

# Most of Csmith's counters live in memory, where the plugin cannot follow them.
# Their loops get a local counter, which is copied there, and in two programs of
# three a bound that is not constant.
LOOP_OVER_ARRAY = re.compile(r"for \((\S+) = (\d+); \(\1 ([<>]= \d+)\); \1 ([-+]= 1)\)")
LOCAL_LOOPS = (r"for (int n = \2; \1 = n, n \3; n \4)",
               r"for (int n = \2; \1 = n, n \3 + hidden_zero; n \4)",
               r"for (int n = \2; n \3 + hidden_zero && (\1 = n, 1); n \4)")


def generate(seed: int, folder: Path, local_counters: bool) -> Program:
    source = folder / f"{seed}.c"
    subprocess.run([*CSMITH, "--seed", str(seed), "--output", source], cwd=folder, check=True)
    if local_counters:
        loop = LOCAL_LOOPS[seed % len(LOCAL_LOOPS)]
        source.write_text(LOOP_OVER_ARRAY.sub(loop, source.read_text()))
    flags = [*LEVELS[seed % len(LEVELS)], f"-I{HERE}", "-I/usr/include/csmith"]
    return Program(GCC_BY_SUFFIX[".c"], source, flags, 1)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seeds", help="N, or FIRST-LAST")
    parser.add_argument("--local-counters", action="store_true",
                        help="rewrite the loops so that more of them get kernels")
    parser.add_argument("--write", type=Path, metavar="FOLDER", help="only write the programs")
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args()

    first, _, last = args.seeds.partition("-")
    seeds = range(int(first), int(last or first) + 1)
    if not args.write:
        return try_all(seeds, partial(generate, local_counters=args.local_counters), args.jobs)
    for seed in seeds:
        print(generate(seed, args.write.resolve(), args.local_counters).source)
    return 0


if __name__ == "__main__":
    sys.exit(main())
