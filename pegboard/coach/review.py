"""After a game: how the chances stood, and against the board, what each choice cost."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from pegboard.cards.card import Card
from pegboard.coach.hints import AS_GOOD, stakes_of
from pegboard.game import solo
from pegboard.game.entries import Deal, Laid
from pegboard.game.game import Game
from pegboard.game.house import Colour
from pegboard.game.scoring import recount, score_deal
from pegboard.game.values import replace
from pegboard.journal.stored import Record

if TYPE_CHECKING:  # at run time strategy is loaded only when it is first asked for
    from pegboard.strategy import RankedCard, RankedThrow, Stakes

COSTLIEST = 5
WORTH_LISTING = 0.005  # of a win, or of a match point


class DealChance(Struct):
    step: int  # the place among the steps of the one at which the deal began
    deal: int
    dealer: Colour
    scores: dict[Colour, int]
    red_wins: float


class ReviewedChoice(Struct):
    """A throw or a card beside the expert's. Each cost is an average over what the player could not see."""

    deal: int
    kind: Literal["throw", "card"]
    held: tuple[Card, ...]
    pile: tuple[Card, ...]
    own_crib: bool
    scores: tuple[int, int]  # the player's and the other's, at the time
    chosen: tuple[Card, ...]
    best: tuple[Card, ...]
    chance: float  # of winning, after the choice made
    best_chance: float
    chance_cost: float  # in a match it is below zero if the best risks the game for a skunk
    match_point_cost: float | None  # only in a match
    cost: float  # in points, and 0 if the choice had more points than the best
    reason: str  # for the best, beside the next best
    fault: str  # of the choice made, beside the best. Empty if it was the best
    cause: str  # that fault without the costs that are given here, or empty if it has no plain cause

    @property
    def loss(self) -> float:
        """What it cost by the measure that the expert chose by."""
        return self.chance_cost if self.match_point_cost is None else self.match_point_cost


class Review(Struct):
    """The figures are totals for the game. The four after the margin add up to it."""

    margin: int  # red's score less the board's
    head_start: int  # likewise
    choices: float  # what the board's choices cost it in points, less what red's cost red
    miscounts: int  # what red left unpegged or gave away in claims: 0 or less
    cards: float  # the rest
    red_cost: float  # in points
    board_cost: float
    red_chance_cost: float
    board_chance_cost: float
    costliest: list[ReviewedChoice]  # red's, by their loss
    red_choices: list[ReviewedChoice]  # all of them, in order


class _DealSeen(Struct):
    step: int
    scores: dict[Colour, int]  # before it
    game: Game  # at the end of it
    stakes: "dict[int, Stakes | None]"  # by how many entries it had, since a match can be ended at any time


def _deals(steps: list[Record]) -> list[_DealSeen]:
    seen: dict[int, _DealSeen] = {}
    for place, step in enumerate(steps):
        game = step.game
        for deal in game.deals:
            if deal.number not in seen:
                before = game.points_with([move for move in game.open_moves if move.deal < deal.number])
                seen[deal.number] = _DealSeen(place, dict(zip(game.colours, before, strict=True)), game, {})
            seen[deal.number].game = replace(game, deals=(deal,))
            seen[deal.number].stakes[len(deal.entries)] = stakes_of(game)
    return [
        each
        for each in seen.values()
        if min(each.scores.values()) >= 0 and max(each.scores.values()) < each.game.target
    ]


def _was_followed(game: Game) -> bool:
    return game.deal.number == 1 or game.deal.followed


def chances_by_deal(steps: list[Record]) -> list[DealChance]:
    """Before each deal whose dealer the board knew. Only for six-card cribbage for two."""
    rules = steps[-1].game.rules
    if not rules.variant.has_strategy:
        return []
    from pegboard import strategy

    found = []
    for seen in filter(lambda seen: _was_followed(seen.game), _deals(steps)):
        dealer, scores = seen.game.dealer, seen.scores
        wins = strategy.chances(scores[dealer], scores[rules.after(dealer)], rules.target).win
        found.append(
            DealChance(
                seen.step, seen.game.deal.number, dealer, scores, wins if dealer == "red" else 1 - wins
            )
        )
    return found


def review(steps: list[Record]) -> Review | None:
    """Only once a game against the board is over, since it is worked out from the board's cards too."""
    game = steps[-1].game
    if game.rules.real_cards or not game.winner:
        return None
    deals = _deals(steps)
    red, board = ([each for seen in deals for each in _choices(seen, c)] for c in game.colours)
    red_cost, board_cost = (round(sum(each.cost for each in choices), 1) for choices in (red, board))
    margin, by_choices = game.scores["red"] - game.scores["blue"], round(board_cost - red_cost, 1)
    miscounts = -sum(map(_lost_in_claims, deals))
    head_start = game.opening[0] - game.opening[1]
    costly = [each for each in red if each.loss >= WORTH_LISTING or each.cost >= AS_GOOD]
    return Review(
        margin=margin,
        head_start=head_start,
        choices=by_choices,
        miscounts=miscounts,
        cards=round(margin - head_start - by_choices - miscounts, 1),
        red_cost=red_cost,
        board_cost=board_cost,
        red_chance_cost=round(sum(each.chance_cost for each in red), 3),
        board_chance_cost=round(sum(each.chance_cost for each in board), 3),
        costliest=sorted(costly, key=lambda each: (-each.loss, -each.cost))[:COSTLIEST],
        red_choices=red,
    )


