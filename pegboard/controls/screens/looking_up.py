"""The screen while the history is read, or advice is thought of. It gives way to what was asked for."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from pegboard.cards.refusals import Refusal
from pegboard.controls.mode import CANCEL, CONFIRM, Context, Mode, Reaction
from pegboard.game.keys import Key
from pegboard.scene import Message, Panel, gist_first

Opener = Callable[[Context, Mode | None], Reaction]


def look_up(opener: Opener, context: Context, back: Mode | None) -> Reaction:
    """Opens a screen that is slow to work out, without holding up the loop."""
    opening: Future[Reaction] = context.equipment.meanwhile(partial(opener, context, back))
    return opening.result() if opening.done() else Reaction(LookingUp(opening, back))


def looks_up(opener: Opener) -> Opener:
    return partial(look_up, opener)


class LookingUp(Mode, frozen=True):
    opening: Future[Reaction]
    back: Mode | None

    def press(self, key: Key, context: Context) -> Reaction:
        if opened := self._opened():
            return opened.press(key, context)
        leaves = key in CANCEL or (key in CONFIRM and self.opening.done())
        return Reaction(self.back if leaves else self)

    def panel(self, context: Context) -> Panel:
        if opened := self._opened():
            return opened.panel(context)
        if self.opening.done():
            return gist_first(str(self.opening.exception()))
        return Message("Looking it up", hint=f"{context.back}: cancel")

    def _opened(self) -> Mode | None:
        """None until it is read, or if it was refused."""
        if not self.opening.done() or isinstance(self.opening.exception(), Refusal):
            return None
        return self.opening.result().mode
