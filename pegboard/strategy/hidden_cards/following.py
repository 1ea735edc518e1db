"""Going through a real play from its lead, since what a player did not lay tells much."""

from typing import NamedTuple

from pegboard.cards.card import Card
from pegboard.strategy.arguments import DEALER, PONE, Needs
from pegboard.strategy.hidden_cards.lookups import GO
from pegboard.strategy.hidden_cards.plays import Plays, after, before_the_lead, turned
from pegboard.strategy.holdings import JACK, rank_of
from pegboard.strategy.odds import within_tables
from pegboard.strategy.play_seen import PlaySeen

HEELS = 2
ANY_STARTER = Card("K")  # play for points may not know it, and the book of cards must be told one


class TheirTurn(NamedTuple):
    before: Plays  # from their side
    rank: int


class Followed(NamedTuple):
    now: Plays  # from my side
    their_turns: tuple[TheirTurn, ...]
    their_needs: Needs  # before the deal


def follow(position: PlaySeen, needs: Needs) -> Followed:
    """`needs` are as they are now."""
    seat, starter = position.seat, rank_of(position.cut or ANY_STARTER)
    pones, dealers = (needs[who != seat] + position.pegs[who] for who in (PONE, DEALER))
    plays, their_turns = before_the_lead(starter, pones, dealers), []
    cards = [(turn.seat, turn.count_before, rank_of(turn.card)) for turn in position.turns if turn.card]
    for player, count, rank in (*cards, (seat, position.count, None)):
        while (plays.seat, plays.pips) != (player, count):
            plays = turned(after(plays, GO))
        if rank is not None:
            if player != seat:
                their_turns.append(TheirTurn(plays, rank))
            plays = turned(after(plays, rank))
    dealers += HEELS * (starter == JACK)
    at_the_deal = Needs(int(dealers), int(pones)) if seat == PONE else Needs(int(pones), int(dealers))
    return Followed(plays, tuple(their_turns), within_tables(at_the_deal, 1 - seat))
