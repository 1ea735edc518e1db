"""The tables that ship agree with the rules."""

import random
from math import comb, prod

from pegboard import count_play
from pegboard.cards.card import PACK
from pegboard.strategy.holdings import HOLDINGS, NUMBER, holding_of, rank_of, ways_to_deal
from pegboard.strategy.tables import FOLDER, table
from tests.strategy.positions import Noting
from tools.selfplay import PlayedDeal
from tools.tables.by_habit import MOVES, play_out


def test_the_pile_tables_count_as_the_board_does():
    dice, scores = random.Random(1), set()
    for _ in range(5000):
        cards, pile = [], 0
        # The fewer the ranks, the longer the runs.
        for card in dice.sample(PACK[: dice.choice((12, 24, 28, 36, 52))], 8):
            cards.append(card)
            move, fits = pile + rank_of(card), sum(each.value for each in cards) <= 31
            assert bool(table("pile_habit")[move]) == fits
            if not fits:
                break
            assert table("pile_points")[move] == count_play(cards).total
            scores.add(count_play(cards).total)
            if not (pile := table("pile_after")[move]):
                assert sum(each.value for each in cards) == 31
                break
    assert scores >= {0, 2, 3, 4, 5, 6, 7, 12}


def test_a_playout_is_the_play_of_two_club_players():
    rules = MOVES, table("pile_habit"), table("pile_points"), table("pile_after")
    for seed in range(200):
        notes = []
        awards = list(PlayedDeal([Noting("club", notes)] * 2, 1, None).awards(random.Random(seed)))
        pones, dealers = (NUMBER[holding_of(asked.hand)] for _, asked in notes[:2])
        pegs = [0, 0]
        for player, kind, points in awards:
            pegs[player] += points if kind == "play" else 0
        assert play_out(0, pones, dealers, *rules) == tuple(pegs)


def test_ways_to_deal_are_binomials():
    unseen = [4, 0, 3, 1, 2, 4, 4, 3, 0, 1, 2, 4, 3]
    for size, holdings in enumerate(HOLDINGS):
        expected = [prod(comb(unseen[rank], each.count(rank)) for rank in set(each)) for each in holdings]
        assert [round(ways, 9) for ways in ways_to_deal(size, unseen)] == expected


def test_the_tables_fit_in_ten_megabytes():
    assert 0 < sum(path.stat().st_size for path in FOLDER.iterdir()) <= 10_000_000
