"""One game of model players, with its true scores kept apart from the board's."""

import random
from collections import Counter

from pegboard.cards.card import JACK, Card
from pegboard.cards.hand import HandCount, count_cards
from pegboard.game.house import COLOURS, Colour
from tools.deals import RealTurn, real_deal
from tools.model_players.entering import Entering
from tools.model_players.fingers import Fingers
from tools.model_players.habits import House, Slips, Style, Way

MIXED_WAYS: list[Way] = ["pegged", "number", "typed", "typed"]
MORE_WAYS: list[Way] = [
    "keypad",
    "command",
    "picker",
    "check",
    "check",
    "picker check",
    "camera",
    "camera",
    "camera check",
]


class Party:
    """`wrong` adds up how far out the scores were in each deal, for any reason."""

    def __init__(
        self, seed: int, style: Style, slips: Slips | None = None, house: House | None = None
    ) -> None:
        self._dice, self._style = random.Random(seed), style
        self._slips, self._house = slips or Slips(), house or House()
        self.fingers = Fingers(self._dice, self._slips)
        self.deals = self.wrong = 0
        self.hands_astray = self.play_astray = 0  # points that went to the wrong player
        self._colours = COLOURS[: 3 if self._house.players == 3 else 2]
        self._target = 61 if self._house.cards == 5 else 121
        self._dealer: Colour = "red"
        self._true = Counter[Colour]()  # the scores, if no slip is made in this deal
        self._refereed_deal: int | None = None

    def play(self) -> "Party":
        self.fingers.send(self._house.command)
        if self._house.cards == 5:
            self._true[self._seat(0)] = 3
        elif self._tries(0.15):  # nobody has told the board
            self._dealer = self._colours[1]
        while not self._is_over():
            before = self._true.copy()
            if self._play_deal():
                self._dealer = self._seat(0)
            else:
                self._true = before
            self._judge()
        return self

    def _tries(self, chance: float) -> bool:
        """Whether to do one of the things that only the style "everything" does."""
        return self._style == "everything" and self._dice.random() < chance

    def _seat(self, seat: int) -> Colour:
        places = min(seat + 1, self._house.players)
        return self._colours[(self._colours.index(self._dealer) + places) % len(self._colours)]

    def _earn(self, colour: Colour, points: int) -> None:
        if not self._is_won():
            self._true[colour] += points

    def _is_won(self) -> bool:
        return any(points >= self._target for points in self._true.values())

    def _is_over(self) -> bool:
        return self._is_won() or self.fingers.game.winner is not None

    def _judge(self) -> None:
        game = self.fingers.game
        self.deals += 1
        self.wrong += sum(abs(game.scores[c] - min(self._target, self._true[c])) for c in self._colours)
        self._true = Counter(game.scores)
        if self._refereed_deal is not None:
            # One player has the other's points when one has too many and the other too few.
            moves = [m for m in game.open_moves if m.deal == self._refereed_deal]
            moves = [m for m in moves if not (m.hand or m.is_penalty or m.parts[0][0] in ("peg", "heels"))]
            errors = [sum(m.points for m in moves if m.colour == c) - self._in_play[c] for c in self._colours]
            self.play_astray += max(0, min(max(errors), -min(errors)))

    def _play_deal(self) -> bool:
        """False for a misdeal."""
        fingers = self.fingers
        self._deal = real_deal(self._dice, self._house.players, self._house.cards - 2)
        self._in_play, self._refereed_deal = Counter[Colour](), None
        refereed = self._style == "refereed" or (
            self._style in ("mixed", "everything") and fingers.slips(1 / 3)
        )
        if self._tries(0.1):  # right or wrong, no points hang on the marker
            fingers.press("menu", "ok")
        self._cut(refereed)
        for turn in self._deal.play:
            if not self._is_over():
                self._interruption()
                self._lay(turn, refereed)
            if refereed and not self._is_over() and self._tries(0.004):
                self._mend_deal("A misdeal", "ok")
                self._refereed_deal = None
                return False
        fingers.wait()
        for seat, held in enumerate(self._deal.hands):
            if not self._is_over():
                self._interruption()
                self._show(seat, held, refereed)
        if refereed and fingers.is_refereed:  # the crib was left out, or a slip got in the way
            fingers.press("menu", "ok")
        return True

    def _interruption(self) -> None:
        """Things that must change no score."""
        fingers = self.fingers
        if self._tries(0.03):
            fingers.restart()
        elif self._tries(0.03):
            fingers.wait(self._dice.choice([13, 60, 2000]))
        elif fingers.game.moves and self._tries(0.03):
            fingers.send("undo")
            fingers.send("redo")

    def _mend_deal(self, label: str, *keys: str) -> None:
        self.fingers.press("menu")
        for line in ("Fix", "Cut", label):
            self.fingers.choose(line)
        self.fingers.press(*keys)

    def _cut(self, refereed: bool) -> None:
        fingers, starter = self.fingers, self._deal.starter
        heels = 2 if starter.rank == JACK else 0
        self._earn(self._dealer, heels)
        if not refereed:
            return fingers.peg(self._dealer, 0 if fingers.slips(self._slips.heels_forgotten) else heels)
        fingers.type([starter])
        fingers.press("go", "ok")
        if fingers.asking and fingers.asking["about"] == "dealer":
            is_mistaken = not heels and self._house.cards == 6 and self._tries(0.1)
            fingers.press(f"{self._seat(0) if is_mistaken else self._dealer}+1")
        if not fingers.game.deal.starter:  # a doubled key made it two ranks
            fingers.press("undo", "undo") if fingers.game.untouched else fingers.wait(60)
            fingers.press(starter[0], "go", "ok")
            fingers.answer({"dealer": self._dealer})
        if fingers.game.dealer != self._dealer and not fingers.game.winner:
            self._mend_deal(f"{self._dealer.upper()} dealt")
        self._refereed_deal = fingers.game.deal.number
        return None

    def _lay(self, turn: RealTurn, refereed: bool) -> None:
        fingers, scorer = self.fingers, self._seat(turn.scorer)
        self._earn(scorer, turn.points)
        self._in_play[scorer] += turn.points
        if refereed and turn.card:
            # They hear the refusal of a card that passes 31, and enter the goes that they left out.
            for _ in range(self._house.players):
                if fingers.game.phase == "play" and not fingers.game.fits(turn.card):
                    fingers.press(turn.card[0], "go")
            fingers.type([turn.card])
        elif refereed and not fingers.slips(self._slips.go_forgotten):
            fingers.press("go")
        if not refereed or fingers.slips(self._slips.peg_from_habit):
            fingers.peg(scorer, turn.points)

    def _show(self, seat: int, held: tuple[Card, ...], refereed: bool) -> None:
        owner, crib = self._seat(seat), seat == self._house.players
        count = count_cards((*held, self._deal.starter), crib)
        way = "typed" if refereed else self._way(count)
        claim = self._claim(count, way)
        self._earn_claim(owner, count.total, claim)
        if crib and self.fingers.slips(self._slips.crib_forgotten):
            return
        before = {colour: self._hand_points(colour) for colour in self._colours if colour != owner}
        entering = Entering(self.fingers, self._slips, self._tries, owner, crib, count, claim)
        if refereed:
            entering.at_a_refereed_show({turn.card for turn in self._deal.play}.issuperset(held))
        else:
            entering.by(way)
        self.hands_astray += sum(max(0, self._hand_points(c) - points) for c, points in before.items())

    def _hand_points(self, colour: Colour) -> int:
        game = self.fingers.game
        tally = game.tallies(game.open_moves)[game.colours.index(colour)]
        return tally.hand_points + tally.crib_points

    def _way(self, count: HandCount) -> Way:
        if count.total == 0 and self._tries(0.6):
            return "left out"
        if self._style in ("mixed", "everything"):
            return self._dice.choice(MIXED_WAYS + MORE_WAYS if self._style == "everything" else MIXED_WAYS)
        if self._style == "camera":
            return "camera"
        is_pegged = self._style == "buttons" or (self._style == "8 or more typed" and count.total < 8)
        return "pegged" if is_pegged else "typed"

    def _claim(self, count: HandCount, way: Way) -> int | None:
        """Miscounting is part of the game, and no slip at the keys."""
        is_checked = way in ("check", "picker check", "camera check")
        if way in ("pegged", "number", "left out") or (self._house.claims == "friendly" and not is_checked):
            return None
        if self._tries(0.25) and count.total <= 9:
            return max(0, count.total + self._dice.choice([-6, -2, -1, 1, 2, 4]))
        return count.total

    def _earn_claim(self, owner: Colour, total: int, claim: int | None) -> None:
        if claim is None or self._house.claims not in ("tournament", "muggins"):
            return self._earn(owner, total)
        self._earn(owner, min(claim, total))
        if claim > total or self._house.claims == "muggins":
            self._earn(self._colours[1 - self._colours.index(owner)], abs(claim - total))
        return None
