"""The history at the table: records on the screen, and mending those of a finished game."""

from collections.abc import Iterable
from functools import partial

from pegboard.board.equipment import read_history
from pegboard.cards.refusals import AgainstRules
from pegboard.controls.mode import Context, Mode, Reaction
from pegboard.controls.prompts import listing
from pegboard.controls.screens.looking_up import looks_up
from pegboard.controls.screens.naming import pick_name, short_name
from pegboard.controls.screens.pages import LINES_A_PAGE, paged, text_pages
from pegboard.game import commands as say
from pegboard.game.house import Colour
from pegboard.game.people import person
from pegboard.journal import club, standings, wording
from pegboard.journal.history import LAST_ID
from pegboard.journal.past_games import PastGame
from pegboard.journal.records import Player

_GAMES_TO_MEND = 12
_GAMES_OF_MATCHES = 300
_short = partial(short_name, most=7)


def _headed(heading: str, sentences: Iterable[str]) -> list[str]:
    """Pages that each begin with the heading, and keep each sentence whole."""
    return [f"{heading}\n{page}" for page in paged(sentences, LINES_A_PAGE - 1)]


def _sentences(words: wording.Worded) -> list[str]:
    return [words.headline, *(note.capitalize() for note in words.notes)]


def _own_games(context: Context, most: int, brief: bool = True) -> list[PastGame]:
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
    return _headed(name, (f"{label}: {text}" for label, text in wording.player_facts(player)))


@looks_up
def show_head_to_head(context: Context, back: Mode | None) -> Reaction:
    seated = {person(context.names.said(colour)) for colour in context.game.colours}
    pages = (
        page
        for pair in club.head_to_head(read_history(partial(context.equipment.every_game, True)))
        if {person(pair.name), person(pair.opponent)} <= seated
        for page in paged(_sentences(wording.rivalry_words(pair, _short)))
    )
    return _paged(pages, context, back, "These players have not finished a game together yet.")


@looks_up
def show_day(context: Context, back: Mode | None) -> Reaction:
    card = standings.last_card(read_history(partial(context.equipment.every_game, False)))
    grid, pages = wording.card_grid(card, _short), []
    for place, name, *numbers in grid.rows:
        ranked_by = [
            f"{heading} {number}" for heading, number in zip(grid.headings[2:5], numbers, strict=False)
        ]
        pages += _headed(card.first or "", [f"{place} {name}", ", ".join(ranked_by[:2]), ranked_by[2]])
    return _paged(
        pages, context, back, "No finished game has a date. Open the page on a phone to give it one."
    )


@looks_up
def show_matches(context: Context, back: Mode | None) -> Reaction:
    def pages(match: club.PastMatch) -> list[str]:
        return paged([*_sentences(wording.match_words(match, _short)), *filter(None, [match.date])])

    games = _own_games(context, _GAMES_OF_MATCHES, brief=False)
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

    games = [game for game in reversed(_own_games(context, _GAMES_TO_MEND)) if game.winner]
    if not games:
        raise AgainstRules("No game has been finished yet.")
    return listing("Which game?", back, [(label(game), partial(chosen, game)) for game in games])
