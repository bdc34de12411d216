"""Prints legalize_fix/cli/help.txt, which lets `--help` answer without loading click. Run it with `make docs`."""

import click

from legalize_fix.cli.command import main


def help_page() -> str:
    return (
        main.get_help(click.Context(main, info_name="legalize-fix", terminal_width=78, **main.context_settings)) + "\n"
    )


if __name__ == "__main__":
    print(help_page(), end="")
