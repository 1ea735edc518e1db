"""What the opponent may hold, going by what is kept at this score and by each card that they chose."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from pegboard.cards.card import Card
from pegboard.strategy.goal import HOME_STRETCH
from pegboard.strategy.hidden_cards.card_facts import Hands
from pegboard.strategy.hidden_cards.following import ANY_STARTER, Followed, TheirTurn
from pegboard.strategy.hidden_cards.keep_book import KEEPS
from pegboard.strategy.hidden_cards.lookups import (
    COPIES,
    FIRST_KEEP,
    PAIRS_OF,
    RANKS_OF,
    SIZE,
    SURE_SHOW,
    WITH,
    WITHOUT,
    Array,
)
from pegboard.strategy.hidden_cards.opponents import CASUAL, CLUB, KINDS, SHARES, STRONG, chances_of_laying
from pegboard.strategy.hidden_cards.plays import Plays
from pegboard.strategy.hidden_cards.their_keeps import (
    DEALING_KEEPS,
    FLUSH,
    ONE_SUIT,
    keeping_for_points,
    keeping_to_win,
)
from pegboard.strategy.holdings import HAND_SIZE, HOLDINGS, JACK, PIPS, RANKS, rank_of, unseen_ranks
from pegboard.strategy.play_seen import PlaySeen

ANY_KEEP = 0.002  # the liking for a hand that nobody should keep, where 1 is a hand that is always kept
PLAYS_REMEMBERED = 32
NOBS, A_FLUSH = 1, 2  # what a hand may gain from its suits, beside nothing


class Reading(NamedTuple):
    """Each array but the last has a number for each hand that they may hold."""

    hands: Hands
    kinds: Array  # of player
    weights: Array  # they add up to 1
    throws: Array  # the chance of each throw


def read(position: PlaySeen, followed: Followed, finest: float) -> Reading:
    """Hands that weigh less than `finest` take turns to stand for each other, so that no dice are needed."""
    their_seat, suits = 1 - position.seat, [card.suit for card in position.their_laid if card.suit]
    for_points = strong = keeping_for_points(their_seat)
    if min(followed.their_needs) <= HOME_STRETCH:
        strong = keeping_to_win(their_seat, followed.their_needs)
    starter = position.cut or ANY_STARTER
    is_cut = set(suits) == {starter.suit}
    found = _possible_hands(followed.their_turns, rank_of(starter), position.their_least_pips, is_cut)
    keeps, has_flush = found.hands.kept - FIRST_KEEP, found.gains == A_FLUSH

    unseen = np.array(unseen_ranks([*position.kept, *position.set_aside]))
    nobs, (no_flush, flush) = _nobs_chances(position, starter, keeps), _chances_of_suits(suits, keeps)
    by_suits = np.where(has_flush, flush, no_flush * np.where(found.gains == NOBS, nobs, 1 - nobs))
    weights = found.likelihood * SHARES[:, None] * (by_suits * DEALING_KEEPS.ways(unseen)[keeps])
    styles = (strong, [STRONG]), (for_points, [CLUB, CASUAL])
    for style, kinds in styles:
        weights[kinds] *= np.where(
            has_flush, style.flush_liking[keeps] + ANY_KEEP * ONE_SUIT, style.plain_liking[keeps] + ANY_KEEP
        )
    weights /= weights.sum()

    unseen -= COPIES[followed.now.their_laid]
    throws = np.zeros(len(HOLDINGS[2]))
    for style, kinds in styles:
        throws += style.throw_chances(np.bincount(keeps, weights[kinds].sum(axis=0), KEEPS), unseen)
    picked, shares = _thinned(weights.T.ravel(), finest)
    hand, kind = np.divmod(picked, len(KINDS))
    return Reading(found.hands.only(hand), kind, shares, throws / throws.sum())


def _thinned(weights: Array, finest: float) -> tuple[Array, Array]:
    """The places of the hands that are searched, and their new weights."""
    so_far = np.floor(np.minimum(weights / finest, 1).cumsum() + 0.5)
    picked = np.searchsorted(so_far, np.arange(so_far[-1]) + 1)
    shares = np.maximum(weights[picked], finest)
    return picked, shares / shares.sum()


class Possible(NamedTuple):
    hands: Hands
    gains: Array  # from suits
    likelihood: Array  # [kind of player, hand]: that it would have been laid as theirs was


@lru_cache(PLAYS_REMEMBERED)
def _possible_hands(turns: tuple[TheirTurn, ...], starter: int, least_pips: int, is_cut: bool) -> Possible:
    """Each that has their cards and fits their goes. `is_cut` if a flush would be of the starter's suit."""
    ruled_out = sum(1 << rank for rank in RANKS if PIPS[rank] < least_pips)
    kept = held = np.flatnonzero((HAND_SIZE - len(turns) == SIZE) & (RANKS_OF & ruled_out == 0))
    for turn in turns:
        kept = WITH[kept, turn.rank]
    jacks = COPIES[kept, JACK]
    hand, gains = np.nonzero(np.transpose([np.ones(len(kept), bool), jacks > 0, PAIRS_OF[kept] == 0]))
    for_suits = np.choose(gains, (0, 1, FLUSH + is_cut * (1 + jacks[hand])))
    hands = Hands(kept[hand], held[hand], SURE_SHOW[kept[hand], starter] + for_suits)
    return Possible(hands, gains, _chance_of_their_cards(turns, hands))


def _chances_of_suits(suits: list[str], keeps: Array) -> tuple[Array | float, float]:
    """How well the suits that they have laid fit each keep without a flush, and with one."""
    if len(set(suits)) != 1:
        return 1.0, float(not suits)
    by_luck = 0.25 ** (len(suits) - 1)
    return np.where(PAIRS_OF[FIRST_KEEP + keeps], by_luck, (by_luck - ONE_SUIT) / (1 - ONE_SUIT)), 1.0


def _nobs_chances(position: PlaySeen, starter: Card, keeps: Array) -> Array | int:
    """That each hand has the starter's jack."""
    if starter.suit and (nobs := Card("J" + starter.suit)) in position.seen:
        return int(nobs in position.their_laid)
    if rank_of(starter) == JACK:
        return 0
    others = [card for card in position.seen if starter.suit and card.suit and rank_of(card) == JACK]
    chances: Array = (
        COPIES[FIRST_KEEP + keeps, JACK] - sum(card in position.their_laid for card in others)
    ) / (4 - len(others))
    return np.minimum(chances, 1)


def _chance_of_their_cards(turns: tuple[TheirTurn, ...], hands: Hands) -> Array:
    """[kind of player, hand]: that it would have been laid as theirs was. A last card was no choice."""
    if not (turns := turns[: HAND_SIZE - 1]):
        return np.ones((len(KINDS), len(hands.kept)))
    held = [hands.kept]
    for _, rank in turns[:-1]:
        held.append(WITHOUT[held[-1], rank])
    shape = len(KINDS), len(turns), len(hands.kept)
    kinds, turn, hand = np.indices(shape).reshape(len(shape), -1)
    plays, laid = Plays(*np.array([each for each, _ in turns]).T), np.array([rank for _, rank in turns])
    then = Hands(hands.kept[hand], np.array(held)[turn, hand], hands.show[hand])
    found: Array = chances_of_laying(laid[turn], plays, turn, then, kinds).reshape(shape).prod(axis=1)
    return found
