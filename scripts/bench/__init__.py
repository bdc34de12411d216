"""What a run costs beyond the compile, and how fast the fixed code is. docs/performance.md has the method."""
