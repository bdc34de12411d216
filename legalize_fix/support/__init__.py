"""What every layer may use: work side by side, and the cache."""
