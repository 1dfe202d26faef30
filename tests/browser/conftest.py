import os

import pytest
from playwright.sync_api import expect

from . import chromium

# Playwright runs an event loop in this thread, which Django takes for asynchronous code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"

expect.set_options(timeout=15_000)  # Only a bound on waiting: speed is for the benchmarks.


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return browser_type_launch_args | {"executable_path": chromium.on_path(), "args": chromium.QUIET}


@pytest.fixture
def open_page(live_server, transactional_db, new_context):
    """Opens a page in a browser of its own, as this visitor. A script's error fails the test."""
    errors, contexts = [], []

    def open_page(path, visitor=None, **options):
        contexts.append(context := new_context(**{"base_url": live_server.url, "reduced_motion": "reduce"} | options))
        cookies = visitor.client.cookies.values() if visitor else []
        context.add_cookies([{"name": each.key, "value": each.value, "url": live_server.url} for each in cookies])
        page = context.new_page()
        page.set_default_timeout(30_000)
        page.on("pageerror", lambda error: errors.append(error))
        page.console_errors = []
        page.on("console", lambda line: line.type == "error" and page.console_errors.append(line.text))
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not errors
