"""Millions of plays, compiled: a pupil who follows the book of cards, against one of the field.

For a lesson, both players first lay some cards with ideas of their own, as people do.
Then each card of the pupil's is played out, with the same hidden cards and no more such ideas.
"""

from inspect import isfunction
from typing import Any, NamedTuple, TypeVar, cast

import numpy as np
from numba import njit
from numba.extending import register_jitable
from numba.np.unsafe.ndarray import to_fixed_tuple

from pegboard.strategy.arguments import PONE
from pegboard.strategy.hidden_cards import card_facts, network, plays
from pegboard.strategy.hidden_cards.card_facts import FIRST_ROWS, Hands, hidden_facts, open_facts
from pegboard.strategy.hidden_cards.lookups import (
    FITTING,
    GO,
    HABIT,
    LOWEST_FOUR,
    RANKS_IN,
    RANKS_OF,
    SIZE,
    WITHOUT,
    Array,
)
from pegboard.strategy.hidden_cards.network import Network
from pegboard.strategy.hidden_cards.opponents import HABIT_LIKING
from pegboard.strategy.hidden_cards.plays import (
    Numbers,
    Plays,
    after,
    before_the_lead,
    is_over,
    turned,
    winning_ranks,
)
from pegboard.strategy.holdings import HAND_SIZE

WIDTH, SECOND_WIDTH = 64, 32  # of the book's layers
FACTS = len(FIRST_ROWS) - 1
CHOICES = HAND_SIZE - 1  # the most that a player has in one play
NO_SUCH_CARD = -1.0  # in place of a card's result

NO_WHIMS = np.zeros(HAND_SIZE)

Function = TypeVar("Function")

# Without `_nrt`, counting references to the arrays takes most of the time.
OPTIONS: dict[str, Any] = {"fastmath": True, "error_model": "numpy", "_nrt": False, "forceinline": True}
for module in (plays, card_facts, network):  # compiled code may call the board's own functions
    for function in vars(module).values():
        if isfunction(function) and function.__module__ == module.__name__:
            register_jitable(**OPTIONS)(function)


def compiled(function: Function) -> Function:
    return cast(Function, njit(nogil=True, **OPTIONS)(function))


class Deal(NamedTuple):
    """Both hands, and all else that decides the game."""

    seat: Numbers  # the pupil's
    starter: Numbers
    pones_need: Numbers
    dealers_need: Numbers
    kept: Numbers
    show: Numbers
    their_kept: Numbers
    their_show: Numbers
    crib: Numbers
    by_habit: Numbers  # 1 if the opponent lays by habit, and not by the book


DEAL_FIELDS = len(Deal._fields)


class Book(NamedTuple):
    """The network's arrays, room to work in, and the chances before the next deal."""

    rows: Array
    weights: Array
    biases: Array
    last_weights: Array
    dealer_wins: Array
    facts: Array
    signals: Array


def book_of(book: Network, dealer_wins: Array) -> Book:
    rows, weights, biases, last_weights, _ = book.arrays
    room = np.zeros(FACTS, np.uint16), np.zeros(WIDTH, np.float32)
    return Book(rows, weights.T.copy(), biases, last_weights.ravel(), dealer_wins, *room)


@compiled
def _note_facts(play: Plays, hand: Hands, card: int, facts: Array) -> None:
    laid = after(play, card)
    told = open_facts(laid) + hidden_facts(laid, Hands(hand.kept, WITHOUT[hand.held, card], hand.show))
    for place in range(FACTS):
        facts[place] = FIRST_ROWS[place] + told[place]


@compiled
def _liking(book: Book) -> float:
    """What Network.outputs gives for the facts that were last noted, less its last bias."""
    rows, facts, signals, zero = book.rows, book.facts, book.signals, np.float32(0)
    for column in range(WIDTH):
        signals[column] = 0
    for fact in range(0, FACTS, 4):  # four rows at a time is a third quicker than one
        first, second, third, fourth = facts[fact], facts[fact + 1], facts[fact + 2], facts[fact + 3]
        for column in range(WIDTH):
            signals[column] += (
                rows[first, column] + rows[second, column] + rows[third, column] + rows[fourth, column]
            )
    for column in range(WIDTH):
        signals[column] = max(signals[column], zero)
    liking = zero
    for unit in range(SECOND_WIDTH):
        total = book.biases[unit]
        for column in range(WIDTH):
            total += signals[column] * book.weights[unit, column]
        liking += max(total, zero) * book.last_weights[unit]
    return float(liking)


