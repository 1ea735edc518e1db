"""A model player's hands on the keys and on the page's picker, with time passing."""

import random
from collections.abc import Mapping, Sequence
from typing import Any

from pegboard.cards.card import RANKS, Card
from pegboard.cards.refusals import Refusal
from pegboard.game.game import Game
from pegboard.game.house import Colour
from pegboard.game.keys import COLOUR_KEYS
from pegboard.game.step import Verdict
from pegboard.game.values import replace
from pegboard.journal.journal import Journal
from pegboard.sight.watched import FROM_THE_START, LyingHand
from pegboard.table.replies import Reply
from pegboard.table.table import Table
from pegboard.web.picking import asked_of, offers_after
from pegboard.web.schema import Picked, PickQuestion
from tools.model_players.habits import Slips

# The true answer to each thing that may be asked, by `about`.
Truth = Mapping[str, Any]

PRESS_SECONDS = 0.5
MOVE_SECONDS = 4.0
MOST_QUESTIONS = 12


def number_keys(number: int) -> list[str]:
    if number in (0, 10):
        return ["T" if number else "go"]
    return [{"0": "T", "1": "A"}.get(digit, digit) for digit in str(number)]


def true_keys(asking: Mapping[str, Any], truth: Truth) -> list[str] | None:
    """None if the question does not hold the true answer."""
    about, answers = asking["about"], asking["answers"]
    true = truth.get(about)
    if about == "claim":
        return [*number_keys(truth["claim"]), "ok"]
    if about == "pegged":
        is_offered = (asking.get("player"), answers.get("ok")) == (truth["owner"], true)
        return ["ok"] if is_offered else [COLOUR_KEYS[truth["owner"]], *number_keys(truth["pegged"]), "ok"]
    if about == "starter":  # a rank alone stands for several cards
        return next(([key] for key, says in answers.items() if truth["starter"].startswith(says)), None)
    return next(([key] for key, says in answers.items() if says == true and type(says) is type(true)), None)


