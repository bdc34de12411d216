"""`--target tosa-1.0`, with Arm's validator and its reference model."""

import numpy as np
import pytest
import torch

from legalize_fix import Error, fix
from legalize_fix.targets.torch_mlir import tosa_tools
from tests.conftest import succeeds
from tests.harness import T, aten, exported
from tests.harness.onnx_graphs import Graph

pytestmark = pytest.mark.usefixtures("arm_tools")


def saved(case, folder):
    sides = {"in": case.inputs, "out": case.expected()}
    np.savez(folder / "data.npz", **{f"{side}{n}": x for side in sides for n, x in enumerate(sides[side])})
    return folder / "data.npz"


def checked(case, tmp_path, **options):
    """Fix it, and run the whole of it in Arm's reference model beside its framework."""
    result = fix(case.text, targets="tosa-1.0", verify_with=saved(case, tmp_path), **options)
    assert result.ok, (result.unfixed, result.checks)
    [check] = result.checks
    assert (check.status, check.notes[0]) == ("verified", "run in Arm's reference model")
    return result


def encoder(tokens, table):
    x = torch.nn.functional.layer_norm(table[tokens] + torch.arange(tokens.shape[1])[:, None], [4])
    return x.var(-1), tokens + 1, x.masked_fill(x == 0.5, 2).argmax(-1)


def test_a_dynamic_model_of_64_bits_becomes_valid_in_one_command(tmp_path):
    case = exported(encoder, T("?2x?3", "i64", between=(0, 5)), T("6x4")).case
    result = checked(case, tmp_path, input_shapes="0=2x3", narrow_types=True)
    assert "argument 0 is now si32, result 1 is now si32, result 2 is now si32" in result.causes[1].message
    result.write(tmp_path / "out.mlir")
    assert succeeds(*result.commands("out.mlir"), tmp_path)


def test_indices_are_narrowed_without_the_flag_and_a_high_rank_is_folded(tmp_path):
    def shuffled(x):
        windows = x.view(2, 2, 2, 2, 2, 2, 3).permute(6, 0, 2, 4, 1, 3, 5).reshape(24, 8)
        return torch.where(torch.arange(8) * 3 < windows.argmax(1, keepdim=True), windows, 0)

    result = checked(exported(shuffled, T("64x3")).case, tmp_path)
    assert [cause.message.partition(" in ")[0] for cause in result.causes] == ["indices and sizes are now si32"]


def test_data_of_64_bits_gets_the_advice():
    [left] = fix(aten("mul.Tensor", T(3, "i64"), T(3, "i64")).case.text, targets="tosa-1.0").unfixed[-1:]
    assert "--narrow-types" in left.advice[0]


def test_an_index_that_may_not_fit_is_not_narrowed():
    text = exported(lambda x: (x.argmax(1) * 2**30 > 5).float(), T("2x8")).case.text
    assert not fix(text, targets="tosa-1.0").ok


def test_the_profiles_can_be_chosen():
    text = aten("abs", T(3)).case.text
    assert fix(text, targets="tosa-1.0").ok
    assert not fix(text, targets="tosa-1.0", flags=["--tosa-attach-target=profiles=pro_int extensions="]).ok


def test_the_flatbuffer_can_be_saved(cli, tmp_path):
    done = cli("-", "-t", "tosa-1.0", "--save-compiled", "abs.tosa", stdin=aten("abs", T(3)).case.text.encode())
    assert done.returncode == 0 and (tmp_path / "abs.tosa").read_bytes()[4:8] == b"TOSA"


def test_constants_that_torch_mlir_folds_are_run_and_saved(tmp_path):
    def padded(mask):
        return mask[torch.arange(2, dtype=torch.int32)[:, None], torch.arange(3, dtype=torch.int32)[None]] * 2

    result = checked(exported(padded, T("2x4")).case, tmp_path)
    assert result.cross_check.unchecked == ()


def test_bf16_is_run():
    case = exported(lambda x, y: (x * y).abs(), T("2x3", "bf16"), T("3", "bf16")).case
    result = fix(case.text, targets="tosa-1.0", verify=True)
    assert {check.status for check in result.checks} == {"verified"}
    assert (result.cross_check.checked, result.cross_check.unchecked) == (2, ())


def test_without_the_tools_one_line_tells_how_to_get_them(monkeypatch):
    monkeypatch.setattr(tosa_tools, "bundled", lambda *_: None)
    monkeypatch.setenv("PATH", "")
    with pytest.raises(Error, match="pip install --no-deps tosa-tools"):
        fix("module {}", targets="tosa-1.0")


QDQ = Graph(
    """(float[1,2,3,3] x) => (float[1,2,3,2] y)
    <float s = {0.05}, uint8 z = {130}, int8[2,2,2,2] k = {1,-2,30,4,5,6,-70,8,9,1,2,3,4,5,6,127}, float[2] ks = {0.01, 0.02},
     int8[2] kz = {0, 0}, uint8[3,2] w = {0, 255, 130, 7, 200, 90}>
    {
        q = QuantizeLinear(x, s, z)  d = DequantizeLinear(q, s, z)  f = DequantizeLinear<axis=0>(k, ks, kz)
        c = Conv<pads=[1,1,0,0]>(d, f)
        r = QuantizeLinear(c, s, z)  e = DequantizeLinear(r, s, z)  m = DequantizeLinear(w, s, z)
        y = MatMul(e, m)
    }"""
)


def test_the_products_of_a_quantized_model_stay_in_integers(tmp_path):
    result = checked(QDQ.case(), tmp_path)
    assert {("convolve-codes",), ("multiply-codes",)} <= {each.rules for each in result.fixes}
    assert result.notes == (
        "all convolutions and matrix products run in integers, but their sums are scaled in floats",
    )


@pytest.mark.parametrize(
    ("target", "size", "remark"),
    [("tosa", "4", "holds i64, which TOSA 1.0 does not allow"), ("stablehlo", "?", "ops, which XLA does not load")],
)
def test_a_fix_says_what_its_yes_is_worth(target, size, remark):
    text = exported(lambda x: (torch.hypot(x, x[:1]), x.argmax(0)), T(f"{size}x3")).case.text
    [note] = fix(text, targets=target).notes
    assert remark in note


def test_a_front_pipeline_of_the_users_takes_the_place_of_ours():
    flags = ["--torch-match-quantized-custom-ops", "--torchdynamo-export-to-torch-backend-pipeline"]
    result = fix(aten("hypot", T(3), T(3)).case.text, targets="linalg", flags=flags)
    assert result.changed
    assert result.commands("a.mlir")[0].split()[1:4] == [
        *flags,
        "--torch-backend-to-linalg-on-tensors-backend-pipeline",
    ]
