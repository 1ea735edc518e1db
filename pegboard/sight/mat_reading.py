"""Reading only the cards that are on the printed mat."""

from msgspec.structs import replace
from PIL.Image import Image

from pegboard.sight.mat import Mat, is_within
from pegboard.sight.mat_finder import find_mat
from pegboard.sight.sighting import SeenCard, Sighting
from pegboard.sight.watched import HAND_SIZES, Read

OVERHANG = 50  # millimetres by which a card that is on the mat may stick out


def read_mat(read: Read, picture: Image, mat: Mat) -> Sighting:
    """The cards whose centres are on the mat. One that is alone in the box is the starter."""
    left, top, right, bottom = mat.bounds(picture.size, OVERHANG)
    near = read(picture.crop((left, top, right, bottom)))
    placed = [_shifted(seen, left, top) for seen in near.cards]
    cards = tuple(seen for seen in placed if is_within(seen.centre, mat.outline()))
    boxed = [seen.card for seen in cards if is_within(seen.centre, mat.starter_box())]
    apart = [seen.card for seen in cards if seen.card == near.starter]
    starter = next(iter(boxed if len(boxed) == 1 else apart), None)
    doubt_is_a_cards = not all(seen.sure for seen in placed)  # and so, if it is off the mat, no matter
    return Sighting(cards, starter, (near.sure or doubt_is_a_cards) and all(seen.sure for seen in cards))


def read_photo(read: Read, photo: Image) -> tuple[Mat | None, Sighting]:
    """The hand on the mat, if there is one. Otherwise every card, since the mat may only be near them."""
    picture = photo.convert("RGB")
    mat = find_mat(picture)
    if mat and len((sighting := read_mat(read, picture, mat)).cards) >= min(HAND_SIZES):
        return mat, sighting
    return None, read(picture)


def _shifted(seen: SeenCard, right: int, down: int) -> SeenCard:
    centre, a, b, c, d = ((x + right, y + down) for x, y in (seen.centre, *seen.outline))
    return replace(seen, centre=centre, outline=(a, b, c, d))
