"""A 128×64 picture that text is fitted onto."""

from collections.abc import Iterable, Iterator

from PIL import Image, ImageDraw

from pegboard.views.font import ABOVE, CAP_HEIGHT, lettering, width_of

WIDTH, HEIGHT = 128, 64
LINE = 9


class Canvas:
    def __init__(self, names: Iterable[str] = ()) -> None:
        self.picture = Image.new("1", (WIDTH, HEIGHT))
        self.draw = ImageDraw.Draw(self.picture)
        self.clipped: list[str] = []  # whatever did not fit, which the tests hold to nothing
        self._names = sorted(names, key=len, reverse=True)

    def stamp(self, mask: Image.Image, x: int, y: int, ink: int = 255) -> None:
        if box := mask.getbbox():
            if x + box[0] < 0 or y + box[1] < 0 or x + box[2] > WIDTH or y + box[3] > HEIGHT:
                self.clipped.append(f"a drawing at {x}, {y}")
            self.picture.paste(ink, (x, y), mask)

    def text(
        self,
        text: str,
        x: int,
        y: int,
        room: int | None = None,
        align: float = 0,
        scale: int = 1,
        ink: int = 255,
    ) -> int:
        """Write with the capitals' top at y, in the room that starts at x. Returns the width used."""
        room = WIDTH - x if room is None else room
        text = self.fitted(text, room // scale)
        width = width_of(text) * scale
        self.stamp(lettering(text, scale), x + int((room - width) * align), y - ABOVE * scale, ink)
        return width

    def bar(self, text: str, y: int, x: int = 0, room: int = WIDTH, align: float = 0.5) -> None:
        """Dark text on a lit strip."""
        self.draw.rectangle((x, y - 1, x + room - 1, y + CAP_HEIGHT), fill=255)
        self.text(text, x + 1, y, room - 2, align, ink=0)

    def fitted(self, text: str, room: int) -> str:
        for short in self._ever_shorter(text):
            if width_of(short) <= room:
                return short
        self.clipped.append(text)
        while text and width_of(text + "…") > room:
            text = text[:-1]
        return text + "…"

    def wrapped(self, text: str, most: int) -> list[str]:
        """The text in at most so many lines."""
        for short in self._ever_shorter(text):
            lines = [line for part in short.split("\n") for line in _wrap(part, WIDTH)]
            if len(lines) <= most and all(width_of(line) <= WIDTH for line in lines):
                return lines
        self.clipped.append(text)
        return lines[:most]

    def _ever_shorter(self, text: str) -> Iterator[str]:
        """Long names give way, so that the points and the verdict never have to."""
        yield text
        for keep in range(max(map(len, self._names), default=0) - 1, 0, -1):
            short = text
            for name in self._names:
                if len(name) > keep:
                    short = short.replace(name, name[:keep].rstrip() + "…")
            yield short


def _wrap(text: str, room: int) -> list[str]:
    lines = [""]
    for word in text.split(" "):
        longer = f"{lines[-1]} {word}".lstrip(" ")
        if width_of(longer) <= room or not lines[-1]:
            lines[-1] = longer
        else:
            lines.append(word)
    return lines
