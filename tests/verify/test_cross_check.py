"""Ops that compile to wrong numbers are found with no flag and no framework, and right ones are left alone."""

import json
import subprocess
import sys

import numpy as np
import pytest
import torch
from jax import numpy as jnp
from torch.nn import functional

from legalize_fix import fix
from legalize_fix.targets.iree import cpu
from legalize_fix.verify.cross_check import batch
from legalize_fix.verify.inputs.operand_names import TABLE
from tests.harness import T, assert_computes, aten, exported, jitted
from tests.harness.onnx_graphs import Graph
from tests.modules import FINE, VECTOR, function

NO_CATALOGUE = {"skip": "known-miscompiles"}
SOFTSHRINK = aten("softshrink", T(8), 0.5).case


@pytest.fixture
def batches(monkeypatch):
    """The ops of each function that was compiled for the CPU."""
    seen, run = [], batch._run_together

    def recording(cases, *arguments):
        seen.append([case.instance.op.kind for case in cases])
        return run(cases, *arguments)

    monkeypatch.setattr(batch, "_run_together", recording)
    return seen


def test_a_model_in_f16_with_padding_bytes_and_large_integers_is_mended_once():
    def layer(x, heads, mask, pixels, ids):
        attended = functional.scaled_dot_product_attention(heads, heads * 2, heads + 1, mask)
        return functional.layer_norm(x * 300, [768]), (x + 88).mean(-1), attended, pixels / 255, -ids, x.tanh()

    mask = np.tri(6, k=-1, dtype=bool)[None, None]  # the first row sees nothing
    pixels, ids = T(3, "ui8", values=[3, 128, 255]), T(2, "i64", values=[2**31 + 1, -(2**24) - 1])
    case = exported(layer, T("2x768", "f16"), T("1x2x6x8"), T("1x1x6x6", "i1", values=mask), pixels, ids).case
    result = fix(case.text, **NO_CATALOGUE)
    mended = {each.op.split(".")[2]: each for each in result.fixes}
    assert mended.keys() == {"layer_norm", "mean", "scaled_dot_product_attention", "div", "neg"}
    assert all(each.miscompile.found_by == "cross-check" for each in mended.values())
    assert mended["layer_norm"].rules == ("accumulate-in-f32",)
    assert result.output.count(b"torch.aten.scaled_dot_product_attention") == 1
    assert_computes(result.output, case, "gfx942")
    assert not fix(result.output, **NO_CATALOGUE).changed


def test_an_attribute_that_the_front_end_ignores_is_found():
    graph = Graph("(float[2,3] a, float[3,4] b) => (float[2,4] y) { y = com.microsoft.FusedMatMul<alpha=0.125>(a, b) }")
    result = fix(graph.mlir, targets="tosa")
    assert [(each.op, bool(each.miscompile)) for each in result.fixes] == [("onnx.FusedMatMul", True)]
    graph.assert_computed_by(result.output)


def test_a_cure_may_use_the_op_within_its_limits():
    case = jitted(lambda table, rows: jnp.asarray(table)[rows], T("10x3"), T(4, "i32", values=[0, 12, -1, 9])).case
    result = fix(case.text, targets="cpu")
    assert [each.op for each in result.fixes] == ["stablehlo.gather"] and b"legalize_fix.guarded" in result.output
    assert_computes(result.output, case, "cpu")
    assert not fix(result.output, targets="cpu").changed


def test_so_may_the_cure_of_an_op_that_another_rule_emitted():
    matrix = "tensor<5x5xf32>"
    body = f"%y = stablehlo.cholesky %x, lower = true : {matrix}\nreturn %y : {matrix}"
    result = fix(f"func.func @main(%x: {matrix}) -> {matrix} {{\n{body}\n}}", targets="cpu")
    x = np.eye(5, dtype="f4") + 1
    np.testing.assert_allclose(cpu.run(result.output, "main", [x])[0], np.linalg.cholesky(x), atol=1e-6)


