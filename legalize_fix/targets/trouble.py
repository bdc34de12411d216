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
_OF_THE_IR = re.compile("undefined symbol|failed to translate the MLIR LLVM dialect")
_STRING = re.compile(r'"[^"\n]*"')
_QUOTED_SOURCE = re.compile(r"^.*\n[ \t~]*\^~*[ \t]*$", re.MULTILINE)  # a line, and a caret below it
_LONGEST_LINE = 2000


def machine_fault(said: str) -> str | None:
    """The line that tells of one."""
    return next(iter(_own_lines(said, _FAULT)), None)


def is_out_of_memory(said: str) -> bool:
    return bool(_own_lines(said, _OUT_OF_MEMORY))


def may_pass(said: str) -> bool:
    """Whether the same IR might compile another time."""
    return is_out_of_memory(said) or (bool(_own_lines(said, _DOUBTFUL)) and not _OF_THE_IR.search(said))


def without_quoted_source(said: str) -> str:
    return _QUOTED_SOURCE.sub("", said)


def _own_lines(said: str, words: re.Pattern[str]) -> list[str]:
    """Those with the words. The source and the strings that a diagnostic quotes are the user's."""
    lines = without_quoted_source(said).splitlines() if words.search(said) else []
    return [line for line in lines if words.search(_STRING.sub("", line[:_LONGEST_LINE]))]
