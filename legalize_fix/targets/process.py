"""Child processes: never through a shell, and never left behind."""

from __future__ import annotations

import contextlib
import os
import selectors
import signal
import subprocess
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from legalize_fix.errors import Error, UsageError
from legalize_fix.support import jobs

TIMEOUT_SECONDS = 4 * 3600

_LONGEST_LINE = 1 << 20
_CRASHES = {signal.SIGSEGV, signal.SIGABRT, signal.SIGFPE, signal.SIGILL, signal.SIGBUS, signal.SIGTRAP}
_KILLS = {signal.SIGKILL, signal.SIGTERM, signal.SIGINT, signal.SIGHUP, signal.SIGQUIT, signal.SIGXCPU, signal.SIGXFSZ}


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


def run(command: Sequence[str], timeout: float = TIMEOUT_SECONDS, **environment: str) -> Finished:
    name = Path(command[0]).name
    with jobs.slot(), _started(command, environment) as child:
        try:
            stdout, stderr = _listen(child, time.monotonic() + timeout)
        except TimeoutError:
            raise Error(f"{name} gave no answer in {timeout:g} seconds. --timeout sets that limit") from None
        finally:
            if child.returncode is None:
                with contextlib.suppress(ProcessLookupError):
                    os.killpg(child.pid, signal.SIGKILL)
    finished = Finished(child.returncode, stdout, stderr.decode(errors="replace"))
    if finished.signal and finished.signal in _KILLS:
        raise Error(
            f"{name} was killed by {finished.signal.name} (out of memory, or over a limit?), so there is no verdict"
        )
    return finished


def _started(command: Sequence[str], environment: Mapping[str, str]) -> subprocess.Popen[bytes]:
    try:
        return subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env={**os.environ, "LLVM_DISABLE_SYMBOLIZATION": "1", **environment},  # naming a stack takes seconds
            start_new_session=True,
        )
    except OSError as error:
        raise UsageError(f"cannot run {command[0]}: {error.strerror}") from error


def _listen(child: subprocess.Popen[bytes], deadline: float) -> tuple[bytes, bytes]:
    """Like `communicate`, but it can be cancelled, and it cuts short a line that may be a gigabyte of weights."""
    assert child.stdout and child.stderr
    heard = {child.stdout.fileno(): bytearray(), child.stderr.fileno(): bytearray()}
    with selectors.DefaultSelector() as pipes:
        for descriptor in heard:
            pipes.register(descriptor, selectors.EVENT_READ)
        while child.returncode is None:
            jobs.check_cancelled()
            if time.monotonic() > deadline:
                raise TimeoutError
            if not pipes.get_map():
                with contextlib.suppress(subprocess.TimeoutExpired):
                    child.wait(jobs.POLL_SECONDS / 10)
                continue
            for pipe, _ in pipes.select(jobs.POLL_SECONDS):
                if not (data := os.read(pipe.fd, 1 << 16)):
                    pipes.unregister(pipe.fd)
                so_far = heard[pipe.fd]
                if b"\n" in data or len(so_far) - so_far.rfind(b"\n") < _LONGEST_LINE:
                    so_far += data
    stdout, stderr = map(bytes, heard.values())
    return stdout, stderr
