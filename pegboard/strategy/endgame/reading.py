"""What the opponent may hold, going by what is kept at this score and by each card that they chose."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from pegboard.cards.card import Card
from pegboard.strategy.endgame.card_book import likings
from pegboard.strategy.endgame.card_facts import Hands
from pegboard.strategy.endgame.following import Followed, TheirTurn
from pegboard.strategy.endgame.keep_book import KEEPS
from pegboard.strategy.endgame.lookups import (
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
from pegboard.strategy.endgame.plays import Plays
from pegboard.strategy.endgame.their_keeps import (
    DEALING_KEEPS,
    FLUSH,
    ONE_SUIT,
    keeping_for_points,
    keeping_to_win,
)
from pegboard.strategy.goal import HOME_STRETCH
from pegboard.strategy.holdings import HAND_SIZE, JACK, PIPS, RANKS, rank_of, unseen_ranks
from pegboard.strategy.play_seen import PlaySeen

CLUB_PLAYERS = 1 / 3  # the chance that they keep for points and lay by habit, before any card is seen
ANY_KEEP = 0.002  # the liking for a hand that nobody should keep, where 1 is a hand that is always kept
OWN_IDEAS = 0.5  # how often a player has a reason of their own, and need not lay the card that is liked best
IDEA_SPREAD = 2  # a card that is liked this much less is then laid e times less often
BLUNDERS = 1e-4  # any card may be laid, however poor
PLAYS_REMEMBERED = 32
NOBS, A_FLUSH = 1, 2  # what a hand may gain from its suits, beside nothing
_ANY_KEEPS = ANY_KEEP * np.array([[1], [ONE_SUIT]])


class Reading(NamedTuple):
    """Each array but the last has a number for each hand that they may hold."""

    hands: Hands
    by_habit: Array
    weights: Array  # they add up to 1
    throws: Array  # the chance of each throw


def read(position: PlaySeen, followed: Followed) -> Reading:
    their_seat, suits = 1 - position.seat, [card.suit for card in position.their_laid if card.suit]
    club = keeping_for_points(their_seat)
    is_near = min(followed.their_needs) <= HOME_STRETCH
    styles = keeping_to_win(their_seat, followed.their_needs) if is_near else club, club
    is_cut = len(set(suits)) == 1 and suits[0] == position.starter.suit
    found = _possible_hands(
        followed.their_turns, rank_of(position.starter), position.their_least_pips, is_cut
    )
    keeps, style_of = found.hands.kept - FIRST_KEEP, found.by_habit.astype(np.intp)

    unseen, nobs = (
        np.array(unseen_ranks([*position.kept, *position.set_aside])),
        _nobs_chances(position, keeps),
    )
    likings = np.array([(style.plain_liking, style.flush_liking) for style in styles]) + _ANY_KEEPS
    no_flush, flush = _chances_of_suits(suits, keeps)
    by_suits = np.where(
        found.gains == A_FLUSH, flush, no_flush * np.where(found.gains == NOBS, nobs, 1 - nobs)
    )
    weights = (
        DEALING_KEEPS.ways(unseen)[keeps] * likings[style_of, (found.gains == A_FLUSH).astype(np.intp), keeps]
    )
    weights *= by_suits * found.likelihood * np.where(found.by_habit, CLUB_PLAYERS, 1 - CLUB_PLAYERS)
    weights /= weights.sum()

    by_keep = np.bincount(style_of * KEEPS + keeps, weights, len(styles) * KEEPS).reshape(-1, KEEPS)
    unseen -= COPIES[followed.now.their_laid]
    throws = np.sum(
        [style.throw_chances(each, unseen) for style, each in zip(styles, by_keep, strict=True)], axis=0
    )
    return Reading(found.hands, found.by_habit, weights, throws / throws.sum())


class Possible(NamedTuple):
    hands: Hands
    by_habit: Array
    gains: Array  # from suits
    likelihood: Array  # that it would have been laid as theirs was


@lru_cache(PLAYS_REMEMBERED)
def _possible_hands(turns: tuple[TheirTurn, ...], starter: int, least_pips: int, is_cut: bool) -> Possible:
    """Each that has their cards and fits their goes. `is_cut` if a flush would be of the starter's suit."""
    ruled_out = sum(1 << rank for rank in RANKS if PIPS[rank] < least_pips)
    kept = held = np.flatnonzero((HAND_SIZE - len(turns) == SIZE) & (RANKS_OF & ruled_out == 0))
    for turn in turns:
        kept = WITH[kept, turn.rank]
    jacks = COPIES[kept, JACK]
    may_gain = np.array([np.ones(len(kept), bool), jacks > 0, PAIRS_OF[kept] == 0])
    style, gains, hand = np.nonzero([may_gain, may_gain])
    for_suits = np.choose(gains, (0, 1, FLUSH + is_cut * (1 + jacks[hand])))
    hands = Hands(kept[hand], held[hand], SURE_SHOW[kept[hand], starter] + for_suits)
    return Possible(hands, style == 1, gains, _chance_of_their_cards(turns, hands, by_habit=style == 1))


