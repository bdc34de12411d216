"""Run the frameworks' own op tests through the stock compilers and the fixer."""
