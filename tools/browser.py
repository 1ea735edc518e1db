"""Headless Chromium, for the pictures and the page's tests."""

from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, ViewportSize, sync_playwright

# The headless shell has no tabs or toolbar to draw, and so is the quickest.
CHROMIUM_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
LAPTOP = ViewportSize(width=1280, height=800)
PHONE = ViewportSize(width=375, height=660)  # what a small iPhone leaves for the page


@contextmanager
def chromium(path: str, *flags: str) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=path, args=["--disable-gpu", "--disable-quic", *flags]
        )
        try:
            yield browser
        finally:
            browser.close()