def test_tosa_that_is_outside_its_profiles_is_run_too():
    case = exported(lambda x, y: [x.sum(1), y @ y], T("2x3", "ui8", between=(200, 255)), T("4x4")).case
    result = fix(case.text, targets="tosa", **NO_CATALOGUE)
    assert [each.op for each in result.fixes] == ["torch.aten.sum.dim_IntList"]
    assert_computes(result.output, case, "tosa")


def test_faults_that_only_some_valid_operands_show_are_found():
    def layer(x, rows, target, empty):
        written = x.index_put([rows], x[:2] * 2)
        return written, torch.kl_div(x, target), torch.addmm(empty, x, x.T, beta=0)

    tensors = T("4x3"), T(2, "i64", values=[-1, 0]), T("4x3", values=[0, 0.5]), T("4x4", values=[-np.inf, 1])
    case = exported(layer, *tensors).case
    result = fix(case.text, targets="linalg", **NO_CATALOGUE)
    assert [each.op.split(".")[2] for each in result.fixes] == ["index_put", "kl_div", "addmm"]
    assert_computes(result.output, case, "linalg")


def test_the_greatest_of_a_masked_row_is_not_the_lowest_float():
    case = aten("amax", T("2x2", values=[-np.inf, -np.inf, 1, 2]), [1]).case
    assert_computes(fix(case.text, targets="tosa", **NO_CATALOGUE).output, case, "tosa")


def test_a_view_whose_shape_comes_from_other_tensors_is_checked():
    def joined(x, y):
        return torch.cat([x, y]).tanh().view(1, x.shape[0] + y.shape[0], 2, 4)

    result = fix(exported(joined, T("?3x8"), T("?5x8")).case.text, targets="linalg")
    assert result.ok and result.cross_check.unchecked == ()


def test_a_reduction_over_a_dynamic_size_is_drawn_long():
    [entry] = fix(aten("sum.dim_IntList", T("2x?", "bf16"), [1]).case.text, targets="linalg").fixes
    assert entry.rules == ("accumulate-in-f32",)


def test_a_right_file_stays_and_its_layers_share_one_compile_whose_verdicts_serve_other_models(batches):
    def model(width, layers):
        def run(x, weight, rows):
            for _ in range(layers):
                x = functional.layer_norm(functional.gelu(x @ weight), [16]).softmax(-1)
            return x.index_select(0, rows), x.argmax(-1), -torch.arange(width)

        return exported(run, T(f"{width}x16"), T("16x16"), T(3, "i64", values=0)).case.text

    result = fix(model(40, 3), cache=True)
    assert (result.changed, result.cross_check.unchecked, len(batches)) == (False, (), 1)
    assert len(batches[0]) == len(set(batches[0])) == result.cross_check.checked - 1  # arange is a part of neg
    assert not fix(model(70, 1), cache=True).changed
    assert set(batches[1]) <= {
        "torch.aten.index_select",
        "torch.aten.arange",
        "torch.aten.neg",
    }  # whose sizes are their own


def test_layers_whose_constants_differ_only_in_their_names_are_one_op():
    layers = [
        f"%c{n} = torch.vtensor.literal(dense_resource<two_{n}> : tensor<4xf32>) : {VECTOR}\n"
        f"%x{n + 1} = torch.aten.mul.Tensor %x{n or ''}, %c{n} : {VECTOR}, {VECTOR} -> {VECTOR}"
        for n in range(3)
    ]
    blobs = ", ".join(f'two_{n}: "0x040000000000004000000040000000400000803F"' for n in range(3))
    source = function(*layers, returns="%x3") + f"{{-# dialect_resources: {{ builtin: {{ {blobs} }} }} #-}}"
    assert fix(source, targets="cpu").cross_check.checked == 1


