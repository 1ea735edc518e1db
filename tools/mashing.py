"""Mashing the keys, with pauses of every length, to find a key whose meaning the screen does not show."""

import random
from collections.abc import Hashable, Iterator
from typing import NamedTuple

from pegboard.board.equipment import Equipment
from pegboard.cards.card import PACK, Card
from pegboard.cards.hand import count_cards
from pegboard.controls.presses import DOUBLE_TAP_SECONDS
from pegboard.game.game import Game
from pegboard.game.keys import COLOUR_KEYS, PAD_KEYS, PEGS
from pegboard.journal.journal import Journal
from pegboard.scene import Cards, Result, Scores
from pegboard.table.table import Table
from pegboard.views.screen import draw_screen
from tools.lying import lying

# Each is how a game stands, and which of a keypad and buttons the board has.
TABLES = [
    ("peg red 4", True, True),
    ("new claims muggins; peg red 4", True, True),
    ("new cards 5 claims learn to 21", True, True),
    ("new players 3 to 12", True, False),
    ("new players 4 claims tournament; peg blue 3", True, True),
    ("new to 9; peg red 4", False, True),
    ("cut K; play A 4 A 4 A 4 A", True, True),
    ("new against easy seed 3 claims muggins", True, True),
]
# Few phrases, so that different ways often lead to one screen.
_PHRASES = ["J 5 4 6 3", "J 5 4 6", "J 5", "5", "8", "4", "go 4", "go 2", "5 go ok", "8 ok", "menu 2"]
_SINGLE_KEYS = ["ok", "ok", "go", "back", "back", "undo", "menu", "red+1", "red+1", "red+2", "blue+1", "J"]
_ON_THE_MAT = ["JH 5H 4H 6H | 3C", "JH 5H 4H 6H 3C", "JH 5H 4H/4D 6H | 3C", "JH 5H 4H | 3C", None]
_PAUSES = [0.0, 0.0, 0.0, 0.5, 0.9, 1.5, 2.5, 4, 8, 13, 20, 40, 50, 100, 700]


class Masher:
    def __init__(self, table: int, dice: random.Random, has_camera: bool = False) -> None:
        script, has_keypad, has_buttons = TABLES[table]
        equipment = Equipment(has_keypad=has_keypad, has_buttons=has_buttons, dice=random.Random(0))
        self.journal, self.now, self._dice = Journal(), 0.0, dice
        self.table = Table(self.journal, equipment=equipment)
        self.keys = {*(PAD_KEYS if has_keypad else ()), *((*PEGS, "undo", "menu") if has_buttons else ())}
        self.log, self.has_camera = [script], has_camera
        for line in script.split("; "):
            self.table.handle(line, 0)

    @property
    def game(self) -> Game:
        return self.journal.current.game

    def phrase(self) -> list[str]:
        phrase = self._dice.choice(_PHRASES if self._dice.random() < 0.4 else _SINGLE_KEYS).split()
        if self._dice.random() < 0.05:
            phrase = [self._dice.choice(sorted(self.keys))]
        return [key for key in phrase if key in self.keys]

    def pause(self) -> None:
        """None, or longer than a double tap. Meanwhile the cards under any camera may change."""
        seconds = self._dice.choice(_PAUSES) * self._dice.uniform(1, 1.5) if self._dice.random() < 0.4 else 0
        self.now += seconds if seconds > DOUBLE_TAP_SECONDS else 0
        self.log += [f"({seconds:.1f} s)"] if seconds else []
        if self.has_camera and self._dice.random() < 0.15:
            cards = self._dice.choice(_ON_THE_MAT)
            self.log.append(f"[{cards}]")
            self.table.see(
                lying(cards, len(self.log), self._dice.random() < 0.2) if cards else None, self.now
            )
        while self.table.tick(self.now):
            pass

    def press(self, *keys: str) -> None:
        for key in keys:
            self.log.append(key)
            self.table.handle(f"press {key}", self.now)

    def screen(self) -> Hashable:
        """Its pixels, and for a list the lines that scrolling would show."""
        scene = self.table.scene(self.now)
        return draw_screen(scene).picture.tobytes(), getattr(scene.panel, "rows", ())

    def steps(self) -> Hashable:
        """The game, with the steps that undo and redo would lead to."""
        earlier = self.journal.step_before()[1].game if self._can_undo() else None
        return self.game, earlier, tuple(step.game for step in self.journal.undone()[:1])

    def _can_undo(self) -> bool:
        try:
            return bool(self.journal.step_before())
        except ValueError:
            return False


