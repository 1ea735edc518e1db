"""Watching a camera's frames: waiting for the mat to be still, and then reading the cards on it once."""

import math

from PIL import Image, ImageChops, ImageDraw, ImageStat

from pegboard.sight.mat import Mat, long_side
from pegboard.sight.mat_finder import find_mat
from pegboard.sight.mat_reading import read_mat
from pegboard.sight.sighting import Point, SeenCard, Sighting
from pegboard.sight.watched import HAND_SIZES, Frame, LyingHand, Read
from pegboard.sight.watched_cards import WatchedCards

RESTING_SECONDS = 0.22  # between glances at a mat that has been read
STIRRING_SECONDS = 0.06  # and at one that has changed since
RESTLESS_SECONDS = 1.0  # a picture that is never still is read this often
SECOND_LOOKS = (0.4, 1.5)  # seconds after a reading that fell short, by when a lens may have focused
NOISE = 20  # grey levels by which a pixel of a glance may differ, and be the same
MOVED = 0.002  # the share of pixels that differ when something moves
CHANGED = 0.0001  # and when a card has been swapped for one that is very like it


class Watcher:
    def __init__(self, read: Read) -> None:
        self._read = read
        self._cards = WatchedCards()
        self._before: Image.Image | None = None  # the last glance
        self._as_read: Image.Image | None = None  # the glance at the frame that `sighting` is of
        self._settled_at = -math.inf
        self._in_passing: Sighting | None = None  # the last reading of a picture that was not still
        self._second_looks: list[float] = []
        self._last_mat: Mat | None = None
        self.size = (1, 1)
        self.mat: Mat | None = None
        self.sighting = Sighting()
        """The cards on the mat, or in the whole picture if it shows no mat."""
        self.pause = STIRRING_SECONDS
        """How long after this frame the next is wanted."""

    def look(self, frame: Frame | None, now: float) -> LyingHand | None:
        """Take in the next frame, or None from a camera that is off, and return the hand that lies there."""
        if frame is None:
            self._cards.note(Sighting(), now)
            self.sighting, self._as_read = Sighting(), None
            return None
        glance, before, self._before = frame.glance, self._before, frame.glance
        self.pause = RESTING_SECONDS
        if self._share_changed(self._as_read, glance) <= CHANGED:
            self._settled_at, self._in_passing = now, None
            if self._second_looks and now >= self._second_looks[0]:
                self._look_again(frame, now)
        elif self._share_changed(before, glance) <= MOVED:
            self._accept(self._read_mat(frame.picture()), glance, now)
        else:
            self.pause = STIRRING_SECONDS
            if before is None:
                self._settled_at = now
            elif now - self._settled_at >= RESTLESS_SECONDS:
                self._read_in_passing(frame, now)
        return self._cards.hand(now)

    def _look_again(self, frame: Frame, now: float) -> None:
        del self._second_looks[0]
        sighting = self._read_mat(frame.picture())
        if _worth(sighting) > _worth(self.sighting):
            self._accept(sighting, frame.glance, now)

    def _read_in_passing(self, frame: Frame, now: float) -> None:
        """Under a flickering lamp or a moving shadow, cards are still if two readings agree."""
        sighting, earlier = self._read_mat(frame.picture()), self._in_passing
        if earlier and _lie_alike(sighting, earlier):
            self._accept(sighting, frame.glance, now)
        self._settled_at, self._in_passing = now, sighting

    def _accept(self, sighting: Sighting, glance: Image.Image, now: float) -> None:
        elsewhere = self._share_changed(self._as_read, glance, leaving_out=self.sighting.cards)
        self._cards.note(sighting, now, only_cards_changed=bool(self.sighting.cards) and elsewhere <= MOVED)
        self.sighting, self._as_read = sighting, glance
        self._settled_at, self._in_passing = now, None
        falls_short = len(sighting.cards) > 1 and _worth(sighting) < (max(HAND_SIZES), True)
        self._second_looks = [now + seconds for seconds in SECOND_LOOKS if falls_short]

    def _read_mat(self, picture: Image.Image) -> Sighting:
        if picture.size != self.size:
            self.size, self._last_mat = picture.size, None
        self.mat = find_mat(picture, self._last_mat)
        self._last_mat = self.mat or self._last_mat
        return read_mat(self._read, picture, self.mat) if self.mat else self._read(picture)

    def _share_changed(
        self, one: Image.Image | None, other: Image.Image, leaving_out: tuple[SeenCard, ...] = ()
    ) -> float:
        """How much of the mat differs between two glances, apart from the light's brightness."""
        if one is None or one.size != other.size:
            return 1
        scale = other.width / self.size[0]
        left, top, right, bottom = self.mat.bounds(self.size) if self.mat else (0, 0, *self.size)
        if self.mat:
            box = int(left * scale), int(top * scale), math.ceil(right * scale), math.ceil(bottom * scale)
            one, other = one.crop(box), other.crop(box)
        gain = (ImageStat.Stat(other).mean[0] + 1) / (ImageStat.Stat(one).mean[0] + 1)
        if not leaving_out and 0.8 < gain < 1.25:
            one = one.point([min(255, round(level * gain)) for level in range(256)])
        difference = ImageChops.difference(one, other)
        for seen in leaving_out:
            corners = [((x - left) * scale, (y - top) * scale) for x, y in _enlarged(seen)]
            ImageDraw.Draw(difference).polygon(corners, fill=0)
        return sum(difference.histogram()[NOISE:]) / (other.width * other.height)


def _worth(sighting: Sighting) -> tuple[int, bool]:
    return sum(seen.sure for seen in sighting.cards), sighting.sure


def _enlarged(seen: SeenCard) -> list[Point]:
    """A card's outline, with room for its shadow and for the reader's error."""
    across, down = seen.centre
    return [(across + 1.5 * (x - across), down + 1.5 * (y - down)) for x, y in seen.outline]


def _lie_alike(one: Sighting, other: Sighting) -> bool:
    places = {seen.card: seen.centre for seen in other.cards}
    return len(one.cards) == len(places) and all(
        seen.card in places and math.dist(seen.centre, places[seen.card]) < long_side(seen.outline) / 20
        for seen in one.cards
    )
