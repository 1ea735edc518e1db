"""Each person's record, added up from their games."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec import Struct, field

from pegboard.game.house import COLOURS
from pegboard.game.people import person
from pegboard.journal.followed import DealSums
from pegboard.journal.past_games import PastGame


class HandsEntered(NamedTuple):
    """Of one player in one game."""

    game: int
    lane: int
    missed: int
    best: int
    best_cards: str


class Seated(Struct):
    """Points as pone or as dealer, over the deals that the board followed whole."""

    deals: int = 0
    play: int = 0
    hand: int = 0
    crib: int = 0


class Player(Struct):
    name: str
    games: int = 0  # that were finished
    wins: int = 0
    skunks: int = 0  # wins by a skunk or a double skunk
    skunked: int = 0
    streak: int = 0  # wins running, or below zero losses
    longest_streak: int = 0
    first_deals: int = 0  # finished games whose first deal was theirs, and was followed
    first_deal_wins: int = 0
    missed: int = 0
    best: int | None = None
    best_cards: str | None = None
    as_pone: Seated = field(default_factory=Seated)
    as_dealer: Seated = field(default_factory=Seated)


def players_of(
    games: list[PastGame], hands: Iterable[HandsEntered], deals: Iterable[DealSums]
) -> list[Player]:
    """Those with most wins first. The games come oldest first."""
    people: dict[str, Player] = {}
    seats: dict[int, tuple[PastGame, list[Player]]] = {}
    for game in games:
        if not game.left_out:
            seats[game.id] = game, [_known(people, name) for name in game.names.values()]
            _add_game(*seats[game.id])
    for entered in hands:
        if entered.game in seats:
            _add_hands(seats[entered.game][1][entered.lane], entered)
    for sums in deals:
        if sums.game in seats:
            _add_deals(*seats[sums.game], sums)
    return sorted(people.values(), key=lambda player: (-player.wins, player.name))


def _known(people: dict[str, Player], name: str) -> Player:
    """Of two spellings, "Wes" sorts before "wes", and so is the one that is kept."""
    key = person(name)
    if key not in people:
        people[key] = Player(name)
    people[key].name = min(name, people[key].name)
    return people[key]


def _add_game(game: PastGame, players: list[Player]) -> None:
    for colour, player in zip(game.names, players, strict=True) if game.winner else ():
        player.games += 1
        player.skunked += colour in game.skunks
        if colour == game.winner:
            player.wins += 1
            player.skunks += bool(game.skunks)
            player.streak = max(player.streak, 0) + 1
            player.longest_streak = max(player.longest_streak, player.streak)
        else:
            player.streak = min(player.streak, 0) - 1


def _add_hands(player: Player, entered: HandsEntered) -> None:
    player.missed += entered.missed
    if player.best is None or entered.best > player.best:
        player.best, player.best_cards = entered.best, entered.best_cards


def _add_deals(game: PastGame, players: list[Player], sums: DealSums) -> None:
    dealer, pone, points = players[sums.dealer], players[1 - sums.dealer], sums.points
    for seat, play, hand in (
        (dealer.as_dealer, points.dealer_play, points.dealer_hand),
        (pone.as_pone, points.pone_play, points.pone_hand),
    ):
        seat.deals += sums.deals
        seat.play += play
        seat.hand += hand
    dealer.as_dealer.crib += points.crib
    if sums.has_first and game.winner:
        dealer.first_deals += 1
        dealer.first_deal_wins += game.winner == COLOURS[sums.dealer]
