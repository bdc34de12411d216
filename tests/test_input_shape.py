"""`--input-shape`: the signature is pinned, and no dynamic size is left behind it."""

import json

import jax.numpy as jnp
import onnx
import pytest
import torch
from jax import lax

from legalize_fix import Error, fix
from tests.harness import T, assert_computes, exported, jitted
from tests.harness.onnx_graphs import Graph

SUM = Graph("(float[n,4] left, float[n,4] right) => (float[n,4] y) { y = Add(left, right) }")
NAMED = """// kept
func.func @f(%x: !torch.vtensor<[?,4],f32> {iree.abi.name = "pixels"} loc("image")) -> (!torch.vtensor<[?,4],f32> {a.b = dense<1> : tensor<i32>}) {
  %n = torch.symbolic_int "s0" {min_val = 2, max_val = 64} : !torch.int
  torch.bind_symbolic_shape %x, [%n], affine_map<()[s0] -> (s0, 4)> : !torch.vtensor<[?,4],f32>
  %y = torch.aten.relu %x : !torch.vtensor<[?,4],f32> -> !torch.vtensor<[?,4],f32>  // this too
  return %y : !torch.vtensor<[?,4],f32>
}
"""


def attention(x):
    steps = torch.diff(x, dim=1, prepend=x[:, :1])  # torch-mlir cannot infer this one
    heads = steps.view(x.shape[0], x.shape[1], 2, 2).transpose(1, 2)
    return (heads @ heads.mT + torch.arange(x.shape[1])).softmax(-1).flatten(1)


def recurrence(x):
    return lax.scan(lambda h, row: (jnp.tanh(h + row),) * 2, jnp.zeros(x.shape[1]), x)[1].reshape(-1)


def test_a_torch_model_becomes_static():
    case = exported(attention, T("?2x?3x4")).case
    result = fix(case.text, targets="tosa", input_shapes={0: (2, 3, 4)})
    assert "?" not in result.output.decode() and b"size.int" not in result.output
    assert [cause.name for cause in result.causes] == ["pin-sizes"]
    assert_computes(result.output, case, "tosa")


def test_a_jax_program_becomes_static():
    case = jitted(recurrence, T("?3x?5")).case
    result = fix(case.text, targets="cpu", input_shapes="0=3x5")
    assert "?" not in result.output.decode() and b"custom_call @shape_assertion" not in result.output
    assert_computes(result.output, case, "cpu")


def test_an_onnx_model_is_pinned_by_its_own_names(cli, tmp_path):
    graph = Graph(
        """(float[n,4] left, float[n,4] right) => (float[?] y) <int64[1] all = {-1}>
        { s = Shape(left)  o = ConstantOfShape(s)  a = Add(o, right)  y = Reshape(a, all) }"""
    )
    onnx.save(graph.model, tmp_path / "model.onnx")
    done = cli("model.onnx", "-o", "out.mlir", "-t", "tosa", "--input-shape", "left=5x4", "--verify", "--format=json")
    [report] = json.loads(done.stdout)["files"]
    assert {check["status"] for check in report["checks"]} == {"verified"}
    text = (tmp_path / "out.mlir").read_text()
    assert "?" not in text and "onnx.Shape" not in text


@pytest.mark.parametrize("name", ["0", "x", "%x", "pixels", "image"])
def test_only_the_sizes_change(name):
    result = fix(NAMED, targets="torch", input_shapes=f"{name}=1x4")
    kept = [line for line in NAMED.replace("?", "1").splitlines(keepends=True) if "symbolic" not in line]
    assert result.output.decode() == "".join(kept)


def test_the_generic_form_is_pinned_too():
    generic = """"func.func"() <{function_type = (tensor<?xf32>) -> tensor<?xf32>, sym_name = "main"}> ({
    ^bb0(%x: tensor<?xf32>):
      %y = "stablehlo.tanh"(%x) : (tensor<?xf32>) -> tensor<?xf32>
      "func.return"(%y) : (tensor<?xf32>) -> ()
    }) : () -> ()"""
    assert b"?" not in fix(generic, targets="cpu", input_shapes="0=3").output


def test_a_pinned_file_has_its_known_miscompiles_mended():
    graph = Graph("(float[n,3] x) => (float[n,3] y) { y = LpNormalization(x) }")
    assert [each.op for each in fix(graph.mlir, targets="torch", input_shapes="0=2x3").fixes] == [
        "onnx.LpNormalization"
    ]


def test_it_is_a_setting(cli, tmp_path):
    (tmp_path / "pyproject.toml").write_text('[tool.legalize-fix]\ninput-shape = ["x=3x4"]\ntarget = "torch"')
    assert b"[3,4]" in cli("-", stdin=NAMED.encode()).stdout


@pytest.mark.parametrize(
    ("pins", "complaint"),
    [
        (["x=2,4"], "as in 0=2x128"),
        (["x=2"], "has rank 1, and that argument"),
        (["x=2x5"], "axis 1 of that argument"),
        (["x=99x4"], "from 2 to 64"),
        (["x=2x4", "0=3x4"], "makes the size s0 3, and --input-shape x=2x4 makes it 2"),
        (["y=2x4"], r"no such argument. It has 0 \(pixels\)"),
    ],
)
def test_a_pin_that_cannot_hold_is_an_error(pins, complaint):
    with pytest.raises(Error, match=complaint):
        fix(NAMED, targets="torch", input_shapes=pins)


def test_pins_that_contradict_each_other_at_an_op_are_an_error(cli):
    done = cli("-", "-t", "torch", "--input-shape=0=2x4", "--input-shape=1=3x4", stdin=SUM.mlir.encode())
    assert done.returncode == 2 and "the operands of onnx.Add on line" in done.stderr
