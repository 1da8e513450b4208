"""Driving a real Jupyter, for the tests and for the benchmark."""

import time
from urllib.parse import urljoin

PATIENCE = 90


def wait_until(ready, what):
    deadline = time.monotonic() + PATIENCE
    while not ready():
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)


def run_all(page, address):
    """Open a notebook and run it, and give its first widget.

    Jupyter ignores Run All until it has a kernel, and its indicator says "idle" before that too.
    """

    def connected():
        sessions = page.request.get(urljoin(address, "/api/sessions")).json()
        return any(session["kernel"]["connections"] for session in sessions)

    page.goto(address, wait_until="domcontentloaded")
    wait_until(connected, "the page to connect to a kernel")
    page.locator('.jp-Notebook-ExecutionIndicator[data-status="idle"]').wait_for(state="attached")
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator(".lm-Menu").get_by_text("Run All Cells", exact=True).click()
    return page.locator(".ct-widget").first
