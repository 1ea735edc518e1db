"""Checking what was pegged against the cards. A second check of the same thing replaces the first."""

from itertools import accumulate

from pegboard.cards.card import ranks_of
from pegboard.cards.refusals import AgainstRules
from pegboard.game import commands as say
from pegboard.game.actions.showing import check_nobs, verdict_on, with_starter
from pegboard.game.claims import check_decidable
from pegboard.game.entries import Counted, Deal, Hand, Pegged, Ruling
from pegboard.game.game import Game
from pegboard.game.house import Colour
from pegboard.game.scoring import Award, Move, count_as_said
from pegboard.game.step import Step, perform
from pegboard.game.values import replace, swapped


class Coverage:
    """Which of one colour's pegs in a deal each check was about, by their places among the entries."""

    def __init__(self, deal: Deal, colour: Colour) -> None:
        self.unchecked: dict[int, int] = {}  # the points of each peg that no check has covered
        self.checks: dict[int, list[int]] = {}
        for place, entry in enumerate(deal.entries):
            if isinstance(entry, Pegged) and entry.colour == colour and entry.points > 0:
                self.unchecked[place] = entry.points
            elif isinstance(entry, Pegged) and entry.colour == colour:
                self._cover(-entry.points)  # a peg that was moved back is no longer there to be checked
            elif isinstance(entry, Counted) and entry.way == "check" and entry.owner == colour:
                self.checks[place] = self._cover(entry.hand.claim or 0)

    def _cover(self, points: int) -> list[int]:
        latest_first = [place for place, left in reversed(self.unchecked.items()) if left]
        run = [sum(self.unchecked[place] for place in latest_first[:n]) for n in range(len(latest_first) + 1)]
        exact = [place for place in latest_first if self.unchecked[place] == points]
        covered = []
        for place in latest_first if points in run or not exact else exact:
            if taken := min(points, self.unchecked[place]):
                self.unchecked[place] -= taken
                points -= taken
                covered.append(place)
        return covered

    def could_hold(self, points: int, since: Move) -> bool:
        """Whether so many points were pegged apart from those of this counted hand."""
        first = max(self.checks.get(since.entry) or [since.entry])
        later = sum(left for place, left in self.unchecked.items() if place >= first)
        return points in self.unchecked.values() or later >= points

    def pegged_again(self, points: int, since: int) -> bool:
        """Whether just so many points were pegged after the hand at this place, and so are another's."""
        later = [left for place, left in reversed(self.unchecked.items()) if place > since and left]
        return points in later or points in accumulate(later)


@perform.register
def check(command: say.Check, step: Step) -> None:
    colour, hand = command.owner, command.hand
    game = step.game
    hand = with_starter(hand, game.deal.starter, game.rules.hand_size)
    is_this_deals = hand != command.hand  # it took the deal's starter
    count = count_as_said(hand)
    if hand.claim is None:
        if not (game.just_pegged and game.moves[-1].colour == colour):
            raise AgainstRules(f"The last step was not a peg by {colour}. Say how much with 'pegged N'.")
        hand = replace(hand, claim=game.moves[-1].points)
    pegged = hand.claim or 0
    earlier = _counted_already(game, colour, hand)
    entered = game.points[game.colours.index(colour)] - (earlier.points if earlier else 0)
    if pegged > entered and (earlier is None or earlier.is_check):
        raise AgainstRules(f"{colour.capitalize()} has only {entered}, so cannot have pegged {pegged}.")
    check_decidable(count, pegged)
    if is_this_deals:
        check_nobs(game.deal_of(earlier) if earlier else game.deal, hand, earlier.entry if earlier else None)
    if earlier:
        _count_again(step, earlier, hand)
    else:
        step.verdict = verdict_on(step.enter(Counted("check", hand, owner=colour)))


def _count_again(step: Step, earlier: Move, hand: Hand) -> None:
    deal, place = step.game.deal_of(earlier), earlier.entry
    entry = deal.entries[place]
    assert isinstance(entry, Counted)
    hand = replace(hand, crib=hand.crib or (entry.way == "show" and entry.hand.crib))
    if entry.way == "show":
        check_nobs(deal, hand, besides=place)
    step.awards += [Award(m.colour, -m.points, "taken back") for m in step.moves_of(deal, place) if m.points]
    entry = replace(entry, hand=hand, ruling=Ruling(entry.ruling.colour), penalty_ruling=Ruling())
    step.put(replace(deal, entries=swapped(deal.entries, place, entry)))
    moves = step.moves_of(deal, place)
    step.awards += [award for move in moves for award in move.awards]
    step.verdict = verdict_on(moves)


def _counted_already(game: Game, colour: Colour, hand: Hand) -> Move | None:
    """The count of these cards, or else of these points, if there is one."""
    counts = [(m, m.hand) for m in reversed(game.open_moves) if m.hand and m.colour == colour]
    coverage, pegged = Coverage(game.deal, colour), hand.claim or 0
    for move, counted in counts:
        this_deal = move.deal == game.deal.number
        other_hand = counted.crib != hand.crib and pegged in coverage.unchecked.values()
        same_starter = counted.cards[-1].may_be(hand.cards[-1])
        stale = this_deal and not same_starter and move.entry < max(coverage.unchecked, default=0)
        # The deal passes with its crib, which is just when that may be checked.
        in_reach = this_deal or (move.deal == game.deal.number - 1 and same_starter)
        again = coverage.pegged_again(pegged, move.entry if this_deal else -1)
        pegged_since = other_hand or again or (stale and coverage.could_hold(pegged, move))
        if in_reach and ranks_of(counted.cards[:-1]) == ranks_of(hand.cards[:-1]) and not pegged_since:
            return move
    for move, counted in counts:
        same_points = pegged and pegged in (counted.claim, move.parts[-1][1])
        if move.deal == game.deal.number and same_points and counted.crib == hand.crib:
            return None if coverage.could_hold(pegged, move) else move
    return None
