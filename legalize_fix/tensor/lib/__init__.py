"""The maths that several rules share, built on the algebra's core."""
