"""The latest games as they are now credited, so that the live match is counted as the history counts it.

It is the history's tail in memory, and is right even while the disk is behind. With no disk it holds every
game, so nothing that a step or a mend does here may go through all of them.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Future
from contextlib import contextmanager

from pegboard.game.game import Game
from pegboard.game.house import COLOURS, Colour
from pegboard.game.people import Match, Names, person
from pegboard.game.values import replace
from pegboard.journal.changes import Afterword, Note, Renamed, WinDropped
from pegboard.journal.history import History
from pegboard.journal.meanwhile import Meanwhile, NotReadYet
from pegboard.journal.past_games import MatchSoFar, MatchStanding, PastGame, match_id
from pegboard.journal.roll import HeldName, Roll

GamesByPerson = dict[str, set[int]]


class Ledger:
    def __init__(self, history: History | None = None, current_game: int = 0) -> None:
        self._history, self._roll = history, Roll()
        self._games: dict[int, PastGame] = {}  # oldest first
        self._names: dict[int, dict[Colour, HeldName]] = {}  # of those games, as they were played
        self._credits: dict[int, dict[Colour, HeldName]] = {}
        self._left_out: dict[int, bool] = {}
        self._renames: list[Renamed] = []  # that the disk may not have yet
        self._played: GamesByPerson = defaultdict(set)  # the games that are held or credited here
        self._counted: dict[int, set[int]] = defaultdict(set)  # for each match, the games that earn points
        self._played_on_disk: Future[GamesByPerson] | None = None
        if history and current_game:
            # Undo can reach the game before, which may belong to another match.
            for game in history.whole_matches(current_game + 1, 2):
                self._add(game)
            for note in history.notes(current_game - 1):
                self.take(note)

    def follow(self, game: Game) -> Game:
        """Take in the current game, and give it as it is credited, with its match's standing."""
        while (latest := next(reversed(self._games), 0)) >= game.number:
            with self._changing(latest):
                self._games.popitem()
                del self._names[latest]
        names = self._credited_names(game)
        match = game.match and self._standing(game, game.match, names, self._games.get(latest))
        if game.has_scored:
            self._add(_as_past(game, match))
        return game if (names, match) == (game.names, game.match) else replace(game, names=names, match=match)

    def take(self, afterword: Afterword) -> None:
        match afterword:
            case Note(game, names, left_out):
                with self._changing(game):
                    if names:
                        self._credits.setdefault(game, {}).update(self._held(names))
                    if left_out is not None:
                        self._left_out[game] = left_out
            case WinDropped(game):
                with self._changing(game):
                    self._credits.pop(game, None)
                    self._left_out.pop(game, None)
            case Renamed(_, _, _, frozenset() as only):
                self._renames += [afterword] if self._history else []
                for number in only & {*self._games, *self._credits}:
                    with self._changing(number):
                        for held in (self._names, self._credits):
                            if number in held:
                                names = _spelt(held[number])
                                held[number] = self._held(
                                    {c: afterword.spell(n, number) for c, n in names.items()}
                                )
            case Renamed(old, new):
                self._renames += [afterword] if self._history else []
                self._roll.rename(old, new)
                fewer, more = sorted((self._played.pop(person(name), set()) for name in (old, new)), key=len)
                more |= fewer
                self._played[person(new)] = more

    def has_notes(self, number: int) -> bool:
        return number in self._credits or number in self._left_out

    def game(self, number: int) -> PastGame | None:
        if number in self._games:
            return self._as_credited(self._games[number], _spelt(self._names[number]))
        for game in self._history.games(number + 1, 1, brief=True) if self._history else []:
            names = game.names
            for rename in self._renames:
                names = {colour: rename.spell(name, number) for colour, name in names.items()}
            return self._as_credited(game, names) if game.id == number else None
        return None

    def games_of(self, match: Match) -> list[PastGame]:
        held = (n for n, game in self._games.items() if game.match and game.match.id == match.first)
        return list(filter(None, map(self.game, held)))

    def games_played_by(self, names: Sequence[str], meanwhile: Meanwhile) -> list[set[int]]:
        """Every game that is credited to each of these. Raises NotReadYet while the disk is being read."""
        held = [self._played.get(person(name), set()) for name in names]
        if self._history is None:
            return held
        stored = self._stored_players(self._history.games_by_person, meanwhile)
        for rename in self._renames:
            games = stored.pop(person(rename.old), set())
            moved = games if rename.only is None else games & rename.only
            stored[person(rename.old)] = games - moved
            stored[person(rename.new)] = stored.get(person(rename.new), set()) | moved
        on_disk = (
            stored.get(person(name), set()) - self._games.keys() - self._credits.keys() for name in names
        )
        return [theirs | more for theirs, more in zip(on_disk, held, strict=True)]

    def all_written(self, current_game: int) -> None:
        """Let go of what the disk now has, and no match or undo can need."""
        latest = [game for game, _ in zip(reversed(self._games.values()), range(2), strict=False)]
        oldest = min([current_game - 1, *(game.match.id for game in latest if game.match)])
        old = {number for number in (*self._games, *self._credits, *self._left_out) if number < oldest}
        if old or self._renames:
            self._played_on_disk = None
        for number in old:
            with self._changing(number):
                for held in (self._games, self._names, self._credits, self._left_out):
                    held.pop(number, None)
        self._counted = defaultdict(set, {first: games for first, games in self._counted.items() if games})
        self._renames.clear()

    def _stored_players(self, read: Callable[[], GamesByPerson], meanwhile: Meanwhile) -> GamesByPerson:
        reading = self._played_on_disk = self._played_on_disk or meanwhile(read)
        if not reading.done():
            raise NotReadYet(reading)
        self._played_on_disk = None  # results may be entered before the next rename
        return reading.result()

    def _add(self, game: PastGame) -> None:
        with self._changing(game.id):
            self._games[game.id], self._names[game.id] = game, self._held(game.names)

    def _held(self, names: Mapping[Colour, str]) -> dict[Colour, HeldName]:
        return {colour: self._roll.hold(name) for colour, name in names.items()}

    @contextmanager
    def _changing(self, number: int) -> Iterator[None]:
        """Keeps the lists of each person's and each match's games right, while this game changes."""
        for games in self._lists_of(number):
            games.discard(number)
        yield
        for games in self._lists_of(number):
            games.add(number)

    def _lists_of(self, number: int) -> list[set[int]]:
        game = self.game(number) if number in self._games else None
        names = game.names if game else _spelt(self._credits.get(number, {}))
        lists = [self._played[person(name)] for name in names.values()]
        if game and game.match and game.winner and not game.left_out:
            lists.append(self._counted[game.match.id])
        return lists

    def _as_credited(self, game: PastGame, names: dict[Colour, str]) -> PastGame:
        if not game.winner:
            return replace(game, names=names)
        names = names | _spelt(self._credits.get(game.id, {}))
        return replace(game, names=names, left_out=self._left_out.get(game.id, game.left_out))

    def _credited_names(self, game: Game) -> Names:
        if not (game.winner and game.number in self._credits):
            return game.names
        names = game.names.chosen | _spelt(self._credits[game.number])
        return Names(**{colour: name for colour, name in names.items() if name != colour.capitalize()})

    def _standing(self, game: Game, match: Match, names: Names, before: PastGame | None) -> Match:
        match = replace(match, first=match_id(game.number, match, before))
        standing = MatchStanding()
        for earlier in filter(None, map(self.game, sorted(self._counted.get(match.first, ())))):
            standing.add(earlier)
        return replace(
            match,
            earlier=tuple(standing.points_of(names.said(colour)) for colour in COLOURS),
            won_by=standing.winner or "",
            left_out=bool(game.winner and self._left_out.get(game.number)),
        )


def _spelt(names: Mapping[Colour, HeldName]) -> dict[Colour, str]:
    return {colour: name.now for colour, name in names.items()}


def _as_past(game: Game, match: Match | None) -> PastGame:
    names = {colour: game.names.said(colour) for colour in game.colours}
    past = PastGame(game.number, game.target, game.scores, game.winner, dict(game.skunks), names)
    if match:
        points = dict(zip(game.colours, match.earlier, strict=False))
        past.match = MatchSoFar(match.first, match.to, points, match.worth)
    return past
