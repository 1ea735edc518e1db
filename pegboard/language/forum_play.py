"""A play as forums write it, with the count and the points in brackets: `play 2 4 (6) 9 (15-2)`."""

import re

from pegboard.cards.card import Card
from pegboard.cards.refusals import AgainstRules, BadCards, quoted
from pegboard.cards.spellings import read_cards
from pegboard.game.house import HouseRules
from pegboard.game.play import Play, take_turn

Turns = list[Card | None]  # None is a go

_GO_OR_NUMBERS = re.compile(
    r"(?P<go>\bgo\b)|[(\[{]\s*(?P<count>[0-9]{1,2})(?:(?:[-–—/:,\s]|for)+(?P<points>[0-9]{1,2}))?\s*[)\]}]",
    re.IGNORECASE,
)
# Outside brackets, a count or points would pass for more cards: 25, +2, or 6-2 among spaced cards.
_LOOSE_SCORE = re.compile(
    r"\b(?:1[4-9]|2[0-9]|3[01])\b|(?<![^\s(\[])\+[0-9]+\b|(?<=\w\s)\d+[-–]\d+(?![^\s,])"
)
_CARD_IN_BRACKETS = re.compile(r"[(\[{]\s*[atjqk]\s*[)\]}]", re.IGNORECASE)
_HIGHEST_RANK_NUMBER = 10


def read_play(text: str, rules: HouseRules, so_far: Play | None = None) -> Turns:
    """The cards and goes alone. A lone number in brackets is a card only in a line that gives no count."""
    turns: Turns = []
    start, has_counts, doubtful = 0, False, _CARD_IN_BRACKETS.findall(text)
    for found in _GO_OR_NUMBERS.finditer(text):
        turns += _cards(text[start : found.start()])
        start = found.end()
        if found["go"]:
            turns.append(None)
        elif _is_the_count(found, turns, rules, so_far):
            has_counts = True
        else:
            turns += read_cards(found["count"])
            doubtful.append(found[0])
    if has_counts and doubtful:
        raise BadCards(
            f"{quoted(doubtful[0])} is not the count, though another number in brackets is. "
            "Write the cards alone. None was laid."
        )
    return turns + _cards(text[start:])


def _cards(text: str) -> Turns:
    if score := _LOOSE_SCORE.search(text):
        raise BadCards(
            f"{quoted(score[0])} could be a score or cards. "
            "Write a score in brackets, like (15-2), and cards with spaces between them."
        )
    return [*read_cards(text)]


def _is_the_count(found: re.Match[str], turns: Turns, rules: HouseRules, play: Play | None) -> bool:
    """Refuses numbers that can only be a count or points, and are wrong."""
    count, points, for_the_go = play.count if play else 0, 0, 1
    for turn in turns:
        count = (play.count if play else 0) + (turn.value if turn else 0)
        try:
            play, scored = take_turn(play, turn, rules)
        except AgainstRules:
            return True  # the rules will say why these cannot be laid
        points, for_the_go = sum(item.points for item in scored), int(bool(play.pile))
    said = int(found["count"])
    if said != count and (found["points"] or said > _HIGHEST_RANK_NUMBER):
        raise BadCards(f"The count there is {count}, not {said}. Check the cards. None was laid.")
    if found["points"] and int(found["points"]) not in (points, points + for_the_go * (count > 21)):
        raise BadCards(f"That card scores {points}, not {found['points']}. Check the cards. None was laid.")
    return said == count
