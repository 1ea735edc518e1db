"""The records of a large club, and replays that must cost the same for each line however long they are."""

import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from benchmarks import stores
from benchmarks.figures import Figure
from pegboard.journal import club
from pegboard.journal.history import History
from pegboard.journal.journal import Journal
from pegboard.table.table import Table

GAMES = 10_000
NAMES = 400
MOST_SECONDS = 0.3
SHORT_REPLAY = 1250  # games


def _a_match_that_nobody_wins(games: int) -> Iterator[str]:
    yield "match 5"
    for _ in range(games):
        yield from ("peg red 2", "new")


def _mends_after_each_game(games: int, first: str = "new") -> Iterator[str]:
    yield f'{first} to 9 red "Ann" blue "Bo"'
    for game in range(2, games + 2):
        old, new = ("Ann", "Anne") if game % 2 == 0 else ("Anne", "Ann")
        yield from ("peg red 9", f'rename "{old}" "{new}"', f"omit {game}", "new")


REPLAYS: dict[str, Callable[[int], Iterator[str]]] = {
    "a match that nobody wins": _a_match_that_nobody_wins,
    "a rename and an omit after each game": _mends_after_each_game,
    "the same within a match": partial(_mends_after_each_game, first="match 5"),
}


def _seconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def _replay(lines: list[str]) -> None:
    table = Table(Journal())
    for line in lines:
        reply = table.handle(line, 0).reply
        assert reply and not reply.error, line


def _records(history: History) -> Figure:
    assert len(history.players()) == NAMES
    queries: dict[str, Callable[[], object]] = {
        "each player's record": history.players,
        "head to head": lambda: club.head_to_head(history.games(brief=True)),
        "a rename's look-up": history.games_by_person,
    }
    seconds = {name: min(_seconds(query) for _ in range(3)) for name, query in queries.items()}
    found = ", ".join(f"{name} {each * 1000:.0f} ms" for name, each in seconds.items())
    met = max(seconds.values()) <= MOST_SECONDS
    return Figure(
        f"the records of {GAMES:,} games and {NAMES} names", found, f"at most {MOST_SECONDS} s", met
    )


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as name:
        stores.fill(Path(name) / "club", GAMES, NAMES)
        yield _records(History(Path(name) / "club"))
    for name, script in REPLAYS.items():
        short, long = (list(script(games)) for games in (SHORT_REPLAY, 10 * SHORT_REPLAY))
        quick, slow = (_seconds(partial(_replay, lines)) for lines in (short, long))
        found = f"{quick:.2f} s for {len(short):,} lines, {slow:.2f} s for {len(long):,}"
        yield Figure(f"replay of {name}", found, "at most 13 times as long", slow <= 13 * quick)
