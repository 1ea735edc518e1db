"""The history at the table: records on the screen, and mending those of a finished game."""

from collections.abc import Iterable
from functools import partial

from pegboard.board.equipment import read_history
from pegboard.cards.refusals import AgainstRules
from pegboard.controls.mode import Context, Mode, Reaction
from pegboard.controls.prompts import listing
from pegboard.controls.screens.looking_up import looks_up
from pegboard.controls.screens.naming import pick_name, short_name
from pegboard.controls.screens.pages import LINES_A_PAGE, text_pages
from pegboard.game import commands as say
from pegboard.game.house import Colour
from pegboard.game.people import person
from pegboard.journal import club
from pegboard.journal.history import LAST_ID, PastGame, Player

_GAMES_TO_MEND = 12
_GAMES_OF_MATCHES = 300


def _headed(heading: str, lines: list[str]) -> list[str]:
    """Pages that each begin with the heading."""
    room = LINES_A_PAGE - 1
    return ["\n".join([heading, *lines[start : start + room]]) for start in range(0, len(lines), room)]


def _games(context: Context, most: int = LAST_ID, brief: bool = True) -> list[PastGame]:
    return read_history(partial(context.equipment.games, LAST_ID, most, brief))


def _paged(pages: Iterable[str], context: Context, back: Mode | None, if_none: str) -> Reaction:
    if not (listed := tuple(pages)):
        raise AgainstRules(if_none)
    return text_pages(listed, context, back)


@looks_up
def show_players(context: Context, back: Mode | None) -> Reaction:
    players, names = (
        {person(each.name): each for each in read_history(context.equipment.players)},
        context.names,
    )
    seated = [(names.shown(c), players.get(person(names.said(c)))) for c in context.game.colours]
    pages = (page for name, player in seated if player for page in _record(name, player))
    return _paged(pages, context, back, "These players have no games yet. Peg a point to begin one.")


def _record(name: str, player: Player) -> list[str]:
    lines = [f"Won {player.wins} of {player.games}", f"Skunks {player.skunks}", f"Skunked {player.skunked}"]
    if player.hands:
        lines.append(f"Hands average {player.average_hand:.1f}")
    if player.cribs:
        lines.append(f"Cribs average {player.average_crib:.1f}")
    if player.best is not None:
        lines.append(f"Best {player.best}, missed {player.missed}")
    return _headed(name, lines)


@looks_up
def show_head_to_head(context: Context, back: Mode | None) -> Reaction:
    seated = {person(context.names.said(colour)) for colour in context.game.colours}
    pages = (
        f"{short_name(pair.name)} {pair.wins}\n{short_name(pair.opponent)} {pair.losses}\n"
        f"Skunks {pair.skunks} to {pair.skunked}\nSpread {pair.spread:+}"
        for pair in club.head_to_head(_games(context))
        if {person(pair.name), person(pair.opponent)} <= seated
    )
    return _paged(pages, context, back, "These players have not finished a game together yet.")


@looks_up
def show_day(context: Context, back: Mode | None) -> Reaction:
    games = _games(context, 500)
    pages = []
    for date in club.days(games)[-1:]:
        for each in club.day_card(games, date):
            pages += _headed(
                date,
                [
                    short_name(each.name),
                    f"{each.game_points} pts, won {each.wins}",
                    f"Spread {each.spread:+}",
                ],
            )
    return _paged(
        pages, context, back, "No finished game has a date. Open the page on a phone to give it one."
    )


@looks_up
def show_matches(context: Context, back: Mode | None) -> Reaction:
    def pages(match: club.PastMatch) -> list[str]:
        lines = [
            f"{short_name(name)} {points} wins" if name == match.winner else f"{short_name(name)} {points}"
            for name, points in match.points.items()
        ]
        return _headed(f"Match to {match.to}", [*lines, *filter(None, [match.date])])

    games = _games(context, _GAMES_OF_MATCHES, brief=False)
    # The oldest may have begun before these games.
    whole = [
        match for match in club.matches(games) if len(games) < _GAMES_OF_MATCHES or match.id >= games[0].id
    ]
    return _paged(
        (page for match in whole[::-1] for page in pages(match)),
        context,
        back,
        "No match has been played yet.",
    )


@looks_up
def mend_game(context: Context, back: Mode | None) -> Reaction:
    def label(game: PastGame) -> str:
        winner = short_name(game.names[game.winner], 6) if game.winner else ""
        return f"{winner} won {'-'.join(map(str, sorted(game.scores.values(), reverse=True)[:2]))}"

    def credit(game: PastGame, colour: Colour) -> Reaction:
        def to(name: str) -> Reaction:
            return Reaction(request=say.Credit(game.id, colour, name))

        return pick_name(f"Who played {colour}?", context, back, to, allows_guest=False)

    def chosen(game: PastGame) -> Reaction:
        omit = partial(Reaction, request=say.LeaveOut(game.id, not game.left_out))
        rows = [
            (f"Replace {short_name(name)}", partial(credit, game, colour))
            for colour, name in game.names.items()
        ]
        return listing(
            label(game), back, [*rows, ("Count it again" if game.left_out else "Leave it out", omit)]
        )

    games = [game for game in reversed(_games(context, _GAMES_TO_MEND)) if game.winner]
    if not games:
        raise AgainstRules("No game has been finished yet.")
    return listing("Which game?", back, [(label(game), partial(chosen, game)) for game in games])
