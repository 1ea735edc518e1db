"""A game as a value: its rules and players, what is settled, and the deals that can still be mended."""

from functools import reduce
from typing import Literal

from pegboard.cards.card import Card
from pegboard.cards.pile import LIMIT
from pegboard.game.entries import Deal, Hand, Position
from pegboard.game.house import COLOURS, Colour, HouseRules
from pegboard.game.people import Match, Names
from pegboard.game.scoring import Move, race, recount, score_deal
from pegboard.game.values import Row, Stored, Value, replace

Skunk = Literal["skunk", "double"]
Ending = Literal["win", Skunk]
Phase = Literal["cut", "play", "show", "over"]

SKUNK_MARGINS: dict[Skunk, int] = {"skunk": 30, "double": 60}
MENDABLE_MOVES = 9


def skunks_at(scores: dict[Colour, int], target: int) -> dict[Colour, Skunk]:
    """Of a game that has ended."""
    return {
        colour: kind
        for kind, margin in SKUNK_MARGINS.items()
        for colour, score in scores.items()
        if target - score > margin
    }


class Tally(Row, frozen=True):
    """One colour's moves, added up."""

    points: int = 0
    hands: int = 0
    hand_points: int = 0
    cribs: int = 0
    crib_points: int = 0
    missed: int = 0
    best: int | None = None
    best_cards: str | None = None

    def adding(self, moves: list[Move]) -> "Tally":
        tally = replace(self, points=self.points + sum(move.points for move in moves))
        return reduce(Tally._counting, (move.hand for move in moves if move.hand), tally)

    def _counting(self, hand: Hand) -> "Tally":
        total = recount(hand).total
        tally = replace(self, missed=self.missed + (0 if hand.claim is None else max(0, total - hand.claim)))
        if self.best is None or total > self.best:
            tally = replace(tally, best=total, best_cards=" ".join(hand.cards))
        if hand.crib:
            return replace(tally, cribs=self.cribs + 1, crib_points=self.crib_points + total)
        return replace(tally, hands=self.hands + 1, hand_points=self.hand_points + total)


class Turn(Value, frozen=True):
    """A turn at the show."""

    seat: int
    colour: Colour
    crib: bool


