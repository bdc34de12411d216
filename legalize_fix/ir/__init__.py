"""A plain Python picture of MLIR, which every other layer shares. It loads no compiler."""
