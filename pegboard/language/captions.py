"""Steps and moves in the few words that fit one line of the screen."""

from collections import Counter
from collections.abc import Iterable, Sequence

from pegboard.game import commands as say
from pegboard.game.game import Game
from pegboard.game.house import Colour
from pegboard.game.people import Names
from pegboard.game.scoring import Award, Move

_SHORT_REASONS = {"fifteen": "15", "thirty-one": "31", "last card": "last", "peg": "", "taken back": ""}


def caption(commands: say.Commands, game: Game, awards: Sequence[Award]) -> str:
    """A step, such as "RED +5 run, 31"."""
    command, names = say.main_command(commands), game.names
    totals = Counter[Colour]()
    for award in awards:
        totals[award.player] += award.points
    if isinstance(command, say.NewGame):
        return f"{game.rules.variant.name.capitalize() or 'New game'} to {game.target}"
    if isinstance(command, say.Misdeal):
        return "A misdeal"
    if len(totals) > 2:
        return "Points for all"
    if len(totals) > 1:
        return " ".join(f"{names.shown(colour)} {points:+}" for colour, points in totals.items())
    if not totals:
        return _without_points(command, game)
    colour, points = totals.popitem()
    if isinstance(command, say.AmendCards | say.AmendSuits):
        for move in game.moves[-command.back :][:1]:
            if move.hand and move.colour == colour:
                return f"{names.shown(colour)} {points:+}: cards make {move.parts[-1][1]}"
    reasons = ["check"] if isinstance(command, say.Check) else [award.reason for award in awards]
    return f"{names.shown(colour)} {points_caption(points, reasons)}"


def _without_points(command: say.GameCommand | None, game: Game) -> str:
    names, play = game.names, game.position.play
    match command:
        case say.Show() | say.PegHand() | say.Check() if hands := [m for m in game.moves if m.hand]:
            return move_caption(hands[-1], names)
        case say.DealerUnknown():
            return "Dealer unknown"
        case say.AmendPlay():
            return "Play mended"
        case say.EndMatch():
            return "Match ended"
        case say.NextDeal() | say.SetDealer() | say.CutForDeal() | say.AmendDealer():
            return f"{names.shown(game.dealer)} deals"
        case say.Cut() | say.SetStarter() if game.deal.starter:
            return f"Starter {game.deal.starter.face}"
        case say.Lay() if play:
            return f"{names.shown(game.colour_at(play.last))} laid {play.laid[play.last][-1].face}"
        case say.Go() if play and play.goes:
            return f"{names.shown(game.colour_at(play.goes[-1][0]))} said go"
    return "Moves mended"


def move_caption(move: Move, names: Names) -> str:
    reasons = ["check"] if move.is_check else [reason for reason, _ in move.parts]
    return f"{names.shown(move.colour)} {points_caption(move.points, reasons)}"


def brief_caption(move: Move, names: Names) -> str:
    """For a line of a list, which has room for only one reason. A hand is known by its ranks."""
    if move.hand:
        ranks = " ".join(card.face for card in move.hand.cards[:-1])
        return f"{names.shown(move.colour)} {move.points:+}: {ranks}"
    return move_caption(move, names).partition(", ")[0].rstrip(")").replace("(", "for ")


def points_caption(points: int, reasons: Iterable[str]) -> str:
    short = dict.fromkeys(_SHORT_REASONS.get(reason, reason) for reason in reasons)
    why = ", ".join(filter(None, short))
    why = f"({why})" if why[:1].isdigit() else why  # "+2 15" would read as one number
    return f"{points:+} {why}".rstrip()
