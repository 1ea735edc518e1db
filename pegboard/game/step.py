"""The working space in which commands turn one game into the next."""

from collections import Counter
from collections.abc import Callable, Hashable
from functools import singledispatch
from typing import Literal

from pegboard.cards.hand import HandCount
from pegboard.cards.refusals import AgainstRules, GameOver
from pegboard.game.commands import GameCommand
from pegboard.game.entries import Deal, Entry, Reason
from pegboard.game.game import Game
from pegboard.game.house import Colour
from pegboard.game.people import Names
from pegboard.game.scoring import Award, Move
from pegboard.game.values import Value, replace
from pegboard.game.variants import CRIB_SIZE


class Verdict(Value, frozen=True):
    """A hand's count, and how its claim fared."""

    count: HandCount
    crib: bool
    colour: Colour | None = None  # None when it was counted for nobody
    claim: int | None = None
    pegged: int = 0
    penalty: Award | None = None
    in_turn: bool = False

    @property
    def kind(self) -> Literal["hand", "crib", "cards"]:
        """Five cards that stand alone may be either a hand or a crib, unless somebody said crib."""
        if self.crib:
            return "crib"
        return "hand" if self.in_turn or len(self.count.cards) <= CRIB_SIZE else "cards"


class Evening(Value, frozen=True):
    """What a new game takes from the table, and not from the game before."""

    names: Names | None = None  # None if the same people play on
    worth: tuple[int, int, int] = (1, 2, 3)  # match points for a win, a skunk and a double skunk
    seed: int = 0  # for a game against the board that is given none


class Step:
    """One step in the making. Games are immutable, so a step that is refused half-way is simply dropped."""

    def __init__(self, game: Game, evening: Evening | None = None) -> None:
        self.before = self.game = game
        self.evening = evening or Evening()
        self.command: GameCommand | None = None  # the last that was applied
        self.awards: list[Award] = []
        self.warnings: list[str] = []
        self.verdict: Verdict | None = None

    @property
    def changed(self) -> bool:
        """A hand that was counted for someone is a step to undo, even if it only confirms the last."""
        return self.game != self.before or bool(self.verdict and self.verdict.colour)

    def require_live(self) -> None:
        if winner := self.game.winner:
            raise GameOver(f"The game is over: {winner} has won. Start a new game, or undo.")

    def require_seated(self, colour: Colour) -> None:
        if colour not in self.game.colours:
            raise AgainstRules(f"There is no {colour} in this game. Start one for three players.")

    def put(self, deal: Deal) -> None:
        """Put this in place of the deal of the same number, and score the game again."""
        deals = tuple(deal if each.number == deal.number else each for each in self.game.deals)
        game = replace(self.game, deals=deals)
        self.game = replace(
            game, points=tuple(max(0, points) for points in game.points_with(game.open_moves))
        )

    def enter(self, entry: Entry) -> list[Move]:
        """Add a fact to this deal, and give the moves that come of it."""
        deal = self.game.deal
        self.put(replace(deal, entries=(*deal.entries, entry)))
        moves = self.moves_of(deal, len(deal.entries))
        self.awards += [award for move in moves for award in move.awards]
        return moves

    def moves_of(self, deal: Deal, place: int) -> list[Move]:
        return [move for move in self.game.open_moves if (move.deal, move.entry) == (deal.number, place)]

    def mend(self, deal: Deal, reason: Reason, apart: Callable[[Move], Hashable] = lambda _: 0) -> None:
        """Put a mended deal in place, and report what that changed: for each colour, or kept apart."""
        changes = Counter[tuple[Hashable, Colour, Reason]]()
        before = self.game.open_moves
        self.put(deal)
        for sign, moves in ((-1, before), (1, self.game.open_moves)):
            for move in moves:
                why = "heels" if apart(move) == "heels" else reason
                changes[apart(move), move.colour, why] += sign * move.points
        awards = [Award(colour, points, why) for (_, colour, why), points in changes.items() if points]
        # What was never earned comes off first, so that whoever adds them up sees no false win.
        self.awards += sorted(awards, key=lambda award: (award.points > 0, award.reason != "heels"))


@singledispatch
def perform(command: GameCommand, step: Step) -> None:
    """Do one command. Each has a function in `actions/`, marked `@perform.register`."""
    raise NotImplementedError(command)
