"""Which ops fail. Compilers are asked about excerpts; the wording of their errors decides nothing."""
