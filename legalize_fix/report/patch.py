"""The change as a patch that `git apply` takes, and that never quotes the weights."""

from __future__ import annotations

import base64
import hashlib
import os
import re
import zlib
from collections.abc import Iterator, Sequence
from itertools import accumulate
from pathlib import Path

from legalize_fix.errors import Error
from legalize_fix.report.changes import Change, changes, hunks
from legalize_fix.source.document import Document, encode
from legalize_fix.source.stored import Stored
from legalize_fix.source.weights import WEIGHT

_LONGEST_CONTEXT = 2000  # characters; a longer line is a weight, if a small one
_LINE = re.compile(r"[^\n]*\n|[^\n]+")


def patch(before: Document, after: Document) -> bytes:
    if after.is_verbatim:
        return b""
    real = Path(os.path.realpath(before.name))
    top = next((folder for folder in real.parents if (folder / ".git").exists()), Path.cwd())  # git starts paths there
    path = os.path.relpath(real, top).replace(os.sep, "/")
    old_name, new_name = _quoted(f"a/{path}"), _quoted(f"b/{path}")
    header = f"diff --git {old_name} {new_name}\n"
    old, new = _LINE.findall(before.text), _LINE.findall(after.text)
    is_plain = before.is_verbatim and not (before.is_bytecode or after.is_bytecode)
    changed = changes(old, new) if is_plain else None
    # Git insists on the line after a change.
    if changed is None or any(_is_weight(line) for a, b, c, d in changed for line in (*old[a : b + 1], *new[c:d])):
        return encode(header) + _binary(before, after, old, new, changed)
    lines = (
        line + "\n\\ No newline at end of file\n" * (line[-1] != "\n")
        for line in hunks(old, new, changed, _before_a_weight)
    )
    tab = "\t" * (" " in old_name)
    return encode(f"{header}--- {old_name}{tab}\n+++ {new_name}{tab}\n{''.join(lines)}")


def _is_weight(line: str) -> bool:
    return (len(line) > _LONGEST_CONTEXT and "dense" in line) or bool(WEIGHT.search(line))


def _before_a_weight(lines: Sequence[str]) -> int:
    return next((count for count, line in enumerate(lines) if _is_weight(line)), len(lines))


def _binary(before: Document, after: Document, old: list[str], new: list[str], changed: list[Change] | None) -> bytes:
    """Git's binary form. Its delta copies from the old file by position, so it needs no context at all."""
    if changed is None:
        kind, payload = "literal", b"".join(after.chunks())
    else:
        offsets = [0, *accumulate(sum(map(len, before.with_weights(line))) for line in old)]
        steps, kept_from = [_varint(len(before.saved)), _varint(after.size)], 0
        for a, b, c, d in [*changed, (len(old), len(old), 0, 0)]:
            inserted = b"".join(map(bytes, after.with_weights("".join(new[c:d]))))
            steps += [*_copy(offsets[kept_from], offsets[a]), *_insert(inserted)]
            kept_from = b
        kind, payload = "delta", b"".join(steps)
    packed = zlib.compress(payload)
    rows = [packed[start : start + 52] for start in range(0, len(packed), 52)]
    lines = [bytes([64 + len(row) + 6 * (len(row) > 26)]) + base64.b85encode(row, pad=True) for row in rows]
    header = f"index {_blob_id([before.saved])}..{_blob_id(after.pieces)}\nGIT binary patch\n{kind} {len(payload)}"
    return b"\n".join([header.encode(), *lines, b"", b""])


def _copy(start: int, end: int) -> Iterator[bytes]:
    if end >> 32:
        raise Error("a patch for git cannot reach past 4 GiB of a file. Use --output or --in-place")
    most = 0xFFFFFF
    for offset in range(start, end, most):
        yield b"\xff" + offset.to_bytes(4, "little") + min(most, end - offset).to_bytes(3, "little")


def _insert(data: bytes) -> Iterator[bytes]:
    for start in range(0, len(data), 127):
        piece = data[start : start + 127]
        yield bytes([len(piece)]) + piece


def _varint(number: int) -> bytes:
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + _varint(number >> 7)


def _blob_id(pieces: Sequence[Stored]) -> str:
    digest = hashlib.sha1(b"blob %d\0" % sum(map(len, pieces)), usedforsecurity=False)
    for block in (block for piece in pieces for block in piece.blocks()):
        digest.update(block)
    return digest.hexdigest()


def _quoted(path: str) -> str:
    data = os.fsencode(path)
    if re.fullmatch(rb"[ !#-\[\]-~]*", data):
        return path
    return '"' + "".join(chr(b) if 32 <= b < 127 and b not in b'"\\' else f"\\{b:03o}" for b in data) + '"'
