"""The loop never waits for strategy."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from pegboard.coach import hints
from pegboard.daemon import thinker
from pegboard.game import solo
from pegboard.journal.database import Database
from pegboard.journal.history import History
from pegboard.journal.journal import Journal
from pegboard.settings.sections import WebSettings
from pegboard.strategy import best_card, best_throw
from pegboard.strategy.card_points import prospects
from pegboard.strategy.goal import Goal
from pegboard.strategy.hidden_cards.search import Search
from pegboard.web import history_routes
from pegboard.web.address import Address
from pegboard.web.routes import make_app
from tests.rig import PATIENCE, eventually, running


@pytest.mark.parametrize("target", [31, 61])
def test_the_boards_replies_and_the_hint_are_thought_of_before_the_press(monkeypatch, target):
    judged_on, pondered = [], []
    think_ahead = thinker.think_ahead
    for remembering in (best_card._standings, best_throw._standings, prospects):
        remembering.cache_clear()

    def noting(work):
        return lambda *asked: judged_on.append(threading.current_thread().name) or work(*asked)

    monkeypatch.setattr(Goal, "standings", noting(Goal.standings))
    monkeypatch.setattr(Search, "__init__", noting(Search.__init__))
    monkeypatch.setattr(thinker, "SETTLING_SECONDS", 0)
    monkeypatch.setattr(thinker, "think_ahead", lambda game: (think_ahead(game), pondered.append(game)))
    with running() as daemon:
        game = daemon.ask(f"new against expert to {target} seed 3").game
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
def test_a_press_is_shown_and_answered_while_advice_is_thought_of(monkeypatch, slow, line):
    begun, may_end = threading.Event(), threading.Event()

    def think(*asked):
        begun.set()
        assert may_end.wait(PATIENCE)
        return hints.HintGiven((), "Say go", "Why not.") if slow == "hint" else "Say go."

    monkeypatch.setattr(hints, slow, think)
    with running() as daemon, ThreadPoolExecutor(1) as pool:
        advice = pool.submit(daemon.ask, line)
        assert begun.wait(PATIENCE)
        assert daemon.ask("press red+2").game.scores["red"] == daemon.stage.scene.game.scores["red"] == 2
        assert not advice.done()
        may_end.set()
        assert advice.result().text.startswith("Say go.")


def test_the_history_is_read_while_a_game_is_reviewed(monkeypatch, tmp_path):
    begun, may_end = threading.Event(), threading.Event()

    def review(steps):
        begun.set()
        assert may_end.wait(PATIENCE)

    monkeypatch.setattr(history_routes, "review", review)
    with closing(Database(tmp_path)) as database, running(journal=Journal(database)) as daemon:
        app = make_app(daemon, Address(WebSettings()), History(tmp_path), simulated=True)
        daemon.ask("peg red 5")
        with ThreadPoolExecutor(1) as pool:
            reviewed = pool.submit(app.test_client().get, "/api/history/1/review")
            assert begun.wait(PATIENCE)
            assert len(app.test_client().get("/api/history").json["games"]) == 1
            may_end.set()
            assert reviewed.result().status_code == 200
