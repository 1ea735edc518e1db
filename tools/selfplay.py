"""Seeded games between players, for the tables, the benchmarks and the tests."""

import random
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from pegboard import count_hand, count_play
from pegboard.cards.card import JACK, PACK, Card
from pegboard.cards.pile import LIMIT
from pegboard.strategy import Level, Stakes, choose_card, choose_discard
from pegboard.strategy.odds import SKUNK_MARGIN

TARGET = 121

Scores = tuple[int, int] | None  # mine and theirs, or None to play for points


class Seen(NamedTuple):
    """What the player in turn can see of the play."""

    hand: list[Card]
    played: list[Card | None]
    starter: Card
    thrown: Sequence[Card]


class BoardPlayer:
    """One of Pegboard's own players."""

    def __init__(self, level: Level, stakes: Stakes | None = None) -> None:
        self.level, self.stakes = level, stakes

    def throw(self, cards: list[Card], dealer: bool, scores: Scores) -> Sequence[Card]:
        return choose_discard(cards, dealer, scores, self.level, TARGET, self.stakes)

    def card(self, seen: Seen, scores: Scores) -> Card | None:
        return choose_card(*seen, scores, self.level, TARGET, self.stakes)


class PointsWon(NamedTuple):
    player: int
    kind: Literal["heels", "play", "hand", "crib"]
    points: int


class PlayedDeal:
    """One deal between players 0 and 1. Whoever takes its awards keeps `scores` up to date."""

    def __init__(self, players: Sequence[BoardPlayer], dealer: int, scores: list[int] | None) -> None:
        self._players, self._dealer, self._scores = players, dealer, scores

    def awards(self, dice: random.Random) -> Iterator[PointsWon]:
        dealer, pone = self._dealer, 1 - self._dealer
        *cards, starter = dice.sample(PACK, 13)
        dealt = {pone: cards[:6], dealer: cards[6:]}
        thrown = {
            who: self._players[who].throw(dealt[who], who == dealer, self._scores_for(who)) for who in dealt
        }
        return self.from_the_cut(dealt, thrown, starter)

    def from_the_cut(
        self, dealt: dict[int, list[Card]], thrown: dict[int, Sequence[Card]], starter: Card
    ) -> Iterator[PointsWon]:
        dealer, pone = self._dealer, 1 - self._dealer
        kept = {who: [card for card in dealt[who] if card not in thrown[who]] for who in dealt}
        if starter.rank == JACK:
            yield PointsWon(dealer, "heels", 2)
        yield from self._play({who: kept[who].copy() for who in kept}, starter, thrown)
        for who in (pone, dealer):
            yield PointsWon(who, "hand", count_hand(kept[who], starter).total)
        yield PointsWon(dealer, "crib", count_hand([*thrown[0], *thrown[1]], starter, crib=True).total)

    def _play(
        self, hands: dict[int, list[Card]], starter: Card, thrown: dict[int, Sequence[Card]]
    ) -> Iterator[PointsWon]:
        played: list[Card | None] = []
        last = self._dealer
        while any(hands.values()):
            pile: list[Card] = []
            room, waiting = LIMIT, [who for who in (1 - last, last) if hands[who]]
            while waiting and room:
                who = waiting.pop(0)
                seen = Seen(hands[who].copy(), played.copy(), starter, thrown[who])
                card = self._players[who].card(seen, self._scores_for(who))
                fitting = [each for each in hands[who] if each.value <= room]
                if card not in fitting and (fitting or card):
                    raise ValueError(f"{card} is not a legal choice from {hands[who]} after {played}.")
                played.append(card)
                if card:
                    hands[who].remove(card)
                    pile.append(card)
                    room, last = room - card.value, who
                    waiting += [who] if hands[who] else []
                    yield PointsWon(who, "play", count_play(pile).total)
            if room:
                yield PointsWon(last, "play", 1)

    def _scores_for(self, who: int) -> Scores:
        return None if self._scores is None else (self._scores[who], self._scores[1 - who])


class PlayedGame(NamedTuple):
    winner: int
    scores: list[int]
    deals: list[tuple[int, int, int]]  # before each: who dealt, the dealer's score and pone's

    @property
    def skunks(self) -> int:
        """1 for a skunk, and 2 for a double."""
        return min((TARGET - 1 - min(self.scores)) // SKUNK_MARGIN, 2)

    def match_points(self, player: int, stakes: Stakes) -> float:
        return stakes[self.skunks] if player == self.winner else -stakes[self.skunks]


def play_game(players: Sequence[BoardPlayer], seed: int, start: tuple[int, int] = (0, 0)) -> PlayedGame:
    """A game that player 0 deals first."""
    dice, scores, dealer, deals = random.Random(seed), list(start), 0, []
    while True:
        deals.append((dealer, scores[dealer], scores[1 - dealer]))
        for award in PlayedDeal(players, dealer, scores).awards(dice):
            scores[award.player] += award.points
            if scores[award.player] >= TARGET:
                return PlayedGame(award.player, scores, deals)
        dealer = 1 - dealer


def share_of_pair(one: BoardPlayer, other: BoardPlayer, seed: int) -> float:
    """What `one` wins of two games with the same cards, one from each seat."""
    return ((play_game((one, other), seed).winner == 0) + (play_game((other, one), seed).winner == 1)) / 2
