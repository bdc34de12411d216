"""The conversion's parts keep to their jobs."""

import sys
from dataclasses import replace
from itertools import count

import pytest

from legalize_fix import fix
from legalize_fix.driver.conversion import Conversion
from legalize_fix.driver.isolation import bisection
from legalize_fix.driver.isolation.neighbourhoods import _Neighbourhoods
from legalize_fix.driver.knowledge import Knowledge
from legalize_fix.ir.facts import Facts
from legalize_fix.miscompiles import Catalogue
from legalize_fix.rules.registry import built_in
from legalize_fix.rules.rulebook import Rulebook
from legalize_fix.source.document import from_bytes
from legalize_fix.source.parse import parse
from legalize_fix.targets.rejection import Rejection
from tests.harness import T, assert_computes, aten, exported
from tests.harness.onnx_graphs import Graph
from tests.models import decoder
from tests.modules import FIXABLE, UNFIXABLE, VECTOR, function, operator

PRELUDE = "from legalize_fix.rules import *\nfrom legalize_fix.tensor import *\n"


@pytest.fixture
def rules(tmp_path):
    numbers = count()

    def write(source):
        (path := tmp_path / f"rules_{next(numbers)}.py").write_text(PRELUDE + source)
        return path

    return write


def test_trial_tries_the_smallest_rewrite_first(tmp_path):
    source = aten("mm", T("2x3"), T("3x2"), operator=True).case.text
    (script := tmp_path / "whole_files_only.py").write_text(
        "import sys\ntext = open(sys.argv[1]).read()\nsys.exit('operator' in text or 'keep me' not in text)"
    )
    result = fix("// keep me\n" + source, compile_cmd=f"{sys.executable} -S {script} {{}}")
    assert [each.rules for each in result.fixes] == [("registered-op",)]


def test_an_abandoned_rule_leaves_nothing_behind(rules):
    path = rules("""
@rule("torch.acme.secret")
def first(x: Tensor) -> Tensor:
    return exp(emit("torch.aten.selu", x, like=x))

@rule("torch.acme.secret")
def second(x: Tensor) -> Tensor:
    return tanh(x)
""")
    rulebook = Rulebook([path], skip=[rule.name for rule in built_in().in_order()])
    conversion, root = Conversion(rulebook, Facts(), Catalogue(())), parse(from_bytes(UNFIXABLE.encode(), "")).root
    verdicts = {}
    for rejected in ("torch.acme.secret", "torch.aten.selu"):
        pending = conversion.plan(root, verdicts, Knowledge()).pending
        verdicts |= {probe: Rejection("target", "no") for probe in pending if probe.subject == rejected}
    plan = conversion.plan(root, verdicts, Knowledge())
    assert [probe.subject for probe in plan.pending] == ["torch.aten.tanh"]
    assert plan.requests == {}
    assert [op.kind for op in root.walk()][2] == "torch.acme.secret"  # what it was given is as it was


def test_a_rule_that_raises_is_reported_although_another_succeeds(rules):
    path = rules('@rule("torch.aten.tanh", step=Step.FOLD)\ndef broken(x: Tensor) -> Tensor:\n    return 1 // 0\n')
    [entry] = fix(FIXABLE, targets="torch", rules=path).fixes
    assert entry.rules == ("registered-op",)
    assert entry.notes == ("broken: the rule failed with ZeroDivisionError: integer division or modulo by zero",)


def test_a_bug_in_a_precondition_is_not_the_users_fault(rules):
    path = rules('@precondition("torch.aten.tanh")\ndef sloppy(x: Tensor) -> None:\n    x.missing\n')
    [entry] = fix(FIXABLE, targets="torch", rules=path).unfixed
    assert entry.reasons[0].startswith("the precondition sloppy failed with AttributeError")


def test_ties_between_rules_do_not_follow_file_names():
    ordered = built_in().in_order()
    assert ordered == sorted(ordered, key=lambda rule: (rule.step, rule.when is None, bool(rule.ops), rule.name))


def test_verbose_tells_the_probes_the_rules_and_the_time(cli):
    said = cli("-", "-t", "torch", "--verbose", "--skip", "registered-op", stdin=FIXABLE.encode()).stderr
    assert "probe of torch.aten.tanh (%0: [4]f32) -> ([4]f32): torch rejects it" in said
    assert "line 2, torch.aten.tanh: registered-op: skipped, as you asked" in said
    assert "time: " in said and "probes " in said


@pytest.mark.parametrize("name", ["hypot", "raise-opset"])
def test_explain_shows_the_snapshot(cli, name):
    lines = cli("--explain", name).stdout.decode().splitlines()
    assert {line[0] for line in lines[lines.index("For example:") + 1 :]} >= {"-", "+"}


@pytest.mark.parametrize("uses", [1, 2], ids=["chain", "dag"])
def test_a_long_computation_of_sizes_is_followed_without_recursion(uses):
    lines = ["%i0 = torch.constant.int 1"]
    lines += [
        f"%i{n + 1} = torch.aten.mul.int %i{n}, %i{n if uses == 2 else 0} : !torch.int, !torch.int -> !torch.int"
        for n in range(1500)
    ]
    lines += [f"%t = torch.aten.mul.Scalar %x, %i1500 : {VECTOR}, !torch.int -> {VECTOR}"]
    assert fix(function(*lines, operator("%y", "torch.aten.tanh", "%t")), targets="torch").ok


