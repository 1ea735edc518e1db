"""Working out, while red is still choosing, all that red's next press may ask of strategy."""

import queue
import time
from collections.abc import Callable

from pegboard.coach import hints
from pegboard.game import commands as say
from pegboard.game import solo
from pegboard.game.applying import apply
from pegboard.game.game import Game
from pegboard.solo.opponent import replies_to

SETTLING_SECONDS = 0.1  # the screens and the lights show a move first


class Thinker:
    """Has a thread of its own, from the first game against the board."""

    def __init__(self, spawn: Callable[[str, Callable[[], None]], object]) -> None:
        self._spawn = spawn
        self._games: queue.SimpleQueue[Game | None] = queue.SimpleQueue()
        self._latest: Game | None = None

    def consider(self, game: Game) -> None:
        if game.rules.real_cards or game == self._latest:
            return
        if self._latest is None:
            self._spawn("thinking", self._think)
        self._latest = game
        self._games.put(game)

    def stop(self) -> None:
        self._games.put(None)

    def _think(self) -> None:
        while (game := self._games.get()) is not None:
            if self._games.empty():
                time.sleep(SETTLING_SECONDS)
            if self._games.empty():  # or the game has moved on
                think_ahead(game)


def think_ahead(game: Game) -> None:
    """Strategy remembers its latest answers, so the press then finds them ready."""
    view = solo.view(game)
    if not view or view.waiting not in ("throw", "card"):
        return
    moves: list[say.GameCommand]
    if view.waiting == "throw":
        moves = [say.Throw(view.hand[:2])]  # the board cannot see which two, so any will do
    else:
        moves = [say.Lay((card,)) for card in view.hand if game.fits(card)]
    for move in moves:
        list(replies_to(apply(game, [move])))
    hints.hint(game)
