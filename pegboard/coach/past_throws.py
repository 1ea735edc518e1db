"""What the board knows of a throw that was made: the six cards, whose crib it was, and the scores then."""

from contextlib import suppress

from pegboard.cards.card import SUITS, Card, check_possible, faces
from pegboard.cards.refusals import AgainstRules, BadCards
from pegboard.game import solo
from pegboard.game.entries import Counted, Deal, Dealt, Hand, Resumed, Vouched
from pegboard.game.game import Game
from pegboard.game.house import Colour
from pegboard.game.scoring import Move, recount
from pegboard.game.values import Value

Cards = tuple[Card, ...]


class PastThrow(Value, frozen=True):
    kept: Cards
    thrown: Cards
    own_crib: bool | None  # None if it is not known
    scores: tuple[int, int] | None  # the player's and the other's at the throw, if they are known
    made_up: Cards = ()  # of those kept, the ones that were given a suit only to make their flush

    def as_said(self, cards: Cards) -> Cards:
        return tuple(Card(card[0]) if card in self.made_up else card for card in cards)


def past_throw(game: Game, colour: Colour, thrown: Cards) -> PastThrow:
    if len(thrown) != 2:
        raise BadCards(f"A throw is two cards, not {len(thrown)}.")
    if game.rules.real_cards:
        return _from_last_hand(game, colour, thrown)
    return _from_dealt_cards(game, colour, thrown)


def _scores_before(game: Game, deal: Deal, colour: Colour) -> tuple[int, int] | None:
    points = game.points_with([move for move in game.open_moves if move.deal < deal.number])
    scores = dict(zip(game.colours, points, strict=True))
    if not all(0 <= score < game.target for score in points):  # as it may be after a mend
        return None
    return scores[colour], scores[game.rules.after(colour)]


def _from_dealt_cards(game: Game, colour: Colour, thrown: Cards) -> PastThrow:
    """Any two of the six that were dealt, in this deal or the one before."""
    seen = [(deal, deal.dealt) for deal in game.deals[-2:] if deal.dealt and _may_be_judged(deal, colour)]
    if not seen:
        when = "you have thrown" if colour == "red" else "the crib is counted"
        raise AgainstRules(f"There is no throw to judge until {when}.")
    for deal, dealt in reversed(seen):
        with suppress(BadCards):
            two = _two_meant(dealt, colour, thrown)
            kept = tuple(card for card in solo.six_of(dealt, colour) if card not in two)
            return PastThrow(kept, two, deal.dealer == colour, _scores_before(game, deal, colour))
    six = faces(solo.six_of(seen[-1][1], colour))
    raise BadCards(f"{game.names.said(colour)} was not dealt {faces(thrown)}. The six cards were {six}.")


def _may_be_judged(deal: Deal, colour: Colour) -> bool:
    """The board's own six stay hidden until the crib is counted."""
    if colour == "red":
        return bool(deal.dealt and deal.dealt.crib)
    return any(isinstance(entry, Counted) and entry.hand.crib for entry in deal.entries)


def _two_meant(dealt: Dealt, colour: Colour, named: Cards) -> Cards:
    """Ranks alone mean the cards that were really thrown, as far as they can."""
    ways = solo.ways_to_name(named, solo.six_of(dealt, colour))
    return max(ways, key=lambda way: sum(card in dealt.crib for card in way))


def _from_last_hand(game: Game, colour: Colour, thrown: Cards) -> PastThrow:
    hands = [(m, m.hand) for m in game.open_moves if m.colour == colour and m.hand and not m.hand.crib]
    if not hands:
        raise AgainstRules(
            f"The board has not seen {game.names.said(colour)}'s last hand. Enter it first, "
            "or ask for the best throw from all six cards."
        )
    move, hand = hands[-1]
    kept, made_up = _with_flush(hand, thrown)
    check_possible([*kept, hand.cards[-1], *thrown], " with the hand and the starter")
    deal = game.deal_of(move)
    if not (move.in_turn and _keeps_its_dealer(deal, move)):
        return PastThrow(kept, thrown, None, None, made_up)
    scores = _scores_before(game, deal, colour) if deal.followed else None
    return PastThrow(kept, thrown, deal.dealer == colour, scores, made_up)


def _with_flush(hand: Hand, thrown: Cards) -> tuple[Cards, Cards]:
    """The four kept, in one suit if they pegged a flush, and those of them whose suit is made up."""
    kept, starter, flush = hand.cards[:-1], hand.cards[-1], recount(hand).flush
    if not flush:
        return kept, ()
    named = [card.suit for card in hand.cards[:flush] if card.suit]
    # A suit that no other card has cannot clash with one, or suggest a second flush.
    unused = [suit for suit in SUITS if all(card.suit != suit for card in (starter, *thrown))]
    suited = tuple(Card(card[0] + (named or unused)[0]) for card in kept)
    return suited, () if named else suited


def _keeps_its_dealer(deal: Deal, move: Move) -> bool:
    """A dealer who was named after this hand may be a later deal's."""
    return not any(isinstance(entry, Vouched | Resumed) for entry in deal.entries[move.entry :])
