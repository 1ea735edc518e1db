"""The coach at the keys: a hint, the best throws, what a throw cost, and practice."""

import textwrap

from pegboard.cards.card import Card, faces
from pegboard.cards.hand import count_cards
from pegboard.coach import hints
from pegboard.controls.mode import CANCEL, CONFIRM, Context, Mode, Reaction
from pegboard.controls.prompts import Amount, ask_whose
from pegboard.controls.screens.against import Choosing
from pegboard.controls.screens.counts import Stepping, summary
from pegboard.controls.screens.looking_up import look_up
from pegboard.controls.screens.pages import Pages, in_pages, text_pages
from pegboard.game import commands as say
from pegboard.game import solo
from pegboard.game.claims import BEST_HAND, read_claim
from pegboard.game.house import Colour
from pegboard.game.keys import PEGS, Key
from pegboard.game.step import Verdict
from pegboard.game.values import replace
from pegboard.scene import Cards, Message, Panel

_LETTERS_OF_REASON = 88  # that fit under a hint


def show_hint(context: Context, back: Mode) -> Reaction:
    """Afterwards its cards are marked, and one more press takes the advice."""
    hint, view = hints.hint(context.game), solo.view(context.game)
    assert view
    marked = (
        Choosing(hint.cards) if view.waiting == "throw" else Choosing(cursor=view.hand.index(hint.cards[0]))
    )
    ranks = " and ".join(card.face for card in hint.cards)
    advice = f"{'Throw' if view.waiting == 'throw' else 'Lay'} the {ranks}."
    *first, last = textwrap.wrap(hint.reason, _LETTERS_OF_REASON) or [""]
    pages = [Message(advice, part, hint=f"{context.ok}: more") for part in first]
    pages.append(Message(advice, last, hint=f"{context.ok}: show me"))
    return Reaction(Pages(tuple(pages), then=marked), request=say.Hint())


def _behind(points: float) -> str:
    return "as good" if points < hints.AS_GOOD else f"{points:.1f} worse"


def show_best_throws(six: tuple[Card, ...], context: Context, back: Mode | None) -> Reaction:
    def page(own_crib: bool) -> Panel:
        best, *others = hints.best_throws(six, own_crib)[:3]
        marked: list[int] = []
        for card in best.throw:
            marked.append(
                next(place for place, each in enumerate(six) if each == card and place not in marked)
            )
        detail = "\n".join(f"{faces(each.throw)} is {_behind(best.worth - each.worth)}" for each in others)
        title = f"{'Your' if own_crib else 'Their'} crib: {faces(best.throw)}"
        hint = f"OK: {'their crib' if own_crib else 'done'}"
        return Cards(title, six, marked=tuple(marked), detail=detail, hint=hint)

    return Reaction(Pages((page(True), page(False))))


def ask_who_threw(thrown: tuple[Card, ...], context: Context, back: Mode) -> Reaction:
    def judged(colour: Colour) -> Reaction:
        def verdict(context: Context, back: Mode | None) -> Reaction:
            return text_pages(in_pages(hints.throw_cost(context.game, colour, thrown)), context)

        return look_up(verdict, context, back)

    return ask_whose("thrower", f"Who threw {faces(thrown)}?", back, context, judged)


class Practising(Amount, frozen=True, kw_only=True):
    def take(self, number: int, context: Context) -> Reaction:
        verdict = Verdict(count_cards(context.preferences.practice.cards), False, claim=read_claim(number))
        return Reaction(Marked(verdict), request=say.Practise(number))

    def press(self, key: Key, context: Context) -> Reaction:
        # A page may have answered this hand meanwhile.
        return (
            super().press(key, context)
            if context.preferences.practice.cards or key in CANCEL
            else practise(context, None)
        )

    def panel(self, context: Context) -> Panel:
        practice = context.preferences.practice
        if not practice.cards:
            return Message("That hand was counted on a page.", hint=f"{context.ok}: another")
        return self.over_cards(f"Streak {practice.streak}, best {practice.best}", practice.cards, context)


class Marked(Mode, frozen=True):
    verdict: Verdict

    def press(self, key: Key, context: Context) -> Reaction:
        if key in CANCEL:
            return Reaction()
        if key == "go" or key in PEGS:
            return Reaction(Stepping(self.verdict, back=self))
        return practise(context, None) if key in CONFIRM else Reaction(self)

    def panel(self, context: Context) -> Panel:
        streak = context.preferences.practice.streak
        page = summary(self.verdict, context)
        title = f"Right! Streak {streak}" if streak else f"You said {self.verdict.claim}"
        return replace(page, title=title, hint=f"{context.ok}: next  {context.down}: show how")


def practise(context: Context, back: Mode | None) -> Reaction:
    return Reaction(Practising("", None, most=BEST_HAND), request=say.Practise())
