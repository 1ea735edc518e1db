"""The JSON shapes of the page's History: games, people and a club's records."""

from msgspec import Struct
from msgspec.structs import asdict

from pegboard.game.house import Colour
from pegboard.journal.past_games import PastGame
from pegboard.journal.wording import Grid, Worded, game_words
from pegboard.web.schema import MatchWorths


class ListedGame(PastGame, kw_only=True):
    words: Worded


def listed(game: PastGame) -> ListedGame:
    return ListedGame(**asdict(game), words=game_words(game))


class HistoryPage(Struct):
    games: list[ListedGame]
    more: bool


class PastMove(Struct):
    command: str
    caption: str
    scores: dict[Colour, int]


class PastMoves(Struct):
    id: int
    moves: list[PastMove]


class PlayerRecord(Struct):
    name: str
    is_person: bool  # and not a seat that nobody named, or one of the board's levels
    games: int
    facts: list[tuple[str, str]]
    joined: list[str]  # the names that were joined to this one, and can be parted from it


class GameCost(Struct):
    """What a person's choices gave up in one game against the board."""

    id: int
    date: str | None
    won: bool
    cost: float  # in points a deal


class Dated(Struct):
    words: Worded
    date: str | None


class ClubRecords(Struct):
    days: list[str]  # the latest first
    date: str | None  # of the card
    today: str | None
    card: Grid
    present: list[str]  # whoever is on the card
    results: list[ListedGame]  # that day's, from other boards, the latest first
    season: Grid
    season_days: tuple[str | None, str | None]
    matches: list[Dated]
    head_to_head: list[Worded]
    worths: MatchWorths
