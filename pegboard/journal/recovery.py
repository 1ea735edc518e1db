"""What the board does about a damaged store, and what it says was lost."""

import logging
from contextlib import suppress
from pathlib import Path

from pegboard.journal.backups import own_backups
from pegboard.journal.copying import sweep_scratch
from pegboard.journal.database import Database, take_damage_report
from pegboard.journal.faults import StorageError
from pegboard.journal.gaps import NOTHING_LOST
from pegboard.journal.history import History
from pegboard.journal.restoring import MENDED, make_mended, swap_in_mended

log = logging.getLogger(__name__)


class Recovered(StorageError):
    """Another file, or nothing, is now in the store's place. The text is for the players."""

    def __init__(self, news: str, kept: Path | None, is_mended: bool) -> None:
        super().__init__(f"{news} The file is kept as {kept.name}" if kept and not is_mended else news)
        self.kept = kept
        self.is_mended = is_mended  # the file is the store's own copy, with each step in its old place


class Recovery:
    def __init__(self, database: Database) -> None:
        self._database, self._directory = database, database.path.parent
        self._tried: set[Path] = set()  # a file that did not help once is not tried for ever

    @property
    def backups(self) -> list[Path]:
        """Newest first."""
        return [path for path in reversed(own_backups(self._directory)) if path not in self._tried]

    def tidy_up(self) -> Recovered | None:
        """At the start, finish what a kill cut short."""
        sweep_scratch(self._directory)
        if not (self._directory / MENDED).exists():
            return None
        return self._swap("The stored games were damaged. Check the history.", "A mend was cut short", False)

    def is_working(self) -> None:
        """The store has taken a commit, so it is worth mending again."""
        self._tried.discard(self._database.path)

    def look_into_report(self) -> Recovered | None:
        """Mends the store if a reader has met damage in it. If that fails, the store stays in use."""
        if take_damage_report(self._directory):
            try:
                if loss := make_mended(self._directory, self._database.path, self.backups):
                    return self._swap(f"The store was mended. {loss}", "A reader met damage", True)
            except StorageError as error:
                log.warning("The stored games cannot be mended. %s", error)
            with suppress(OSError):
                (self._directory / MENDED).unlink(missing_ok=True)
        return None

    def recover(self, cause: StorageError) -> Recovered:
        """Mends the store, or else the newest backup that can be read takes its place. It is slow."""
        store = self._database.path
        self._database.close()
        sources = [path for path in (store, *self.backups) if path.exists() and path not in self._tried]
        news = "The stored games were damaged." if store.exists() else "The stored games were gone."
        for place, source in enumerate(sources):
            self._tried.add(source)
            try:
                loss = make_mended(self._directory, source, sources[place + 1 :])
            except StorageError as error:
                log.warning("%s", error)
                continue
            if source == store:
                return self._swap(f"The store was mended. {loss or NOTHING_LOST}", str(cause), True)
            if loss:
                log.warning("%s is damaged too. %s", source.name, loss)
            games = History(self._directory, MENDED).games(limit=1, brief=True)
            news += f" The backup is in use: play after {f'game {games[0].id}' if games else 'it'} is lost."
            break
        return self._swap(news, str(cause), False)

    def _swap(self, news: str, cause: str, is_mended: bool) -> Recovered:
        self._database.close()
        try:
            recovered = Recovered(news, swap_in_mended(self._directory), is_mended)
        except StorageError:
            self._tried.clear()  # the disk is at fault, and not those files
            raise
        log.warning("%s. %s The damaged file: %s.", cause, news, recovered.kept or "none is left")
        return recovered
