"""Giving each press to the screen that has the keys, and doing what comes of it."""

from collections.abc import Callable

from pegboard.board.live_board import Board, Done
from pegboard.cards.card import Card
from pegboard.cards.refusals import GameOver, Refusal
from pegboard.controls.camera_offer import CameraOffer
from pegboard.controls.mode import CANCEL, Context, Mode, Reaction
from pegboard.controls.screens import at_rest
from pegboard.controls.screens.pages import Notice, welcome
from pegboard.game import commands as say
from pegboard.game.game import Game
from pegboard.game.keys import PEGS, RANK_KEYS, Key
from pegboard.game.values import replace
from pegboard.language import narration
from pegboard.language.calls import call_hand
from pegboard.scene import Cards, Number, OpenQuestion, Panel, with_refusal
from pegboard.sight.watched import LyingHand

DOUBLE_TAP_SECONDS = 0.45


class Controls:
    """There are two timers: the screen's own, after which the scores come back, and the double tap's."""

    def __init__(self, board: Board, run_errand: Callable[[say.Errand, float], Done]) -> None:
        self._board, self._run_errand = board, run_errand
        is_new = board.game.number == 1 and board.game.untouched and not board.journal.undone()
        self._mode: Mode | None = welcome(board.equipment) if is_new else None
        self._refusal = ""  # shown on the mode's own screen, until the next press
        self._owners_tap: tuple[Key, float] | None = None
        self._camera = CameraOffer(board.game)
        self.deadline: float | None = None
        self.wants_shut_down = False

    def panel(self) -> Panel:
        if self._mode:
            panel = self._mode.panel(self._context())
            return with_refusal(panel, self._refusal) if self._refusal else panel
        beat, context = self._board.pace.showing, self._context()
        panel = at_rest.paced(beat, context) if beat else at_rest.panel(context)
        return replace(panel, hint=self._camera.hint(context) or panel.hint)

    def seen(self) -> tuple[Card, ...] | None:
        """The camera's cards, while they wait for their owner."""
        return self._mode.seen() if self._mode else None

    def see(self, hand: LyingHand | None, now: float) -> None:
        """What lies under the camera has changed, and any of its cards on the screen change with it."""
        before = self._camera.hand
        self._camera.see(hand, self._board.game)
        if self.seen() and not (
            hand and before and (hand.number, len(hand.cards)) == (before.number, len(before.cards))
        ):
            self._enter(None, now)
        self.offer_cards(now)

    def offer_cards(self, now: float) -> None:
        """Give the screen to new cards, once nothing else needs it."""
        if not (self._camera.hand and self._camera.is_fresh):
            return
        mode, tray = self._mode, self._camera.unasked(self._context())
        if tray != mode and (self.seen() or (tray and (not mode or mode.gives_way_to_cards()))):
            self._enter(tray, now)

    def asking(self) -> OpenQuestion | None:
        return self._mode.asking(self._context()) if self._mode else None

    def expire(self, now: float) -> None:
        if self.deadline is not None and now >= self.deadline:
            self._camera.is_fresh &= not self.seen()
            self._enter(None, now)

    def announce(self, text: str, now: float, at_least: float = 0) -> None:
        """Give a message the screen for as long as it takes to read."""
        self._enter(Notice(text, at_least=at_least), now)

    def refuse(self, refusal: Refusal, now: float) -> bool:
        """Show why a press was refused, since nobody reads its reply. False if that would hide the result."""
        from pegboard.controls.prompts import Prompt

        if self._mode and isinstance(self.panel(), Cards | Number):
            self._refusal = str(refusal)
        elif isinstance(self._mode, Prompt):
            self._enter(Notice(str(refusal), back=self._mode), now)
        elif isinstance(refusal, GameOver):
            return False
        else:
            self.announce(str(refusal), now)
        return True

    def typed(self, command: say.BoardCommand | say.Commands, now: float) -> Done:
        """A command that came as text or from the page, whatever the keys are in the midst of."""
        from pegboard.controls.screens.just_counted import count_to_show

        before = self._board.game
        done = self._board.do(command, now)
        game = self._board.game
        if game is before and not done.verdict:
            return done
        self._camera.is_fresh &= not done.verdict
        if done.verdict and self.seen():
            self._enter(None, now)
        is_same_game = (game.number, game.names, game.winner) == (before.number, before.names, before.winner)
        mode = self._mode.after_a_move() if self._mode and is_same_game else None
        mode = mode or count_to_show(command if isinstance(command, tuple) else (command,), done, game)
        if mode is not self._mode:
            self._enter(mode, now)
        return done

    def press(self, key: Key, now: float) -> Done:
        tap, self._owners_tap = self._owners_tap, None
        if tap and key == tap[0] and 0 < now - tap[1] < DOUBLE_TAP_SECONDS:
            return Done(tune=None)
        board, mode = self._board, self._mode
        if board.pace.showing and not mode:
            skipped = board.skip(now)
            # A rank is a choice, where OK or a button would be a blind one.
            if board.game.winner or key not in (*RANK_KEYS, *CANCEL):
                return skipped
        reaction = mode.press(key, self._context()) if mode else Reaction(passed_on=True)
        if self.seen() and key != "menu":
            self._camera.is_fresh, self._camera.is_dismissed = False, key in CANCEL
        if key == "ok" and not mode and (tray := self._camera.by_ok(self._context())):
            reaction, self._camera.is_fresh = Reaction(tray), False
        if reaction.passed_on:
            reaction = at_rest.press(key, self._context())
        if mode and reaction == Reaction(mode):  # no such key is offered, which a peg's owner must hear
            self._refusal = ""
            return Done(tune="refused")
        was_won = board.game.winner
        done = self._follow(reaction, now)
        if was_won and not reaction.instead_of:  # the lights stop celebrating once the players move on
            board.won_at = None
        if reaction.named_an_owner and key in PEGS:
            self._owners_tap = key, now
        return done

    def _follow(self, reaction: Reaction, now: float) -> Done:
        from pegboard.controls.screens.just_counted import count_to_show

        board, before, mode, done = self._board, self._board.game, reaction.mode, Done()
        for _ in range(reaction.undoes):
            done = board.do(say.Undo(), now)
        if commands := (reaction.mend(before),) if reaction.mend else reaction.commands:
            done = board.step(commands, now, reaction.instead_of)
        if reaction.instead_of:
            done = _as_one_press(done, before, board.game)
        mode = mode or count_to_show(commands, done, board.game, by_keys=True)
        self._camera.is_fresh &= not done.verdict
        if reaction.referee is not None:
            board.referee(reaction.referee)
        match reaction.request:
            case "recount" if board.verdict:
                done = Done(words=call_hand(board.verdict.count))
            case "new token":
                board.renew_token()
            case "shut down":
                self.wants_shut_down, done = True, Done("Shutting down.")
            case say.Redo() | say.SetLevel() | say.Name():
                done = board.do(reaction.request, now)
            case say.Errand() as errand:
                done = self._run_errand(errand, now)
                mode = mode or Notice(done.text)
        self._enter(mode, now)
        self._refusal = reaction.refusal
        return Done(tune="refused") if reaction.refusal else done

    def _enter(self, mode: Mode | None, now: float) -> None:
        self._mode, self._refusal = mode, ""
        self.deadline = now + mode.patience(self._context()) if mode else None

    def _context(self) -> Context:
        board = self._board
        return Context(
            board.journal.current,
            board.journal.preferences,
            board.settings,
            board.equipment,
            board.verdict,
            board.refereeing,
            board.caption,
            board.eventful,
            board.seating.next_names,
            board.journal.step_before,
        )


def _as_one_press(done: Done, before: Game, game: Game) -> Done:
    """A move of several presses is pegged afresh at each, but the reply tells of the last press alone."""
    points = sum(game.points) - sum(before.points)
    if points < 0:
        who = game.names.said(done.awards[0].player)
        return Done(f"Undid {who}'s last press, +{-points}. {narration.standing(game)}", "undo")
    # A press that runs on past the win counts towards a check, but must not cut off the fanfare.
    tune = None if before.winner else done.tune
    return replace(done, tune=tune, awards=(replace(done.awards[0], points=points),))
