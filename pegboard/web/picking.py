"""The routes of the card picker, which asks the same questions as the keys."""

import random

from flask import abort
from msgspec.structs import asdict

from pegboard.cards.card import PACK, Card, check_possible
from pegboard.cards.refusals import AgainstRules, BadCards
from pegboard.cards.spellings import read_cards
from pegboard.daemon.loop import Daemon
from pegboard.game import commands as say
from pegboard.game.game import Game
from pegboard.game.step import Step, Verdict
from pegboard.game.values import replace
from pegboard.game.variants import CRIB_SIZE
from pegboard.hand_entry.answers import Question
from pegboard.hand_entry.draft import Draft, draft_of
from pegboard.hand_entry.last_moves import last_pegged
from pegboard.hand_entry.questions import Blank, next_question, other_suits
from pegboard.web.board_view import last_hand
from pegboard.web.bodies import read_body
from pegboard.web.schema import AnswerButton, Picked, PickQuestion, PickResult, RandomHand
from pegboard.web.shaped_app import ShapedApp
from pegboard.web.verdicts import verdict_view

# What a Picked and a Draft hold alike. It goes to the page with a question, and comes back with the answer.
_ANSWERS = ("flush", "nobs", "is_another_hand", "cards_are_right", "may_be_crib")


def add_picking(app: ShapedApp, daemon: Daemon) -> None:
    @app.get("/api/deal")
    def deal() -> RandomHand:
        return RandomHand(random.sample(PACK, 5))

    @app.post("/api/pick")
    def pick() -> PickQuestion | PickResult:
        picked, game = read_body(Picked), daemon.stage.scene.game
        asked = asked_of(picked, game)
        if isinstance(asked, PickQuestion):
            return asked
        reply = daemon.take_step((asked,), game) or abort(503)
        moved = {c: n - game.scores[c] for c, n in reply.game.scores.items() if n != game.scores[c]}
        result = PickResult(**asdict(reply.as_shape()), moved=moved, offers=[])
        if reply.verdict:
            result.verdict = verdict_view(reply.verdict, reply.game)
            result.hand = None if picked.verb == "count" else last_hand(reply.game)
            result.offers = offers_after(picked, reply.verdict, reply.game)
        return result


def asked_of(picked: Picked, game: Game) -> PickQuestion | say.GameCommand:
    """The next question about these cards, or else their command."""
    draft = _draft(picked, game)
    if picked.mends:
        if picked.mends != last_hand(game):
            raise AgainstRules(
                "That hand is no longer the last. Mend it under Fix a mistake, in the board's menu."
            )
        back = next(back for back, move in enumerate(reversed(game.moves), 1) if move.hand)
        return say.AmendCards(back, replace(draft.plain_hand, claim=None))
    asked = next_question(draft, game)
    return asked if isinstance(asked, say.GameCommand) else _question_view(asked, picked, draft, game)


def offers_after(picked: Picked, verdict: Verdict, game: Game) -> list[AnswerButton]:
    """What the suits could still add to a counted hand, or take from it."""
    if picked.verb != "count":
        picked = Picked("peg", picked.cards, verdict.colour, verdict.crib, mends=last_hand(game))
    others = other_suits(draft_of(verdict.count, verdict.crib))
    return [AnswerButton(label, _with(picked, draft)) for label, draft in others]


def _draft(picked: Picked, game: Game) -> Draft:
    cards = tuple(card for name in picked.cards for card in read_cards(name))
    check_possible(cards)
    if picked.verb != "count" and not game.rules.real_cards:
        raise AgainstRules("The board pegs its own game. For real cards, start a new one under Game.")
    if picked.verb == "peg" and game.winner and not picked.mends:
        raise AgainstRules("The game is over. Start a new one under Game, or undo the last move.")
    if picked.verb == "peg" and not picked.owner:
        raise AgainstRules("Whose cards are they? Press their owner's button.")
    owner = None if picked.verb == "count" else picked.owner
    if owner:
        Step(game).require_seated(owner)
    verb = "hand" if picked.verb == "peg" else picked.verb
    draft = Draft(cards, verb, owner, picked.crib).whole(CRIB_SIZE if picked.crib else game.rules.hand_size)
    if draft is None:
        raise BadCards("Pick all the cards, and then the starter.")
    # Four of a suit are no flush in a crib, which is no reason to refuse it.
    if picked.flush and picked.flush not in (len(cards) - 1, len(cards)):
        raise BadCards(f"These cards cannot be a flush of {picked.flush}. Check the cards.")
    return replace(
        draft,
        **{name: getattr(picked, name) for name in _ANSWERS},
        claim=picked.claim,
        starters=tuple(card for card in cards if card in picked.starters),
        doubts=tuple(
            (Card(a), Card(b)) for a, b in dict(picked.doubts).items() if a in cards and {a, b} <= set(PACK)
        ),
    )


def _with(picked: Picked, draft: Draft) -> Picked:
    """With the answers that this draft holds."""
    names = (*_ANSWERS, "cards", "crib", "starters", "doubts")
    return replace(picked, **{name: getattr(draft, name) for name in names})


def _question_view(asked: Question | Blank, picked: Picked, draft: Draft, game: Game) -> PickQuestion:
    if asked == "claim":
        words = "In this game you count your own cards. Type what you make them, and say whose they are."
        return PickQuestion(about=asked, question=words, answers=[])
    if asked == "pegged":
        return PickQuestion(
            about=asked, question="What was pegged for these cards?", answers=_pegs(picked, draft, game)
        )
    answers = [
        AnswerButton(each.label, _with(picked, each.then) if isinstance(each.then, Draft) else None)
        for each in asked.answers
    ]
    return PickQuestion(about=asked.about, question=asked.title, answers=answers)


def _pegs(picked: Picked, draft: Draft, game: Game) -> list[AnswerButton]:
    """Each player's last move, the latest first, and then nothing. Or else the number that was typed."""
    colours = [colour for colour in game.colours if (draft.owner or game.winner or colour) == colour]
    offers = [(colour, draft.claim or 0) for colour in colours]
    if draft.claim is None:
        last = [last_pegged(game, draft.cards, colour) for colour in (draft.owner, *colours)]
        offers = [*filter(None, last), *offers]
    return [
        AnswerButton(
            f"{game.names.said(colour)} pegged {points}", replace(picked, owner=colour, claim=points), colour
        )
        for colour, points in dict.fromkeys(offers)
    ]
