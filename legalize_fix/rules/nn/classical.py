"""Models that are not neural networks: counts of n-grams, and ensembles of decision trees."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

import numpy as np

from legalize_fix.rules import rule
from legalize_fix.tensor import (
    Array,
    Tensor,
    all_of,
    amax,
    amin,
    any_of,
    concatenate,
    constant,
    f32,
    full,
    i32,
    i64,
    iota,
    isnan,
    minimum,
    note,
    pad,
    require,
    sigmoid,
    softmax,
    stack,
    sum,
    take,
    take_along_axis,
    where,
    widened,
)
from legalize_fix.tensor.emitters.base import afford
from legalize_fix.tensor.loops import loop

_MOST_COMPARISONS = 1 << 26


@rule("onnx.TfIdfVectorizer")
def count_ngrams(
    tokens: Tensor,
    *,
    pool_int64s: Sequence[int],
    ngram_counts: Sequence[int],
    ngram_indexes: Sequence[int],
    min_gram_length: int,
    max_gram_length: int,
    max_skip_count: int,
    mode: Literal["TF", "IDF", "TFIDF"],
    weights: Sequence[float] = (),
) -> Tensor:
    """Compare every window of the tokens with every n-gram of the pool, and count the matches.

    It stops at 67 million comparisons in a row. Strings are declined.
    """
    length, size = int(tokens.shape[-1]), max(ngram_indexes) + 1
    require(length * len(pool_int64s) <= _MOST_COMPARISONS, "the pool is too large to compare with every token")
    require(len(set(ngram_indexes)) == len(ngram_indexes), "several n-grams share a position in the result")
    require(not weights or list(ngram_indexes) == list(range(size)), "the weights could be in either of two orders")
    afford(constant_bytes=8 * size)
    note("every window is compared with the whole pool")
    counts = []
    for n, pool in enumerate(np.split(np.asarray(pool_int64s), ngram_counts[1:]), 1):
        grams, total = constant(pool.reshape(-1, n), i64), full([*tokens.shape[:-1], pool.size // n], 0, f32)
        longest_stride = 1 if n == 1 else min(max_skip_count + 1, length)
        strides = range(1, longest_stride + 1) if min_gram_length <= n <= max_gram_length else ()
        for stride in strides:
            places = max(length - (n - 1) * stride, 0)
            windows = stack([tokens[..., k * stride : k * stride + places] for k in range(n)], -1)
            total = total + sum(all_of(windows[..., None, :] == grams, -1).to(f32), -2)
        counts.append(total)
    sources = np.full(size, len(ngram_indexes))  # a position that no n-gram has reads the zero after the counts
    sources[list(ngram_indexes)] = range(len(ngram_indexes))
    found = take(pad(concatenate(counts, -1), [(0, 1)]), constant(sources, i64), -1)
    found = minimum(found, 1) if mode == "IDF" else found
    return found * constant(weights, f32) if weights and mode != "TF" else found


_AVERAGE, _SUM, _MIN, _MAX = range(4)
_MEMBER = 6


@rule("onnx.TreeEnsemble")
def tree_ensemble(
    x: Tensor,
    *,
    tree_roots: Sequence[int],
    nodes_featureids: Sequence[int],
    nodes_modes: Array,
    nodes_splits: Array,
    nodes_truenodeids: Sequence[int],
    nodes_trueleafs: Sequence[int],
    nodes_falsenodeids: Sequence[int],
    nodes_falseleafs: Sequence[int],
    leaf_targetids: Sequence[int],
    leaf_weights: Array,
    n_targets: int,
    aggregate_function: Literal[0, 1, 2, 3] = 1,
    post_transform: Literal[0, 1, 2] = 0,
    nodes_missing_value_tracks_true: Sequence[int] = (),
    membership_values: Array | None = None,
    nodes_hitrates: Array | None = None,
) -> Tensor:
    """Walk all the trees for all the rows at once, a level at a time, and combine the leaves for each target.

    The transforms SOFTMAX_ZERO and PROBIT are declined.
    """
    nodes, leaves = len(nodes_featureids), np.arange(len(leaf_targetids))
    # Leaves are numbered after the nodes, and lead to themselves.
    if_true, if_false = (
        np.concatenate([np.add(ids, np.multiply(is_leaf, nodes)), nodes + leaves])
        for ids, is_leaf in ((nodes_truenodeids, nodes_trueleafs), (nodes_falsenodeids, nodes_falseleafs))
    )
    outcomes = _outcomes(nodes_modes, nodes_missing_value_tracks_true or [0] * nodes)
    members = _members(nodes_modes, nodes_splits, membership_values)

    def descend(_level: Tensor, position: Tensor) -> list[Tensor]:
        node = minimum(position, nodes - 1)
        feature = take_along_axis(x, take(constant(nodes_featureids, i32), node, 0), 1)
        splits = take(constant(members, x.dtype), node, 0)
        relation = where(any_of(feature[..., None] == splits, -1), 1, where(feature < splits[..., 0], 0, 2))
        holds = take(constant(outcomes.ravel(), i32), 4 * node + where(isnan(feature), 3, relation), 0)
        return [take(constant(np.stack([if_false, if_true], 1).ravel(), i32), 2 * position + holds, 0)]

    roots = constant(tree_roots, i32).broadcast_to(x.shape[0], len(tree_roots))
    leaf = loop(_depth(tree_roots, if_true, if_false, nodes), descend, roots)[0] - nodes
    weight = take(constant(leaf_weights, widened(x.dtype)), leaf, 0)[..., None]
    hits = take(constant(leaf_targetids, i32), leaf, 0)[..., None] == iota(n_targets, i32)
    if aggregate_function in (_AVERAGE, _SUM):
        scores = sum(where(hits, weight, 0), 1) / (len(tree_roots) if aggregate_function == _AVERAGE else 1)
    else:
        extreme, neutral = (amin, np.inf) if aggregate_function == _MIN else (amax, -np.inf)
        scores = where(any_of(hits, 1), extreme(where(hits, weight, neutral), 1), 0)
    return [scores, softmax(scores, 1), sigmoid(scores)][post_transform]


def _outcomes(modes: Array, missing_is_true: Sequence[int]) -> Array:
    """For each node, whether it holds for a feature that is below its split, equal to it, above it, or NaN."""
    at_most, below, at_least, above, equal, unequal = (
        (1, 1, 0, 0),
        (1, 0, 0, 0),
        (0, 1, 1, 0),
        (0, 0, 1, 0),
        (0, 1, 0, 0),
        (1, 0, 1, 1),
    )
    table: Array = np.array([at_most, below, at_least, above, equal, unequal, equal])[modes]
    table[:, 3] |= missing_is_true
    return table


def _members(modes: Array, splits: Array, listed: Array | None) -> Array:
    """A row for each node, filled up with NaN: its split, or its set. The sets are listed with a NaN after each."""
    sets = [] if listed is None else np.split(listed, np.flatnonzero(np.isnan(listed)) + 1)[:-1]
    require(len(sets) == np.sum(modes == _MEMBER), "the sets do not fit the nodes that test membership")
    width = max(map(len, sets), default=1)
    afford(constant_bytes=len(modes) * width * splits.itemsize)
    table = np.full((len(modes), width), np.nan)
    table[:, 0] = splits
    for node, values in zip(np.flatnonzero(modes == _MEMBER), sets):
        table[node, : len(values)] = values
    return table


def _depth(roots: Sequence[int], if_true: Array, if_false: Array, nodes: int) -> int:
    depth, level = 0, np.asarray(roots)
    while (level := level[level < nodes]).size:
        depth, level = depth + 1, np.union1d(if_true[level], if_false[level])
        require(depth <= nodes, "a tree has a cycle")
    return depth
