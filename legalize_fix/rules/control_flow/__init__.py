"""Branches, loops and run-time checks."""
