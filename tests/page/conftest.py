import pytest
from playwright.sync_api import expect

from tests.programs import need
from tests.rig import PATIENCE, Sim
from tools.browser import CHROMIUM_NAMES, LAPTOP, chromium

expect.set_options(timeout=PATIENCE * 1000)


@pytest.fixture(scope="module")
def browser():
    with chromium(need(*CHROMIUM_NAMES)) as browser:
        yield browser


@pytest.fixture
def sim(tmp_path):
    with Sim(tmp_path / "state") as sim:
        yield sim


@pytest.fixture
def visit(browser):
    """Opens a page in a browser of its own. No page may raise an error or ask another host for anything."""
    contexts, errors, requests = [], [], []

    def visit(url, viewport=LAPTOP, before=""):
        contexts.append(browser.new_context(viewport=viewport))
        page = contexts[-1].new_page()
        page.on("pageerror", errors.append)
        page.on("request", lambda request: requests.append(request.url))
        page.add_init_script(before)
        page.goto(url)
        expect(page.locator("#scores li").first).to_be_visible()
        return page

    yield visit
    for context in contexts:
        context.close()
    assert errors == []
    assert all(url.startswith("http://127.0.0.1:") for url in requests)
