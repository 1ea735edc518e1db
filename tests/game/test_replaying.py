"""A go that nobody entered is found from the first hand shown, and the play gets its true scores."""

import random

from tests.seat import Seat
from tools.deals import real_deal


def test_a_play_entered_with_only_the_goes_that_31_forces():
    dice, mended = random.Random(1), 0
    for _ in range(100):
        deal, seat = real_deal(dice), Seat()
        for card in filter(None, (turn.card for turn in deal.play)):
            while seat.state["count"] + card.value > 31:
                seat.do("go")
            seat.do(f"play {card[0]}")
        reply = seat.do(f"show {' '.join(card[0] for card in (*deal.hands[0], deal.starter))}")
        mended += "A go was not entered" in reply.text
        seat.do("amend 1 remove")
        assert seat.scores == tuple(sum(n for _, who, n in deal.play if who == each) for each in (1, 0))
    assert mended > 5
