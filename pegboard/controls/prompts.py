"""The three ways of asking: a list, a question and a number. Keys alone or buttons alone work each."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import chain, repeat

from pegboard.cards.card import RANK_NAMES, Card
from pegboard.cards.refusals import AgainstRules
from pegboard.controls.mode import CANCEL, CONFIRM, Context, Mode, Reaction
from pegboard.game.house import Colour
from pegboard.game.keys import COLOUR_KEYS, KEY_NAMES, PEGS, RANK_KEYS, Key, Said, label_of
from pegboard.game.values import Value, replace
from pegboard.scene import Cards, Choices, Number, OpenQuestion, Panel

_DIGITS = dict(zip(RANK_KEYS, "1234567890", strict=False))
DIGITS_HELP = "A is 1, and 2 10 is 20"
_CURSOR_STEPS = {1: 1, 2: -1, 5: 5}


class Choice(Value, frozen=True):
    key: Key | None  # None for one that only the highlight reaches
    label: str
    then: Callable[[], Reaction]
    says: Said = None  # in a question. A colour's own buttons say it too

    @property
    def row(self) -> tuple[str, str]:
        return label_of(self.key or ""), self.label


def moved_cursor(cursor: int | None, step: int, places: int) -> int:
    """With no highlight yet, a step of one reaches the first place, or backwards the last."""
    if cursor is None:
        cursor = -1 if step > 0 else 0
    return (cursor + step) % places


def numbered(options: Iterable[tuple[str, Callable[[], Reaction]]]) -> tuple[Choice, ...]:
    return tuple(
        Choice(key, *option) for key, option in zip(chain(RANK_KEYS, repeat(None)), options, strict=False)
    )


class Prompt(Mode, frozen=True):
    title: str
    back: Mode | None

    def after_a_move(self) -> Mode | None:
        return self.back and self.back.after_a_move()

    def left_by(self, key: Key, context: Context) -> Reaction:
        """BACK is one step back, and UNDO is all the way. With no keypad, UNDO must serve as BACK."""
        return Reaction(None if key == "undo" and context.equipment.has_keypad else self.back)


class Chooser(Prompt, frozen=True):
    """A list, with one line marked."""

    choices: tuple[Choice, ...] = ()
    cursor: int = 0

    def press(self, key: Key, context: Context) -> Reaction:
        if key in CONFIRM:
            return self.choices[self.cursor].then()
        if key in CANCEL:
            return self.left_by(key, context)
        if key in PEGS or key == "go":
            step = _CURSOR_STEPS[PEGS[key][1]] if key in PEGS else 1
            return Reaction(replace(self, cursor=moved_cursor(self.cursor, step, len(self.choices))))
        return next((choice.then() for choice in self.choices if choice.key == key), Reaction(self))

    def panel(self, context: Context) -> Choices:
        rows = tuple(each.row if context.equipment.has_keypad else ("", each.label) for each in self.choices)
        return Choices(self.title, rows, self.cursor, hint=f"{context.down}: down   {context.ok}: pick")


def listing(
    title: str, back: Mode | None, rows: Iterable[tuple[str, Callable[[], Reaction]]], cursor: int = 0
) -> Reaction:
    return Reaction(Chooser(title, back, numbered(rows), cursor))


def rank_list(title: str, back: Mode | None, then: Callable[[Card], Reaction]) -> Reaction:
    names = zip(RANK_KEYS, RANK_NAMES, strict=True)
    return listing(title, back, [(name.capitalize(), partial(then, Card(key))) for key, name in names])


class Asking(Prompt, frozen=True):
    """A question. Only the keys beside its answers work, and a player's buttons if it asks whose."""

    about: str
    choices: tuple[Choice, ...]

    def press(self, key: Key, context: Context) -> Reaction:
        for choice in self.choices:
            if key == choice.key or (key in PEGS and PEGS[key][0] == choice.says):
                return replace(choice.then(), named_an_owner=key in PEGS)
        if key in CANCEL:
            return self.left_by(key, context)
        return Reaction(self, passed_on=key == "menu")

    def panel(self, context: Context) -> Panel:
        asks_whose = self.choices[0].says in COLOUR_KEYS and context.equipment.has_buttons
        hint = "Or press their button" if asks_whose else "BACK: cancel"
        return Choices(self.title, tuple(choice.row for choice in self.choices), hint=hint)

    def asking(self, context: Context) -> OpenQuestion:
        return OpenQuestion(self.about, {choice.key or "": choice.says for choice in self.choices})


