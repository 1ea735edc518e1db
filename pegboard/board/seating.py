"""Who sits at each colour: in this game, and in the next. Both are outside undo."""

import json

from pegboard.game import commands as say
from pegboard.game.game import Game
from pegboard.game.house import COLOURS, Colour
from pegboard.game.people import Names, person
from pegboard.game.values import replace
from pegboard.journal.changes import Note
from pegboard.journal.journal import Journal
from pegboard.journal.stored import Record
from pegboard.settings.sections import NameSettings


class Seating:
    def __init__(self, journal: Journal, defaults: NameSettings) -> None:
        self._journal = journal
        self._defaults = {colour: name for colour in COLOURS if (name := getattr(defaults, colour))}
        if self._defaults != journal.preferences.default_names:
            self._take_up_settings()

    @property
    def next_names(self) -> Names:
        """The settings name whoever was not named at the table."""
        names, preferred = Names(), self._journal.preferences.names
        for colour in sorted(COLOURS, key=lambda colour: not preferred.get(colour)):
            name = preferred.get(colour) or self._defaults.get(colour)
            if name and person(name) not in map(person, names.chosen.values()):
                names = Names(**names.chosen | {colour: name})
        return names

    def name(self, command: say.Name) -> str:
        colour, game, expected = command.colour, self._game, self.next_names
        name = command.name or self._defaults.get(colour, "")
        self._expect(expected.seating(colour, name))
        # A finished game stays with those who played it.
        later = bool(game.winner) or (command.from_next_game and not game.untouched)
        if not later:
            self._journal.reseat(game.names.seating(colour, name))
        if game.match_goes_on and not command.from_next_game:
            self._credit_guests(*((expected, self.next_names) if later else (game.names, self._game.names)))
        called = json.dumps(self.next_names.said(colour), ensure_ascii=False)
        return f"{colour.capitalize()} is called {called}{' from the next game' if later else ''}."

    def rename(self, old: str, new: str, only: frozenset[int] | None = None) -> None:
        """With `only`, just in those games, and in the next if this one is among them."""
        game, expected = self._game, self.next_names
        if only is None or game.number in only:
            expected = expected.renaming(old, new, game.colours)
        self._journal.rename(old, new, only)
        self._expect(expected)

    def follow_credits(self, before: Game) -> None:
        """Whoever is still in a misnamed seat was misnamed too. Undoing the win takes that back."""
        game, expected = self._game, self.next_names
        for colour in game.colours if game.number == before.number else ():
            if expected.said(colour) == before.names.said(colour) != game.names.said(colour):
                self._expect(self.next_names.seating(colour, game.names.chosen.get(colour, "")))

    def follow_step(self, step: Record, before: Game) -> None:
        """Names that came with a new game come and go with it, as this step is taken or undone."""
        game, expected = self._game, self.next_names
        self.follow_credits(before)
        if isinstance(command := say.main_command(step.commands), say.NewGame) and command.names:
            self._expect(game.names if game.rules.real_cards else replace(game.names, blue=expected.blue))

    @property
    def _game(self) -> Game:
        return self._journal.current.game

    def _take_up_settings(self) -> None:
        game, preferences = self._game, self._journal.preferences
        self._journal.prefer(replace(preferences, default_names=self._defaults))
        nameless = not (game.names.chosen or game.winner or preferences.names)
        if nameless or (game.untouched and not self._journal.undone()):
            self._journal.reseat(self.next_names)

    def _credit_guests(self, before: Names, after: Names) -> None:
        """Players with no name keep their games of this match when they take one, or change seats."""
        game, games = self._game, None  # the match's, as they stand before any guest is credited
        for guest in (colour for colour in game.colours if colour not in before.chosen):
            name = _guest_becomes(guest, before, after)
            if not (name and game.match and game.rules.real_cards):
                continue
            games = self._journal.ledger.games_of(game.match) if games is None else games
            theirs = [past for past in games if past.winner and past.names.get(guest) == guest.capitalize()]
            if any(person(name) in map(person, past.names.values()) for past in theirs):
                continue
            for past in theirs:
                self._journal.note(Note(past.id, {guest: name}))
                if past.id == game.number:
                    self._journal.reseat(self._game.names)

    def _expect(self, names: Names) -> None:
        """A name from the settings is not stored, so that it goes on following them."""
        own = {colour: name for colour, name in names.chosen.items() if name != self._defaults.get(colour)}
        self._journal.prefer(replace(self._journal.preferences, names=own))


def _guest_becomes(colour: Colour, before: Names, after: Names) -> str | None:
    """What the player who had no name at this colour is called now."""
    if colour not in after.chosen:
        return None
    came_from = before.seat_of(after.said(colour))
    if came_from is None:
        return after.said(colour)
    return None if came_from in after.chosen else came_from.capitalize()
