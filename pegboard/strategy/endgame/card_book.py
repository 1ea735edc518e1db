"""How much a player likes each card: by the book of cards, which plays for the win, or by habit."""

import numpy as np

from pegboard.strategy.endgame.card_facts import FIRST_ROWS, OPEN_FACTS, Hands, hidden_facts, open_facts
from pegboard.strategy.endgame.lookups import (
    FITTING,
    GO,
    HABIT,
    LOWEST_FOUR,
    MOVES,
    POINTS,
    RANKS_IN,
    RANKS_OF,
    WITHOUT,
    Array,
)
from pegboard.strategy.endgame.network import trained
from pegboard.strategy.endgame.plays import Plays, after, only
from pegboard.strategy.tables import POINT

LIKING = 0.1  # of a chance: what the book gives as 1
HABIT_LIKING = 2 / POINT  # what habit's unit comes to on that scale
WINS_NOW, NOT_HELD = 99.0, -999.0
AT_ONCE = 512  # cards: more would not stay in the processor's cache
_OPEN_ROWS, _HIDDEN_ROWS = np.split(FIRST_ROWS[:-1], [len(OPEN_FACTS)])


def options_of(plays: Plays, play: Array, hands: Hands) -> Array:
    """For each hand, the set of ranks that fit. `play` says which of the plays each is held in."""
    options: Array = RANKS_OF[hands.held] & FITTING[plays.pile][play]
    return options


def moves_made(plays: Plays, play: Array, hands: Hands, by_habit: Array) -> Array:
    options = options_of(plays, play, hands)
    moves: Array = LOWEST_FOUR[options, 0]
    if len(choosing := np.flatnonzero(RANKS_IN[options] > 1)):
        some = Hands(*[field[choosing] for field in hands])
        _, liking = likings(plays, play[choosing], some, by_habit[choosing])
        moves[choosing] = LOWEST_FOUR[options[choosing], liking.argmax(axis=1)]
    return moves


def likings(plays: Plays, play: Array, hands: Hands, by_habit: Array) -> tuple[Array, Array]:
    """[hand, place]: the cards that fit, and the liking for each."""
    cards = LOWEST_FOUR.take(options_of(plays, play, hands), axis=0)
    liking = np.full(cards.shape, NOT_HELD)
    hand, place = np.nonzero(cards != GO)
    card, play = cards[hand, place], play[hand]
    pile = plays.pile[play]
    found = HABIT_LIKING * HABIT[pile, card]
    if len(asked := np.flatnonzero(~by_habit[hand])):
        kept, held, show = (field[hand[asked]] for field in hands)
        left = Hands(kept, WITHOUT[held, card[asked]], show)
        wins_now = POINTS[pile[asked], card[asked]] >= plays.my_need[play[asked]]
        found[asked] = np.where(wins_now, WINS_NOW, _by_the_book(plays, play[asked], card[asked], left))
    liking[hand, place] = found
    return cards, liking


def _by_the_book(plays: Plays, play: Array, card: Array, left: Hands) -> Array:
    """Many hands may lay one card in one play, so what both players then see is worked out once."""
    book = trained("card_book")
    laid, _, which = each_once(plays, play, card)
    in_the_open = book.first_layer(np.array(open_facts(laid)).T + _OPEN_ROWS)
    hidden, found = np.array(hidden_facts(only(laid, which), left)).T + _HIDDEN_ROWS, np.empty(len(card))
    for start in range(0, len(card), AT_ONCE):
        part = slice(start, start + AT_ONCE)
        signals = book.first_layer(hidden[part])
        signals += in_the_open.take(which[part], axis=0)
        found[part] = book.outputs(signals)[:, 0]
    return found


def each_once(plays: Plays, play: Array, move: Array) -> tuple[Plays, Array, Array]:
    """The different plays that these moves lead to, where each came from, and which each move leads to."""
    is_made = np.zeros(len(plays.pile) * MOVES, dtype=bool)
    is_made[made := play * MOVES + move] = True
    before, moves = np.divmod(np.flatnonzero(is_made), MOVES)
    return after(only(plays, before), moves), before, is_made.cumsum()[made] - 1
