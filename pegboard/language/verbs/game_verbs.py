"""The commands that start a game, a match or a deal."""

from typing import Literal

from pegboard.game import commands as say
from pegboard.game.house import BOARD_LEVELS, CLAIMS, COLOURS, LONGEST_GAME, POINTS, Level
from pegboard.game.values import replace
from pegboard.language.verb import Task, Verb, in_quotes, option, words_for
from pegboard.language.words import LARGEST_NUMBER, Words

_OPTIONS = (
    "to",
    "dealer",
    "players",
    "claims",
    "match",
    "cards",
    "points",
    "start",
    "against",
    "seed",
    *COLOURS,
)
_OPPONENTS: tuple[Literal[Level, "nobody"], ...] = (*BOARD_LEVELS, "nobody")


def _new(words: Words, match: int | None = None) -> say.NewGame:
    new, given = say.NewGame(match=match), {"match"} if match else set()
    while words.rest:
        word = words.one_of(_OPTIONS)
        new = _with_option(new, word, words)
        word += f" {new.starts[-1][0]}" if word == "start" else ""
        if word in given:
            raise words.wrong(f"'{word}' is there twice")
        given.add(word)
    return new


def _with_option(new: say.NewGame, word: str, words: Words) -> say.NewGame:
    match word:
        case "to":
            return replace(new, target=words.number(1, LONGEST_GAME))
        case "dealer":
            return replace(new, dealer=words.player())
        case "players":
            return replace(new, players=words.number(2, 4))
        case "claims":
            return replace(new, claims=words.one_of(CLAIMS))
        case "match":
            return replace(new, match=words.number(0, 99))
        case "cards":
            return replace(new, cards=5 if words.number(5, 6) == 5 else 6)
        case "points":
            return replace(new, points=words.one_of(POINTS))
        case "start":
            return replace(new, starts=(*new.starts, (words.player(), words.number(0, LONGEST_GAME - 1))))
        case "against":
            return replace(new, against=words.one_of(_OPPONENTS))
        case "seed":
            return replace(new, seed=words.number(0, LARGEST_NUMBER))
    colour = next(colour for colour in COLOURS if colour == word)
    return replace(new, names=(*new.names, (colour, words.quoted_name())))


def _match(words: Words) -> say.Command:
    to = words.number(0, 99)
    return _new(words, to) if to else say.EndMatch()


def _dealer(words: Words) -> say.Command:
    if not words.rest:
        raise words.wrong("A colour, or the cards that were cut, is missing")
    if words.take_if("unknown"):
        return say.DealerUnknown()
    colour = words.player_before_cards()
    return say.SetDealer(colour) if colour else say.CutForDeal(words.cards())


def _deal(words: Words) -> say.Command:
    with_pegs = words.rest == ["with", "pegs"]
    if with_pegs:
        words.rest.clear()
    return say.NextDeal(with_pegs)


TASK = Task(
    "Start",
    (
        Verb(
            "new [to N] [dealer P] [players 2|3|4] [claims MODE] [cards 5|6] [start P N] [match N] "
            '[points usual|club|plain] [against LEVEL] [seed N] [red "NAME"]',
            "Start a game. What is left out stays as it was.",
            "new to 61 claims muggins",
            _new,
        ),
        Verb(
            "match N", "Start a match to N points. It takes new's options, and 0 ends one.", "match 3", _match
        ),
        Verb("dealer P|CARDS|unknown", "Name the dealer, or give each player's cut.", "dealer blue", _dealer),
        Verb("deal", "Pass the deal to the next player.", "deal", _deal),
    ),
)


@words_for.register
def _(new: say.NewGame) -> list[object]:
    rules = {"to": new.target, "dealer": new.dealer, "players": new.players, "claims": new.claims}
    more = {
        "match": new.match,
        "cards": new.cards,
        "points": new.points,
        "against": new.against,
        "seed": new.seed,
    }
    starts = [(f"start {colour}", points) for colour, points in new.starts]
    names = [(colour, in_quotes(name)) for colour, name in new.names]
    return ["new", *(option(*each) for each in (*rules.items(), *more.items(), *starts, *names))]


@words_for.register
def _(command: say.EndMatch) -> list[object]:
    return ["match 0"]


@words_for.register
def _(command: say.SetDealer) -> list[object]:
    return ["dealer", command.colour]


@words_for.register
def _(command: say.CutForDeal) -> list[object]:
    return ["dealer", *command.cards]


@words_for.register
def _(command: say.DealerUnknown) -> list[object]:
    return ["dealer unknown"]


@words_for.register
def _(command: say.NextDeal) -> list[object]:
    return ["deal", "with pegs" if command.with_pegs else None]
