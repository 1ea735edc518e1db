"""A player's view of the board: what to press, and what the scores, screen and lights then show."""

from PIL import ImageOps

from pegboard.journal.journal import Journal
from pegboard.settings.sections import Settings
from pegboard.table.replies import state_shape
from pegboard.table.reply_shapes import as_plain_data
from pegboard.table.table import Table
from pegboard.views.lights import draw_lights
from pegboard.views.screen import draw_screen
from pegboard.views.typefaces import FIGURES, HEADLINE, LARGE, NARROW_FIGURES, SMALL, lettering


def find(picture, mask):
    """The left edge of each place where the picture holds exactly this shape, lit or dark."""
    dots, found = picture.convert("L").tobytes(), []
    for shape in (mask.tobytes(), ImageOps.invert(mask).tobytes()):
        rows = [shape[start : start + mask.width] for start in range(0, len(shape), mask.width)]
        at = dots.find(rows[0])
        while at >= 0:
            x = at % picture.width
            if x + mask.width <= picture.width and all(
                dots.startswith(row, at + dy * picture.width) for dy, row in enumerate(rows)
            ):
                found.append(x)
            at = dots.find(rows[0], at + 1)
    return found


def places_of(picture, text, face):
    """Tails and accents are left out, as they may touch the next line or the edge of a highlight."""
    mask = lettering(text, face)
    body = mask.crop((0, face.above, mask.width, face.above + face.capital))
    return find(picture, body.crop(body.getbbox()))


def reads(picture, text):
    return any(places_of(picture, text, face) for face in (LARGE, SMALL, HEADLINE))


def shows_scores(picture, scores):
    """Whether each score stands in big digits in its own player's column."""
    column = picture.width / len(scores)
    return all(
        any(
            x // column == lane
            for face in (FIGURES, NARROW_FIGURES)
            for x in places_of(picture, str(score), face)
        )
        for lane, score in enumerate(scores.values())
    )


def pegs(lights):
    """For each lane, the holes lit in a colour of its own, brightest first."""

    def coloured(led, colour):
        own = led[("red", "green", "blue").index(colour)]
        return own > 0 and sum(led) - own <= own / 3

    return {
        colour: sorted(
            (hole for hole, led in enumerate(lane, 1) if coloured(led, colour)),
            key=lambda h: -sum(lane[h - 1]),
        )
        for colour, lane in lights.items()
    }


def pegs_for(state):
    """Where a state's front and back pegs should be lit."""
    return {
        colour: [hole for hole in dict.fromkeys((score, state["back_pegs"][colour])) if hole]
        for colour, score in state["scores"].items()
    }


class Seat:
    """A Table with a clock that moves only when told."""

    def __init__(self, script="", journal=None, settings=None, equipment=None):
        self.journal, self.settings = journal or Journal(), settings or Settings()
        self.table = Table(self.journal, self.settings, equipment)
        self.now = 0.0
        self.cues, self.paced_cue = [], None
        if script:
            reply = self.do(script)
            assert not reply.error, f"{script}: {reply.text}"

    def send(self, line):
        outcome = self.table.handle(line, self.now)
        self.journal.commit()
        self.cues += [outcome.cue] if outcome.cue else []
        return outcome.reply

    def do(self, script):
        """Commands between semicolons, of which only the last may be refused. Returns its reply."""
        *first, last = script.split(";")
        for line in first:
            reply = self.send(line)
            assert not reply.error, f"{line}: {reply.text}"
        return self.send(last)

    def press(self, keys):
        return self.do(";".join(f"press {key}" for key in keys.split()))

    def wait(self, seconds):
        self.now += seconds

    @property
    def state(self):
        scene = self.scene
        return as_plain_data(
            state_shape(self.journal.current.game, self.journal.saved, scene.asking, scene.seen)
        )

    @property
    def scores(self):
        return tuple(self.state["scores"].values())

    @property
    def scene(self):
        self.paced_cue = self.table.tick(self.now) or self.paced_cue
        return self.table.scene(self.now)

    @property
    def picture(self):
        canvas = draw_screen(self.scene)
        assert not canvas.clipped, canvas.clipped
        return canvas.picture

    def reads(self, *texts):
        return all(reads(self.picture, text) for text in texts)

    @property
    def lights(self):
        return draw_lights(self.scene, self.now, self.settings)