def test_a_rejected_signature_ends_the_search(compiler):
    source = f"""func.func @main(%m: !torch.tensor<[4],f32>) -> {VECTOR} {{
      %x = torch.copy.to_vtensor %m : {VECTOR}
      %y = torch.aten.tanh %x : {VECTOR} -> {VECTOR}
      torch.overwrite.tensor.contents %y overwrites %m : {VECTOR}, !torch.tensor<[4],f32>
      return %y : {VECTOR}
    }}"""
    [entry] = fix(source, targets="linalg", compiler=compiler.path).unfixed
    assert entry.op == "func.func" and "an argument is mutated" in entry.advice[0]
    assert len(compiler.inputs()) < 8


def test_an_op_that_fails_late_is_found_beside_an_unfixable_one_in_a_region():
    source = """func.func @main(%x: tensor<8xf16>, %c: i1) -> (tensor<8xi1>, tensor<8xf16>) {
      %r:2 = scf.if %c -> (tensor<8xi1>, tensor<8xf16>) {
        %huge = math.isinf %x : tensor<8xf16>
        %other = stablehlo.custom_call @unknown(%x) : (tensor<8xf16>) -> tensor<8xf16>
        scf.yield %huge, %other : tensor<8xi1>, tensor<8xf16>
      } else {
        %none = arith.constant dense<false> : tensor<8xi1>
        scf.yield %none, %x : tensor<8xi1>, tensor<8xf16>
      }
      return %r#0, %r#1 : tensor<8xi1>, tensor<8xf16>
    }"""
    result = fix(source)
    assert [each.op for each in (*result.fixes, *result.unfixed)] == ["math.isinf", "stablehlo.custom_call"]


def test_an_op_that_names_a_function_can_be_blamed():
    source = function(f"%y = torch.aten.tanh %x : {VECTOR} -> {VECTOR}", name="step").replace(
        "func @", "func private @"
    )
    source += function(
        "%true = torch.constant.bool true",
        "%count = torch.constant.int 9",
        "%y = torch.prim.Loop %count, %true, init(%x) {",
        f"^bb0(%i: !torch.int, %old: {VECTOR}):",
        f"  %new = func.call @step(%old) : ({VECTOR}) -> {VECTOR}",
        f"  torch.prim.Loop.condition %true, iter(%new : {VECTOR})",
        f"}} : (!torch.int, !torch.bool, {VECTOR}) -> {VECTOR}",
    )
    assert [(each.line, each.op) for each in fix(source, targets="stablehlo").unfixed] == [(8, "torch.prim.Loop")]


def test_static_shapes_are_advised_only_where_they_help():
    def advice(name, *operands):
        row = aten(name, *operands, operator=True)
        return [line for entry in fix(row.case.text, targets="tosa").unfixed for line in entry.advice]

    assert advice("kron", T("?x2"), T("2x?")) == [
        "a size is dynamic; pin it, with your own number for each N: --input-shape 0=Nx2 --input-shape 1=2xN"
    ]
    assert advice("nonzero", T("?")) == []


def test_an_op_that_ships_with_pytorch_is_not_called_custom():
    source = function(operator("%y", "torch.quantized_decomposed.choose_qparams.tensor", "%x"))
    assert fix(source, targets="torch").unfixed[0].advice == ()


DIFFERENCES = Graph(
    """(float[n,m] x, int64[4] widths, int64[n,1,2] at, float[n,1] update) => (float[n,?] y)
    <int64[1] zero = {0}, int64[1] one = {1}, int64[1] last = {-1}, int64[1] end = {9223372036854775807}>
    {
        padded = Pad(x, widths)
        written = ScatterND(padded, at, update)
        later = Slice(written, one, end, one)
        earlier = Slice(written, zero, last, one)
        y = Sub(later, earlier)
    }""",
    values={"widths": [0, 1, 0, 0], "at": [0, 0, 1, 0, 2, 0]},
)


def test_ops_that_fail_only_when_fused_get_one_barrier():
    result = fix(DIFFERENCES.mlir)
    assert [(cause.name, len(cause.lines)) for cause in result.causes] == [("fusion-barrier", 1)]
    assert result.fixes == ()
    DIFFERENCES.assert_computed_by(result.output)


def test_layers_that_differ_only_in_their_sizes_each_get_their_barrier():
    case = decoder()
    result = fix(case.text)
    assert [(cause.name, len(cause.lines)) for cause in result.causes] == [("fusion-barrier", 2)]
    assert_computes(result.output, case, "gfx942")


def test_a_dispatch_is_followed_through_a_list_and_its_elementwise_users(monkeypatch):
    def merge(deep, skip, first, scale, second):
        import torch
        from torch.nn.functional import conv2d, interpolate

        joined = torch.cat([interpolate(deep, scale_factor=2.0), skip], 1)
        return conv2d((conv2d(joined, first, padding=1) * scale).relu(), second, padding=1)

    monkeypatch.setattr(bisection, "_shortest_failing_run", lambda *_: pytest.fail("it came to a bisection"))
    case = exported(merge, T("1x4x?3x?5"), T("1x2x?6x?10"), T("3x6x3x3"), T("3x1x1"), T("2x3x3x3")).case
    result = fix(case.text)
    assert [(cause.name, len(cause.lines)) for cause in result.causes] == [("fusion-barrier", 1)]
    assert_computes(result.output, case, "gfx942")


def test_a_copied_barrier_that_cures_nothing_is_not_kept(monkeypatch):
    copy, misplaced = _Neighbourhoods._copy, []

    def wrongly(self, cures, op):
        misplaced.extend(cures)
        return copy(self, [replace(cure, places=[1]) for cure in cures], op)

    monkeypatch.setattr(_Neighbourhoods, "_copy", wrongly)
    text = decoder().text
    [cause] = fix(text).causes
    assert misplaced
    assert ["upsample_nearest" in text.splitlines()[line - 1] for line in cause.lines] == [True, True]
