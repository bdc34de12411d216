"""A file's text with its large weights set aside, so that no later step pays for them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from legalize_fix.errors import Error
from legalize_fix.source import bindings, sniff

# Shapes, axes and indices are far shorter, and stay where rules can read them.
_LONGEST_KEPT_HEX = 1 << 16
WEIGHT = re.compile(r'dense_resource<legalize_fix\.weight\.(\d+)>|"legalize_fix\.weight\.(\d+)"')


@dataclass(frozen=True)
class Document:
    name: str
    text: str
    weights: tuple[memoryview, ...] = field(default=(), repr=False)
    saved: bytes = field(default=b"", repr=False)  # the file as it came
    is_bytecode: bool = False  # how it is to be written
    for_torch_mlir: bool = False  # whose bytecode that is
    is_verbatim: bool = False  # whether writing it gives `saved`

    def with_text(self, text: str) -> Document:
        return self if text == self.text else replace(self, text=text, is_verbatim=False)

    def as_bytecode(self, is_bytecode: bool) -> Document:
        return self if is_bytecode == self.is_bytecode else replace(self, is_bytecode=is_bytecode, is_verbatim=False)

    def chunks(self) -> Iterator[bytes | memoryview]:
        """The bytes of the whole file."""
        if self.is_verbatim:
            return iter([self.saved])
        return iter([self._bytecode]) if self.is_bytecode else self.with_weights(self.text)

    def with_weights(self, text: str) -> Iterator[bytes | memoryview]:
        """Some of this document's text, with the weights back in their places."""
        position = 0
        for match in WEIGHT.finditer(text) if self.weights else ():
            yield encode(text[position : match.start()])
            yield self.weights[int(match[1] or match[2])]
            position = match.end()
        yield encode(text[position:])

    @cached_property
    def _bytecode(self) -> bytes:
        text = b"".join(self.with_weights(self.text))
        return bindings.text_to_bytecode(self.name, text, torch_mlir_first=self.for_torch_mlir)


def encode(text: str) -> bytes:
    """MLIR reads bytes, so those that are not UTF-8 pass through unharmed."""
    return text.encode(errors="surrogateescape")


def read(path: Path, *, for_torch_mlir: bool = False) -> Document:
    try:
        saved = path.read_bytes()
    except OSError as error:
        raise Error(f"cannot read {path}: {error.strerror}") from error
    return from_bytes(saved, str(path), for_torch_mlir=for_torch_mlir)


def from_bytes(saved: bytes, name: str, *, for_torch_mlir: bool = False) -> Document:
    if is_bytecode := sniff.is_bytecode(saved):
        data = bindings.bytecode_to_text(name, saved, torch_mlir_first=for_torch_mlir)
    else:
        data = sniff.as_utf8(saved, name)
    text, weights = _set_weights_aside(data)
    return Document(name, text, weights, saved, is_bytecode, for_torch_mlir, is_verbatim=is_bytecode or data is saved)


def _set_weights_aside(data: bytes) -> tuple[str, tuple[memoryview, ...]]:
    pieces: list[bytes] = []
    weights: list[memoryview] = []
    position = 0
    for start, end in _long_hex_strings(data):
        placeholder = f"legalize_fix.weight.{len(weights)}".encode()
        if data.endswith(b"dense<", 0, start) and data.startswith(b">", end):
            start, end, placeholder = start - len("dense<"), end + 1, b"dense_resource<%s>" % placeholder
        else:
            placeholder = b'"%s"' % placeholder
        pieces += [data[position:start], placeholder]
        weights.append(memoryview(data)[start:end])
        position = end
    return b"".join([*pieces, data[position:]]).decode(errors="surrogateescape"), tuple(weights)


def _long_hex_strings(data: bytes) -> Iterator[tuple[int, int]]:
    end = 0
    while (start := data.find(b'"0x', end)) >= 0 and (end := data.find(b'"', start + 1) + 1):
        if end - start > _LONGEST_KEPT_HEX and data.find(b"\n", start, end) < 0:
            yield start, end
