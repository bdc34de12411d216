"""The shell, the file system and the signals around a run."""

import json
import os
import signal
import subprocess
import sys

import pytest

from legalize_fix.report.machine import render
from legalize_fix.result import Outcome
from legalize_fix.source.files import write_atomically
from tests.conftest import COMMAND
from tests.modules import FINE, FIXABLE

ACCEPTS = ("--compile-cmd", "true {}")


@pytest.mark.parametrize("name", ["/dev/stdout", "link"])
def test_a_redirected_stream_is_appended_to(tmp_path, name):
    (log := tmp_path / "log").write_text("precious\n")
    (tmp_path / "link").symlink_to("/dev/fd/1")
    with log.open("a") as file:
        command = [COMMAND, "-", "-o", name, *ACCEPTS, "--format", "json"]
        subprocess.run(command, input=FINE.encode(), stdout=file, stderr=subprocess.DEVNULL, cwd=tmp_path, check=True)
    assert log.read_text() == f"precious\n{FINE}"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["-o", "new/"], "it is a folder"), (["--check", "--save-compiled", "x"], "write nothing")],
)
def test_no_file_is_made_by_mistake(cli, tmp_path, arguments, message):
    done = cli("-", *arguments, stdin=FINE.encode())
    assert (done.returncode, message in done.stderr, list(tmp_path.iterdir())) == (2, True, [])


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file away")
def test_a_replaced_file_keeps_its_owner(tmp_path):
    (path := tmp_path / "a.mlir").touch()
    os.chown(path, 1234, 5678)
    write_atomically(path, [b"new"])
    assert (path.stat().st_uid, path.stat().st_gid, path.read_bytes()) == (1234, 5678, b"new")


def test_files_are_fixed_although_nobody_reads_the_report(tmp_path):
    for name in "ab":
        (tmp_path / f"{name}.mlir").write_text(FIXABLE)
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([COMMAND, ".", "-i", "-t", "torch", "-j", "1"], cwd=tmp_path, stdout=writing, stderr=writing)
    os.close(writing)
    assert (done.returncode, [path.read_text() for path in tmp_path.iterdir()]) == (0, [FINE, FINE])


def test_a_deleted_working_directory(tmp_path):
    script = 'mkdir gone; cd gone; rmdir ../gone; exec "$0" a.mlir'
    done = subprocess.run(["sh", "-c", script, COMMAND], cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n"), "has been deleted" in done.stderr) == (2, 1, True)


@pytest.mark.parametrize(
    ("module", "said"),
    [
        ("click", ""),
        ("rich", "error: a.mlir is unfinished: stopped while reading. The next run starts from the cache\n"),
    ],
    ids=["click", "rich"],
)
def test_ctrl_c_while_a_module_loads(module, said, tmp_path):
    (tmp_path / "a.mlir").write_text(FINE)
    script = f"""
import signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
class Interrupter:
    def find_spec(name, *_):
        if name == {module!r}:
            try:
                signal.raise_signal(signal.SIGINT)
            except KeyboardInterrupt:
                raise ImportError("as an extension module would") from None
sys.meta_path.insert(0, Interrupter)
from legalize_fix.__main__ import main
main()
"""
    done = subprocess.run([sys.executable, "-c", script, "a.mlir"], capture_output=True, text=True, cwd=tmp_path)
    assert (done.returncode in (-signal.SIGINT, 128 + signal.SIGINT), done.stderr) == (True, said)


def test_reports_escape_what_their_readers_would_obey():
    outcomes = [Outcome("a\x1b[2J.mlir", error="{0} \x1b[31m")]
    assert json.loads(render("sarif", outcomes))["runs"][0]["results"][0]["message"]["text"].startswith("{{0}} ")
    assert render("github", outcomes).count("\\x1b") == 2
