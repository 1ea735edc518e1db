"""Taking a step: it is applied, stored and put into words, and the pegs are set walking."""

import secrets
from collections.abc import Callable, Sequence

from pegboard.board.equipment import Equipment
from pegboard.board.seating import Seating
from pegboard.cards.card import Card
from pegboard.game import commands as say
from pegboard.game.actions.showing import verdict_on
from pegboard.game.applying import apply
from pegboard.game.entries import Laid
from pegboard.game.game import Game
from pegboard.game.house import Colour
from pegboard.game.scoring import Award
from pegboard.game.step import Evening, Step, Verdict
from pegboard.game.values import Value, replace
from pegboard.journal.journal import Journal
from pegboard.journal.meanwhile import UnderWay
from pegboard.journal.stored import Practice, Record
from pegboard.language import narration
from pegboard.language.captions import caption
from pegboard.scene import Tune, Walk, tune_for
from pegboard.settings.sections import Settings
from pegboard.solo import opponent
from pegboard.solo.exchange import exchange, is_reds_move
from pegboard.solo.pace import Beat, Pace, beats_of

_GAMES_TO_DATE = 200


class Done(Value, frozen=True):
    """What a command came to."""

    text: str = ""
    tune: Tune | None = "tick"
    words: str = ""
    awards: tuple[Award, ...] = ()
    verdict: Verdict | None = None
    hint: tuple[Card, ...] = ()
    practice: Practice | None = None


