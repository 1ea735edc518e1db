"""The table card is one page, shows today's screens, and its keys do what it says."""

import io

import pdfplumber
import pytest

from hardware import table_card
from tests.hardware.plans import HARDWARE

MM = 25.4 / 72
TASKS = {task.heading: task for task in table_card.TASKS}


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_committed_card_is_one_page_within_the_margins_and_up_to_date(paper):
    def ink(page):
        return page.extract_text(), [image["stream"].get_data() for image in page.images]

    (drawn,) = pdfplumber.open(io.BytesIO(table_card.draw(paper).output())).pages
    assert max(each["x1"] for each in (*drawn.chars, *drawn.images)) * MM < 279 - 9
    assert max(each["bottom"] for each in drawn.chars) * MM < 210 - 9
    (committed,) = pdfplumber.open(
        io.BytesIO((HARDWARE / f"drawings/table-card-{paper}.pdf").read_bytes())
    ).pages
    assert ink(committed) == ink(drawn), "run `make drawings`"


@pytest.mark.parametrize(
    ("heading", "scores", "says"),
    [
        ("Peg", (8, 12), "BLUE +12"),
        ("Count a hand, or the crib", (0, 11), "nobs"),
        ("Count a flush", (0, 8), "flush"),
        ("Check a count", (0, 12), "2 too few"),
        ("Mend what you just did", (0, 14), "BLUE's cards"),
        ("Mend an older slip", (5, 9), "RED -2 BLUE +2"),
    ],
)
def test_each_tasks_keys(heading, scores, says):
    scene = TASKS[heading].scene_after(3)
    assert tuple(scene.game.scores.values()) == scores and says in scene.panel.read_out()
