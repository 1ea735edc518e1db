"""A 128×64 picture that text is fitted onto."""

from collections.abc import Iterable, Iterator

from PIL import Image, ImageDraw

from pegboard.views.typefaces import FIGURES, LARGE, NARROW_FIGURES, SMALL, Typeface, lettering, width_of

WIDTH, HEIGHT = 128, 64
TOP = 3  # of the first line's capitals, which leaves room for their accents
FOOT = 56  # of the small line at the bottom
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
LIT, DARK = 255, 0


class Canvas:
    def __init__(self, names: Iterable[str] = ()) -> None:
        self.picture = Image.new("1", (WIDTH, HEIGHT))
        self.draw = ImageDraw.Draw(self.picture)
        # The tests hold every screen to these two.
        self.clipped: list[str] = []  # whatever did not fit
        self.written: list[tuple[str, Typeface]] = []
        self._names = sorted(names, key=len, reverse=True)

    def stamp(self, mask: Image.Image, x: int, y: int, ink: int = LIT) -> None:
        if box := mask.getbbox():
            if x + box[0] < 0 or y + box[1] < 0 or x + box[2] > WIDTH or y + box[3] > HEIGHT:
                self.clipped.append(f"a drawing at {x}, {y}")
            self.picture.paste(ink, (x, y), mask)

    def text(
        self,
        text: str,
        y: int,
        face: Typeface = LARGE,
        x: int = 0,
        room: int | None = None,
        align: float = CENTRE,
        ink: int = LIT,
    ) -> None:
        """Write with the capitals' top at y, in the room that starts at x."""
        room = WIDTH - x if room is None else room
        if text := self.fitted(text, face, room):
            left = x + int((room - width_of(text, face)) * align)
            self.stamp(lettering(text, face), left, y - face.above, ink)
            self.written.append((text, face))

    def figures(self, digits: str, y: int, x: int, room: int) -> None:
        """The tallest type. Three scores of three digits must be narrower to stand side by side."""
        self.text(digits, y, FIGURES if width_of(digits, FIGURES) <= room else NARROW_FIGURES, x, room)

    def lines(self, lines: Iterable[str], y: int, face: Typeface = LARGE) -> int:
        """Returns where another line would go."""
        for line in lines:
            self.text(line, y, face)
            y += face.line
        return y

    def fill(self, x: int, y: int, width: int, height: int, ink: int = LIT) -> None:
        self.draw.rectangle((x, y, x + width - 1, y + height - 1), fill=ink)

    def bar(self, text: str, y: int, x: int = 0, room: int = WIDTH) -> None:
        """Small dark text on a lit strip."""
        self.fill(x, y - 1, room, SMALL.line)
        self.text(text, y, SMALL, x + 1, room - 2, ink=DARK)

    def fits(self, text: str, face: Typeface, room: int = WIDTH, letters: int = 6) -> bool:
        """With no name cut to fewer letters than these."""
        return any(width_of(short, face) <= room for short in self._ever_shorter(text, least=letters))

    def fitted(self, text: str, face: Typeface, room: int) -> str:
        for short in self._ever_shorter(text):
            if width_of(short, face) <= room:
                return short
        if not text.endswith("…"):  # which is a name that was cut short already
            self.clipped.append(text)
        while text and width_of(text + "…", face) > room:
            text = text[:-1]
        return text + "…"

    def wrapped(self, text: str, face: Typeface, most: int) -> list[str]:
        """The text in at most so many lines."""
        for short in self._ever_shorter(text):
            lines = [line for part in short.splitlines() for line in _wrap(part, face)]
            if len(lines) <= most and all(width_of(line, face) <= WIDTH for line in lines):
                return lines
        self.clipped.append(text)
        return lines[:most]

    def _ever_shorter(self, text: str, least: int = 1) -> Iterator[str]:
        """Long names give way, so that the points and the verdict never have to."""
        yield text
        for keep in range(max(map(len, self._names), default=0) - 1, least - 1, -1):
            short = text
            for name in self._names:
                if len(name) > keep:
                    short = short.replace(name, name[:keep].rstrip() + "…")
            yield short


def _wrap(text: str, face: Typeface) -> list[str]:
    lines = [""]
    for word in text.split(" "):
        longer = f"{lines[-1]} {word}".lstrip(" ")
        if width_of(longer, face) <= WIDTH or not lines[-1]:
            lines[-1] = longer
        else:
            lines.append(word)
    return lines
