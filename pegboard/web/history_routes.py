"""The routes of the page's history."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, BinaryIO

from flask import Response, abort, request, send_file

from pegboard.board.export import export
from pegboard.cards.refusals import AgainstRules
from pegboard.coach.move_list import move_with_cards
from pegboard.coach.review import chances_by_deal, review
from pegboard.daemon.loop import Daemon
from pegboard.game.people import Names
from pegboard.journal.backups import back_up, has_room_for_copy
from pegboard.journal.faults import StorageError
from pegboard.journal.history import LAST_ID, History
from pegboard.journal.spreadsheet import as_csv
from pegboard.table.reply_shapes import as_plain_data
from pegboard.web.club_routes import add_club
from pegboard.web.coach_schema import GameReview
from pegboard.web.people_routes import add_people
from pegboard.web.record_schema import HistoryPage, PastMove, PastMoves, listed
from pegboard.web.schema import Refused
from pegboard.web.shaped_app import ShapedApp

GAMES_A_PAGE = 20


def add_history(app: ShapedApp, history: History, daemon: Daemon) -> None:
    # The C library keeps each thread's peak of memory, so one thread does all the reading.
    read = ThreadPoolExecutor(1, "history").submit
    # A thread of its own, since going over a game's choices must not hold up the history.
    think = ThreadPoolExecutor(1, "choices").submit
    add_people(app, history, daemon, read, think)
    add_club(app, history, daemon, read)

    @app.get("/api/history")
    def past_games() -> HistoryPage:
        before = max(0, min(request.args.get("before", LAST_ID, type=int), LAST_ID))
        games = read(history.games, before, GAMES_A_PAGE + 1).result()[::-1]
        return HistoryPage(list(map(listed, games[:GAMES_A_PAGE])), more=len(games) > GAMES_A_PAGE)

    @app.get("/api/history.csv")
    def spreadsheet() -> Response:
        rows = read(lambda: as_csv(history.every_game())).result()
        return Response(
            rows, mimetype="text/csv", headers={"Content-Disposition": "attachment; filename=pegboard.csv"}
        )

    # A thread of its own, since a long copy must not hold up the history.
    copy = ThreadPoolExecutor(1, "download").submit

    @app.get("/api/backup")
    def backup() -> Response:
        _allow_download(daemon)
        file, size = copy(_open_backup, history.directory).result()
        with ExitStack() as if_refused:
            if_refused.callback(file.close)
            _allow_download(daemon)  # again, for a game that was dealt while the copy was made
            if_refused.pop_all()
        response = send_file(file, "application/vnd.sqlite3", True, "pegboard-backup.db")
        response.content_length = size
        return response

    @app.get("/api/history/<int:game>")
    def past_game(game: int) -> PastMoves:
        steps = read(history.steps, game).result() or abort(404)
        credited = [past.names for past in read(history.games, game + 1, 1, True).result() if past.id == game]
        names = Names(**credited[0]) if credited else steps[-1].game.names
        moves = [PastMove(step.text, move_with_cards(step, names), step.game.scores) for step in steps]
        return PastMoves(game, moves)

    @app.get("/api/history/<int:game>/review")
    def reviewed(game: int) -> GameReview:
        steps = read(history.steps, game).result() or abort(404)
        return think(lambda: GameReview(chances_by_deal(steps), review(steps))).result()

    @app.get("/api/history/<int:game>/export")
    def exported(game: int) -> Response:
        lines = export(read(history.steps, game).result() or abort(404))
        return Response("\n".join(lines) + "\n", mimetype="text/plain")

    @app.errorhandler(StorageError)
    def unreadable(error: StorageError) -> tuple[Any, int]:
        return as_plain_data(Refused(error="storage", text=str(error))), 503


def _allow_download(daemon: Daemon) -> None:
    reply = daemon.allow_download() or abort(503)
    if reply.error:
        raise AgainstRules(reply.text)


def _open_backup(directory: Path) -> tuple[BinaryIO, int]:
    """A fresh backup and its size. It is gone from the disk once it is closed."""
    path = directory / "pegboard-download.db"
    if not has_room_for_copy(directory):
        raise StorageError("The disk is too full to make a backup on. Use `pegboard backup` to another.")
    back_up(directory, path)
    file, size = path.open("rb"), path.stat().st_size
    with suppress(PermissionError):  # Windows keeps an open file, until the next takes its place
        path.unlink()
    return file, size