class Game(Stored, frozen=True):
    number: int = 1
    rules: HouseRules = HouseRules()
    names: Names = Names()
    points: tuple[int, ...] = (0, 0)  # as they were scored then: a winner's may run past the target
    back_pegs: tuple[int, ...] = (0, 0)
    settled: tuple[Tally, ...] = (Tally(), Tally())  # all that came before these deals
    opening: tuple[int, ...] = (0, 0, 0)  # head starts, and three for last
    deals: tuple[Deal, ...] = (Deal(),)  # this one last
    match: Match | None = None
    loser: Colour | None = None  # of the game before, if that was finished
    seed: int = 0  # of the shuffles, against the board
    just_pegged: bool = False  # the last step was a forward peg
    took_back: bool = False  # against the board, red chose again after seeing new cards

    @property
    def target(self) -> int:
        return self.rules.target

    @property
    def colours(self) -> tuple[Colour, ...]:
        return self.rules.colours

    @property
    def scores(self) -> dict[Colour, int]:
        return {c: min(points, self.target) for c, points in zip(COLOURS, self.points, strict=False)}

    @property
    def untouched(self) -> bool:
        return not (self.has_scored or any(deal.entries for deal in self.deals))

    @property
    def has_scored(self) -> bool:
        return self.points != self.opening[: len(self.points)]

    @property
    def winner(self) -> Colour | None:
        if max(self.points) < self.rules.target:
            return None
        return next(colour for colour, score in self.scores.items() if score == self.target)

    @property
    def board_is_playing(self) -> bool:
        """A game against the board is under way, so some of its cards are hidden."""
        return not (self.rules.real_cards or self.winner)

    def with_opponent(self, names: Names) -> Names:
        return names.facing(self.rules.against)

    @property
    def skunks(self) -> dict[Colour, Skunk]:
        return skunks_at(self.scores, self.target) if self.winner else {}

    @property
    def ending(self) -> Ending | None:
        kinds = self.skunks.values()
        return self.winner and ("double" if "double" in kinds else "skunk" if kinds else "win")

    @property
    def match_points(self) -> dict[Colour, int]:
        """Derived from the result, so that whatever takes a win back takes its points back."""
        if self.match is None:
            return {}
        points = dict(zip(self.colours, self.match.earlier, strict=False))
        if self.winner and self.ending and not self.match.left_out:
            points[self.winner] += self.match.worth[("win", "skunk", "double").index(self.ending)]
        return points

    @property
    def match_winner(self) -> Colour | None:
        """None too if the winner no longer has a seat."""
        if self.match and self.match.won_by:
            seat = self.names.seat_of(self.match.won_by)
            return seat if seat in self.colours else None
        return next((c for c, n in self.match_points.items() if self.match and n >= self.match.to), None)

    @property
    def match_goes_on(self) -> bool:
        return self.match is not None and not (self.match.won_by or self.match_winner)

    @property
    def open_moves(self) -> list[Move]:
        """Every move that is not settled, in the order in which they count."""
        return race(self.points_with([]), self.deals, self.rules)

    @property
    def moves(self) -> list[Move]:
        """The last few, in the order in which they were entered."""
        return sorted(self.open_moves, key=lambda move: (move.deal, move.entry))[-MENDABLE_MOVES:]

    def fits(self, card: Card) -> bool:
        return self.count + card.value <= LIMIT

    def points_with(self, moves: list[Move]) -> tuple[int, ...]:
        """Where the pegs stand after what is settled, and these moves."""
        lanes = zip(self.colours, self.opening, self.settled, strict=False)
        return tuple(
            start + tally.points + sum(m.points for m in moves if m.colour == c) for c, start, tally in lanes
        )

    def tallies(self, moves: list[Move]) -> tuple[Tally, ...]:
        """What is settled, with these moves."""
        lanes = zip(self.colours, self.settled, strict=True)
        return tuple(tally.adding([m for m in moves if m.colour == colour]) for colour, tally in lanes)

    @property
    def deal(self) -> Deal:
        return self.deals[-1]

    def deal_of(self, move: Move) -> Deal:
        return next(deal for deal in self.deals if deal.number == move.deal)

    @property
    def dealer(self) -> Colour:
        return self.deal.dealer

    @property
    def position(self) -> Position:
        return score_deal(self.deal, self.rules).position

    def colour_at(self, seat: int) -> Colour:
        return score_deal(self.deal, self.rules).colour_at(seat)

    @property
    def phase(self) -> Phase:
        play = self.position.play
        if self.winner:
            return "over"
        if self.position.shown or (play and play.turn is None):
            return "show"
        return "play" if play or self.deal.starter else "cut"

    @property
    def crib_marker(self) -> Colour | None:
        """Who has the dealer's button. The first peg hides it, unless somebody keeps it up to date."""
        is_kept = self.position.crib_marked or not self.deal.entries
        return self.dealer if is_kept and not self.winner else None

    @property
    def turn(self) -> Colour | None:
        play = self.position.play
        return None if play is None or play.turn is None else self.colour_at(play.turn)

    @property
    def count(self) -> int:
        return self.position.play.count if self.position.play else 0

    @property
    def turns_to_show(self) -> list[Turn]:
        """The hands still to come, from the dealer's left round to the crib."""
        crib = self.rules.players
        seats = [seat for seat in range(crib) if seat not in self.position.shown]
        return [Turn(seat, self.colour_at(seat), seat == crib) for seat in (*seats, crib)]

    def laid_hand(self, turn: Turn) -> tuple[Card, ...]:
        """The hand's cards, if all of them were laid."""
        cards = () if turn.crib else self.position.cards_of(turn.seat)
        return cards if len(cards) == self.rules.hand_size else ()
