"""What a sender gets back, as a line and as JSON."""

import json
from typing import Any

from msgspec import UNSET, Struct

from pegboard.cards.card import Card
from pegboard.game import solo
from pegboard.game.game import Game
from pegboard.game.scoring import Award
from pegboard.game.step import Verdict
from pegboard.game.values import replace
from pegboard.journal.stored import Practice
from pegboard.language.calls import call_hand
from pegboard.scene import OpenQuestion
from pegboard.table.reply_shapes import (
    AskingJson,
    AwardJson,
    CountJson,
    ItemJson,
    MatchJson,
    PracticeJson,
    ReplyJson,
    SeenJson,
    SoloJson,
    StateJson,
    as_plain_data,
)

NOT_SAVED = "Warning: not saved, as the disk is failing. The board keeps trying."


class Reply(Struct, frozen=True):
    game: Game
    text: str = ""  # empty for `state`, whose text is the state
    error: str | None = None
    awards: tuple[Award, ...] = ()
    verdict: Verdict | None = None
    saved: bool = True
    hint: tuple[Card, ...] = ()
    practice: Practice | None = None
    new_token: bool = False  # this very command made one, so its sender may stay
    asking: OpenQuestion | None = None
    seen: tuple[Card, ...] | None = None

    def on_disk(self, saved: bool) -> "Reply":
        warn = not saved and self.text and not self.error
        return replace(self, saved=saved, text=f"{self.text} {NOT_SAVED}" if warn else self.text)

    def as_line(self) -> str:
        return f"err {self.error} {self.text}" if self.error else f"ok {self._text()}"

    def as_shape(self) -> ReplyJson:
        practice = self.practice
        return ReplyJson(
            ok=not self.error,
            error=self.error or UNSET,
            text=self._text(),
            awards=[AwardJson(award.player, award.points, award.reason) for award in self.awards],
            count=count_shape(self.verdict) if self.verdict else UNSET,
            hint=self.hint or UNSET,
            practice=PracticeJson(practice.cards, practice.streak, practice.best) if practice else UNSET,
            state=self.state(),
        )

    def state(self) -> StateJson:
        return state_shape(self.game, self.saved, self.asking, self.seen)

    def as_json(self) -> Any:
        return as_plain_data(self.as_shape())

    def _text(self) -> str:
        return self.text or json.dumps(as_plain_data(self.state()))


def state_shape(
    game: Game, saved: bool, asking: OpenQuestion | None, seen: tuple[Card, ...] | None
) -> StateJson:
    view = solo.view(game)
    return StateJson(
        target=game.target,
        players=game.rules.players,
        claims=game.rules.claims,
        dealer=game.dealer,
        starter=game.deal.starter,
        count=game.count,
        turn=game.turn,
        scores=game.scores,
        back_pegs=dict(zip(game.colours, game.back_pegs, strict=True)),
        winner=game.winner,
        skunks=game.skunks,
        match=MatchJson(game.match.to, game.match_points, game.match_winner) if game.match else None,
        saved=saved,
        solo=SoloJson(view.level, list(view.hand), view.waiting) if view else None,
        asking=AskingJson(asking.about, asking.answers, asking.player or UNSET) if asking else None,
        seen=SeenJson(seen) if seen else None,
    )


def count_shape(verdict: Verdict) -> CountJson:
    count = verdict.count
    shape = CountJson(
        total=count.total, items=[ItemJson(*item) for item in count.items], call=call_hand(count)
    )
    if verdict.claim is not None:
        shape.claim, shape.right = verdict.claim, verdict.claim == count.total
    return shape


def count_json(verdict: Verdict) -> Any:
    return as_plain_data(count_shape(verdict))
