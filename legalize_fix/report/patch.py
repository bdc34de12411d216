"""The change as a patch that `git apply` takes, and that never quotes the weights."""

from __future__ import annotations

import base64
import difflib
import hashlib
import os
import re
import zlib
from collections.abc import Iterator, Sequence
from itertools import accumulate
from pathlib import Path

from legalize_fix.source.document import WEIGHT, Document, encode

_CONTEXT = 3
_LONGEST_CONTEXT = 2000  # characters; a longer line is a weight, if a small one
_LINE = re.compile(r"[^\n]*\n|[^\n]+")

Change = tuple[int, int, int, int]  # the old lines, and the new ones that replace them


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
    changes = _changes(old, new) if is_plain else None
    if changes is not None and (hunks := _hunks(old, new, changes)) is not None:
        tab = "\t" * (" " in old_name)
        return encode(f"{header}--- {old_name}{tab}\n+++ {new_name}{tab}\n{hunks}")
    return encode(header) + _binary(before, after, old, new, changes)


def _changes(old: list[str], new: list[str]) -> list[Change]:
    opcodes = difflib.SequenceMatcher(None, old, new).get_opcodes()
    return [(a, b, c, d) for tag, a, b, c, d in opcodes if tag != "equal"]


def _is_weight(line: str) -> bool:
    return (len(line) > _LONGEST_CONTEXT and "dense" in line) or bool(WEIGHT.search(line))


def _hunks(old: list[str], new: list[str], changes: list[Change]) -> str | None:
    """Context stops at a weight. None if one is changed, or is the line after a change, which git insists on."""
    if any(_is_weight(line) for a, b, c, d in changes for line in (*old[a : b + 1], *new[c:d])):
        return None

    def context(lines: Sequence[str]) -> int:
        return next((count for count, line in enumerate(lines) if _is_weight(line)), len(lines))

    groups: list[tuple[int, int, list[Change]]] = []
    for change in changes:
        a, b = change[:2]
        start, end = a - context(old[max(a - _CONTEXT, 0) : a][::-1]), b + context(old[b : b + _CONTEXT])
        if groups and start <= groups[-1][1]:
            groups[-1] = (groups[-1][0], end, [*groups[-1][2], change])
        else:
            groups.append((start, end, [change]))
    return "".join(line for start, end, group in groups for line in _hunk(old, new, start, end, group))


def _hunk(old: list[str], new: list[str], start: int, end: int, group: list[Change]) -> Iterator[str]:
    new_start, new_end = group[0][2] - (group[0][0] - start), group[-1][3] + (end - group[-1][1])
    yield f"@@ -{start + 1},{end - start} +{new_start + 1},{new_end - new_start} @@\n"
    for a, b, c, d in [*group, (end, end, 0, 0)]:
        for sign, lines in ((" ", old[start:a]), ("-", old[a:b]), ("+", new[c:d])):
            yield from (sign + line + "\n\\ No newline at end of file\n" * (line[-1] != "\n") for line in lines)
        start = b


def _binary(before: Document, after: Document, old: list[str], new: list[str], changes: list[Change] | None) -> bytes:
    """Git's binary form. Its delta copies from the old file by position, so it needs no context at all."""
    output = b"".join(after.chunks())
    if changes is None:
        kind, payload = "literal", output
    else:
        offsets = [0, *accumulate(sum(map(len, before.with_weights(line))) for line in old)]
        steps, kept_from = [_varint(len(before.saved)), _varint(len(output))], 0
        for a, b, c, d in [*changes, (len(old), len(old), 0, 0)]:
            steps += [*_copy(offsets[kept_from], offsets[a]), *_insert(b"".join(after.with_weights("".join(new[c:d]))))]
            kept_from = b
        kind, payload = "delta", b"".join(steps)
    packed = zlib.compress(payload)
    rows = [packed[start : start + 52] for start in range(0, len(packed), 52)]
    lines = [bytes([64 + len(row) + 6 * (len(row) > 26)]) + base64.b85encode(row, pad=True) for row in rows]
    header = f"index {_blob_id(before.saved)}..{_blob_id(output)}\nGIT binary patch\n{kind} {len(payload)}"
    return b"\n".join([header.encode(), *lines, b"", b""])


def _copy(start: int, end: int) -> Iterator[bytes]:
    most = 0xFFFFFF
    for offset in range(start, end, most):
        yield b"\xff" + offset.to_bytes(4, "little") + min(most, end - offset).to_bytes(3, "little")


def _insert(data: bytes) -> Iterator[bytes]:
    for start in range(0, len(data), 127):
        piece = data[start : start + 127]
        yield bytes([len(piece)]) + piece


def _varint(number: int) -> bytes:
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + _varint(number >> 7)


def _blob_id(data: bytes) -> str:
    digest = hashlib.sha1(b"blob %d\0" % len(data), usedforsecurity=False)
    digest.update(data)
    return digest.hexdigest()


def _quoted(path: str) -> str:
    data = os.fsencode(path)
    if re.fullmatch(rb"[ !#-\[\]-~]*", data):
        return path
    return '"' + "".join(chr(b) if 32 <= b < 127 and b not in b'"\\' else f"\\{b:03o}" for b in data) + '"'
