"""Mending the play, and finding the goes that nobody entered when a hand is not the one that was laid."""

from collections import Counter
from collections.abc import Sequence

from pegboard.cards.card import Card
from pegboard.cards.pile import LIMIT
from pegboard.cards.refusals import AgainstRules
from pegboard.game import commands as say
from pegboard.game.entries import Deal, Entry, Laid, Resumed, Ruling
from pegboard.game.game import Game
from pegboard.game.play import Play, take_turn
from pegboard.game.step import Step, perform
from pegboard.game.values import replace

Turns = tuple[Card | None, ...]  # a deal's play, pone first. None is a go
Ranks = Counter[int]


@perform.register
def amend_play(command: say.AmendPlay, step: Step) -> None:
    deal = step.game.deal
    if not _laid(deal):
        raise AgainstRules("No card has been laid in this deal. Use 'play' and 'go'.")
    if _is_broken(deal):
        raise AgainstRules("The board no longer holds all of this play. Mend its points with 'amend'.")
    step.mend(with_play(deal, command.turns), "recount")


def with_play(deal: Deal, turns: Turns) -> Deal:
    """Each turn takes the place of an old one, so that pegs between them keep their order."""
    places = [place for place, entry in enumerate(deal.entries) if isinstance(entry, Laid)]
    true = {place: [Laid(card)] for place, card in zip(places, turns, strict=False)}
    if len(turns) > len(places):
        true[places[-1]] += map(Laid, turns[len(places) :])
    entries: list[Entry] = []
    for place, entry in enumerate(deal.entries):
        entries += true.get(place, []) if isinstance(entry, Laid) else [entry]
    return replace(deal, entries=tuple(entries))


def with_missed_goes(game: Game, seat: int, hand: Sequence[Card]) -> Turns | None:
    """The same cards with the goes put right, if that is all it takes for this seat to have held this hand.

    A go that nobody entered gives the next card to the wrong player. With two hands known, every go follows.
    """
    laid = _whole_play(game)
    if not laid:
        return None
    return _with_goes(game, laid, {seat: _ranks(hand), 1 - seat: _ranks(laid) - _ranks(hand)})


def _with_goes(game: Game, order: list[Card], hands: dict[int, Ranks]) -> Turns | None:
    """None unless these hands could have been laid in this order."""
    held = {seat: ranks.copy() for seat, ranks in hands.items()}
    if any(ranks.total() != game.rules.hand_size for ranks in held.values()):
        return None
    play = Play(((), ()))
    turns: list[Card | None] = []
    for card in order:
        while all(play.count + min(rank, 10) > LIMIT for rank in +held[play.turn or 0]):
            play, _ = take_turn(play, None, game.rules)
            turns.append(None)
        if not held[play.turn or 0][card.rank] or play.count + card.value > LIMIT:
            return None
        held[play.turn or 0][card.rank] -= 1
        play, _ = take_turn(play, card, game.rules)
        turns.append(card)
    return tuple(turns)


def _whole_play(game: Game) -> list[Card]:
    """All eight cards of a six-card play for two, unless the players have mended its points themselves."""
    laid = _laid(game.deal)
    cards = [entry.card for entry in laid if entry.card]
    untouched = not _is_broken(game.deal) and all(entry.ruling == Ruling() for entry in laid)
    return cards if untouched and game.rules.variant.has_strategy and len(cards) == 8 else []


def _laid(deal: Deal) -> list[Laid]:
    return [entry for entry in deal.entries if isinstance(entry, Laid)]


def _is_broken(deal: Deal) -> bool:
    return any(isinstance(entry, Resumed) for entry in deal.entries)


def _ranks(cards: Sequence[Card]) -> Ranks:
    return Counter(card.rank for card in cards)
