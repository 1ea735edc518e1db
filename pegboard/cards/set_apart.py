"""Which card of a written hand is set apart as the starter, judged by the gaps between the cards."""

import re

from pegboard.cards.refusals import BadCards

QUOTES = "'\"‘’“”`"
_STARTER_WORD = re.compile("cut|starter")
_BREAK_BEFORE = re.compile(r"[,;|.(\[{)\]}]")
_BREAK_AFTER = re.compile(r"[,;|.)\]}]")
_JOINED, _SPACED, _MARKED = range(3)


def starter_place(gaps: list[str]) -> int | None:
    """None if no card is set apart. The gaps are what stands before each card, and after the last."""
    cards = range(len(gaps) - 1)
    named = {_named_place(gaps, n) for n, gap in enumerate(gaps) if _STARTER_WORD.search(gap)}
    bracketed = {n for n in cards if re.search(r"[(\[{]", gaps[n]) and re.search(r"[)\]}]", gaps[n + 1])}
    apart = named or bracketed or _parted_places(gaps)
    if len(apart) == len(cards):
        return None
    if len(apart) > 1:
        raise BadCards("More than one card is set apart as the starter. Put the starter last.")
    return min(apart, default=None)


def _named_place(gaps: list[str], place: int) -> int:
    """Both "9 cut" and "cut 9" are said, so the word goes with the card that no comma parts it from."""
    last = len(gaps) - 2
    before, *_, after = _STARTER_WORD.split(gaps[place])
    goes_on, goes_back = bool(_BREAK_BEFORE.search(before)), bool(_BREAK_AFTER.search(after))
    if place > last:
        return last
    if place == 0 or (goes_on and not goes_back) or (place == last and not goes_back):
        return place
    if place == 1 or (goes_back and not goes_on and place < last):
        return place - 1
    raise BadCards("The starter could be the card before 'cut' or the one after it. Put the starter last.")


def _parted_places(gaps: list[str]) -> set[int]:
    partings = [_parting(gap) for gap in gaps[1:-1]]
    for place, (own, *others) in ((0, partings), (len(partings), partings[::-1])):
        if len(set(others)) == 1 and own != others[0] and own[0] >= others[0][0]:
            return {place}
    marked = [True, *(strength == _MARKED for strength, _ in partings), True]
    return {n for n in range(len(partings) + 1) if marked[n] and marked[n + 1]}


def _parting(gap: str) -> tuple[int, str]:
    """How strongly a gap parts two cards, and with what. A hyphen joins them more closely than a space."""
    marks = re.sub(f"[\\s,{QUOTES}]", "", gap)
    return (_JOINED if gap in ("-", "–", "/") else _MARKED if marks else _SPACED), marks
