"""The kinds of player that the opponent may be, and the card that each would lay."""

import numpy as np

from pegboard.strategy.hidden_cards.card_book import by_the_book
from pegboard.strategy.hidden_cards.card_facts import Hands
from pegboard.strategy.hidden_cards.lookups import (
    FITTING,
    GO,
    HABIT,
    LOWEST_FOUR,
    MOVES,
    POINTS,
    RANKS_IN,
    RANKS_OF,
    Array,
)
from pegboard.strategy.hidden_cards.plays import Plays
from pegboard.strategy.holdings import HAND_SIZE, NUMBER
from pegboard.strategy.tables import POINT

# A strong player follows the books. The others keep for points. A club player lays by habit, and a casual
# one takes any points and otherwise lays what they please.
STRONG, CLUB, CASUAL = KINDS = range(3)
SHARES = np.array([0.55, 0.25, 0.2])  # the chance of each kind, before any card is seen
OWN_IDEAS = np.array([0.4, 0.1, 1])  # how often each may lay another card than the one that is liked best
BLUNDERS = 1e-4  # any card may be laid, however poor

# A player with an idea of their own lays a card e times less often for each 1 less that it is liked.
HABIT_LIKING = 2 / POINT  # for a unit of habit
POINT_LIKING = 4  # for a point, to a casual player
NOT_HELD = -999.0

# [cards held, place]: a fixed scatter of numbers below 1, so that what a casual player pleases needs no dice
WHIMS = np.arange(len(NUMBER) * HAND_SIZE).reshape(-1, HAND_SIZE) ** 2 * np.sqrt(2) % 1


def moves_made(plays: Plays, play: Array, hands: Hands, kinds: Array) -> Array:
    """For each hand, a rank or a go. `play` says which of the plays each is held in."""
    options = _options(plays, play, hands)
    moves: Array = LOWEST_FOUR[options, 0]
    if len(choosing := np.flatnonzero(RANKS_IN[options] > 1)):
        some = hands.only(choosing)
        cards, liking = _likings(plays, play[choosing], some, kinds[choosing])
        casual = np.flatnonzero(kinds[choosing] == CASUAL)
        liking[casual] += WHIMS[some.held[casual]]
        moves[choosing] = cards[np.arange(len(cards)), liking.argmax(axis=1)]
    return moves


def chances_of_laying(ranks: Array, plays: Plays, play: Array, hands: Hands, kinds: Array) -> Array:
    """For each hand, the chance that its player lays that rank."""
    cards, liking = _likings(plays, play, hands, kinds)
    each, laid, best = np.arange(len(cards)), (cards == ranks[:, None]).argmax(axis=1), liking.argmax(axis=1)
    appeal, ideas = np.exp(liking - liking[each, best, None]), OWN_IDEAS[kinds]
    chances: Array = (1 - ideas) * (best == laid) + ideas * appeal[each, laid] / appeal.sum(axis=1) + BLUNDERS
    return chances


def _options(plays: Plays, play: Array, hands: Hands) -> Array:
    """For each hand, the set of ranks that fit."""
    options: Array = RANKS_OF[hands.held] & FITTING[plays.pile][play]
    return options


def _likings(plays: Plays, play: Array, hands: Hands, kinds: Array) -> tuple[Array, Array]:
    """[hand, place]: the cards that fit, and the liking for each."""
    cards = LOWEST_FOUR.take(_options(plays, play, hands), axis=0)
    liking = np.full(cards.shape, NOT_HELD)
    places = np.flatnonzero(cards != GO)
    hand = places // HAND_SIZE
    card, play, kind = cards.take(places), play[hand], kinds[hand]
    move = (plays.pile.astype(np.intp) * MOVES)[play] + card
    found = np.where(kind == CLUB, HABIT_LIKING * HABIT.take(move), POINT_LIKING * POINTS.take(move))
    if len(strong := np.flatnonzero(kind == STRONG)):
        found[strong] = by_the_book(plays, play[strong], hands.only(hand[strong]), card[strong])
    liking.put(places, found)
    return cards, liking
