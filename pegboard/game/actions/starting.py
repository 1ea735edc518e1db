"""Starting a game, and the match that it belongs to."""

from pegboard.cards.refusals import AgainstRules
from pegboard.game import commands as say
from pegboard.game.claims import WITH_PENALTIES
from pegboard.game.commands import NewGame
from pegboard.game.entries import Deal
from pegboard.game.game import Game, Tally
from pegboard.game.house import COLOURS, Colour, HouseRules, worth_of
from pegboard.game.people import Match, Names, person
from pegboard.game.scoring import Award
from pegboard.game.solo import shuffled
from pegboard.game.step import Step, perform
from pegboard.game.values import replace
from pegboard.game.variants import variant_for


def loser_of(last: Game, rules: HouseRules, names: Names) -> Colour | None:
    """Where the lowest scorer of the last finished game now sits, or else whoever has come in their place."""
    stayed = [colour for colour in rules.colours if colour in last.colours]
    loser = min(stayed, key=last.scores.__getitem__) if last.winner else last.untouched and last.loser
    if not loser:
        return None
    others = {names.seat_of(last.names.said(colour)) for colour in last.colours if colour != loser}
    free = [colour for colour in (loser, *rules.colours) if colour not in others]
    return next(
        (colour for colour in (names.seat_of(last.names.said(loser)), *free) if colour in rules.colours), None
    )


def rules_for(last: Game, new: NewGame) -> HouseRules:
    old = last.rules
    players, cards, claims = new.players or old.players, new.cards or old.cards, new.claims or old.claims
    against = None if new.against == "nobody" else new.against or old.against
    variant = variant_for(cards, players)
    if against and not variant.has_strategy:
        raise AgainstRules("The board plays only six cards, for two. Choose those, or play against nobody.")
    target = new.target or (old.target if variant.target == old.variant.target else variant.target)
    claims = "friendly" if claims in WITH_PENALTIES and not variant.has_penalties else claims
    points = new.points or old.points
    return HouseRules(target, players, claims, cards, points == "club", against, points == "plain")


@perform.register
def new_game(new: NewGame, step: Step) -> None:
    evening = step.evening
    last, rules = step.game, rules_for(step.game, new)
    if new.claims not in (None, rules.claims):
        step.warnings.append("With three players claims are always friendly.")
    names = evening.names or last.names
    for colour, name in new.names:
        names = names.seating(colour, name)
    if any(person(names.chosen.get(colour, "")) != person(name) for colour, name in new.names if name):
        raise AgainstRules("Two players have the same name. Give each their own.")
    names = names.facing(rules.against)
    loser = loser_of(last, rules, names)
    start, deal = (0,) * len(rules.colours), Deal(1, new.dealer or loser or COLOURS[0])
    match = _match_for(last, new, worth_of(rules.points, evening.worth))
    step.game = Game(last.number + 1, rules, names, start, start, tuple(map(Tally, start)), deals=(deal,))
    seed = (evening.seed if new.seed is None else new.seed) if rules.against else 0
    step.game = replace(step.game, match=match, loser=loser, seed=seed)
    step.put(shuffled(step.game, deal.number, deal.dealer))
    step.require_seated(deal.dealer)
    starts = [Award(colour, points, "head start") for colour, points in new.starts if points]
    if rules.variant.for_last:
        starts.append(Award(rules.after(deal.dealer), rules.variant.for_last, "three for last"))
    open_with(step, starts)
    if step.game.winner:
        raise AgainstRules(f"That would start a player on the last hole of a game to {rules.target}.")


def _match_for(last: Game, new: NewGame, worth: tuple[int, int, int]) -> Match | None:
    if new.match is None and last.match and last.match_goes_on:
        return Match(last.match.to, worth if new.points else last.match.worth, first=last.match.first)
    return Match(new.match, worth, first=last.number + 1) if new.match else None


def open_with(step: Step, awards: list[Award]) -> None:
    """Points that a player has before any deal."""
    for award in awards:
        step.require_seated(award.player)
    lanes = zip(COLOURS, step.game.opening, strict=True)
    opening = tuple(points + sum(a.points for a in awards if a.player == colour) for colour, points in lanes)
    step.game = replace(step.game, opening=opening)
    step.put(step.game.deal)
    step.awards += awards


@perform.register
def end_match(command: say.EndMatch, step: Step) -> None:
    step.game = replace(step.game, match=None)
