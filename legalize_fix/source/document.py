"""A file's text with its large weights set aside, so that no later step pays for them."""

from __future__ import annotations

import codecs
import os
import re
import shutil
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from legalize_fix.errors import Error

# Shapes, axes and indices are far shorter, and stay where rules can read them.
_LONGEST_KEPT_HEX = 1 << 16
_PLACEHOLDER = re.compile(r'dense_resource<legalize_fix\.weight\.(\d+)>|"legalize_fix\.weight\.(\d+)"')


@dataclass(frozen=True)
class Document:
    name: str
    text: str
    weights: tuple[memoryview, ...] = ()

    def with_text(self, text: str) -> Document:
        return replace(self, text=text)

    def chunks(self) -> Iterator[bytes | memoryview]:
        """The whole file, with its weights back in their places."""
        position = 0
        for match in _PLACEHOLDER.finditer(self.text) if self.weights else ():
            yield encode(self.text[position : match.start()])
            yield self.weights[int(match[1] or match[2])]
            position = match.end()
        yield encode(self.text[position:])

    def write(self, path: Path) -> None:
        """Replace `path` atomically: it holds the old file or the whole new one, whatever happens."""
        try:
            if path.exists() and not path.is_file():  # a pipe or a device cannot be replaced
                self._write_to(path)
            else:
                self._replace(Path(os.path.realpath(path)))
        except OSError as error:
            raise Error(f"cannot write {path}: {error.strerror}") from error

    def _replace(self, path: Path) -> None:
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".legalize-fix-") as folder:
            self._write_to(draft := Path(folder, "output"))
            if path.exists():
                shutil.copymode(path, draft)
            draft.replace(path)

    def _write_to(self, path: Path) -> None:
        with path.open("wb") as file:
            file.writelines(self.chunks())


def check_writable(path: Path) -> None:
    """Fail now, and not after the long compile."""
    folder = Path(os.path.realpath(path)).parent
    if os.path.isdir(path):
        raise Error(f"cannot write {path}: it is a folder")
    if os.path.exists(path) and not os.path.isfile(path):
        return
    try:
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise Error(f"cannot write {path}: {error.strerror}") from error


def encode(text: str) -> bytes:
    """MLIR reads bytes, so those that are not UTF-8 pass through unharmed."""
    return text.encode(errors="surrogateescape")


def read(path: Path) -> Document:
    try:
        return from_bytes(path.read_bytes(), str(path))
    except OSError as error:
        raise Error(f"cannot read {path}: {error.strerror}") from error


def from_bytes(data: bytes, name: str) -> Document:
    data = _as_utf8(data, name)
    if not data or data.isspace():
        raise Error(f"{name} is empty")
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
    return Document(name, b"".join([*pieces, data[position:]]).decode(errors="surrogateescape"), tuple(weights))


def _as_utf8(data: bytes, name: str) -> bytes:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        try:
            return data.decode("utf-16").encode()
        except UnicodeError as error:
            raise Error(f"{name} starts as UTF-16, but is not: {error}") from error
    return data.removeprefix(codecs.BOM_UTF8)


def _long_hex_strings(data: bytes) -> Iterator[tuple[int, int]]:
    end = 0
    while (start := data.find(b'"0x', end)) >= 0 and (end := data.find(b'"', start + 1) + 1):
        if end - start > _LONGEST_KEPT_HEX and data.find(b"\n", start, end) < 0:
            yield start, end
