"""The commands `pegboard discard` and `pegboard chances`. Strategy is loaded only when one is run."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click
from msgspec.structs import asdict

import pegboard
from pegboard.cards.card import faces
from pegboard.cards.refusals import Refusal

if TYPE_CHECKING:
    from pegboard.strategy import RankedThrow

JSON_FIELDS = ("throw", "keep", "hand", "crib", "play", "worth", "least", "most")
STARRED_SCORES = re.compile(r"(\d{1,9})(\*?)[-–](\d{1,9})(\*?)")

_target_option = click.option(
    "--to",
    "--target",
    "target",
    type=click.IntRange(min=1),
    default=121,
    show_default=True,
    help="The score that wins.",
)
_json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


@contextmanager
def _refusals_explained() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise click.UsageError(str(refusal)) from refusal


@click.command()
@click.argument("cards", nargs=-1, required=True)
@click.option("--dealer", is_flag=True, help="The crib is yours.")
@click.option("--pone", is_flag=True, help="The crib is theirs.")
@click.option("--scores", type=(int, int), metavar="MINE THEIRS", help="Throw for the win, at these scores.")
@_target_option
@_json_option
def discard(
    cards: tuple[str, ...],
    dealer: bool,
    pone: bool,
    scores: tuple[int, int] | None,
    target: int,
    as_json: bool,
) -> None:
    """Rank the throws from six CARDS, best first."""
    if dealer == pone:
        raise click.UsageError("Say whose crib it is: --dealer if it is yours, or --pone if it is theirs.")
    from pegboard.strategy import different_throws, rank_throws

    with _refusals_explained():
        dealt = pegboard.parse_cards(" ".join(cards))
        ranked = rank_throws(dealt, dealer, scores, target)
    if as_json:
        fields = (*JSON_FIELDS, "chance") if scores else JSON_FIELDS
        click.echo(json.dumps([{field: getattr(each, field) for field in fields} for each in ranked]))
        return
    click.echo("\n".join(_table(different_throws(ranked), dealer)))
    click.echo(f"\nThrow {faces(ranked[0].throw)}. {ranked[0].reason}")
    if not all(card.suit for card in dealt):
        click.echo("Flushes are left out where suits are not given.")


def _table(ranked: "list[RankedThrow]", dealer: bool) -> Iterator[str]:
    from pegboard.strategy.reason_words import in_per_cent

    crib = "+ Crib" if dealer else "- Crib"
    sums = f"{'Hand':>6}{crib:>8}{'+ Play':>8}{'= Worth':>9}{'Cost':>7}"
    heading = f"{'Throw':9}{'Keep':15}{sums}{'Least':>6}{'Most':>5}"
    yield heading if ranked[0].chance is None else f"{heading}{'Wins':>10}"
    for each in ranked:
        cost = ranked[0].worth - each.worth
        figures = f"{each.hand:6.2f}{each.crib:8.2f}{each.play:z8.2f}{each.worth:z9.2f}{cost:z7.2f}"
        line = f"{faces(each.throw):9}{faces(each.keep):15}{figures}{each.least:6}{each.most:5}"
        yield line if each.chance is None else f"{line}{in_per_cent(each.chance):>10}"


def _read_scores(words: tuple[str, ...]) -> tuple[int, int]:
    """The dealer's score and pone's, from `90 85`, `85-90*` or `85 90*`."""
    if len(words) == 2 and "*" not in "".join(words):
        dealer, pone = (click.INT(word) for word in words)
        return dealer, pone
    found = STARRED_SCORES.fullmatch("-".join(words))
    if not found or found[2] == found[4]:
        raise click.UsageError(
            "Give the dealer's score and then pone's, as 90 85, or star the dealer's: 85-90*."
        )
    first, second = int(found[1]), int(found[3])
    return (first, second) if found[2] else (second, first)


@click.command(context_settings={"ignore_unknown_options": True})  # so that -1 is refused as a score
@click.argument("scores", nargs=-1, required=True)
@_target_option
@_json_option
def chances(scores: tuple[str, ...], target: int, as_json: bool) -> None:
    """Give the chances before a deal. SCORES are the dealer's and pone's: 90 85, or 85-90*."""
    dealer, pone = _read_scores(scores)
    with _refusals_explained():
        found = pegboard.chances(dealer, pone, target)
    if as_json:
        click.echo(json.dumps(asdict(found)))
        return
    click.echo(f"{'':8}{'Score':>5}{'Wins':>8}{'Skunks':>8}")
    click.echo(f"{'Dealer':8}{dealer:5}{found.win:8.1%}{found.skunk:8.1%}")
    click.echo(f"{'Pone':8}{pone:5}{1 - found.win:8.1%}{found.skunked:8.1%}")
