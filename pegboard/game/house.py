"""The house rules, and the seats that they give."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from pegboard.game.values import Stored
from pegboard.game.variants import Variant, variant_for

Colour = Literal["red", "blue", "green"]
Claims = Literal["friendly", "tournament", "muggins", "learn"]
Level = Literal["easy", "club", "expert"]

COLOURS: tuple[Colour, ...] = get_args(Colour)
CLAIMS: tuple[Claims, ...] = get_args(Claims)
BOARD_LEVELS: tuple[Level, ...] = get_args(Level)
CLUB_POINTS = (2, 3, 3)  # for a win, a skunk and a double skunk
LONGEST_GAME = 121
LONGEST_PEG = 99


class HouseRules(Stored, frozen=True):
    target: Annotated[int, Meta(ge=1, le=LONGEST_GAME)] = LONGEST_GAME
    players: Annotated[int, Meta(ge=2, le=4)] = 2
    claims: Claims = "friendly"
    cards: Literal[5, 6] = 6
    club_points: bool = False
    against: Level | None = None  # the board plays blue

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

    def worth(self, usual: tuple[int, int, int]) -> tuple[int, int, int]:
        return CLUB_POINTS if self.club_points else usual

    @property
    def colours(self) -> tuple[Colour, ...]:
        return COLOURS[: self.variant.sides]

    def after(self, colour: Colour, places: int = 1) -> Colour:
        """Who sits so many places to the left."""
        return COLOURS[(COLOURS.index(colour) + places) % self.variant.sides]

    def colour_at(self, dealer: Colour, seat: int) -> Colour:
        """Seats count from the dealer's left. The crib's comes last, and is the dealer's."""
        return self.after(dealer, min(seat + 1, self.players))
