"""Write files so that nothing is lost."""

from __future__ import annotations

import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from legalize_fix.errors import Error


@contextmanager
def _reporting(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Error(f"cannot write {path}: {error.strerror}") from error


def _is_stream(path: Path) -> bool:
    """A pipe or a device can be written to, but not replaced."""
    return os.path.exists(path) and not os.path.isfile(path)


def check_writable(path: Path) -> None:
    """Fail now, and not after the long compile."""
    if os.path.isdir(path):
        raise Error(f"cannot write {path}: it is a folder")
    if os.path.exists(path) and not os.access(path, os.W_OK):
        raise Error(f"cannot write {path}: it is read-only")
    if not _is_stream(path):
        with _reporting(path):
            tempfile.TemporaryFile(dir=Path(os.path.realpath(path)).parent).close()


def write_atomically(path: Path, chunks: Iterable[bytes | memoryview]) -> None:
    """`path` holds the old file or the whole new one, whatever happens. Its mode and its links stay."""
    with _reporting(path):
        if _is_stream(path):
            with path.open("wb") as stream:
                stream.writelines(chunks)
            return
        real = Path(os.path.realpath(path))
        with tempfile.TemporaryDirectory(dir=real.parent, prefix=".legalize-fix-") as folder:
            with (draft := Path(folder, "output")).open("wb") as file:
                file.writelines(chunks)
            if real.exists():
                shutil.copymode(real, draft)
            draft.replace(real)


def make_folder(path: Path) -> None:
    with _reporting(path):
        path.mkdir(parents=True, exist_ok=True)
