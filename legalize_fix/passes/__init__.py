"""Work on a whole function."""
