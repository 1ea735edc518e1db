"""Applying commands to a game, as one step."""

from collections.abc import Iterable

from pegboard.game import actions  # noqa: F401 (importing them registers them)
from pegboard.game import commands as say
from pegboard.game.entries import Heels, Resumed, Starter
from pegboard.game.game import Game
from pegboard.game.one_pack import check_deals
from pegboard.game.scoring import score_deal
from pegboard.game.step import Evening, Step, perform
from pegboard.game.values import replace

# A game by buttons and typed hands is one long deal to the board. No real deal has this many entries.
MOST_ENTRIES = 64
KEPT_ENTRIES = 48


def apply(game: Game, commands: Iterable[say.GameCommand], evening: Evening | None = None) -> Step:
    step = Step(game, evening)
    for step.command in commands:
        _check_allowed(step, step.command)
        before = step.game
        perform(step.command, step)
        check_deals(before, step.game)
    if step.changed and step.game.number == game.number:
        lanes = zip(game.back_pegs, game.scores.values(), step.game.scores.values(), strict=True)
        back_pegs = tuple(was if now > was else min(back, now) for back, was, now in lanes)
        just_pegged = isinstance(step.command, say.Peg) and step.command.points > 0
        step.game = _settled(replace(step.game, back_pegs=back_pegs, just_pegged=just_pegged))
    return step


def _check_allowed(step: Step, command: say.GameCommand) -> None:
    if not _may_follow_a_win(command, step.game):
        step.require_live()
    if colour := getattr(command, "colour", None) or getattr(command, "owner", None):
        step.require_seated(colour)


def _may_follow_a_win(command: say.GameCommand, game: Game) -> bool:
    """A win may rest on a mistake, so it can still be checked and mended."""
    match command:
        case say.Check(owner):
            return owner == game.winner
        case say.Amend() | say.AmendCards() | say.AmendSuits() | say.NextDeal(with_pegs=True):
            return game.rules.real_cards
    return isinstance(command, say.NewGame | say.EndMatch | say.Count | say.DealerUnknown)


def _settled(game: Game) -> Game:
    """Add up what is too old to mend, so that a step costs the same however long the game is."""
    if game.winner:
        return game
    deal, moves = game.deal, game.open_moves
    if len(deal.entries) <= MOST_ENTRIES:
        mendable = {deal.number, *(move.deal for move in game.moves)}
        old = [move for move in moves if move.deal not in mendable]
        kept = tuple(each for each in game.deals if each.number in mendable)
        return replace(game, settled=game.tallies(old), deals=kept)
    head, tail = deal.entries[:-KEPT_ENTRIES], deal.entries[-KEPT_ENTRIES:]
    cut = {place: entry for place, entry in enumerate(head) if isinstance(entry, Starter | Heels)}
    old = [m for m in moves if m.deal != deal.number or (m.entry < len(head) and m.entry not in cut)]
    resumed = Resumed(score_deal(replace(deal, entries=head), game.rules).position, began_unseen=True)
    deal = replace(deal, entries=(*cut.values(), resumed, *tail))
    return replace(game, settled=game.tallies(old), deals=(deal,))
