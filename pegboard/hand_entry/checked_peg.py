"""Checking a hand against what was pegged for it: who pegged, and how much."""

from itertools import accumulate, takewhile

from pegboard.cards.card import Card
from pegboard.game.actions.checking import Coverage
from pegboard.game.entries import Hand
from pegboard.game.game import Game
from pegboard.game.house import LONGEST_PEG, Colour
from pegboard.game.scoring import Move, recount
from pegboard.game.values import replace
from pegboard.hand_entry.draft import Blank, Draft, Question, yes_or_no
from pegboard.hand_entry.owner import earlier_counts
from pegboard.hand_entry.situation import Situation


def ask_pegged(now: Situation) -> Draft | Blank:
    draft = now.draft
    return draft if draft.owner and draft.claim is not None else Blank("pegged", draft)


def likely_pegs(game: Game, cards: tuple[Card, ...]) -> list[tuple[Colour, int]]:
    """What may have been pegged for these cards: the last move first, and never by what they are worth."""
    found: list[tuple[tuple[int, int], Colour, int]] = []
    for colour in [game.winner] if game.winner else game.colours:
        pegs = _unchecked(game, colour)
        last = max(pegs, default=-1)
        in_a_row = takewhile(pegs.__contains__, range(last, -1, -1))  # a pause splits one move in two
        sums = [points for points in accumulate(pegs[place] for place in in_a_row) if points <= LONGEST_PEG]
        found += [((game.deal.number, last), colour, points) for points in sums]
        if earlier := _count_of(game, colour, cards):
            move, hand = earlier
            found.append(((move.deal, move.entry), colour, _pegged_for(move, hand)))
    latest_first = sorted(found, key=lambda each: each[0], reverse=True)
    return list(dict.fromkeys((colour, points) for _, colour, points in latest_first))


def _unchecked(game: Game, colour: Colour) -> dict[int, int]:
    """The pegs that no check has been about, not even in part."""
    coverage = Coverage(game.deal, colour)
    checked = {place for places in coverage.checks.values() for place in places}
    return {place: points for place, points in coverage.unchecked.items() if place not in checked}


def _count_of(game: Game, colour: Colour, cards: tuple[Card, ...]) -> tuple[Move, Hand] | None:
    return next(((move, hand) for move, hand in earlier_counts(game, cards) if move.colour == colour), None)


def _pegged_for(move: Move, hand: Hand) -> int:
    return move.parts[-1][1] if hand.claim is None else hand.claim


def find_earlier_count(now: Situation) -> Draft | Question:
    """Cards that were counted before are that hand again, unless a new peg is what is being checked."""
    draft, game = now.draft, now.game
    if draft.is_repeat is not None or draft.owner is None:
        return draft
    earlier = _count_of(game, draft.owner, draft.cards)
    if earlier is None:
        return draft
    move, hand = earlier
    since = move.entry if move.deal == game.deal.number else -1
    if Coverage(game.deal, draft.owner).pegged_again(draft.claim or 0, since):
        return draft
    count = recount(hand)
    again = replace(
        draft,
        cards=(*draft.cards, *hand.cards[len(draft.cards) :]),
        crib=hand.crib if draft.crib is None else draft.crib,
        flush=draft.flush or count.flush or None,
        nobs=True if count.nobs else draft.nobs,
        is_repeat=True,
    )
    if draft.claim or not _pegged_for(move, hand) or game.winner:
        return again
    # Points were pegged for that count and none for this, so it may be a like hand, which is simply counted.
    another = replace(draft, verb="peg", is_repeat=False)
    return yes_or_no("cards", "Same hand again?", ("Another hand", another), ("Check it again", again))
