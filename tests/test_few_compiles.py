"""A model costs few whole compiles: the search stops when the answer is known, and asks ahead where it can."""

import pytest

from legalize_fix import fix
from legalize_fix.passes.raise_opset import RaiseOpset
from legalize_fix.targets.iree import IreeTarget
from legalize_fix.targets.scheduler import Scheduler
from legalize_fix.targets.torch_mlir import TorchMlirTarget
from tests.harness import T, assert_computes, exported, onnx
from tests.harness.onnx_graphs import Graph
from tests.models import decoder
from tests.modules import FIXABLE, VECTOR, function, operator, with_weight

LAYERS = 120  # a model has over 100 ops
LARGE = 5_000_000  # elements, which are 40 MB of text


@pytest.fixture
def whole_compiles(monkeypatch):
    """The distinct texts whose verdict the driver waited for."""
    asked, confirm = set(), Scheduler.compile

    def recording(self, document, *arguments):
        asked.add(document.text)
        return confirm(self, document, *arguments)

    monkeypatch.setattr(Scheduler, "compile", recording)
    return asked


@pytest.fixture
def weight_reads(monkeypatch):
    """The size of each file that the compiler was given with its weights."""
    sizes, compile = [], IreeTarget.compile

    def recording(self, source, **options):
        sizes.extend(size for size in [source.stat().st_size] if size > LARGE)
        return compile(self, source, **options)

    monkeypatch.setattr(IreeTarget, "compile", recording)
    return sizes


def torch_layers():
    return [f"%x{n + 1} = torch.aten.tanh %x{n or ''} : {VECTOR} -> {VECTOR}" for n in range(LAYERS)]


def stablehlo_model(*lines, result):
    layers = [f"%x{n + 1} = stablehlo.tanh %x{n} : tensor<8x16xf32>" for n in range(LAYERS)]
    body = "\n".join([*layers, *lines]).replace("$x", f"%x{LAYERS}")
    return f"func.func @main(%x0: tensor<8x16xf32>) -> {result} {{\n{body}\nreturn %y : {result}\n}}"


def test_a_model_that_cannot_pass_gets_no_code_generation(whole_compiles):
    result = fix(function(*torch_layers(), operator("%y", "torch.acme.secret", f"%x{LAYERS}")))
    assert [each.op for each in result.unfixed] == ["torch.acme.secret"]
    assert "did not go through code generation; --partial" in result.notes[-1]
    assert len(whole_compiles) == 1


def test_a_model_that_is_only_miscompiled_is_compiled_once(whole_compiles):
    shrunk = f"%y = torch.aten.softshrink %x{LAYERS}, %half : {VECTOR}, !torch.float -> {VECTOR}"
    result = fix(function(*torch_layers(), "%half = torch.constant.float 0.5", shrunk), skip="known-miscompiles")
    assert (result.ok, len(result.fixes), len(whole_compiles)) == (True, 1, 1)


def test_a_rejected_signature_costs_one_compile_of_the_model(whole_compiles):
    body = "\n".join(torch_layers())
    source = f"func.func @main(%x: {VECTOR}, %name: !torch.str) -> {VECTOR} {{\n{body}\nreturn %x1 : {VECTOR}\n}}"
    result = fix(source)
    assert [each.op for each in result.unfixed] == ["func.func"]
    assert "the ops are not listed" in result.notes[-1]
    assert len(whole_compiles) == 1


def test_weights_are_never_read_where_an_op_has_no_rule(weight_reads):
    lines = operator("%t", "torch.aten.tanh", "%x"), operator("%y", "torch.acme.secret", "%t")
    result = fix(with_weight(function(*torch_layers(), *lines), LARGE, inline=False), jobs=1)
    assert [each.op for each in (*result.fixes, *result.unfixed)] == ["torch.aten.tanh", "torch.acme.secret"]
    assert weight_reads == []


