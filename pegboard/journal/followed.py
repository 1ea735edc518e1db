"""The deals that the board followed whole. Only these can give a true average.

People type their big hands and peg their small ones, and a typed hand may be a crib.
"""

import sqlite3
from collections.abc import Iterable
from typing import NamedTuple

from pegboard.game.entries import Counted, Deal, Laid, Resumed, Ruling
from pegboard.game.game import Game
from pegboard.game.house import COLOURS, HouseRules
from pegboard.game.scoring import recount, score_deal
from pegboard.game.values import replace
from pegboard.journal import formats

_CAUGHT_UP = "deals"  # in the settings table, once the deals of an older format's games have been added


class DealPoints(NamedTuple):
    """Of one deal or, added up, of several. His heels go with the dealer's play."""

    pone_play: int
    pone_hand: int
    dealer_play: int
    dealer_hand: int
    crib: int


class DealSums(NamedTuple):
    """The deals of one game that one player dealt."""

    game: int
    dealer: int  # a lane
    deals: int
    has_first: bool  # the game's first deal is among them
    points: DealPoints


def points_of(deal: Deal, rules: HouseRules) -> DealPoints | None:
    """None unless the board saw all of a six-card deal for two: the whole play, both hands and the crib."""
    hands = [entry for entry in deal.entries if isinstance(entry, Counted)]
    laid = [entry for entry in deal.entries if isinstance(entry, Laid) and entry.card]
    is_whole = [hand.seat for hand in hands] == [0, 1, 2] and len(laid) == 8
    if not (is_whole and rules.variant.has_strategy and deal.followed):
        return None
    # Points that were set by hand, or a play that began again, show that the cards were not as entered.
    if any(hand.ruling != Ruling() for hand in hands) or any(isinstance(e, Resumed) for e in deal.entries):
        return None
    play = [move for move in score_deal(deal, rules).moves if not (move.hand or move.is_penalty)]
    dealer_play = sum(move.points for move in play if move.colour == deal.dealer)
    pone_hand, dealer_hand, crib = (recount(entry.hand).total for entry in hands)
    return DealPoints(
        sum(move.points for move in play) - dealer_play, pone_hand, dealer_play, dealer_hand, crib
    )


def write_deals(db: sqlite3.Connection, games: Iterable[Game]) -> None:
    """Each is a game at some step, the latest last. A deal that a step has dropped can change no more."""
    for game in games:
        db.execute("DELETE FROM deals WHERE (game, deal) >= (?, ?)", (game.number, game.deals[0].number))
        _add(db, game)


def _add(db: sqlite3.Connection, game: Game) -> None:
    for deal in game.deals:
        if points := points_of(deal, game.rules):
            row = (game.number, deal.number, COLOURS.index(deal.dealer), *points)
            db.execute("INSERT OR IGNORE INTO deals VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row)


def from_steps(db: sqlite3.Connection) -> None:
    """Adds the deals that are missing, each as it stood at the last step that held it."""
    clause = """WHERE position IN (
        SELECT max(position) FROM steps
        WHERE position <= (SELECT position FROM cursor) AND json_valid(record)
            AND game IN (SELECT game FROM steps WHERE instr(record, '"lay"'))
        GROUP BY game, json_extract(record, '$.game.deals[0][0]')) ORDER BY position DESC"""
    held_later: dict[int, int] = {}  # for each game, the first deal of the steps that are read already
    for _, step in formats.read_steps(db, clause):
        game = step.game
        first = held_later.get(game.number, game.deal.number + 1)
        _add(db, replace(game, deals=tuple(deal for deal in game.deals if deal.number < first)))
        held_later[game.number] = min(first, game.deals[0].number)


def catch_up(db: sqlite3.Connection) -> None:
    """After an upgrade, and again if that was cut short."""
    if not _is_caught_up(db):
        with db:
            from_steps(db)
            db.execute("INSERT INTO settings VALUES (?, 'true')", (_CAUGHT_UP,))


def _is_caught_up(db: sqlite3.Connection) -> bool:
    return bool(db.execute("SELECT 1 FROM settings WHERE name = ?", (_CAUGHT_UP,)).fetchone())


def read_sums(db: sqlite3.Connection) -> list[DealSums]:
    """An older file has a stand-in for the table, which is filled here."""
    if formats.version_of(db) < 3:
        from_steps(db)
    query = """SELECT game, dealer, count(*), min(deal) = 1,
        sum(pone_play), sum(pone_hand), sum(dealer_play), sum(dealer_hand), sum(crib)
        FROM deals GROUP BY game, dealer"""
    rows = db.execute(query)
    return [DealSums(game, lane, deals, first, DealPoints(*sums)) for game, lane, deals, first, *sums in rows]
