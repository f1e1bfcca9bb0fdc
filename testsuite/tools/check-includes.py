#!/usr/bin/env python3
"""Usage: check-includes.py ROOT LAYER...

Check that each source under ROOT/plugin includes only its own layer and those
before it, and that only the last layer includes GCC's headers.  A layer is a
folder of plugin/, or a file there without its suffix.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

INCLUDE = re.compile(r'\s*#\s*include\s*(["<])(.*?)[">]')
SUFFIXES = (".c", ".cc", ".h", ".def")


def layer_of(path: Path, plugin: Path) -> str:
    return Path(path.resolve().relative_to(plugin.resolve()).parts[0]).stem


def find_header(name: str, folders: list[Path]) -> Path | None:
    return next((folder / name for folder in folders
                 if (folder / name).is_file()), None)


def faults(source: Path, root: Path, layers: list[str]) -> Iterator[str]:
    """Yield a message for each include of the source that breaks the rule."""
    plugin = root / "plugin"
    own = layer_of(source, plugin)
    if own not in layers:
        yield f"{source}: '{own}' is none of the layers"
        return
    for number, line in enumerate(source.read_text().split("\n"), 1):
        if not (include := INCLUDE.match(line)):
            continue
        quote, name = include.groups()
        if header := find_header(name, [source.parent, plugin]):
            other = layer_of(header, plugin)
            if other in layers[layers.index(own) + 1:]:
                yield f"{source}:{number}: {name}: {other} comes after {own}"
        elif (quote == '"' and own != layers[-1]
              and not find_header(name, [root / "include"])):
            yield (f"{source}:{number}: {name}: only {layers[-1]} may include"
                   " the headers of GCC")


def main() -> int:
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    root, layers = Path(sys.argv[1]), sys.argv[2:]
    messages = [message for source in sorted((root / "plugin").rglob("*"))
                if source.suffix in SUFFIXES
                for message in faults(source, root, layers)]
    for message in messages:
        print(message, file=sys.stderr)
    return int(bool(messages))


if __name__ == "__main__":
    sys.exit(main())
