"""Cards in sentences and forum posts are read rightly or refused, and never read as other cards."""

import os
import random
from collections import Counter

import pytest

from pegboard import parse_cards
from pegboard.cards.card import PACK, RANK_NAMES
from pegboard.cards.refusals import BadCards
from pegboard.language.reading import read
from tests.seat import Seat


@pytest.mark.parametrize(
    ("text", "cards", "total"),
    [
        ("two 8's, two 6's and an ace", "8 8 6 6 A", 12),
        ("two 5s, two 6s, 4 cut", "5 5 6 6 4", 24),
        ("a 10, three 4s, cut 3", "10 4 4 4 3", 8),
        ("3-3-4-5 with a 5 as the starter", "3 3 4 5 5", 20),
        ("4 5 5 6 turn up 4", "4 5 5 6 4", 24),
        ("0S 5H 5C JD 5D", "10S 5H 5C JD 5D", 21),
        ("5 5 5 Q and a 5", "5 5 5 Q 5", 28),
        ("a pair of sixes, 4 cut, 2 fives", "6 6 5 5 4", 24),
        ("Four Fives and a Jack", "5 5 5 5 J", 28),
        ("a 5, a 6, a 7, an 8 and a 9", "5 6 7 8 9", 9),
        ("a 2 3 4 with a 5 cut", "A 2 3 4 5", 7),
        ("cut 5 with A 2 3 4", "A 2 3 4 5", 7),
        ("5 6 7 8 with a cut of 9", "5 6 7 8 9", 9),
        ("5 5 | J | 4 4", "5 5 4 4 J", 8),
        ("5h 5c 5d jd as cut", "5H 5C 5D JD AS", 14),
        ("5h 5c 5d jd with 2s as starter", "5H 5C 5D JD 2S", 14),
        ("2 5S 6 7 8", "2 5S 6 7 8", 10),
        ("two 5s and two 6s. The starter is a 4.", "5 5 6 6 4", 24),
    ],
)
def test_a_hand_in_a_sentence_is_pegged_and_shown_as_it_was_read(text, cards, total):
    seat = Seat()
    *hand, starter = cards.split()
    reply = seat.do(f"hand red {text}")
    assert f"{' '.join(hand)}, with the starter {starter}." in reply.text and seat.scores == (total, 0)
    assert parse_cards(text) == parse_cards(cards)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("hand red 2 5s, 2 6s, 4 cut", "'2 5s' could be"),
        ("hand red TWO 5S, TWO 6S, 4 CUT", "'TWO 5S' could be"),
        ("hand red 2 5S 2 6S WITH 4 CUT", "'2 5S' could be"),
        ("hand red two 5s 6h 7d 8c", "'two 5s' could be"),
        ("hand red two 5, two 6, 4 cut", "'two 5'"),
        ("hand red two five, two six, four", "'two five'"),
        ("hand red 5's 6's 4 7 8", "how many"),
        ("hand red a 10, 4, 4, 3", "'a 10' could be"),
        ("hand red A 10, two 4s and a 5", "'A 10' could be"),
        ("hand red 5 5 6 cut 4 6", "before 'cut'"),
        ("hand red 5 | 5 5 J | 4", "More than one"),
        ("hand red 5 5 that", "'that'"),
        ("hand red 5 5 5 4th", "'4th'"),
        ("hand red 5 5 at 4", "'at'"),
        ("hand red 7 8 9 15", "15 is not a rank"),
        ("cut 4; show 5 5 J cut 4", "3 cards, not 4"),
        ("cut 3; name red Jack; show Jack 5 5 4 6", "a player or a card"),
        ("play a 5", "'a 5' could be"),
        ("play 3 K 2 15-2", "could be a score"),
        ("play K Q 5 25", "could be a score"),
        ("play 3 3 6-2", "could be a score"),
        ("play 7 8 (+2)", "could be a score"),
        ("play 3 K 3 (15-2)", "The count there is 16"),
        ("play 2 4 (6 2)", "scores 0"),
        ("play 2 (2) 4 (7)", "'(7)' is not the count"),
        ("play 4 (4) 5 (K)", "'(K)' is not the count"),
    ],
)
def test_a_line_that_can_be_read_two_ways_is_refused_with_its_words(line, cause):
    seat = Seat()
    reply = seat.do(line)
    assert reply.error == "cards" and cause in reply.text and seat.scores == (0, 0)


