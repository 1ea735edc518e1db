"""Every way that a play can go from here, when I cannot see the opponent's cards.

Each hand that they may hold makes the move that its player would. I try every card, but must lay the same
one against all the hands that have looked alike so far.
"""

from typing import NamedTuple

import numpy as np

from pegboard.strategy.hidden_cards.card_facts import Hands
from pegboard.strategy.hidden_cards.lookups import FITTING, LOWEST_FOUR, RANKS_IN, RANKS_OF, WITHOUT, Array
from pegboard.strategy.hidden_cards.opponents import moves_made
from pegboard.strategy.hidden_cards.plays import Plays, each_once, is_over, turned
from pegboard.strategy.hidden_cards.reading import Reading


class Endings(NamedTuple):
    """One for each hand of theirs in each play that has ended."""

    play: Array  # its number in the whole search
    weight: Array
    my_need: Array
    their_need: Array
    their_show: Array


class Turn(NamedTuple):
    """The plays after one more move."""

    is_mine: bool
    plays: slice  # their numbers
    before: Array  # the number of the play that each came from


class Search:
    def __init__(self, now: Plays, my_cards: int, reading: Reading) -> None:
        """`now` is one play at my turn."""
        self._turns: list[Turn] = []
        plays, mine, numbers = Plays(*np.array(now)[:, None]), np.array([my_cards]), np.array([0])
        # One row for each hand of theirs in each play.
        hand, held = np.arange(len(reading.weights)), reading.hands.held
        play, is_mine, endings = np.zeros_like(hand), True, []
        while len(play):
            if is_mine:
                options = RANKS_OF[mine] & FITTING[plays.pile]
                row, place = _each_place(np.maximum(RANKS_IN[options], 1)[play])
                play, hand, held = play[row], hand[row], held[row]
                move = LOWEST_FOUR[options[play], place]
            else:
                hands = Hands(reading.hands.kept[hand], held, reading.hands.show[hand])
                move = moves_made(plays, play, hands, reading.kinds[hand])
                held = WITHOUT[held, move]
            plays, before, play = each_once(plays, play, move)
            mine = WITHOUT[mine[before], plays.move] if is_mine else mine[before]
            first = self._turns[-1].plays.stop if self._turns else 1
            self._turns.append(Turn(is_mine, slice(first, first + len(before)), numbers[before]))
            numbers = first + np.arange(len(before))

            has_ended = is_over(plays)[play]
            if has_ended.any():
                needs, ended = (plays.my_need, plays.their_need)[:: 1 if is_mine else -1], play[has_ended]
                endings.append((numbers[ended], hand[has_ended], needs[0][ended], needs[1][ended]))
                play, hand, held = play[~has_ended], hand[~has_ended], held[~has_ended]
            plays, is_mine = turned(plays), not is_mine
        number, hand, my_need, their_need = map(np.concatenate, zip(*endings, strict=True))
        self.endings = Endings(number, reading.weights[hand], my_need, their_need, reading.hands.show[hand])

    def averages(self, *at_each_ending: Array) -> Array:
        """[figure, rank that fits now, from the lowest up], if I go on to play for the first figure."""
        last = self._turns[-1].plays.stop
        totals = [np.bincount(self.endings.play, self.endings.weight * each, last) for each in at_each_ending]
        for turn in self._turns[:0:-1]:
            if turn.is_mine:
                # Of the plays that came from one, the best is written last, and so stays.
                order = totals[0][turn.plays].argsort(kind="stable")
                for total in totals:
                    total[turn.before[order]] = total[turn.plays][order]
            else:
                for total in totals:
                    np.add.at(total, turn.before, total[turn.plays].copy())
        return np.array([total[self._turns[0].plays] for total in totals])


def _each_place(counts: Array) -> tuple[Array, Array]:
    """Each row, as many times as its count, and 0, 1, 2 and so on beside those."""
    row = np.repeat(np.arange(len(counts)), counts)
    return row, np.arange(len(row)) - (counts.cumsum() - counts)[row]
