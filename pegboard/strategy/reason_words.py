"""Putting a reason into one or two short sentences, which fit the board's screen."""

from collections.abc import Iterator

from pegboard.cards.card import RANK_NAMES, faces
from pegboard.strategy.discards import UNSEEN
from pegboard.strategy.goal import Prize
from pegboard.strategy.reasons import (
    BestReply,
    Cause,
    ChanceMargin,
    CutsEnough,
    Gap,
    Margin,
    NoMargin,
    Part,
    PointsMargin,
    PointsNow,
    Reason,
    Replies,
    SureHand,
    Trade,
    Trap,
    percent,
)

LONGEST = 80  # letters
PAIRS = {2: "a pair", 6: "three of a kind", 12: "four of a kind"}
PARTS: dict[Part, str] = {
    "hand": "in the hand",
    "own crib": "in your crib",
    "their crib": "in their crib",
    "play": "in the play",
    "my pegs": "pegs for you",
    "their pegs": "pegs for them",
}
SKUNKS: dict[Prize, str] = {
    "skunk them": "Skunk chance",
    "double skunk them": "Double skunk chance",
    "escape skunk": "Skunk risk",
    "escape double skunk": "Double skunk risk",
}
REPLIES = {"win": "winning", "score": "scoring", "fit": "playable"}


def in_words(reason: Reason) -> str:
    margin, cause = reason.margin, reason.cause
    if margin is None:
        return _cause(cause) if cause else "You have no other choice."
    cards = [faces([card]) for card in reason.rival]
    said = _margin(margin, " and ".join(cards) if len(cards) == 2 else f"the {cards[0]}")
    whole = _joined(said, margin, cause) if cause else f"{said}."
    return next(each for each in (*_ever_shorter(whole), f"{said}.") if len(each) <= LONGEST)


def cause_in_words(reason: Reason) -> str:
    """For where the margin in points or in wins is already told. A skunk's is not, so it stays."""
    if isinstance(reason.margin, ChanceMargin) and reason.margin.prize != "win":
        return in_words(reason)
    return _cause(reason.cause) if reason.cause else ""


def chance_in_brief(margin: ChanceMargin) -> str:
    """One choice's own figure, to follow its cards: "wins 46%", or "has skunk risk 29%"."""
    share = in_per_cent(margin.this, the_rest=margin.prize in ("escape skunk", "escape double skunk"))
    return f"wins {share}" if margin.prize == "win" else f"has {SKUNKS[margin.prize].lower()} {share}"


def _ever_shorter(words: str) -> Iterator[str]:
    yield words
    yield words.replace(" points on average", " on average")
    yield words.replace(" of the time", "").replace(" on average", "")
    yield words.replace(" of the time", "").replace(" points on average", "")
    yield words.replace("too close to call with", "level with")
    yield words.partition(". ")[0].removesuffix(".") + "."


def _joined(said: str, margin: Margin, cause: Cause) -> str:
    if isinstance(cause, Trade) and not isinstance(margin, ChanceMargin):
        return f"{said}: {_gaps(cause.gaps)}."
    if isinstance(cause, SureHand | PointsNow | Trap):  # these make sense before the rival is named
        return f"{_cause(cause)} {said}."
    return f"{said}. {_cause(cause)}"


def _margin(margin: Margin, rival: str) -> str:
    if isinstance(margin, NoMargin):
        return f"About as good as {rival}"
    if isinstance(margin, PointsMargin):
        verb = "Beats" if margin.points > 0 else "Trails"
        return f"{verb} {rival} by {abs(margin.points):.1f} points on average"
    is_risk = margin.prize in ("escape skunk", "escape double skunk")
    this, other = in_per_cent(margin.this, is_risk), in_per_cent(margin.rival, is_risk)
    if margin.is_too_close:
        figure = f"Wins {this}" if margin.prize == "win" else f"{SKUNKS[margin.prize]} {this}"
        return f"{figure}, too close to call with {rival}"
    if margin.prize != "win":
        against = f", as with {rival}" if margin.is_level else f"; {other} with {rival}"
        return f"{SKUNKS[margin.prize]} {this}{against}"
    wins = "Wins whatever they hold" if margin.this == 1 else f"Wins {this} of the time"
    return f"{wins}, as does {rival}" if margin.is_level else f"{wins}; {rival} wins {other}"


def _cause(cause: Cause) -> str:
    match cause:
        case Trade(gaps):
            return f"On average, {_gaps(gaps)}."
        case SureHand(least, need, prize):
            kept = f"Keeps a sure {least}" if least >= need else f"Only {least} is sure"
            if prize in ("escape skunk", "escape double skunk"):
                return f"{kept}, and {need} saves the {prize.removeprefix('escape ')}."
            return f"{kept}, and you need {need}."
        case CutsEnough(this, rival, need):
            return f"You need {need}: {this} of {UNSEEN} cuts give it, against {rival}."
        case PointsNow(combinations, missed, is_game):
            called = " and ".join(_called(*each) for each in combinations)
            said = (
                f"{'Misses' if missed else 'Makes'} {called} for {sum(points for _, points in combinations)}"
            )
            if is_game:
                return f"{said}, which is game." if missed else f"{said}, and that is game."
            return f"{said}."
        case Replies(would, this, rival):
            cards = "card" if this == 1 else "cards"
            return f"Leaves them {this or 'no'} {REPLIES[would]} {cards} instead of {rival or 'none'}."
        case BestReply(this, rival):
            return f"Their best reply scores {this} instead of {rival}."
        case Trap(rank, points, answer):
            article = "an" if RANK_NAMES[rank][0] in "ae" else "a"
            return f"If they score {points} with {article} {RANK_NAMES[rank]}, you score {answer}."


def _gaps(gaps: tuple[Gap, ...]) -> str:
    if len(gaps) > 2:  # too many for a sentence. Each is signed as it helps the player, so they add up
        return ", ".join(f"{gap.part.replace('own', 'your')} {gap.gain:+.1f}" for gap in gaps)
    link = ", and " if len({gap.gain > 0 for gap in gaps}) == 1 else ", but "
    return link.join(map(_gap, gaps))


def _gap(gap: Gap) -> str:
    less = "fewer" if gap.part in ("my pegs", "their pegs") else "less"
    return f"{abs(gap.points):.1f} {'more' if gap.points > 0 else less} {PARTS[gap.part]}"


def in_per_cent(chance: float, the_rest: bool = False) -> str:
    shown = 100 - percent(chance) if the_rest else percent(chance)
    return {0.5: "under 1%", 99.5: "over 99%"}.get(shown, f"{shown:.0f}%")


def _called(kind: str, points: int) -> str:
    if kind == "pair":
        return PAIRS[points]
    return f"a run of {points}" if kind == "run" else kind