@pytest.mark.parametrize(
    ("line", "same_as"),
    [
        ("play 3 K 2 (15-2)", "play 3 K 2"),
        ("play 3 (3) K (13) 2 (15 for 2) 2 [17/2]", "play 3 K 2 2"),
        ("play K Q 5 (25-1)", "play K Q 5"),
        ("play 5 (K) 5 (2)", "play 5 K 5 2"),
        ("amend play K Q 5 (25) go go 7 8 (15-2)", "amend play K Q 5 go go 7 8"),
        ("show box 2 4 6 8 K", "show crib 2 4 6 8 K"),
        ("count 2H 4H 6H 8H KS in the box", "count 2H 4H 6H 8H KS crib"),
        ("show 2 4 6 8 with a flush", "show 2 4 6 8 flush"),
        ("show pair of 5s, J, 4", "show 5 5 J 4"),
        ("cut a 5", "cut 5"),
        ("throw a 5", "throw A 5"),
        ("throw two 5s", "throw 5 5"),
    ],
)
def test_other_ways_to_write_a_command(line, same_as):
    assert read(line) == read(same_as)


SUITS = {"C": ("clubs", "♣"), "D": ("diamonds", "♦"), "H": ("hearts", "♥"), "S": ("spades", "♠")}
NUMBERS = {2: "two", 3: "three", 4: "four"}
WITH_STARTER = [
    *("{hand}, {cut}", "{hand} and {cut}", "{hand} | {cut}", "{cut} | {hand}", "{hand} ({cut})"),
    *("{hand}, {cut} cut", "{hand}, cut {cut}", "{hand} with {cut} cut", "{cut} cut, {hand}"),
    *("{hand} with {cut} as the starter", "{hand} turn up {cut}", "starter {cut}, hand {hand}"),
]


class Writer:
    """Writes a hand in one person's random habits."""

    def __init__(self, dice):
        self.pick = dice.choice
        self.suits = self.pick([None, None, None, "letter", "sign", "word"])
        self.in_words, self.articles, self.quantities = (dice.random() < 0.5 for _ in range(3))
        self.case = self.pick([str, str, str, str.lower, str.upper, str.capitalize])

    def rank(self, card):
        return RANK_NAMES[card.rank - 1] if self.in_words else self.pick([card[0], card.face])

    def one(self, card):
        text = self.rank(card)
        if self.suits == "word" or (self.suits and self.in_words):
            text += f" of {SUITS[card.suit][0]}"
        elif self.suits:
            text += card.suit if self.suits == "letter" else SUITS[card.suit][1]
        return f"{'an' if card.rank in (1, 8) else 'a'} {text}" if self.articles else text

    def several(self, card, times):
        digit = [] if self.case is str.upper else [str(times)]  # "2 7S 9 8" is a two and a spade
        many = self.pick([NUMBERS[times], NUMBERS[times], *digit, *["a pair of"] * (times == 2)])
        ending = "es" if self.in_words and card.rank == 6 else self.pick(["s", "s", "'s", "’s"])
        return f"{many} {self.rank(card)}{ending}"

    def write(self, hand, starter):
        parts = [self.one(card) for card in hand]
        if self.quantities and not self.suits:
            alike = Counter(next(first for first in hand if first.rank == card.rank) for card in hand)
            parts = [self.several(card, n) if n > 1 else self.one(card) for card, n in alike.items()]
        between = self.pick([", ", ", ", " ", " and "])
        text = between.join(parts[:-1]) + self.pick([between, " and "]) * (len(parts) > 1) + parts[-1]
        return self.case(self.pick(WITH_STARTER).format(hand=text, cut=self.one(starter)))


def test_random_hands_in_random_words_are_read_rightly_or_refused():
    dice, refused, hands = random.Random(1), 0, 100 * int(os.environ.get("SEEDS", 40))
    for _ in range(hands):
        low = dice.randrange(0, 44, 4)
        *hand, starter = dice.sample(dice.choice([PACK, PACK[low : low + 12]]), 5)
        writer = Writer(dice)
        text = writer.write(hand, starter)
        *wanted, cut = (card if writer.suits else card[0] for card in (*hand, starter))
        try:
            *found, found_cut = read(f"count {text}").hand.cards
        except BadCards:
            refused += 1
            continue
        # Too many are refused when they are counted. Too few could pass, where the deal has a starter.
        refused += len(found) > 4
        assert len(found) > 4 or (sorted(found), found_cut) == (sorted(wanted), cut), text
    assert refused < hands / 5
