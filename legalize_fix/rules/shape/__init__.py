"""Ops that make, move or repeat elements without reading their values."""
