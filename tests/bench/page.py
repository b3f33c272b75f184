"""A page of the site on a fast line, ready to be measured, and the line of a first visit."""

from contextlib import contextmanager

from tests.bench.worker_memory import expose_wasm_memory
from tests.browser.driver import LAPTOP
from tests.server import COMPRESSED, SiteServer, gzipped

SCHOOL_LINE = {"compress": True, "bits_per_second": 10_000_000, "latency": 0.02}


def compress_in_advance(*servers):
    """So that no visit is timed with the server's own work."""
    for path in (path for server in servers for path in server.root.rglob("*")):
        if path.suffix in COMPRESSED:
            gzipped(path.read_bytes())


def settled(page, name):
    """The value of the page's promise. Unlike `evaluate`, this gives up after a while."""
    return page.wait_for_function(f"window.{name}", timeout=60_000).json_value()


@contextmanager
def open_page(browser, path):
    # A service worker would refuse the worker's script once the memory probe has amended it.
    options = {"viewport": LAPTOP, "service_workers": "block"}
    with SiteServer() as server, browser.new_context(**options) as context:
        expose_wasm_memory(context)
        page = context.new_page()
        page.goto(server.url + path)
        yield page
