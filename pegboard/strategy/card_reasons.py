"""Finding why a card is better or worse than its rival."""

from collections.abc import Sequence

from pegboard.cards.card import RANKS as RANK_LETTERS
from pegboard.cards.card import Card
from pegboard.cards.pile import count_play
from pegboard.strategy.arguments import Needs
from pegboard.strategy.best_card import JudgedCard
from pegboard.strategy.goal import Goal
from pegboard.strategy.holdings import HAND_SIZE, RANKS, holding_of, without
from pegboard.strategy.play_seen import PlaySeen
from pegboard.strategy.reasons import (
    HAIR,
    BestReply,
    Cause,
    Gap,
    Margin,
    PointsNow,
    Reason,
    Replies,
    Trap,
    margin_between,
    trade,
)
from pegboard.strategy.tables import table

OUT_OF_REACH = 1000  # a need that no play can meet


class _Aftermath:
    """What one card does at once, and what it leaves open."""

    def __init__(self, position: PlaySeen, judged: JudgedCard, needs: Needs) -> None:
        self.prospect, self.standing = judged
        rank = self.prospect.rank
        self.card = Card(RANK_LETTERS[rank])
        self.scored = count_play([*position.on_table, self.card])
        self.is_game = self.scored.total >= needs.mine
        self.makes_31 = any(item.kind == "thirty-one" for item in self.scored.items)

        habit, points, after = table("pile_habit"), table("pile_points"), table("pile_after")
        pile, unseen = after[position.pile + rank], position.unseen_by_goes
        they_hold_cards = len(position.their_laid) < HAND_SIZE
        replies = [each for each in RANKS if they_hold_cards and unseen[each] and habit[pile + each]]
        self.fitting = sum(unseen[each] for each in replies)
        self.scoring = sum(unseen[each] for each in replies if points[pile + each])
        self.winning = sum(unseen[each] for each in replies if points[pile + each] >= needs.theirs)
        self.best_reply = max((points[pile + each] for each in replies), default=0)

        left = without(holding_of(position.hand), rank)
        traps = (
            Trap(
                each,
                points[pile + each],
                max((points[after[pile + each] + mine] for mine in left), default=0),
            )
            for each in replies
            if 0 < points[pile + each] < needs.theirs
        )
        self.trap = max((trap for trap in traps if trap.answer > trap.points), key=_gain, default=None)

    def points_now(self, missed: bool = False) -> PointsNow:
        combinations = tuple((item.kind, item.points) for item in self.scored.items)
        return PointsNow(combinations, missed, self.is_game)


def card_reasons(position: PlaySeen, ranked: Sequence[JudgedCard], goal: Goal | None) -> list[Reason]:
    needs = goal.needs if goal else Needs(OUT_OF_REACH, OUT_OF_REACH)
    best, *others = (_Aftermath(position, each, needs) for each in ranked)
    if not others:
        return [Reason((), None, best.points_now() if best.scored.total else None)]

    def reason(this: _Aftermath) -> Reason:
        is_best = this is best
        rival = others[0] if is_best else best
        if this.is_game and is_best:
            return Reason((rival.card,), None, this.points_now())
        points = this.prospect.lead - rival.prospect.lead
        margin = margin_between(goal, position.seat, (this.standing, rival.standing), points, is_best)
        return Reason((rival.card,), margin, _cause(this, rival, margin, is_best))

    return [*map(reason, (best, *others))]


def _cause(this: _Aftermath, rival: _Aftermath, margin: Margin, is_best: bool) -> Cause | None:
    """The plainest difference that lies on the side where the better card gains."""
    better, worse = (this, rival) if is_best else (rival, this)
    if this.is_game or (is_best and this.makes_31):
        return this.points_now()
    if better.winning < worse.winning and not better.is_game:
        return Replies("win", this.winning, rival.winning)
    if better.scored.total > worse.scored.total:
        return better.points_now(missed=not is_best)
    pegs_more = better.prospect.mine - worse.prospect.mine
    gives_less = worse.prospect.theirs - better.prospect.theirs
    if gives_less >= max(pegs_more, HAIR):
        if better.scoring < worse.scoring:
            return Replies("score", this.scoring, rival.scoring)
        if better.best_reply < worse.best_reply and not better.winning:
            return BestReply(this.best_reply, rival.best_reply)
    elif pegs_more >= HAIR:
        if is_best and _gain(this.trap) > _gain(rival.trap):
            return this.trap
        if better.fitting < worse.fitting:
            return Replies("fit", this.fitting, rival.fitting)
    mine, theirs = this.prospect.mine - rival.prospect.mine, this.prospect.theirs - rival.prospect.theirs
    return trade([Gap("my pegs", mine), Gap("their pegs", theirs)], margin, is_best)


def _gain(trap: Trap | None) -> int:
    return trap.answer - trap.points if trap else 0
