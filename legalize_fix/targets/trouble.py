"""Tell from a compiler's words when a failure is not the fault of the IR."""

from __future__ import annotations

import re

_FAULT = re.compile(
    "No space left on device|Disk quota exceeded|File too large|Too many open files|temporarily unavailable"
    "|error while loading shared libraries|temporary (file|directory)|Input/output error"
)
_OUT_OF_MEMORY = re.compile("out of memory|bad_alloc|Cannot allocate|MemoryError")
# Serializing an executable takes temporary files and a linker.
_DOUBTFUL = re.compile("failed to serialize|No such file or directory|Permission denied|Read-only file system")
_MISSING_FUNCTION = "undefined symbol"
_STRING = re.compile(r'"[^"\n]*"')
_CARET = re.compile(r"\s*\^~*\s*")
_LONGEST_LINE = 2000


def machine_fault(said: str) -> str | None:
    """The line that tells of one."""
    return next(iter(_own_lines(said, _FAULT)), None)


def is_out_of_memory(said: str) -> bool:
    return bool(_own_lines(said, _OUT_OF_MEMORY))


def may_pass(said: str) -> bool:
    """Whether the same IR might compile another time."""
    return is_out_of_memory(said) or (bool(_own_lines(said, _DOUBTFUL)) and _MISSING_FUNCTION not in said)


def _own_lines(said: str, words: re.Pattern[str]) -> list[str]:
    """Those with the words. What a diagnostic quotes, the source above a caret or an op's strings, is the user's."""
    lines = said.splitlines() if words.search(said) else []
    own = (line[:_LONGEST_LINE] for line, below in zip(lines, [*lines[1:], ""]) if not _CARET.fullmatch(below))
    return [line for line in own if words.search(_STRING.sub("", line))]
