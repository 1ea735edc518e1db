"""A deal that is entered wrongly and mended ends with the scores and records of the deal entered rightly."""

import os
import random
from contextlib import closing
from itertools import takewhile

import pytest

from pegboard.journal.database import Database
from pegboard.journal.history import History
from pegboard.journal.journal import Journal
from pegboard.table.table import Table
from tests.referee import PACK, Referee, hand_points

SLIPS = ["starter", "dealer", "owner", "cards", "flush", "claim", "repeated check"]
CLAIMS = [n for n in range(25) if n != 19]


class Deal:
    """One random deal. Each hand is shown in turn, pegged for its owner, or pegged by button and checked."""

    def __init__(self, dice, players, flush):
        self.dice, self.colours = dice, ["red", "blue", "green"][: 3 if players == 3 else 2]
        self.dealer = dice.choice(self.colours)
        moves = Referee(dice.random(), players).moves()
        (_, self.starter), *play = takewhile(lambda move: move[0] != "show", moves)
        self.play = [" ".join(move) for move in play] if dice.random() < 0.5 and not flush else []
        laid = [line[-2:] for line in self.play]
        self.spare = [card for card in dice.sample(PACK, 52) if card not in (self.starter, *laid)]
        self.hands = self._laid(players) if self.play else [self.draw(flush) for _ in range(players)]
        self.hands.append(self.draw())
        in_turn = dice.randint(0, players + 1)
        self.ways = ["show" if n < in_turn else dice.choice(["hand", "check"]) for n in range(players + 1)]
        seats = [*range(1, players + 1), players]
        self.owners = [self.after(self.dealer, seat) for seat in seats]
        self.claims = [self.claim_for(n) for n in range(players + 1)]

    def _laid(self, players):
        """Whose cards were whose, by following the turns."""
        table, hands = Table(Journal()), [[] for _ in range(players)]
        table.handle(f"new players {players}", 0)
        seat, out = 0, set()
        for line in self.play:
            if line == "go":
                out.add(seat)
            else:
                hands[seat].append(line[-2:])
                last = seat
            if not table.handle(line, 0).reply.game.count:
                seat, out = last, set()
            later = [(seat + step) % players for step in range(1, players + 1)]
            seat = next((each for each in later if each not in out and len(hands[each]) < 4), None)
        return hands

    def after(self, colour, places):
        return self.colours[(self.colours.index(colour) + places) % len(self.colours)]

    def draw(self, flush=False):
        plain = [card for card in self.spare if card[0] != "J" or not flush]
        suit = max("CDHS".replace(self.starter[1], ""), key=lambda s: sum(card[1] == s for card in plain))
        cards = [card for card in plain if card[1] == suit or not flush][:4]
        self.spare = [card for card in self.spare if card not in cards]
        return cards

    def claim_for(self, n):
        true = hand_points(self.hands[n], self.starter, n == len(self.hands) - 1)
        claim = self.dice.choice([true, true + 2, true - 2, self.dice.choice(CLAIMS)])
        return claim if claim in CLAIMS[1:] else 2


def hand_lines(way, owner, cards, claim):
    return {
        "show": [f"show {cards} claim {claim}"],
        "hand": [f"hand {owner} {cards} claim {claim}"],
        "check": [f"peg {owner} {claim}", f"check {owner} {cards}"],
    }[way]


def scripts(dice, players, slips):
    """The right lines and the wrong ones. In those, a number stands for the move of that hand."""
    deal = Deal(dice, players, flush="flush" in slips)
    starter = deal.spare.pop() if "starter" in slips else deal.starter
    dealer = deal.after(deal.dealer, 1) if "dealer" in slips else deal.dealer
    right = [f"dealer {deal.dealer}", f"cut {deal.starter}", *deal.play]
    wrong = [f"dealer {dealer}", f"cut {starter}", *deal.play]
    of_the_deal = [
        f"starter {deal.starter}{' heels' * (deal.starter[0] == 'J')}",
        f"amend dealer {deal.dealer}",
    ]
    of_the_deal = [line for line, slip in zip(of_the_deal, SLIPS, strict=False) if slip in slips]
    waiting = []
    for n, (way, owner, claim) in enumerate(zip(deal.ways, deal.owners, deal.claims, strict=True)):
        crib = " crib" * (n == players)
        if crib and way == "show":  # the deal passes with its crib
            wrong, waiting, of_the_deal = wrong + of_the_deal + waiting, [], []
        cards = " ".join(deal.hands[n]) + crib
        if "flush" in slips and not crib:
            cards = " ".join(card[0] for card in deal.hands[n]) + " flush plain"
        slip = dice.choice(slips)
        whole = cards.replace(" crib", f" {deal.starter} crib") if way == "show" else cards
        recheck = f"check {owner} {whole} pegged {claim}"
        typed, mends = (way, owner, cards, claim), []
        if slip == "owner" and way != "show":
            typed, mends = (way, deal.after(owner, 1), cards, claim), [(n, f"to {owner}")]
        elif slip == "cards" and not (deal.play and way == "show"):
            typed, mends = (way, owner, " ".join(deal.draw()) + crib, claim), [(n, f"cards {cards}")]
        elif slip == "flush":
            typed, mends = (way, owner, cards.replace(" flush", ""), claim), [(n, f"cards {cards}")]
        elif slip == "claim" and way != "check":
            typed, mends = (way, owner, cards, dice.choice(CLAIMS)), [recheck]
        elif slip == "claim":
            typed, mends = (way, owner, cards, claim + 2), [(n, f"points {claim}", "of the peg")]
        elif slip == "repeated check":
            mends = [recheck] * dice.randint(1, 2)
        if mends[:1] == [recheck]:  # a check names its owner, so the dealer must be right by then
            mends, of_the_deal = of_the_deal + mends, []
        right += hand_lines(way, owner, cards, claim)
        wrong += hand_lines(*typed) + waiting
        wrong, waiting = (wrong + mends, []) if dice.random() < 0.5 else (wrong, mends)
    return right, wrong + waiting + of_the_deal


def outcome(lines, folder):
    """The state and the players' records."""
    folder.mkdir()
    with closing(Database(folder)) as database:
        journal = Journal(database)
        table = Table(journal)
        for line in lines:
            if isinstance(line, tuple):
                line = amending(journal.current.game, lines, line)
            reply = table.handle(line, 0).reply
            assert not reply.error, (line, reply.text)
        journal.commit()
    state = reply.as_json()["state"]
    del state["back_pegs"]
    return state, History(folder).players()


def amending(game, lines, mend):
    n, how, *of_the_peg = mend
    entered = [line for line in lines[: lines.index(mend)] if isinstance(line, str)]
    hands = sum(line.startswith(("show", "hand", "peg")) for line in entered)
    backs = [back for back, move in enumerate(reversed(game.moves), 1) if move.hand]
    return f"amend {backs[hands - 1 - n] + len(of_the_peg)} {how}"


@pytest.mark.parametrize("claims", ["friendly", "tournament", "muggins"])
@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("slip", [*SLIPS, "several"])
def test_a_mended_deal_is_the_deal_entered_rightly(slip, players, claims, tmp_path):
    for seed in range(int(os.environ.get("SEEDS", 2))):
        dice = random.Random(f"{slip} {players} {claims} {seed}")
        right, wrong = scripts(dice, players, dice.sample(SLIPS, 3) if slip == "several" else [slip])
        start = f"new players {players} claims {claims}"
        mended = outcome([start, *wrong], tmp_path / f"mended-{seed}")
        assert mended == outcome([start, *right], tmp_path / f"right-{seed}"), (right, wrong)
