"""The loop never waits for strategy."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from pegboard.coach import hints
from pegboard.daemon import thinker
from pegboard.game import solo
from pegboard.strategy import best_card, best_throw
from pegboard.strategy.goal import Goal
from tests.rig import PATIENCE, eventually, running


def test_the_boards_replies_and_the_hint_are_thought_of_before_the_press(monkeypatch):
    judged_on, pondered = [], []
    think_ahead = thinker.think_ahead
    best_card._standings.cache_clear()
    best_throw._standings.cache_clear()
    standings = Goal.standings

    def noting(*asked):
        judged_on.append(threading.current_thread().name)
        return standings(*asked)

    monkeypatch.setattr(Goal, "standings", noting)
    monkeypatch.setattr(thinker, "SETTLING_SECONDS", 0)
    monkeypatch.setattr(thinker, "think_ahead", lambda game: (think_ahead(game), pondered.append(game)))
    with running() as daemon:
        game = daemon.ask("new against expert to 31 seed 3").game
        while not game.winner:
            eventually(lambda game=game: pondered[-1:] == [game])
            view = solo.view(game)
            cards = " ".join(daemon.ask("hint").hint) if view.waiting != "show" else ""
            reply = daemon.ask({"throw": "throw ", "card": "play ", "show": "show"}[view.waiting] + cards)
            assert not reply.error, reply.text
            game = reply.game
    assert len(judged_on) > 10 and set(judged_on) == {"thinking"}


@pytest.mark.parametrize(
    ("slow", "line"),
    [("advise", "advise A 2 3 4 5 6 red"), ("throw_cost", "threw red 9 K"), ("hint", "hint A 2")],
)
def test_a_press_is_shown_while_advice_is_thought_of(monkeypatch, slow, line):
    begun, may_end = threading.Event(), threading.Event()

    def think(*asked):
        begun.set()
        assert may_end.wait(PATIENCE)
        return hints.HintGiven((), "Say go", "Why not.") if slow == "hint" else "Say go."

    monkeypatch.setattr(hints, slow, think)
    with running() as daemon, ThreadPoolExecutor(1) as pool:
        advice = pool.submit(daemon.ask, line)
        assert begun.wait(PATIENCE)
        daemon.tell("press red+2")
        eventually(lambda: daemon.stage.scene.game.scores["red"] == 2)
        may_end.set()
        assert advice.result().text.startswith("Say go.")
