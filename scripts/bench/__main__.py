"""The command line: python -m scripts.bench."""

from __future__ import annotations

import math
import sys
import tempfile
from pathlib import Path

import click

from .costs import Bench

PARTS = (
    "startup",
    "models",
    "deployed",
    "hopeless",
    "samples",
    "weights",
    "ops",
    "passes",
    "layers",
    "kernels",
    "dynamic",
)


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
@click.option("--repeats", type=click.IntRange(min=1), default=5, show_default=True, help="Runs for each time.")
@click.option(
    "--model",
    "models",
    multiple=True,
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A model of your own that fails for gfx942, in place of the built ones. Repeatable.",
)
def main(parts: tuple[str, ...], repeats: int, models: tuple[Path, ...]) -> None:
    """Measure the named parts, or all, and print a table. Exit 1 if a ratio is over its limit."""
    print("| Work | Ratio | Limit | Met | Detail |\n|---|---|---|---|---|")
    missed = False
    with tempfile.TemporaryDirectory(prefix="legalize-fix-bench-") as folder:
        bench = Bench(Path(folder), repeats, models)
        for line in (line for part in parts or PARTS for line in getattr(bench, part)()):
            missed |= (is_over := line.ratio > line.limit)
            limit = "documented" if math.isinf(line.limit) else f"{line.limit:g}"
            cells = [line.work, f"{line.ratio:.2f}", limit, "NO" if is_over else "yes", line.detail]
            print(f"| {' | '.join(cells)} |", flush=True)
    sys.exit(missed)


main()
