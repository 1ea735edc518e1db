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
from pegboard.hand_entry.draft import Blank, Draft, Question
from pegboard.hand_entry.replayed import answers_to, follow_answers
from pegboard.journal.journal import Journal
from pegboard.table.replies import Reply
from pegboard.table.table import Table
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
    if about in ("claim", "pegged") and true is None:  # a slip led there, and no hand is being entered
        return None
    if about == "claim":
        return [*number_keys(truth["claim"]), "ok"]
    if about == "pegged":
        is_offered = (asking.get("player"), answers.get("ok")) == (truth["owner"], true)
        return ["ok"] if is_offered else [COLOUR_KEYS[truth["owner"]], *number_keys(truth["pegged"]), "ok"]
    if about == "starter" and not answers:
        return [truth["starter"]]
    if about == "flush" and true not in answers.values() and truth["crib"] and true == 4:
        true = 0
    for wanted in (true, None) if about in ("starter", "misdeal") else (true,):
        for key, says in answers.items():
            if says == wanted and type(says) is type(wanted):
                return [key]
    return None


class Fingers:
    def __init__(self, dice: random.Random, slips: Slips) -> None:
        self._dice, self._slips = dice, slips
        self._journal, self._now = Journal(), 0.0
        self._table = Table(self._journal)
        self.log: list[str] = []  # all that was sent, for finding a fault again
        self.presses = 0  # until the game is won
        self.refusals: list[str] = []
        self.asking: Mapping[str, Any] | None = None
        self.verdict: Verdict | None = None  # of the last reply

    @property
    def game(self) -> Game:
        return self._journal.current.game

    def wait(self, seconds: float = MOVE_SECONDS) -> None:
        self._now += seconds

    def send(self, line: str) -> None:
        self.log.append(line.removeprefix("press "))
        self._hear(self._table.handle(line, self._now).reply)

    def _hear(self, reply: Reply | None) -> None:
        assert reply
        self.asking, self.verdict = reply.asking.as_json() if reply.asking else None, reply.verdict
        if reply.error and reply.error != "game-over":
            self.refusals.append(reply.text)

    def press(self, *keys: str) -> None:
        for key in keys:
            self.wait(PRESS_SECONDS)
            self.presses += not self.game.winner
            self.send(f"press {key}")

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
        if self.slips(self._slips.wrong_key):
            self.press(self._dice.choice([other for other in neighbours if other != key]))
            if self.slips(0.5):
                return
            self.press(erase)
        self.press(key)
        if self.slips(self._slips.doubled_press):
            self.press(key)
            if self.slips(0.5):
                self.press(erase)

    def answer(self, truth: Truth) -> None:
        """Until nothing more is asked. After a refusal, what was typed is left to lapse."""
        refusals = len(self.refusals)
        for _ in range(MOST_QUESTIONS):
            if self.asking is None or self.asking["about"] == "number" or len(self.refusals) > refusals:
                break
            if keys := true_keys(self.asking, self._with_what_is_shown(truth)):
                self.press(*keys)
            else:
                self.refusals.append(f"{self.asking} lacks the true answer")
        if self.asking:
            self.give_up()

    def give_up(self) -> None:
        self.wait(200)
        self.asking = None

    def _with_what_is_shown(self, truth: Truth) -> Truth:
        """Whether cards on the screen are the right ones is seen, and not known beforehand."""
        if not self.asking or self.asking["about"] not in ("cards", "play"):
            return truth
        panel = self._table.scene(self._now).panel
        shown = sorted(card[0] for card in getattr(panel, "cards", ()))
        played = [card[0] for card in getattr(panel, "play", ())]
        return {**truth, "cards": shown in ([], truth["ranks"]), "play": played == truth["played"]}

    def pick(self, draft: Draft, truth: Truth) -> None:
        """As the page does: every answer so far is sent again with the cards."""
        answers: list[str] = []
        self.log.append(f"[pick {draft.verb} {draft.owner} {' '.join(draft.cards)}]")
        try:
            while isinstance(asked := follow_answers(draft, self.game, answers), Question | Blank):
                answers.append(self._picked_answer(asked, truth))
                self.log.append(f"[{asked.about} {answers[-1]}]")
        except Refusal as refusal:
            return self.refusals.append(str(refusal))
        if not isinstance(asked, str):
            self._hear(self._table.take_step(asked, self.game, self._now).reply)
        return None

    def _picked_answer(self, asked: Question | Blank, truth: Truth) -> str:
        if asked.about == "claim":
            return str(truth["claim"])
        if asked.about == "pegged":
            return f"{COLOUR_KEYS[truth['owner']]} {truth['pegged']}"
        if isinstance(asked, Question):
            shown, played = sorted(card[0] for card in asked.cards[:-1]), [card[0] for card in asked.play]
            truth = {**truth, "cards": shown in ([], truth["ranks"]), "play": played == truth["played"]}
        keys = true_keys({"about": asked.about, "answers": answers_to(asked, self.game)}, truth)
        return keys[0] if keys else "no true answer"
