from tests.harness import T, aten, exported, table

WORDS = T(7, "i64", values=[1, 4, 4, 0, 2, 1, 4])


def maximum_of_bags(weight, words, offsets):
    import torch

    return torch.nn.functional.embedding_bag(words, weight, offsets, mode="max", padding_idx=0)


test_embedding = table("embedding", [aten("embedding", T("5x3", edges=True), WORDS).forced().on("tosa")])

test_embedding_gradient = table(
    "embedding-gradient", [aten("embedding_dense_backward", T("7x3"), WORDS, 6, 1, True).on("linalg")]
)

test_embedding_bag = table(
    "embedding-bag", [exported(maximum_of_bags, T("5x3"), WORDS, T(4, "i64", values=[0, 3, 3, 4])).on("linalg")]
)

test_segment_reduce = table(
    "segment-reduce", [aten("segment_reduce", T("6x2"), "mean", lengths=T(3, "i64", values=[2, 0, 4])).on("stablehlo")]
)
