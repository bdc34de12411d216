"""A compiler's input, in a folder of its own, in which the compiler may also leave its output."""

from __future__ import annotations

import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from pathlib import Path

from legalize_fix.errors import Error


def scratch_file(chunks: Iterable[bytes], *, bytecode: bool = False) -> AbstractContextManager[Path]:
    def write(path: Path) -> None:
        with path.open("wb") as file:
            file.writelines(chunks)

    return _scratch(write, bytecode)


def scratch_link(file: Path, *, bytecode: bool) -> AbstractContextManager[Path]:
    return _scratch(lambda path: path.symlink_to(file), bytecode)


@contextmanager
def _scratch(make: Callable[[Path], None], bytecode: bool) -> Iterator[Path]:
    with ExitStack() as cleanup:
        try:
            folder = cleanup.enter_context(tempfile.TemporaryDirectory(prefix="legalize-fix-"))
            make(path := Path(folder, "input.mlirbc" if bytecode else "input.mlir"))
        except OSError as error:
            raise Error(f"cannot write a temporary file: {error.strerror}") from error
        yield path
