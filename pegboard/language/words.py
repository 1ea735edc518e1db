"""A line's words, taken from the front, with a refusal that says how to write the command."""

import json
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from difflib import get_close_matches
from typing import TypeVar

from pegboard.cards.card import Card
from pegboard.cards.refusals import BadCards, BadSyntax, quoted
from pegboard.cards.spellings import PUNCTUATION, as_written, plain, read_cards, read_hand_cards
from pegboard.cards.suits import FACTS
from pegboard.game.entries import Hand
from pegboard.game.game import Game
from pegboard.game.house import COLOURS, Colour
from pegboard.game.people import tidy_name
from pegboard.game.variants import CRIB_SIZE
from pegboard.language.forum_play import read_play

T = TypeVar("T")
W = TypeVar("W", bound=str)

LARGEST_NUMBER = 2**62
WITH_QUOTED_NAMES = ("new", "match", "rename", "unjoin", "result")
QUOTED = r'"(?:[^"\\]|\\.)*"'
_SPACE = re.compile(r"[\s,;|]+")
_WORD = re.compile(r"[\s,;|]*([^\s,;|]+)")
_CRIB_WORDS = ("crib", "box")
_LEAD_IN = re.compile(r"\s(?:with|and|as) a$")  # as in "with a flush", where the a is no ace


def words_of(text: str) -> list[str]:
    """Plain lower-case words, whatever the spaces, commas and suit signs were."""
    return [word for word in _SPACE.split(plain(text)) if word]


class Word(str):
    """A plain word that remembers how it was written, since gaps and capitals matter among cards."""

    written: str  # with the gap before it

    def __new__(cls, found: re.Match[str]) -> "Word":
        word = super().__new__(cls, plain(found[1]))
        word.written = found[0]
        return word


def written(words: Iterable[Word]) -> str:
    return "".join(word.written for word in words)


