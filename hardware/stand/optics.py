"""How high a camera must be to see the whole mat, and how high it may be and still read the cards."""

import math
from typing import NamedTuple

from pegboard.doctor.aiming import LEAST_PIXELS_A_MILLIMETRE
from pegboard.drivers.interfaces import CAMERA_PIXELS
from pegboard.sight import mat

MARGIN = 25  # millimetres seen around the mat, for cards that overhang and an aim that is out
CARD_LENGTH = 88
LEAST_CARD_SHARE = 1 / 8  # of the picture's length, below which the reader needs a second look


class Camera(NamedTuple):
    name: str
    degrees: float  # its field of view, along the picture's short side
    pixels: tuple[int, int] = CAMERA_PIXELS  # a wider sensor is cropped at the sides to give these

    def view(self, height: float) -> tuple[float, float]:
        """The length and the breadth of table that it sees from this height."""
        breadth = 2 * height * math.tan(math.radians(self.degrees / 2))
        return breadth * self.pixels[0] / self.pixels[1], breadth

    @property
    def lowest(self) -> int:
        """The height from which it sees the mat and its margin, up to a whole centimetre."""
        length, breadth = self.view(1)
        height = max((mat.WIDTH + 2 * MARGIN) / length, (mat.HEIGHT + 2 * MARGIN) / breadth)
        return 10 * math.ceil(height / 10)

    @property
    def highest(self) -> int:
        """The height from which cards are still large enough to read, down to a whole centimetre."""
        longest_view = min(CARD_LENGTH / LEAST_CARD_SHARE, self.pixels[0] / LEAST_PIXELS_A_MILLIMETRE)
        return 10 * math.floor(longest_view / self.view(1)[0] / 10)


# The modules' angles are from Raspberry Pi's documentation. A webcam's is typical: 78° across its diagonal.
WIDE = Camera("Camera Module 3 Wide", 67)
CAMERAS = (
    WIDE,
    Camera("Camera Module 3", 41),
    Camera("Camera Module 2", 48.8),
    Camera("A 1080p USB webcam", 43, (1600, 900)),
)
