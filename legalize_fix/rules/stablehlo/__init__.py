"""Rules for ops that only StableHLO has."""