@compiled
def _options(play: Plays, hand: Hands) -> Any:
    """The set of ranks to choose from. A card that wins is always laid."""
    fitting = RANKS_OF[hand.held] & FITTING[play.pile]
    winning = fitting & winning_ranks(play.pile, play.my_need)
    return winning & -winning if winning else fitting


@compiled
def _choose(play: Plays, hand: Hands, deal: Deal, book: Book, whims: Array) -> Any:
    """`whims` are added to the likings of the cards that fit."""
    options = _options(play, hand)
    if RANKS_IN[options] <= 1:
        return LOWEST_FOUR[options, 0]
    best, most = GO, -1e9
    for place in range(RANKS_IN[options]):
        card = LOWEST_FOUR[options, place]
        if deal.by_habit and play.seat != deal.seat:
            liking = whims[place] + HABIT_LIKING * HABIT[play.pile, card]
        else:
            _note_facts(play, hand, card, book.facts)
            liking = whims[place] + _liking(book)
        if liking > most:
            best, most = card, liking
    return best


@compiled
def _without(hand: Hands, move: int) -> Hands:
    return Hands(hand.kept, WITHOUT[hand.held, move], hand.show)


@compiled
def _result(play: Plays, deal: Deal, book: Book) -> Any:
    """The pupil's chance, once the play is over."""
    pones = play if play.seat == PONE else turned(play)
    pone_needs, dealer_needs = pones.my_need, pones.their_need
    if min(pone_needs, dealer_needs) > 0:
        pone_needs -= deal.show if deal.seat == PONE else deal.their_show
        dealer_needs -= deal.crib + (deal.their_show if deal.seat == PONE else deal.show)
    pone_wins = 1.0 if pone_needs <= 0 else book.dealer_wins[pone_needs, max(dealer_needs, 0)]
    return pone_wins if deal.seat == PONE else 1 - pone_wins


@compiled
def _play_out(play: Plays, hand: Hands, other: Hands, move: int, deal: Deal, book: Book) -> Any:
    """The result, if the player in turn makes this move."""
    while True:
        play = after(play, move)
        if is_over(play):
            return _result(play, deal, book)
        play, hand, other = turned(play), other, _without(hand, move)
        move = _choose(play, hand, deal, book, NO_WHIMS)


@compiled
def _start(row: Array) -> tuple[Deal, Plays, Hands, Hands]:
    """The deal in this row, the play before the lead, pone's hand and the dealer's."""
    deal = Deal(*to_fixed_tuple(row, DEAL_FIELDS))  # type: ignore[call-arg, unused-ignore]
    play = before_the_lead(deal.starter, deal.pones_need, deal.dealers_need)
    pupils = Hands(deal.kept, deal.kept, deal.show)
    theirs = Hands(deal.their_kept, deal.their_kept, deal.their_show)
    return (deal, play, pupils, theirs) if deal.seat == PONE else (deal, play, theirs, pupils)


@compiled
def play_deals(deals: Array, book: Book, results: Array) -> None:
    """Fill in the pupil's result in each of the deals [deal, field]."""
    for number in range(len(deals)):
        deal, play, hand, other = _start(deals[number])
        if deal.dealers_need <= 0:  # out on heels
            results[number] = _result(play, deal, book)
        else:
            lead = _choose(play, hand, deal, book, NO_WHIMS)
            results[number] = _play_out(play, hand, other, lead, deal, book)


@compiled
def try_every_card(deals: Array, whims: Array, book: Book, facts: Array, results: Array) -> None:
    """Fill in the pupil's `facts` and `results`, which start [deal, cards laid, place of a card].

    `whims` is [deal, seat, cards laid, place].
    """
    for number in range(len(deals)):
        deal, play, hand, other = _start(deals[number])
        while min(play.my_need, play.their_need) > 0 and max(SIZE[hand.held], SIZE[other.held]) > 1:
            options, laid = _options(play, hand), min(SIZE[play.my_laid], CHOICES - 1)
            if play.seat == deal.seat and RANKS_IN[options] > 1:
                for place in range(RANKS_IN[options]):
                    card = LOWEST_FOUR[options, place]
                    _note_facts(play, hand, card, facts[number, laid, place])
                    results[number, laid, place] = _play_out(play, hand, other, card, deal, book)
            move = _choose(play, hand, deal, book, whims[number, play.seat, laid])
            play, hand, other = turned(after(play, move)), other, _without(hand, move)
