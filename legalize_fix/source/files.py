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
def reporting(path: Path) -> Iterator[None]:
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
        with reporting(path):
            tempfile.TemporaryFile(dir=Path(os.path.realpath(path)).parent).close()


def write_atomically(path: Path, chunks: Iterable[bytes]) -> None:
    """`path` holds the old file or the whole new one, whatever happens. Its mode and its links stay."""
    with folder_beside(path) as folder, reporting(path):
        with (folder / "output" if folder else path).open("wb") as file:
            file.writelines(chunks)
        if folder:
            move_into_place(folder / "output", path)


@contextmanager
def folder_beside(path: Path) -> Iterator[Path | None]:
    """A temporary folder from which a file can be moved to `path`, unless that is a stream."""
    if _is_stream(path):
        yield None
        return
    with reporting(path):
        folder = tempfile.TemporaryDirectory(dir=Path(os.path.realpath(path)).parent, prefix=".legalize-fix-")
    with folder as name:
        yield Path(name)


def move_into_place(staged: Path, path: Path) -> None:
    with reporting(path):
        if (real := Path(os.path.realpath(path))).exists():
            shutil.copymode(real, staged)
        staged.replace(real)


def make_folder(path: Path) -> None:
    with reporting(path):
        path.mkdir(parents=True, exist_ok=True)
