"""Run a rewrite on the CPU, and compare it with an independent reference.

verifier    which ops and rewrites get checked, and what follows from a mismatch
instance    one op and the ops that stand for it, as a function of their own
resize      the same op at a size that runs in seconds
inputs      seeded values, which `domains` makes valid for the op
references  the op's own framework, which `question` asks
trial       one instance, on all its inputs, against its references
compare     the tolerance; `describe` puts a mismatch into words
whole       the whole function, on the user's own data
lowering    the form that a target makes of a module, which `cpu` runs
"""
