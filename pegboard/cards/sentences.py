"""Cards in a sentence, such as "two 5s, a jack and a 6, cut 4", turned into a plain list.

English and card shorthand share words: "a" is an article or an ace, "two" a quantity or a rank, and "5s"
a plural or a spade. Where the words around them do not settle which, the line is refused.
"""

import re

from pegboard.cards.card import RANK_WORDS
from pegboard.cards.refusals import BadCards, quoted

_HOW_MANY = {"one": 1, "two": 2, "three": 3, "four": 4, "pair": 2, "2": 2, "3": 3, "4": 4}

_NAME = f"(?:{'|'.join(RANK_WORDS)})"
_SIGN = "(?:10|[1-9atjqk])"
_SUIT = "[cdhs♣♧♦♢♥♡❤♠♤]"
_SUIT_IN_WORDS = r"\s+(?:of\s+)?(?:club|diamond|heart|spade)s?"
_CARD = rf"(?:{_NAME}|{_SIGN}|0(?={_SUIT}))(?:{_SUIT_IN_WORDS}|\s*{_SUIT})?(?!\w)"
_LINK = r"\b(?:and|plus|with|cut|starter|is|was|of)\b"


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)


_TURN_UP = _pattern(r"\b(?:turn(?:ed)?[ -]?up|up[ -]?card)\b")
_AS_THE_STARTER = _pattern(r"\b(?-i:as|AS(?= THE))\s+(?=(?:the|my)\s+(?:cut|starter)\b)")
_AS_STARTER = _pattern(r"\b(?-i:as)\s+(?=(?:cut|starter)\b)")
_A_STARTER_OF = _pattern(r"\ba\s+(?=(?:cut|starter)\s+of\b)")
_PLURAL = rf"(?:(?P<name>{_NAME})(?:e?s|['’]s)|(?P<sign>{_SIGN})(?P<ending>['’]?s))(?!\w)"
_QUANTITY = _pattern(rf"\b(?:(?:(?:a|one)\s+)?pair(?:\s+of)?|(?P<many>two|three|four|[234]))\s+{_PLURAL}")
_ANY_PLURAL = _pattern(rf"\b(?:{_NAME}(?:e?s|['’]s)|{_SIGN}['’]s)(?!\w)")
_ONE = _pattern(rf"\bone\s+(?={_CARD})")
_A_AND_CARD = _pattern(rf"\ba\s+(?!(?:two|three|four)\s+{_PLURAL})(?=(?P<card>{_CARD}))")
_NUMBER_AND_CARD = _pattern(rf"(?<!\ba )\b(?P<many>two|three|four|[1-4])\s+(?=(?P<card>{_CARD}))")
_SUITED = _pattern(rf"(?<![a-z]){_SIGN}(?!s){_SUIT}(?!\w)")  # but for spades, which may be plurals
_IN_WORDS = _pattern(rf"\b(?:an|one|pair)\b|{_LINK}\s+(?-i:a)\s+{_CARD}\s*(?:$|[,.]|{_LINK})")
# Beside these, a capital S is no sure sign of a spade.
_PROSE_OR_CAPS_LOCK = re.compile(r",|\b(?:and|AND|WITH|CUT|STARTER|PAIR|TWO|THREE|FOUR)\b")
_AFTER_A_LINK = _pattern(rf"{_LINK}[\s:]*$")
_PHRASE_BEGINS = _pattern(rf"(?:^|[,;:|+.(\[]|\s[-–—]+|{_LINK})\s*$")
_PHRASE_ENDS = _pattern(rf"\s*(?:$|[,;:|+.()\[\]]|\s[-–—]|{_LINK}|(?:for|in|the|my)\b)")
_LINKED_CARD_ENDS = _pattern(rf"(?:{_LINK}|,)\s*(?:an?\s+)?{_CARD}\s*$")


