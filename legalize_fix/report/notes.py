"""What is worth saying about how a file was read and compiled, whatever ops it holds."""

from __future__ import annotations

from collections.abc import Iterator

from legalize_fix.result import Result
from legalize_fix.source.document import Document
from legalize_fix.source.weights import ELIDED
from legalize_fix.targets.iree import ZERO_FILL


def notes_on_the_file(original: Document, result: Result, *, fast: bool) -> Iterator[str]:
    if not original.is_verbatim:
        yield "the compilers read only plain UTF-8, with no byte-order mark, so that is what the output is"
    elif original.is_bytecode and not result._rewritten.is_verbatim:
        yield "the input is bytecode; line numbers are those of its text, which --output-format text gives"
    if any(ZERO_FILL in target.command("") for target in result._targets) and ELIDED in original.text:
        yield f"weights were elided from this file, so it was compiled with {ZERO_FILL}"
    if result.elided:
        yield "--fast: the compiler saw a copy with the large weights elided, and not the file itself"
    elif fast:
        yield "--fast: no weights were elided, so the compiler saw the whole file"
