"""A counted hand, as the page shows it."""

from msgspec.structs import asdict

from pegboard.cards.missed import likely_missed
from pegboard.game.game import Game
from pegboard.game.step import Verdict
from pegboard.table.replies import count_shape
from pegboard.web.schema import ItemView, PenaltyView, VerdictView


def verdict_view(verdict: Verdict, game: Game) -> VerdictView:
    count, penalty, public = verdict.count, verdict.penalty, count_shape(verdict)
    missed = () if verdict.claim is None else likely_missed(count, verdict.claim)
    items = zip(count.items, count.combinations(), strict=True)
    return VerdictView(
        total=public.total,
        items=[ItemView(*item, missed=combination in missed) for item, combination in items],
        call=public.call,
        claim=public.claim,
        right=public.right,
        cards=count.cards,
        kind=verdict.kind,
        colour=verdict.colour,
        name=game.names.said(verdict.colour) if verdict.colour else None,
        pegged=verdict.pegged,
        penalty=PenaltyView(**asdict(penalty), name=game.names.said(penalty.player)) if penalty else None,
    )
