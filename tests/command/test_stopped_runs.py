"""A run that is stopped tells what it had found, and the next one does not ask that again."""

import json
import subprocess

import pytest

from legalize_fix import Error, fix
from tests.command.test_interruptions import ends, wait_until
from tests.conftest import COMMAND
from tests.modules import FIXABLE

SOURCE = "// keep me\n" + FIXABLE


@pytest.fixture
def slow(compiler, tmp_path):
    """Arguments with a compiler that hangs once: on the whole file, when that is fixed."""
    is_another_file = '! grep -q "keep me" "$word" || grep -q operator "$word"'
    compiler.install(f"{{ {is_another_file} || ! mkdir {tmp_path}/hanging || sleep 300; }}")
    (tmp_path / "in.mlir").write_text(SOURCE)
    return "in.mlir", "-o", "out.mlir", "-t", "torch", "--compiler", compiler.path


def test_a_signal_reports_the_findings_and_the_next_run_resumes(cli, slow, compiler, tmp_path):
    process = subprocess.Popen([COMMAND, *slow, "--jobs", "1"], cwd=tmp_path, stderr=subprocess.PIPE)
    wait_until((tmp_path / "hanging").exists)
    process.terminate()
    _, report = ends(process)
    assert "in.mlir:3" in report and "torch.aten.tanh" in report
    assert "unfinished: stopped while compiling for torch" in report
    assert not (tmp_path / "out.mlir").exists()

    compiler.inputs()
    assert cli(*slow).returncode == 0
    assert not any("operator" in text for text in compiler.inputs())


def test_the_time_limit_is_for_the_whole_run(cli, slow):
    stopped = cli(*slow, "--time-limit", "2")
    assert stopped.returncode == 2
    assert "in.mlir is unfinished" in stopped.stderr and "its limit of 2 seconds" in stopped.stderr


def test_the_findings_are_in_the_json_report_when_one_compile_times_out(cli, slow):
    stopped = cli(*slow, "--timeout", "4", "--format", "json")
    [file] = json.loads(stopped.stdout)["files"]
    assert (stopped.returncode, file["status"], file["written"]) == (2, "error", None)
    assert [(each["line"], each["op"]) for each in file["fixes"]] == [(3, "torch.aten.tanh")]


def test_the_library_has_a_time_limit(slow, compiler):
    with pytest.raises(Error, match="its limit of 1 second"):
        fix(SOURCE, targets="torch", compiler=compiler.path, time_limit=1)


def test_the_library_tells_its_findings():
    told = []
    result = fix(SOURCE, targets="torch", found=told.append)
    assert told[-1].fixes == result.fixes != ()
