"""The routes of the people whom the board knows: each one's record, and what their choices have cost."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import lru_cache
from typing import Any

from flask import request

from pegboard.coach.review import cost_a_deal
from pegboard.daemon.loop import Daemon
from pegboard.game.house import BOARD_LEVELS
from pegboard.game.people import is_person, person
from pegboard.journal import wording
from pegboard.journal.history import History
from pegboard.journal.records import Player
from pegboard.web.record_schema import GameCost, PlayerRecord
from pegboard.web.shaped_app import ShapedApp

GAMES_PLOTTED = 20


Submit = Callable[..., Future[Any]]


def add_people(app: ShapedApp, history: History, daemon: Daemon, read: Submit, think: Submit) -> None:
    @app.get("/api/players")
    def players() -> list[PlayerRecord]:
        found: list[Player] = read(history.players).result()
        preferences, known = daemon.journal.preferences, {person(player.name) for player in found}
        seated = {*daemon.stage.scene.names.chosen.values(), *preferences.names.values()}
        found += [Player(name) for name in sorted(seated) if is_person(name) and person(name) not in known]
        return [
            PlayerRecord(
                name=player.name,
                is_person=is_person(player.name),
                games=player.games,
                facts=wording.player_facts(player),
                joined=[join.old for join in preferences.joins if person(join.new) == person(player.name)],
            )
            for player in found
        ]

    @lru_cache(maxsize=10 * GAMES_PLOTTED)
    def cost_of(game: int, _scores: tuple[int, ...]) -> float | None:
        """The scores tell a game from one that was undone and ended otherwise."""
        return cost_a_deal(history.steps(game))

    def costs(name: str) -> list[GameCost]:
        theirs = [
            game
            for game in history.games(brief=True)
            if game.counts
            and person(game.names["red"]) == name
            and person(game.names["blue"]) in BOARD_LEVELS
        ]
        found = ((game, cost_of(game.id, tuple(game.scores.values()))) for game in theirs[-GAMES_PLOTTED:])
        return [
            GameCost(game.id, game.date, game.winner == "red", cost)
            for game, cost in found
            if cost is not None
        ]

    @app.get("/api/choices")
    def choices() -> list[GameCost]:
        found: list[GameCost] = think(costs, person(request.args.get("name", ""))).result()
        return found
