"""The routes of a club's records: the night's card, the season, head to head and the matches."""

from collections.abc import Callable
from concurrent.futures import Future
from datetime import date
from typing import Any

import msgspec
from flask import Response, request

from pegboard.cards.refusals import BadSyntax
from pegboard.daemon.loop import Daemon
from pegboard.game.house import Points, worth_of
from pegboard.game.values import Value
from pegboard.journal import club, standings, wording
from pegboard.journal.history import History
from pegboard.journal.past_games import PastGame
from pegboard.journal.spreadsheet import standings_csv
from pegboard.web.board_view import worths
from pegboard.web.record_schema import ClubRecords, Dated, listed
from pegboard.web.shaped_app import ShapedApp

MOST_ROWS = 50  # of matches, and of pairs of players


class Days(Value, frozen=True, rename={"first": "from", "last": "to", "night": "date"}):
    """Which card and which season are asked for. By default, the last night and every day."""

    night: date | None = None
    first: date | None = None
    last: date | None = None
    points: Points = "club"


def add_club(app: ShapedApp, history: History, daemon: Daemon, read: Callable[..., Future[Any]]) -> None:
    def season_of(
        games: list[PastGame], first: date | None, last: date | None, points: Points
    ) -> standings.Standings:
        since, until = (day.isoformat() if day else None for day in (first, last))
        return standings.standings(games, since, until, worth_of(points, daemon.settings.match.worth))

    def records(asked: Days) -> ClubRecords:
        games = history.every_game()
        # A day whose results were all left out is still offered, so that they can be put back.
        days = sorted(
            {*standings.days(games), *(g.date for g in games if g.elsewhere and g.date)}, reverse=True
        )
        night = asked.night or (date.fromisoformat(days[0]) if days else None)
        card = season_of(games, night, night, asked.points)
        season = season_of(games, asked.first, asked.last, asked.points)
        matches = club.matches(games)[::-1][:MOST_ROWS]
        return ClubRecords(
            days=days,
            date=card.first,
            today=daemon.calendar.day(),
            card=wording.card_grid(card),
            present=[line.name for line in card.lines],
            results=[listed(game) for game in reversed(games) if game.elsewhere and game.date == card.first],
            season=wording.card_grid(season),
            season_days=(season.first, season.last),
            matches=[Dated(wording.match_words(match), match.date) for match in matches],
            head_to_head=list(map(wording.rivalry_words, club.head_to_head(games)[:MOST_ROWS])),
            worths=worths(daemon.settings),
        )

    def asked_standings() -> standings.Standings:
        asked = _asked()
        found: standings.Standings = read(
            lambda: season_of(history.every_game(), asked.first, asked.last, asked.points)
        ).result()
        return found

    @app.get("/api/club")
    def club_records() -> ClubRecords:
        found: ClubRecords = read(records, _asked()).result()
        return found

    @app.get("/api/standings")
    def table() -> wording.Grid:
        return wording.card_grid(asked_standings())

    @app.get("/api/standings.csv")
    def standings_spreadsheet() -> Response:
        save_as = {"Content-Disposition": "attachment; filename=pegboard-standings.csv"}
        return Response(standings_csv(asked_standings().lines), mimetype="text/csv", headers=save_as)


def _asked() -> Days:
    try:
        return msgspec.convert({name: text for name, text in request.args.items() if text}, Days)
    except msgspec.ValidationError as error:
        raise BadSyntax("A day is written as 2026-03-14, and the points are club, usual or plain.") from error
