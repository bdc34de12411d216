"""Files that hold several modules, one after the other, as compiler tests do."""

from __future__ import annotations

import re
from collections import Counter

from legalize_fix.source.lexer import syntax_only

_SEPARATOR = re.compile(r"^[ \t]*// -----[ \t]*\r?\n", re.MULTILINE)
_DEFINED = re.compile(r"\bfunc\s+(?:\w+\s+)?(@[\w$.-]+)|^\s*([#!][\w$.-]+)\s*=|\b(module)\b", re.MULTILINE)


def independent_parts(text: str, *, insist: bool = False) -> list[str]:
    """The text cut after each `// -----`, if it cannot be meant as one module. Joined, the parts are the text.

    To a compiler that line is only a comment. So it stays one, unless two parts define the same thing.
    """
    ends = [match.end() for match in _SEPARATOR.finditer(text)] if "// -----" in text else []
    parts = [text[start:end] for start, end in zip([0, *ends], [*ends, len(text)])]
    if len(parts) == 1 or insist:
        return parts
    codes = [syntax_only(part) for part in parts]
    if any(code.count("{") != code.count("}") for code in codes):
        return [text]
    definitions = Counter(name for code in codes for name in set(_DEFINED.findall(code)))
    return parts if any(count > 1 for count in definitions.values()) else [text]
