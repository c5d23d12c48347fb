"""Comparing the names in folders, lists and records. Names in different scripts cannot be compared."""

import re

from cheilo.library.index import folded


def _same(first: str, second: str) -> bool | None:
    first, second = (folded(name).replace("’", "'") for name in (first, second))
    if not first or not second or first.isascii() != second.isascii():
        return None
    short, long = sorted(("".join(re.findall(r"\w", name)) for name in (first, second)), key=len)
    fewer, more = sorted((set(re.findall(r"\w+", name)) for name in (first, second)), key=len)
    return short in long or fewer <= more or sorted(short) == sorted(long)


def names_agree(first: str, second: str) -> bool:
    """Whether two names are evidently one person's."""
    return _same(first, second) is True


def names_disagree(first: str, second: str) -> bool:
    """Whether two names cannot be one person's."""
    return _same(first, second) is False
