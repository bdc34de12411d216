"""Products, solvers, factorizations and Fourier transforms."""
