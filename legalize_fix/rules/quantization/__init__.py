"""Numbers that are stored as codes with a scale."""
