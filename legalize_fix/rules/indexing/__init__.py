"""Gathers, scatters, sorts, and selections that depend on the data."""