@pytest.mark.parametrize("format", ["text", "bytecode"])
def test_weights_are_read_once_for_a_fix_and_not_on_the_next_run(format, weight_reads):
    source = with_weight(FIXABLE, 2 * LARGE, inline=False)
    source = fix(source, compile_cmd="true {}", output_format=format).output
    first, second = (fix(source, jobs=1, cache=True) for _ in range(2))
    assert [each.op for each in first.fixes] == ["torch.aten.tanh"]
    assert (second.output, len(weight_reads)) == (first.output, 1)


@pytest.mark.parametrize("inline", [True, False])
def test_an_op_that_may_read_a_weight_is_judged_with_it(inline, weight_reads):
    type = f"!torch.vtensor<[{LARGE}],f32>"
    read = f"%n = torch.aten.neg %w : {type} -> {type}\n"
    read += f'%y = torch.operator "torch.acme.secret"(%x, %n) : ({type}, {type}) -> {type}\nreturn %y'
    source = with_weight("", LARGE, inline=inline).replace("return %w", read).replace("()", f"(%x: {type})", 1)
    assert [each.op for each in fix(source, jobs=1).unfixed] == ["torch.acme.secret"]
    assert len(weight_reads) == 1


def test_a_large_file_stays_as_it_is_if_an_op_that_fails_alone_passes_in_it():
    never_called = function(f"%y = torch.aten.erfinv %x : {VECTOR} -> {VECTOR}")
    assert fix(never_called).changed
    result = fix(with_weight(never_called.replace("func.func", "func.func private"), LARGE), jobs=1)
    assert (result.ok, result.changed) == (True, False)


def test_weights_are_never_read_where_the_signature_is_rejected(weight_reads):
    source = function(*torch_layers(), operator("%y", "torch.aten.tanh", "%x")).replace(
        ") ->", ", %s: !torch.str) ->", 1
    )
    result = fix(with_weight(source, LARGE, inline=False), jobs=1)
    assert [each.op for each in result.unfixed] == ["func.func"]
    assert weight_reads == []


def test_a_large_file_that_fails_on_an_op_before_its_signature_lists_both():
    source = function(operator("%y", "torch.acme.secret", "%x")).replace(") ->", ", %s: !torch.str) ->", 1)
    result = fix(with_weight(source, LARGE, inline=False))
    assert sorted(each.op for each in result.unfixed) == ["func.func", "torch.acme.secret"]


def test_a_large_file_whose_signature_is_accepted_with_a_scalar_is_fixed():
    source = function(operator("%y", "torch.aten.tanh", "%x")).replace(") ->", ", %n: !torch.int) ->", 1)
    result = fix(with_weight(source, LARGE, inline=False))
    assert (result.ok, [each.op for each in result.fixes]) == (True, ["torch.aten.tanh"])


@pytest.mark.parametrize(
    "before",
    [
        "stablehlo.abs $x : tensor<8x16xf32>",
        "stablehlo.custom_call @mhlo.erf($x) : (tensor<8x16xf32>) -> tensor<8x16xf32>",
    ],
    ids=["legal", "rejected"],
)
def test_the_sum_of_a_negation_gets_its_barrier_before_a_second_compile_is_lost(before, whole_compiles):
    source = stablehlo_model(
        "%zero = stablehlo.constant dense<0.0> : tensor<f32>",
        f"%terms = {before}",
        "%minus = stablehlo.negate %terms : tensor<8x16xf32>",
        "%y = stablehlo.reduce(%minus init: %zero) applies stablehlo.add across dimensions = [1]"
        " : (tensor<8x16xf32>, tensor<f32>) -> tensor<8xf32>",
        result="tensor<8xf32>",
    )
    result = fix(source.replace("8x16x", "8x1024x"))
    assert [(cause.name, len(cause.lines)) for cause in result.causes] == [("fusion-barrier", 1)]
    assert len(whole_compiles) == 2


def test_rewrites_are_tried_on_the_failing_ops_alone_where_no_barrier_may_be_added(whole_compiles):
    case = decoder()
    result = fix(case.text, skip="fusion-barrier", cross_check=False)
    assert (result.ok, len(result.fixes), len(whole_compiles)) == (True, 2, 2)
    assert_computes(result.output, case, "gfx942")


