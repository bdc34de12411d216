"""Child processes: never through a shell, and never left behind."""

from __future__ import annotations

import contextlib
import os
import signal
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from legalize_fix.errors import Error, UsageError

TIMEOUT_SECONDS = 4 * 3600

_CRASHES = {signal.SIGSEGV, signal.SIGABRT, signal.SIGFPE, signal.SIGILL, signal.SIGBUS, signal.SIGTRAP}
_KILLS = {signal.SIGKILL, signal.SIGTERM, signal.SIGINT, signal.SIGHUP, signal.SIGQUIT, signal.SIGXCPU}


@dataclass(frozen=True)
class Finished:
    status: int
    stdout: bytes
    stderr: str

    @property
    def signal(self) -> signal.Signals | None:
        """The signal that ended it, also as a shell (128 + n) or a Python wrapper (256 - n) passes it on."""
        wrapped = 256 - self.status if self.status < 252 else 0  # the highest are also what exit(-1) and its like give
        return next((s for s in _CRASHES | _KILLS if s in (-self.status, self.status - 128, wrapped)), None)


def bundled(package: str, *parts: str) -> str | None:
    """A binary inside an installed package. It starts five times faster than its console script."""
    try:
        spec = find_spec(package)
    except ModuleNotFoundError:
        return None
    folders = spec.submodule_search_locations or [] if spec else []
    return next((str(path) for folder in folders if (path := Path(folder, *parts)).exists()), None)


def run(command: Sequence[str], timeout: float = TIMEOUT_SECONDS) -> Finished:
    name = Path(command[0]).name
    try:
        child = subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env={**os.environ, "LLVM_DISABLE_SYMBOLIZATION": "1"},  # a stack trace takes seconds to name
            start_new_session=True,
        )
    except OSError as error:
        raise UsageError(f"cannot run {command[0]}: {error.strerror}") from error
    with child:
        try:
            stdout, stderr = child.communicate(timeout=timeout)
        except subprocess.TimeoutExpired:
            raise Error(f"{name} gave no answer in {timeout:g} seconds. --timeout sets that limit") from None
        finally:
            if child.returncode is None:
                with contextlib.suppress(ProcessLookupError):
                    os.killpg(child.pid, signal.SIGKILL)
    finished = Finished(child.returncode, stdout, stderr.decode(errors="replace"))
    if finished.signal and finished.signal in _KILLS:
        raise Error(f"{name} was killed by {finished.signal.name} (out of memory?), so there is no verdict")
    return finished
