import shutil
from contextlib import closing
from functools import cache

import pytest
from playwright.sync_api import expect

from pegboard.journal.database import Database
from pegboard.journal.history import History
from pegboard.journal.journal import Journal
from pegboard.settings.sections import WebSettings
from pegboard.web.address import Address
from pegboard.web.routes import make_app
from tests.programs import need
from tests.rig import PATIENCE, Sim, running
from tools.browser import CHROMIUM_NAMES, LAPTOP, chromium
from tools.page_types import STATIC

expect.set_options(timeout=PATIENCE * 1000)

# Every page runs without what Safari gained after 15.0.
AS_IN_IOS_15 = """
delete AbortSignal.timeout; delete AbortSignal.any; delete Object.hasOwn; delete Object.groupBy;
delete window.structuredClone; delete HTMLFormElement.prototype.requestSubmit; delete String.prototype.at;
for (const name of ['at', 'findLast', 'findLastIndex', 'toSorted', 'toReversed', 'toSpliced', 'with'])
  delete Array.prototype[name];
"""


@pytest.fixture(scope="session")
def devices(tmp_path_factory):
    """Gives the nth device, which has its own cookies. One is slow to set up, so tests share them."""
    film = shutil.copy(STATIC / "scene-flush.jpg", tmp_path_factory.mktemp("webcam") / "film.mjpeg")
    webcam = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"]
    with chromium(need(*CHROMIUM_NAMES), *webcam, f"--use-file-for-fake-video-capture={film}") as browser:

        @cache
        def device(nth):
            context = browser.new_context(has_touch=True, reduced_motion="reduce")
            context.new_page()  # keeps its window open
            return context

        yield device


@pytest.fixture
def sim(tmp_path):
    with Sim(tmp_path / "state") as sim:
        yield sim


@pytest.fixture
def daemon(tmp_path):
    with closing(Database(tmp_path)) as database, running(journal=Journal(database)) as daemon:
        yield daemon


@pytest.fixture
def client(daemon, tmp_path):
    """The routes, with no socket and no browser."""
    return make_app(daemon, Address(WebSettings()), History(tmp_path), simulated=True).test_client()


@pytest.fixture
def visit(devices):
    """Opens a page on a device of its own. No page may raise an error or ask another host for anything."""
    pages, errors, requests = [], [], []

    def visit(url, viewport=LAPTOP, before=""):
        pages.append(page := devices(len(pages)).new_page())
        page.set_viewport_size(viewport)
        page.on("pageerror", errors.append)
        page.on("request", lambda request: requests.append(request.url))
        page.add_init_script(AS_IN_IOS_15 + before)
        page.goto(url)
        expect(page.locator("#scores li").first).to_be_visible()
        return page

    yield visit
    for page in pages:
        page.evaluate("localStorage.clear()")
        page.context.clear_cookies()
        page.close()
    assert errors == []
    assert all(url.removeprefix("blob:").startswith("http://127.0.0.1:") for url in requests)