class Words:
    def __init__(self, command: str, form: str, game: Game) -> None:
        self._text, self._form, self._game, self._names = command, form, game, game.names
        self._quoted_names = iter(re.findall(QUOTED, command))
        if words_of(command)[0] in WITH_QUOTED_NAMES:
            command = re.sub(QUOTED, ' "" ', command)
        self.rest = [Word(found) for found in _WORD.finditer(as_written(command))][1:]

    def wrong(self, cause: str) -> BadSyntax:
        return BadSyntax(f"{cause}. Write: {self._form}")

    def take(self, what: str) -> Word:
        if not self.rest:
            raise self.wrong(f"{what[0].upper()}{what[1:]} is missing")
        return self.rest.pop(0)

    def take_if(self, *options: W) -> W | None:
        return self.one_of(options) if self.rest and self.rest[0] in options else None

    def one_of(self, options: Iterable[W]) -> W:
        *most, last = options
        listed = f"{', '.join(most)} or {last}"
        word = self.take(f"one of {listed}")
        for option in (*most, last):
            if option == word:
                return option
        raise self.wrong(f"{quoted(word)} is not {listed}")

    def player(self) -> Colour:
        """By colour or by name."""
        if colour := self.take_if(*COLOURS) or self._take_name():
            return colour
        raise self._not_a_player(self.take("a player"), "a player")

    def player_before_cards(self) -> Colour | None:
        """A word that can be a card is one, unless a player has that name and a whole hand follows it."""
        if not self.rest or self.rest[0] in (*FACTS, "crib", "claim"):
            return None
        first = self.rest[0]
        try:
            read_cards(first)
        except BadCards as bad:
            if colour := self.take_if(*COLOURS) or self._take_name():
                return colour
            is_unknown = first not in (*_CRIB_WORDS, "one", "pair") and "Cannot read" in str(bad)
            if is_unknown and first.isalpha() and len(first) > 2:
                raise self._not_a_player(first, "a player or a card") from bad
        else:
            self._check_is_no_name()
        return None

    def _check_is_no_name(self) -> None:
        words, after_name = list(self.rest), 0
        with suppress(BadCards, BadSyntax):
            after_name = len(self.hand().cards) if self._take_name() else 0
        self.rest = words
        if self._game.deal.starter and after_name == self._game.rules.hand_size:
            raise BadCards(f"{quoted(words[0])} could be a player or a card. Put the player's colour first.")

    def _take_name(self) -> Colour | None:
        for colour, name in sorted(self._names.chosen.items(), key=lambda each: -len(each[1])):
            if (words := words_of(name)) and self.rest[: len(words)] == words:
                del self.rest[: len(words)]
                return colour
        return None

    def _not_a_player(self, word: str, wanted: str) -> BadSyntax:
        known = {name.lower(): name for name in (*COLOURS, *self._names.chosen.values())}
        like = get_close_matches(word, known, n=1)
        advice = (
            f"Did you mean {known[like[0]]}?" if like else f"The players are {', '.join(known.values())}."
        )
        return BadSyntax(f"{quoted(word)} is not {wanted}. {advice}")

    def name(self) -> str:
        """The rest of the line as it was written. In JSON's quotes it may hold a #."""
        taken, self.rest = len(words_of(self._text)) - len(self.rest), []
        text = "".join(re.split(r"[\s,;|]+", self._text.lstrip(",;| "), maxsplit=taken)[taken:])
        with suppress(json.JSONDecodeError):
            text = json.loads(text) if text.startswith('"') else text
        return tidy_name(text)

    def quoted_name(self) -> str:
        try:
            if self.take("a name") == '""':
                return tidy_name(json.loads(next(self._quoted_names, "")))
        except json.JSONDecodeError:
            pass
        raise self.wrong("A name goes in double quotes")

    def number(self, least: int, most: int) -> int:
        word = self.take("a number").replace("−", "-").replace("–", "-")
        if not (re.fullmatch("[+-]?[0-9]+", word) and least <= int(word) <= most):
            raise self.wrong(f"{quoted(word)} is not a whole number from {least} to {most}")
        return int(word)

    def cards(self) -> tuple[Card, ...]:
        return self._all_of(read_cards(written(self.rest)))

    def two_cards(self) -> tuple[Card, ...]:
        """Where two are wanted, `a 5` is an ace and a five."""
        if len(self.rest) == 2 and self.rest[0] == "a":
            self.rest[0].written = "A,"
        return self.cards()

    def cards_laid(self) -> tuple[Card, ...]:
        turns = read_play(written(self.rest), self._game.rules, self._game.position.play)
        if None in turns:
            raise BadCards("A go is a command of its own. Send the cards before it, and then 'go'.")
        return self._all_of([card for card in turns if card])

    def cards_and_goes(self) -> tuple[Card | None, ...]:
        """A deal's play, from its first card."""
        return self._all_of(read_play(written(self.rest), self._game.rules))

    def _all_of(self, cards: Sequence[T]) -> tuple[T, ...]:
        self.rest = []
        if not cards:
            raise BadCards(f"There are no cards. Write: {self._form}")
        return tuple(cards)

    def card(self) -> Card:
        text = written(self.rest)  # with "cut" before it, `a 5` is one card
        card, *others = self._all_of(read_cards(f"cut{text}" if self.rest[1:] else text))
        if others:
            raise BadCards(f"A starter is one card, not {1 + len(others)}. Write: {self._form}")
        return card

    def hand(self, number_word: str = "claim") -> Hand:
        """Cards, and what is said about them in any order."""
        text, said, claim = "", set(), None
        while self.rest:
            word = self.take("a card")
            if word == number_word and claim is None:
                if self.rest and re.fullmatch(r"[0-9]+\.?", self.rest[0]):
                    claim = int(self.take("a number").rstrip("."))  # the rules refuse too large a claim
                else:
                    claim = self.number(0, 29)
            elif word in ("claim", "pegged"):
                raise self.wrong(f"'{word}' does not belong there")
            elif word.strip(PUNCTUATION) in (*FACTS, *_CRIB_WORDS):
                said.add(word.strip(PUNCTUATION))
                text = _LEAD_IN.sub("", text)
            elif claim is not None:
                raise self.wrong(f"{quoted(word)} comes after the number")
            else:
                text += word.written
        is_crib = not said.isdisjoint(_CRIB_WORDS)
        cards = tuple(read_hand_cards(text, CRIB_SIZE if is_crib else self._game.rules.hand_size))
        return Hand(cards, tuple(fact for fact in FACTS if fact in said), is_crib, claim)

    def end(self) -> None:
        if self.rest:
            raise self.wrong(f"{quoted(self.rest[0])} does not belong there")
