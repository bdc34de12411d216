"""What an op's name says about its arithmetic, and so about the inputs on which it has one right answer."""

from __future__ import annotations

import re

from legalize_fix.ir.graph import Operation
from legalize_fix.ir.types import f16

# Sums of products, whose order and whose products with zero are left to the implementation.
_WEIGHTED_SUMS = re.compile(
    r"(?i)attention|mm\b|matmul|gemm|linear|conv(?!ert)|dot|\.(add)?mv\b|addr|outer|inner|einsum|kron|cross|fft|dft|stft"
    r"|linalg|det\b|solve|cholesky|inverse|norm|\.(var|std|cov|corr)|variance|dist|similarity|loss|entropy|kl_div"
    r"|sampl|resize|interpolate|affine|roi|lrn|rnn|lstm|gru|rotary|embedding_bag|quantile|trapez|lerp|backward|_grad"
    r"|quantize|hist|orgqr|ormqr|geqrf|\.lu_"
)
_ACCUMULATES = re.compile(
    r"(?i)sum|mean|prod|av(era)?g|pool|trace|reduce|scatter|index_(add|put)|fold|col2im|diff|gradient|adam|momentum"
    r"|adagrad"
)
# The reference sums a series: its cost grows with an operand's value, and what it gives for infinity is an accident.
_SERIES = re.compile(r"polynomial|zeta|polygamma|i(nc)?gamma|gammainc")
# They compare, select or round to a whole number, and nothing is rounded on the way.
_EXACT = re.compile(
    r"(?i)[a-z.]*\.([gl][te]|eq|ne|(greater|less|not)(_?(or)?equal)?|equal|cmpf|compare|floor|ceil|trunc|fix|sign|sgn"
    r"|round(even|_nearest_even|_nearest_afz)?|heaviside|arg(max|min)|hardmax|threshold|thresholdedrelu|hardshrink"
    r"|shrink|binarizer|searchsorted|bucketize|isin|topk|(arg)?sort)(\.(Tensor|Scalar|stable|Tensor_Tensor))?"
)
_CASTS = re.compile(r"(?i)\.(to|_to_copy|type_as|cast(like)?|convert(_element_type)?|fpto[su]i)\b")
_CONVERTS = re.compile(r"(?i)\.(_?to|_to_copy|type_as|cast(like)?|convert\w*|[su]itofp|(true_)?div(ide)?)\b")


def is_weighted_sum(op: Operation) -> bool:
    """Such an op's definition does not say where an infinity goes, and a huge term blurs all the others."""
    return bool(_WEIGHTED_SUMS.search(op.kind)) or any(value.type.is_complex for value in (*op.operands, *op.results))


def is_exact(op: Operation) -> bool:
    """A tie has one right answer, which no rounding excuses."""
    truncates = _CASTS.search(op.kind) and all(each.type.dtype and each.type.dtype.is_integer for each in op.results)
    return bool(truncates or _EXACT.fullmatch(op.kind))


def has_one_exact_answer(op: Operation) -> bool:
    """Like `is_exact`, without the ops that may pick any of several equal elements."""
    return is_exact(op) and not re.search(r"(?i)arg|top_?k|sort|hardmax", op.kind)


def selects_an_element(op: Operation) -> bool:
    """Tell whether it gives the greatest or the least of its elements, which no overflow excuses."""
    return bool(re.fullmatch(r"torch\.aten\.a?(max|min)(\.dim)?|onnx\.Reduce(Max|Min)", op.kind))


def accumulates(op: Operation) -> bool:
    """Tell whether an op adds up as many elements as its axes are long."""
    return bool(re.search(r"(?i)sum|mean|reduce|norm|softmax|\.(var|std)|global|adaptive_avg", op.kind))


def quantizes(op: Operation) -> bool:
    return bool(re.search(r"(?i)quant|QLinear|QGemm|Integer", op.kind))


def is_series(op: Operation) -> bool:
    return bool(_SERIES.search(op.kind))


def takes_infinities(op: Operation) -> bool:
    return not (is_weighted_sum(op) or is_series(op))


def takes_extreme_floats(op: Operation) -> bool:
    """Whether a sum overflows depends on its order, unless it is of f16 and so taken in a wider type."""
    if not takes_infinities(op):
        return False
    floats = {value.type.dtype for value in op.operands if value.type.dtype and value.type.dtype.is_float}
    return floats == {f16} or not _ACCUMULATES.search(op.kind)


def takes_large_integers(op: Operation) -> bool:
    """Any other op makes floats of them first."""
    dtypes = [value.type.dtype for value in op.results]
    return any(dtype is None or not dtype.real.is_float for dtype in dtypes) or bool(_CONVERTS.search(op.kind))
