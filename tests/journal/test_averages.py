"""Averages come from the deals that the board followed whole, and from nothing else."""

import random
import shutil
import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from pegboard.journal.database import Database
from pegboard.journal.history import History
from pegboard.journal.journal import Journal
from pegboard.journal.wording import player_facts
from tests.referee import hand_points
from tests.seat import Seat
from tools.deals import real_deal

FIXTURES = Path(__file__).parent.parent / "fixtures"


def lines_of(deal):
    play = [f"play {turn.card}" if turn.card else "go" for turn in deal.play]
    return [f"cut {deal.starter}", *play, "show", "show", f"show {' '.join(deal.hands[2])}"]


def sums_in(history):
    return +Counter(
        {
            (player.name, seat, what): points
            for player in history.players()
            for seat in ("as_pone", "as_dealer")
            for what, points in msgspec.structs.asdict(getattr(player, seat)).items()
        }
    )


def plain_sums(deal, dealer, pone):
    in_play = [sum(turn.points for turn in deal.play if turn.scorer == seat) for seat in (0, 1)]
    hands = [hand_points(hand, deal.starter, crib=seat == 2) for seat, hand in enumerate(deal.hands)]
    as_pone = {"deals": 1, "play": in_play[0], "hand": hands[0]}
    as_dealer = {
        "deals": 1,
        "play": in_play[1] + 2 * (deal.starter[0] == "J"),
        "hand": hands[1],
        "crib": hands[2],
    }
    return Counter(
        {(pone, "as_pone", what): n for what, n in as_pone.items()}
        | {(dealer, "as_dealer", what): n for what, n in as_dealer.items()}
    )


@pytest.fixture
def seat(tmp_path):
    with closing(Database(tmp_path)) as database:
        yield Seat('new red "Ann" blue "Bo"', Journal(database))


@pytest.mark.parametrize("commits", ["each step", "once"])
def test_averages_are_plain_sums_which_typed_hands_never_change(seat, tmp_path, commits):
    dice, wanted = random.Random(1), Counter()
    send = seat.send if commits == "each step" else lambda line: seat.table.handle(line, 0)
    for _ in range(6):
        send("new dealer red")
        for dealer, pone in (("Ann", "Bo"), ("Bo", "Ann"), ("Ann", "Bo")):
            deal, way = real_deal(dice), dice.choice(["followed", "followed", "big hands", "pegged play"])
            if way == "followed":
                lines, wanted = lines_of(deal), wanted + plain_sums(deal, dealer, pone)
            elif way == "big hands":
                lines = [f"hand {pone} 7 8 8 9 K", f"hand {dealer} 4 5 5 6 K crib", "deal"]
            else:
                lines = [
                    f"peg {dealer} 3",
                    *(f"show {' '.join((*hand, deal.starter))}" for hand in deal.hands),
                ]
            for line in lines:
                send(line)
    seat.journal.commit()
    assert sums_in(History(tmp_path)) == wanted and wanted["Bo", "as_dealer", "deals"] > 1


@pytest.mark.parametrize(
    ("then", "counts"),
    [
        ("undo", False),
        ("undo; redo", True),
        ("amend 1 points 3", False),
        ("amend 1 remove", False),
        ("peg red 60; peg red 70; omit 2", False),
        ("peg red 1; " * 20 + "new; undo", True),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_deal_counts_as_it_stands_after_a_mend(seat, tmp_path, then, counts):
    deal = real_deal(random.Random(2))
    seat.do("; ".join([*lines_of(deal), then]))
    assert sums_in(History(tmp_path)) == (+plain_sums(deal, "Ann", "Bo") if counts else {})


@pytest.mark.parametrize("cards_told", [0, 3])
def test_a_deal_whose_play_was_not_all_told_does_not_count(seat, tmp_path, cards_told):
    deal = real_deal(random.Random(2))
    shows = [f"show {' '.join(hand)}" for hand in deal.hands]
    assert not seat.do("; ".join([*lines_of(deal)[: 1 + cards_told], *shows])).error
    assert sums_in(History(tmp_path)) == {}


def test_a_record_has_the_streak_the_first_deals_and_par(seat, tmp_path):
    deal = real_deal(random.Random(2))
    for winner in ("blue", "red", "red"):
        seat.do("; ".join(["new dealer red", *lines_of(deal), f"peg {winner} 99", f"peg {winner} 99"]))
    seat.do("new dealer red; peg blue 99; peg blue 99")  # whose first dealer nobody can vouch for
    facts = dict(player_facts(History(tmp_path).players()[0]))
    crib = hand_points(deal.hands[2], deal.starter, crib=True)
    assert (facts["Won"], facts["Streak"], facts["As first dealer"]) == (
        "2 of 4",
        "lost 1, best 2",
        "won 2 of 3",
    )
    assert (facts["Whole deals"], facts["Crib"]) == ("0 as pone, 3 as dealer", f"{crib}.0, par 4.7")


def test_the_last_releases_games_obey_the_same_rule(tmp_path):
    """The fixture has four whole deals, one with a peg by button, and one whose crib was undone."""
    old, new = tmp_path / "old", tmp_path / "new"
    for folder in (old, new):
        folder.mkdir()
    shutil.copy(FIXTURES / "format-2-followed.db", old / "pegboard.db")
    with closing(Database(new)) as database:
        Seat(";".join((FIXTURES / "format-2-followed.txt").read_text().splitlines()), Journal(database))
    wanted = sums_in(History(new))
    assert sum(n for (_, seat, what), n in wanted.items() if (seat, what) == ("as_dealer", "deals")) == 4
    assert sums_in(History(old)) == wanted, "before the upgrade"
    with closing(Database(old)) as database:
        Journal(database).commit()
    with closing(sqlite3.connect(old / "pegboard.db")) as db:
        assert db.execute("SELECT count(*) FROM deals").fetchone() == (4,)
    assert sums_in(History(old)) == wanted
