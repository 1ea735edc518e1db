"""What is known of the open deal: its starter, its dealer, whose hand is next, and where it began."""

from functools import lru_cache
from typing import NamedTuple

from pegboard.cards.card import Card, ranks_of
from pegboard.game.entries import Counted, Deal, Entry, Laid, Pegged, Resumed, Starter, Vouched
from pegboard.game.game import Game
from pegboard.game.house import Colour, HouseRules
from pegboard.game.scoring import score_deal
from pegboard.game.values import Value, replace
from pegboard.hand_entry.places import Places


class NextHand(NamedTuple):
    colour: Colour
    crib: bool


class LaidHand(NamedTuple):
    """What one seat laid in the play, which with five cards may be less than its hand."""

    seat: int
    colour: Colour
    cards: tuple[Card, ...]


class Known(Value, frozen=True):
    places: Places  # where the next hand may fall
    start_is_known: bool  # the deal at the table began with the first of these entries
    any_pegs: bool  # by button, at any time in this deal
    turn_is_in_doubt: bool  # whatever the places say
    hands: tuple[Counted, ...]  # the last one, and those before it with no peg between
    laid: tuple[LaidHand, ...] = ()  # those that the show has not passed
    last_starter: Card | None = None  # which may be a finished deal's
    pegs: tuple[Pegged, ...] = ()  # by button, since the last cards

    @property
    def starter(self) -> Card | None:
        """Pegs after a hand put it in doubt. One that was only cut holds through the pegs of one play."""
        most_pegged = 0 if self.hands else self.places.rules.variant.plausible_play
        return self.last_starter if sum(peg.points for peg in self.pegs) <= most_pegged else None

    @property
    def dealer(self) -> Colour | None:
        return self.places.dealer

    @property
    def next_owner(self) -> Colour | None:
        """With nothing pegged by button, the next hand entered is taken to be the next in turn."""
        return None if self.pegs or self.turn_is_in_doubt else self.places.to_come().owner

    @property
    def next_hand(self) -> NextHand | None:
        owner, crib = self.next_owner, self.places.to_come().crib
        return NextHand(owner, crib) if owner and crib is not None else None

    def out_of_turn(self) -> "Known":
        return replace(self, places=self.places.anywhere())

    def seat_that_laid(self, owner: Colour, held: tuple[Card, ...]) -> int | None:
        """Cards that were laid in the play and are still to be counted say just where the show stands."""
        own = (hand for hand in self.laid if hand.colour == owner)
        return next((hand.seat for hand in own if ranks_of(hand.cards) == ranks_of(held)), None)


def what_is_known(game: Game, ignoring_pegs: int = 0) -> Known:
    """`ignoring_pegs` leaves out that many of the last pegs, which are known to hide nothing."""
    return _follow(game.deal, game.rules, ignoring_pegs)


@lru_cache(maxsize=16)
def _follow(deal: Deal, rules: HouseRules, ignoring_pegs: int) -> Known:
    entries = _without_harmless_pegs(deal, ignoring_pegs)
    first_move = min(_indexes(entries, Pegged, Laid, Counted, Resumed), default=0)
    any_pegs = bool(_indexes(entries, Pegged))
    first_turn, laid = Places(rules).at(deal.dealer, 0), _laid_hands(deal, rules)
    known = Known(
        places=first_turn,
        start_is_known=_start_is_known(entries, first_move),
        any_pegs=any_pegs,
        turn_is_in_doubt=_turn_is_in_doubt(deal, rules, any_pegs),
        hands=_last_hands(entries),
    )
    for index, entry in entries.items():
        match entry:
            case Pegged() if index == first_move:  # every play pegs something, so this hides no hand
                known = replace(known, pegs=(entry,))
            case Pegged():
                known = replace(known.out_of_turn(), pegs=(*known.pegs, entry))
            case Starter(card):
                known = replace(known, last_starter=card)
            case Laid():  # a play that goes on is the same deal, whatever was pegged in the midst of it
                known = replace(known, places=first_turn, pegs=(), laid=laid)
            case Counted():
                known = _after_hand(replace(known, last_starter=entry.hand.cards[-1]), deal, index, entry)
            case Vouched(known=True):
                known = replace(known, places=known.places.dealt_by(deal.dealer))
            case Vouched():
                known = known.out_of_turn()
            case Resumed(position):  # earlier entries may be missing, so this is all there is to go on
                known = replace(known, places=first_turn.at(deal.dealer, len(position.shown)), laid=laid)
                if position.pegged_by_hand or position.lost or position.dealer_unknown:
                    known = known.out_of_turn()
    return known


