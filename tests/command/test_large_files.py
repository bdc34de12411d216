"""Weights stay on disk, and --fast keeps them from the compiler too."""

import json
import subprocess
import sys

import pytest

from legalize_fix import fix
from tests.conftest import ROOT
from tests.modules import FINE, FIXABLE, UNFIXABLE, with_weight

LARGE = 5_000_000  # elements, which are 40 MB of text


def peak(folder, source, *arguments):
    (folder / "in.mlir").write_bytes(source if isinstance(source, bytes) else source.encode())
    command = [sys.executable, ROOT / "scripts" / "bench" / "observed.py", "in.mlir", "-t", "torch", *arguments]
    return json.loads(subprocess.run(command, cwd=folder, capture_output=True, check=True).stdout)["peak"]


def test_our_memory_does_not_grow_with_the_weights(tmp_path):
    light = peak(tmp_path, FIXABLE, "-i")
    for inline in (True, False):
        assert peak(tmp_path, with_weight(FIXABLE, LARGE, inline=inline), "-i") < light + 20e6
        assert (tmp_path / "in.mlir").read_text() == with_weight(FINE, LARGE, inline=inline)
        assert [path.name for path in tmp_path.iterdir()] == ["in.mlir"]


def test_nor_with_those_of_bytecode(tmp_path):
    def as_format(source, format):
        return fix(source, compile_cmd="true {}", output_format=format).output

    light = peak(tmp_path, as_format(FIXABLE, "bytecode"), "-i")
    heavy = as_format(with_weight(FIXABLE, 2 * LARGE, inline=False, middle="7F"), "bytecode")
    assert peak(tmp_path, heavy, "-i") < light + 20e6
    fixed = as_format(tmp_path / "in.mlir", "text").decode()
    assert "torch.operator" not in fixed
    assert with_weight("", 2 * LARGE, inline=False, middle="7F").split('"')[1] in fixed


def test_a_heavy_file_through_a_pipe(cli):
    done = cli("-", "-t", "torch", "--fast", stdin=with_weight(FIXABLE, LARGE).encode())
    assert done.stdout == with_weight(FINE, LARGE).encode()


def test_a_heavy_file_that_is_written_into_meanwhile_is_refused(cli, compiler, tmp_path):
    (source := tmp_path / "in.mlir").write_text(with_weight(FINE, LARGE))
    compiler.install(f"echo >> {source}")
    done = cli("in.mlir", "-o", "out.mlir", "-t", "torch", "--compiler", compiler.path)
    assert (done.returncode, list(tmp_path.iterdir())) == (2, [source])
    assert "changed while it was being read" in done.stderr


def test_the_librarys_caller_may_write_over_the_input(tmp_path):
    (source := tmp_path / "in.mlir").write_text(with_weight(FIXABLE, LARGE))
    result = fix(source, targets="torch", fast=True)
    with source.open("wb") as file:
        file.write(result.output)
    assert source.read_text() == with_weight(FINE, LARGE)


@pytest.mark.parametrize("inline", [True, False])
def test_fast_elides_the_weights_for_the_compiler_alone_and_says_so(cli, compiler, inline):
    arguments, source = ("-", "-t", "torch", "--compiler", compiler.path), with_weight(FIXABLE, 20_000, inline=inline)
    done = cli(*arguments, "--fast", stdin=source.encode())
    assert done.stdout.decode() == with_weight(FINE, 20_000, inline=inline)
    assert "compiles for torch with its large weights elided" in done.stderr
    assert max(map(len, compiler.inputs())) < 1000
    assert "elided" not in cli(*arguments, stdin=source.encode()).stderr
    assert done.stdout.decode() in compiler.inputs()  # the weaker verdict did not stand in for this one


def test_fast_for_iree():
    result = fix(with_weight(FIXABLE, 20_000, inline=False), targets="cpu", fast=True)
    assert (result.ok, result.elided) == (True, True)
    assert "zero-fill" not in result.commands("fixed.mlir")[0]


def test_fast_still_names_the_op_and_its_line():
    [entry] = fix(with_weight("", 20_000) + UNFIXABLE, targets="torch", fast=True).unfixed
    assert (entry.line, entry.op) == (6, "torch.acme.secret")


def test_fast_gives_way_to_a_compiler_that_cannot_do_without_the_weights():
    result = fix(with_weight(FINE, 20_000), compile_cmd="sh -c '! grep -q elided $0' {}", fast=True)
    assert (result.ok, result.elided) == (True, False)


def test_fast_keeps_no_binary(cli):
    done = cli("-", "--fast", "--save-compiled", "out.vmfb", stdin=FINE.encode())
    assert (done.returncode, "useless" in done.stderr) == (2, True)
