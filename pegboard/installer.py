"""The commands that run the installer which came with this copy of Pegboard."""

import os
import sys
from pathlib import Path
from typing import NoReturn

import click

INSTALLER = Path(sys.prefix, "share/pegboard/systemd/install.sh")
_PASS_OPTIONS_ON = {"ignore_unknown_options": True}


@click.command(context_settings=_PASS_OPTIONS_ON)
@click.argument("source")
@click.argument("options", nargs=-1)
def update(source: str, options: tuple[str, ...]) -> None:
    """Update a Pi's board from SOURCE: a clone, a ZIP or a wheel.

    It backs up first, and puts this version back if the new one does not start.
    It takes the OPTIONS of `setup`.
    """
    _run_installer(source, *options)


@click.command("go-back")
def go_back() -> None:
    """Return a Pi's board to the version from before its last update."""
    _run_installer("--go-back")


@click.command(context_settings=_PASS_OPTIONS_ON, add_help_option=False)
@click.argument("options", nargs=-1)
def setup(options: tuple[str, ...]) -> None:
    """Set up a Pi's camera or hotspot, or remove Pegboard from it."""
    _run_installer(*options)


def _run_installer(*arguments: str) -> NoReturn:
    if sys.platform != "linux" or not INSTALLER.exists():
        raise click.UsageError("This is for a board that is installed on a Pi. See hardware/software.md.")
    os.execvp("bash", ["bash", str(INSTALLER), *arguments])