def ask_whose(
    about: str, title: str, back: Mode | None, context: Context, then: Callable[[Colour], Reaction]
) -> Reaction:
    shown = context.names.shown
    choices = tuple(Choice(COLOUR_KEYS[c], shown(c), partial(then, c), c) for c in context.game.colours)
    return Reaction(Asking(title, back, about, choices))


class Confirming(Asking, frozen=True):
    """Yes or no, to something from the menu. Buttons lead here too, so MENU is yes and UNDO is no."""

    def press(self, key: Key, context: Context) -> Reaction:
        return super().press("ok" if key == "menu" else key, context)

    def panel(self, context: Context) -> Panel:
        yes, no = (choice.label for choice in self.choices)
        if not context.equipment.has_keypad:
            return Choices(self.title, (("MENU", yes), ("UNDO", no)))
        hint = "Or MENU: yes, UNDO: no" if context.equipment.has_buttons else ""
        return Choices(self.title, (("OK", yes), ("GO", no)), hint=hint)


def yes_or_no(yes: str, then: Callable[[], Reaction], no: str, back: Mode | None) -> tuple[Choice, ...]:
    return Choice("ok", yes, then, True), Choice("go", no, partial(Reaction, back), False)


def confirmation(title: str, back: Mode | None, no: str, yes: str, then: Callable[[], Reaction]) -> Reaction:
    return Reaction(Confirming(title, back, "confirm", yes_or_no(yes, then, no, back)))


def number_spelt(ranks: Sequence[Card]) -> int | None:
    """A is 1. The ten key is ten, or after a digit 0."""
    if ranks == ("T",):
        return 10
    digits = [_DIGITS.get(KEY_NAMES[card[0].lower()], "") for card in ranks]
    return int("".join(digits)) if all(digits) and digits[0] != "0" else None


class Digits(Prompt, frozen=True, kw_only=True):
    """Typing a number: A is 1. The ten key is ten, or after a digit 0."""

    digits: str = ""
    most: int = 99

    def press(self, key: Key, context: Context) -> Reaction:
        if key == "T" and not self.digits:
            return self.with_number(10)
        if key in _DIGITS:
            return self.with_number(int(self.digits + _DIGITS[key]))
        if key in CANCEL:
            return (
                Reaction(replace(self, digits=self.digits[:-1]))
                if self.digits
                else self.left_by(key, context)
            )
        return self.with_number(0) if key == "go" else Reaction(self)

    def with_number(self, number: int) -> Reaction:
        if number > self.most:
            raise AgainstRules(f"The most is {self.most}. BACK erases a digit.")
        return Reaction(replace(self, digits=str(number)))


class Amount(Digits, frozen=True, kw_only=True):
    """A number that is typed, or added up with the buttons."""

    then: Callable[[int], Reaction] | None = None

    def take(self, number: int, context: Context) -> Reaction:
        return self.then(number) if self.then else Reaction()

    def press(self, key: Key, context: Context) -> Reaction:
        if key in PEGS:
            return self.with_number(int(self.digits or 0) + PEGS[key][1])
        if key in CONFIRM and self.digits:
            return self.take(int(self.digits), context)
        if key == "menu":  # with buttons alone, MENU first is how to say nought
            return self.with_number(0)
        return super().press(key, context)

    def panel(self, context: Context) -> Panel:
        how = DIGITS_HELP if context.equipment.has_keypad else "UNDO: erase"
        return Number(self.title, self.digits, self._prompt(context, "number"), hint=how)

    def over_cards(self, title: str, cards: tuple[Card, ...], context: Context) -> Cards:
        """A count is typed with its cards in view."""
        total = int(self.digits) if self.digits else None
        how = "A is 1. GO: no points" if context.equipment.has_keypad else "MENU: no points"
        prompt = self._prompt(context, "count")
        return Cards(title, cards[:-1], cards[-1], total=total, lines=(prompt,), hint="" if total else how)

    def _prompt(self, context: Context, what: str) -> str:
        if self.digits:
            return f"Then press {context.ok}"
        return f"Type the {what}" if context.equipment.has_keypad else "Add up +1, +2, +5"
