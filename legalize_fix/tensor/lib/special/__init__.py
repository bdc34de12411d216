"""Special functions, from formulas of a fixed length: no target can iterate until a series has converged.

They are as accurate as f32, and decline f64. Every branch is computed, and `where` picks the one that holds.
"""
