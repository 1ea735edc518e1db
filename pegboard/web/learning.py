"""The routes of practice and of advice on any position. Neither touches the game."""

from typing import Annotated

import msgspec
from flask import abort, request
from msgspec import Meta
from msgspec.structs import asdict

from pegboard.cards.refusals import AgainstRules, BadCards, BadSyntax
from pegboard.cards.spellings import read_cards
from pegboard.coach.any_position import PlayingFor, best_cards
from pegboard.coach.hints import best_throws
from pegboard.daemon.loop import Daemon
from pegboard.game.house import LONGEST_GAME, HouseRules, Points, worth_of
from pegboard.game.values import Value
from pegboard.language.forum_play import read_play
from pegboard.language.lines import LINE_BYTES
from pegboard.web.bodies import read_body
from pegboard.web.coach_schema import CardAdvice, CardRow, PracticeResult, ThrowAdvice, ThrowRow
from pegboard.web.shaped_app import ShapedApp
from pegboard.web.verdicts import verdict_view


class Attempt(Value, frozen=True, forbid_unknown_fields=True):
    cards: tuple[str, ...]
    claim: Annotated[int, Meta(ge=0, le=99)]


class Asked(Value, frozen=True):
    """What advice is asked about."""

    cards: Annotated[str, Meta(max_length=LINE_BYTES)] = ""
    played: Annotated[str, Meta(max_length=LINE_BYTES)] = ""
    seat: str = ""
    to: Annotated[int, Meta(ge=1, le=LONGEST_GAME)] = LONGEST_GAME
    mine: Annotated[int, Meta(ge=0)] | None = None
    theirs: Annotated[int, Meta(ge=0)] | None = None
    points: Points | None = None


# What is said when a field of the query cannot be read.
_MENDS = {
    "to": f"The target must be a whole number from 1 to {LONGEST_GAME}.",
    "mine": "Your score must be a whole number, from 0.",
    "theirs": "Their score must be a whole number, from 0.",
    "points": "The match points are usual, club or plain.",
}


def _position() -> Asked:
    filled_in = {name: text.strip() for name, text in request.args.items() if text.strip()}
    try:
        return msgspec.convert(filled_in, Asked, strict=False)
    except msgspec.ValidationError as error:
        mends = (mend for field, mend in _MENDS.items() if f"`$.{field}`" in str(error))
        raise BadSyntax(next(mends, f"That is over {LINE_BYTES:,} letters.")) from error


def _playing_for(asked: Asked, daemon: Daemon) -> PlayingFor:
    if (asked.mine, asked.theirs, asked.points) == (None, None, None):
        return PlayingFor(None, asked.to, None)
    if asked.mine is None or asked.theirs is None:
        raise BadSyntax("Give both scores, yours and theirs.")
    for whose, score in (("Your", asked.mine), ("Their", asked.theirs)):
        if score >= asked.to:
            raise BadSyntax(f"{whose} score must be a whole number from 0 to {asked.to - 1}.")
    stakes = worth_of(asked.points, daemon.settings.match.worth) if asked.points else None
    return PlayingFor((asked.mine, asked.theirs), asked.to, stakes)


def add_learning(app: ShapedApp, daemon: Daemon) -> None:
    @app.get("/api/throws")
    def throws() -> ThrowAdvice:
        asked = _position()
        six, aim = tuple(read_cards(asked.cards)), _playing_for(asked, daemon)
        if len(six) != 6:
            raise BadCards(f"A throw is made from six cards, not {len(six)}.")
        own, theirs = (
            msgspec.convert(best_throws(six, own_crib, *aim), list[ThrowRow], from_attributes=True)
            for own_crib in (True, False)
        )
        return ThrowAdvice(own, theirs)

    @app.get("/api/best-card")
    def best_card() -> CardAdvice:
        asked = _position()
        if asked.seat not in ("dealer", "pone"):
            raise BadSyntax("Say whether you are the dealer or pone.")
        cards, turns = read_cards(asked.cards), read_play(asked.played, HouseRules())
        play, ranked = best_cards(cards, turns, asked.seat == "dealer", _playing_for(asked, daemon))
        return CardAdvice(play.count, play.pile, msgspec.convert(ranked, list[CardRow], from_attributes=True))

    @app.post("/api/practice")
    def practise() -> PracticeResult:
        attempt = read_body(Attempt)
        if attempt.cards != daemon.journal.preferences.practice.cards:
            raise AgainstRules("That hand has been answered elsewhere. Take the next.")
        reply = daemon.ask(f"practice {attempt.claim}") or abort(503)
        verdict = verdict_view(reply.verdict, reply.game) if reply.verdict else None
        return PracticeResult(**asdict(reply.as_shape()), verdict=verdict)
