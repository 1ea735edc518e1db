"""From a deal's entries to its moves. The same function scores a deal first, and again after any mend."""

from contextlib import suppress
from functools import lru_cache

from pegboard.cards.hand import HandCount, count_cards
from pegboard.cards.refusals import BadCards
from pegboard.game.claims import settle
from pegboard.game.entries import (
    Carried,
    Counted,
    Deal,
    Hand,
    Heels,
    Laid,
    Pegged,
    Position,
    Reason,
    Resumed,
    Ruling,
    Starter,
    Vouched,
)
from pegboard.game.house import Colour, HouseRules
from pegboard.game.play import take_turn
from pegboard.game.values import Row, Value, replace, swapped

Parts = tuple[tuple[Reason, int], ...]

_take_turn = lru_cache(maxsize=64)(take_turn)  # each new entry has the deal's whole play scored again


class Award(Row, frozen=True):
    player: Colour
    points: int
    reason: Reason


class Move(Value, frozen=True):
    """What one entry pegs for one colour. A hand's penalty is a move of its own."""

    deal: int  # its number
    entry: int  # its place among the deal's entries
    colour: Colour
    parts: Parts
    hand: Hand | None = None
    is_penalty: bool = False
    in_turn: bool = False  # a hand that was counted in its place at the show

    @property
    def points(self) -> int:
        return sum(points for _, points in self.parts)

    @property
    def is_check(self) -> bool:
        return self.parts[0][0] == "taken back"

    @property
    def awards(self) -> list[Award]:
        return [Award(self.colour, points, reason) for reason, points in self.parts if points]


class Sheet:
    """One deal, scored: where it stands, and its moves in the order in which they count."""

    def __init__(self, deal: Deal, rules: HouseRules) -> None:
        self._deal, self._rules = deal, rules
        self.position = Position(crib_marked=deal.number > 1)
        self.moves: list[Move] = []
        moves_before_cut = 0
        for self._place, entry in enumerate(deal.entries):
            match entry:
                case Pegged(colour, points):
                    if self.position.shown:
                        self.position = replace(self.position, lost=True)
                    self.moves += self._move(colour, (("peg", points),), Ruling())
                case Starter():
                    moves_before_cut = len(self.moves)
                    self.position = replace(self.position, crib_marked=True)
                case Heels(ruling):
                    # They count at the cut, however late they were entered.
                    heels = self._move(deal.dealer, (("heels", 2),), ruling)
                    self.moves[moves_before_cut:moves_before_cut] = heels
                case Laid(card, ruling):
                    play, items = _take_turn(self.position.play, card, rules)
                    self.position = replace(self.position, play=play, crib_marked=True)
                    parts = tuple((item.kind, item.points) for item in items)
                    self.moves += self._move(self.colour_at(play.last), parts, ruling)
                case Counted():
                    self._follow_show(entry)
                    self._count(entry)
                case Carried(seat, points, reason, ruling):
                    self.moves += self._move(self.colour_at(seat), ((reason, points),), ruling)
                case Vouched(known):
                    self.position = replace(self.position, lost=not known, crib_marked=known)
                case Resumed(position):
                    self.position = position

    def colour_at(self, seat: int) -> Colour:
        return self._rules.colour_at(self._deal.dealer, seat)

    def _move(self, colour: Colour, parts: Parts, ruling: Ruling) -> list[Move]:
        if not parts or ruling.struck:
            return []
        if ruling.points is not None:
            parts = ((parts[0][0], ruling.points),)
        return [Move(self._deal.number, self._place, ruling.colour or colour, parts)]

    def _follow_show(self, entry: Counted) -> None:
        now, players = self.position, self._rules.players
        if entry.seat is None:
            self.position = replace(now, lost=True)
            return
        seat, shown = entry.seat, {*now.shown, *range(entry.seat + 1)}
        if entry.owner not in (None, self.colour_at(seat)):  # the dealer has been mended since
            own = (each for each in range(players) if self.colour_at(each) == entry.owner)
            seat = next((each for each in own if each not in now.shown), seat)
            shown = {*now.shown, seat}
        held = tuple(map(now.cards_of, range(players + 1)))
        if not entry.ruling.struck:
            held = swapped(held, seat, entry.hand.cards[:-1])
        self.position = Position(held=held, shown=tuple(sorted(shown)), crib_marked=True)

    def _count(self, entry: Counted) -> None:
        hand, ruling = entry.hand, entry.ruling
        if ruling.struck:
            return
        colour = ruling.colour or entry.owner or self.colour_at(entry.seat or 0)
        taken_back: Parts = (("taken back", -(hand.claim or 0)),) if entry.way == "check" else ()
        total = recount(hand).total
        if ruling.points is not None and hand.claim is not None and not ruling.claim_stands:
            hand = replace(hand, claim=min(ruling.points, total))  # what they say was pegged is the claim
        own, penalty = settle(self._rules.claims, total, hand.claim)
        pegged: Parts = (("crib" if hand.crib else "hand", own if ruling.points is None else ruling.points),)
        move = Move(self._deal.number, self._place, colour, taken_back + pegged, hand)
        self.moves.append(replace(move, in_turn=entry.way == "show"))
        if penalty:
            fault: Parts = (("overclaim" if (hand.claim or 0) > total else "muggins", penalty),)
            moves = self._move(self._rules.after(colour), fault, entry.penalty_ruling)
            self.moves += [replace(move, is_penalty=True) for move in moves]


score_deal = lru_cache(maxsize=32)(Sheet)


@lru_cache(maxsize=128)  # the keys ask about the same cards at every press
def count_as_said(hand: Hand) -> HandCount:
    return count_cards(hand.cards, hand.crib, hand.facts)


def recount(hand: Hand) -> HandCount:
    """A mended starter can rule out nobs or its own part in a flush, but never a flush in the hand."""
    with suppress(BadCards):
        return count_as_said(hand)
    with suppress(BadCards):
        return count_as_said(replace(hand, facts=tuple(fact for fact in hand.facts if fact != "nobs")))
    had_flush = any(fact.startswith("flush") for fact in hand.facts)
    return count_as_said(replace(hand, facts=("flush",) if had_flush else ()))


@lru_cache(maxsize=8)
def race(start: tuple[int, ...], deals: tuple[Deal, ...], rules: HouseRules) -> list[Move]:
    """The deals' moves as they are pegged: never below 0, and no further once somebody is home."""
    moves = [(move, move.points) for deal in deals for move in score_deal(deal, rules).moves]
    points, winner, pegged = dict(zip(rules.colours, start, strict=True)), None, []
    # A move backwards mends an earlier one, so what it takes off cannot have won the game.
    to_come_off = {c: sum(-net for move, net in moves if net < 0 and move.colour == c) for c in points}
    for move, net in moves:
        colour = move.colour
        if net >= 0 and not winner and points[colour] + net < rules.target:
            points[colour] += net
            pegged.append(move)
            continue
        to_come_off[colour] -= max(0, -net)
        stands_after_a_win = net < 0 or (move.is_check and (colour == winner or not net))
        parts: list[tuple[Reason, int]] = []
        for reason, holes in move.parts:
            if winner and not stands_after_a_win:
                break
            parts.append((reason, holes if move.is_check else max(holes, -max(0, points[colour]))))
            points[colour] += parts[-1][1]
            if not winner and holes > 0 and points[colour] - to_come_off[colour] >= rules.target:
                winner = colour
        if parts:
            pegged.append(replace(move, parts=tuple(parts)))
    return pegged
