"""Fix a mistake: one of the last moves, or the starter or the dealer of a deal that the board follows."""

from collections.abc import Callable
from functools import partial

from pegboard.cards.card import JACK, Card
from pegboard.cards.refusals import AgainstRules
from pegboard.controls.mode import Context, Mode, Reaction, command
from pegboard.controls.prompts import Amount, Choice, Chooser, confirmation, listing, numbered, rank_list
from pegboard.controls.screens.asking import suits_said
from pegboard.controls.screens.tray import Tray
from pegboard.game import commands as say
from pegboard.game.house import Colour
from pegboard.game.keys import PEGS, RANK_KEYS, Key
from pegboard.game.scoring import recount
from pegboard.game.values import replace
from pegboard.hand_entry.draft import Draft, draft_of
from pegboard.hand_entry.last_moves import HeldMove, hold
from pegboard.hand_entry.questions import flush_key, other_suits
from pegboard.language.captions import brief_caption
from pegboard.scene import Cards, Panel

MENDING_SECONDS = 120.0  # the players may have to talk it over

Rows = list[tuple[str, Callable[[], Reaction]]]


class Mending(Chooser, frozen=True):
    """Each line holds its own move, so the list stays true when another move comes in."""

    def after_a_move(self) -> Mode | None:
        return self

    def patience(self, context: Context) -> float:
        return MENDING_SECONDS


def fix_a_mistake(context: Context, back: Mode, cursor: int = 0) -> Reaction:
    game = context.game
    opens: list[tuple[str, Callable[[Context, Mode], Reaction]]] = [
        (brief_caption(move, game.names), partial(_mend_move, hold(move, game))) for move in game.moves[::-1]
    ]
    if game.deal.followed and game.deal.entries and not game.winner:
        opens.insert(0, ("Cut, dealer, misdeal", _mend_deal))
    if not opens or not game.rules.real_cards:
        raise AgainstRules("There is no move to mend. UNDO takes back the last step.")

    def opening(index: int) -> Reaction:
        return opens[index][1](context, fix_a_mistake(context, back, index).mode or back)

    rows = [(label, partial(opening, index)) for index, (label, _) in enumerate(opens)]
    return Reaction(Mending("Fix which?", back, numbered(rows), cursor))


def _mend_move(held: HeldMove, context: Context, back: Mode) -> Reaction:
    move, names = held.move, context.names
    title = brief_caption(move, names)

    def amend(points: int | None = None, colour: Colour | None = None) -> Reaction:
        return _amending(held, say.Amend(0, points, colour))

    rows: Rows = [("Remove it", amend)]
    others = [colour for colour in context.game.colours if colour != move.colour]
    rows += [(f"Give it to {names.shown(colour)}", partial(amend, colour=colour)) for colour in others]
    if move.hand:
        draft = draft_of(recount(move.hand), move.hand.crib)
        rows.append(("Nobs, or a flush", partial(_mend_suits, held, draft, title, back)))
        rows.append(("Mend its cards", partial(Reaction, MendTray(draft, held))))
    points = NewPoints(f"{names.shown(move.colour)} {move.points:+} should be", back, then=amend)
    rows.append(("Change its points", partial(Reaction, points)))
    return Reaction(Mending(title, back, numbered(rows)))


def _mend_suits(held: HeldMove, draft: Draft, title: str, back: Mode) -> Reaction:
    others = other_suits(draft)
    if not others:
        raise AgainstRules("These cards have no nobs or flush to add. If a rank is wrong, mend its cards.")
    # The flushes come last, and each is under its size, as it is everywhere else.
    keys = [*RANK_KEYS[: len(others) - len(draft.flushes)], *map(flush_key, draft.flushes)]
    choices = tuple(
        Choice(key, label, partial(_with_cards, held, mended))
        for key, (label, mended) in zip(keys, others, strict=True)
    )
    return Reaction(Mending(title, back, choices))


def _with_cards(held: HeldMove, draft: Draft) -> Reaction:
    return _amending(held, say.AmendCards(0, draft.plain_hand))


def _amending(held: HeldMove, amend: say.Amend | say.AmendCards) -> Reaction:
    return Reaction(mend=lambda game: replace(amend, back=held.back_in(game)))


class NewPoints(Amount, frozen=True, kw_only=True):
    def press(self, key: Key, context: Context) -> Reaction:
        """Where the number can be typed, a button is somebody's stray peg."""
        return Reaction(self) if key in PEGS and context.equipment.has_keypad else super().press(key, context)

    def after_a_move(self) -> Mode | None:
        return self


class MendTray(Tray, frozen=True):
    """A counted hand's ranks, opened again. It keeps its owner, so OK ends it and a button does nothing."""

    held: HeldMove

    def press(self, key: Key, context: Context) -> Reaction:
        if key == "back" and self.draft.cards:
            return self.holding(self.draft.cards[:-1], context)
        return Reaction(self) if key in PEGS or key == "go" else super().press(key, context)

    @property
    def points(self) -> None:
        return None

    def whole(self, context: Context, owner: Colour | None = None) -> Draft | None:
        was_crib = bool(self.held.move.hand and self.held.move.hand.crib)
        return replace(self.draft, crib=was_crib).whole(context.game.rules.hand_size)

    def confirm(self, context: Context) -> Reaction:
        return _with_cards(self.held, self.whole(context) or self.refuse(context))

    def panel(self, context: Context) -> Panel:
        cards, hand = self.draft.cards, self.whole(context)
        move = self.held.move
        title = f"Mend {context.names.shown(move.colour)} {move.points:+}"
        said = suits_said(hand or self.draft)
        hint = f"BACK: erase. Keeps {said}" if said else "BACK: erase"
        if hand:
            return Cards(title, cards[:-1], cards[-1], lines=("OK: these are right",), hint=hint)
        slots = len(cards) + self.missing(context) - 1 if self.missing(context) > 0 else 0
        return Cards(title, cards, lines=("Type the true ranks",), slots=slots, hint=hint)


def _mend_deal(context: Context, back: Mode) -> Reaction:
    game = context.game

    def true_starter(card: Card) -> Reaction:
        return command(say.SetStarter(card, heels=card.rank == JACK))

    rows: Rows = [("Another starter", partial(rank_list, "The starter is", back, true_starter))]
    others = [colour for colour in game.colours if colour != game.dealer]
    rows += [(f"{game.names.shown(c)} dealt", partial(command, say.AmendDealer(c))) for c in others]
    misdeal = partial(command, say.Misdeal())
    rows.append(
        ("A misdeal", partial(confirmation, "Deal again?", back, "No, play on", "Yes, take it back", misdeal))
    )
    return listing("Mend this deal", back, rows)