def as_list(text: str) -> str:
    """The same cards with each quantity written out, and no articles. Letter case matters here."""
    text = _TURN_UP.sub("CUT" if text.isupper() else "cut", text)
    text = _AS_STARTER.sub(_without_as, _A_STARTER_OF.sub("", _AS_THE_STARTER.sub("", text)))
    has_quantities = any(map(_is_quantity, _QUANTITY.finditer(text)))
    articles = sum(found[0][0] == "a" and _is_a_phrase(found) for found in _A_AND_CARD.finditer(text))
    in_words = has_quantities or articles > 1 or bool(_IN_WORDS.search(text))
    for found in _NUMBER_AND_CARD.finditer(text):
        _check_is_no_quantity(found, in_words)
    text = _A_AND_CARD.sub(lambda found: _without_article(found, in_words, has_quantities), text)
    text = _ONE.sub("", _QUANTITY.sub(_written_out, text))
    if plural := _ANY_PLURAL.search(text):
        raise BadCards(f"{quoted(plural[0])} does not say how many. Write each card, like 5 5.")
    if re.search(r"\sat\s", text):
        raise BadCards("'at' could be a word, or an ace and a ten. Leave it out, or write A 10.")
    return text


def _without_as(found: re.Match[str]) -> str:
    """Before "cut", "as" is the ace of spades only in a list of cards with suits."""
    before = found.string[: found.start()]
    is_ace = not before.strip() or before.rstrip().endswith(",") or _AFTER_A_LINK.search(before)
    return found[0] if is_ace or (_SUITED.search(before) and not _LINKED_CARD_ENDS.search(before)) else ""


def _is_quantity(found: re.Match[str]) -> bool:
    """Whether "two 5s" is two fives, and not a two and a spade. Refused if it could be either."""
    many, ending, text = found["many"], found["ending"], found.string
    if not many or ending not in ("s", "S"):
        return True
    if many.isdecimal() and ending == "S" and not _PROSE_OR_CAPS_LOCK.search(text):
        return False
    if many.isdecimal() or ending == "S" or _SUITED.search(text):
        rank, times = found["sign"].upper(), _HOW_MANY[many.lower()]
        raise BadCards(
            f"{quoted(found[0])} could be a number of cards or a spade. "
            f"Write {' '.join([rank] * times)}, or {times}, {rank}S."
        )
    return True


def _written_out(found: re.Match[str]) -> str:
    if not _is_quantity(found):
        return found[0]
    return " ".join([found["name"] or found["sign"]] * _HOW_MANY[(found["many"] or "pair").lower()])


def _is_a_phrase(found: re.Match[str]) -> bool:
    """Whether a word and the card after it stand apart, as between two commas."""
    text = found.string
    return bool(_PHRASE_BEGINS.search(text[: found.start()]) and _PHRASE_ENDS.match(text, found.end("card")))


def _check_is_no_quantity(found: re.Match[str], in_words: bool) -> None:
    """Refuses "two 5, two 6", where the plurals may have been left off."""
    many, card, text = found["many"], found["card"], found.string
    if _QUANTITY.match(text, found.start()):
        return
    mixes_styles = many.isalpha() and re.fullmatch(_SIGN, card, re.IGNORECASE)
    if mixes_styles or (_is_a_phrase(found) and (in_words or (many.isalpha() and "," in text))):
        raise BadCards(
            f"In {quoted(f'{many} {card}')}, {many} could be a card or how many. "
            "Write each card, with commas between them."
        )


def _without_article(found: re.Match[str], in_words: bool, has_quantities: bool) -> str:
    """Keeps an "a" that is an ace, and drops one that is an article."""
    text, card = found.string, found["card"]
    is_linked = bool(_AFTER_A_LINK.search(text[: found.start()]))
    is_small, is_named = found[0][0] == "a", bool(re.match(_NAME, card, re.IGNORECASE))
    if is_small and is_named:
        return ""
    if not _is_a_phrase(found):
        if not (is_named or (is_small and has_quantities)):
            return found[0]
    elif is_named or (is_small and (is_linked or in_words)) or (is_linked and text.isupper()):
        return ""
    elif not (is_small or is_linked or in_words):
        return found[0]
    card = card.upper()
    raise BadCards(
        f"{quoted(found[0] + found['card'])} could be one card or two. Write {card}, or A, {card}."
    )
