"""The commands for playing the board, and for learning from it."""

from contextlib import suppress

from pegboard.cards.refusals import BadCards, BadSyntax
from pegboard.cards.spellings import read_cards
from pegboard.game import commands as say
from pegboard.language.verb import Task, Verb, words_for
from pegboard.language.words import Words, written

DEALT = 6


def _advise(words: Words) -> say.Advise:
    """A name may be several words, or a card's: a seventh card called Jack is the player."""
    said = words.rest
    with suppress(BadCards):
        if len(read_cards(written(said))) <= DEALT:
            return say.Advise(words.cards())
    for place in range(1, len(said)):
        words.rest = said[place:]
        with suppress(BadSyntax):
            colour = words.player()
            if not words.rest:
                words.rest = said[:place]
                return say.Advise(words.cards(), colour)
    words.rest = said
    return say.Advise(words.cards())


def _threw(words: Words) -> say.Threw:
    colour = words.player()
    if words.rest[-1:] not in (["dealer"], ["pone"]):
        return say.Threw(colour, words.two_cards())
    is_dealer = words.rest.pop() == "dealer"
    return say.Threw(colour, words.two_cards(), "dealer" if is_dealer else "pone")


TASK = Task(
    "Play and learn",
    (
        Verb(
            "throw CARD CARD",
            "Against the board, give two cards to the crib.",
            "throw 5H K",
            lambda words: say.Throw(words.two_cards()),
        ),
        Verb(
            "hint [CARDS]",
            "Give the best throw or card, and why. In a refereed play, name the cards still held.",
            "hint",
            lambda words: say.Hint(words.cards() if words.rest else ()),
        ),
        Verb(
            "skip", "Against the board, stop waiting for its moves to be shown.", "skip", lambda _: say.Skip()
        ),
        Verb(
            "advise CARDS [P]",
            "Give the best throws from six cards, to either crib. With a player, at that player's score.",
            "advise 5 5 7 8 J K",
            _advise,
        ),
        Verb(
            "threw P CARD CARD [dealer|pone]",
            "Say what the throw from a player's last hand cost.",
            "threw red 9 K",
            _threw,
        ),
        Verb(
            "practice [N]",
            "Get a hand to count, or give its count.",
            "practice",
            lambda words: say.Practise(words.number(0, 99) if words.rest else None),
        ),
    ),
)


@words_for.register
def _(command: say.Throw) -> list[object]:
    return ["throw", *command.cards]


@words_for.register
def _(command: say.Hint) -> list[object]:
    return ["hint", *command.cards]


@words_for.register
def _(command: say.Skip) -> list[object]:
    return ["skip"]


@words_for.register
def _(command: say.Advise) -> list[object]:
    return ["advise", *command.cards, command.colour]


@words_for.register
def _(command: say.Threw) -> list[object]:
    return ["threw", command.colour, *command.cards, command.seat]


@words_for.register
def _(command: say.Practise) -> list[object]:
    return ["practice", command.claim]
