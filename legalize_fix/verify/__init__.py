"""Run a rewrite on the CPU, to compare it with an independent reference."""
