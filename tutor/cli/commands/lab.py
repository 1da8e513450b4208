"""`cardtutor lab`: the notebooks in Jupyter, in a copy that the user may edit."""

import hashlib
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import click

from tutor.cli.books import site_rules
from tutor.cli.options import rules_options
from tutor.cli.output import echo
from tutor.core.files import write_file

_ORIGINALS = ".originals"
"""A file that lists the digests of the notebooks as they were copied."""
_OFFLINE = [
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
    "--LabApp.news_url=None",
]


@click.command(epilog="Example: cardtutor lab my-notebooks --notebook")
@click.argument("folder", required=False, type=click.Path(file_okay=False, path_type=Path))
@click.option("--notebook", is_flag=True, help="Use Jupyter Notebook, not JupyterLab.")
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="Jupyter's port.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@click.option("--no-book", is_flag=True, help="Do not serve the book that the notebooks link to.")
@rules_options
def command(
    folder: Path | None,
    notebook: bool,
    port: int | None,
    no_browser: bool,
    no_book: bool,
    rules: str | None,
    option: tuple[str, ...],
) -> None:
    """Open the notebooks in Jupyter.

    They are copied to FOLDER, or else to your data folder. One that you have changed is never
    overwritten: delete it to get the original back. --rules and --option hold in every widget
    that names no rules of its own.
    """
    from tutor import store
    from tutor.sphinxext.sources import NOTEBOOKS

    settings = {store.SETTINGS: json.dumps(site_rules(rules, option))}
    folder = (folder or store.folder() / "notebooks").resolve()
    for name in copy(NOTEBOOKS, folder):
        echo(f"Your {name} is kept. Rename or delete it to get this edition's.")
    echo(f"Your notebooks are in {folder}. Press Ctrl-C to stop.")
    app, start = ("notebook", "notebooks") if notebook else ("jupyterlab", "lab/tree")
    kind = "JupyterNotebookApp" if notebook else "LabApp"
    jupyter = [
        sys.executable,
        "-m",
        app,
        "-y",
        "--log-level=WARN",
        f"--ServerApp.root_dir={folder}",
    ]
    jupyter += [f"--{kind}.default_url=/{start}/start-here.ipynb", "--ServerApp.allow_root=True"]
    jupyter += _OFFLINE
    if no_browser:
        jupyter.append("--no-browser")
    if port is not None:
        jupyter.append(f"--port={port}")
    book = [sys.executable, "-m", "tutor", "serve", "--no-browser"]
    book += [f"--option={each}" for each in option] + ([f"--rules={rules}"] if rules else [])
    raise SystemExit(_run(jupyter, None if no_book else book, settings))


def copy(source: Path, folder: Path) -> list[str]:
    """Bring a copy up to date, and name the edited notebooks that have a newer original."""
    folder.mkdir(parents=True, exist_ok=True)
    listing = folder / _ORIGINALS
    known = set(listing.read_text("ascii", "replace").split()) if listing.exists() else set()
    behind = []
    for original in sorted(source.glob("*.ipynb")):
        data, target = original.read_bytes(), folder / original.name
        held = _digest(target.read_bytes()) if target.exists() else None
        if held != _digest(data):
            if held is None or held in known:
                write_file(target, data)
            elif _digest(data) not in known:
                behind.append(original.name)
        known.add(_digest(data))
    write_file(listing, "\n".join(sorted(known)) + "\n")
    return behind


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _run(jupyter: list[str], book: list[str] | None, settings: dict[str, str]) -> int:
    """Run Jupyter, with this Python as its kernel, and the book for as long as that runs."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    env = {**os.environ, **settings, "JUPYTER_PREFER_ENV_PATH": "1"}
    children = [subprocess.Popen(jupyter, env=env)]
    try:
        if book:
            children.append(subprocess.Popen(book, env={**os.environ, "TERM": "dumb"}))  # No bar.
        return children[0].wait()
    except KeyboardInterrupt:
        return 0
    finally:
        stop(children)


def stop(children: list[subprocess.Popen[bytes]], patience: float = 15) -> None:
    """End them, by force if need be: Jupyter can hang at exit if a request was under way."""
    for child in children:
        child.terminate()
    for child in children:
        try:
            child.wait(patience)
        except (subprocess.TimeoutExpired, KeyboardInterrupt):
            child.kill()
            child.wait()
