"""The commands that fix a mistake."""

from typing import Literal

from pegboard.cards.suits import FACTS
from pegboard.game import commands as say
from pegboard.game.game import MENDABLE_MOVES
from pegboard.game.house import LONGEST_PEG
from pegboard.language.verb import Task, Verb, hand_words, option, words_for
from pegboard.language.words import Words

_WHICH_DEAL: tuple[Literal["first", "later"], ...] = ("first", "later")


def _starter(words: Words) -> say.Command:
    heels = words.rest[-1:] == ["heels"]
    if heels:
        words.rest.pop()
    return say.SetStarter(words.card(), heels)


def _amend(words: Words) -> say.Command:
    if words.take_if("dealer"):
        return say.AmendDealer(words.player(), words.take_if(*_WHICH_DEAL))
    if words.take_if("play"):
        return say.AmendPlay(words.cards_and_goes())
    back = words.number(1, MENDABLE_MOVES)
    if fact := words.take_if(*FACTS):
        return say.AmendSuits(back, fact)
    match words.one_of(("remove", "points", "to", "cards", *FACTS)):
        case "points":
            return say.Amend(back, points=words.number(0, LONGEST_PEG))
        case "to":
            return say.Amend(back, colour=words.player())
        case "cards":
            return say.AmendCards(back, words.hand())
    return say.Amend(back)


TASK = Task(
    "Fix a mistake",
    (
        Verb("undo", "Take back the last step.", "undo", lambda _: say.Undo()),
        Verb("redo", "Take again a step that was undone.", "redo", lambda _: say.Redo()),
        Verb(
            "amend N remove|points N|to P|cards CARDS|nobs|flush|flush5|plain, "
            "amend dealer P, or amend play CARDS",
            "Mend one of the last nine moves, 1 being the latest, or say who really dealt, "
            "or give the true play with each go.",
            "amend 1 to blue",
            _amend,
        ),
        Verb(
            "starter CARD [heels]",
            "Mend the starter, and count this deal's hands again.",
            "starter 5",
            _starter,
        ),
        Verb(
            "misdeal",
            "Take back this deal's points. The same player deals again.",
            "misdeal",
            lambda _: say.Misdeal(),
        ),
    ),
)


@words_for.register
def _(command: say.Undo) -> list[object]:
    return ["undo"]


@words_for.register
def _(command: say.Redo) -> list[object]:
    return ["redo"]


@words_for.register
def _(command: say.Amend) -> list[object]:
    how = option("points", command.points) or option("to", command.colour) or "remove"
    return ["amend", command.back, how]


@words_for.register
def _(command: say.AmendCards) -> list[object]:
    return ["amend", command.back, "cards", *hand_words(command.hand)]


@words_for.register
def _(command: say.AmendSuits) -> list[object]:
    return ["amend", command.back, command.fact]


@words_for.register
def _(command: say.AmendDealer) -> list[object]:
    return ["amend dealer", command.colour, command.deal]


@words_for.register
def _(command: say.AmendPlay) -> list[object]:
    return ["amend play", *(card or "go" for card in command.turns)]


@words_for.register
def _(command: say.SetStarter) -> list[object]:
    return ["starter", command.card, "heels" if command.heels else None]


@words_for.register
def _(command: say.Misdeal) -> list[object]:
    return ["misdeal"]
