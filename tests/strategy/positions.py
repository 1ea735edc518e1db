"""Positions for the tests to ask about."""

import random

from pegboard import parse_cards
from pegboard.cards.card import Card
from tools.selfplay import BoardPlayer, PlayedDeal, Seen

EVERY_HAND = 1e-12  # as the finest share in a reading, so that no hand stands for another


def ask(hand, played="", starter="KS", thrown="QC QD"):
    turns = [None if word == "go" else parse_cards(word)[0] for word in played.split()]
    return Seen(parse_cards(hand), turns, parse_cards(starter)[0], parse_cards(thrown))


def ranks_alone(cards):
    return [card and Card(card[0]) for card in cards]


def without_suits(asked):
    hand, played, starter, thrown = asked
    return Seen(ranks_alone(hand), ranks_alone(played), Card(starter[0]), ranks_alone(thrown))


class Noting(BoardPlayer):
    """A player who notes every turn, and whose it was."""

    def __init__(self, level, notes):
        super().__init__(level)
        self.notes = notes

    def card(self, seen, scores):
        self.notes.append((self, seen))
        return super().card(seen, scores)


def turns_of_deal(seed, level="easy"):
    """Each turn of a seeded deal, as (whether it is the dealer's, what that player sees)."""
    notes = []
    dealer, pone = Noting(level, notes), Noting(level, notes)
    list(PlayedDeal((dealer, pone), 0, None).awards(random.Random(seed)))
    return [(player is dealer, asked) for player, asked in notes]


def some_goal(dice, near_the_end):
    """Scores and stakes. Near the end, a third of them are at a skunk line."""
    if not near_the_end:
        scores = dice.choice([None, (dice.randrange(100), dice.randrange(95))])
        return scores, dice.choice([None, None, (1, 2, 3)])
    if dice.random() < 2 / 3:
        return (dice.randint(103, 120), dice.randint(103, 120)), None
    behind = dice.randint(78, 90) - dice.choice([0, 0, 30])
    return tuple(dice.sample([behind, dice.randint(103, 120)], 2)), dice.choice([(1, 2, 3), (2, 3, 3)])


def in_order_of_the_measure(ranked, stakes):
    """By match points, or else by chance. In a tie, a card that wins at once, and then by points.

    Among choices that all but win or all but lose, a skunk that pays nothing may come before any of that.
    """
    skunks_pay = len(set(stakes or ())) > 1

    def key(row):
        if not skunks_pay and row.chance and (row.chance < 0.005 or 0.995 < row.chance < 1):
            return (0.001 if row.chance < 0.005 else 0.999,)
        if not skunks_pay and row.chance in (0, 1):
            return row.chance, "that is game" in row.reason
        return (row.match_points if skunks_pay else row.chance) or 0, "that is game" in row.reason, row.worth

    return ranked == sorted(ranked, key=key, reverse=True)
