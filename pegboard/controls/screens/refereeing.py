"""The keys while the board referees: each card of the play, and then each hand in turn."""

from pegboard.cards.card import Card
from pegboard.cards.refusals import AgainstRules
from pegboard.controls.mode import Context, Mode, Reaction, command
from pegboard.controls.screens.asking import ask, suits_said
from pegboard.controls.screens.menu import main_menu
from pegboard.controls.screens.tray import Tray
from pegboard.game import commands as say
from pegboard.game.game import Game, Turn
from pegboard.game.house import Colour
from pegboard.game.keys import PEGS, RANK_KEYS, Key
from pegboard.game.play import LOWEST_GO
from pegboard.game.values import replace
from pegboard.game.variants import CRIB_SIZE
from pegboard.hand_entry.draft import Draft
from pegboard.scene import Cards, Panel, Scores


def press(key: Key, context: Context) -> Reaction | None:
    """None if the key means what it does at the scores."""
    game = context.game
    if key in PEGS:
        raise AgainstRules("The board is pegging this deal. To peg by button, stop refereeing in the menu.")
    if key == "ok":
        turn, laid = game.turns_to_show[0], _next_hand_as_laid(game)
        return ask(Draft(laid, "show", turn.colour), context, None) if laid else Reaction(ShowTray(Draft()))
    if key == "back" and isinstance(say.main_command(context.last_step.commands), say.Lay | say.Go):
        return Reaction(undoes=1)
    if game.phase == "show":
        return Reaction(ShowTray(Draft((Card(key),)))) if key in RANK_KEYS else None
    if key in RANK_KEYS:
        if not game.fits(Card(key)):
            raise AgainstRules(f"{Card(key).face} passes 31. Press GO for each player who cannot lay a card.")
        return command(say.Lay((Card(key),)))
    return command(say.Go()) if key == "go" else None


def panel(context: Context) -> Panel:
    game = context.game
    if game.phase == "show":
        return Scores(context.caption, prompt=next_hand_prompt(context))
    turn = f"{context.names.shown(game.turn or game.colour_at(0))} to play"
    prompt = f"{turn}, or GO" if game.count >= LOWEST_GO else turn
    return Scores(context.caption, refereeing=True, eventful=context.eventful, prompt=prompt)


def next_hand_prompt(context: Context) -> str:
    whose = context.whose(context.game.turns_to_show[0])
    return f"OK: {whose}" if _next_hand_as_laid(context.game) else f"Type {whose}"


def _next_hand_as_laid(game: Game) -> tuple[Card, ...]:
    """With the starter. Empty for the crib, or a hand that was not all laid."""
    laid, starter = game.laid_hand(game.turns_to_show[0]), game.deal.starter
    return (*laid, starter) if laid and starter and game.phase == "show" else ()


def _size(turn: Turn, game: Game) -> int:
    return CRIB_SIZE if turn.crib else game.rules.hand_size


class ShowTray(Tray, frozen=True):
    """Ranks that are typed at a refereed show, where the starter is known and OK counts the next hand."""

    def press(self, key: Key, context: Context) -> Reaction:
        if key == "go" and not self.draft.cards:  # the way to the menu, with no buttons
            return Reaction(main_menu(context))
        return super().press(key, context)

    def whole(self, context: Context, owner: Colour | None = None) -> Draft | None:
        """The first hand still to come that these ranks can be. With another starter they stand alone."""
        game, starter = context.game, context.game.deal.starter
        for turn in game.turns_to_show:
            size, cards = _size(turn, game), self.draft.cards
            cards = (*cards, starter) if starter and len(cards) == size else cards
            if (
                len(cards) == size + 1
                and cards[-1].may_be(starter or cards[-1])
                and owner in (None, turn.colour)
            ):
                shown = replace(self.draft, cards=cards, verb="show", owner=turn.colour, crib=turn.crib)
                return shown.whole(game.rules.hand_size)
        return super().whole(context, owner)

    def missing(self, context: Context) -> int:
        game = context.game
        return _size(game.turns_to_show[0], game) + (not game.deal.starter) - len(self.draft.cards)

    def after_a_move(self) -> Mode | None:
        return None

    def panel(self, context: Context) -> Panel:
        game, hand = context.game, self.whole(context)
        if hand and hand.verb == "show" and hand.owner:
            whose = context.whose(Turn(0, hand.owner, hand.crib))
            title = suits_said(hand).capitalize() or "Count these?"
            hint = "BACK: erase   GO: more"
            return Cards(title, hand.cards[:-1], hand.cards[-1], lines=(f"OK: {whose}",), hint=hint)
        if hand or self.missing(context) < 0:
            return super().panel(context)
        turn = game.turns_to_show[0]
        hint = "BACK: erase" if self.draft.cards else "BACK: cancel   GO: menu"
        hint = f"Or a button pegs {self.points}" if self.points else hint
        title, prompt = suits_said(self.draft).capitalize() or context.whose(turn), "Type the next rank"
        return Cards(
            title, self.draft.cards, game.deal.starter, lines=(prompt,), slots=_size(turn, game), hint=hint
        )