@pytest.fixture
def probed(monkeypatch):
    """The ops that went through code generation alone."""
    subjects, verdicts = [], IreeTarget.verdicts

    def recording(self, probes, *, thorough):
        subjects.extend(probe.subject for probe in probes if thorough)
        return verdicts(self, probes, thorough=thorough)

    monkeypatch.setattr(IreeTarget, "verdicts", recording)
    return subjects


def test_a_dispatch_that_fails_after_linking_is_traced_to_its_op(whole_compiles, probed):
    graph = Graph(
        """(float[n,4,m,k] x) => (float[n,1,?,?] y) <int64[8] widths = {0, 0, 1, 1, 0, 0, 1, 1}> {
            padded = Pad <mode = "reflect"> (x, widths)
            weights = Softmax(padded)
            y = DepthToSpace <blocksize = 2, mode = "CRD"> (weights)
        }"""
    )
    result = fix(graph.mlir)
    assert [each.op for each in result.fixes] == ["onnx.Pad", "onnx.DepthToSpace"]
    assert (probed, len(whole_compiles)) == (["onnx.Pad"], 2)  # none with only the miscompiled op rewritten


def test_a_crash_is_first_looked_for_in_complex_arithmetic(probed):
    def mixed(x, y):
        import torch

        product = torch.bmm(torch.view_as_complex(x.tanh()), torch.view_as_complex(y))
        return torch.view_as_real(product)

    result = fix(exported(mixed, T("4x?3x16x2"), T("4x16x16x2")).case.text)
    assert result.ok and probed == ["torch.aten.bmm"]


def test_no_other_opset_is_tried_for_ops_that_are_the_same_in_all(monkeypatch):
    layers = "\n".join(f"x{n + 1} = com.microsoft.BiasGelu(x{n}, x0)" for n in range(4))
    types = ", ".join(f"float[4] x{n}" for n in range(1, 4))
    graph = Graph(f"(float[4] x0) => (float[4] x4) <{types}> {{ {layers} }}", opset=13)
    monkeypatch.setattr(RaiseOpset, "run", lambda *_: pytest.fail("it was tried"))
    assert len(fix(graph.mlir).fixes) == 4


def test_probes_that_differ_only_in_sizes_are_not_each_asked(monkeypatch):
    asked, probe = [], Scheduler.probe
    monkeypatch.setattr(
        Scheduler, "probe", lambda self, probes, **how: asked.extend(probes) or probe(self, probes, **how)
    )
    one = function(operator("%y", "torch.aten.tanh", "%x"), name="NAME")
    source = "".join(one.replace("[4]", f"[{size}]").replace("NAME", f"of_{size}") for size in range(2, 40))
    assert len(fix(source, targets="torch").fixes) == 38
    assert len(asked) <= 6


def test_a_size_that_fails_unlike_the_others_is_found(compiler):
    compiler.install('! grep -q "aten.silu.*\\[7\\]" "$word"')
    one = function(f"%y = torch.aten.silu %x : {VECTOR} -> {VECTOR}", name="NAME")
    source = "".join(one.replace("[4]", f"[{size}]").replace("NAME", f"of_{size}") for size in range(2, 9))
    [entry] = fix(source, targets="torch", compiler=compiler.path).fixes
    assert "[7]" in entry.types


@pytest.mark.parametrize("target", ["stablehlo", "tosa"])
def test_the_ops_that_a_rule_emits_are_probed_in_one_run(target, monkeypatch):
    runs, run = [], TorchMlirTarget.run

    def recording(self, command, *arguments, **options):
        runs.append(command)
        return run(self, command, *arguments, **options)

    monkeypatch.setattr(TorchMlirTarget, "run", recording)
    source = onnx("GridSample", T("1x2x4x5"), T("1x3x4x2"), padding_mode="border").case.text
    assert fix(source, targets=target, jobs=1).changed
    assert len(runs) == 4  # the file, its op, what replaces that, and the output
