"""Each JSON shape that the page reads or posts. `make lint` checks the page's scripts against them.

A route names its shape in its return type. An UNSET field is left out. The public reply and state are in
table/reply_shapes.py, the coach's views in coach_schema.py, and History's in record_schema.py.
"""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from pegboard.cards.card import Card
from pegboard.game.game import Skunk
from pegboard.game.house import LONGEST_PEG, Colour, Level, Points, Worth
from pegboard.scene import Tune
from pegboard.table.reply_shapes import AwardJson, CountJson, ItemJson, ReplyJson, StateJson

TableStage = Literal["throw", "card", "show", "crib", "over"]


class Refused(Struct, kw_only=True):
    """Any route may answer with this."""

    ok: bool = False
    error: str
    text: str


# A counted hand.


class ItemView(ItemJson):
    missed: bool  # by the claim, as far as can be told


class PenaltyView(AwardJson):
    name: str


class VerdictView(CountJson, kw_only=True):
    items: list[ItemView]  # type: ignore[assignment]
    cards: tuple[Card, ...]  # the starter last
    kind: Literal["hand", "crib", "cards"]  # "cards" where nobody said which
    colour: Colour | None  # None when it was counted for nobody
    name: str | None
    pegged: int
    penalty: PenaltyView | None


# The Play tab.


class PileCard(Struct):
    card: Card
    colour: Colour


class PlayCall(Struct):
    """What a player has just said, and pegged."""

    words: str
    points: int = 0


class NextToShow(Struct):
    colour: Colour
    crib: bool
    to_count: list[Card] | None  # with the starter; only where red must count them


class CardTable(Struct):
    """All that red may see of a game against the board."""

    deal: tuple[int, int]  # the game's number and the deal's
    level: Level
    stage: TableStage
    pacing: bool  # the board's moves are still being shown
    dealer: Colour
    starter: Card | None
    places: tuple[Card, ...]  # red's cards; one that is laid leaves its place empty
    hand: tuple[Card, ...]
    fits: list[Card]
    board_holds: int
    crib_holds: int
    pile: list[PileCard]
    count: int
    count_is_over: bool
    calls: dict[Colour, PlayCall]  # of those who have spoken in this count
    verdict: VerdictView | None
    next: NextToShow | None


# The events.


class MatchWorths(Struct):
    club: Worth
    plain: Worth
    usual: Worth


class RulesView(Struct):
    cards: int
    points: Points
    worths: MatchWorths


class BoardView(Struct):
    state: StateJson
    game: int
    under_way: bool
    names: dict[Colour, str]
    chosen: dict[Colour, str]  # the names that are not just a colour
    next_names: dict[Colour, str]  # for the next game; empty for a seat that has none
    loser_deals: bool  # a new game has a loser of the last to deal first
    crib: Colour | None  # who has the marker, if it is out
    can_misdeal: bool  # the board has followed this deal, so it knows what to take back
    rules: RulesView
    hand_size: int
    last_hand: str | None  # a mark that changes if the latest counted hand is undone or mended
    table: CardTable | None
    says: str  # the screen, in words
    faults: dict[str, str]
    match_goes_on: bool
    loss: str | None  # what damage to the store has cost
    revision: int  # of the history


class BoardClock(Struct):
    told: bool
    minutes_east: int | None  # None if the board has no time


class Greeting(Struct):
    resumed: bool
    token: str
    clock: BoardClock


class ScreenView(Struct):
    bits: str  # one for each pixel, in base 64
    contrast: int


class CueToPlay(Struct):
    tune: Tune
    words: str  # to be spoken
    volume: float
    text: str  # the reply that it goes with
    notes: tuple[tuple[int, int], ...]  # hertz and milliseconds


class PageEvents(Struct):
    """Server-sent events that go out together. Each field is one, under that name."""

    hello: Greeting | UnsetType = UNSET
    board: BoardView | UnsetType = UNSET
    lights: dict[str, str] | UnsetType = UNSET  # for each colour, six hexadecimal digits a hole
    screen: ScreenView | UnsetType = UNSET
    cue: CueToPlay | UnsetType = UNSET
    beat: int | UnsetType = UNSET
    crowded: int | UnsetType = UNSET  # how many streams there is room for


# What never changes.


class TrackLayout(Struct):
    holes: list[tuple[int, int]]  # the row and the column of each
    skunks: dict[Skunk, int]


class CommandHelp(Struct):
    task: str
    word: str
    form: str
    meaning: str
    example: str


# The card picker.


class RandomHand(Struct):
    cards: list[Card]


class Picked(Struct, frozen=True, forbid_unknown_fields=True):
    """What the picker posts: some cards, the starter last, and all that has been said of them."""

    verb: Literal["peg", "check", "count"]
    cards: tuple[str, ...] = ()
    owner: Colour | None = None
    crib: bool = False
    flush: Annotated[int, Meta(ge=0, le=5)] | None = None
    nobs: bool | None = None
    claim: Annotated[int, Meta(ge=0, le=LONGEST_PEG)] | None = None
    is_another_hand: bool = False
    cards_are_right: bool = False
    mends: str | None = None  # the board's `last_hand`, if these cards take that hand's place
    # What a photo could not tell, as a Draft has it.
    starters: tuple[str, ...] = ()
    doubts: Annotated[tuple[tuple[str, str], ...], Meta(max_length=5)] = ()
    may_be_crib: bool = False


class AnswerButton(Struct):
    label: str
    then: Picked | None  # to be posted. With None the picker goes back to its cards
    colour: Colour | None = None


class PickQuestion(Struct, kw_only=True):
    ok: bool = True
    about: str
    question: str
    answers: list[AnswerButton]  # none for a claim, which is typed


class PickResult(ReplyJson, kw_only=True):
    verdict: VerdictView | UnsetType = UNSET
    hand: str | None = None  # the board's `last_hand` while this count stands; None if nothing was pegged
    moved: dict[Colour, int]  # how far each peg went that moved
    offers: list[AnswerButton]  # to add nobs or a flush, or take one off
