import numpy as np

from tests.harness import T, onnx, table


def two_trees(x):
    """Each leaf as a row of scores for the two targets. A missing value goes left at the first root."""
    leaves = np.array([[1, 0], [0, 2], [3, 0], [0, 4], [5, 0]], np.float32)
    first = np.where(x[:, 0] > 0, 0, np.where(x[:, 1] > 0.5, 1, 2))
    return (leaves[first] + leaves[np.where(x[:, 1] < -0.3, 3, 4)]) / 2


test_count_ngrams = table(
    "count-ngrams",
    [
        onnx(
            "TfIdfVectorizer",
            T("2x30", "i32", between=(0, 2)),
            pool_int64s=[0, 2, 0, 1, 2, 2, 1, 0, 1],
            ngram_counts=[0, 2, 6],
            ngram_indexes=[0, 1, 2, 3, 4],
            min_gram_length=1,
            max_gram_length=3,
            max_skip_count=1,
            mode="TFIDF",
            weights=[0.5, 1.0, 2.0, 3.0, 4.0],
        ).on("tosa")
    ],
)
test_tree_ensemble = table(
    "tree-ensemble",
    [
        onnx(
            "TreeEnsemble",
            T("12x2", edges=True),
            domain="ai.onnx.ml",
            tree_roots=[0, 2],
            n_targets=2,
            aggregate_function=0,
            nodes_featureids=[0, 1, 1],
            nodes_modes=T(3, "ui8", values=[0, 3, 1]),
            nodes_splits=T(3, values=[0, 0.5, -0.3]),
            nodes_truenodeids=[1, 1, 3],
            nodes_trueleafs=[0, 1, 1],
            nodes_falsenodeids=[0, 2, 4],
            nodes_falseleafs=[1, 1, 1],
            nodes_missing_value_tracks_true=[1, 0, 0],
            leaf_targetids=[0, 1, 0, 1, 0],
            leaf_weights=T(5, values=[1, 2, 3, 4, 5]),
            reference=two_trees,
        ).on("linalg")
    ],
)
