"""The scores: what each key means there, and what the screen says.

The other screens are imported as they are needed, since the first light waits for this one: see `launch.py`.
"""

from functools import partial

from pegboard.cards.card import Card
from pegboard.controls.mode import Context, Mode, Reaction
from pegboard.game import commands as say
from pegboard.game.game import Game
from pegboard.game.house import LONGEST_PEG, Colour
from pegboard.game.keys import PEGS, RANK_KEYS, Key
from pegboard.game.values import replace
from pegboard.language.captions import caption
from pegboard.scene import Panel, Result, Scores
from pegboard.solo.pace import Beat

_PRESSES_SHOWN = 4


def press(key: Key, context: Context) -> Reaction:
    from pegboard.controls.screens import refereeing
    from pegboard.controls.screens.against import Choosing
    from pegboard.controls.screens.menu import main_menu
    from pegboard.controls.screens.tray import Tray
    from pegboard.hand_entry.draft import Draft

    game = context.game
    if key == "undo":
        return Reaction(undoes=1)
    if context.refereeing and (reaction := refereeing.press(key, context)):
        return reaction
    if key == "back":
        return _ask_to_undo(context)
    if key in ("menu", "go") or (key == "ok" and game.winner):
        return Reaction(main_menu(context))
    if game.board_is_playing:
        return Choosing().press(key, context)
    if key in RANK_KEYS:
        return Reaction(Tray(Draft((Card(key),))))
    if key in PEGS:
        colour, points = PEGS[key]
        return Reaction(Pegging(colour, (points,), game), (say.Peg(colour, points),))
    return Reaction()


def panel(context: Context) -> Panel:
    game = context.game
    if game.board_is_playing:
        from pegboard.controls.screens.against import Choosing

        return Choosing().panel(context)
    if game.winner:
        from pegboard.controls.screens.counts import who_won
        from pegboard.controls.screens.menu import rematch_label

        return Result(who_won(game), _margin(game), hint=f"{rematch_label(game)}: {context.ok} twice")
    if context.refereeing:
        from pegboard.controls.screens import refereeing

        return refereeing.panel(context)
    return Scores(context.caption, hint=_hint(context))


def paced(beat: Beat, context: Context) -> Panel:
    """One of the board's own moves."""
    if beat.verdict:
        from pegboard.controls.screens.counts import summary

        return summary(beat.verdict, context, "Any key: next deal")
    skip = "OK" if context.equipment.has_keypad else "+5"
    return Scores(beat.caption, refereeing=True, eventful=True, hint=f"{skip}: skip")


class Pegging(Mode, frozen=True):
    """One player's presses, which add up to one move until a pause or another key."""

    colour: Colour
    presses: tuple[int, ...]
    before: Game

    def press(self, key: Key, context: Context) -> Reaction:
        if key == "undo" and self.presses[1:]:
            return self._with(self.presses[:-1])
        colour, points = PEGS.get(key, (None, 0))
        if colour == self.colour and sum(self.presses) + points <= LONGEST_PEG:
            return self._with((*self.presses, points))
        return Reaction(passed_on=True)

    def _with(self, presses: tuple[int, ...]) -> Reaction:
        return Reaction(
            replace(self, presses=presses), (say.Peg(self.colour, sum(presses)),), instead_of=self.before
        )

    def panel(self, context: Context) -> Panel:
        last = "+".join(map(str, self.presses[-_PRESSES_SHOWN:]))
        more = "…" if len(self.presses) > _PRESSES_SHOWN else ""
        undo = "   UNDO: last press" if context.equipment.has_buttons else ""
        return replace(panel(context), hint=f"{more}+{last}{undo}")

    def patience(self, context: Context) -> float:
        return context.settings.timings.merge_seconds


def _ask_to_undo(context: Context) -> Reaction:
    """BACK erases ranks too, so one press too many must not take a move back."""
    from pegboard.controls.prompts import Asking, yes_or_no

    context.check_undo()
    step = context.last_step
    what = caption(step.commands, step.game, step.awards) if step.game.rules.real_cards else "Your last move"
    choices = yes_or_no("Yes, undo it", partial(Reaction, undoes=1), "No", None)
    return Reaction(Asking(f"Undo this?\n{what}", None, "undo", choices))


def _margin(game: Game) -> str:
    skunk = {"skunk": "SKUNK!", "double": "2x SKUNK!"}.get(game.ending or "", "")
    if not game.match:
        return skunk
    has_room = not skunk or len(game.colours) == 2
    return f"{skunk} {'Match ' if has_room else ''}{_match_points(game)}".lstrip()


def _match_points(game: Game) -> str:
    return "-".join(map(str, game.match_points.values()))


def _hint(context: Context) -> str:
    game, equipment = context.game, context.equipment
    if not game.untouched:
        return ""
    if game.match:
        return f"Match to {game.match.to}: {_match_points(game)}"
    if not equipment.has_keypad:
        return "Press +1, +2 or +5 to peg"
    return "Peg, or type a hand" if equipment.has_buttons else "Type a hand. GO: menu"
