"""Run a rewrite on the CPU, and compare it with an independent reference.

verifier    which ops and rewrites get checked, and what follows from a mismatch
instance    one op and the ops that stand for it, as a function of their own
resize      the same op at a size that runs in seconds
sizes       the dynamic sizes to try, within what `symbols` reads from the function
regimes     the kinds of values to try, which follow from `op_classes`
inputs      seeded values, which `domains` and `shape_operands` make valid for each `operand`
references  the op's own framework, which `question` asks
trial       one instance, on all its inputs, against its references
agreement   what the op leaves open; `compare` has the tolerance, and `describe` puts a mismatch into words
whole       the whole function, on the user's own data and `parameters`; `quantized` has its rounding step
lowering    the form that a target makes of a module under its `flags`, which `cpu` runs
"""
