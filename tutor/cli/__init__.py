"""The `cardtutor` command. Each subcommand is the `command` of a module, imported on use."""

from importlib import import_module

import click

from tutor import __version__
from tutor.core.errors import unknown

COMMANDS = (
    "serve",
    "lab",
    "quiz",
    "play",
    "judge",
    "rule",
    "sheet",
    "diff",
    "open",
    "check",
    "format",
    "solve",
    "review",
    "simulate",
    "progress",
    "worksheet",
    "build",
)


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in COMMANDS:
            raise click.UsageError(str(unknown("command", cmd_name, COMMANDS)), ctx)
        command: click.Command = import_module(f"tutor.cli.{cmd_name}").command
        return command


@click.group(cls=_LazyGroup, invoke_without_command=True, epilog="Example: cardtutor quiz manni")
@click.version_option(__version__, prog_name="cardtutor")
@click.pass_context
def main(ctx: click.Context) -> None:
    """An executable rulebook of Daifugō and Manni. With no command, it opens the book."""
    if ctx.invoked_subcommand is None:
        ctx.invoke(import_module("tutor.cli.serve").command)
