"""Chromium, and the built manual on a local server. Only ``make test-browser`` runs these tests."""

import os
import shutil
import threading
from contextlib import ExitStack
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import sync_playwright

from tests.helpers.project import ROOT

PHONE = {"width": 390, "height": 800}


@pytest.fixture(scope="session")
def browser():
    path = shutil.which(os.environ.get("CHROMIUM", "chromium"))
    if path is None:
        pytest.exit("Install Chromium (apt install chromium), or set CHROMIUM to its path", 1)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def manual():
    """Return its address. A search cannot fetch its excerpts from files."""
    handler = partial(QuietHandler, directory=ROOT / "build/html")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture
def phone(browser):
    """Return what opens an empty page, 390 px wide. An error in any script fails the test."""
    errors = []
    with ExitStack() as stack:

        def new_page(**options):
            page = stack.enter_context(browser.new_context(viewport=PHONE, **options)).new_page()
            page.on("pageerror", lambda error: errors.append(f"{page.url}: {error.stack}"))
            return page

        yield new_page
    assert errors == []
