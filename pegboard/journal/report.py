"""The history as text."""

import unicodedata

from pegboard.journal.club import CardLine, PastMatch, Rivalry
from pegboard.journal.history import PastGame, Player

_SKUNKED = {"skunk": "skunked", "double": "double skunked"}


def _apart(name: str) -> str:
    """A right-to-left name between isolating marks, or it would carry off the numbers beside it."""
    turns = any(unicodedata.bidirectional(letter) in ("R", "AL", "AN") for letter in name)
    return f"\u2068{name}\u2069" if turns else name


def report(games: list[PastGame], players: list[Player]) -> list[str]:
    if not games:
        return ["No games yet."]
    return [*map(_game_line, games), "", *map(_player_line, players)]


def _game_line(game: PastGame) -> str:
    names = {colour: _apart(name) for colour, name in game.names.items()}
    scores = ", ".join(f"{names[colour]} {score}" for colour, score in game.scores.items())
    ending = [f"{names[game.winner]} won" if game.winner else "unfinished"]
    ending += [f"{names[colour]} {_SKUNKED[kind]}" for colour, kind in game.skunks.items()]
    marks = {
        "five-card": game.cards == 5,
        "doubles": game.doubles,
        "a choice taken back": game.took_back,
        "left out of the records": game.left_out,
    }
    ending += [mark for mark, holds in marks.items() if holds]
    return f"{_heading(game.id, game.date)}to {game.target:<3}  {scores}: {', '.join(ending)}"


def _heading(number: int, date: str | None) -> str:
    return f"{number:>4}  {date}  " if date else f"{number:>4}  "


def _player_line(player: Player) -> str:
    parts = [
        f"won {player.wins} of {player.games}",
        f"skunks given {player.skunks}, suffered {player.skunked}",
    ]
    if player.hands:
        parts.append(f"average hand {player.average_hand} of {player.hands} entered")
    if player.five_card_hands:
        parts.append(
            f"average five-card hand {player.average_five_card_hand} of {player.five_card_hands} entered"
        )
    if player.cribs:
        parts.append(f"average crib {player.average_crib} of {player.cribs} entered")
    if player.best_cards:
        parts += [f"best {player.best} ({player.best_cards})", f"missed in claims {player.missed}"]
    return f"{_apart(player.name)}: {'; '.join(parts)}"


def match_lines(matches: list[PastMatch]) -> list[str]:
    return [*map(_match_line, matches)] or ["No matches yet."]


def _match_line(match: PastMatch) -> str:
    points = ", ".join(f"{_apart(name)} {n}" for name, n in match.points.items())
    ending = f"{_apart(match.winner)} won" if match.winner else "unfinished"
    games = ", ".join(map(str, match.games))
    return f"{_heading(match.id, match.date)}to {match.to:<2}  {points}: {ending}; games {games}"


def rivalry_lines(rivalries: list[Rivalry]) -> list[str]:
    return [
        f"{_apart(pair.name)} {pair.wins}, {_apart(pair.opponent)} {pair.losses}: "
        f"skunks {pair.skunks} to {pair.skunked}, spread {pair.spread:+}"
        for pair in rivalries
    ] or ["No finished games yet."]


def card_lines(date: str | None, card: list[CardLine]) -> list[str]:
    if not card:
        return [f"No game was finished on {date}." if date else "No finished game has a date."]
    lines = [
        f"{each.game_points:>6}{each.wins:>6}{each.spread:>+8}{each.games:>7}  {_apart(each.name)}"
        for each in card
    ]
    return [f"The card for {date}", "Points  Wins  Spread  Games  Player", *lines]
