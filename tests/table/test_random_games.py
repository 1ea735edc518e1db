"""Seeded games against a referee who sees all the cards, with slips and restarts thrown in."""

import os
import random
from contextlib import closing

import pytest

from pegboard.board.export import export
from pegboard.journal.database import Database
from pegboard.journal.history import History
from pegboard.journal.journal import Journal
from tests.referee import PACK, Referee
from tests.seat import Seat


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("seed", range(int(os.environ.get("SEEDS", 8))))
def test_every_line_agrees_with_the_referee(players, seed):
    referee, seat = Referee(seed, players), Seat(f"new players {players}")
    for line in referee.lines():
        reply = seat.send(line)
        assert not reply.error and "Warning" not in reply.text, (line, reply.text)
        found = [seat.state[key] for key in ("scores", "count", "turn", "winner", "dealer")]
        dealer = referee.colour(referee.dealer_seat)
        assert found == [referee.scores, referee.count, referee.turn, referee.winner, dealer], line
    assert referee.winner


def stray_line(dice):
    colour, number = dice.choice(["red", "blue", "green"]), dice.randint(-9, 31)
    cards = " ".join(card[: dice.randint(1, 2)] for card in dice.sample(PACK, dice.choice([1, 4, 5, 5])))
    return dice.choice(
        [
            f"peg {colour} {number}",
            f"hand {colour} {cards} claim {number}",
            f"check {colour} {cards} pegged {number}",
            f"check {colour} {cards}",
            f"show {cards}",
            f"show crib {cards} nobs",
            f"play {cards}",
            f"cut {cards}",
            f"starter {cards}",
            f"dealer {colour}",
            f"amend {dice.randint(1, 9)} {dice.choice(['remove', f'to {colour}', f'points {number}'])}",
            f"amend {dice.randint(1, 9)} cards {cards}",
            f"amend dealer {colour}",
            f"amend play {cards}",
            f"press {colour}+5",
            *["go", "deal", "undo", "redo", "match 0", "press undo", "misdeal", "dealer unknown"],
        ]
    )


@pytest.mark.parametrize("seed", range(int(os.environ.get("SEEDS", 3))))
def test_what_always_holds(seed, tmp_path):
    dice = random.Random(seed)
    players, claims = 2 + seed % 3, dice.choice(["friendly", "tournament", "muggins"])
    with closing(Database(tmp_path)) as database:
        seat = Seat(journal=Journal(database))
        for game in range(3):
            target = dice.choice([31, 61, 121])
            seat.do(
                f"{'new' if game else 'match 4'} to {target} players {players} claims {claims} dealer red"
            )
            for legal in Referee(seed + game, players, target).lines():
                for line in [legal, stray_line(dice)] if dice.random() < 0.1 * game else [legal]:
                    check_one_line(seat, line, tmp_path)
    history = History(tmp_path)
    assert history.games()
    for past in history.games():
        replayed = Seat()
        for line in "\n".join(export(history.steps(past.id))).splitlines():
            reply = replayed.send(line)
            assert not (reply and reply.error), (line, reply.text)
        assert [replayed.state[key] for key in ("scores", "winner", "skunks")] == [
            past.scores,
            past.winner,
            past.skunks,
        ]


def check_one_line(seat, line, directory):
    before = seat.journal.current
    reply = seat.send(line)
    after, state = seat.journal.current, seat.state
    for colour, score in state["scores"].items():
        assert 0 <= state["back_pegs"][colour] <= score <= state["target"]
    assert list(state["scores"].values()).count(state["target"]) == bool(state["winner"])
    if reply.error:
        assert after == before, line
    elif after != before and not line.endswith("do"):
        seat.do("undo")
        assert seat.journal.current == before or line.startswith("press")
        seat.do("redo")
        assert seat.journal.current == after
    assert Journal(Database(directory)).current == after, "a restart changed the game"
