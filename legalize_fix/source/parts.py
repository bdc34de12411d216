"""Files that hold several modules, one after the other, as compiler tests and dumps of the IR do."""

from __future__ import annotations

import re
from collections import Counter

from legalize_fix.source.syntax import syntax_only

#: How the line between two parts starts. awk reads this too.
SEPARATOR = r"^[ \t]*// -----([ \t\r]*$|// IR Dump)"

_MARKER = "// -----"
_SEPARATOR_LINE = re.compile(rf"{SEPARATOR}.*\n", re.MULTILINE)
_STRAY_MARKER = re.compile(rf"\A// ---|{_MARKER}(?![ \t\r]*(\n|//))")
_DEFINED = re.compile(r"\bfunc\s+(?:\w+\s+)?(@[\w$.-]+)|^\s*([#!][\w$.-]+)\s*=|\b(module)\b", re.MULTILINE)


def sections(text: str) -> list[str]:
    """The text cut after each separator."""
    ends = [match.end() for match in _SEPARATOR_LINE.finditer(text)] if _MARKER in text else []
    return [text[start:end] for start, end in zip([0, *ends], [*ends, len(text)])]


def independent_parts(text: str, *, insist: bool = False) -> list[str]:
    """The sections, if the text cannot be meant as one module. Joined, the parts are the text.

    To a compiler a separator is only a comment. So it stays one, unless two parts define the same thing.
    """
    parts = sections(text)
    if len(parts) == 1 or insist:
        return _each_with_code(parts)
    codes = [syntax_only(part) for part in parts]
    if any(code.count("{") != code.count("}") for code in codes):
        return [text]
    definitions = Counter(name for code in codes for name in set(_DEFINED.findall(code)))
    return _each_with_code(parts) if any(count > 1 for count in definitions.values()) else [text]


def has_code(text: str) -> bool:
    return bool(syntax_only(text).strip())


def _each_with_code(parts: list[str]) -> list[str]:
    """A section of only comments joins a neighbour, since iree-compile rejects an empty module."""
    joined, needs_code = parts[:1], len(parts) > 1 and not has_code(parts[0])
    for part in parts[1:]:
        is_code = has_code(part)
        joined.append(part if is_code and not needs_code else joined.pop() + part)
        needs_code &= not is_code
    return joined


def line_that_splits_badly(text: str) -> int | None:
    """`--split-input-file` cuts at a marker anywhere, also in a banner, and trips over one that opens the file."""
    match = _STRAY_MARKER.search(text)
    return match and 1 + text.count("\n", 0, match.start())