def _after_hand(known: Known, deal: Deal, index: int, counted: Counted) -> Known:
    if counted.way == "check" and not _pegs_checked_at(deal, index):
        return known.out_of_turn()  # a check of an older peg says nothing of where the deal stands
    seat = counted.seat
    if owner := counted.ruling.colour or counted.owner:
        seat = known.seat_that_laid(owner, counted.hand.cards[:-1])
        if seat is None or not deal.uses_starter(counted.hand):
            return replace(known, places=known.places.of(owner).following(), pegs=())
    next_seat = (seat or 0) + 1
    laid = tuple(hand for hand in known.laid if hand.seat >= next_seat)
    return replace(known, places=known.places.at(deal.dealer, next_seat), laid=laid, pegs=())


def _last_hands(entries: dict[int, Entry]) -> tuple[Counted, ...]:
    last_hand = max(_indexes(entries, Counted), default=-1)
    peg_before = max((peg for peg in _indexes(entries, Pegged) if peg < last_hand), default=-1)
    return tuple(
        entry for index, entry in entries.items() if isinstance(entry, Counted) and index > peg_before
    )


def _start_is_known(entries: dict[int, Entry], first_move: int) -> bool:
    """A peg may be another deal's, unless it is the first move since the cut, or the play went on."""
    cut = max(_indexes(entries, Starter, Vouched), default=-1)
    end_of_play = max(_indexes(entries, Laid), default=first_move)
    began_unseen = any(isinstance(entry, Resumed) and entry.began_unseen for entry in entries.values())
    return not began_unseen and all(cut < peg <= end_of_play for peg in _indexes(entries, Pegged))


def _turn_is_in_doubt(deal: Deal, rules: HouseRules, any_pegs: bool) -> bool:
    """Released key sequences name the owner here, and that button would peg if nothing were asked."""
    hands = [entry for entry in deal.entries if isinstance(entry, Counted)]
    is_out_of_order = any(hand.way != "show" or (any_pegs and rules.players > 2) for hand in hands)
    return is_out_of_order or score_deal(deal, rules).position.dealer_unknown


def _laid_hands(deal: Deal, rules: HouseRules) -> tuple[LaidHand, ...]:
    """As the play left them, before any hand at the show took their place."""
    end_of_play = max(_indexes(dict(enumerate(deal.entries)), Laid, Resumed), default=-1)
    sheet = score_deal(replace(deal, entries=deal.entries[: end_of_play + 1]), rules)
    seats = [seat for seat in range(rules.players) if seat not in sheet.position.shown]
    return tuple(LaidHand(seat, sheet.colour_at(seat), sheet.position.cards_of(seat)) for seat in seats)


def _without_harmless_pegs(deal: Deal, ignoring_pegs: int) -> dict[int, Entry]:
    """By index. A peg that was checked is a hand that was entered, and one backwards is a mend."""
    entries = {i: e for i, e in enumerate(deal.entries) if not (isinstance(e, Pegged) and e.points <= 0)}
    checked = [peg for index in entries for peg in _pegs_checked_at(deal, index)]
    harmless = {*checked, *_indexes(entries, Pegged)[::-1][:ignoring_pegs]}
    return {index: entry for index, entry in entries.items() if index not in harmless}


def _pegs_checked_at(deal: Deal, index: int) -> list[int]:
    match deal.entries[index]:
        case Counted(way="check", owner=str() as owner, hand=hand):
            return pegs_for_check(deal.entries[:index], owner, hand.claim or 0)
    return []


def pegs_for_check(entries: tuple[Entry, ...], owner: Colour, points: int) -> list[int]:
    """The indexes of the last moves, if they are this player's pegs and add up to just these points."""
    found: list[int] = []
    for index, entry in reversed(list(enumerate(entries))):
        if isinstance(entry, Pegged) and entry.colour == owner and 0 < entry.points <= points:
            found.append(index)
            points -= entry.points
        elif isinstance(entry, Pegged | Laid | Counted):
            break
    return [] if points else found


def _indexes(entries: dict[int, Entry], *kinds: type[Entry]) -> list[int]:
    return [index for index, entry in entries.items() if isinstance(entry, kinds)]
