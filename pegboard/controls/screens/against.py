"""Playing the board from the keypad or the buttons."""

from pegboard.cards.card import Card
from pegboard.controls.mode import CANCEL, Context, Mode, Reaction, command
from pegboard.controls.prompts import Amount, moved_cursor
from pegboard.controls.screens.counts import summary
from pegboard.game import commands as say
from pegboard.game import solo
from pegboard.game.applying import apply
from pegboard.game.entries import Hand
from pegboard.game.game import Game
from pegboard.game.keys import PEGS, RANK_KEYS, Key
from pegboard.game.step import Verdict
from pegboard.game.values import replace
from pegboard.scene import Cards, OpenQuestion, Panel
from pegboard.solo.opponent import as_red_means

_CURSOR_STEPS = {1: 1, 2: -1}


class Choosing(Mode, frozen=True):
    """A rank names a card. With buttons, +1 and +2 move along the cards and +5 takes one."""

    picked: tuple[Card, ...] = ()
    cursor: int | None = None

    def press(self, key: Key, context: Context) -> Reaction:
        reaction = self._choose(key, context)
        return Reaction() if reaction.mode == Choosing() else reaction  # with nothing picked, it is at rest

    def _choose(self, key: Key, context: Context) -> Reaction:
        view = solo.view(context.game)
        assert view
        if key in CANCEL and self.picked:
            return Reaction(replace(self, picked=self.picked[:-1] if key == "back" else ()))
        if key in (*CANCEL, "menu", "go"):
            return Reaction(passed_on=True)
        if view.waiting == "show":
            return Reaction() if key in RANK_KEYS else _show(context.game)
        if key in RANK_KEYS:
            return self._rank(Card(key), view)
        cursor = self._marked(view, context.game)
        if step := _CURSOR_STEPS.get(PEGS.get(key, ("", 0))[1]):
            return Reaction(replace(self, cursor=moved_cursor(cursor, step, len(view.hand))))
        if len(self.picked) == 2:
            return command(say.Throw(self.picked))
        if cursor is None:
            return Reaction(replace(self, cursor=0) if key in PEGS else self)
        card = view.hand[cursor]
        if view.waiting == "card":
            return command(say.Lay((card,)))
        picked = () if card in self.picked else (*self.picked, card)
        return Reaction(replace(self, picked=picked))

    def _marked(self, view: solo.View, game: Game) -> int | None:
        """The place of the card that OK takes. If only one card fits, it is marked at once."""
        fitting = [place for place, card in enumerate(view.hand) if game.fits(card)]
        return fitting[0] if self.cursor is None and len(fitting) == 1 else self.cursor

    def _rank(self, rank: Card, view: solo.View) -> Reaction:
        if view.waiting == "card":
            return command(say.Lay((rank,)))
        alike = [way[0] for way in solo.ways_to_name((rank,), view.hand)]
        if all(card in self.picked for card in alike):
            return Reaction(Choosing(tuple(card for card in self.picked if card not in alike)))
        named = (*(Card(card[0]) for card in self.picked[-1:]), rank)
        if len(named) == 2 and len(alike) == 1 and named[0] == rank:
            return Reaction(Choosing())
        # Of two cards of one rank, the one that stays is the one that can make a flush.
        ways = solo.ways_to_name(named, view.hand)
        best = max(ways, key=lambda way: solo.keeps_flush(way, view.hand))
        return Reaction(Choosing(tuple(sorted(best, key=lambda card: card.may_be(rank)))))

    def panel(self, context: Context) -> Panel:
        game, view = context.game, solo.view(context.game)
        assert view
        scores = "   ".join(f"{game.names.shown(colour)} {score}" for colour, score in game.scores.items())
        if view.waiting == "show":
            return _showing(context, view, scores)
        if view.waiting == "throw":
            marked = tuple(place for place, card in enumerate(view.hand) if card in self.picked)
            crib = f"Throw 2 to {'your' if game.dealer == 'red' else 'its'} crib"
            ranks = " and ".join(
                card.face for card in self.picked
            )  # in order, as a third rank replaces the first
            prompt = f"{_go_on(context)}: throw {ranks}" if len(marked) == 2 else crib
            how = self._how(context)
            return Cards(scores, view.hand, marked=marked, lines=(prompt,), cursor=self.cursor, hint=how)
        pile = " ".join(card.face for card in view.pile[-5:])
        if len(view.pile) > 5:
            pile = f"… {pile}"
        return Cards(
            scores,
            view.hand,
            game.deal.starter,
            total=game.count,
            lines=(f"Pile: {pile}" if pile else "Your lead",),
            slots=4,
            cursor=self._marked(view, game),
            hint=context.caption if self.cursor is None and context.caption else self._how(context),
        )

    def _how(self, context: Context) -> str:
        if self.cursor is not None and context.equipment.has_buttons:
            return "+1, +2: move   +5: this one"
        if context.equipment.has_keypad:
            return "Press a rank. GO OK: hint"
        return "+1: choose. MENU: a hint"


def _go_on(context: Context) -> str:
    """MENU opens the menu in this game, so with buttons alone +5 stands for OK."""
    return "OK" if context.equipment.has_keypad else "+5"


def _showing(context: Context, view: solo.View, scores: str) -> Panel:
    game = context.game
    turn = game.turns_to_show[0]
    whose = f"{'your' if turn.colour == 'red' else 'its'} {'crib' if turn.crib else 'hand'}"
    if view.shown and context.verdict:
        return summary(context.verdict, context, prompt=f"{_go_on(context)}: count {whose}")
    kept = solo.in_order([card for colour, card in view.laid if colour == "red"])
    prompt = f"{_go_on(context)}: count {whose}"
    return Cards(scores, kept, game.deal.starter, lines=(prompt,), hint=context.caption)


def _show(game: Game) -> Reaction:
    if game.turns_to_show[0].colour != "red" or game.rules.claims == "friendly":
        return command(say.Show())
    verdict = apply(game, [as_red_means(say.Show(), game)]).verdict
    assert verdict
    return Reaction(CountingOwn("", None, verdict=verdict, most=29))


class CountingOwn(Amount, frozen=True, kw_only=True):
    verdict: Verdict

    def take(self, number: int, context: Context) -> Reaction:
        return command(say.Show(None, Hand(claim=number)))

    def asking(self, context: Context) -> OpenQuestion:
        return OpenQuestion("claim")

    def panel(self, context: Context) -> Panel:
        return self.over_cards(
            f"Count your {'crib' if self.verdict.crib else 'hand'}", self.verdict.count.cards, context
        )
