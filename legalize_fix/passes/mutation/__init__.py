"""How `remove-mutation` works: what views and in-place ops mean, and the walk that replaces them."""
