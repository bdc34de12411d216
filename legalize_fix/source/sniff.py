"""Tell what a file is from its first bytes, and refuse what is not MLIR with the way to get there."""

from __future__ import annotations

import codecs
import shlex

from legalize_fix.errors import Error
from legalize_fix.source.stored import Stored

_SNIFFED = 4096
_BOMS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]


def is_bytecode(data: Stored) -> bool:
    return data.startswith(b"ML\xefR")


def as_utf8(data: Stored, name: str) -> Stored:
    """The compilers read only plain UTF-8, but editors add a byte-order mark, and PowerShell writes UTF-16."""
    if encoding := _wide_encoding(bytes(data[:_SNIFFED])):
        try:
            data = Stored.of(bytes(data).decode(encoding).encode())
        except UnicodeError as error:
            raise Error(f"{name} starts as {encoding.upper()}, but is cut off or damaged: {error}") from error
    if data.startswith(codecs.BOM_UTF8):
        data = data[len(codecs.BOM_UTF8) :]
    if problem := _what_else(data, name):
        raise Error(f"{name} {problem}")
    return data


def _wide_encoding(data: bytes) -> str | None:
    for bom, encoding in _BOMS:
        if data.startswith(bom):
            return encoding
    start = data[:16]
    for encoding, zeros, letters in (("utf-16-le", start[1::2], start[::2]), ("utf-16-be", start[::2], start[1::2])):
        if len(start) == 16 and not any(zeros) and all(letters):
            return encoding
    return None


def _what_else(data: Stored, name: str) -> str | None:
    head = bytes(data[:_SNIFFED])
    if all(block.isspace() for block in data.blocks()):
        return "is empty"
    if head.startswith(b"version https://git-lfs"):
        return "is a Git LFS pointer, not the file itself. Fetch it with: git lfs pull"
    if head.startswith(b"\x08") and head[2:3] in b"\x12\x1a\x22\x28\x32\x3a\x42":  # ModelProto's first fields
        return f"is an ONNX model, not MLIR. Import it with: iree-import-onnx {shlex.quote(name)} -o model.mlir"
    if head.startswith(b"PK\x03\x04") and b"module.fb" in head:
        return "is a module that IREE has already compiled, not MLIR"
    if head.startswith((b"PK\x03\x04", b"\x80\x02", b"\x80\x04")):
        return (
            "is a PyTorch archive or a pickle, not MLIR. Load the model in Python, and import it with: "
            "print(torch_mlir.fx.export_and_import(model, *inputs), file=open('model.mlir', 'w'))"
        )
    if head.startswith(b"\x1f\x8b"):
        return "is compressed with gzip. Unpack it first"
    return "is a binary file, and neither MLIR text nor MLIR bytecode" if b"\0" in head else None
