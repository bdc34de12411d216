"""How `narrow-types` works: the values that surely fit in 32 bits, and the edits that narrow an op."""
