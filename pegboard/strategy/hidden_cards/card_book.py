"""The book of cards: how much a player who plays for the win likes each card."""

import numpy as np

from pegboard.strategy.hidden_cards.card_facts import FIRST_ROWS, OPEN_FACTS, Hands, hidden_facts, open_facts
from pegboard.strategy.hidden_cards.lookups import POINTS, WITHOUT, Array
from pegboard.strategy.hidden_cards.network import trained
from pegboard.strategy.hidden_cards.plays import Plays, each_once, only

LIKING = 0.1  # of a chance: what the book gives as 1
WINS_NOW = 99.0
AT_ONCE = 512  # cards: more would not stay in the processor's cache
_OPEN_ROWS, _HIDDEN_ROWS = np.split(FIRST_ROWS[:-1], [len(OPEN_FACTS)])


def by_the_book(plays: Plays, play: Array, hands: Hands, card: Array) -> Array:
    """The liking for each card, from its hand. `play` says which of the plays each is held in."""
    book = trained("card_book")
    # Many hands may lay one card in one play, so what both players then see is worked out once.
    laid, _, which = each_once(plays, play, card)
    in_the_open = book.first_layer(np.array(open_facts(laid)).T + _OPEN_ROWS)
    left = hands._replace(held=WITHOUT[hands.held, card])
    hidden, found = np.array(hidden_facts(only(laid, which), left)).T + _HIDDEN_ROWS, np.empty(len(card))
    for start in range(0, len(card), AT_ONCE):
        part = slice(start, start + AT_ONCE)
        signals = book.first_layer(hidden[part])
        signals += in_the_open.take(which[part], axis=0)
        found[part] = book.outputs(signals)[:, 0]
    return np.where(POINTS[plays.pile[play], card] >= plays.my_need[play], WINS_NOW, found)
