"""Every notebook runs, and two are worked by clicks in the Jupyter that `cardtutor lab` starts."""

import os
import re
import socket
import subprocess
import sys
from contextlib import contextmanager

import nbformat
import pytest
from nbclient import NotebookClient
from playwright.sync_api import expect

from tests.widgets.jupyter import run_all, wait_until
from tutor.activities.base import LOCAL_BOOK
from tutor.sphinxext import sources

NOTEBOOKS = sorted(sources.NOTEBOOKS.glob("*.ipynb"))
every_notebook = pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)


@every_notebook
def test_a_notebook_runs_and_draws(path):
    notebook = nbformat.read(path, 4)
    assert "widgets" not in notebook.metadata
    assert not any(cell.get("outputs") for cell in notebook.cells)
    NotebookClient(notebook, store_widget_state=False).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    assert any("text/html" in output.get("data", ()) for output in outputs)
    assert not [output.text for output in outputs if output.get("name") == "stderr"]


@every_notebook
def test_a_notebook_and_its_page_link_to_each_other(path):
    cells = [cell.source for cell in nbformat.read(path, 4).cells]
    address = re.escape(LOCAL_BOOK) + r"([\w/-]+)\.html"
    pages = {name: sources.BOOK / f"{name}.md" for name in re.findall(address, " ".join(cells))}
    texts = {name: page.read_text("utf-8") for name, page in pages.items()}
    assert any(path.name in texts[name] for name in re.findall(address, cells[0]))
    for other in re.findall(r"\]\(([\w-]+\.ipynb)\)", " ".join(cells)):
        assert path.with_name(other).exists()


@contextmanager
def jupyter(folder, *flags):
    names = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
    own = {name: str(folder / name) for name in (*names, "CARDTUTOR_DATA")}
    command = [sys.executable, "-m", "tutor", "lab", "--no-browser", "--no-book", "--port", "0"]
    log = folder / "jupyter.log"
    with (
        log.open("w") as errors,
        subprocess.Popen([*command, *flags], env=os.environ | own, stderr=errors) as lab,
    ):
        try:
            address = re.compile(r"(http://127.0.0.1:(\d+))\S*(\?token=\w+)\s")
            wait_until(lambda: address.search(log.read_text()), "Jupyter's address")
            root, port, token = address.search(log.read_text()).groups()
            wait_until(lambda: listening(int(port)), "Jupyter to listen")
            yield root, token
        finally:
            lab.terminate()


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture
def tab(browser):
    """Not one of the book's pages: Jupyter writes to the console as it pleases."""
    with browser.new_context(viewport={"width": 1280, "height": 1000}) as context:
        context.set_default_timeout(90_000)
        yield context.new_page()


def test_an_example_is_stepped_and_tried_in_notebook_7(tab, tmp_path):
    with jupyter(tmp_path, "--notebook") as (root, token):
        box = run_all(tab, f"{root}/notebooks/pair-sequence.ipynb{token}")
        box.locator(".ct-board").wait_for()
        box.get_by_role("button", name="Next").click()
        expect(box.locator(".ct-note")).to_contain_text("A may not pass")
        tab.keyboard.press("ArrowRight")
        expect(box.locator(".ct-note")).to_contain_text("A plays a pair of 4s")
        expect(box.locator(".widget-readout")).to_have_text("2")
        box.locator('[data-card="A♠"]').click()
        tab.keyboard.press("ArrowRight")
        tab.keyboard.press("Space")
        box.get_by_role("button", name="Try these cards").click()
        expect(box.locator(".ct-good")).to_contain_text("B plays a pair of aces")

        picture = tab.get_by_text("This is a picture.").first
        expect(picture).to_be_hidden()
        tab.get_by_role("menuitem", name="Kernel", exact=True).click()
        tab.locator(".lm-Menu").get_by_text("Shut Down Kernel", exact=True).click()
        with tab.expect_response(
            lambda sent: sent.request.method == "PUT" and ".ipynb" in sent.url
        ):
            tab.keyboard.press("ControlOrMeta+s")
        tab.reload()
        expect(picture).to_be_visible()


def test_a_quiz_is_answered_in_jupyterlab(tab, tmp_path):
    notebook = nbformat.read(sources.NOTEBOOKS / "manni-quiz.ipynb", 4)
    notebook.cells[1].source = notebook.cells[1].source.replace('"manni"', '"manni", seed=1')
    folder = tmp_path / "mine"
    folder.mkdir()
    nbformat.write(notebook, folder / "manni-quiz.ipynb")
    with jupyter(tmp_path, str(folder)) as (root, token):
        box = run_all(tab, f"{root}/lab/tree/manni-quiz.ipynb{token}")
        box.locator(".ct-heading").wait_for()
        box.locator("[data-card], .ct-tick, [data-action=answer], .jupyter-button").first.click()
        if box.locator("[data-card], .ct-tick").count():
            box.locator(".jupyter-button.mod-primary").click()
        expect(box.locator(".ct-note:is(.ct-good, .ct-bad)").first).to_be_visible()
        box.locator(".jupyter-button", has_text="Next").click()
        expect(box).to_contain_text("Question 2 of 10")
