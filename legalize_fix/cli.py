"""Options in, exit status out. The heavy imports wait until an option needs them."""

from __future__ import annotations

import os
import signal
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from legalize_fix import __version__
from legalize_fix.errors import Error

if TYPE_CHECKING:
    from legalize_fix.result import Result

FIXED, NOT_FIXED, BAD_USAGE = 0, 1, 2

_EPILOG = """\b
Examples:
  legalize-fix model.mlir -o fixed.mlir
  legalize-fix model.mlir -o fixed.mlir --target tosa --target gfx1100
  legalize-fix model.mlir | iree-compile - --iree-hal-target-device=hip ...
  legalize-fix model.mlir -o fixed.mlir -- --iree-opt-level=O3
  legalize-fix kernel.mlir --compile-cmd 'mlir-opt --convert-gpu-to-rocdl {}'
  legalize-fix model.mlir -o fixed.mlir --force promote-to-f32
  legalize-fix model.mlir -o fixed.mlir --verify

\b
Exit status:
  0  the output compiles
  1  something could not be fixed or gave wrong numbers, and nothing was written
  2  bad input or usage, or no compiler
"""


class _Command(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """What follows `--` is the compiler's, and is not to be taken for more input files."""
        split = args.index("--") if "--" in args else len(args)
        rest = super().parse_args(ctx, args[:split])
        ctx.params["flags"] = args[split + 1 :]
        return rest

    def invoke(self, ctx: click.Context) -> Any:
        signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))  # unwinds, and so cleans up
        try:
            ctx.exit(super().invoke(ctx))
        except KeyboardInterrupt:
            ctx.exit(128 + signal.SIGINT)
        except Error as error:
            from legalize_fix.report.terminal import print_error

            print_error(str(error))
            ctx.exit(BAD_USAGE)


@click.command(cls=_Command, epilog=_EPILOG, context_settings={"help_option_names": ["-h", "--help"]})
@click.argument("file", required=False, metavar="FILE [-- COMPILER_FLAGS]")
@click.option("-o", "--output", metavar="PATH", help="Write the IR here, and not to standard output.")
@click.option(
    "-t",
    "--target",
    "targets",
    multiple=True,
    metavar="NAME",
    help="gfx942 (the default), any other gfx chip or cpu, through iree-compile; torch, linalg, tosa or "
    "stablehlo, through torch-mlir-opt. Repeat it to compile for several.",
)
@click.option("--compiler", metavar="PATH", help="Your own iree-compile or torch-mlir-opt.")
@click.option("--compile-cmd", metavar="'CMD {}'", help="Make a command the target: status 0 accepts the file {}.")
@click.option("--skip", multiple=True, metavar="RULE", help="Never apply this rule.")
@click.option("--force", multiple=True, metavar="RULE", help="Apply this rule even where the target accepts the op.")
@click.option("--verify", is_flag=True, help="Run each rewrite on the CPU, and compare it with the op's own framework.")
@click.option(
    "--verify-with",
    metavar="DATA.npz",
    help="Run the whole output on the CPU, on your arrays in0, in1, ..., and compare it with your out0, out1, ...",
)
@click.option(
    "--verify-all",
    is_flag=True,
    help="Like --verify, and also run the ops that compile. Rewrite those whose lowering is wrong on the CPU.",
)
@click.option("--list-rules", is_flag=True, help="List the rules, and exit.")
@click.option("--explain", metavar="RULE", help="Say what a rule does, why, and its limits, and exit.")
@click.version_option(__version__, prog_name="legalize-fix", message="%(prog)s %(version)s")
def main(file: str | None, output: str | None, list_rules: bool, explain: str | None, **options: Any) -> int:
    """Rewrite the ops of an MLIR file that a compiler fails to legalize, and confirm with that compiler.

    FILE may be - for standard input. The IR goes to standard output (a terminal gets the diff), and the
    report to standard error.
    """
    if list_rules or explain is not None:
        return _document_rules(explain)
    if file is None:
        raise click.UsageError("Name a file to fix, or - for standard input.")
    return _fix_file(file, None if output == "-" else output, options)


def _document_rules(name: str | None) -> int:
    from legalize_fix.report import catalog
    from legalize_fix.rewrite import find_rule

    if name is None:
        catalog.print_rules()
    else:
        catalog.print_explanation(find_rule(name))
    return FIXED


def _fix_file(file: str, output: str | None, options: dict[str, Any]) -> int:
    from legalize_fix.engine import fix
    from legalize_fix.report.terminal import print_report, progress
    from legalize_fix.source.document import check_writable

    if output is not None:
        check_writable(Path(output))
    source = sys.stdin.buffer.read() if file == "-" else Path(file)
    with progress() as tell:
        result = fix(source, progress=tell, **options)
    if result.ok:
        _deliver(result, output)
    print_report(result, output)
    return FIXED if result.ok else NOT_FIXED


def _deliver(result: Result, output: str | None) -> None:
    if output is not None:
        result.write(output)
    elif sys.stdout.isatty():
        from legalize_fix.report.diff import print_diff

        print_diff(result)
    else:
        try:
            sys.stdout.buffer.writelines(result._rewritten.chunks())
            sys.stdout.buffer.flush()
        except OSError as error:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python tries again at exit
            raise Error(f"cannot write to standard output: {error.strerror}") from error
