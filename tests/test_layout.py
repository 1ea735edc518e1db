"""What docs/code.md says of the source's layout, beyond the imports that import-linter holds."""

import copy
import re
from pathlib import Path

import pegboard
from tests.seat import Seat

ROOT = Path(pegboard.__file__).parent
SOURCES = {path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8") for path in ROOT.rglob("*.py")}


def files_with(pattern):
    return {path for path, text in SOURCES.items() if re.search(pattern, text)}


def test_only_the_variants_ask_how_many_cards_are_dealt():
    assert files_with(r"rules\.cards\b") == set()


def test_few_files_ask_who_the_board_plays_as():
    allowed = {"game/game.py", "game/solo.py", "game/actions/starting.py", "solo/opponent.py"}
    assert files_with(r"rules\.against\b") <= allowed | {"controls/screens/new_game.py"}


def test_drawing_a_scene_changes_nothing():
    for script in ("new against club seed 3; throw 4 5", "press 7; press 8", "press red+5"):
        seat = Seat(script)
        untouched = copy.copy(seat.table.scene(0)), seat.table.deadline(0)
        seat.table.scene(1000)
        assert (seat.table.scene(0), seat.table.deadline(0)) == untouched


def test_the_files_that_the_guide_to_the_code_names_are_there():
    guide = (ROOT.parent / "docs" / "code.md").read_text(encoding="utf-8")
    named = set(re.findall(r"`([\w/]+\.py)`", guide))
    known = " ".join(f"/{path}" for path in SOURCES)  # a file may be named without its folders
    assert len(named) > 20
    assert [name for name in named if not (f"/{name}" in known or (ROOT.parent / name).exists())] == []
