"""A user's own compiler, and any command, as the target."""

import subprocess
import sys

import pytest

from legalize_fix import Error, fix
from tests.harness import T, assert_computes, onnx
from tests.modules import FINE, FIXABLE


def test_iree_3_0_gets_a_layer_norm_without_stash_type(iree_3_0):
    case = onnx("LayerNormalization", T("1x4x96", "bf16"), T(96, "bf16"), T(96, "bf16"), epsilon=1e-6, opset=17).case
    result = fix(case.text, compiler=iree_3_0)
    assert [each.rules for each in result.fixes] == [("layer-norm-in-f32",)]
    flags = ["--iree-hal-target-device=hip", "--iree-hip-target=gfx942", "-"]
    for text, status in [(case.text.encode(), 1), (result.output, 0)]:
        assert subprocess.run([iree_3_0, *flags], input=text, capture_output=True).returncode == status
    assert_computes(result.output, case, "cpu")


KERNELS = """gpu.module @kernels {
  func.func @activate(%x: bf16, %lanes: vector<4xbf16>, %wide: f32) -> (bf16, vector<4xbf16>, f32) {
    %a = math.exp %x : bf16
    %b = math.exp %lanes : vector<4xbf16>
    %c = math.exp %wide : f32
    func.return %a, %b, %c : bf16, vector<4xbf16>, f32
  }
}"""


def test_llvm_19_gets_exp_on_bf16(mlir_opt_19):
    command = f"{mlir_opt_19} --convert-gpu-to-rocdl --convert-math-to-llvm --convert-math-to-rocdl {{}}"
    result = fix(KERNELS, compile_cmd=command)
    assert result.ok
    assert [(each.line, each.rules) for each in result.fixes] == [(3, ("promote-to-f32",)), (4, ("promote-to-f32",))]


def test_a_command_that_takes_no_excerpt_is_satisfied_by_trial(tmp_path):
    (script := tmp_path / "picky.py").write_text(
        "import sys\ntext = open(sys.argv[1]).read()\nsys.exit('@activate' not in text or 'math.exp %x :' in text)"
    )
    result = fix(KERNELS, compile_cmd=f"{sys.executable} -S {script} {{}}")
    assert result.ok
    assert [each.line for each in result.fixes] == [3]


def test_the_output_compiles_for_every_target():
    result = fix(FIXABLE, targets=["tosa", "cpu"])
    assert (result.output, result.targets) == (FINE.encode(), ("tosa", "cpu"))
    assert [command.split()[0] for command in result.commands("x.mlir")] == ["torch-mlir-opt", "iree-compile"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"compiler": "/no/such/iree-compile"}, "cannot run /no/such/iree-compile"),
        ({"compiler": sys.executable}, "use --compile-cmd"),
        ({"compile_cmd": "true"}, "needs {}"),
        ({"targets": "gfx9999"}, "Unknown ROCM target"),
        ({"flags": ["--no-such-flag"]}, "no-such-flag"),
        ({"flags": ["--iree-hip-target=gfx90a"]}, "with --target"),
    ],
)
def test_a_bad_setup_is_an_error_and_not_a_rejected_op(options, message):
    with pytest.raises(Error, match=message.replace("{}", r"\{\}")):
        fix(FIXABLE, **options)
