"""The command's process. Loading click takes four times as long as starting Python, so some answers do without it."""

import gc
import os
import signal
import sys
from contextlib import suppress

from legalize_fix import __version__

HELP = os.path.join(os.path.dirname(__file__), "cli", "help.txt")  # `make docs` writes it from the options


def main() -> None:
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # until there is something to clean up, Ctrl-C just ends it
    if sys.argv[1:] in (["--help"], ["-h"]):
        with open(HELP, encoding="utf-8") as file:
            _answer(file.read())
    elif sys.argv[1:] == ["--version"]:
        _answer(f"legalize-fix {__version__}\n")
    else:
        _run()


def _answer(text: str) -> None:
    with suppress(OSError):  # as when `head` has seen enough
        os.write(1, text.encode())


def _run() -> None:
    gc.set_threshold(1_000_000)  # nearly all that we allocate lives on, and looking it over takes a fifth of our time
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # or NumPy's idle threads spin beside the compiler
    from legalize_fix.cli import command, process

    process.outlive_the_reader_of_stderr()
    try:
        command.main(prog_name="legalize-fix")
    finally:
        gc.freeze()  # or it is all looked over once more


if __name__ == "__main__":
    main()
