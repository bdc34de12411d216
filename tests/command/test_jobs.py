"""Compilers run side by side, up to --jobs, and the result is the same."""

import subprocess

import pytest

from legalize_fix import fix
from tests.command.test_interruptions import wait_until
from tests.conftest import COMMAND
from tests.modules import FINE, FIXABLE, VECTOR, function, operator


def meeting(folder, count):
    """Shell code that succeeds once it has been started `count` times, and so cannot if those run in turn."""
    return (
        f"echo >> {folder}/came; timeout 30 sh -c 'until [ $(wc -l < {folder}/came) -ge {count} ]; do sleep 0.02; done'"
    )


def test_files_run_side_by_side_and_are_reported_in_order(cli, compiler, tmp_path):
    compiler.install(f"{{ {meeting(tmp_path, 3)}; }}")
    for name in "abc":
        (tmp_path / f"{name}.mlir").write_text(f"// {name}\n{FIXABLE if name == 'a' else FINE}")
    done = cli(".", "-i", "-t", "torch", "--compiler", compiler.path, "--jobs", 3)
    assert done.returncode == 0
    assert done.stderr.index("a.mlir") < done.stderr.index("b.mlir") < done.stderr.index("c.mlir")


def test_targets_run_side_by_side(compiler, tmp_path):
    compiler.install(f"{{ {meeting(tmp_path, 2)}; }}")
    assert fix(FINE, targets=["torch", "tosa"], compiler=compiler.path, jobs=2).ok


def test_probes_run_side_by_side(tmp_path):
    (script := tmp_path / "compile").write_text(
        f"if grep -q '@main(%' $1; then {meeting(tmp_path, 2)} || exit 1; fi; ! grep -q operator $1"
    )
    source = function(operator("%t", "torch.aten.relu", "%x"), f"%y = torch.aten.neg %t : {VECTOR} -> {VECTOR}")
    assert [each.op for each in fix(source, compile_cmd=f"sh {script} {{}}", jobs=2).fixes] == ["torch.aten.relu"]


@pytest.mark.parametrize("jobs", [1, 2])
def test_no_more_run_at_once_than_were_asked_for(cli, tmp_path, jobs):
    (running := tmp_path / "running").mkdir()
    command = f"sh -c 'touch {running}/$$; sleep 0.1; ls {running} | wc -l >> counts; rm {running}/$$' {{}}"
    for number in range(5):
        (tmp_path / f"{number}.mlir").write_text(FINE)
    assert cli(".", "--check", "--compile-cmd", command, "-j", jobs).returncode == 0
    assert max(map(int, (tmp_path / "counts").read_text().split())) <= jobs


def test_many_probes_and_a_compile_that_starts_early_change_nothing():
    """Enough ops for IREE to be asked about all in one module, and some that its parser does not know."""
    names = "relu neg abs sigmoid sin cos exp log sqrt rsqrt floor ceil erf silu selu reciprocal".split()  # noqa: SIM905
    lines = [f"%x{n + 1} = torch.aten.{name} %x{n or ''} : {VECTOR} -> {VECTOR}" for n, name in enumerate(names)]
    hypot = f'%y = torch.operator "torch.aten.hypot"(%t, %x) : ({VECTOR}, {VECTOR}) -> {VECTOR}'
    source = function(*lines, operator("%t", "torch.aten.tanh", "%x16"), hypot)
    alone, together = (fix(source, flags=["--compile-to=flow"], jobs=jobs) for jobs in (1, 4))
    assert [each.op for each in alone.fixes] == ["torch.aten.tanh", "torch.aten.hypot"]
    assert (together.output, together.fixes) == (alone.output, alone.fixes)


def test_a_file_that_was_replaced_is_reported_although_the_run_is_stopped(compiler, tmp_path):
    compiler.install('{ ! grep -q slow "$word" || sleep 300; }')
    (tmp_path / "a.mlir").write_text(f"// slow\n{FIXABLE}")
    (quick := tmp_path / "b.mlir").write_text(FIXABLE)
    command = [COMMAND, ".", "-i", "-j", "2", "-t", "torch", "--compiler", compiler.path]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as process:
        wait_until(lambda: quick.read_text() == FINE)
        process.terminate()
        assert "fixed b.mlir:2" in process.communicate(timeout=120)[1]


def test_a_users_command_is_not_stopped_halfway(tmp_path):
    command = f"sh -c 'echo began >> {tmp_path}/log; sleep 0.3; echo ended >> {tmp_path}/log' {{}}"
    assert fix(FIXABLE, targets="torch", compile_cmd=command, jobs=2).ok
    log = (tmp_path / "log").read_text()
    assert log.count("began") == log.count("ended") > 0
