"""The stack of steps and its cursor. Changes hold in memory at once, and reach the disk at a commit."""

import logging
from pathlib import Path

from pegboard.cards.refusals import AgainstRules
from pegboard.game.commands import NewGame
from pegboard.game.game import Game
from pegboard.game.people import Names
from pegboard.game.values import replace
from pegboard.journal.changes import Afterword, Changes, Renamed, WinDropped
from pegboard.journal.database import Bookmark, Database, report_damage
from pegboard.journal.faults import Damaged, StorageError
from pegboard.journal.history import History
from pegboard.journal.ledger import Ledger
from pegboard.journal.lost_steps import step_in_place
from pegboard.journal.recovery import Recovered, Recovery
from pegboard.journal.result_book import ResultBook
from pegboard.journal.stored import Preferences, Record

log = logging.getLogger(__name__)

_RECENT_STEPS = 32  # kept in memory once they are written, so that an undo seldom reads the disk


class Journal:
    """Without a database it lives in memory alone."""

    def __init__(self, database: Database | None = None) -> None:
        self._database, self._recovery = database, database and Recovery(database)
        self._steps: dict[int, Record] = {}  # as stored: the recent ones, and all that are not yet written
        self._unwritten: set[int] = set()
        self._changed_games: dict[int, Game] = {}
        self._played: set[int] = set()
        self._afterwords: list[Afterword] = []
        self._cursor = self._top = 0
        self._resumed_game: int | None = None
        self.ledger, self.results = Ledger(), ResultBook(database)
        self.current = Record((NewGame(),), Game())  # the cursor's step, with its game as now credited
        self.preferences = Preferences()
        self.saved = True
        self.revision = 0  # goes up whenever something said of a past game has reached the disk
        self.loss: str | None = None  # what damage has cost, for the players
        self.set_aside: Path | None = None  # where a damaged database was moved to
        if database and self._recovery:
            self._open(database, self._recovery)
        if not self._cursor:
            self._append(self.current)

    @property
    def resumed(self) -> bool:
        """Whether the current game is one that was found on the disk."""
        return self._resumed_game == self.current.game.number

    def push(self, record: Record) -> None:
        self._append(self._taken_in(record))

    def replace_top(self, record: Record) -> None:
        """Put this in place of the current step, as a merged press does."""
        record = self._taken_in(record)
        self._cursor -= 1
        self._append(record)

    def undo(self) -> None:
        self._travel(*self.step_before())

    def step_before(self) -> tuple[int, Record]:
        """Where undo leads. It is refused at the start of a game, unless that game is brand new."""
        earlier = self._nearest(self._cursor - 1, -1) if self._cursor > 1 else None
        if not earlier or (earlier[1].game.number != self.current.game.number and self._cursor < self._top):
            raise AgainstRules("There is nothing to undo: this is the start of the game.")
        if earlier[1].game.number != self.current.game.number and earlier[0] != self._cursor - 1:
            raise AgainstRules("There is nothing to undo: the last game's moves are lost.")
        return earlier

    def redo(self) -> None:
        if self._cursor == self._top:
            raise AgainstRules("There is nothing to redo.")
        self._travel(*self._nearest(self._cursor + 1, 1))

    def undone(self) -> list[Record]:
        """The steps that redo would take, as far as they can be read."""
        return [step for at in range(self._cursor + 1, self._top + 1) if (step := self._readable(at))]

    def note_download(self) -> None:
        """The page is giving out a backup. It holds the board's own cards, so no step returns to those."""
        if self.current.game.board_is_playing:
            raise AgainstRules("A backup would show the board's cards. Finish or leave this game first.")
        self.prefer(replace(self.preferences, backed_up_to=self._top))

    def prefer(self, preferences: Preferences) -> None:
        self.preferences = preferences
        self._mark_changed()

    def reseat(self, names: Names) -> None:
        """Say who plays the current game, outside undo."""
        game = self.current.game
        if not game.winner:
            self._drop_win(game.number)
        self._store(self._cursor, _with_names(self._steps[self._cursor], game.with_opponent(names)))
        self._stand()

    def note(self, afterword: Afterword) -> None:
        self._afterwords.append(afterword)
        self.ledger.take(afterword)
        self._stand()

    def rename(self, old: str, new: str, only: frozenset[int] | None = None) -> None:
        """Names come along within a game, so only the steps at which another game is entered need it."""
        places = {self._cursor, self._top, self._cursor - 1} - {0}
        steps = {at: step for at in places if (step := self._readable(at))}
        renamed = {
            at: _with_names(step, step.game.names.renaming(old, new, step.game.colours))
            for at, step in steps.items()
            if only is None or step.game.number in only
        }
        for at, step in renamed.items():
            self._store(at, step)
        self.results.follow_rename(old, new, only)
        self.note(Renamed(old, new, self.current.game.number, only))

    def commit(self) -> None:
        """Write whatever has changed, and wait for it. The daemon takes the three parts apart."""
        changes = self.begin_commit()
        if not self.end_commit(changes, self.write(changes)):
            changes = self.begin_commit()
            self.end_commit(changes, self.write(changes))

    def begin_commit(self) -> Changes:
        steps = {at: self._steps[at] for at in self._unwritten}
        games, played, afterwords = self._changed_games, frozenset(self._played), tuple(self._afterwords)
        self._unwritten, self._changed_games, self._played, self._afterwords = set(), {}, set(), []
        return Changes(steps, games, played, afterwords, self._cursor, self._top, self.preferences)

    def write(self, changes: Changes) -> StorageError | None:
        """The slow part, which is safe on another thread."""
        if not (self._database and self._recovery):
            return None
        try:
            if recovered := self._recovery.look_into_report():
                return recovered
            try:
                self._database.write(changes)
                self._recovery.is_working()
            except Damaged as damage:
                return self._recovery.recover(damage)
        except StorageError as error:
            return error
        return None

    def end_commit(self, changes: Changes, error: StorageError | None) -> bool:
        """False if another file has taken a damaged one's place, and is to be written at once."""
        if error is None:
            self._all_written(changes)
            return True
        self._unwritten |= {at for at in changes.steps if at <= self._top}
        earlier = {n: game for n, game in changes.games.items() if n < self.current.game.number}
        self._changed_games = earlier | self._changed_games
        self._played |= changes.played
        self._afterwords = [*changes.afterwords, *self._afterwords]
        self._mark_changed()
        was_saved, self.saved = self.saved, False
        if isinstance(error, Recovered) and self._database:
            self.loss, self.set_aside = str(error), error.kept
            self.revision += 1
            if error.is_mended:
                self._unwritten |= self._steps.keys()  # some of which it may have lost
            else:
                self._carry_over(self._database)
            return not was_saved
        if was_saved:
            log.warning("Not saved. %s. Play goes on, and the board keeps trying.", error)
        return True

    def _all_written(self, changes: Changes) -> None:
        if not self.saved:
            log.warning("The disk is back, and everything is saved.")
        self.saved = True
        self.revision += len(changes.afterwords)
        if self._database:
            kept = {*self._unwritten, *range(self._cursor - _RECENT_STEPS, self._cursor + _RECENT_STEPS)}
            self._steps = {at: step for at, step in self._steps.items() if at in kept}
            if not (self._afterwords or self._changed_games):
                self.ledger.all_written(self.current.game.number)

    def _taken_in(self, record: Record) -> Record:
        """A step never changes who plays its game, and it ends what was said of a win that it replaces."""
        before, after = self.current.game, record.game
        if record.awards:
            self._played.add(after.number)
        if after.number != before.number:
            return record
        if not before.winner or before.winner != after.winner:
            self._drop_win(after.number)
        return _with_names(record, self._steps[self._cursor].game.names)

    def _drop_win(self, number: int) -> None:
        if self.ledger.has_notes(number):
            self.note(WinDropped(number))

    def _append(self, record: Record) -> None:
        """Clears redo."""
        for position in range(self._cursor + 1, self._top + 1):
            self._steps.pop(position, None)
            self._unwritten.discard(position)
        if self.preferences.backed_up_to > self._cursor:
            self.preferences = replace(self.preferences, backed_up_to=self._cursor)
        self._cursor = self._top = self._cursor + 1
        self._store(self._cursor, record)
        self._stand()

    def _store(self, position: int, record: Record) -> None:
        self._steps[position] = record
        self._unwritten.add(position)

    def _travel(self, position: int, record: Record) -> None:
        """Who plays a game is outside undo, so the names come along."""
        if record.game.board_is_playing and position <= self.preferences.backed_up_to:
            raise AgainstRules("That game is closed. A backup has shown the board's cards.")
        here = self._steps[self._cursor].game
        self._cursor, self._steps[position] = position, record
        if here.number == record.game.number and here.names != record.game.names:
            self._store(position, _with_names(record, here.names))
        self._stand()

    def _stand(self) -> None:
        """Make the cursor's step the current one."""
        step = self._steps[self._cursor]
        self.current = replace(step, game=self.ledger.follow(step.game))
        self._mark_changed()

    def _mark_changed(self) -> None:
        game = self._steps[self._cursor].game
        self._changed_games.pop(game.number + 1, None)  # a new game that was undone
        self._changed_games[game.number] = game

    def _nearest(self, position: int, way: int) -> tuple[int, Record]:
        """A step that cannot be decoded is passed over."""
        if position in self._steps or self._database is None:
            return position, self._steps[position]
        try:
            found = self._database.nearest_step(position, way)
        except StorageError as error:
            log.warning("%s", error)
            if isinstance(error, Damaged):
                report_damage(self._database.path.parent)
            found = None
        if found is None or found[0] > self._top:
            raise AgainstRules("That step cannot be read from the disk. Move the peg by hand.")
        return found[0], self._steps.get(*found)

    def _readable(self, position: int) -> Record | None:
        try:
            found, step = self._nearest(position, -1)
        except AgainstRules:
            return None
        return step if found == position else None

    def _open(self, database: Database, recovery: Recovery) -> None:
        if recovered := recovery.tidy_up():
            self.loss, self.set_aside = str(recovered), recovered.kept
        while True:
            try:
                bookmark = database.read_start()
                if not bookmark.cursor and recovery.backups and not self.loss:
                    raise Damaged(f"{database.path} is empty")
                return self._resume(database, bookmark)
            except Damaged as damage:
                recovered = recovery.recover(damage)
                self.loss, self.set_aside = str(recovered), recovered.kept

    def _resume(self, database: Database, bookmark: Bookmark) -> None:
        found = database.nearest_step(bookmark.cursor, -1) if bookmark.cursor else None
        self.ledger = Ledger(History(database.path.parent), bookmark.game)
        self._cursor, self._top, self.preferences = bookmark.cursor, bookmark.top, bookmark.preferences
        if found and found[0] == bookmark.cursor:
            self._steps[self._cursor], self._resumed_game = found[1], found[1].game.number
            self._stand()
        elif bookmark.cursor:
            last, result = found[1].game if found else Game(), self.ledger.game(bookmark.game)
            step = step_in_place(last, bookmark.game, result, Names(**self.preferences.names))
            if step.game.number == bookmark.game:
                self._cursor, self._resumed_game = self._cursor - 1, bookmark.game
                self._tell_of_loss("The last move could not be read. The scores are kept.")
            else:
                self._tell_of_loss(f"Game {bookmark.game}'s moves could not be read. This is a new game.")
            self._append(step)

    def _tell_of_loss(self, news: str) -> None:
        log.warning("%s", news)
        self.loss = self.loss or news

    def _carry_over(self, database: Database) -> None:
        """The game as it stands goes on top of whatever has taken the damaged file's place."""
        carried = [self._steps[at] for at in sorted({*self._unwritten, self._cursor}) if at <= self._cursor]
        afterwords = self._afterwords
        self._steps, self._unwritten, self._afterwords = {}, set(), []
        try:
            bookmark = database.read_start()
            self.ledger = Ledger(History(database.path.parent), bookmark.game)
        except StorageError as error:  # the next commit meets it too, and deals with it
            log.warning("%s", error)
            bookmark = Bookmark(self._cursor)
        self._cursor = self._top = bookmark.cursor
        for record in carried:
            self._append(record)
        for afterword in afterwords:
            self.note(afterword)


def _with_names(step: Record, names: Names) -> Record:
    return step if step.game.names == names else replace(step, game=replace(step.game, names=names))
