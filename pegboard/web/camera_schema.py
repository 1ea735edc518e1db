"""The JSON of a photo and of the live view. Places are in pixels of `size`."""

from msgspec import Struct

from pegboard.cards.card import Card
from pegboard.sight.mat import Corners


class OutlinedCard(Struct):
    card: Card
    outline: Corners
    sure: bool
    runner_up: Card


class CardsInView(Struct, kw_only=True):
    ok: bool = True
    size: tuple[int, int]
    cards: list[OutlinedCard]  # from left to right, but with the starter last
    starter: Card | None
    sure: bool
    mat: Corners | None
    starter_box: Corners | None


class CameraView(CardsInView, kw_only=True):
    picture: str  # a JPEG, as a data: address


class CameraChoices(Struct):
    """What the Camera tab can do."""

    has_camera: bool  # of the board's own; a page may then not be one
    has_scenes: bool


class FrameTaken(Struct):
    ok: bool = True
