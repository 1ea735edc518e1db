"""The house rules, and the seats that they give."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from pegboard.game.values import Stored
from pegboard.game.variants import Variant, variant_for

Colour = Literal["red", "blue", "green"]
Claims = Literal["friendly", "tournament", "muggins", "learn"]
Level = Literal["easy", "club", "expert"]
Points = Literal["usual", "club", "plain"]
Worth = tuple[int, int, int]  # points for a win, a skunk and a double skunk

COLOURS: tuple[Colour, ...] = get_args(Colour)
CLAIMS: tuple[Claims, ...] = get_args(Claims)
BOARD_LEVELS: tuple[Level, ...] = get_args(Level)
POINTS: tuple[Points, ...] = get_args(Points)
CLUB_POINTS = (2, 3, 3)
PLAIN_POINTS = (1, 1, 1)
LONGEST_GAME = 121
LONGEST_PEG = 99


def worth_of(points: Points, usual: Worth) -> Worth:
    """`usual` is what the settings give."""
    return {"usual": usual, "club": CLUB_POINTS, "plain": PLAIN_POINTS}[points]


class HouseRules(Stored, frozen=True):
    target: Annotated[int, Meta(ge=1, le=LONGEST_GAME)] = LONGEST_GAME
    players: Annotated[int, Meta(ge=2, le=4)] = 2
    claims: Claims = "friendly"
    cards: Literal[5, 6] = 6
    club_points: bool = False
    against: Level | None = None  # the board plays blue
    plain_points: bool = False

    @property
    def variant(self) -> Variant:
        return variant_for(self.cards, self.players)

    @property
    def hand_size(self) -> int:
        return self.variant.hand_size

    @property
    def real_cards(self) -> bool:
        """The players deal, peg and mend for themselves, as they do unless the board plays."""
        return self.against is None

    @property
    def points(self) -> Points:
        return "club" if self.club_points else "plain" if self.plain_points else "usual"

    @property
    def colours(self) -> tuple[Colour, ...]:
        return COLOURS[: self.variant.sides]

    def after(self, colour: Colour, places: int = 1) -> Colour:
        """Who sits so many places to the left."""
        return COLOURS[(COLOURS.index(colour) + places) % self.variant.sides]

    def colour_at(self, dealer: Colour, seat: int) -> Colour:
        """Seats count from the dealer's left. The crib's comes last, and is the dealer's."""
        return self.after(dealer, min(seat + 1, self.players))