def _chances_of_suits(suits: list[str], keeps: Array) -> tuple[Array | float, float]:
    """How well the suits that they have laid fit each keep without a flush, and with one."""
    if len(set(suits)) != 1:
        return 1.0, float(not suits)
    by_luck = 0.25 ** (len(suits) - 1)
    return np.where(PAIRS_OF[FIRST_KEEP + keeps], by_luck, (by_luck - ONE_SUIT) / (1 - ONE_SUIT)), 1.0


def _nobs_chances(position: PlaySeen, keeps: Array) -> Array | int:
    """That each hand has the starter's jack."""
    starter = position.starter
    if starter.suit and (nobs := Card("J" + starter.suit)) in position.seen:
        return int(nobs in position.their_laid)
    if rank_of(starter) == JACK:
        return 0
    others = [card for card in position.seen if starter.suit and card.suit and rank_of(card) == JACK]
    chances: Array = (
        COPIES[FIRST_KEEP + keeps, JACK] - sum(card in position.their_laid for card in others)
    ) / (4 - len(others))
    return np.minimum(chances, 1)


def _chance_of_their_cards(turns: tuple[TheirTurn, ...], hands: Hands, by_habit: Array) -> Array:
    """That each hand would have been laid as theirs was. A last card was no choice."""
    if not (turns := turns[: HAND_SIZE - 1]):
        return np.ones(len(by_habit))
    held = [hands.kept]
    for _, rank in turns[:-1]:
        held.append(WITHOUT[held[-1], rank])
    turn, hand = np.divmod(np.arange(len(turns) * len(by_habit)), len(by_habit))
    plays, laid = Plays(*np.array([each for each, _ in turns]).T), np.array([rank for _, rank in turns])
    then = Hands(hands.kept[hand], np.concatenate(held), hands.show[hand])
    cards, liking = likings(plays, turn, then, by_habit[hand])
    place = np.arange(len(turn)), (cards == laid[turn, None]).argmax(axis=1)
    best = liking.argmax(axis=1)
    appeal = np.exp((liking - liking[place[0], best, None]) / IDEA_SPREAD)
    chances = (1 - OWN_IDEAS) * (best == place[1]) + OWN_IDEAS * appeal[place] / appeal.sum(axis=1) + BLUNDERS
    found: Array = chances.reshape(len(turns), -1).prod(axis=0)
    return found


def thinned(reading: Reading, finest: float) -> Reading:
    """Hands that weigh less than `finest` take turns to stand for each other, so that no dice are needed."""
    so_far = np.floor(np.minimum(reading.weights / finest, 1).cumsum() + 0.5)
    picked = np.searchsorted(so_far, np.arange(so_far[-1]) + 1)
    weights = np.maximum(reading.weights[picked], finest)
    hands = Hands(*[field[picked] for field in reading.hands])
    return Reading(hands, reading.by_habit[picked], weights / weights.sum(), reading.throws)
