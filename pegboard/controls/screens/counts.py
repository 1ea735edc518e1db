"""A count on the screen: summed up, or one combination at a time."""

from pegboard.cards.missed import likely_missed
from pegboard.controls.mode import (
    CANCEL,
    CONFIRM,
    Context,
    Mode,
    Reaction,
)
from pegboard.game.game import Game
from pegboard.game.keys import Key
from pegboard.game.people import Names
from pegboard.game.step import Verdict
from pegboard.scene import Cards, Panel

_PLURALS = {"fifteen": "15s", "pair": "pairs", "run": "runs"}


def _title(verdict: Verdict, names: Names) -> str:
    return f"{names.shown(verdict.colour)}'s {verdict.kind}" if verdict.colour else "Counted, not pegged"


def who_won(game: Game) -> str:
    assert game.winner
    name = game.names.shown(game.winner)
    return f"{name} wins the match!" if game.match_winner == game.winner else f"{name} wins!"


def summary(verdict: Verdict, context: Context, hint: str = "", prompt: str = "") -> Cards:
    """Whose cards they are, and their total. The one large line is a win, a verdict or else the prompt."""
    count, game = verdict.count, context.game
    line, marked = _on_the_claim(verdict, context)
    title = _title(verdict, context.names)
    if verdict.colour and verdict.claim not in (None, count.total):
        title = f"{game.names.shown(verdict.colour)} said {verdict.claim}"
    if game.winner and verdict.colour:
        line = who_won(game)
    if line and prompt:
        hint = prompt.replace("count ", "")
    lines = (line or prompt,) if line or prompt else ()
    return Cards(
        title, count.cards[:-1], count.cards[-1], marked, count.total, lines, _parts(verdict), hint=hint
    )


def _parts(verdict: Verdict) -> str:
    """Such as "15s 4, run 4, nobs 1"."""
    kinds: dict[str, list[int]] = {}
    for kind, points, _ in verdict.count.combinations():
        kinds.setdefault(kind, []).append(points)
    parts = [
        f"{_PLURALS[kind] if len(points) > 1 or kind == 'fifteen' else kind}\u00a0{sum(points)}"
        for kind, points in kinds.items()
    ]
    return ", ".join(parts) or "Nineteen: no points"


def _on_the_claim(verdict: Verdict, context: Context) -> tuple[str, tuple[int, ...]]:
    """The verdict, and for a learner the places of the cards that were most likely missed."""
    claim, total = verdict.claim, verdict.count.total
    if claim is None:
        return "", ()
    if claim == total:
        return f"{claim} is right!", ()
    is_learning = context.game.rules.claims == "learn" or verdict.colour is None
    if is_learning and (missed := likely_missed(verdict.count, claim)):
        kind, _, places = missed[0]
        if len(missed) > 1:
            return f"Missed this, {len(missed) - 1} more?", places
        return f"Missed this {'15' if kind == 'fifteen' else kind}?", places
    if penalty := verdict.penalty:
        cause = "Muggins!" if penalty.reason == "muggins" else "Too many!"
        return f"{cause} {context.names.shown(penalty.player)} +{penalty.points}", ()
    return f"{abs(total - claim)} too {'few' if claim < total else 'many'}", ()


class Stepping(Mode, frozen=True):
    verdict: Verdict
    index: int = 0
    back: Mode | None = None

    def press(self, key: Key, context: Context) -> Reaction:
        if key in (*CONFIRM, "go"):
            more = self.index + 1 < len(self.verdict.count.items)
            return Reaction(Stepping(self.verdict, self.index + 1, self.back) if more else self.back)
        if key in CANCEL:
            return Reaction(self.back)
        return Reaction(self, passed_on=not self.back)

    def panel(self, context: Context) -> Panel:
        count = self.verdict.count
        combinations = list(count.combinations())
        if not combinations:
            return summary(self.verdict, context, f"{context.ok}: done")
        kind, points, places = combinations[self.index]
        so_far = sum(each[1] for each in combinations[: self.index + 1])
        name = {"run": f"A run of {points}", "nobs": "His nob"}.get(kind, f"A {kind}")
        more = self.index + 1 < len(combinations)
        return Cards(
            _title(self.verdict, context.names),
            count.cards[:-1],
            count.cards[-1],
            marked=places,
            total=so_far,
            lines=(f"Fifteen {so_far}" if kind == "fifteen" else f"{name} is {so_far}",),
            hint=f"{self.index + 1} of {len(combinations)}. {context.ok}: {'next' if more else 'done'}",
        )
