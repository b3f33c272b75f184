"""Every browser test runs on the built site, and fails on a console error or an outside request."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests import chromium
from tests.browser.driver import LAPTOP
from tests.server import SiteServer

# Python has to start, on a machine that may be busy.
expect.set_options(timeout=30_000)

DEFAULTS = {"viewport": LAPTOP, "locale": "fr-FR", "service_workers": "block"}
FORGET_EVERYTHING = """async () => {
  localStorage.clear();
  for (const { name } of await indexedDB.databases())
    await new Promise((done) => { indexedDB.deleteDatabase(name).onsuccess = done; });
}"""


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch_for_tests(playwright)


@pytest.fixture
def server():
    """A server for this test alone. Asking for it also makes each `visit` start with no cache."""
    with SiteServer() as running:
        yield running


@pytest.fixture(scope="session")
def shared_server():
    with SiteServer() as running:
        yield running


@pytest.fixture(scope="session")
def shared_context(browser):
    """Keeps Python's parts and snapshots from one test to the next."""
    return browser.new_context(**DEFAULTS)


def reset(context, server):
    """Remove all that a test left in the shared context, except its caches."""
    for page in context.pages:
        page.close()
    context.unroute_all()
    context.set_offline(False)
    context.clear_permissions()
    page = context.new_page()
    page.goto(f"{server.url}assets/logo.svg")
    page.evaluate(FORGET_EVERYTHING)
    page.close()


@pytest.fixture
def visit(request, browser, shared_server, shared_context):
    """`visit(path, **context_options)` opens a page as a reader who has stored nothing.

    `script` runs before each page's own; `tolerate` lists parts of the errors that are expected.
    A test's first visit shares a started Python, unless it has a script, options or a `server`.
    """
    has_own_server = "server" in request.fixturenames
    server = request.getfixturevalue("server") if has_own_server else shared_server
    cleanup, problems = ExitStack(), []

    def open_context(script, options):
        if has_own_server or script or options or shared_context.pages:
            return cleanup.enter_context(browser.new_context(**DEFAULTS | options))
        cleanup.callback(reset, shared_context, server)
        return shared_context

    def open_page(path="", *, script="", tolerate=(), **options):
        def report(text):
            if not any(part in text for part in tolerate):
                problems.append(text)

        def check_origin(request):
            if not request.url.startswith((server.url, "blob:", "data:")):
                report(f"Outside request: {request.url}")

        context = open_context(script, options)
        for event, listener in {
            "console": lambda message: message.type == "error" and report(message.text),
            "weberror": lambda error: report(str(error.error)),
            "request": check_origin,
        }.items():
            context.on(event, listener)
            cleanup.callback(context.remove_listener, event, listener)
        if script:
            context.add_init_script(script)
        page = context.new_page()
        page.goto(server.url + path)
        page.locator("html.first-screen").wait_for(state="detached")
        return page

    with cleanup:
        yield open_page
    assert problems == []
