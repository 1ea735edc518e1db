"""One game of model players, with its true scores kept apart from the board's."""

import random
from collections import Counter
from typing import Any

from pegboard.cards.card import JACK, Card
from pegboard.cards.hand import HandCount, count_cards
from pegboard.game.house import COLOURS, Colour
from pegboard.hand_entry.draft import Draft
from tools.deals import RealTurn, real_deal
from tools.model_players.fingers import MOVE_SECONDS, Fingers, Truth
from tools.model_players.habits import House, Slips, Style, Way

MIXED_WAYS: list[Way] = ["pegged", "button", "laid", "ok"]
MORE_WAYS: list[Way] = ["button", "check", "check", "picker", "picker check"]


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
        self._first_dealer: Colour = "red"
        self._true = Counter[Colour]()  # the scores, if no slip is made in this deal
        self._starter_was_used = True  # the last starter that the board was given has had a hand counted
        self._refereed_deal: int | None = None
        self._is_hurried = False  # heels and the play are pegged in one breath, and the starter comes after
        self._left_out = self._hand_was_skipped = False  # the last hand, and any in this deal

    def play(self) -> "Party":
        self.fingers.send(self._house.command)
        if self._tries(0.15):  # nobody has told the board
            self._dealer = self._first_dealer = self._colours[1]
        if self._house.cards == 5:
            self._true[self._seat(0)] = 3
        while not self.fingers.game.winner and not self._is_won():
            before = self._true.copy()
            if self._play_deal() == "misdeal":
                self._true = before
            else:
                self._dealer = self._seat(0)
            self._judge()
        return self

    def _tries(self, chance: float) -> bool:
        """Whether to do one of the things that only the style "everything" does."""
        return self._style == "everything" and self._dice.random() < chance

    def _mixes(self, chance: float) -> bool:
        return self._style in ("mixed", "everything") and self._dice.random() < chance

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

    def _truth(self, **about_a_hand: Any) -> Truth:
        deal = self.fingers.game.deal
        return {
            "dealer": self._dealer,
            "first_dealer": self._first_dealer,
            "starter": self._deal.starter[0],
            "heels": self._heels_pegged,
            "new_deal": deal.number == self._stale_deal,
            "misdeal": self._moves,
            "moves_in_deal": self._moves,
            "go": True,
            "played": [turn.card[0] for turn in self._deal.play if turn.card],
            "ranks": [],
        } | about_a_hand

    def _play_deal(self) -> str:
        board_deal = self.fingers.game.deal
        self._deal = real_deal(self._dice, self._house.players, self._house.cards - 2)
        self._stale_deal = board_deal.number if board_deal.entries and self.deals else None
        self._heels_pegged = self._starter_given = False
        self._moves, self._in_play, self._refereed_deal = 0, Counter[Colour](), None
        self.fingers.wait(self._dice.choice([5, 60]) if self._style == "everything" else 0)
        if self._tries(0.1):
            self._say_who_deals()
        if self._tries(0.03) and (self.deals or self._dealer == "red"):
            return self._misdeal()
        refereed = self._style == "refereed" or self._mixes(1 / 3)
        self._is_hurried = not refereed and self._tries(0.15)
        self._cut(refereed)
        for turn in self._deal.play:
            if not self._is_over():
                self._lay(turn, refereed)
            may_misdeal = not (self._is_hurried or self._is_over()) and (self.deals or self._dealer == "red")
            if may_misdeal and self._tries(0.004):
                self._refereed_deal = None
                return self._misdeal()
        untold = not self.deals and self._dealer != "red"
        if not self._is_over() and (untold or self._tries(0.05)):
            self._change_dealer()
        if self._is_hurried and not self._is_over():
            self._give_starter("ok")
        self._left_out = self._hand_was_skipped = False
        self.fingers.wait()
        for seat, held in enumerate(self._deal.hands):
            if not self._is_over():
                self._show(seat, held, refereed)
        return "played"

    def _say_who_deals(self) -> None:
        """After a hand of nothing the board cannot know that the deal is over, so they pass it first."""
        if self._left_out or (self._stale_deal and self._tries(0.3)):
            if self._stale_deal:
                self.fingers.press("menu", "A")
            if self.fingers.game.dealer == self._dealer:
                return
        self._change_dealer()

    def _change_dealer(self) -> None:
        self.fingers.press("menu", "2")
        self.fingers.answer(self._truth())

    def _misdeal(self) -> str:
        self.fingers.press("menu", "2")
        self.fingers.answer(self._truth(dealer=None))
        self._starter_was_used = self._starter_was_used or self._starter_given
        return "misdeal"

    def _cut(self, refereed: bool) -> None:
        fingers, starter = self.fingers, self._deal.starter
        is_entered = refereed or (not self._is_hurried and self._mixes(0.3))
        if starter.rank == JACK:
            self._earn(self._dealer, 2)
            self._moves += 1
            forgotten = fingers.slips(self._slips.heels_forgotten)
            if self._mixes(0.5) if is_entered else not forgotten:
                self._peg_before_the_show(self._dealer, 2)
                self._heels_pegged = True
        if is_entered and not fingers.game.winner:
            self._give_starter("go" if refereed else "ok")
            self._refereed_deal = fingers.game.deal.number if refereed else None

    def _give_starter(self, key: str) -> None:
        self.fingers.type([self._deal.starter])
        self.fingers.press(key)
        self.fingers.answer(self._truth())
        self._heels_pegged = self._starter_given = True
        self._starter_was_used = False

    def _lay(self, turn: RealTurn, refereed: bool) -> None:
        fingers, scorer = self.fingers, self._seat(turn.scorer)
        self._earn(scorer, turn.points)
        self._in_play[scorer] += turn.points
        self._moves += 1 if turn.points else 0
        if refereed and turn.card:
            fingers.type([turn.card])
            fingers.answer(self._truth())
        elif refereed and not fingers.slips(self._slips.go_forgotten):
            fingers.press("go")
        if not refereed or fingers.slips(self._slips.peg_from_habit):
            self._peg_before_the_show(scorer, turn.points)

    def _peg_before_the_show(self, colour: Colour, points: int) -> None:
        self.fingers.peg(colour, points, 0 if self._is_hurried else MOVE_SECONDS)

    def _show(self, seat: int, held: tuple[Card, ...], refereed: bool) -> None:
        owner, crib = self._seat(seat), seat == self._house.players
        count = count_cards((*held, self._deal.starter), crib)
        laid = {turn.card for turn in self._deal.play}
        skipped = self._left_out or self._hand_was_skipped
        way = self._way(count, was_laid=refereed and laid.issuperset(held) and not skipped)
        claim = self._claim(count, way)
        self._earn_claim(owner, count.total, claim)
        self._hand_was_skipped = skipped
        self._left_out = way == "left out" or (way == "pegged" and not count.total)
        if crib and self.fingers.slips(self._slips.crib_forgotten):
            return
        before = {colour: self._hand_points(colour) for colour in self._colours if colour != owner}
        self._enter(way, owner, crib, count, count.total if claim is None else claim)
        self.hands_astray += sum(
            max(0, self._hand_points(colour) - points) for colour, points in before.items()
        )

    def _hand_points(self, colour: Colour) -> int:
        game = self.fingers.game
        tally = game.tallies(game.open_moves)[game.colours.index(colour)]
        return tally.hand_points + tally.crib_points

    def _way(self, count: HandCount, was_laid: bool) -> Way:
        if count.total == 0 and self._tries(0.6):
            return "left out"
        if self._style in ("mixed", "everything"):
            way = self._dice.choice(MIXED_WAYS + MORE_WAYS if self._style == "everything" else MIXED_WAYS)
            return "ok" if way == "laid" and not was_laid else way
        if self._style == "buttons" or (self._style == "8 or more typed" and count.total < 8):
            return "pegged"
        return "laid" if was_laid else "button" if self._style in ("typed", "8 or more typed") else "ok"

    def _claim(self, count: HandCount, way: Way) -> int | None:
        """Miscounting is part of the game, and no slip at the keys."""
        is_checked = way in ("check", "picker check")
        if way in ("pegged", "left out") or (self._house.claims == "friendly" and not is_checked):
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

    def _enter(self, way: Way, owner: Colour, crib: bool, count: HandCount, claim: int) -> None:
        fingers, (*held, starter) = self.fingers, count.cards
        # Nobody stops to think that four of a suit are no flush in a crib.
        flush = 0 if fingers.slips(self._slips.flush_unsaid) else count_cards(count.cards).flush
        truth = self._truth(
            owner=owner, crib=crib, nobs=count.nobs > 0, flush=flush, claim=claim, pegged=claim
        )
        truth = {**truth, "ranks": sorted(card[0] for card in held)}
        if self._starter_given:  # to them it is the deal of the last cards, wherever the board filed those
            truth = {**truth, "new_deal": False}
        if way in ("pegged", "left out", "check", "picker check"):
            fingers.peg(owner, claim)
            if way in ("pegged", "left out") or fingers.game.winner not in (None, owner):
                return
        if way == "laid" and not flush and self._count_as_laid(truth):
            return self._mend_owner_and_kind(owner, crib, count, truth)
        cards = held if self._leaves_out_starter(len(held)) else [*held, starter]
        if way in ("picker", "picker check"):
            suited = self._dice.random() < 0.5
            picked = tuple(card if suited else Card(card[0]) for card in cards)
            draft = Draft(picked, "peg", owner) if way == "picker" else Draft(picked, "check")
            fingers.pick(
                Draft(draft.cards, draft.verb, draft.owner, flush=None if suited else flush or None), truth
            )
        else:
            self._type(cards, {"check": ["go", "2"], "ok": ["ok"]}.get(way, [f"{owner}+1"]), truth)
        self._starter_given = self._starter_was_used = True
        self._heels_pegged = self._heels_pegged or way not in ("check", "picker check")
        self._mend_owner_and_kind(owner, crib, count, truth)
        if self._tries(0.1) and not self._is_over():  # somebody doubts the count, and checks it
            self._type([*held, starter], ["go", "2"], truth)
            fingers.wait()
        return None

    def _type(self, cards: list[Card], ending: list[str], truth: Truth) -> None:
        fingers, refusals = self.fingers, len(self.fingers.refusals)
        fingers.type(cards)
        fingers.press(*(["go", str(truth["flush"])] if truth["flush"] else []), *ending)
        fingers.answer(truth)
        if len(fingers.refusals) > refusals and not fingers.verdict:
            fingers.give_up()

    def _leaves_out_starter(self, held: int) -> bool:
        if self._starter_given:
            return not self._mixes(0.3)
        # The board must ask for it. Four ranks that may be a hand with its starter are no such case.
        return self._starter_was_used and held == self._house.cards - 2 and self._tries(0.15)

    def _count_as_laid(self, truth: Truth) -> bool:
        """False if the board did not count the cards that they hold."""
        fingers = self.fingers
        fingers.press("ok")
        if fingers.asking and fingers.asking["about"] == "new_deal":  # a stray rank was taken for a starter
            fingers.press("undo", "undo")
            return False
        fingers.answer(truth)
        if fingers.verdict is None:
            return False
        if sorted(card[0] for card in fingers.verdict.count.cards[:-1]) == truth["ranks"]:
            self._starter_was_used = True
            return True
        fingers.press("back")
        return False

    def _mend_owner_and_kind(self, owner: Colour, crib: bool, count: HandCount, truth: Truth) -> None:
        """Only a hand of nothing that was left out can make the count name the wrong one."""
        fingers, verdict = self.fingers, self.fingers.verdict
        if verdict and self._style == "everything" and self._hand_was_skipped:
            fingers.wait(2.1)
            if verdict.crib != crib and verdict.count.total != count.total:
                fingers.press("go", "go", "ok")
                fingers.answer({**truth, "mend": "crib" if crib else "hand"})
            if verdict.colour != owner:
                fingers.press("go", "go", f"{owner}+1")
        fingers.wait(4 if self._style == "everything" else 0)
