"""Drawing the scores: at rest, over a small track, in a refereed play, and as a result."""

import re

from pegboard.game.game import Game
from pegboard.game.house import Colour
from pegboard.scene import Result, Scores
from pegboard.views.canvas import DARK, FOOT, LEFT, TOP, WIDTH, Canvas
from pegboard.views.small_track import draw_small_track
from pegboard.views.typefaces import FIGURES, HEADLINE, LARGE, SMALL, Typeface, width_of

NEAR_THE_END = 30
_NAMES_Y, _SCORES_Y, _NOTES_Y, _CAPTION_Y = 2, 10, 36, 44
_NOTE_GAP = 4
_LETTERS_OF_A_NAME = 3


def draw_scores(canvas: Canvas, panel: Scores, game: Game, has_foot: bool) -> None:
    _named_scores(canvas, game)
    if panel.refereeing:
        _play(canvas, panel, game)
    elif panel.prompt:
        _caption(canvas, panel.caption, 38)
    else:
        _at_rest(canvas, panel, game, has_foot)
    if has_foot:
        canvas.text(panel.hint, FOOT, SMALL)
    else:
        canvas.text(panel.prompt, 52)


def draw_race(canvas: Canvas, panel: Scores, game: Game) -> None:
    """The scores over a small track. That has the foot, so a hint takes the place of the notes."""
    _named_scores(canvas, game)
    if panel.hint:
        canvas.text(panel.hint, _NOTES_Y - 1, SMALL)
    else:
        for colour, x, room in _columns(game):
            _notes(canvas, game, colour, x, room)
    _caption(canvas, panel.caption, _CAPTION_Y)
    draw_small_track(canvas, game)


def _named_scores(canvas: Canvas, game: Game) -> None:
    _figures(canvas, game, _SCORES_Y)
    for colour, x, room in _columns(game):
        canvas.text(game.names.shown(colour), _NAMES_Y, SMALL, x, room)


def _at_rest(canvas: Canvas, panel: Scores, game: Game, has_foot: bool) -> None:
    for colour, x, room in _columns(game):
        _notes(canvas, game, colour, x, room)
    if has_foot:
        _caption(canvas, panel.caption, _CAPTION_Y)
    elif canvas.fits(panel.caption, HEADLINE):
        _caption(canvas, panel.caption, 47, HEADLINE)
    else:
        _caption(canvas, panel.caption, 49)


def draw_result(canvas: Canvas, panel: Result, game: Game) -> None:
    canvas.fill(0, 0, WIDTH, 16)
    canvas.text(panel.winner, TOP, x=1, room=WIDTH - 2, ink=DARK)
    _figures(canvas, game, 18 if panel.margin else 24)
    canvas.text(panel.margin, _CAPTION_Y)
    canvas.text(panel.hint, FOOT, SMALL)


def _columns(game: Game) -> list[tuple[Colour, int, int]]:
    """Each colour with its left edge and its room."""
    pitch = (WIDTH + 4) // len(game.colours)
    return [(colour, lane * pitch, pitch - 4) for lane, colour in enumerate(game.colours)]


def _figures(canvas: Canvas, game: Game, y: int) -> None:
    for colour, x, room in _columns(game):
        canvas.figures(str(game.scores[colour]), y, x, room)
        if x:
            canvas.fill(x - 2, y, 1, FIGURES.capital)


def _caption(canvas: Canvas, text: str, y: int, face: Typeface = LARGE, x: int = 0) -> None:
    """Where room is short, what the points were for is left out. Small type is better than a lost name."""
    if width_of(text, face) > WIDTH - x:
        text = re.sub(r"( [+-]\d+) [^+-]+$", r"\1", text)
    if not canvas.fits(text, face, WIDTH - x, _LETTERS_OF_A_NAME):
        face, y = SMALL, y + 2
    canvas.text(text, y, face, x)


def _notes(canvas: Canvas, game: Game, colour: Colour, x: int, room: int) -> None:
    """Under a score, as many as fit of: what it needs, the crib, match points."""
    needs, notes = game.target - game.scores[colour], []
    if needs <= NEAR_THE_END and game.has_scored:
        notes.append(f"needs {needs}" if len(game.colours) == 2 else f"{needs} to go")
    if colour == game.crib_marker:
        notes.append("crib")
    if game.match:
        notes.append(f"★{game.match_points[colour]}")
    while _width_of_notes(notes) > room:
        notes.pop()
    left = x + (room - _width_of_notes(notes)) // 2
    for note in notes:
        canvas.text(note, _NOTES_Y, SMALL, left, align=LEFT)
        left += width_of(note, SMALL) + _NOTE_GAP


def _width_of_notes(notes: list[str]) -> int:
    return sum(width_of(note, SMALL) + _NOTE_GAP for note in notes) - _NOTE_GAP


def _play(canvas: Canvas, panel: Scores, game: Game) -> None:
    """The count, beside this count's cards or what they scored."""
    canvas.fill(0, 36, 19, 14)
    canvas.text(str(game.count), 38, x=0, room=19, ink=DARK)
    faces = [card.face for card in game.position.play.pile] if game.position.play else []
    while width_of(" ".join(faces), LARGE) > WIDTH - 21:
        faces[:2] = ["…"]
    _caption(canvas, panel.caption if panel.eventful or not faces else " ".join(faces), 38, x=21)
