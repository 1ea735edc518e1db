"""Five-card cribbage, beside a plain enumeration and the tests' own referee."""

import random
from functools import cache
from itertools import combinations

import pytest

from pegboard.board.export import export
from pegboard.cards.card import PACK
from pegboard.cards.hand import count_cards
from pegboard.game.claims import POSSIBLE_COUNTS
from tests.referee import Referee, flush, hand_points
from tests.seat import Seat, shows_scores


@cache
def rank_points(ranks):
    *hand, starter = (rank + suit for rank, suit in zip(ranks, "CDHS", strict=True))
    return hand_points(hand, starter, False)


def test_every_hand_of_three_with_every_starter():
    totals = set()
    for hand in combinations(PACK, 3):
        ranks, one_suit = "".join(card[0] for card in hand), len({card[1] for card in hand}) == 1
        for starter in PACK:
            if starter not in hand:
                suits = one_suit * (3 + (starter[1] == hand[0][1])) + ("J" + starter[1] in hand)
                total = count_cards((*hand, starter)).total
                assert total == rank_points(ranks + starter[0]) + suits, (hand, starter)
                totals.add(total)
    assert totals == POSSIBLE_COUNTS[3]


def test_the_combinations_add_up():
    dice = random.Random(0)
    for _ in range(2000):
        count = count_cards(dice.sample(PACK, 4))
        assert sum(item.points for item in count.items) == count.total


@pytest.mark.parametrize("seed", range(30))
def test_every_line_agrees_with_the_referee_and_the_export_replays(seed):
    referee, seat = Referee(seed, target=61, cards=5), Seat(f"new cards 5 start red {seed % 3}")
    referee.peg(0, seed % 3)
    steps = [seat.journal.current]
    for line in referee.lines():
        reply = seat.send(line)
        assert not reply.error and "Warning" not in reply.text, (line, reply.text)
        found = [seat.state[key] for key in ("scores", "count", "turn", "winner")]
        assert found == [referee.scores, referee.count, referee.turn, referee.winner], line
        steps.append(seat.journal.current)
    lines = export(steps)
    assert len(lines) == len(steps) + 1 and Seat(";".join(lines[1:])).state == seat.state


@pytest.mark.parametrize("ending", ["ok", "button"])
@pytest.mark.parametrize("seed", range(4))
def test_a_refereed_game_from_the_keys(seed, ending):
    referee, seat = Referee(seed, target=61, cards=5), Seat()
    seat.press("go 3 8 2 A")
    for verb, *what in referee.moves():
        if verb == "cut":
            seat.press(f"{what[0][0]} go ok")
            if seat.state["asking"]:
                seat.press("J")
            owners = [referee.colour(referee.dealer_seat + n) for n in (1, 0, 0)]
        elif verb == "show":
            hand, starter, crib = what
            size, owner = flush(hand, starter, crib), owners.pop(0)
            seat.press(
                " ".join(
                    [
                        *(card[0] for card in hand),
                        *["go", str(size)] * bool(size),
                        "ok" if ending == "ok" else f"{owner}+1",
                    ]
                )
            )
            if seat.state["asking"]:
                seat.press("ok" if "J" + starter[1] in hand else "go")
        else:
            seat.press(what[0][0] if what else "go")
        assert seat.picture and seat.state["scores"] == referee.scores, (verb, what)
    seat.wait(13)
    assert shows_scores(seat.picture, referee.scores)
