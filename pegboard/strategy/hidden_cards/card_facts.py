"""What the book of cards is told of a card that has just been laid. Like plays.py, it keeps to arithmetic."""

from typing import NamedTuple

import numpy as np

from pegboard.strategy.hidden_cards.lookups import (
    ANSWERED,
    CARDS_OF,
    FIRST_KEEP,
    FIRST_OF_THREE,
    FITTING,
    LIKELY_SHOW,
    MOVES,
    PAIRS_OF,
    PEGGING,
    RANKS_IN,
    RANKS_OF,
    SIZE,
    SURE_SHOW,
)
from pegboard.strategy.hidden_cards.network import first_rows, within
from pegboard.strategy.hidden_cards.plays import Numbers, Plays, winning_ranks
from pegboard.strategy.holdings import HAND_SIZE

STAGES = 2 * 4 * 5  # the seat, the cards that I still hold, and those that they do
LOW_RANKS = 2**7  # a set of ranks is told in two halves: ace to 7, and 8 to king

# Each fact, and how many values it has. The functions below give them in this order.
OPEN_FACTS = {
    "stage and points scored": STAGES * 8,
    "both needs and the card": 2 * 9 * 9 * MOVES,
    "their first two cards and my need": (FIRST_OF_THREE + 1) * 2 * 9,
    "count and the dealer's need": 32 * 2 * 4 * 8,
    "my need": 2 * 41,
    "their need": 2 * 41,
    "both needs": 2 * 13 * 13,
    "stage and my need": STAGES * 9,
    "stage and their need": STAGES * 9,
    "stage and count": STAGES * 32,
    "count and card": 32 * MOVES,
    "their cards": FIRST_KEEP + 1,
    "their first two cards and mine": (FIRST_OF_THREE + 1) * MOVES,
    "low ranks that may score": LOW_RANKS,
    "high ranks that may score": LOW_RANKS,
    "how many ranks fit, and how many that they passed": 14 * 5,
    "their need after their likely show": 2 * 32,
    "their need after their sure show": 5 * 16,
    "starter": 13,
}
HIDDEN_FACTS = {
    "my cards": 2 * FIRST_KEEP,
    "my cards and this one": FIRST_KEEP * MOVES,
    "count and my lowest card": 32 * MOVES,
    "count and my last two cards": 32 * (FIRST_OF_THREE + 1),
    "stage and my need after my show": STAGES * 16,
    "that need and theirs": 2 * 20 * 24,
    "scoring ranks that I can answer, those that I cannot, and others that I can": 5 * 5 * 10,
    "cards that would win": 5 * 21,
    "cards that would score": 5 * 25,
}
FIRST_ROWS = first_rows([*OPEN_FACTS.values(), *HIDDEN_FACTS.values()])


class Hands(NamedTuple):
    """What only their holder can see."""

    kept: Numbers
    held: Numbers  # what is left of it
    show: Numbers

    def only(self, places: Numbers) -> "Hands":
        return Hands(self.kept[places], self.held[places], self.show[places])


def open_facts(plays: Plays) -> tuple[Numbers, ...]:
    seat, stage, they_hold = plays.seat, _stage(plays), HAND_SIZE - SIZE[plays.their_laid]
    mine, theirs = within(plays.my_need, 0, 40), within(plays.their_need, 0, 40)
    possible, their_first_two = _their_replies(plays), np.minimum(plays.their_laid, FIRST_OF_THREE)
    scoring = PEGGING[plays.pile, 1] & possible
    return (
        stage * 8 + np.minimum(plays.scored, 7),
        ((seat * 9 + np.minimum(mine, 8)) * 9 + np.minimum(theirs, 8)) * MOVES + plays.move,
        (their_first_two * 2 + seat) * 9 + np.minimum(mine, 8),
        (plays.pips * 2 * 4 + stage // 5) * 8 + np.minimum(seat * mine + (1 - seat) * theirs, 7),
        seat * 41 + mine,
        seat * 41 + theirs,
        (seat * 13 + np.minimum(mine, 12)) * 13 + np.minimum(theirs, 12),
        stage * 9 + np.minimum(mine, 8),
        stage * 9 + np.minimum(theirs, 8),
        stage * 32 + plays.pips,
        plays.pips * MOVES + plays.move,
        np.minimum(plays.their_laid, FIRST_KEEP),
        their_first_two * MOVES + plays.move,
        scoring % LOW_RANKS,
        scoring // LOW_RANKS,
        RANKS_IN[possible] * 5 + np.minimum(RANKS_IN[scoring & plays.they_passed], 4),
        seat * 32 + within(theirs - LIKELY_SHOW[plays.their_laid, plays.starter], -8, 23),
        they_hold * 16 + within(theirs - SURE_SHOW[plays.their_laid, plays.starter], 0, 15),
        plays.starter,
    )


def hidden_facts(plays: Plays, hands: Hands) -> tuple[Numbers, ...]:
    they_hold, short = HAND_SIZE - SIZE[plays.their_laid], plays.my_need - hands.show
    possible = _their_replies(plays)
    scoring, winning = (
        PEGGING[plays.pile, 1] & possible,
        winning_ranks(plays.pile, plays.their_need) & possible,
    )
    lowest = CARDS_OF[hands.held, 0]
    answered = (possible ^ winning) & (
        ANSWERED[plays.pile, lowest]
        | ANSWERED[plays.pile, CARDS_OF[hands.held, 1]]
        | ANSWERED[plays.pile, CARDS_OF[hands.held, 2]]
    )
    traps = RANKS_IN[scoring & answered]
    mine, others = RANKS_OF[hands.kept], RANKS_OF[plays.their_laid] | 1 << plays.starter
    seen, seen_twice = mine | others, PAIRS_OF[hands.kept] | mine & others
    return (
        plays.seat * FIRST_KEEP + hands.held,
        hands.held * MOVES + plays.move,
        plays.pips * MOVES + lowest,
        plays.pips * (FIRST_OF_THREE + 1) + np.minimum(hands.held, FIRST_OF_THREE),
        _stage(plays) * 16 + within(short, 0, 15),
        (plays.seat * 20 + within(short, -1, 18)) * 24 + np.minimum(plays.their_need, 23),
        (np.minimum(traps, 4) * 5 + np.minimum(RANKS_IN[scoring] - traps, 4)) * 10
        + np.minimum(RANKS_IN[answered] - traps, 9),
        they_hold * 21 + np.minimum(_unseen_cards(winning, seen, seen_twice), 20),
        they_hold * 25 + np.minimum(_unseen_cards(scoring, seen, seen_twice), 24),
    )


def _stage(plays: Plays) -> Numbers:
    return (plays.seat * 4 + HAND_SIZE - SIZE[plays.my_laid]) * 5 + HAND_SIZE - SIZE[plays.their_laid]


def _their_replies(plays: Plays) -> Numbers:
    """The set of ranks that they may lay next."""
    return (FITTING[plays.pile] & ~plays.they_lack) * (plays.their_laid < FIRST_KEEP)


def _unseen_cards(ranks: Numbers, seen: Numbers, seen_twice: Numbers) -> Numbers:
    return 4 * RANKS_IN[ranks] - RANKS_IN[ranks & seen] - RANKS_IN[ranks & seen_twice]