def test_a_fault_of_the_cpus_own_code_counts_only_for_the_cpu():
    case = aten("pow.Tensor_Tensor", T(3, values=[-1.5, 2, -2]), T(3, values=[-2, 0.5, 3])).case
    for_a_gpu = fix(case.text)
    assert not for_a_gpu.changed and "cannot stand in" in for_a_gpu.cross_check.unchecked[0].reason
    assert_computes(fix(case.text, targets="cpu", **NO_CATALOGUE).output, case, "cpu")


@pytest.mark.parametrize(
    "failure", [cpu.CannotRun("it does not compile"), cpu.Stopped("it crashed")], ids=["compile", "crash"]
)
def test_one_op_that_cannot_run_takes_no_other_with_it(monkeypatch, failure):
    run = batch._run_together

    def failing(cases, *arguments):
        if any("aten.tanh" in case.instance.module() for case in cases):
            raise failure
        return run(cases, *arguments)

    monkeypatch.setattr(batch, "_run_together", failing)
    result = fix(exported(lambda x: functional.softshrink(x.tanh()), T(8)).case.text, targets="linalg", **NO_CATALOGUE)
    assert [each.op for each in result.fixes] == ["torch.aten.softshrink"]
    assert [each.op for each in (*result.cross_check.unchecked, *result.unfixed)] == ["torch.aten.tanh"]
    assert result.ok != isinstance(failure, cpu.Stopped)


def test_a_users_rule_is_neither_the_reference_nor_taken_on_trust(tmp_path):
    (rules := tmp_path / "rules.py").write_text(
        "from legalize_fix.rules import rule\n@rule('torch.aten.softshrink')\ndef sloppy(x, width): return x * 2"
    )
    result = fix(SOFTSHRINK.text, targets="linalg", rules=rules, **NO_CATALOGUE)
    assert [each.rules for each in result.fixes] == [("activation",)]


def test_the_report_gives_the_input_and_both_values(cli):
    arguments, source = ("-", "-t", "linalg", "--skip", "known-miscompiles"), SOFTSHRINK.text.encode()
    done = cli(*arguments, "--check", stdin=source)
    assert done.returncode == 1 and done.stderr.splitlines()[-2].startswith("Cross-checked")
    [entry] = json.loads(cli(*arguments, "--check", "--format", "json", stdin=source).stdout)["files"][0]["fixes"]
    shown = entry["miscompile"]["mismatch"]
    x = float(shown["inputs"].split(" = ")[1].split()[0])
    assert float(shown["expected"]) == pytest.approx(float(functional.softshrink(torch.tensor(x))), abs=1e-6)
    assert entry["kind"] == "miscompile" and f"got: {shown['got']}" in done.stderr
    assert "legalize-fix%3A mended" in cli(*arguments, "--check", "--format", "github", stdin=source).stdout.decode()


def test_an_op_that_nothing_mends_is_a_failure(cli, tmp_path):
    arguments = "-t", "linalg", "--skip", "known-miscompiles", "--skip", "activation", "-o", "out.mlir"
    done = cli("-", *arguments, stdin=SOFTSHRINK.text.encode())
    assert (done.returncode, list(tmp_path.iterdir())) == (1, [])
    assert "--allow torch.aten.softshrink" in done.stderr


@pytest.mark.parametrize(
    ("options", "words"),
    [({"allow": "torch.aten.softshrink"}, "--allow"), ({"cross_check": False}, "--no-cross-check")],
)
def test_the_report_says_when_wrong_numbers_are_let_through(options, words):
    result = fix(SOFTSHRINK.text, targets="linalg", **NO_CATALOGUE, **options)
    assert not result.changed
    assert [note.partition(":")[0] for note in result.notes if note.startswith(words)] == [words]


def test_an_op_without_a_reference_is_counted_and_named(cli):
    source = function(
        "%none = torch.constant.none", f"%y = torch.aten.bernoulli %x, %none : {VECTOR}, !torch.none -> {VECTOR}"
    )
    said = cli("-", "-t", "linalg", "--check", "-v", stdin=source.encode()).stderr
    assert "not checked: line 3, torch.aten.bernoulli" in said and "Cross-checked 0 of 1" in said