class Mashed(NamedTuple):
    compared: int  # presses that met a screen and a game which another way had led to
    faults: list[str]


def keys_with_two_meanings(table: int, seed: int, walks: int) -> Mashed:
    """A key's effect is the game afterwards, and what it types."""
    dice, compared, faults = random.Random(seed), 0, []
    met: dict[Hashable, tuple[Hashable, str]] = {}
    for walk in range(walks):
        masher = Masher(table, dice, has_camera=walk % 3 == 2)
        for key in _keys_of_a_walk(masher):
            masher.pause()
            before = masher.screen(), masher.steps(), key, masher.has_camera
            panel = masher.table.scene(masher.now).panel
            masher.press(key)
            # BACK and the end of a list or a notice lead to an earlier screen, which this one need not show.
            # Nor need it show the cards that wait under a camera.
            goes_back = key in ("back", "undo") or not isinstance(panel, Scores | Result | Cards)
            effect, way = (
                (masher.game, None if goes_back or masher.has_camera else masher.screen()),
                " ".join(masher.log),
            )
            first_effect, first_way = met.setdefault(before, (effect, way))
            compared += first_way != way
            if effect != first_effect:
                faults.append(f"{first_way} | {way}")
    return Mashed(compared, faults)


def _keys_of_a_walk(masher: Masher) -> Iterator[str]:
    for _ in range(12):
        yield from masher.phrase()


def hands_that_depend_on_the_past(table: int, seed: int, hands: int) -> list[str]:
    """After any mashing, a hand that is typed at the scores must peg just what its ranks are worth."""
    dice, faults = random.Random(seed), []
    for hand in range(hands):
        masher = Masher(table, dice, has_camera=hand % 3 == 2)
        masher.table.handle("new to 121 against nobody claims friendly", 0)
        for _ in range(dice.randrange(40)):
            masher.pause()
            masher.press(*masher.phrase())
        if dice.random() < 0.5:
            masher.table.handle("hand red J 5 4 6 3 nobs", masher.now)
        _back_to_the_scores(masher)
        game, owner = masher.game, dice.choice(masher.game.colours)
        if game.winner or not game.rules.real_cards or game.rules.claims != "friendly":
            continue
        ranks = _some_ranks(dice, dice.choice([game.rules.hand_size, 4]) + 1)
        masher.press(*ranks, *([f"{owner}+5"] if "undo" in masher.keys else ["go", COLOUR_KEYS[owner]]))
        if (asking := masher.table.controls.asking()) and asking.about == "cards":
            masher.press("ok")
        worth = count_cards([Card(rank) for rank in ranks]).total
        expected = {c: min(n + worth * (c == owner), game.target) for c, n in game.scores.items()}
        if masher.game.scores != expected:
            faults.append(" ".join(masher.log))
    return faults


def _some_ranks(dice: random.Random, count: int) -> list[str]:
    """Often those that were mashed."""
    mashed = ["J", "5", "4", "6", "3"][:count]
    return mashed if dice.random() < 0.5 else [card[0] for card in dice.sample(PACK, count)]


def _back_to_the_scores(masher: Masher) -> None:
    """Or to a count, from which a rank starts typing too. Refereeing is stopped."""
    panel = masher.table.scene(masher.now).panel
    is_a_count = isinstance(panel, Cards) and panel.title.endswith("'s cards")
    if masher.game.deal.starter or not is_a_count:
        masher.now += 200
        masher.table.tick(masher.now)
    if getattr(masher.table.scene(masher.now).panel, "prompt", ""):
        masher.press("menu", "3")
