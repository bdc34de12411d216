"""Write legalize_fix/tensor/lib/special/fits.py: `python -m scripts.fit_special_functions`.

Each function is first made smooth, by dividing out its zeros, poles and growth. It is then interpolated at
Chebyshev points, and the series is cut where the rest is below the rounding of an f32.
"""

from __future__ import annotations

import textwrap
from collections.abc import Callable, Iterator
from math import log, pi
from pathlib import Path
from typing import Any

import numpy as np
from numpy.polynomial import Chebyshev, chebyshev
from scipy import special

OUTPUT = Path(__file__).parents[1] / "legalize_fix/tensor/lib/special/fits.py"
TOLERANCE = 2**-24
POINTS = 40
HEADER = '''"""Polynomials that are as accurate as f32. Written by scripts/fit_special_functions.py: do not edit."""

from legalize_fix.tensor.lib.approximation import Fit

# fmt: off
'''

Function = Callable[[Any], Any]
Entry = tuple[str, str, float, float, Function]  # name, meaning, low, high, function


def erfinv_ratio(w: Any) -> Any:
    x = np.sqrt(-np.expm1(-w))
    return special.erfcinv(np.exp(-w) / (1 + x)) / x


def log_gamma_ratio(x: Any) -> Any:
    return special.gammaln(x) / ((x - 1) * (x - 2))


def airy_wave(zeta: Any) -> Any:
    x = (1.5 * zeta) ** (2 / 3)
    ai, _, bi, _ = special.airy(-x)
    return (ai - 1j * bi) * np.exp(-1j * zeta) * x**0.25


def airy_decay(zeta: Any) -> Any:
    x = (1.5 * zeta) ** (2 / 3)
    return special.airye(x)[0] * x**0.25


def entries() -> Iterator[Entry]:
    yield "ERFCX", "erfcx(x) (x + 1/2), of 2 / (x + 2)", 0, 1, lambda u: special.erfcx(2 / u - 2) * (2 / u - 1.5)
    yield "ERFINV_CENTER", "erfinv(x) / x, of w = -log(1 - x^2)", 0, 5, erfinv_ratio
    yield "ERFINV_TAIL", "erfinv(x) / (x sqrt(w)), of 1 / sqrt(w)", 0.09, 0.45, lambda r: erfinv_ratio(r**-2) * r
    yield (
        "LOG_GAMMA",
        "lgamma(x) / ((x - 1) (x - 2)), of log(x)",
        log(0.5),
        log(8),
        lambda v: log_gamma_ratio(np.exp(v)),
    )
    yield from bessel_entries(0)
    yield from bessel_entries(1)
    yield "AIRY_CENTER", "Ai(x)", -2, 2, lambda x: special.airy(x)[0]
    yield "AIRY_DECAY", "Ai(x) exp(z) x^(1/4), of 1 / z, where z = 2/3 x^(3/2)", 0, 0.54, lambda r: airy_decay(1 / r)
    yield "AIRY_COS", "The factor of cos(z) / x^(1/4) in Ai(-x), of 1 / z", 0, 0.54, lambda r: airy_wave(1 / r).real
    yield "AIRY_SIN", "The factor of sin(z) / x^(1/4) in Ai(-x), of 1 / z", 0, 0.54, lambda r: -airy_wave(1 / r).imag


def bessel_entries(n: int) -> Iterator[Entry]:
    def of_square(function: Function) -> Function:
        return lambda square: function(np.sqrt(square)) / np.sqrt(square) ** n

    def regular_y(x: Any) -> Any:
        return special.yv(n, x) - 2 / pi * (np.log(x) * special.jv(n, x) - n / x)

    def regular_k(x: Any) -> Any:
        return special.kv(n, x) + (-1) ** n * np.log(x) * special.iv(n, x) - n / x

    def wave(r: Any) -> Any:
        return special.hankel1e(n, 1 / r) / np.sqrt(r)

    def scaled_i(u: Any) -> Any:
        return special.ive(n, 4 / u - 4) / (np.sqrt(u) * (1 - u) ** n)

    over = " / x" * n
    yield f"J{n}_NEAR", f"J{n}(x){over}, of x^2", 0, 16, of_square(lambda x: special.jv(n, x))
    yield f"Y{n}_NEAR", f"(Y{n}(x) without its singular terms){over}, of x^2", 0, 16, of_square(regular_y)
    yield f"J{n}_COS", f"The factor of cos(x) / sqrt(x) in J{n}(x), of 1 / x", 0, 0.25, lambda r: wave(r).real
    yield f"J{n}_SIN", f"The factor of sin(x) / sqrt(x) in J{n}(x), of 1 / x", 0, 0.25, lambda r: -wave(r).imag
    yield f"I{n}_SCALED", f"I{n}(x) exp(-x) / sqrt(u){' / (1 - u)' * n}, of u = 4 / (x + 4)", 0, 1, scaled_i
    yield f"I{n}_NEAR", f"I{n}(x){over}, of x^2", 0, 1, of_square(lambda x: special.iv(n, x))
    yield f"K{n}_NEAR", f"(K{n}(x) without its singular terms){over}, of x^2", 0, 1, of_square(regular_k)
    yield f"K{n}_FAR", f"K{n}(x) exp(x) sqrt(x), of 1 / sqrt(x)", 0, 1, lambda r: special.kve(n, r**-2) / r


def coefficients(function: Function, low: float, high: float) -> Any:
    series = Chebyshev.interpolate(function, POINTS - 1, domain=[low, high])
    typical = np.median(np.abs(series.linspace()[1]))
    return chebyshev.cheb2poly(series.trim(TOLERANCE * typical).coef)


def main() -> None:
    text = HEADER
    for name, meaning, low, high, function in entries():
        numbers = " ".join(f"{number:.9g}," for number in coefficients(function, low, high))
        lines = textwrap.indent(textwrap.fill(numbers, 116), "    ")
        text += f"\n# {meaning}\n{name} = Fit({low:.9g}, {high:.9g}, (\n{lines}\n))\n"
    OUTPUT.write_text(text)


if __name__ == "__main__":
    main()
