"""What really follows from a choice near the end, when the expert plays on in both seats.

A player's number is their seat.
"""

import random
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from math import comb, prod
from typing import NamedTuple

from pegboard import chances, count_hand
from pegboard.cards.card import PACK, SUITS, Card
from pegboard.strategy.arguments import DEALER, DEALT, PONE
from pegboard.strategy.play_seen import read_position
from tools.selfplay import TARGET, BoardPlayer, PlayedDeal, Scores, Seen

MOST_DRAWS = 40_000  # in search of hands that fit what was seen


class Situation(NamedTuple):
    """What one player has seen of a deal. The opponent's cards are shown without their suits."""

    scores: tuple[int, int]  # before the deal, by seat
    seat: int
    six: list[Card]
    seen: Seen
    scores_now: tuple[int, int]  # mine and theirs

    @property
    def their_ranks(self) -> list[Card]:
        return [card for card in self.seen.played if card and not card.suit]


class Hidden(NamedTuple):
    six: list[Card]
    thrown: Sequence[Card]


class Remembering(BoardPlayer):
    """The expert, who chooses once for all positions that differ only in the throw or in idle suits."""

    def __init__(self) -> None:
        super().__init__("expert")
        self._throws: dict[Hashable, list[int]] = {}
        self._ranks: dict[Hashable, int | None] = {}

    def throw(self, cards: list[Card], dealer: bool, scores: Scores) -> Sequence[Card]:
        suits = Counter(card.suit for card in cards)
        marked = sorted((card.rank, suits[card.suit] >= 4, card) for card in cards)
        if (key := (*(each[:2] for each in marked), dealer, scores)) not in self._throws:
            thrown = super().throw(cards, dealer, scores)
            self._throws[key] = [place for place, each in enumerate(marked) if each[2] in thrown]
        return [marked[place][2] for place in self._throws[key]]

    def lay(self, seen: Seen, scores: Scores, kept: list[Card]) -> Card | None:
        may_flush = len({card.suit for card in seen.played if card and card.suit and card not in kept}) <= 1
        ranks = (tuple(card and card[0] for card in cards) for cards in (sorted(seen.hand), seen.played))
        key = (*ranks, seen.starter, count_hand(kept, seen.starter).total, may_flush, scores)
        if key not in self._ranks:
            card = self.card(seen, scores)
            self._ranks[key] = card.rank if card else None
        return next((card for card in seen.hand if card.rank == self._ranks[key]), None)


class Strayed(Exception):
    """The opponent would not have played as they were seen to."""


class Scripted(BoardPlayer):
    """Plays as was seen, and then as the expert. Only the opponent is held to what the expert would do."""

    def __init__(
        self, expert: Remembering, kept: list[Card], script: list[Card | None], is_checked: bool
    ) -> None:
        super().__init__("expert")
        self._expert, self._kept, self._script, self._is_checked = expert, kept, script, is_checked

    def card(self, seen: Seen, scores: Scores) -> Card | None:
        turn = len(seen.played)
        if turn < len(self._script) and not self._is_checked:
            return self._script[turn]
        if not self._is_checked:
            seen = seen._replace(played=[*self._script, *seen.played[len(self._script) :]])
        card = self._expert.lay(seen, scores, self._kept)
        if turn < len(self._script) and (card and card[0]) != self._script[turn]:
            raise Strayed
        return card


def chance_after(situation: Situation, hidden: Hidden, card: Card | None, expert: Remembering) -> float:
    """The player's, once the deal is played out with this card next, or with None, the expert's own."""
    me, seen, scores = situation.seat, situation.seen, list(situation.scores)
    dealt, thrown = {me: situation.six, 1 - me: hidden.six}, {me: seen.thrown, 1 - me: hidden.thrown}
    script = [*seen.played, card] if card else seen.played
    players = [
        Scripted(expert, [each for each in dealt[seat] if each not in thrown[seat]], script, seat != me)
        for seat in (PONE, DEALER)
    ]
    for award in PlayedDeal(players, DEALER, scores).from_the_cut(dealt, thrown, seen.starter):
        scores[award.player] += award.points
        if scores[award.player] >= TARGET:
            return float(award.player == me)
    pone_wins = chances(scores[PONE], scores[DEALER]).win
    return pone_wins if me == PONE else 1 - pone_wins


def hands_to_try(situation: Situation, expert: Remembering, dice: random.Random) -> Iterator[Hidden]:
    """Fresh hands from which the opponent keeps the ranks that they have laid."""
    unseen = [card for card in PACK if card not in (*situation.six, situation.seen.starter)]
    laid, seat = Counter(situation.their_ranks), 1 - situation.seat
    of_rank = {rank: [rank + suit for suit in SUITS if rank + suit in unseen] for rank in laid}
    for _ in range(MOST_DRAWS):
        known = [Card(card) for rank, copies in laid.items() for card in dice.sample(of_rank[rank], copies)]
        six = [*known, *[card for card in dice.sample(unseen, DEALT) if card not in known]][:DEALT]
        # Six cards with more of such a rank are drawn in more ways, so they are taken less often.
        ranks = Counter(card[0] for card in six)
        if dice.random() * prod(comb(ranks[rank], copies) for rank, copies in laid.items()) < 1:
            thrown = expert.throw(six, seat == DEALER, (situation.scores[seat], situation.scores[1 - seat]))
            if ranks - Counter(card[0] for card in thrown) >= laid:
                yield Hidden(six, thrown)


def play_out(situation: Situation, cards: list[Card], deals: int, dice: random.Random) -> list[list[float]]:
    """[deal][card]: the results, in up to so many fresh deals that fit what was seen."""
    expert, results = Remembering(), []
    for hidden in hands_to_try(situation, expert, dice):
        try:
            results.append([chance_after(situation, hidden, card, expert) for card in cards])
        except Strayed:
            continue
        if len(results) == deals:
            break
    return results


def situations(scores: tuple[int, int], dice: random.Random) -> list[Situation]:
    """Each turn with a choice in one deal between experts."""
    found: list[Situation] = []

    class Noting(BoardPlayer):
        def throw(self, cards: list[Card], dealer: bool, scores: Scores) -> Sequence[Card]:
            self.six, self.seat = cards, DEALER if dealer else PONE
            return super().throw(cards, dealer, scores)

        def card(self, seen: Seen, now: Scores) -> Card | None:
            if now and len(read_position(*seen).legal_ranks) > 1:
                played = [card if not card or card in self.six else Card(card[0]) for card in seen.played]
                found.append(Situation(scores, self.seat, self.six, seen._replace(played=played), now))
            return super().card(seen, now)

    now = list(scores)
    for award in PlayedDeal([Noting("expert"), Noting("expert")], DEALER, now).awards(dice):
        now[award.player] += award.points
        if now[award.player] >= TARGET:
            break
    return found
