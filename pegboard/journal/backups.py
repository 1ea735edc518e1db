"""Making backups: when asked, and by itself as games end."""

import shutil
import threading
from collections.abc import Callable
from pathlib import Path

from pegboard.journal.changes import Changes
from pegboard.journal.copying import named_when_whole
from pegboard.journal.database import FILE_NAME, report_damage
from pegboard.journal.faults import Damaged, StorageError, explained
from pegboard.journal.salvage import salvage
from pegboard.journal.seal import seal

GAMES_BETWEEN = 10
KEPT = 3
SPARE_BYTES = 200 * 2**20  # always left free on the card, for the games to come
_PREFIX = "pegboard-backup-"
_STOPPING_SECONDS = 5


def back_up(directory: Path, file: Path) -> str | None:
    """All that can be read of the store, as one file. Safe beside a running board.

    If the store is damaged, it gives what is lost, and the board is asked to mend the store.
    """
    store = directory / FILE_NAME
    if file.resolve().is_relative_to(directory.resolve()) and file.resolve().name.startswith(FILE_NAME):
        raise StorageError(f"{file} is the store itself. Choose another name.")
    if file.exists() and not file.is_file():
        raise StorageError(f"{file} is not a plain file. Choose another name.")
    try:
        with explained(file), named_when_whole(file.resolve()) as partial:
            loss = salvage(store, partial, own_backups(directory)[::-1])
            seal(partial)
    except Damaged:
        report_damage(directory)
        raise
    if loss:
        report_damage(directory)
    return loss


def has_room_for_copy(directory: Path) -> bool:
    with explained(directory):
        size = sum(part.stat().st_size for part in directory.glob(f"{FILE_NAME}*"))
        return shutil.disk_usage(directory).free >= size + SPARE_BYTES


def own_backups(directory: Path) -> list[Path]:
    """The board's own, oldest first."""
    found = directory.glob(f"{_PREFIX}*.db")
    return sorted((path for path in found if path.stem.removeprefix(_PREFIX).isdecimal()), key=_number)


def _number(backup: Path) -> int:
    return int(backup.stem.removeprefix(_PREFIX))


def add_backup(directory: Path) -> None:
    """Older backups give way for room, but never the newest."""
    kept = own_backups(directory)
    number = _number(kept[-1]) + 1 if kept else 1
    with explained(directory):
        while not has_room_for_copy(directory):
            if len(kept) < 2:
                raise StorageError("The disk is too full for one.")
            kept.pop(0).unlink()
        back_up(directory, directory / f"{_PREFIX}{number}.db")
        for old in own_backups(directory)[:-KEPT]:
            old.unlink()


class BackupKeeper:
    """Backs up when the first game after a start is won, and every ten games after that."""

    def __init__(
        self,
        directory: Path,
        spawn: Callable[[str, Callable[[], None]], threading.Thread],
        report: Callable[[str, str | None], None],
    ) -> None:
        self._directory, self._spawn, self._report = directory, spawn, report
        self._last_won = 0  # a win that is undone and pegged again is still one game
        self._games_to_go = 1
        self._thread: threading.Thread | None = None
        self._wanted, self._resting = threading.Semaphore(0), threading.Event()
        self._resting.set()

    def after_writing(self, changes: Changes) -> None:
        for number in sorted(changes.played):
            if number > self._last_won and number in changes.games and changes.games[number].winner:
                self._last_won = number
                self._games_to_go -= 1
        if self._games_to_go <= 0 and self._resting.is_set():
            self._games_to_go = GAMES_BETWEEN
            self._resting.clear()
            self._wanted.release()
            self._thread = self._thread or self._spawn("backup", self._serve)

    def close(self) -> None:
        self._resting.wait(_STOPPING_SECONDS)

    def _serve(self) -> None:
        """The C library keeps each thread's peak of memory, so one thread makes all the backups."""
        while self._wanted.acquire():
            self._back_up()
            self._resting.set()

    def _back_up(self) -> None:
        try:
            add_backup(self._directory)
        except StorageError as error:
            self._games_to_go = 1
            self._report("backup", str(error))
        else:
            self._report("backup", None)
