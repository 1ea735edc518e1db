"""Naming a player: from those whom the board knows, or letter by letter."""

from collections.abc import Callable
from functools import partial
from string import ascii_lowercase

from pegboard.board.equipment import read_history
from pegboard.cards.refusals import AgainstRules
from pegboard.controls.mode import CANCEL, CONFIRM, Context, Mode, Reaction
from pegboard.controls.prompts import Chooser, Prompt, listing, moved_cursor, numbered
from pegboard.controls.screens.looking_up import look_up
from pegboard.game import commands as say
from pegboard.game.house import Colour
from pegboard.game.keys import PEGS, Key
from pegboard.game.people import LONGEST_NAME, Names, is_person, person, tidy_name
from pegboard.game.values import replace
from pegboard.journal.history import LAST_ID
from pegboard.scene import Panel, Spelling

_RECENT_GAMES = 50
# As on a telephone.
_KEY_LETTERS = {
    "2": "abc",
    "3": "def",
    "4": "ghi",
    "5": "jkl",
    "6": "mno",
    "7": "pqrs",
    "8": "tuv",
    "9": "wxyz",
}
_KEY_LETTERS["T"] = " -"
_KEY_LINES = ("2 abc   3 def   4 ghi", "5 jkl  6 mno  7 pqrs", "8 tuv   9 wxyz")
_WHEEL = ascii_lowercase + " -"
_WHEEL_STEPS = {1: 1, 2: -1, 5: 5}


def short_name(name: str, most: int = 8) -> str:
    """For someone who may have no seat. The views shorten the names of those who have."""
    return name if len(name) <= most else f"{name[: most - 1]}…"


def seat_label(colour: Colour, names: Names) -> str:
    return (
        f"{colour.upper()}: {short_name(names.chosen[colour])}" if colour in names.chosen else colour.upper()
    )


def known_players(context: Context) -> list[str]:
    """Those who played last come first."""
    games = read_history(partial(context.equipment.games, LAST_ID, _RECENT_GAMES, True))
    names = [
        *context.names.chosen.values(),
        *(name for game in reversed(games) for name in game.names.values()),
        *(each.name for each in read_history(context.equipment.players)),
    ]
    people = {person(name): name for name in reversed(names)}
    return [people[key] for key in dict.fromkeys(map(person, names)) if is_person(people[key])]


def pick_name(
    title: str,
    context: Context,
    back: Mode | None,
    then: Callable[[str], Reaction],
    allows_guest: bool = True,
    new_name_first: bool = False,  # so that it has one key, however many players are known
) -> Reaction:
    """A guest's name is empty."""

    def names_list(context: Context, back: Mode | None) -> Reaction:
        def spell() -> Reaction:
            return Reaction(SpellingName("", this_list.mode, then))

        rows: list[tuple[str, Callable[[], Reaction]]] = [
            (short_name(name, 10), partial(then, name)) for name in known_players(context)
        ]
        if allows_guest:
            rows.append(("Guest", partial(then, "")))
        rows.insert(0 if new_name_first else len(rows), ("New name", spell))
        this_list = listing(title, back, rows)
        return this_list

    return look_up(names_list, context, back)


def name_players(context: Context, back: Mode) -> Reaction:
    return Reaction(NamingSeats("", back))


class NamingSeats(Prompt, frozen=True):
    """The list of seats is made afresh at each press, so that it shows a name that was just given."""

    cursor: int = 0

    def press(self, key: Key, context: Context) -> Reaction:
        seats = self._seats(context)
        reaction = seats.press(key, context)
        if isinstance(reaction.mode, Chooser) and reaction.mode.choices is seats.choices:
            return Reaction(replace(self, cursor=reaction.mode.cursor))
        return reaction

    def panel(self, context: Context) -> Panel:
        return self._seats(context).panel(context)

    def _seats(self, context: Context) -> Chooser:
        game = context.game
        colours = game.colours if game.rules.real_cards else game.colours[:1]  # the board keeps its own name

        def ask_name(colour: Colour) -> Reaction:
            def seat(name: str) -> Reaction:
                on_the_next = replace(self, cursor=colours.index(colour) + 1)
                return Reaction(on_the_next, request=say.Name(colour, name))

            return pick_name(f"Who plays {colour}?", context, self, seat, new_name_first=True)

        # A finished game stays with those who played it.
        title, names = ("Next game's names", context.next_names) if game.winner else ("Names", game.names)
        rows = [(seat_label(colour, names), partial(ask_name, colour)) for colour in colours]
        return Chooser(title, self.back, numbered([*rows, ("Done", Reaction)]), self.cursor)


class SpellingName(Prompt, frozen=True):
    """A key is pressed until its letter shows. With buttons, +1, +2 and +5 run through the alphabet."""

    then: Callable[[str], Reaction]
    kept: str = ""
    letter: str = ""  # the last one, while it can still change
    by_buttons: bool = False

    def press(self, key: Key, context: Context) -> Reaction:
        if key in _KEY_LETTERS:
            letters = _KEY_LETTERS[key]
            if self.letter and self.letter in letters:
                return self._showing(self.kept, letters[(letters.index(self.letter) + 1) % len(letters)])
            return self._showing(self.kept + self.letter, letters[0])
        if key in PEGS:
            place = _WHEEL.index(self.letter) if self.letter else None
            letter = _WHEEL[moved_cursor(place, _WHEEL_STEPS[PEGS[key][1]], len(_WHEEL))]
            return self._showing(self.kept, letter, by_buttons=True)
        if key == "go" or (key == "menu" and self.letter):
            return self._showing(self.kept + self.letter, "", by_buttons=key == "menu")
        if key in CANCEL:
            typed = self.kept + self.letter
            return self._showing(typed[:-1], "", self.by_buttons) if typed else self.left_by(key, context)
        if key in CONFIRM and (name := tidy_name((self.kept + self.letter).title())):
            return self.then(name)
        return Reaction(self)

    def _showing(self, kept: str, letter: str, by_buttons: bool = False) -> Reaction:
        if len(kept + letter) > LONGEST_NAME:
            raise AgainstRules(f"A name has at most {LONGEST_NAME} letters.")
        return Reaction(replace(self, kept=kept, letter=letter, by_buttons=by_buttons))

    def panel(self, context: Context) -> Panel:
        name = (self.kept + self.letter).title()
        kept, letter = name[: len(self.kept)], name[len(self.kept) :].replace(" ", "_")
        if context.equipment.has_keypad and not self.by_buttons:
            hint = "GO: next letter   OK: done" if name else "Tap a key to reach a letter"
            return Spelling(kept, letter, _KEY_LINES, hint=hint)
        lines = ["+1 or +5: a to z", "+2: z to a"]
        if name:
            lines.append("MENU: next letter" if letter else "MENU: done")
        return Spelling(kept, letter, tuple(lines), hint="UNDO: erase")
