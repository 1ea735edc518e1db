"""Everything that the screen, the lights and the page show, as one immutable value."""

import re
from typing import Literal

from msgspec import Struct, field

from pegboard.cards.card import Card
from pegboard.game.game import Ending, Game
from pegboard.game.house import Colour
from pegboard.game.keys import Said
from pegboard.game.people import Names
from pegboard.game.step import Step, Verdict
from pegboard.game.values import replace

Tune = Literal["tick", "peg", "undo", "refused", "right", "wrong", "fault", Ending]


class Panel(Struct, frozen=True, kw_only=True):
    """What the screen says. The views decide where it goes."""

    hint: str = ""  # in small type, and left out where there is no room
    refusal: str = ""  # of the last key, in place of the prompt under some cards or a number

    def must_be_read(self) -> list[str]:
        """What a player needs in order to go on, which the views set in large type."""
        raise NotImplementedError

    def in_words(self) -> list[str]:
        return self.must_be_read()

    def read_out(self) -> str:
        """For the reply to a press, and for a screen reader."""
        parts = [part.replace("\n", " ") for part in (self.refusal, *self.in_words(), self.hint) if part]
        return " ".join(part if part[-1] in ".?!:" else f"{part}." for part in parts)


class Scores(Panel, frozen=True):
    caption: str  # of the last step, such as who pegged
    refereeing: bool = False
    eventful: bool = False  # the last step was a score, a go or an undo, which matters more than the pile
    prompt: str = ""  # in a refereed deal: whose turn it is, to lay a card or to count

    def must_be_read(self) -> list[str]:
        return [self.caption if self.eventful or not self.refereeing else "", self.prompt]

    def in_words(self) -> list[str]:
        return [self.caption, self.prompt]


class Result(Panel, frozen=True):
    winner: str
    margin: str  # a skunk, and how the match stands

    def must_be_read(self) -> list[str]:
        return [self.winner, self.margin]


class Cards(Panel, frozen=True):
    title: str
    cards: tuple[Card, ...]
    starter: Card | None = None
    marked: tuple[int, ...] = ()  # places; the starter's is the last
    total: int | None = None
    lines: tuple[str, ...] = ()  # a verdict or a prompt, or two answers, which take the hint's room
    detail: str = ""  # in small type, where there is room
    slots: int = 0  # how many cards there are to be, while some are still to be typed
    cursor: int | None = None

    def must_be_read(self) -> list[str]:
        total = "" if self.total is None else str(self.total)
        return [self.title, *(card.face for card in (*self.cards, self.starter) if card), total, *self.lines]

    def in_words(self) -> list[str]:
        cards = " ".join(card.face for card in self.cards)
        starter = f"Starter {self.starter.face}" if self.starter else ""
        total = "" if self.total is None else f"Total {self.total}"
        return [self.title, cards, starter, total, self.detail, *self.lines]


class Choices(Panel, frozen=True):
    title: str
    rows: tuple[tuple[str, str], ...]  # a key, if it has one, and its label
    cursor: int | None = None
    side_by_side: int = 0  # so many of the last rows share one line

    def must_be_read(self) -> list[str]:
        """A list that is too long for the screen scrolls with its highlight."""
        rows = self.rows if self.side_by_side or len(self.rows) <= 3 else [self.rows[self.cursor or 0]]
        return [self.title, *(" ".join(row) for row in rows)]

    def in_words(self) -> list[str]:
        chosen = "" if self.cursor is None else f"On: {self.rows[self.cursor][1]}"
        return [self.title, chosen, *(f"{key}: {label}" if key else label for key, label in self.rows)]


class Menu(Choices, frozen=True):
    """Five lines, which leave no room for the title."""

    def must_be_read(self) -> list[str]:
        return [" ".join(row) for row in self.rows]


class Number(Panel, frozen=True):
    title: str
    digits: str
    prompt: str

    def must_be_read(self) -> list[str]:
        return [self.title, self.digits, self.prompt]


class Message(Panel, frozen=True):
    text: str
    detail: str = ""

    def must_be_read(self) -> list[str]:
        return [self.text]

    def in_words(self) -> list[str]:
        return [self.text, self.detail]


def gist_first(text: str) -> Message:
    """A refusal or a notice, of which the first sentence is the gist."""
    gist, *rest = re.split(r"(?<=[.!?]) ", text, maxsplit=1)
    return Message(gist, *rest)


def with_refusal(panel: Panel, text: str) -> Panel:
    """What was typed stays in view, and the refusal takes the place of the words under it."""
    if isinstance(panel, Cards):
        panel = replace(panel, lines=(), detail="")
    elif isinstance(panel, Number):
        panel = replace(panel, prompt="")
    return replace(panel, hint="", refusal=text)


class Spelling(Panel, frozen=True):
    """A name that is being entered."""

    kept: str
    letter: str  # the last one, while it can still change
    lines: tuple[str, ...]

    def must_be_read(self) -> list[str]:
        return [self.letter, *self.lines]

    def in_words(self) -> list[str]:
        return [f"Name: {self.kept}{self.letter}", *self.lines]


class Invitation(Panel, frozen=True):
    code: str  # for a phone to scan
    purpose: str
    written_out: tuple[str, ...] = ()  # shown in place of a code that is too large for the screen
    advice: str = ""  # in small type, for when the scan leads nowhere

    def must_be_read(self) -> list[str]:
        return [self.purpose]

    def in_words(self) -> list[str]:
        return [self.purpose, self.advice]


class OpenQuestion(Struct, frozen=True):
    """What the keys are waiting to be told. docs/interface.md lists what it may be about."""

    about: str
    answers: dict[str, Said] = field(default_factory=dict)
    player: Colour | None = None  # whose peg is offered for a check

    def as_json(self) -> dict[str, object]:
        return {"about": self.about, "answers": self.answers} | (
            {"player": self.player} if self.player else {}
        )


class Walk(Struct, frozen=True):
    start: int
    began: float


class Scene(Struct, frozen=True):
    game: Game
    panel: Panel
    walks: dict[Colour, Walk]
    won_at: float | None  # when the announcement began; None once it is cut short, or was never due
    brightness: int
    rest: Literal["awake", "dim", "asleep"]
    saved: bool
    faults: dict[str, str]  # each failing part, with the cause
    verdict: Verdict | None = None  # the last count
    pacing: bool = False  # the board's own moves are being shown, so `game` is not yet the latest
    asking: OpenQuestion | None = None
    seen: tuple[Card, ...] | None = None  # the camera's cards, while they wait for their owner
    has_lights: bool = True  # without them, the screen shows the race

    @property
    def names(self) -> Names:
        return self.game.names


def tune_for(step: Step) -> Tune:
    if step.game.ending and step.game.winner != step.before.winner:
        return step.game.ending
    if step.verdict and step.verdict.claim is not None:
        return "right" if step.verdict.claim == step.verdict.count.total else "wrong"
    return "peg" if step.awards else "tick"


class Cue(Struct, frozen=True):
    """A sound to make now. Every cue cuts off the one before it."""

    tune: Tune
    words: str = ""
    volume: float = 1.0
    text: str = ""  # the reply that it goes with
