"""The records, laid out for a terminal."""

from pegboard.journal import wording
from pegboard.journal.club import PastMatch, Rivalry
from pegboard.journal.past_games import PastGame
from pegboard.journal.records import Player
from pegboard.journal.standings import Standings


def report(games: list[PastGame], players: list[Player]) -> list[str]:
    if not games:
        return ["No games yet."]
    lines = [f"{_heading(game.id, game.date)}{_line(wording.game_words(game))}" for game in games]
    return [*lines, "", *map(_player_line, players)]


def _heading(number: int, date: str | None) -> str:
    return f"{number:>7}  {date}  " if date else f"{number:>7}  "


def _line(words: wording.Worded) -> str:
    return f"{words.headline}; {', '.join(words.notes)}"


def _player_line(player: Player) -> str:
    facts = (f"{label.lower()} {text}" for label, text in wording.player_facts(player))
    return f"{wording.apart(player.name)}: {'; '.join(facts)}"


def match_lines(matches: list[PastMatch]) -> list[str]:
    lines = [f"{_heading(match.id, match.date)}{_line(wording.match_words(match))}" for match in matches]
    return lines or ["No matches yet."]


def rivalry_lines(rivalries: list[Rivalry]) -> list[str]:
    return [_line(wording.rivalry_words(pair)) for pair in rivalries] or ["No finished games yet."]


def card_lines(card: Standings) -> list[str]:
    """The name comes last, since its width cannot be known."""
    grid = wording.card_grid(card)

    def line(cells: list[str]) -> str:
        numbers = [cell.rjust(len(heading)) for heading, cell in zip(grid.headings, cells, strict=True)]
        return "  ".join([numbers[0], *numbers[2:], cells[1]])

    return [grid.title, *map(line, [grid.headings, *grid.rows])] if grid.rows else [grid.title]
