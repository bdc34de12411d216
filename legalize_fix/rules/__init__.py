"""The rewrite rules, in a folder for each domain. They know the tensor algebra and nothing else."""

from legalize_fix.rules.registry import Step, precondition, rule

__all__ = ["Step", "precondition", "rule"]
