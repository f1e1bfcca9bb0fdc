"""Helpers for lines of source text."""

import re
from collections.abc import Iterable


def grouped(expression: str) -> str:
    return f"({expression})" if " " in expression else expression


def indented(lines: Iterable[str]) -> list[str]:
    return [f"  {line}" for line in lines]


def block(header: str, body: Iterable[str]) -> list[str]:
    return [f"{header} {{", *indented(body), "}"]


def prefixed(lines: Iterable[str], prefix: str, names: Iterable[str]) -> list[str]:
    """Put the prefix before every use of the names, of which there is at least one."""
    pattern = re.compile(rf"\b({'|'.join(names)})\b")
    return [pattern.sub(rf"{prefix}\1", line) for line in lines]