def test_a_compiler_whose_output_cannot_run_here_gets_the_catalogue_alone(iree_3_0):
    assert "only known miscompiles" in fix(FINE, compile_cmd="true {}").notes[0]
    result = fix(SOFTSHRINK.text, targets="cpu", compiler=iree_3_0)
    assert [each.miscompile.found_by for each in result.fixes] == ["catalogue"]
    assert result.cross_check is None and "only known miscompiles" in result.notes[0]


def test_no_framework_is_loaded():
    code = (
        "import sys, legalize_fix; legalize_fix.fix(sys.stdin.read(), targets='linalg').fixes[0]; print(*sys.modules)"
    )
    done = subprocess.run(
        [sys.executable, "-c", code], input=SOFTSHRINK.text, capture_output=True, text=True, check=True
    )
    assert {"torch", "jax", "onnxruntime"}.isdisjoint(done.stdout.split())


def test_the_operands_names_are_the_frameworks():
    printed = subprocess.run(
        [sys.executable, "-m", "scripts.operand_names"], capture_output=True, text=True, check=True
    ).stdout
    assert TABLE.read_text() == printed, "run `make tables`"


def test_an_export_is_not_asked_to_broadcast_a_dynamic_size():
    rows, column, square = (f"!torch.vtensor<[{sizes}],f32>" for sizes in ("?", "?,1", "?,?"))
    text = f"""func.func @main(%sound: {rows}, %x: {column}) -> {square}
        attributes {{torch.assume_strict_symbolic_shapes}} {{
      %s0 = torch.symbolic_int "s0" {{min_val = 200, max_val = 100000}} : !torch.int
      torch.bind_symbolic_shape %sound, [%s0], affine_map<()[s0] -> (s0)> : {rows}
      %zero = torch.constant.int 0
      %stride = torch.constant.int 100
      %false = torch.constant.bool false
      %samples = torch.aten.size.int %sound, %zero : {rows}, !torch.int -> !torch.int
      %frames = torch.aten.floordiv.int %samples, %stride : !torch.int, !torch.int -> !torch.int
      %sizes = torch.prim.ListConstruct %frames, %frames : (!torch.int, !torch.int) -> !torch.list<int>
      %y = torch.aten.expand %x, %sizes, %false : {column}, !torch.list<int>, !torch.bool -> {square}
      return %y : {square}
    }}"""
    result = fix(text, targets="cpu", **NO_CATALOGUE)
    assert result.ok and not result.changed and result.cross_check.checked == 1


def test_an_op_that_crashes_on_hard_inputs_is_found_among_others_with_no_second_compile(batches):
    def totals(rows, at):
        return jnp.zeros((5, 4)).at[at].add(rows), jnp.asarray(rows).at[jnp.array([2, 0])].multiply(2.0)

    case = jitted(totals, T("3x4"), T(3, "i32", values=[4, 0, 9])).case
    result = fix(case.text, targets="cpu")
    assert [(each.op, each.miscompile.found_by) for each in result.fixes] == [("stablehlo.scatter", "cross-check")]
    assert batches[0] == ["stablehlo.scatter"] * 2 and "stablehlo.scatter" not in batches[1]
    assert_computes(result.output, case, "cpu")


def test_broadcasts_that_differ_only_in_sizes_are_run_once(batches):
    def spread(x):
        return [jnp.broadcast_to(x, (size, 4)) for size in range(2, 9)]

    assert not fix(jitted(spread, T(4)).case.text, targets="cpu").changed
    assert batches == [["stablehlo.broadcast_in_dim"]]


def test_pixels_over_127_survive_a_cast_from_16_bits():
    def to_bytes(x, y):
        return x.to(torch.uint8), y.to(torch.uint8)

    case = exported(to_bytes, *(T(3, dtype, values=[3.5, 161, 254]) for dtype in ("bf16", "f16"))).case
    result = fix(case.text)
    assert len(result.fixes) == 2
    assert_computes(result.output, case, "gfx942")