def cost_a_deal(steps: list[Record]) -> float | None:
    """What red's choices gave up, in points, over the deals of a finished game against the board."""
    if not steps or steps[-1].game.rules.real_cards or not steps[-1].game.winner:
        return None
    each_deal = [costs for seen in _deals(steps) if (costs := [each.cost for each in _choices(seen, "red")])]
    return round(sum(map(sum, each_deal)) / len(each_deal), 2) if each_deal else None


def _lost_in_claims(seen: _DealSeen) -> int:
    """The holes that red fell short by and that the board took as penalties. The board counts rightly."""
    to_go, lost = {colour: seen.game.target - score for colour, score in seen.scores.items()}, 0
    for move in score_deal(seen.game.deal, seen.game.rules).moves:
        room = to_go[move.colour]
        pegged = min(move.points, room)
        if move.is_penalty:
            lost += pegged
        elif move.hand:
            lost += min(recount(move.hand).total, room) - pegged
        if pegged == room:
            break
        to_go[move.colour] -= pegged
    return lost


class _Moment(Struct):
    """Where a deal stood when a player chose."""

    deal: Deal
    own_crib: bool
    held: tuple[Card, ...]
    pile: tuple[Card, ...]
    scores: tuple[int, int]
    stakes: "Stakes | None"


def _moment(seen: _DealSeen, colour: Colour, entries: int, held: tuple[Card, ...]) -> _Moment:
    deal, rules = replace(seen.game.deal, entries=seen.game.deal.entries[:entries]), seen.game.rules
    sheet = score_deal(deal, rules)
    mine, theirs = (
        seen.scores[c] + sum(move.points for move in sheet.moves if move.colour == c)
        for c in (colour, rules.after(colour))
    )
    pile = sheet.position.play.pile if sheet.position.play else ()
    last_step = max((each for each in seen.stakes if each <= entries), default=min(seen.stakes))
    return _Moment(deal, deal.dealer == colour, held, pile, (mine, theirs), seen.stakes[last_step])


def _choices(seen: _DealSeen, colour: Colour) -> Iterator[ReviewedChoice]:
    """Ranked as a hint would have ranked them."""
    from pegboard import strategy

    deal, target = seen.game.deal, seen.game.target
    if not (deal.dealt and deal.starter):
        return
    six, thrown = solo.six_of(deal.dealt, colour), solo.thrown_by(deal.dealt, colour)
    now = _moment(seen, colour, 0, six)
    throws = strategy.rank_throws(six, now.own_crib, now.scores, target, now.stakes)
    yield _beside_best(now, next(each for each in throws if set(each.throw) == set(thrown)), throws[0])
    held = tuple(card for card in six if card not in thrown)
    for place, entry in enumerate(deal.entries):
        if isinstance(entry, Laid) and entry.card in held:
            now = _moment(seen, colour, place, held)
            played = solo.played(now.deal)
            cards = strategy.rank_cards(held, played, deal.starter, thrown, now.scores, target, now.stakes)
            yield _beside_best(now, next(each for each in cards if each.card == entry.card), cards[0])
            held = tuple(card for card in held if card != entry.card)


def _beside_best(
    now: _Moment, chosen: "RankedThrow | RankedCard", best: "RankedThrow | RankedCard"
) -> ReviewedChoice:
    from pegboard.strategy import RankedCard
    from pegboard.strategy.reason_words import cause_in_words

    assert chosen.chance is not None and best.chance is not None
    match_point_cost = None
    if chosen.match_points is not None and best.match_points is not None:
        match_point_cost = round(best.match_points - chosen.match_points, 3)
    return ReviewedChoice(
        deal=now.deal.number,
        kind="card" if isinstance(chosen, RankedCard) else "throw",
        held=now.held,
        pile=now.pile,
        own_crib=now.own_crib,
        scores=now.scores,
        chosen=(chosen.card,) if isinstance(chosen, RankedCard) else chosen.throw,
        best=(best.card,) if isinstance(best, RankedCard) else best.throw,
        chance=chosen.chance,
        best_chance=best.chance,
        chance_cost=round(best.chance - chosen.chance, 3),
        match_point_cost=match_point_cost,
        cost=max(0.0, best.worth - chosen.worth),
        reason=best.reason,
        fault="" if chosen.why == best.why else chosen.reason,
        cause=cause_in_words(chosen.why) if chosen.why and chosen.why != best.why else "",
    )
