"""The play so far, as the player in turn sees it."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from pegboard.cards.card import Card, check_possible
from pegboard.cards.hand import count_hand
from pegboard.cards.pile import LIMIT
from pegboard.cards.refusals import AgainstRules, BadCards
from pegboard.game.house import HouseRules
from pegboard.game.play import LOWEST_GO, Play, take_turn
from pegboard.strategy.arguments import listed, low_to_high, read_throw
from pegboard.strategy.holdings import HAND_SIZE, PIPS, rank_of, unseen_ranks
from pegboard.strategy.tables import EMPTY_PILE, table

SIX_CARDS_FOR_TWO = HouseRules()


class TurnSeen(NamedTuple):
    seat: int
    card: Card | None  # None is a go
    count_before: int
    pile: int  # before the turn, as tables.py numbers it


class PlaySeen(Struct, frozen=True):
    """The play, as the player in turn sees it."""

    seat: int
    hand: tuple[Card, ...]
    cut: Card | None  # the starter, if it is known
    thrown: tuple[Card, ...]  # empty if they are not known
    turns: tuple[TurnSeen, ...]
    on_table: tuple[Card, ...]  # the cards of this count
    pile: int
    pegs: tuple[int, ...]  # in this play so far, by seat

    @property
    def starter(self) -> Card:
        """Only play for points can do without it."""
        if self.cut is None:
            raise BadCards("At a score, the best card depends on the starter. Give that too.")
        return self.cut

    @property
    def set_aside(self) -> tuple[Card, ...]:
        """The cards that I know to be out of the play."""
        return (self.cut, *self.thrown) if self.cut else self.thrown

    @property
    def count(self) -> int:
        return sum(card.value for card in self.on_table)

    @property
    def legal(self) -> list[Card]:
        room = LIMIT - self.count
        return [card for card in self.hand if card.value <= room]

    @property
    def legal_ranks(self) -> list[int]:
        """From the highest down."""
        return sorted({rank_of(card) for card in self.legal}, reverse=True)

    @property
    def kept(self) -> list[Card]:
        return [*self.hand, *(turn.card for turn in self.turns if turn.card and turn.seat == self.seat)]

    @property
    def my_show(self) -> int:
        """What my four cards will count."""
        return count_hand(self.kept, self.starter).total

    @property
    def their_laid(self) -> list[Card]:
        return [turn.card for turn in self.turns if turn.card and turn.seat != self.seat]

    @property
    def seen(self) -> list[Card]:
        return [*self.hand, *self.set_aside, *(turn.card for turn in self.turns if turn.card)]

    @property
    def their_least_pips(self) -> int:
        """The lowest card that they can still hold, going by their goes."""
        counts = (turn.count_before for turn in self.turns if not turn.card and turn.seat != self.seat)
        return LIMIT + 1 - min(counts, default=LIMIT)

    @property
    def unseen_by_goes(self) -> list[int]:
        """How many cards of each rank the opponent could hold."""
        least = self.their_least_pips
        return [left if PIPS[rank] >= least else 0 for rank, left in enumerate(unseen_ranks(self.seen))]

    def check_goes(self) -> None:
        if sum(self.unseen_by_goes) < HAND_SIZE - len(self.their_laid):
            raise BadCards("The opponent said go, but every card that they could hold would have fitted.")


def read_position(
    hand: Iterable[Card], played: Iterable[Card | None], starter: Card | None, thrown: Iterable[Card] | None
) -> PlaySeen:
    hand, played = low_to_high(hand), listed(played)
    thrown = () if thrown is None else read_throw(thrown)
    check_possible(low_to_high([*hand, *thrown, *(card for card in (starter, *played) if card is not None)]))
    play, pile, turns, pegs = Play(laid=((), ())), EMPTY_PILE, [], [0, 0]
    for card in played:
        if play.turn is None:
            raise AgainstRules("The play is over after eight cards.")
        turns.append(TurnSeen(play.turn, card, play.count, pile))
        play, points = _after_turn(play, card)
        pegs[play.last] += points
        if not play.pile:
            pile = EMPTY_PILE
        elif card:
            pile = table("pile_after")[pile + rank_of(card)]
    seat = play.last if play.turn is None else play.turn
    _check_hand(play, seat, hand)
    return PlaySeen(seat, hand, starter, thrown, tuple(turns), play.pile, pile, tuple(pegs))


@lru_cache(maxsize=32)  # each question about a deal repeats the turns of the one before
def _after_turn(play: Play, card: Card | None) -> tuple[Play, int]:
    # The referee would refuse these two as well, but in words meant for a player at the board.
    if card is None and play.count < LOWEST_GO:
        raise AgainstRules(f"Nobody can say go at {play.count}, where any card fits.")
    if card and play.count + card.value > LIMIT:
        raise AgainstRules(f"{card.face} on {play.count} passes 31. Give None for each player's go.")
    if card:
        _check_goes(play, card)
    play, scored = take_turn(play, card, SIX_CARDS_FOR_TWO)
    return play, sum(item.points for item in scored)


def _check_goes(play: Play, card: Card) -> None:
    if count := play.missed_chance(card):
        raise AgainstRules(f"A player who held {card} said go at {count}, where it fits.")


def _check_hand(play: Play, seat: int, hand: Sequence[Card]) -> None:
    left = [HAND_SIZE - len(laid) for laid in play.laid]
    if not hand:
        if all(left):
            raise BadCards("The hand is empty, but neither player has laid four cards.")
        return
    if len(hand) != left[seat]:
        raise BadCards(
            f"The player in turn has {left[seat]} of four cards left, not {len(hand)}. "
            "Give every card and go so far, pone first."
        )
    _check_goes(play, hand[0])
