"""The screen is the whole state, and a hand stands alone. `make bench ARGS=mashing` runs these for long."""

import pytest

from pegboard.controls.screens.just_counted import JustCounted
from pegboard.controls.screens.tray import Tray
from pegboard.game.values import replace
from pegboard.hand_entry.draft import Draft
from tools.mashing import TABLES, hands_that_depend_on_the_past, keys_with_two_meanings


@pytest.mark.parametrize("table", range(len(TABLES)))
def test_the_same_screen_and_game_give_each_key_the_same_effect(table):
    found = keys_with_two_meanings(table, seed=table, walks=60)
    assert found.faults == [] and found.compared > 50


@pytest.mark.parametrize("table", range(len(TABLES)))
def test_a_hands_points_never_depend_on_what_came_before(table):
    assert hands_that_depend_on_the_past(table, seed=table, hands=25) == []


def test_a_hidden_state_is_noticed(monkeypatch):
    shown = Tray.panel
    monkeypatch.setattr(Tray, "panel", lambda *args: replace(shown(*args), cards=shown(*args).cards[:1]))
    assert keys_with_two_meanings(0, seed=0, walks=60).faults


def test_a_nobs_that_sticks_to_the_next_hand_is_noticed(monkeypatch):
    press = JustCounted.press

    def sticky(self, key, context):
        if key == "J" and context.verdict.count.total:
            return Tray(Draft(nobs=True)).press(key, context)
        return press(self, key, context)

    monkeypatch.setattr(JustCounted, "press", sticky)
    assert hands_that_depend_on_the_past(0, seed=0, hands=150)
