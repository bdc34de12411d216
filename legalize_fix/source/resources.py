"""The `{-# ... #-}` sections of a file, which hold the data of `dense_resource` attributes."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

_FOOTER = re.compile(r"\{-#.*?#-\}", re.DOTALL)
_DIALECTS = re.compile(r"\bdialect_resources\s*:\s*\{((?:[^{}]*\{[^{}]*\})*)")
_BUILTIN = re.compile(r"\bbuiltin\s*:\s*\{([^{}]*)")
_ENTRY = re.compile(r'(" *"|[\w$.-]+)\s*:\s*"( *)"')
_NEEDS_NO_QUOTES = re.compile(r'"([A-Za-z_][\w$.]*)"', re.ASCII)


class Blob(NamedTuple):
    name: str  # as MLIR prints it
    text: str  # between the quotes
    start: int
    end: int


def footers(code: str) -> list[tuple[int, int]]:
    return [match.span() for match in _FOOTER.finditer(code)]


def blobs(text: str, code: str) -> Iterator[Blob]:
    """`code` is the text's `syntax_only`."""
    sections = (match for span in footers(code) for match in _DIALECTS.finditer(code, *span))
    for group in (match for section in sections for match in _BUILTIN.finditer(code, *section.span(1))):
        for entry in _ENTRY.finditer(code, *group.span(1)):
            yield Blob(plain_name(text[slice(*entry.span(1))]), text[slice(*entry.span(2))], *entry.span(2))


def plain_name(name: str) -> str:
    match = _NEEDS_NO_QUOTES.fullmatch(name)
    return match[1] if match else name
