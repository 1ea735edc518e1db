"""With nothing under way: what a key means, and what the screen says."""

from functools import partial

from pegboard.cards.card import Card
from pegboard.controls.mode import CANCEL, Context, Reaction, command
from pegboard.controls.prompts import Choice, Chooser
from pegboard.controls.screens.against import Choosing
from pegboard.controls.screens.counts import Stepping, summary, who_won
from pegboard.controls.screens.menu import main_menu, rematch_label
from pegboard.controls.screens.move_mends import counted_move, mend_count
from pegboard.controls.screens.plain_peg import PlainPeg
from pegboard.controls.screens.refereeing import lay_card
from pegboard.controls.screens.typing_cards import Typing, start_typing
from pegboard.game.commands import Go, Undo
from pegboard.game.game import Game
from pegboard.game.house import Colour
from pegboard.game.keys import RANK_KEYS, Key
from pegboard.game.play import LOWEST_GO
from pegboard.game.step import Verdict
from pegboard.game.values import replace
from pegboard.hand_entry.draft import Draft
from pegboard.hand_entry.known import what_is_known
from pegboard.hand_entry.laid_hands import laid_hands_to_count
from pegboard.scene import Panel, Result, Scores
from pegboard.solo.pace import Beat


def press(key: Key, context: Context) -> Reaction:
    game = context.game
    if game.board_is_playing:
        return Reaction(main_menu(context)) if key in ("menu", "go") else Choosing().press(key, context)
    if key in CANCEL:
        return Reaction(request=Undo())
    if key == "menu":
        return Reaction(main_menu(context))
    if context.refereeing:
        if key in RANK_KEYS:
            return lay_card(Card(key), game)
        return command(Go()) if key == "go" else Reaction(referee=False)
    if key in RANK_KEYS:
        return Reaction(start_typing(key, game))
    mendable = counted_move(context) if context.count_is_shown else None
    if laid_hands_to_count(game):
        reaction = Typing(Draft()).press(key, context)
        return _with_menu(reaction, context, mendable) if key == "go" else reaction
    if game.winner and not (key == "go" and mendable):
        return Reaction(main_menu(context))
    if key == "go":
        return Reaction(PlainPeg("", None, counted=mendable))
    return Reaction(Stepping(context.verdict) if context.verdict and context.count_is_shown else None)


def paced(beat: Beat, context: Context) -> Panel:
    if beat.verdict:
        return summary(beat.verdict, context, "Any key: next deal")
    skip = "OK" if context.equipment.has_keypad else "+5"
    return Scores(beat.caption, refereeing=True, eventful=True, hint=f"{skip}: skip")


def panel(context: Context, eventful: bool, move: tuple[Colour, int] | None) -> Panel:
    """`move` is the one that presses are still adding to."""
    game = context.game
    if game.board_is_playing:
        return Choosing().panel(context)
    if context.verdict and context.count_is_shown:
        return _count(context.verdict, context)
    if game.winner:
        return Result(who_won(game), _margin(game), hint=f"{rematch_label(game)}: {context.ok} twice")
    caption = f"{context.names.shown(move[0])} +{move[1]}" if move else context.caption
    if context.refereeing:
        turn = f"{context.names.shown(game.turn or game.colour_at(0))} to play"
        if game.count >= LOWEST_GO and context.equipment.has_keypad:
            turn += ", or GO"
        return Scores(caption, refereeing=True, eventful=eventful, prompt=turn)
    if context.equipment.has_keypad and (laid := laid_hands_to_count(game)):
        return Scores(caption, prompt=f"OK: {context.whose(laid[0])}")
    return Scores(caption, hint="" if move else _next_hint(context))


def _count(verdict: Verdict, context: Context) -> Panel:
    game = context.game
    if game.winner or not context.equipment.has_keypad:
        return summary(verdict, context)
    if laid := laid_hands_to_count(game):
        return summary(verdict, context, prompt=f"OK: {context.whose(laid[0])}")
    can_mend = counted_move(context) and verdict.claim is None  # after a claim there is no room to say so
    return summary(verdict, context, "OK: show how   GO: mend" if can_mend else "OK: show how")


def _margin(game: Game) -> str:
    skunk = {"skunk": "SKUNK!", "double": "2x SKUNK!"}.get(game.ending or "", "")
    if not game.match:
        return skunk
    has_room = not skunk or len(game.colours) == 2
    return f"{skunk} {'Match ' if has_room else ''}{_match_points(game)}".lstrip()


def _match_points(game: Game) -> str:
    return "-".join(map(str, game.match_points.values()))


def _with_menu(options: Reaction, context: Context, mendable: int | None) -> Reaction:
    """At a refereed show GO lists the hand's options, and GO OK and GO GO must keep their meanings."""
    assert isinstance(options.mode, Chooser)
    choices = (*options.mode.choices, Choice("ok", "", lambda: Reaction(main_menu(context))))
    choices += (Choice("go", "", partial(mend_count, mendable, context)),) if mendable else ()
    # After a slip the board's play ends early, so a go and a card may follow. They must not lead to the menu.
    choices += tuple(Choice(key, "", partial(Reaction, start_typing(key, context.game))) for key in RANK_KEYS)
    hint = "OK: menu  GO: mend last" if mendable else "OK: menu  BACK: cancel"
    return Reaction(replace(options.mode, choices=choices, hint=hint))


def _next_hint(context: Context) -> str:
    game = context.game
    if game.match and game.untouched:
        return f"Match to {game.match.to}: {_match_points(game)}"
    if not context.equipment.has_keypad:
        return "Press +1, +2 or +5 to peg" if game.untouched else "Pass crib: MENU, Next deal"
    if game.untouched:
        return "Peg, or type a hand" if context.equipment.has_buttons else "Type a hand. GO OK: menu"
    if not game.deal.entries:
        return f"{game.names.shown(game.dealer)} deals next"
    next_hand = what_is_known(game).next_hand
    return f"Next: type {context.whose(next_hand)}" if game.deal.starter and next_hand else ""
