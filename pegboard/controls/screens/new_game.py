"""The menu's form for a new game."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from pegboard.cards.card import Card
from pegboard.cards.refusals import AgainstRules
from pegboard.controls.mode import (
    Context,
    Mode,
    Reaction,
    command,
)
from pegboard.controls.prompts import Amount, confirmation, listing, rank_list
from pegboard.controls.screens.naming import pick_name, seat_label
from pegboard.game import commands as say
from pegboard.game.actions.dealing import lowest_cut
from pegboard.game.actions.starting import rules_for
from pegboard.game.applying import apply
from pegboard.game.claims import WITH_PENALTIES
from pegboard.game.game import Game
from pegboard.game.house import (
    BOARD_LEVELS,
    CLAIMS,
    LONGEST_GAME,
    POINTS,
    Colour,
    HouseRules,
    Points,
    worth_of,
)
from pegboard.game.step import Evening
from pegboard.game.values import Value, replace
from pegboard.game.variants import SIX_CARD, variant_for
from pegboard.language.calls import in_words

_CARDS: tuple[Literal[5, 6], ...] = (5, 6)


class Form(Value, frozen=True):
    context: Context
    back: Mode
    new: say.NewGame = say.NewGame()

    @property
    def rules(self) -> HouseRules:
        return rules_for(self.context.game, self.new)

    def form(self, cursor: int = 0) -> Reaction:
        game, rules = self._preview(), self.rules
        rows = [
            ("Start", self._start),
            (f"Play to {rules.target}", self._ask_target),
            (f"Claims: {rules.claims}", self._ask_claims),
            (f"Dealer: {game.names.shown(game.dealer)}", self._ask_dealer),
            (f"Players: {rules.players}", self._ask_players),
            (f"Match to {game.match.to}" if game.match else "Match: none", self._ask_match),
            ("Who plays", self._ask_seat),
            (f"Cards: {in_words(rules.variant.cards)}", self._ask_cards),
            (f"Head start: {max((n for _, n in self.new.starts), default=0) or 'none'}", self._ask_start),
            (f"Points: {rules.points}", self._ask_points),
            (f"Against: {rules.against or 'people'}", self._ask_opponent),
        ]
        return listing("New game", self.back, rows, cursor)

    def _preview(self) -> Game:
        return apply(self.context.game, [self.new], Evening(self.context.next_names)).game

    def _setting(self, new: say.NewGame) -> Callable[[], Reaction]:
        return replace(self, new=new).form

    def _start(self) -> Reaction:
        start, game = partial(command, self.new), self.context.game
        if game.has_scored and not game.winner:
            return confirmation("Leave this game?", self.form().mode, "No, play on", "Yes, start anew", start)
        return start()

    def _ask_target(self) -> Reaction:
        def typed(target: int) -> Reaction:
            if not target:
                raise AgainstRules("A game goes to 1 at the least. BACK erases a digit.")
            return self._setting(replace(self.new, target=target))()

        back = self.form(1).mode
        other = partial(Reaction, Amount("Play to", back, then=typed, most=LONGEST_GAME))
        usual = [
            (str(target), self._setting(replace(self.new, target=target))) for target in (121, 91, 61, 31)
        ]
        return listing("Play to", back, [*usual, ("Another number", other)])

    def _ask_claims(self) -> Reaction:
        modes = [mode for mode in CLAIMS if self.rules.variant.has_penalties or mode not in WITH_PENALTIES]
        rows = [(mode.capitalize(), self._setting(replace(self.new, claims=mode))) for mode in modes]
        return listing("Claims", self.form(2).mode, rows, modes.index(self.rules.claims))

    def _ask_dealer(self) -> Reaction:
        rows = [
            (self.context.names.shown(c), self._setting(replace(self.new, dealer=c)))
            for c in self.rules.colours
        ]
        return listing("Who deals?", self.form(3).mode, [*rows, ("Cut for deal", self._ask_cut)])

    def _ask_cut(self, *cut: Card, tied: bool = False) -> Reaction:
        colours = self.rules.colours
        if len(cut) < len(colours):
            title = f"{'A tie! ' if tied else ''}{self.context.names.shown(colours[len(cut)])} cuts"
            return rank_list(title, self.form(3).mode, partial(self._ask_cut, *cut))
        try:
            return self._setting(replace(self.new, dealer=lowest_cut(colours, cut)))()
        except AgainstRules:
            return self._ask_cut(tied=True)

    def _ask_players(self) -> Reaction:
        def seat(players: int) -> Reaction:
            self.context.equipment.check_seats(variant_for(SIX_CARD.cards, players))
            return self._setting(replace(self.new, players=players, dealer=None))()

        rows = [(label, partial(seat, n)) for n, label in ((2, "Two"), (3, "Three"), (4, "Four, in doubles"))]
        return listing("Players", self.form(4).mode, rows, self.rules.players - 2)

    def _ask_match(self) -> Reaction:
        back = self.form(5).mode
        other = partial(
            Reaction,
            Amount("New match to", back, then=lambda to: self._setting(replace(self.new, match=to))()),
        )
        usual = [(f"New match to {to}", self._setting(replace(self.new, match=to))) for to in (3, 5, 7)]
        return listing(
            "Match",
            back,
            [("No match", self._setting(replace(self.new, match=0))), *usual, ("Another number", other)],
        )

    def _ask_colour(self, title: str, cursor: int, then: Callable[[Colour], Reaction]) -> Reaction:
        names = self._preview().names
        rows = [(seat_label(colour, names), partial(then, colour)) for colour in self.rules.colours]
        return listing(title, self.form(cursor).mode, [*rows, ("Done", self.form)])

    def _ask_seat(self) -> Reaction:
        def seat(colour: Colour, name: str) -> Reaction:
            others = tuple(
                (c, other) for c, other in self.new.names if c != colour and (other != name or not name)
            )
            return replace(self, new=replace(self.new, names=(*others, (colour, name))))._ask_seat()

        def ask_name(colour: Colour) -> Reaction:
            return pick_name(
                f"Who plays {colour}?", self.context, self._ask_seat().mode, partial(seat, colour)
            )

        return self._ask_colour("Who plays?", 0, ask_name)

    def _ask_cards(self) -> Reaction:
        five, six = (self._setting(replace(self.new, cards=cards)) for cards in _CARDS)
        return listing("Cards", self.form(7).mode, [("Six cards", six), ("Five cards, to 61", five)])

    def _ask_start(self) -> Reaction:
        def ask_holes(colour: Colour) -> Reaction:
            def typed(holes: int) -> Reaction:
                return self._setting(
                    replace(self.new, starts=tuple((dict(self.new.starts) | {colour: holes}).items()))
                )()

            return Reaction(Amount("Starts on", self.form(8).mode, then=typed, most=self.rules.target - 1))

        return self._ask_colour("A head start for", 8, ask_holes)

    def _ask_points(self) -> Reaction:
        def label(points: Points) -> str:
            worth = worth_of(points, self.context.settings.match.worth)
            return f"{points.capitalize()}: {', '.join(map(str, worth))}"

        rows = [(label(points), self._setting(replace(self.new, points=points))) for points in POINTS]
        return listing("Match points", self.form(9).mode, rows)

    def _ask_opponent(self) -> Reaction:
        rows = [("People", self._setting(replace(self.new, against="nobody")))]
        rows += [
            (f"Board: {level}", self._setting(replace(self.new, against=level, players=2, cards=6)))
            for level in BOARD_LEVELS
        ]
        return listing("Against", self.form(10).mode, rows)


def new_game_form(context: Context, back: Mode) -> Reaction:
    return Form(context, back).form()
