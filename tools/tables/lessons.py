"""What a round of practice teaches the two books."""

from typing import NamedTuple

import numpy as np

from pegboard.strategy.hidden_cards.card_book import LIKING
from pegboard.strategy.hidden_cards.keep_book import COUNTS, as_chances, crib_gain, keep_facts, output_for
from pegboard.strategy.hidden_cards.lookups import Array
from pegboard.strategy.hidden_cards.network import Network
from pegboard.strategy.holdings import HAND_SIZE
from tools.tables.dealing import TRIES, Meetings, meetings
from tools.tables.self_play import (
    CHOICES,
    FACTS,
    NO_SUCH_CARD,
    Book,
    Deal,
    book_of,
    play_deals,
    try_every_card,
)

OWN_IDEAS = 0.5  # how often a player has a reason of their own, and need not lay the card that is liked best
IDEA_SPREAD = 2  # a card that is liked this much less is then laid e times less often
SHARED_LUCK = 0.8  # of the error that all a hand's tries have
LITTLE_DOUBT = 0.08
CONTENDER = 0.04  # a card that seems to win this much less often counts e times less in a lesson
ALSO_RAN = 0.15  # but never less than this


class KeepLessons(NamedTuple):
    """Each array starts [hand, try]."""

    facts: Array
    crib_gains: Array
    deals: Array  # by output: how many had that count
    wins: Array  # and their results, added up

    def told(self) -> Array:
        return self.facts.reshape(-1, self.facts.shape[-1])

    def slope(self, outputs: Array) -> Array:
        """Of the logarithm of how unlikely the results were."""
        gains = self.crib_gains.reshape(-1, 1)
        chances = as_chances(outputs[:, :COUNTS] + outputs[:, COUNTS:] * gains)
        errors = self.deals.reshape(-1, COUNTS) * chances - self.wins.reshape(-1, COUNTS)
        return np.hstack([errors, errors * gains])


class CardLessons(NamedTuple):
    """Each array starts [choice, card]."""

    facts: Array
    results: Array

    def told(self) -> Array:
        facts: Array = self.facts[self.results != NO_SUCH_CARD]
        return facts

    def slope(self, outputs: Array) -> Array:
        """Of the squared error in the gaps between a choice's cards. Their level does not matter."""
        is_card = (self.results != NO_SUCH_CARD).T
        likings = np.full(is_card.shape, -99, dtype=np.float32)
        likings.T[is_card.T] = LIKING * outputs[:, 0]
        weights = (np.exp((likings - likings.max(axis=0)) / CONTENDER) + ALSO_RAN) * is_card
        errors = likings - self.results.T
        errors -= (weights * errors).sum(axis=0) / weights.sum(axis=0)
        slope: Array = (weights * errors).T[is_card.T, None]
        return slope


def practise(
    needs: Array, keep_book: Network, card_book: Network, dealer_wins: Array, dice: np.random.Generator
) -> list[tuple[KeepLessons, CardLessons]]:
    """The lessons of each seat. `needs` is [seat, score]."""
    book = book_of(card_book, dealer_wins)
    return [
        (_keep_lessons(met, played(met, book)), _card_lessons(met.deals[0], book, dice))
        for met in meetings(needs, keep_book, dice)
    ]


def played(met: Meetings, book: Book) -> Array:
    """[try, meeting]: the pupil's result."""
    results = np.zeros(met.expected.shape)
    play_deals(met.deals.reshape(results.size, -1), book, results.ravel())
    return results


def _luck(results: Array, expected: Array) -> Array:
    """The part of each try's result that is put down to the hidden cards.

    A try that is all but decided gets none. Its target could otherwise pass 0 or 1, which no odds can reach.
    """
    doubt = expected * (1 - expected)
    luck: Array = SHARED_LUCK * (results - expected).sum(axis=0) * doubt / (doubt.sum(axis=0) + LITTLE_DOUBT)
    return luck


def _keep_lessons(met: Meetings, results: Array) -> KeepLessons:
    pupil, tries = met.pupil, met.pupil.tries
    results = results - _luck(results, met.expected)
    outputs = output_for(pupil.my_need[met.hands], Deal(*np.moveaxis(met.deals, -1, 0)).show)
    places = ((met.hands * TRIES + np.arange(TRIES)[:, None]) * COUNTS + outputs).ravel()
    deals, wins = (
        np.bincount(places, each, tries.size * COUNTS).reshape(*tries.shape, COUNTS).astype(np.float32)
        for each in (None, results.ravel())
    )
    keeps, throws = (np.take_along_axis(each, tries, axis=1) for each in (pupil.keeps, pupil.throws))
    needs = np.repeat([pupil.my_need, pupil.their_need], TRIES, axis=1)
    facts = keep_facts(pupil.seat, needs[0], needs[1], keeps.ravel()).reshape(*tries.shape, -1)
    return KeepLessons(facts, crib_gain(pupil.seat, throws).astype(np.float32), deals, wins)


def _card_lessons(deals: Array, book: Book, dice: np.random.Generator) -> CardLessons:
    """A choice whose cards all did alike says nothing of their order, and is left out."""
    # The largest of some likings, each with Gumbel's noise, is picked just as often as IDEA_SPREAD says.
    has_idea = dice.random((len(deals), 2, CHOICES, 1)) < OWN_IDEAS
    whims = has_idea * dice.gumbel(scale=IDEA_SPREAD, size=(len(deals), 2, CHOICES, HAND_SIZE))
    results = np.full((len(deals), CHOICES, HAND_SIZE), NO_SUCH_CARD, dtype=np.float32)
    facts = np.empty((*results.shape, FACTS), dtype=np.uint16)
    try_every_card(deals, whims, book, facts, results)
    differs = ((results != results[..., :1]) & (results != NO_SUCH_CARD)).any(axis=2)
    return CardLessons(facts[differs], results[differs])
