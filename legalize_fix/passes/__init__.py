"""Work on a whole function. A pass edits through the same rewriter as a rule, and is skipped and explained like one."""
