"""The menu: five lines, and the lists behind the last."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from pegboard.cards.refusals import AgainstRules
from pegboard.controls.mode import Context, Mode, Reaction, command
from pegboard.controls.prompts import Chooser, confirmation, numbered
from pegboard.controls.screens import coaching, player_pages
from pegboard.controls.screens.counts import Stepping
from pegboard.controls.screens.mending import fix_a_mistake
from pegboard.controls.screens.naming import name_players
from pegboard.controls.screens.new_game import new_game_form
from pegboard.controls.screens.pages import help_texts, text_pages
from pegboard.controls.screens.phones import invite_phones
from pegboard.game import commands as say
from pegboard.game.commands import LEVELS
from pegboard.game.game import Game
from pegboard.game.values import replace
from pegboard.scene import Choices, Menu
from pegboard.version import VERSION

# A label, and what it opens when it is given where BACK leads.
Item = tuple[str, Callable[[Context, Mode], Reaction]]


class MainMenu(Chooser, frozen=True):
    def panel(self, context: Context) -> Choices:
        hint = f"{context.down}: down\n{context.ok}: pick"
        return Menu(self.title, super().panel(context).rows, self.cursor, hint=hint)


def main_menu(context: Context) -> Chooser:
    items: list[Item] = [
        _first_line(context.game),
        ("Fix a mistake", fix_a_mistake),
        ("Stop refereeing", _stop_refereeing) if context.refereeing else ("New game", new_game_form),
        ("Help", lambda context, back: text_pages(help_texts(context.equipment), context, back)),
        ("More", _more),
    ]
    return _list_of(MainMenu("Menu", None), items, context)


def _first_line(game: Game) -> Item:
    if game.winner:
        return rematch_label(game), lambda *_: command(say.NewGame())
    if game.board_is_playing:
        return "Hint", coaching.show_hint
    return f"Crib to {game.names.shown(game.rules.after(game.dealer))}", lambda *_: command(say.NextDeal())


def rematch_label(game: Game) -> str:
    return "Play on" if game.match_goes_on else "Rematch"


def _stop_refereeing(context: Context, back: Mode) -> Reaction:
    return Reaction(referee=False)


def _list_of(empty: Chooser, items: list[Item], context: Context) -> Chooser:
    """BACK leads from each item to this list, with that item marked."""

    def opening(index: int) -> Reaction:
        return items[index][1](context, replace(listed, cursor=index))

    rows = [(label, partial(opening, index)) for index, (label, _) in enumerate(items)]
    listed = replace(empty, choices=numbered(rows))
    return listed


def _more(context: Context, back: Mode) -> Reaction:
    items: list[Item] = [
        ("Names", name_players),
        ("Last count", _last_count),
        ("Redo an undo", lambda *_: Reaction(request=say.Redo())),
        ("Practise counting", coaching.practise),
        ("Records", _records),
        ("Phones", invite_phones),
        ("Brightness", partial(_level, "brightness", 1)),
        ("Volume", partial(_level, "volume", 0)),
    ]
    if context.equipment.can_shut_down:
        items.append(("Shut down", _shut_down))
    return Reaction(_list_of(Chooser(f"More - version {VERSION}", back), items, context))


def _records(context: Context, back: Mode) -> Reaction:
    items: list[Item] = [
        ("These players", player_pages.show_players),
        ("Head to head", player_pages.show_head_to_head),
        ("The day's card", player_pages.show_day),
        ("Matches", player_pages.show_matches),
        ("Mend a past game", player_pages.mend_game),
    ]
    return Reaction(_list_of(Chooser("Records", back), items, context))


def _last_count(context: Context, back: Mode) -> Reaction:
    if context.verdict is None:
        raise AgainstRules("No hand has been counted lately.")
    return Reaction(Stepping(context.verdict), request="recount")


def _level(
    setting: Literal["brightness", "volume"],
    least: int,
    context: Context,
    back: Mode,
    level: int | None = None,
) -> Reaction:
    """The list stays open, so that levels can be tried one after another."""

    def choose(level: int) -> Reaction:
        return replace(_level(setting, least, context, back, level), request=say.SetLevel(setting, level))

    now = getattr(context.preferences, setting) if level is None else level
    levels = [*range(1, LEVELS + 1), *([] if least else [0])]  # so that each level's key is its number
    labels = [(f"Level {n}" if n else "Off") + (" (now)" if n == now else "") for n in levels]
    rows = [(label, partial(choose, n)) for label, n in zip(labels, levels, strict=True)]
    return Reaction(Chooser(setting.capitalize(), back, numbered(rows), levels.index(now)))


def _shut_down(context: Context, back: Mode) -> Reaction:
    return confirmation(
        "Shut down?", back, "No, play on", "Yes, shut down", partial(Reaction, request="shut down")
    )
