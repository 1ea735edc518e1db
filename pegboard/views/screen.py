"""The OLED's picture of a Scene. Each kind of Panel has a function that draws it."""

from pegboard.game.game import Game
from pegboard.game.house import COLOURS
from pegboard.scene import Cards, Choices, Invitation, Menu, Message, Number, Result, Scene, Scores, Spelling
from pegboard.views import card_views, list_views, score_views, text_views
from pegboard.views.canvas import DARK, FOOT, HEIGHT, WIDTH, Canvas
from pegboard.views.typefaces import SMALL, width_of

_CONTRAST = {1: 8, 2: 48, 3: 127, 4: 190, 5: 255}


def contrast(scene: Scene) -> int:
    return {"asleep": 0, "dim": 1}.get(scene.rest, _CONTRAST[scene.brightness])


def draw_screen(scene: Scene) -> Canvas:
    canvas = Canvas(map(scene.names.shown, COLOURS))
    if scene.rest == "asleep":
        return canvas
    alert = _alert(scene)
    match scene.panel:
        case Scores() as panel if not (scene.has_lights or alert) and _has_room_for_race(panel, scene.game):
            score_views.draw_race(canvas, panel, scene.game)
        case Scores() as panel:
            score_views.draw_scores(canvas, panel, scene.game, has_foot=bool(alert or panel.hint))
        case Result() as panel:
            score_views.draw_result(canvas, panel, scene.game)
        case Cards() as panel:
            card_views.draw_cards(canvas, panel)
        case Menu() as panel:
            list_views.draw_menu(canvas, panel, bottom=FOOT if alert else HEIGHT)
        case Choices() as panel:
            list_views.draw_choices(canvas, panel, bottom=FOOT if alert else HEIGHT)
        case Number() as panel:
            text_views.draw_number(canvas, panel)
        case Message() as panel:
            text_views.draw_message(canvas, panel)
        case Spelling() as panel:
            text_views.draw_spelling(canvas, panel)
        case Invitation() as panel:
            text_views.draw_invitation(canvas, panel)
    if alert:  # in place of the hint
        canvas.fill(0, FOOT, WIDTH, HEIGHT - FOOT, DARK)
        canvas.bar(alert, FOOT)
    return canvas


def _has_room_for_race(panel: Scores, game: Game) -> bool:
    """The referee needs the foot, and a new game needs it to say how to begin."""
    return not (panel.refereeing or panel.prompt or game.untouched)


def _alert(scene: Scene) -> str:
    """A failing part is named beside the scores. An unsaved game is too grave to wait for them."""
    if not scene.saved:
        return "NOT SAVED"
    if not scene.faults or not isinstance(scene.panel, Scores | Result):
        return ""
    first, *others = scene.faults
    named = "No " + ", ".join(scene.faults)
    return named if width_of(named, SMALL) <= WIDTH - 2 else f"No {first}, and {len(others)} more"
