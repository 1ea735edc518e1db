"""Draw the pictures in the docs: python -m tools.pictures FOLDER"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tools.browser import CHROMIUM_NAMES, LAPTOP, chromium
from tools.gallery import screen_picture, sheet
from tools.scenes import SCRIPTS, scene_after

STRIPS = {
    "pegging": {"pegging": "Presses add up", "near-the-end": "Near the end", "skunk": "The result"},
    "counting": {"ready": "Before OK", "count": "The count", "stepping": "OK steps through it"},
    "checking": {"options": "GO after the ranks", "check": "A check", "muggins": "A claim too low"},
    "refereeing": {
        "referee": "The count and the turn",
        "missed-go": "GO was not pressed",
        "refereed-show": "The show",
    },
    "mending": {
        "forgotten-crib": "A forgotten crib",
        "fix-starter": "A wrong starter",
        "last-moves": "Last moves",
    },
}
MIDGAME = "peg red 58\npeg blue 53\npeg red 14\ndeal\ndeal\npeg blue 12\n"


def draw_page(path: Path) -> None:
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
            assert sim.stdin and sim.stdout
            try:
                page = browser.new_page(viewport=LAPTOP)
                page.goto(sim.stdout.readline().strip())
                for card in ("JH", "5H", "4S", "6C", "3H"):
                    page.click(f"[data-card='{card}']")
                page.fill("#claim", "9")
                page.click("#count-it")
                page.wait_for_selector("#counted .total")
                print(MIDGAME, file=sim.stdin, flush=True)
                page.wait_for_timeout(1500)
                page.screenshot(path=path, quality=85)
            finally:
                sim.terminate()


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for strip, screens in STRIPS.items():
        pictures = {label: screen_picture(scene_after(SCRIPTS[name]), 2) for name, label in screens.items()}
        sheet(pictures, 3).save(folder / f"{strip}.png", optimize=True)
    draw_page(folder / "board.jpg")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
