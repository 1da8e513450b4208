"""The `cardtutor` command. Each subcommand is the `command` of a module, imported on use."""

import os
import sys
from importlib import import_module
from typing import Any

import click

from tutor import __version__
from tutor.cli.output import describe, echo, prepare_streams
from tutor.core.errors import TutorError, unknown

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
    "measure",
    "progress",
    "worksheet",
    "build",
)
_INTERRUPTED, _PIPE_CLOSED = 130, 141


class _LazyGroup(click.Group):
    def main(self, *args: Any, **extra: Any) -> Any:
        prepare_streams()
        return super().main(*args, **extra)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """`cardtutor` is `cardtutor serve`, with its flags too; `help X` is `X --help`."""
        own = {flag for param in self.get_params(ctx) for flag in param.opts}
        if args[:1] == ["help"]:
            args = [*args[1:2], "--help"]
        elif not args or (args[0].startswith("-") and args[0] not in own):
            args = ["serve", *args]
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        """Run a command, and end every failure that a user can cause without a traceback."""
        try:
            try:
                return super().invoke(ctx)
            finally:
                if sys.stdout:
                    sys.stdout.flush()
        except BrokenPipeError:
            _discard_output()
            ctx.exit(_PIPE_CLOSED)
        except (TutorError, OSError) as error:
            echo(f"Error: {describe(error)}", err=True)
            _discard_output()
            ctx.exit(2)
        except (KeyboardInterrupt, EOFError, click.Abort) as stop:
            interrupted = KeyboardInterrupt in (type(stop), type(stop.__context__))
            echo("\nStopped." if interrupted else "\nThe input ended.", err=True)
            ctx.exit(_INTERRUPTED if interrupted else 0)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in COMMANDS:
            raise click.UsageError(str(unknown("command", cmd_name, COMMANDS)), ctx)
        command: click.Command = import_module(f"tutor.cli.commands.{cmd_name}").command
        return command


def _discard_output() -> None:
    """Drop what cannot be written, so that Python does not try again, and complain, at exit."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


@click.group(
    "cardtutor",
    cls=_LazyGroup,
    invoke_without_command=True,
    epilog="Example: cardtutor quiz manni",
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, prog_name="cardtutor")
def main() -> None:
    """An executable rulebook of Daifugō and Manni. With no command, it opens the book."""
