"""Whatever the board accepts, it can read again. SEEDS=5000 in the environment makes the run long."""

import os
import random
from contextlib import closing
from itertools import product

import pytest

from pegboard.board.equipment import Equipment
from pegboard.cards.suits import FACTS
from pegboard.game.house import BOARD_LEVELS, CLAIMS
from pegboard.game.keys import KEY_NAMES
from pegboard.journal.database import Database
from pegboard.journal.history import History
from pegboard.journal.journal import Journal
from pegboard.language.usage import USAGE
from pegboard.settings.sections import WebSettings
from pegboard.web.address import Address
from pegboard.web.routes import make_app
from tests.rig import running
from tests.seat import Seat

TABLES = ["players 2", "players 3", "players 4", "cards 5"]
RULES = [f"{table} claims {claims}" for table, claims in product(TABLES, CLAIMS)]
RULES += [f"against {level} claims {claims}" for level, claims in zip(BOARD_LEVELS, CLAIMS[1:], strict=True)]
EXTRAS = ["", "match 3", "match 2 points club", "start blue 7", "dealer blue", 'red "Ann" blue "Bo"']
LINES = 40


class Typist:
    """Types any command, with three ranks so that cards collide."""

    def __init__(self, seed):
        self.dice = random.Random(seed)
        self.ranks = [*self.dice.sample("A2345", 1), *self.dice.sample("6789T", 1), "J"]

    def one_of(self, *choices):
        return self.dice.choice(choices)

    def cards(self, count):
        cards = self.dice.sample([rank + suit for rank in self.ranks for suit in "CDHS"], count)
        return " ".join(card if self.dice.random() < 0.7 else card[0] for card in cards)

    def hand(self, size, word="claim"):
        said = self.one_of("", "", "", "", "", "plain", "nobs", "flush", "crib")
        claim = self.one_of("", "", f"{word} {self.one_of(0, 2, 4, 6, 8, 12)}")
        return f"{self.cards(size + self.one_of(0, 1))} {said} {claim}"

    def forms(self, game):
        """A line for each verb."""
        one_of, size = self.one_of, game.rules.hand_size
        who, name = one_of(*game.colours), one_of("Ann", "ann", "Bo", "Cy", "")
        number, back, points = max(1, game.number - one_of(0, 1)), one_of(1, 1, 2, 3, 9), one_of(1, 2, 6, 12)
        rules = f"against nobody cards 6 players 2 to {one_of(31, 121)}"
        turns = " ".join(one_of(self.cards(1), self.cards(1), "go") for _ in range(one_of(1, 3, 8)))
        which = one_of("", "first", "later")
        mend = one_of("remove", f"points {points}", f"to {who}", f"cards {self.hand(size)}", one_of(*FACTS))
        return {
            "new": one_of("", rules, f'{who} "{name}"', "against easy seed 1"),
            "match": one_of(0, 3),
            "dealer": one_of(who, "unknown", self.cards(len(game.colours))),
            "peg": f"{who} {one_of(points, points, -points, 30)}",
            "cut": self.cards(1),
            "play": self.cards(one_of(1, 1, 2, 3)),
            "show": f"{one_of('', '', who)} {one_of('', self.hand(size), self.hand(size), self.hand(size))}",
            "hand": f"{who} {self.hand(size)}",
            "check": f"{who} {self.hand(size, 'pegged')}",
            "count": self.hand(size),
            "starter": f"{self.cards(1)} {one_of('', 'heels')}",
            "amend": one_of(f"{back} {mend}", f"{back} {mend}", f"dealer {who} {which}", f"play {turns}"),
            "deal": one_of("", "with pegs"),
            "throw": self.cards(2),
            "hint": one_of("", self.cards(one_of(1, 2, 3, 4))),
            "advise": f"{self.cards(6)} {one_of('', who)}",
            "threw": f"{who} {self.cards(2)} {one_of('', 'dealer', 'pone')}",
            "practice": one_of("", points),
            "press": one_of(*KEY_NAMES),
            "name": f"{who} {name}",
            "seat": f"{who} {name}",
            "credit": f"{number} {who} {name}",
            "rename": f'"{one_of("Ann", "Bo")}" "{name}"',
            "unjoin": f'"{name}"',
            "result": f'"Ann" 121 "{name}" {points} on 2026-03-14 {one_of("", "replaces 1000001")}',
            "omit": one_of(number, 1000001),
            "include": number,
            "clock": "2026-03-14T19:30-05:00",
            "brightness": one_of(1, 5),
            "volume": one_of(0, 5),
            **dict.fromkeys(["go", "misdeal", "skip", "undo", "redo", "state", "help"], ""),
        }

    def line(self, seat):
        solo = seat.state["solo"]
        if solo and solo["waiting"] and self.dice.random() < 0.6:
            held = self.dice.sample(solo["hand"], len(solo["hand"]))
            moves = {"throw": ["throw", *held[:2]], "card": ["play", *held[:1]], "show": ["show"]}
            return " ".join(moves[solo["waiting"]])
        forms = self.forms(seat.journal.current.game)
        verb = self.one_of(*forms, *["show", "check", "amend", "play"] * 9, *["peg", "undo", "press"] * 3)
        return f"{verb} {forms[verb]}"


def test_the_typist_knows_every_command():
    assert set(Typist(0).forms(Journal().current.game)) == set(USAGE)


@pytest.fixture(scope="module")
def daemon():
    with running() as daemon:
        yield daemon


@pytest.mark.parametrize("seed", range(int(os.environ.get("SEEDS", len(RULES)))))
def test_every_accepted_command_leaves_a_store_that_opens_whole(seed, daemon, tmp_path):
    typist, history, typed, listed = Typist(seed), History(tmp_path), [], []
    page = make_app(daemon, Address(WebSettings()), history, simulated=True).test_client()
    with closing(Database(tmp_path)) as database:
        equipment = Equipment(players=history.players, games=history.games, dice=random.Random(seed))
        seat = Seat(journal=Journal(database), equipment=equipment)
        opening = f"new to {typist.one_of(61, 121)} {RULES[seed % len(RULES)]} {typist.one_of(*EXTRAS)}"
        assert not seat.send(opening).error
        for _ in range(LINES):
            before, line = seat.journal.current, typist.line(seat)
            if seat.send(line).error:
                assert seat.journal.current == before, line
                continue
            typed.append(line)
            story = "; ".join([opening, *typed])
            again = Seat(journal=Journal(Database(tmp_path))).journal
            assert not again.set_aside, story
            assert (again.current, again.preferences) == (seat.journal.current, seat.journal.preferences), (
                story
            )
            was_listed, listed = listed, history.games()
            if (again.current, listed) == (before, was_listed):
                continue  # the games are as they were, and were read last time
            for game in listed:
                moves = page.get(f"/api/history/{game.id}").json["moves"]
                assert moves[-1]["scores"] == game.scores, story
                exported = page.get(f"/api/history/{game.id}/export").text
                assert exported.startswith("# Game") and "only the scores" not in exported, story
    for game in history.games():
        assert page.get(f"/api/history/{game.id}/review").status_code == 200, story
