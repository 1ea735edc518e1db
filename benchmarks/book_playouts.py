"""Finding a rival for the expert's throw, by playing out all 15 with the two books alone, which is quick."""

import numpy as np

from pegboard.cards.card import RANKS, SUITS, Card
from pegboard.strategy.hidden_cards.lookups import chances_of
from pegboard.strategy.hidden_cards.network import trained
from pegboard.strategy.hidden_cards.their_keeps import THROWN
from tools.selfplay import TARGET
from tools.tables.dealing import Dealt, meet
from tools.tables.lessons import played
from tools.tables.self_play import book_of

LOTS, STARTERS = 200, 2  # lots of the opponent's hands, and starters for each: about 3,400 deals


def best_by_the_books(scores: tuple[int, int], seat: int, seed: int) -> tuple[list[Card], list[Card]]:
    """Six random cards for this seat, and the throw from them that won most often."""
    dice, needs = np.random.default_rng(seed), TARGET - np.array(scores)[:, None]
    mine = Dealt(seat, needs, trained("keep_book"), dice)
    theirs = Dealt(1 - seat, needs.repeat(LOTS, axis=1), trained("keep_book"), dice)
    mine.tries = np.arange(len(THROWN))[None]
    theirs.by_habit[:], theirs.in_the_field = False, theirs.tries[:, 0]
    others = np.flatnonzero(~(theirs.is_held & mine.is_held[0]).any(axis=1)).repeat(STARTERS)
    met = meet(mine, np.zeros_like(others), theirs, others, dice)
    results = played(met, book_of(trained("card_book"), chances_of("dealer_wins")))
    six = [
        Card(RANKS[card // len(SUITS)] + SUITS[card % len(SUITS)]) for card in np.flatnonzero(mine.is_held[0])
    ]
    return six, [six[place] for place in THROWN[results.mean(axis=1).argmax()]]
