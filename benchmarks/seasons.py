"""A large club's season, and the averages of the expert against itself beside par."""

import io
import random
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

from benchmarks.figures import Figure
from pegboard.daemon.loop import Daemon
from pegboard.drivers.interfaces import Devices
from pegboard.journal import importing
from pegboard.journal.database import Database
from pegboard.journal.history import History
from pegboard.journal.journal import Journal
from pegboard.journal.records import Player
from pegboard.journal.wording import PAR
from pegboard.settings.sections import Settings, WebSettings
from pegboard.table.table import Table
from pegboard.web.address import Address
from pegboard.web.routes import make_app

GAMES, PEOPLE, NIGHTS = 10_000, 400, 40
DEALS = 2000
NEAR_PAR = 0.3


def _sheet() -> bytes:
    dice, rows = random.Random(1), ["date,winner,winner_score,loser,loser_score"]
    for game in range(GAMES):
        night, (winner, loser) = (
            date(2026, 1, 6) + timedelta(weeks=game % NIGHTS),
            dice.sample(range(PEOPLE), 2),
        )
        rows.append(f"{night},Player {winner},121,Player {loser},{dice.randint(60, 120)}")
    return "\n".join(rows).encode()


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as name:
        directory, sheet, began = Path(name), _sheet(), time.perf_counter()
        added = importing.import_into(directory, importing.read_sheet(io.BytesIO(sheet)))
        seconds = time.perf_counter() - began
        yield Figure(
            f"importing {added:,} games", f"{seconds:.2f} s", "under 10 s", added == GAMES and seconds < 10
        )
        app = make_app(
            Daemon(Settings(), Journal(), Devices()), Address(WebSettings()), History(directory), True
        )
        for route in ("club", "standings", "players"):
            began = time.perf_counter()
            status = app.test_client().get(f"/api/{route}").status_code
            seconds = time.perf_counter() - began
            is_met = status == 200 and seconds <= 0.5
            yield Figure(f"opening {route}, for {PEOPLE} people", f"{seconds:.2f} s", "at most 0.5 s", is_met)


def _play_as_hinted(table: Table, journal: Journal, seed: int) -> None:
    table.handle(f'new against expert seed {seed} red "Hinted" dealer {"red" if seed % 2 else "blue"}', 0)
    while not journal.current.game.winner:
        hint = table.handle("hint", 0).reply
        cards = hint.hint if hint else ()
        table.handle(" ".join([("show", "play", "throw")[len(cards)], *cards]), 0)
    journal.commit()


def _averages(players: list[Player]) -> tuple[int, list[float]]:
    """Of everybody together, in the order of PAR."""
    pones, dealers = [each.as_pone for each in players], [each.as_dealer for each in players]
    deals = sum(each.deals for each in dealers)
    columns = [(pones, "play"), (pones, "hand"), (dealers, "play"), (dealers, "hand"), (dealers, "crib")]
    return deals, [sum(getattr(each, what) for each in seats) / max(deals, 1) for seats, what in columns]


def measure_averages() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as name, closing(Database(Path(name))) as database:
        journal, history, seeds = Journal(database), History(Path(name)), iter(range(DEALS))
        table = Table(journal)
        while _averages(history.players())[0] < DEALS:
            _play_as_hinted(table, journal, next(seeds))
        deals, averages = before = _averages(history.players())
        for (label, par), average in zip(PAR.items(), averages, strict=True):
            found = f"{average:.2f} over {deals:,} deals"
            yield Figure(label, found, f"within {NEAR_PAR} of {par}", abs(average - par) <= NEAR_PAR)
        for _ in range(50):
            for line in ("new against nobody", "hand red 7 8 8 9 K", "peg blue 4", "hand red 4 5 5 6 6 crib"):
                table.handle(line, 0)
        journal.commit()
        is_same = _averages(history.players()) == before
        yield Figure(
            "the averages after 100 big hands are typed",
            "the same" if is_same else "changed",
            "the same",
            is_same,
        )
