"""A hand that was just counted: OK adds nobs, GO lists the flushes, and BACK reopens its ranks."""

from collections.abc import Sequence
from functools import partial

from pegboard.board.live_board import Done
from pegboard.cards.refusals import BadCards
from pegboard.controls.mode import Context, Mode, Reaction
from pegboard.controls.prompts import Asking, Choice
from pegboard.controls.screens import refereeing
from pegboard.controls.screens.asking import cards_with_answers
from pegboard.controls.screens.counts import summary
from pegboard.controls.screens.new_deal import follows_a_refereed_deal
from pegboard.controls.screens.tray import Tray
from pegboard.game import commands as say
from pegboard.game.actions.showing import moves_back_to
from pegboard.game.applying import apply
from pegboard.game.game import Game
from pegboard.game.keys import Key
from pegboard.game.step import Verdict
from pegboard.game.values import replace
from pegboard.hand_entry.answers import Question
from pegboard.hand_entry.draft import Draft, draft_of
from pegboard.hand_entry.questions import flush_question
from pegboard.scene import OpenQuestion, Panel

COUNT_SECONDS = 12.0
WINNING_COUNT_SECONDS = 5.0  # the result is waiting


def count_to_show(
    commands: Sequence[say.Command], done: Done, game: Game, by_keys: bool = False
) -> Mode | None:
    """The screen for the hand that these commands have just counted, if there is one."""
    if not (done.verdict and commands) or game.board_is_playing:
        return None
    is_pegged = isinstance(commands[-1], say.PegHand | say.Show | say.Check) and game.rules.real_cards
    was_asked = done.verdict.claim is not None or done.verdict.in_turn
    return (
        JustCounted(done.verdict, by_keys and not was_asked) if is_pegged or not done.verdict.colour else None
    )


class JustCounted(Mode, frozen=True):
    verdict: Verdict
    asks_nobs: bool = False
    mends: int = 0  # steps since the hand's own, which BACK takes back with it

    @property
    def draft(self) -> Draft:
        return draft_of(self.verdict.count, self.verdict.crib)

    def press(self, key: Key, context: Context) -> Reaction:
        verdict, draft = self.verdict, self.draft
        if key == "back":
            is_refereed = verdict.in_turn and (context.refereeing or follows_a_refereed_deal(context.game))
            tray = refereeing.ShowTray(draft) if is_refereed else Tray(draft)
            return Reaction(tray, undoes=1 + self.mends if verdict.colour else 0)
        if key == "undo" and not verdict.colour:
            return Reaction()
        if key == "go":
            return self._list_flushes(draft, context)
        if key != "ok" or context.refereeing:
            return Reaction(passed_on=True)
        if draft.may_have_nobs:
            return self._mend(replace(draft, nobs=not draft.nobs), context)
        return Reaction()

    def _list_flushes(self, draft: Draft, context: Context) -> Reaction:
        if not draft.flushes:
            raise BadCards("These are no flush. BACK mends a rank.")

        def choose(size: int) -> Reaction:
            return (
                Reaction(self) if size == (draft.flush or 0) else self._mend(draft.with_flush(size), context)
            )

        question = flush_question(draft, draft.flushes)
        answers = zip(question.answers, [*draft.flushes, 0], strict=True)
        choices = tuple(Choice(each.key, each.label, partial(choose, size), size) for each, size in answers)
        return Reaction(AskingFlush(question.title, self, "flush", choices, question, draft))

    def _mend(self, draft: Draft, context: Context) -> Reaction:
        back = moves_back_to(self.verdict, context.game)
        mend = say.AmendCards(back, draft.plain_hand) if back else say.Count(draft.plain_hand)
        verdict = apply(context.game, [mend]).verdict
        if not verdict or verdict.colour != self.verdict.colour:
            raise BadCards("That hand is too old to mend.")
        return Reaction(JustCounted(verdict, mends=self.mends + 1), (mend,))

    def panel(self, context: Context) -> Panel:
        verdict, draft = self.verdict, self.draft
        offers = ["GO: flush"] if draft.flushes else []
        if context.refereeing:
            return summary(verdict, context, _with_back(offers), refereeing.next_hand_prompt(context))
        if self.asking(context):
            return summary(verdict, context, _with_back(offers), "Nobs? Press OK")
        if draft.may_have_nobs:
            offers.insert(0, "OK: no nobs" if draft.nobs else "OK: nobs")
        elif not context.equipment.has_buttons:
            offers.insert(0, "OK: done")
        return summary(verdict, context, _with_back(offers) if context.equipment.has_keypad else "")

    def asking(self, context: Context) -> OpenQuestion | None:
        is_open = self.asks_nobs and self.draft.may_have_nobs and not self.draft.nobs
        return OpenQuestion("nobs", {"ok": True}) if is_open else None

    def gives_way_to_cards(self) -> bool:
        return True

    def patience(self, context: Context) -> float:
        return WINNING_COUNT_SECONDS if context.game.winner and self.verdict.colour else COUNT_SECONDS


def _with_back(offers: list[str]) -> str:
    return "   ".join([*offers, "BACK: mend"][:2])


class AskingFlush(Asking, frozen=True):
    question: Question
    draft: Draft

    def panel(self, context: Context) -> Panel:
        return cards_with_answers(self.title, self.draft, self.question)