class Board:
    def __init__(self, journal: Journal, settings: Settings, equipment: Equipment) -> None:
        self.journal, self.settings, self.equipment = journal, settings, equipment
        self.walks: dict[Colour, Walk] = {}
        self.won_at: float | None = None
        self.played_at: dict[int, float] = {}  # when each game last had points, for a clock that comes late
        self.verdict = _last_verdict(self.game)
        self._undone: Record | None = None
        self.pace = Pace()
        # Shows red's move before the board thinks of its reply.
        self.while_thinking: Callable[[float], None] = lambda now: None
        self.advice: UnderWay[Done] = UnderWay()
        self._on_show = self.game
        self._last_beat = ""  # its caption
        self.seating = Seating(journal, settings.names)
        if journal.preferences.usual_worth != settings.match.worth:  # for the command line's day's card
            journal.prefer(replace(journal.preferences, usual_worth=settings.match.worth))
        if equipment.invitation and not journal.preferences.token:
            self.renew_token()

    @property
    def game(self) -> Game:
        return self.journal.current.game

    @property
    def caption(self) -> str:
        step = self._undone or self.journal.current
        if not (self.game.rules.real_cards or isinstance(say.main_command(step.commands), say.NewGame)):
            return "Undid your last move" if self._undone else self._last_beat
        said = caption(step.commands, step.game, step.awards)
        return f"Undid {said}" if self._undone else said

    @property
    def eventful(self) -> bool:
        current = self.journal.current
        return bool(self._undone or current.awards or say.main_command(current.commands) == say.Go())

    def do(self, command: say.BoardCommand | say.Commands, now: float) -> Done:
        preferences = self.journal.preferences
        match command:
            case say.Undo():
                return self._undo(now)
            case say.Redo():
                return self._redo(now)
            case say.Name():
                self._last_beat = ""  # it may hold the old name
                return Done(self.seating.name(command))
            case say.SetLevel(setting, level):
                bright, loud = replace(preferences, brightness=level), replace(preferences, volume=level)
                self.journal.prefer(bright if setting == "brightness" else loud)
                return Done(f"{setting.capitalize()} {level} of {say.LEVELS}.", "peg")
            case tuple():
                return self.step(command, now)
            case _:
                return self.step([command], now)

    def step(self, commands: Sequence[say.GameCommand], now: float, instead_of: Game | None = None) -> Done:
        """Take one step. A merged press gives the game before its move, and takes that move's place."""
        shown = self.game
        evening = Evening(
            self.seating.next_names, self.settings.match.worth, self.equipment.dice.getrandbits(62)
        )
        commands = [opponent.as_red_means(command, shown) for command in commands]
        step = apply(instead_of or shown, commands, evening)
        if step.game.number != shown.number:
            self.equipment.check_seats(step.game.rules.variant)
        elif is_reds_move(step):
            return self._exchange(step, now)
        if step.changed:
            record = Record(tuple(commands), step.game, tuple(step.awards))
            (self.journal.replace_top if instead_of else self.journal.push)(record)
            self._note_played(record, now)
            self.seating.follow_step(record, shown)
            self._show_change(now)
            step.game = self.game  # as it is now credited
        newly_won = step.game.winner not in (None, shown.winner)
        if newly_won:
            self.won_at = now
        if step.verdict or not isinstance(step.command, say.Peg | say.Lay | say.Go | say.Cut):
            self.verdict = step.verdict or _last_verdict(self.game)
        words = narration.speech(step, newly_won)
        return Done(narration.narrate(step), tune_for(step), words, tuple(step.awards), step.verdict)

    def _exchange(self, first: Step, now: float) -> Done:
        def show(step: Step) -> None:
            for beat in beats_of(step):
                self.pace.add(beat, now)
                self._last_beat = "" if beat.is_plain_cut else beat.caption
            self.while_thinking(now)

        self.skip(now)
        self._undone = None
        record, text = exchange(first, [step.game for step in self.journal.undone()], show)
        self.journal.push(record)
        self._note_played(record, now)
        self.verdict = first.verdict
        return Done(text, None, "", record.awards, first.verdict)

    def advance(self, now: float) -> Beat | None:
        """Show the next of the board's moves, if it is due."""
        if beat := self.pace.advance(now):
            self._walk_to(beat.game, now)
            self.won_at = now if beat.game.winner else None
        return beat

    def skip(self, now: float) -> Done:
        """Show the game as it stands. A win that was still to come is announced all the same."""
        self.pace.skip()
        game, unseen_win = self.game, self.game.winner != self._on_show.winner
        if game.points != self._on_show.points:
            self._walk_to(game, now)
        if not (unseen_win and game.ending):
            return Done(self._standing(), None)
        self.won_at = now
        return Done(self._standing(), game.ending, narration.result(game))

    def referee(self, wanted: bool) -> None:
        """Start or stop refereeing this deal. It is stored, so that a restart goes on as before."""
        referee = (self.game.number, self.game.deal.number, wanted)
        self.journal.prefer(replace(self.journal.preferences, referee=referee))

    @property
    def refereeing(self) -> bool:
        """From when the players ask for it, or a card is laid by command, until the deal passes."""
        game, (*deal, wanted) = self.game, self.journal.preferences.referee
        if game.winner or not game.rules.real_cards:
            return False
        has_play = any(isinstance(entry, Laid) for entry in game.deal.entries)
        if deal == [game.number, game.deal.number]:
            return wanted and bool(has_play or game.deal.starter)
        return has_play and not game.position.lost

    def renew_token(self) -> None:
        self.journal.prefer(replace(self.journal.preferences, token=secrets.token_urlsafe(12)))

    def _note_played(self, record: Record, now: float) -> None:
        if record.awards:
            self.played_at[record.game.number] = now
            self.played_at.pop(record.game.number - _GAMES_TO_DATE, None)

    def _undo(self, now: float) -> Done:
        undone = self.journal.current
        self.journal.undo()
        self.seating.follow_step(undone, undone.game)
        self._travelled(now)
        self._undone = undone
        return Done(f"{self.caption}. {self._standing()}", "undo")

    def _redo(self, now: float) -> Done:
        before = self.game
        self.journal.redo()
        self.seating.follow_step(self.journal.current, before)
        self._travelled(now)
        return Done(f"Redid {self.caption}. {self._standing()}", "peg")

    def _standing(self) -> str:
        return f"{narration.standing(self.game)} {narration.solo_prompt(self.game)}".rstrip()

    def _travelled(self, now: float) -> None:
        self._show_change(now)
        self.verdict = _last_verdict(self.game)

    def _show_change(self, now: float) -> None:
        self._undone, self._last_beat = None, ""
        self.pace.skip()
        self._walk_to(self.game, now)

    def _walk_to(self, game: Game, now: float) -> None:
        shown, self._on_show = self._on_show, game
        moved = [
            c for c, score in game.scores.items() if shown.number == game.number and score != shown.scores[c]
        ]
        self.walks = {colour: Walk(shown.scores[colour], now) for colour in moved}
        if game.winner != shown.winner:
            self.won_at = None


def _last_verdict(game: Game) -> Verdict | None:
    return verdict_on([move for move in game.moves if move.hand][-1:])
