"""Ops that combine many elements: along axes, over windows, or into bins."""
