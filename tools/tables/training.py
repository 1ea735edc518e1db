"""Teaching the book of keeps and the book of cards, by rounds of practice."""

from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor

import numpy as np

from pegboard.strategy.arguments import DEALER, PONE, Needs
from pegboard.strategy.hidden_cards import card_facts, keep_book
from pegboard.strategy.hidden_cards.lookups import Array
from pegboard.strategy.hidden_cards.network import Network
from pegboard.strategy.hidden_cards.their_keeps import keeping_by
from pegboard.strategy.odds import LONGEST_RACE
from tools.tables.arrays import CORES
from tools.tables.learner import Learner
from tools.tables.lessons import CardLessons, KeepLessons, practise
from tools.tables.self_play import SECOND_WIDTH, WIDTH

KEEP_WIDTHS, CARD_WIDTHS = (128, 96, 64, 2 * keep_book.COUNTS), (WIDTH, SECOND_WIDTH, 1)
PARTS, SCORES_A_PART = 4, 48  # a round is played in parts, while the one before is learnt
HANDS_A_STEP, CHOICES_A_STEP = 128, 1024
KEEP_RATE, CARD_RATE = 0.002, 0.005
FORGETTING = 0.02
REVISED_AFTER = 24  # rounds: a lesson is dear to make and cheap to learn, so each is learnt three times
WARMING_UP = 3  # rounds
HEAD_ROOM, FOCUS = 16, 2  # a score is practised less by this power of each need, plus the room
DECIDED = 0.03  # how often a game that is all but decided is practised, beside an even one

Round = list[Future[list[tuple[KeepLessons, CardLessons]]]]


class Training:
    def __init__(self, dealer_wins: Array, seed: int) -> None:
        """`dealer_wins` gives the result of a deal that leaves the game open. It may be revised."""
        self.dealer_wins, self._dice = dealer_wins, np.random.default_rng(seed)
        self.keeps = Learner(keep_book.FIRST_ROWS[-1], KEEP_WIDTHS, FORGETTING, self._dice)
        self.cards = Learner(card_facts.FIRST_ROWS[-1], CARD_WIDTHS, FORGETTING, self._dice)
        needs = np.arange(1, LONGEST_RACE + 1)
        wins = dealer_wins[np.ix_(needs, needs)]
        weights = (4 * wins * (1 - wins) + DECIDED) / np.outer(needs + HEAD_ROOM, needs + HEAD_ROOM) ** FOCUS
        self._score_shares = weights.ravel() / weights.sum()

    def run(self, rounds: int) -> Iterator[int]:
        """Gives the number of each round as it ends."""
        latest: deque[list[tuple[KeepLessons, CardLessons]]] = deque(maxlen=REVISED_AFTER)
        with ThreadPoolExecutor(CORES) as pool:
            under_way = self._start_round(pool)
            for number in range(1, rounds + 1):
                played, under_way = under_way, self._start_round(pool)
                latest.append([lessons for part in played for lessons in part.result()])
                keeps, cards = zip(*latest[0], *latest[len(latest) // 2], *latest[-1], strict=True)
                pace = min(number / WARMING_UP, 1 - (number - 1) / rounds)
                self._teach(self.keeps, keeps, HANDS_A_STEP, KEEP_RATE * pace)
                self._teach(self.cards, cards, CHOICES_A_STEP, CARD_RATE * pace)
                yield number

    def hope(self, need: int) -> float:
        """Both seats' chances at this need each, added up. Sound books give a little over 1, for the weak."""
        return sum(keeping_by(self.keeps, seat, Needs(need, need)).average for seat in (PONE, DEALER))

    def forecast(self, longest: int) -> Array:
        """[dealer's need from 1, pone's need from 1]: the dealer's chance, as the book of keeps has it.

        Each seat expects to gain from the weaker of the field, and in the mean of the two that cancels.
        """

        def chance(dealer: int, pone: int) -> float:
            dealers = keeping_by(self.keeps, DEALER, Needs(dealer, pone)).average
            return (dealers + 1 - keeping_by(self.keeps, PONE, Needs(pone, dealer)).average) / 2

        needs = range(1, longest + 1)
        return np.array([[chance(dealer, pone) for pone in needs] for dealer in needs])

    def _start_round(self, pool: ThreadPoolExecutor) -> Round:
        """It plays by copies of the books, so that the same seed always gives the same result."""
        keeps, cards = (Network([each.copy() for each in book.arrays]) for book in (self.keeps, self.cards))
        scores = self._dice.choice(len(self._score_shares), (PARTS, SCORES_A_PART), p=self._score_shares)
        dealers, pones = np.divmod(scores, LONGEST_RACE)
        return [
            pool.submit(practise, needs + 1, keeps, cards, self.dealer_wins, dice)
            for needs, dice in zip(np.stack([pones, dealers], axis=1), self._dice.spawn(PARTS), strict=True)
        ]

    def _teach(
        self, book: Learner, parts: Sequence[KeepLessons | CardLessons], at_once: int, rate: float
    ) -> None:
        fields = [*map(np.concatenate, zip(*parts, strict=True))]
        for batch in np.array_split(self._dice.permutation(len(fields[0])), len(fields[0]) // at_once):
            some = type(parts[0])(*(field[batch] for field in fields))
            book.learn(some.told(), some.slope, rate)
