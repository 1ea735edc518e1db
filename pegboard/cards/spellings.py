"""The many ways that people write cards."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from pegboard.cards.card import RANK_WORDS, RANKS, Card, check_possible
from pegboard.cards.refusals import BadCards, quoted
from pegboard.cards.set_apart import QUOTES, starter_place

_SUIT_WORDS = {word: s[0].upper() for s in ("club", "diamond", "heart", "spade") for word in (s, s + "s")}
_FILLER_WORDS = {"of", "and", "plus", "the", "an", "my", "card", "cards", "is", "was", "for", "in"}
_PARTING_WORDS = {"hand", "with", "cut", "starter"}
_SUIT_SIGNS = str.maketrans("♣♧♦♢♥♡❤♠♤", "ccddhhhss")
# Emoji selectors, zero-width spaces, direction and byte order marks and Ctrl-Z, which ride along with text.
_INVISIBLE = re.compile("[\x1a\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufe0e\ufe0f\ufeff]")
_PLAYING_CARD = re.compile("[\U0001f0a1-\U0001f0df]")
PUNCTUATION = f"-–—/+:|;()[]{{}}.{QUOTES}"
_WORD_OR_MARK = re.compile(rf"((?:[\s,{re.escape(PUNCTUATION.replace('.', ''))}]|\.\s)+)")
_RANK_OR_SUIT = re.compile("10|(?<![0-9])0(?=[cdhs])|[1-9atjqk]|[cdhs]")
_NUMBER_OVER_TEN = re.compile("(?:^|[cdhs])(1[123])(?:[cdhs]|$)|^(1[4-9])$")
# Cards that are run together have all of their suits or none, unlike "that" and "ask".
_CARDS_IN_LETTERS = re.compile("[atjqk]+|[cdhs]|(?:[atjqk][cdhs])+|(?:[cdhs][atjqk])+")
_AS_STORED = re.compile("(?:(?:^| )[A2-9TJQK][CDHS]?)*")
_ENGLISH = re.compile("[0-9](?:st|th)")


@lru_cache(maxsize=64)  # each line is read more than once, and presses repeat
def as_written(text: str) -> str:
    """With nothing invisible, and with ordinary letters in place of wide ones and of pictures of cards."""
    return unicodedata.normalize("NFKC", _PLAYING_CARD.sub(_name_playing_card, _INVISIBLE.sub("", text)))


def plain(text: str) -> str:
    """The same in lower case, with letters for the suit signs."""
    return as_written(text).lower().translate(_SUIT_SIGNS)


def _name_playing_card(found: re.Match[str]) -> str:
    return " " + unicodedata.name(found[0], found[0]).removeprefix("PLAYING CARD ") + " "


def parse_cards(text: str) -> list[Card]:
    """Read cards such as "5H 10s J♦", "55TJ5" or "five of hearts". Raises a ValueError for bad ones.

    Of five cards, one that is set apart from the others is the starter, and comes last.
    """
    cards, gaps = _cards_and_gaps(text)
    if len(cards) == 5 and (place := starter_place(gaps)) is not None:
        cards.append(cards.pop(place))
    return cards


def read_cards(text: str) -> list[Card]:
    """The cards in the order written."""
    return _cards_and_gaps(text)[0]


def read_hand_cards(text: str, hand_size: int) -> list[Card]:
    """A hand's cards, and last its starter if one is set apart."""
    cards, gaps = _cards_and_gaps(text)
    if len(cards) in (4, 5) and (place := starter_place(gaps)) is not None:
        cards.append(cards.pop(place))
        if len(cards) <= hand_size:
            raise BadCards(
                f"With {cards[-1]} as the starter there are {len(cards) - 1} cards, not {hand_size}. "
                "Check the cards."
            )
    return cards


class _Sign(NamedTuple):
    """A rank or a suit, and whatever stood before it."""

    letter: str
    gap: str


def _signs(text: str) -> Iterator[_Sign]:
    """The last has no letter, and holds what follows the cards."""
    gap = " "
    for index, word in enumerate(_WORD_OR_MARK.split(text.rstrip(". "))):
        if index % 2 or not word or word in _PARTING_WORDS:
            gap += word
        elif word not in _FILLER_WORDS:
            for letter in _letters(word):
                yield _Sign(letter, gap)
                gap = ""
    yield _Sign("", gap)


def _letters(word: str) -> list[str]:
    if letter := RANK_WORDS.get(word) or _SUIT_WORDS.get(word):
        return [letter]
    if number := _NUMBER_OVER_TEN.search(word):
        raise BadCards(f"{number[1] or number[2]} is not a rank. Write J, Q or K, and A for an ace.")
    left_over = _RANK_OR_SUIT.sub("", word)
    if set(left_over) == {"x"} and not re.fullmatch("[0-9]x[0-9atjqk]*", word):
        raise BadCards("X could be any ten-card, so its pairs and runs are unknown. Write 10, J, Q or K.")
    is_english = _ENGLISH.fullmatch(word) or (word.isalpha() and not _CARDS_IN_LETTERS.fullmatch(word))
    if left_over or is_english or re.search("[cdhs]{2}", word):
        raise BadCards(f"Cannot read {quoted(word)} as cards. Write them like 5H 10S JD, or 5 10 J.")
    return [{"10": "T", "0": "T", "1": "A"}.get(each, each.upper()) for each in _RANK_OR_SUIT.findall(word)]


def _cards_and_gaps(text: str) -> tuple[list[Card], list[str]]:
    """The gaps are what stands before each card, and after the last."""
    if not _AS_STORED.fullmatch(text):
        from pegboard.cards.sentences import as_list  # slow to load, and the board's start needs none of it

        text = as_list(as_written(text))
    *signs, end = _signs(plain(text))
    cards: list[Card] = []
    gaps, leading, suits_lead = [], None, False
    for sign, following in zip(signs, [*signs[1:], end], strict=False):
        if sign.letter in RANKS:
            cards.append(Card(sign.letter + (leading.letter if leading else "")))
            gaps.append((leading or sign).gap)
            leading = None
            continue
        fits_last = bool(cards) and not cards[-1].suit
        fits_next = following.letter != "" and following.letter in RANKS
        if fits_last and fits_next and sign.gap and (suits_lead or not following.gap):
            raise BadCards(
                f"The suit {sign.letter} could go with the {cards[-1]} or the {following.letter}. Write 5H."
            )
        if fits_last:
            cards[-1] = Card(cards[-1] + sign.letter)
        elif fits_next and (suits_lead or not cards or not following.gap):
            leading, suits_lead = sign, True
        else:
            raise BadCards(f"The suit {quoted(sign.letter.lower())} has no rank. Write cards like 5H or 5.")
    check_possible(cards)
    return cards, [*gaps, end.gap]
