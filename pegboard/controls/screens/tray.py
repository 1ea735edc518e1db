"""Typed ranks: a hand, a number, a starter, a throw or six cards. A player's button says whose they are."""

from functools import partial

from pegboard.cards.card import Card, check_possible, faces
from pegboard.cards.refusals import BadCards
from pegboard.controls.mode import Context, Mode, Reaction, command
from pegboard.controls.prompts import Choice, Chooser, number_spelt
from pegboard.controls.screens import coaching
from pegboard.controls.screens.asking import ask, suits_said
from pegboard.controls.screens.looking_up import look_up
from pegboard.controls.screens.new_deal import referee_with
from pegboard.game import commands as say
from pegboard.game.claims import BEST_HAND
from pegboard.game.house import Colour
from pegboard.game.keys import COLOUR_KEYS, PEGS, RANK_KEYS, Key
from pegboard.game.step import Step
from pegboard.game.values import replace
from pegboard.game.variants import CRIB_SIZE
from pegboard.hand_entry.draft import Draft
from pegboard.hand_entry.questions import flush_key, flush_label
from pegboard.scene import Cards, Choices, Panel

DEALT = 6  # so many ranks ask for the best throws


class Tray(Mode, frozen=True):
    draft: Draft

    def press(self, key: Key, context: Context) -> Reaction:
        cards = self.draft.cards
        if key in RANK_KEYS:
            if len(cards) == DEALT:
                raise BadCards("Six is the most. BACK erases a rank.")
            check_possible((*cards, Card(key)))
            return self.holding((*cards, Card(key)), context)
        if key == "back" and cards[1:]:
            return self.holding(cards[:-1], context)
        if key in ("back", "undo", "menu"):
            return Reaction(passed_on=key == "menu")
        if key == "go":
            return self.list_options(context)
        if key == "ok":
            return self.confirm(context)
        return replace(self.give(PEGS[key][0], context), named_an_owner=True)

    def holding(self, cards: tuple[Card, ...], context: Context) -> Reaction:
        """A flush or nobs stays while ranks are mended, until they make a hand that cannot have it."""
        tray = replace(self, draft=replace(self.draft, cards=cards, crib=False))
        hand = tray.whole(context) or tray.draft
        return Reaction(replace(tray, draft=replace(tray.draft, flush=hand.flush, nobs=hand.nobs)))

    def after_a_move(self) -> Mode | None:
        return self

    def whole(self, context: Context, owner: Colour | None = None) -> Draft | None:
        """The ranks as a hand or a crib with its starter, if they are one."""
        hand = self.draft.whole(context.game.rules.hand_size)
        return hand and replace(hand, owner=owner)

    @property
    def points(self) -> int | None:
        number = number_spelt(self.draft.cards) if 0 < len(self.draft.cards) <= 2 else None
        return number if number and number <= BEST_HAND else None

    def give(self, owner: Colour, context: Context) -> Reaction:
        step = Step(context.game)
        step.require_live()
        step.require_seated(owner)
        if self.points:
            return command(say.Peg(owner, self.points))
        return ask(self.whole(context, owner) or self.refuse(context), context, self)

    def confirm(self, context: Context) -> Reaction:
        if len(self.draft.cards) == DEALT:
            return look_up(partial(coaching.show_best_throws, self.draft.cards), context, self)
        return ask(self.whole(context) or self.refuse(context), context, self)

    def missing(self, context: Context) -> int:
        return max(context.game.rules.hand_size + 1, self.draft.flush or 0) - len(self.draft.cards)

    def refuse(self, context: Context) -> Draft:
        """Say why these ranks are no hand."""
        missing, clear = (
            self.missing(context),
            "UNDO clears" if context.equipment.has_buttons else "BACK erases",
        )
        if missing < 0:
            raise BadCards("That is one too many. BACK erases a rank.")
        if self.points:
            raise BadCards(f"Whose points? {say_whose(context)}.")
        lack = "The starter is" if missing == 1 else f"{missing} ranks are"
        raise BadCards(f"{lack} missing. Type on. {clear}.")

    def options(self, context: Context) -> list[Choice]:
        """What GO lists, besides the players."""
        game, cards, hand = context.game, self.draft.cards, self.whole(context)
        if hand:
            check = partial(ask, replace(hand, verb="check", owner=None), context, self)
            return [
                *([Choice("2", "Check a peg", check)] if game.rules.real_cards else []),
                *self.flushes(hand),
            ]
        if len(cards) == 1 and not game.winner:
            return [Choice(None, "Referee this cut", partial(referee_with, cards[0], context, self))]
        if len(cards) == 2 and game.rules.variant.has_strategy and any(move.hand for move in game.moves):
            return [Choice("3", "What the throw cost", partial(coaching.ask_who_threw, cards, context, self))]
        return []

    def flushes(self, hand: Draft) -> list[Choice]:
        def choice(size: int) -> Choice:
            is_said = size == hand.flush
            marked = replace(self, draft=replace(self.draft, flush=None if is_said else size))
            return Choice(
                flush_key(size), "No flush" if is_said else flush_label(size, hand), partial(Reaction, marked)
            )

        return [choice(size) for size in hand.flushes]

    def owners(self, context: Context) -> tuple[Colour, ...]:
        return (
            context.game.colours if (self.points or self.whole(context)) and not context.game.winner else ()
        )

    def list_options(self, context: Context) -> Reaction:
        owners = [
            Choice(COLOUR_KEYS[c], c.capitalize(), partial(self.give, c, context))
            for c in self.owners(context)
        ]
        choices = (*self.options(context), *owners)
        if not choices:
            self.refuse(context)
        title = " ".join(filter(None, [faces(self.draft.cards), suits_said(self.draft)]))
        return Reaction(Options(title, self, choices, players=len(owners)))

    def panel(self, context: Context) -> Panel:
        game, cards = context.game, self.draft.cards
        if len(cards) == DEALT:
            return Cards(
                "Six cards", cards, lines=("OK: the best throws",), hint="For a hand, BACK erases one"
            )
        if hand := self.whole(context):
            kind = "crib" if hand.crib else "hand" if game.rules.hand_size < CRIB_SIZE else "cards"
            title = f"With {said}: whose?" if (said := suits_said(hand)) else f"Whose {kind}?"
            prompt = "OK: count   GO: check" if game.winner else say_whose(context)
            hint = "For a crib, type one more" if kind == "hand" else "OK: only count   GO: more"
            return Cards(title, cards[:-1], cards[-1], lines=(prompt,), hint=hint)
        title, prompt = (
            "Count a hand",
            "Now the starter" if self.missing(context) == 1 else "Type the next rank",
        )
        if self.points and not game.winner:
            title = f"A hand, or {self.points} to peg"
            prompt = f"Type on, or {'a button' if context.equipment.has_buttons else 'GO'}"
        hint = "BACK: erase   GO: more" if self.options(context) else "BACK: erase"
        title = suits_said(self.draft).capitalize() or title
        return Cards(title, cards, lines=(prompt,), slots=len(cards) + self.missing(context) - 1, hint=hint)


def say_whose(context: Context) -> str:
    if context.equipment.has_buttons:
        return "Press their button"
    return f"GO, then {'J or Q' if len(context.game.colours) == 2 else 'J, Q or K'}"


class Options(Chooser, frozen=True):
    players: int = 0  # the last choices, which share a line

    def press(self, key: Key, context: Context) -> Reaction:
        """Left open by a key that it lacks, this list would take the next hand's J or Q for an owner."""
        if key in RANK_KEYS and all(key != choice.key for choice in self.choices):
            cause = "No such flush." if key in ("3", "4", "5") else f"{Card(key).face} is not listed."
            return Reaction(self.back, refusal=f"{cause} BACK erases a rank.")
        return super().press(key, context)

    def panel(self, context: Context) -> Choices:
        return replace(super().panel(context), side_by_side=self.players)
