"""A singular vector or an eigenvector times -1 is one too, and PyTorch's docs say that its devices differ in that.

`tests/rules/test_matrix_functions.py` checks the vectors by multiplying the factors together again.
"""

ATEN = {
    "torch.aten.linalg_svd": lambda *_: True,
    "torch.aten.linalg_eigh": lambda *_: True,
    "torch.aten._linalg_svd": lambda _a, _complete=False, has_vectors=True: has_vectors,
    "torch.aten._linalg_eigh": lambda _a, _side="L", has_vectors=True: has_vectors,
}
