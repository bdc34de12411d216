"""`--verify-with`: the whole function on the user's own arrays."""

import numpy as np
import pytest

from legalize_fix import Error, fix

SOURCE = """func.func @forward(%x: tensor<?xbf16>) -> tensor<?xbf16> {
  %y = math.exp %x : tensor<?xbf16>
  return %y : tensor<?xbf16>
}"""
X = np.array([0, 1, -2.5], np.float32)


@pytest.fixture
def run(tmp_path):
    def with_arrays(**arrays):
        np.savez(tmp_path / "data.npz", **arrays)
        return fix(SOURCE, compile_cmd="true {}", force="promote-to-f32", verify_with=tmp_path / "data.npz")

    return with_arrays


def test_the_users_outputs_are_met(run):
    result = run(in0=X, out0=np.exp(X))
    [check] = result.checks
    assert result.changed and (check.status, check.op) == ("verified", "@forward")


def test_a_difference_is_shown(run):
    result = run(input_0=X, output_0=np.exp(X) * [1, 1.2, 1])
    [check] = result.checks
    assert not result.ok
    assert (check.mismatch.where, check.mismatch.got) == ("result 0, element [1]", "2.71875")
    assert check.mismatch.inputs.startswith("in0[1] = 1 ")


@pytest.mark.parametrize(
    ("arrays", "complaint"),
    [
        ({"x": X, "y": X}, "has no outputs"),
        ({"in1": X, "out0": X}, "has no in0"),
        ({"out0": X}, "the function has 1 inputs"),
        ({"in0": X[None], "out0": X}, r"shape \(1, 3\), which is not a \?xbf16"),
        ({"in0": np.array(["a"]), "out0": X}, "does not hold numbers"),
        ({"in0": np.array([None]), "out0": X}, "not an .npz file of numbers"),
    ],
)
def test_data_that_does_not_fit_is_bad_usage(run, arrays, complaint):
    with pytest.raises(Error, match=complaint):
        run(**arrays)


@pytest.mark.parametrize(("name", "complaint"), [("absent.npz", "cannot read"), ("text.npz", "not an .npz file")])
def test_an_unreadable_file_is_bad_usage(tmp_path, name, complaint):
    (tmp_path / "text.npz").write_text("1, 2, 3")
    with pytest.raises(Error, match=complaint):
        fix(SOURCE, verify_with=tmp_path / name)
