"""The one way in: a line and the time in; a reply, a Scene and a sound out."""

from collections.abc import Callable

from pegboard.board.equipment import Equipment
from pegboard.board.live_board import Board, Done
from pegboard.cards.refusals import AgainstRules, Refusal
from pegboard.controls.presses import Controls
from pegboard.game import commands as say
from pegboard.game.game import Game
from pegboard.game.values import Value, replace
from pegboard.journal.journal import Journal
from pegboard.language.reading import read
from pegboard.language.usage import help_on
from pegboard.scene import Cue, Scene, Tune
from pegboard.settings.sections import Settings
from pegboard.sight.watched import LyingHand
from pegboard.table.replies import Reply


class Outcome(Value, frozen=True):
    reply: Reply | None  # None for a blank line or a comment
    cue: Cue | None = None


class Table:
    def __init__(
        self,
        journal: Journal,
        settings: Settings | None = None,
        equipment: Equipment | None = None,
        now: float = 0,
        show: Callable[[float], None] | None = None,
    ) -> None:
        """`show` is called in the midst of a step, when there is a scene to show before the board thinks."""
        self._board = Board(journal, settings or Settings(), equipment or Equipment())
        self._board.while_thinking = show or self._board.while_thinking
        self.controls = Controls(self._board, self._run_errand)
        self._active_at = now
        self.faults: dict[str, str] = {}

    def handle(self, line: str, now: float) -> Outcome:
        self.controls.expire(now)
        return self._with_question(self._handle(line, now), now)

    def see(self, hand: LyingHand | None, now: float) -> Outcome:
        """The camera's news of what lies on the mat. Cards that take the screen wake it, with a tick."""
        before = self.controls.seen()
        self.controls.expire(now)
        self.controls.see(hand, now)
        if self.controls.seen() in (None, before):
            return Outcome(None)
        self._active_at = now
        return Outcome(None, self.cue("tick", text=self.controls.panel().read_out()))

    def _with_question(self, outcome: Outcome, now: float) -> Outcome:
        self.controls.offer_cards(now)
        asking, seen = self.controls.asking(), self.controls.seen()
        reply = outcome.reply and replace(outcome.reply, asking=asking, seen=seen)
        return Outcome(reply, outcome.cue)

    def _handle(self, line: str, now: float) -> Outcome:
        board, command = self._board, None
        token = board.journal.preferences.token
        try:
            match command := read(line, board.game):
                case None:
                    return Outcome(None)
                case say.State():
                    return Outcome(Reply(board.game))
                case say.Help(verb):
                    return Outcome(Reply(board.game, help_on(verb)))
                case say.Press(key):
                    self._active_at = now
                    done = self.controls.press(key, now)
                case say.Errand():
                    done = self._run_errand(command, now)
                case _:
                    assert isinstance(command, say.BoardCommand)
                    done = self.controls.typed(command, now)
        except Refusal as refusal:
            heard = isinstance(command, say.Press) and self.controls.refuse(refusal, now)
            cue = self.cue("refused", text=str(refusal)) if heard else None
            return Outcome(Reply(board.game, str(refusal), refusal.code), cue)
        return self._outcome(done, now, new_token=token != board.journal.preferences.token)

    def _run_errand(self, errand: say.Errand, now: float) -> Done:
        from pegboard.table.errands import run_errand  # the first light does not wait for it

        return run_errand(self._board, errand, now)

    def take_step(self, commands: say.Commands, seen: Game, now: float) -> Outcome:
        """Commands that were worked out elsewhere, as one step, unless the game has changed since."""
        self.controls.expire(now)
        try:
            if seen != self._board.game:
                raise AgainstRules("The game has just moved on. Check the scores, and try again.")
            done = self.controls.typed(commands, now)
        except Refusal as refusal:
            return self._with_question(Outcome(Reply(self._board.game, str(refusal), refusal.code)), now)
        return self._with_question(self._outcome(done, now), now)

    def tick(self, now: float) -> Cue | None:
        """Let time pass: timers run out, and the board's next move is shown, with this sound."""
        self.controls.expire(now)
        self.controls.offer_cards(now)
        beat = self._board.advance(now)
        return self.cue(beat.tune, beat.words, beat.words) if beat else None

    def scene(self, now: float) -> Scene:
        """What to show. Asking changes nothing."""
        board, (dim_at, sleep_at) = self._board, self._rests_at()
        showing = board.pace.showing
        return Scene(
            showing.game if showing else board.game,
            self.controls.panel(),
            board.walks,
            board.won_at,
            board.journal.preferences.brightness,
            "asleep" if now >= sleep_at else "dim" if now >= dim_at else "awake",
            board.journal.saved,
            dict(self.faults),
            showing.verdict if showing else board.verdict,
            showing is not None,
            self.controls.asking(),
            self.controls.seen(),
            has_lights=board.settings.track.driver != "none",
        )

    def deadline(self, now: float) -> float | None:
        """When the scene next changes by itself."""
        return min(
            (
                time
                for time in (self.controls.deadline, self._board.pace.until, *self._rests_at())
                if time is not None and time > now
            ),
            default=None,
        )

    def cue(self, tune: Tune, words: str = "", text: str = "") -> Cue:
        return Cue(tune, words, self._board.journal.preferences.volume / say.LEVELS, text)

    def _outcome(self, done: Done, now: float, new_token: bool = False) -> Outcome:
        self._active_at = now
        text = done.text or self.controls.panel().read_out() or "Nothing is typed."
        reply = Reply(self._board.game, text, awards=done.awards, verdict=done.verdict, new_token=new_token)
        reply = replace(reply, hint=done.hint, practice=done.practice)
        return Outcome(reply, self.cue(done.tune, done.words, text) if done.tune else None)

    def _rests_at(self) -> tuple[float, float]:
        timings = self._board.settings.timings
        return self._active_at + timings.dim_seconds, self._active_at + timings.sleep_seconds
