"""What the user gets when an op cannot be fixed: reproducers, the other fixes, advice, and rules of their own."""

import re
import shlex

import pytest

from legalize_fix import Error, fix
from tests.conftest import ROOT, succeeds
from tests.harness import T, aten
from tests.modules import HALF_FIXABLE, UNFIXABLE, VECTOR, function, operator

WITH_A_WEIGHT = function(
    f"%w = torch.vtensor.literal(dense<[1.25, 2.25, 3.25, 4.25]> : tensor<4xf32>) : {VECTOR}",
    f"%r = torch.aten.relu %x : {VECTOR} -> {VECTOR}",
    f'%y = torch.operator "torch.acme.secret"(%r, %w) : ({VECTOR}, {VECTOR}) -> {VECTOR}',
)


def test_a_reproducer_fails_alike_and_holds_no_weights(cli, tmp_path):
    (tmp_path / "model.mlir").write_text(WITH_A_WEIGHT)
    assert cli("model.mlir", "--check", "--repro", "bugs").returncode == 1
    [reproducer] = (tmp_path / "bugs").iterdir()
    text = reproducer.read_text()
    assert "torch.acme.secret" in text
    assert not any(word in text for word in ("relu", "2.25", "forward"))
    assert re.search(r"// Compiler: .*IREE compiler version \d", text)
    assert "// Error:    failed to legalize operation 'torch.operator'" in text
    assert not succeeds(re.search("// Command: (.*)", text)[1], tmp_path / "bugs")
    assert fix(reproducer).unfixed[0].error == fix(WITH_A_WEIGHT).unfixed[0].error


def test_partial_writes_the_other_fixes_and_still_fails(cli, tmp_path):
    done = cli("-", "-o", "out.mlir", "-t", "torch", "--partial", stdin=HALF_FIXABLE.encode())
    assert done.returncode == 1
    assert "does not compile" in done.stderr
    assert re.findall(r"torch\.(?:aten\.tanh %|operator \S+)", (tmp_path / "out.mlir").read_text()) == [
        "torch.aten.tanh %",
        'torch.operator "torch.acme.secret"(%t)',
    ]


def test_a_flag_that_cures_the_op_is_named():
    source = """func.func @f(%x: tensor<4xf32>) -> tensor<4xf8E5M2FNUZ> {
      %y = arith.truncf %x : tensor<4xf32> to tensor<4xf8E5M2FNUZ>
      return %y : tensor<4xf8E5M2FNUZ>
    }"""
    rules = fix(source, targets="gfx1100").fixes[0].rules
    [entry] = fix(source, targets="gfx1100", skip=rules[0]).unfixed
    assert "--iree-llvmgpu-enable-small-float-emulation" in entry.advice[0]


def test_an_export_setting_that_cures_the_op_is_named():
    source = aten("scaled_dot_product_attention", *[T("1x2x4x8")] * 3, dropout_p=0.1).case.text
    assert "model.eval()" in fix(source, targets="tosa").unfixed[0].advice[0]


def test_a_signature_that_the_target_rejects_is_blamed_and_not_the_op():
    source = "func.func @f(%x: tensor<*xf32>) -> tensor<*xf32> {\n%y = arith.negf %x : tensor<*xf32>\nreturn %y : tensor<*xf32>\n}"
    [entry] = fix(source).unfixed
    assert (entry.line, entry.op) == (1, "func.func")
    assert "no rank" in entry.advice[0]


def test_static_sizes_are_not_advised_for_a_signature_that_fails_with_them_too():
    rows = "!torch.vtensor<[?,4],f32>"
    [entry] = fix(f"func.func @main(%x: {rows}, %s: !torch.str) -> {rows} {{ return %x : {rows} }}").unfixed
    assert (entry.op, entry.advice) == ("func.func", ())


def test_an_unknown_custom_call_is_named():
    source = """func.func @main(%x: tensor<4xf32>) -> tensor<4xf32> {
      %y = stablehlo.custom_call @acme_norm(%x) : (tensor<4xf32>) -> tensor<4xf32>
      return %y : tensor<4xf32>
    }"""
    [entry] = fix(source).unfixed
    assert entry.advice[0].startswith("it calls acme_norm;") and "--rules" in entry.advice[0]


def test_the_page_on_custom_rules_works_as_written(cli, tmp_path):
    blocks = dict(re.findall(r"```(\w+)\n(.*?)```", (ROOT / "docs" / "custom-rules.md").read_text(), re.DOTALL)[::-1])
    (tmp_path / "model.mlir").write_text(blocks["mlir"])
    (tmp_path / "my_rules.py").write_text(blocks["python"])
    assert cli("model.mlir", "--check").returncode == 1
    assert cli(*shlex.split(blocks["sh"])[1:]).returncode == 0
    assert "torch.operator" not in (tmp_path / "fixed.mlir").read_text()


def rule_file(folder, body, name="secret"):
    (path := folder / f"{name}_rules.py").write_text(
        f"from legalize_fix.rules import rule\n\n@rule('torch.acme.secret')\ndef {name}(x):\n    {body}\n"
    )
    return path


def test_a_rule_that_raises_costs_one_op_and_is_named(cli, tmp_path):
    done = cli("-", "-t", "torch", "--rules", rule_file(tmp_path, "print('x'); 1 / 0"), stdin=HALF_FIXABLE.encode())
    assert (done.returncode, done.stdout) == (1, b"")
    assert "secret: the rule failed with ZeroDivisionError" in done.stderr
    assert "fixable <input>:2" in done.stderr


def test_a_rule_file_is_for_one_run(tmp_path):
    assert fix(UNFIXABLE, targets="torch", rules=rule_file(tmp_path, "return x + 1")).ok
    assert not fix(UNFIXABLE, targets="torch").ok


def test_a_rule_file_that_cannot_be_loaded_is_an_error(tmp_path):
    with pytest.raises(Error, match="two rules named attention"):
        fix(UNFIXABLE, rules=rule_file(tmp_path, "return x", name="attention"))
    with pytest.raises(Error, match="SyntaxError"):
        fix(UNFIXABLE, rules=rule_file(tmp_path, "return return"))


def test_an_installed_package_adds_rules_through_its_entry_point(cli, tmp_path):
    rule_file(tmp_path, "return -x")
    (info := tmp_path / "acme-1.0.dist-info").mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: acme\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text("[legalize_fix.rules]\nacme = secret_rules\n")
    source = function(operator("%y", "torch.acme.secret", "%x")).encode()
    assert cli("-", "-t", "torch", stdin=source, env={"PYTHONPATH": f"{tmp_path}:{ROOT}"}).returncode == 0
