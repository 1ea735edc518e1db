"""Going on when the step at the cursor cannot be read."""

from contextlib import suppress

from pegboard.cards.refusals import Refusal
from pegboard.game.applying import apply
from pegboard.game.commands import GameCommand, NewGame, Peg
from pegboard.game.game import Game
from pegboard.game.house import BOARD_LEVELS, LONGEST_PEG
from pegboard.game.people import Names, person
from pegboard.game.step import Evening
from pegboard.game.values import replace
from pegboard.journal.past_games import PastGame
from pegboard.journal.stored import Record


def step_in_place(last: Game, number: int, result: PastGame | None, next_names: Names) -> Record:
    """A step that pegs game `number` up to its stored result, or else one that begins the next game.

    `last` is the game at the latest step that can be read. Either way the stored scores stay as they are.
    """
    if result and not result.winner and person(result.names.get("blue", "")) not in BOARD_LEVELS:
        with suppress(Refusal):
            return _pegged_up(last if last.number == number else _begun_again(last, result), result)
    new = NewGame(against="nobody")
    return Record((new,), apply(replace(last, number=number), [new], Evening(next_names)).game)


def _begun_again(last: Game, result: PastGame) -> Game:
    names = Names(**{colour: name for colour, name in result.names.items() if name != colour.capitalize()})
    new = NewGame(
        result.target,
        players=3 if "green" in result.scores else 2,
        cards=5 if result.cards == 5 else 6,
        against="nobody",
    )
    return apply(replace(last, number=result.id - 1), [new], Evening(names)).game


def _pegged_up(game: Game, result: PastGame) -> Record:
    pegs: list[GameCommand] = []
    for colour, score in game.scores.items():
        short = result.scores.get(colour, score) - score
        first = max(-LONGEST_PEG, min(short, LONGEST_PEG))
        pegs += [Peg(colour, points) for points in (first, short - first) if points]
    step = apply(game, pegs)
    return Record(tuple(pegs), step.game, tuple(step.awards))
