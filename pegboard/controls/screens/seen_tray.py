"""The cards that the camera sees, which wait for their owner as typed ranks do."""

from pegboard.cards.card import Card
from pegboard.controls.mode import CANCEL, Context, Reaction
from pegboard.controls.screens.asking import as_seen
from pegboard.controls.screens.refereeing import ShowTray
from pegboard.controls.screens.tray import Tray, say_whose
from pegboard.game.game import Turn
from pegboard.game.house import Colour
from pegboard.game.keys import RANK_KEYS, Key
from pegboard.hand_entry.draft import Draft
from pegboard.hand_entry.seen import doubt_question, in_words
from pegboard.scene import Cards, Panel


class SeenTray(Tray, frozen=True):
    def press(self, key: Key, context: Context) -> Reaction:
        if key in RANK_KEYS or key in CANCEL:  # typing always wins
            return Reaction(passed_on=key in RANK_KEYS)
        if self.draft.doubts and key in ("ok", "go"):
            then = doubt_question(self.draft).answers[key == "go"].then
            return Reaction(SeenTray(then) if isinstance(then, Draft) else None)
        return super().press(key, context)

    def seen(self) -> tuple[Card, ...]:
        return self.draft.cards

    def whole(self, context: Context, owner: Colour | None = None) -> Draft | None:
        return (ShowTray if context.refereeing else Tray)(self.draft).whole(context, owner)

    def panel(self, context: Context) -> Panel:
        draft, hand = self.draft, self.whole(context)
        title, prompt = f"Whose {'crib' if hand and hand.crib else 'cards'}?", say_whose(context)
        hint = "OK: count  GO: more  BACK: no"
        if hand and hand.owner:  # the referee knows
            title, hint = f"{context.whose(Turn(0, hand.owner, hand.crib))}?", "OK: yes  GO: more  BACK: no"
        if not context.equipment.has_keypad:
            hint = "UNDO: not a hand"
        elif draft.doubts:
            title, hint = f"Is it {in_words(draft.doubts[0][0])}?", "OK: yes   BACK: not a hand"
            prompt = f"GO: {doubt_question(draft).answers[-1].label}"
        return as_seen(Cards(title, draft.cards[:-1], draft.cards[-1], lines=(prompt,), hint=hint), draft)
