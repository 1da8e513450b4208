"""The gzipped bytes that a browser fetches to show each rules page. The aim is under 150 kB.

python benchmarks/page_bytes.py
"""

import gzip
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from playwright.sync_api import sync_playwright

from tutor.web import book, chromium, pyodide

PAGES = ("index", "daifugo/rules", "daifugo/house-rules", "manni/rules")


def kilobytes(content: bytes) -> float:
    return len(gzip.compress(content, 6)) / 1000


def main() -> None:
    html = book.build().html
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=chromium.find(), args=chromium.LOCAL_ONLY
        )
        for name in PAGES:
            page = browser.new_page()
            page.goto((html / f"{name}.html").as_uri(), wait_until="networkidle")
            # The icon is fetched by a browser with a window, so it is counted too.
            used = page.eval_on_selector_all(
                "script[src], img, link[rel=stylesheet], link[rel~=icon]",
                "tags => tags.map((tag) => tag.src ?? tag.href)",
            )
            files = {Path(url2pathname(urlsplit(url).path)) for url in (page.url, *used)}
            total = sum(kilobytes(file.read_bytes()) for file in files)
            own = kilobytes((html / f"{name}.html").read_bytes())
            print(f"{name:22}{total:6.0f} kB in {len(files)} files, of which the page {own:.0f} kB")
    runtime = sum(map(kilobytes, pyodide.runtime(pyodide.fetch()).values()))
    ours = kilobytes(pyodide.engine_zip())
    print(f"The engine, on first use: Pyodide {runtime:.0f} kB, and our Python {ours:.0f} kB")


if __name__ == "__main__":
    main()