class Fingers:
    def __init__(self, dice: random.Random, slips: Slips) -> None:
        self._dice, self._slips = dice, slips
        self._journal, self._now = Journal(), 0.0
        self._table = Table(self._journal)
        self._lying: LyingHand | None = None
        self._hands_laid = 0
        self.log: list[str] = []  # all that was sent, for finding a fault again
        self.presses = 0  # until the game is won
        self.refusals: list[str] = []
        self.asking: Mapping[str, Any] | None = None
        self.verdict: Verdict | None = None  # of the last reply that had one, since `begin_hand`

    @property
    def game(self) -> Game:
        return self._journal.current.game

    @property
    def is_refereed(self) -> bool:
        """Whether the scores say whose turn it is, once the screen has come to rest."""
        self.wait(60)
        self._table.tick(self._now)
        return bool(getattr(self._table.scene(self._now).panel, "prompt", ""))

    def wait(self, seconds: float = MOVE_SECONDS) -> None:
        self._now += seconds

    def restart(self) -> None:
        self.log.append("[restart]")
        self._table = Table(self._journal, now=self._now)
        self._table.see(self._lying and replace(self._lying, number=FROM_THE_START), self._now)

    def lay(self, cards: tuple[Card, ...], starter: Card | None, doubts: dict[Card, Card]) -> None:
        """Under the camera, where they lie until the next are laid. That takes a while."""
        self._table.see(None, self._now)
        self.wait()
        self._hands_laid += 1
        self._lying = LyingHand(self._hands_laid, cards, starter, doubts)
        self.log.append(f"[{self._lying}]")
        self._table.see(self._lying, self._now)
        self.asking = None

    @property
    def seen(self) -> tuple[Card, ...]:
        return self._table.scene(self._now).seen or ()

    def send(self, line: str) -> None:
        self.log.append(line.removeprefix("press "))
        self._hear(self._table.handle(line, self._now).reply)

    def _hear(self, reply: Reply | None) -> None:
        assert reply
        self.asking = reply.asking.as_json() if reply.asking else None
        self.verdict = reply.verdict or self.verdict
        if reply.error and reply.error != "game-over":
            self.refusals.append(reply.text)

    def begin_hand(self) -> None:
        self.verdict = None

    def press(self, *keys: str) -> None:
        for key in keys:
            self.wait(PRESS_SECONDS)
            self.presses += not self.game.winner
            self.send(f"press {key}")

    def choose(self, label: str) -> None:
        """Press the key beside the first line of a list that begins so."""
        rows = getattr(self._table.scene(self._now).panel, "rows", ())
        keys = [key for key, words in rows if words.startswith(label)]
        if keys:
            self.press(keys[0])
        else:
            self.refusals.append(f"No line begins {label!r} in {rows}")

    def slips(self, chance: float) -> bool:
        return self._dice.random() < chance

    def peg(self, colour: Colour, points: int, pause: float = MOVE_SECONDS) -> None:
        fives, rest = divmod(points, 5)
        for size in [5] * fives + [2] * (rest // 2) + [1] * (rest % 2):
            self._slipping(f"{colour}+{size}", [f"{colour}+{other}" for other in (1, 2, 5)], "undo")
        self.wait(pause)

    def type(self, cards: Sequence[Card]) -> None:
        for card in cards:
            self._slipping(card[0], list(RANKS), "back")

    def _slipping(self, key: str, neighbours: list[str], erase: str) -> None:
        is_wrong = self.slips(self._slips.wrong_key)
        if is_wrong and not self._unwanted(self._dice.choice([n for n in neighbours if n != key]), erase):
            return
        self.press(key)
        if self.slips(self._slips.doubled_press):
            self._unwanted(key, erase)

    def _unwanted(self, key: str, erase: str) -> bool:
        """Press a key by mistake. True if that is noticed, and taken back."""
        self.press(key)
        if is_noticed := self.slips(0.5):
            self.press(erase)
        return is_noticed

    def answer(self, truth: Truth) -> None:
        """Until nothing more is asked, or there is only an offer that is not true."""
        refusals = len(self.refusals)
        for _ in range(MOST_QUESTIONS):
            if self.asking is None or len(self.refusals) > refusals:
                return
            keys = true_keys(self.asking, truth)
            if keys is None:
                if self.asking["answers"] != {"ok": True}:
                    self.refusals.append(f"{self.asking} lacks the true answer")
                return
            self.press(*keys)

    def pick(self, picked: Picked, truth: Truth) -> None:
        """As the page does: each answer is the next thing to post."""
        self.log.append(f"[{picked}]")
        try:
            while isinstance(asked := asked_of(picked, self.game), PickQuestion):
                picked = _answered(picked, asked, truth)
        except Refusal as refusal:
            return self.refusals.append(str(refusal))
        self._hear(self._table.take_step((asked,), self.game, self._now).reply)
        if self.verdict and (self.verdict.count.flush, self.verdict.count.nobs) != (
            truth["flush"],
            truth["nobs"],
        ):
            offers = [offer.then for offer in offers_after(picked, self.verdict, self.game) if offer.then]
            true = next(
                (
                    each
                    for each in offers
                    if each.flush == truth["flush"] or (each.nobs and not truth["flush"])
                ),
                None,
            )
            return (
                self.pick(true, truth) if true and not picked.mends else self.refusals.append("No true offer")
            )
        return None


def _answered(picked: Picked, asked: PickQuestion, truth: Truth) -> Picked:
    if asked.about in ("claim", "pegged"):
        return replace(picked, owner=truth["owner"], claim=truth[asked.about])
    answers = [answer.then for answer in asked.answers if answer.then]
    true = (
        each for each in answers if asked.about == "cards" or getattr(each, asked.about) == truth[asked.about]
    )
    return next(true)
