"""`make bench` runs every `bench_*` module here; `ONLY="links start"` runs those, in that order."""

import importlib
import os
import platform
import sys
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests import chromium

PARTS = sorted(
    path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*.py")
)


def main(only):
    expect.set_options(timeout=120_000)
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        print(f"Chromium {browser.version}, {os.cpu_count()} cores, {platform.machine()}\n")
        print("| Measure | Result | Target |\n|---|--:|---|")
        for name in only or PARTS:
            for row in importlib.import_module(f"tests.bench.bench_{name}").measure(browser):
                print(row, flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
