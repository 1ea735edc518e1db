"""Draw the pictures in the docs: python -m tools.pictures FOLDER"""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from playwright.sync_api import Page

from tools.browser import CHROMIUM_NAMES, LAPTOP, chromium
from tools.gallery import screen_picture, sheet
from tools.scenes import SCRIPTS, scene_after

STRIPS = {
    "pegging": {"pegging": "Presses add up", "near-the-end": "Near the end", "skunk": "The result"},
    "counting": {"ready": "The ranks", "nobs": "Its owner's button", "count": "OK adds nobs"},
    "seeing": {"seen": "Seen cards", "seen-doubt": "One is in doubt", "seen-crib": "A flush of four"},
    "checking": {"options": "GO after the ranks", "check": "A check", "muggins": "A claim too low"},
    "refereeing": {
        "referee": "The count and the turn",
        "missed-go": "GO was not pressed",
        "refereed-show": "The show",
    },
    "mending": {"reopened": "BACK reopens a hand", "last-moves": "Fix a mistake", "mend": "An older move"},
    "menu": {"menu": "The menu", "more": "More", "spelling": "A new name"},
}
SEED, MOVES = 8, 26  # a game against the board, as far as the play of its fourth deal


def play_as_hinted(page: Page) -> None:
    def send(line: str) -> Any:
        return page.request.post(f"{page.url}api/command", data=line).json()

    reply = send(f"new against club seed {SEED}")
    for _ in range(MOVES):
        verb = {"throw": "throw", "card": "play"}.get(reply["state"]["solo"]["waiting"])
        reply = send(" ".join([verb, *send("hint")["hint"]]) if verb else "show")
    send("skip")
    page.wait_for_timeout(1000)
    page.click("#hint")


def lay_a_hand(page: Page) -> None:
    for line in ("peg red 47", "peg blue 38"):
        page.request.post(f"{page.url}api/command", data=line)
    page.click("#tab-camera")
    page.click("[data-source=flush]")
    page.locator("#camera-says", has_text="Press whose they are").wait_for()


def draw_page(path: Path, set_up: Callable[[Page], None]) -> None:
    browser_path = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
    if browser_path is None:
        sys.exit("The picture of the page needs Chromium. Install it, and try again.")
    with tempfile.TemporaryDirectory() as state, chromium(browser_path) as browser:
        command = [
            sys.executable,
            "-m",
            "pegboard",
            "sim",
            "--no-browser",
            "--port",
            "0",
            "--state-dir",
            state,
        ]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as sim:
            assert sim.stdout
            try:
                page = browser.new_page(viewport=LAPTOP)
                page.goto(sim.stdout.readline().strip())
                set_up(page)
                page.wait_for_timeout(3000)  # the pegs walk
                page.screenshot(path=path, quality=85)
            finally:
                sim.terminate()


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for strip, screens in STRIPS.items():
        pictures = {label: screen_picture(scene_after(SCRIPTS[name]), 2) for name, label in screens.items()}
        sheet(pictures, 3).save(folder / f"{strip}.png", optimize=True)
    draw_page(folder / "board.jpg", play_as_hinted)
    draw_page(folder / "camera.jpg", lay_a_hand)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
