"""What the two networks' outputs mean. Training and reading both go by this."""

STRIDE = 8
"""The finder answers once for each square of this many pixels."""
USUAL_HEIGHT = 28
"""Of an index, in the finder's pixels."""


class Finds:
    """The finder's channels. Sizes are logarithms."""

    SCORE = 0
    OFFSET = slice(1, 3)
    """From the square's middle to the index's centre, in squares."""
    SINE, COSINE = 3, 4
    HEIGHT = 5
    """In usual heights."""
    CARD_SIZE = slice(6, 8)
    """The card's width and height, in index heights."""
    COUNT = 8


class Reads:
    """The namer's columns. The first four are logits."""

    KIND = slice(0, 3)
    RANK = slice(3, 16)
    SUIT = slice(16, 20)
    ON_RIGHT = 20
    ADJUSTMENT = slice(21, 25)
    """What `Pose.adjusted` needs to centre the crop on the index."""
    CORNER = slice(25, 27)
    """The card's nearest corner, in index heights right and down."""
    SLANT = 27
    """How far the card's top edge slopes down in the crop, in radians. A tilted camera makes it slope."""
    COUNT = 28


NO_INDEX, UPRIGHT, UPSIDE_DOWN = range(3)
"""The kinds of crop."""
