"""The race along the foot of the screen, for a board with no lights."""

from pegboard.game.game import SKUNK_MARGINS, Game
from pegboard.views.canvas import DARK, HEIGHT, WIDTH, Canvas

LENGTH = 121  # pixels, so that every point moves a peg
START = (WIDTH - LENGTH) // 2


def draw_small_track(canvas: Canvas, game: Game) -> None:
    """A lane for each score, in the same order. It is solid up to the peg, and has a nick at the back peg."""
    thickness = 3 if len(game.colours) == 2 else 2
    top = HEIGHT - (thickness + 1) * len(game.colours) + 1
    skunk_lines = [game.target - margin for margin in SKUNK_MARGINS.values() if margin < game.target]
    # A dot right beside a line would blur it.
    fifth_holes = [hole for hole in range(5, game.target, 5) if hole + 1 not in (*skunk_lines, game.target)]

    def across(hole: int) -> int:
        return START + round(hole * LENGTH / game.target)

    for lane, (colour, back_peg) in enumerate(zip(game.colours, game.back_pegs, strict=False)):
        y, score = top + lane * (thickness + 1), game.scores[colour]
        for hole in fifth_holes:
            canvas.fill(across(hole), y + 1, 1, 1)
        for hole in skunk_lines:
            canvas.fill(across(hole), y, 1, thickness)
        canvas.fill(START, y, across(score) - START + 1, thickness)
        if 0 < back_peg < score:
            canvas.fill(across(back_peg), y, 1, thickness, DARK)
    canvas.fill(START - 1, top, 2, HEIGHT - top)
    canvas.fill(across(game.target), top, 2, HEIGHT - top)
