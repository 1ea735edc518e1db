"""The keys, case by case. keys.txt reads like a deal: what was pressed, and then the scores."""

import json
from pathlib import Path

import pytest

from pegboard.game.keys import KEY_NAMES
from tests.seat import Seat

LINES = Path(__file__).with_name("keys.txt").read_text(encoding="utf-8").splitlines()
CASES = dict(line.split(":", 1) for line in LINES if line and not line.startswith("#"))


@pytest.mark.parametrize("name", CASES)
def test_case(name):
    script, expected = CASES[name].split("=>")
    seat, expected = Seat(), json.loads(expected)
    for words in (part.split() for part in script.split(";")):
        if words[0] == "wait":
            seat.wait(float(words[1]))
        elif all(word.lower() in KEY_NAMES for word in words):
            for key in words:
                assert seat.send(f"press {key}") and seat.picture
        else:
            assert not seat.send(" ".join(words)).error
    found = seat.state | seat.state["scores"]
    assert {key: found[key] for key in expected} == expected
