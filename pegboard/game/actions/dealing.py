"""Passing the deal, saying who dealt, and dealing again."""

from collections.abc import Sequence
from itertools import takewhile

from pegboard.cards.card import Card
from pegboard.cards.refusals import AgainstRules, BadCards
from pegboard.game import commands as say
from pegboard.game.actions.starting import open_with
from pegboard.game.entries import (
    Carried,
    Counted,
    Entry,
    Heels,
    Laid,
    Pegged,
    Position,
    Resumed,
    Starter,
    Vouched,
)
from pegboard.game.game import Game
from pegboard.game.house import Colour
from pegboard.game.scoring import Award, score_deal
from pegboard.game.solo import shuffled
from pegboard.game.step import Step, perform
from pegboard.game.values import replace


def _change_first_dealer(step: Step, dealer: Colour, is_first_deal: bool) -> None:
    """Three for last are the first pone's. If this deal is a later one after all, it is numbered so."""
    game = step.game
    if not game.rules.variant.for_last or game.deal.number > 1 or dealer == game.dealer:
        return
    if is_first_deal:
        points = game.rules.variant.for_last
        open_with(
            step, [Award(dealer, -points, "three for last"), Award(game.dealer, points, "three for last")]
        )
    else:
        step.game = replace(game, deals=(replace(game.deal, number=2),))


@perform.register
def pass_deal(command: say.NextDeal, step: Step) -> None:
    with_pegs = command.with_pegs
    game, entries = step.game, step.game.deal.entries
    following = shuffled(game, game.deal.number + 1, game.rules.after(game.dealer))
    moved = [
        place for place in _since_last_cards(entries) if with_pegs and isinstance(entries[place], Pegged)
    ]
    closed = replace(game.deal, entries=tuple(e for place, e in enumerate(entries) if place not in moved))
    following = replace(following, entries=tuple(entries[place] for place in moved))
    step.game = replace(game, deals=(*game.deals[:-1], closed, following))


def _since_last_cards(entries: tuple[Entry, ...]) -> range:
    """The places of the entries after the last card that was laid, or hand that was counted."""
    cards = [place for place, entry in enumerate(entries) if isinstance(entry, Laid | Counted)]
    return range(max(cards, default=-1) + 1, len(entries))


@perform.register
def set_dealer(command: say.SetDealer, step: Step) -> None:
    """Only the heels follow a change. The play and the shows keep their points, and begin again."""
    colour = command.colour
    game, deal = step.game, step.game.deal
    if colour == deal.dealer:
        return _take_up_again(step)
    _change_first_dealer(step, colour, not any(isinstance(entry, Pegged) for entry in deal.entries))
    entries = list(deal.entries)
    for move in score_deal(deal, game.rules).moves:
        entry = entries[move.entry]
        if isinstance(entry, Laid | Counted | Carried) and not move.is_penalty:
            entries[move.entry] = replace(entry, ruling=replace(entry.ruling, colour=move.colour))
    if not all(isinstance(entry, Starter | Heels) for entry in entries):
        entries.append(Resumed(Position(crib_marked=True), began_unseen=game.position.lost))
    step.mend(replace(step.game.deal, dealer=colour, entries=tuple(entries)), "heels")


@perform.register
def amend_dealer(amend: say.AmendDealer, step: Step) -> None:
    deal, colour = step.game.deal, amend.colour
    carried = any(isinstance(entry, Carried) for entry in deal.entries)
    if carried and colour != deal.dealer and not _could_be_one_deal(step.game):
        raise AgainstRules("Part of this deal was stored before an upgrade, without its cards. Use undo.")
    _change_first_dealer(step, colour, amend.deal == "first" if amend.deal else _could_be_one_deal(step.game))
    step.mend(replace(step.game.deal, dealer=colour), "mended")
    if not step.game.winner:
        _take_up_again(step)


def _take_up_again(step: Step) -> None:
    if step.game.position.lost or not step.game.crib_marker:
        step.enter(Vouched(True))


@perform.register
def doubt_dealer(command: say.DealerUnknown, step: Step) -> None:
    if not step.game.winner and (step.game.crib_marker or not step.game.position.lost):
        step.enter(Vouched(False))


def _could_be_one_deal(game: Game) -> bool:
    """False if the entries may span several deals at the table, which a mend of one must not sweep up."""
    entries = game.deal.entries
    hands = [entry.hand for entry in entries if isinstance(entry, Counted)]
    pegs = [entry.points for entry in entries if isinstance(entry, Pegged)]
    early = pegs[: len(list(takewhile(lambda entry: isinstance(entry, Pegged), entries)))]
    # Before a play, only heels can be pegged.
    most_before_cards = (
        2 if any(isinstance(entry, Laid) for entry in entries) else game.rules.variant.plausible_play
    )
    return (
        not any(isinstance(entry, Resumed) and entry.began_unseen for entry in entries)
        and sum(early) <= most_before_cards
        and sum(pegs) <= 2 * game.rules.variant.plausible_play
        and len(hands) <= game.rules.players  # one more was the crib, and ended its deal
        and len({hand.cards[-1].rank for hand in hands}) <= 1
    )


@perform.register
def misdeal(command: say.Misdeal, step: Step) -> None:
    game, entries = step.game, step.game.deal.entries
    counting = game.phase == "show" or any(isinstance(entry, Counted) for entry in entries)
    # A peg at the show may have been the crib, and then these cards are the finished deal's.
    may_be_over = counting and any(isinstance(entries[place], Pegged) for place in _since_last_cards(entries))
    if may_be_over or not _could_be_one_deal(game):
        raise AgainstRules("The board cannot tell where this deal began. Take its moves back with 'undo'.")
    step.mend(replace(step.game.deal, entries=()), "misdeal")


def lowest_cut(colours: Sequence[Colour], cards: Sequence[Card]) -> Colour:
    if len(cards) != len(colours):
        raise BadCards(f"Give one card for each of {', '.join(colours)}, not {len(cards)} in all.")
    ranks = [card.rank for card in cards]
    if ranks.count(min(ranks)) > 1:
        raise AgainstRules("The lowest cards tie. Cut again.")
    return colours[ranks.index(min(ranks))]


@perform.register
def cut_for_deal(command: say.CutForDeal, step: Step) -> None:
    set_dealer(say.SetDealer(lowest_cut(step.game.colours, command.cards)), step)
