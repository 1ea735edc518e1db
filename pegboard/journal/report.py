"""The history as text."""

from pegboard.journal.history import PastGame, Player


def report(games: list[PastGame], players: list[Player]) -> list[str]:
    if not games:
        return ["No games yet."]
    return [*map(_game_line, games), "", *map(_player_line, players)]


def _game_line(game: PastGame) -> str:
    scores = ", ".join(f"{game.names[colour]} {score}" for colour, score in game.scores.items())
    ending = [f"{game.names[game.winner]} won" if game.winner else "unfinished"]
    ending += [
        f"{game.names[colour]} {'double ' * (kind == 'double')}skunked"
        for colour, kind in game.skunks.items()
    ]
    return f"{game.id:>4}  to {game.target:<3}  {scores}: {', '.join(ending)}"


def _player_line(player: Player) -> str:
    parts = [
        f"won {player.wins} of {player.games}",
        f"skunks given {player.skunks}, suffered {player.skunked}",
    ]
    if player.hands:
        parts.append(f"average hand {player.average_hand} of {player.hands} entered")
    if player.cribs:
        parts.append(f"average crib {player.average_crib} of {player.cribs} entered")
    if player.best_cards:
        parts += [f"best {player.best} ({player.best_cards})", f"missed in claims {player.missed}"]
    return f"{player.name}: {'; '.join(parts)}"
