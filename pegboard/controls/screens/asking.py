"""The questions about a whole hand, on the screen and the keys."""

from pegboard.cards.refusals import AgainstRules
from pegboard.controls.mode import CONFIRM, Context, Mode, Reaction, command
from pegboard.controls.prompts import Amount, Asking, Digits
from pegboard.game.claims import BEST_HAND, read_claim
from pegboard.game.house import Colour
from pegboard.game.keys import COLOUR_KEYS, PEGS, RANK_KEYS, Key
from pegboard.game.values import replace
from pegboard.hand_entry.answers import Answer, Question
from pegboard.hand_entry.draft import Draft
from pegboard.hand_entry.last_moves import last_pegged
from pegboard.hand_entry.questions import next_question
from pegboard.scene import Cards, Choices, OpenQuestion, Panel


def ask(draft: Draft, context: Context, back: Mode | None, typed: Mode | None = None) -> Reaction:
    """Go on with this hand. BACK leads from a question to `back`, and wrong cards to the ranks as `typed`."""
    typed = typed or back
    match asked := next_question(draft, context.game):
        case "claim":
            return Reaction(Claiming("", back, draft=draft, typed=typed, most=BEST_HAND))
        case "pegged":
            return Reaction(WhatWasPegged("", back, draft=draft, typed=typed))
        case Question():
            return Reaction(AskingOfCards(asked.title, back, asked.about, (), asked, draft, typed))
    return command(asked)


def suits_said(draft: Draft) -> str:
    """Such as "flush 4". It is always in view, since the points hang on it."""
    said = [f"flush {draft.flush}" if draft.flush else "", "nobs" if draft.nobs else ""]
    return ", ".join(filter(None, said))


def cards_with_answers(title: str, draft: Draft, question: Question) -> Cards:
    """Two lines hold the answers. Only two flushes make a third, and then they share one."""
    lines = [f"{answer.key.upper()}: {answer.label}" for answer in question.answers]
    if question.about == "starter" and question.answers[0].key in RANK_KEYS:
        lines = ["Type its rank"]
    elif len(lines) > 2:
        lines[1:] = [f"{lines[1]}   GO: none"]
    return as_seen(Cards(title, draft.cards[:-1], draft.cards[-1], lines=tuple(lines)), draft)


def as_seen(panel: Cards, draft: Draft) -> Cards:
    """With each card that is in doubt lit, and no starter set apart until it is known."""
    panel = replace(panel, marked=tuple(draft.cards.index(card) for card, _ in draft.doubts))
    return replace(panel, cards=draft.cards, starter=None) if draft.starters else panel


class AskingOfCards(Asking, frozen=True):
    """Each answer meets the game as it is by then, since a phone may peg while the question stands."""

    question: Question
    draft: Draft
    typed: Mode | None
    cursor: int = 0  # with a camera and no keypad, the buttons pick an answer from a list

    def press(self, key: Key, context: Context) -> Reaction:
        answers = self.question.answers
        if key in PEGS and not context.equipment.has_keypad:
            return Reaction(replace(self, cursor=(self.cursor + 1) % len(answers)))
        if key == "menu" and not context.equipment.has_keypad:
            key = answers[self.cursor].key
        for answer in answers:
            if key == answer.key:
                return self._take(answer, context)
        return super().press(key, context)

    def _take(self, answer: Answer, context: Context) -> Reaction:
        if isinstance(answer.then, Draft):
            return ask(answer.then, context, self, self.typed)
        return Reaction(self.typed if answer.then == "retype" else None)

    def panel(self, context: Context) -> Panel:
        draft, title = self.draft, self.title
        if draft.owner:
            claim = "" if draft.claim is None else f" {draft.claim}"
            title = f"{context.names.shown(draft.owner)}{claim}: {title}"
        if not context.equipment.has_keypad:
            rows = tuple(("", answer.label) for answer in self.question.answers)
            return Choices(title, rows, self.cursor, hint="+1: down   MENU: pick")
        return cards_with_answers(title, draft, self.question)

    def asking(self, context: Context) -> OpenQuestion:
        return OpenQuestion(self.about, {answer.key: answer.says for answer in self.question.answers})

    def after_a_move(self) -> Mode | None:
        return self if super().after_a_move() else None


class Claiming(Amount, frozen=True, kw_only=True):
    draft: Draft
    typed: Mode | None

    def take(self, number: int, context: Context) -> Reaction:
        read_claim(number, len(self.draft.cards) - 1)
        return ask(replace(self.draft, claim=number), context, self, self.typed)

    def panel(self, context: Context) -> Panel:
        assert self.draft.owner
        who, said = context.names.shown(self.draft.owner), suits_said(self.draft)
        title = f"{who}, with {said}" if said else f"{who} claims"
        return as_seen(self.over_cards(title, self.draft.cards, context), self.draft)

    def asking(self, context: Context) -> OpenQuestion:
        return OpenQuestion("claim")

    def after_a_move(self) -> Mode | None:
        return self if super().after_a_move() else None


class WhatWasPegged(Digits, frozen=True, kw_only=True):
    """Asks "Blue pegged 9?" of the last move, where both the player and the number can be changed."""

    draft: Draft
    typed: Mode | None

    def press(self, key: Key, context: Context) -> Reaction:
        for colour in context.game.colours:
            if key == COLOUR_KEYS[colour] or (key in PEGS and PEGS[key][0] == colour):
                return Reaction(replace(self, draft=replace(self.draft, owner=colour)))
        if key not in CONFIRM:
            return super().press(key, context)
        owner, points = self._offer(context)
        if owner is None or points is None:
            raise AgainstRules(
                "Type what was pegged. GO is nothing." if owner else "Whose peg? J red, Q blue."
            )
        return ask(replace(self.draft, owner=owner, claim=points), context, self, self.typed)

    def _offer(self, context: Context) -> tuple[Colour | None, int | None]:
        owner = self.draft.owner
        colour, points = last_pegged(context.game, self.draft.cards, owner) or (owner, None)
        return colour, int(self.digits) if self.digits else points

    def panel(self, context: Context) -> Panel:
        (owner, points), (*held, starter) = self._offer(context), self.draft.cards
        others = " ".join(f"{COLOUR_KEYS[c]}: {c}" for c in context.game.colours if c != owner)
        if owner is None:
            return Cards("Who pegged it?", tuple(held), starter, total=points, lines=(others,))
        title = f"{context.names.shown(owner)} pegged {'what' if points is None else points}?"
        prompt = "Type it. GO: nothing" if points is None else "OK: check it"
        hint = f"BACK: erase. {others}" if self.digits else f"Or type it. {others}"
        return Cards(title, tuple(held), starter, lines=(prompt,), hint=hint)

    def asking(self, context: Context) -> OpenQuestion:
        owner, points = self._offer(context)
        return OpenQuestion("pegged", {"ok": points} if owner and points is not None else {}, player=owner)
