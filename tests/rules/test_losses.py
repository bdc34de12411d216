from legalize_fix import fix
from tests.harness import T, aten, exported, onnx, table

NONE, MEAN, SUM = 0, 1, 2
X, WEIGHT, PROBABILITIES = T("4x5"), T(5, positive=True), T("4x5", between=(0, 1))
SIGNS, LABELS = T("4x5", values=[1, -1, -1]), T(4, "i64", values=[3, -100, 0, 4])


def on_tosa(rule, row):
    """Forced, because a target takes some of these ops in some forms."""
    return table(rule, [row.forced().on("tosa")])


def chunked(reduction):
    def loss(x, projection, labels):
        import torch

        options = torch.nn.LinearCrossEntropyOptions(batch_chunk_size=2)
        return torch.nn.functional.linear_cross_entropy(x, projection, labels, reduction=reduction, options=options)

    return exported(loss, T("4x3"), T("5x3"), LABELS)


test_l1 = on_tosa("l1-loss", aten("l1_loss", X, X))
test_mse = on_tosa("mse-loss", aten("mse_loss", T("64x64", "bf16"), T("64x64", "bf16"), SUM))
test_huber = on_tosa("huber-loss", aten("huber_loss", T("4x5", edges=True), X, NONE, 0.5))
test_smooth_l1 = on_tosa("smooth-l1-loss", aten("smooth_l1_loss", X, X, MEAN, 0.5))
test_kl_divergence = on_tosa("kl-divergence", aten("kl_div", X, T("4x5", values=[0, 0.25, 0.5]), NONE))
test_poisson = on_tosa(
    "poisson-nll-loss", aten("poisson_nll_loss", X, T("4x5", values=[0, 1, 4]), True, True, 0.0, NONE)
)
test_soft_margin = on_tosa("soft-margin-loss", aten("soft_margin_loss", X, SIGNS))
test_hinge_embedding = on_tosa("hinge-embedding-loss", aten("hinge_embedding_loss", X, SIGNS, 0.5, NONE))
test_margin_ranking = on_tosa("margin-ranking-loss", aten("margin_ranking_loss", X, X, SIGNS, 0.5))
test_cosine_embedding = on_tosa(
    "cosine-embedding-loss", aten("cosine_embedding_loss", X, X, T(4, values=[1, -1]), -0.5)
)
test_pairwise_distance = on_tosa("pairwise-distance", aten("pairwise_distance", X, T(5), 3.0, keepdim=True))
test_triplet_margin = on_tosa("triplet-margin-loss", aten("triplet_margin_loss", X, X, X, swap=True))

test_nll = on_tosa("nll-loss", aten("nll_loss_forward", X, LABELS, WEIGHT, MEAN, -100))
test_onnx_nll = on_tosa(
    "onnx-nll-loss", onnx("NegativeLogLikelihoodLoss", T("4x5x2"), T("4x2", "i32", between=(0, 4)), reduction="none")
)
test_cross_entropy = table(
    "cross-entropy",
    [aten("cross_entropy_loss", T("?4x5"), T("?4", "i64", values=[3, -100]), WEIGHT, label_smoothing=0.1)],
)
test_onnx_cross_entropy = on_tosa(
    "onnx-cross-entropy", onnx("SoftmaxCrossEntropyLoss", X, LABELS, WEIGHT, ignore_index=-100, results=2)
)
test_linear_cross_entropy = on_tosa("linear-cross-entropy", chunked("mean"))
test_unreduced_linear_cross_entropy = on_tosa("unreduced-linear-cross-entropy", chunked("none"))
test_binary_cross_entropy = on_tosa(
    "binary-cross-entropy", aten("binary_cross_entropy", T("4x5", values=[0, 1, 0.3]), PROBABILITIES, WEIGHT, NONE)
)
test_binary_cross_entropy_with_logits = on_tosa(
    "binary-cross-entropy-with-logits",
    aten("binary_cross_entropy_with_logits", T("4x5", between=(-200, 200)), PROBABILITIES, WEIGHT, WEIGHT),
)
test_multi_margin = on_tosa(
    "multi-margin-loss", aten("multi_margin_loss", X, T(4, "i64", between=(0, 4)), 2, 1, WEIGHT)
)
test_multilabel_margin = table(
    "multilabel-margin-loss",
    [
        aten("multilabel_margin_loss_forward", X, T("4x5", "i64", values=[3, 0, 3, -1, 1, 2]), NONE).on("tosa"),
        aten("multilabel_margin_loss", T(20000), T(20000, "i64"), results=[T("")])
        .declined("too many pairs")
        .on("tosa"),
    ],
)


def test_a_vocabulary_takes_few_ops():
    row = aten("cross_entropy_loss", T("16x32000"), T(16, "i64"), label_smoothing=0.1, results=[T("")])
    result = fix(row.case.text.encode(), targets=("tosa",))
    assert result.ok
    assert result.output.count(b"torch.aten.") < 100
