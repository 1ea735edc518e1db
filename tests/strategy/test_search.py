"""The search beside a plain solver, which shares only the opponent's hands and how each would be played."""

import random
from collections import Counter, defaultdict
from functools import cache

import numpy as np
import pytest
from pytest import approx

from pegboard import chances
from pegboard.cards.card import RANKS, Card
from pegboard.strategy import best_card, rank_cards
from pegboard.strategy.arguments import Needs
from pegboard.strategy.card_points import prospects
from pegboard.strategy.goal import Race
from pegboard.strategy.hidden_cards import at_the_table
from pegboard.strategy.hidden_cards.card_facts import Hands
from pegboard.strategy.hidden_cards.following import follow
from pegboard.strategy.hidden_cards.lookups import GO
from pegboard.strategy.hidden_cards.opponents import moves_made
from pegboard.strategy.hidden_cards.plays import Plays, after, turned
from pegboard.strategy.hidden_cards.reading import read
from pegboard.strategy.holdings import HOLDINGS, NUMBER, holding_of
from pegboard.strategy.play_seen import read_position
from tests.strategy.brute_force import ME, THEM, least_show, less, turns_with_a_choice
from tests.strategy.positions import EVERY_HAND, turns_of_deal

RANKS_OF = [tuple(Card(RANKS[rank]) for rank in holding) for holding in NUMBER]


class PlainSolver:
    """Tries every card, one at a time, and counts with the referee.

    A hand of theirs is its place in the reading, with the cards that it has left.
    """

    def __init__(self, asked, endgame, needs):
        position = read_position(*asked)
        followed = follow(position, Needs(*needs))
        self.endgame, self.reading, self.now = endgame, read(position, followed, EVERY_HAND), followed.now
        self.start = endgame.start._replace(needs=needs)
        self.cribs, nobs = Counter(), "J" + asked.starter.suit in asked.thrown
        for (low, high), share in zip(HOLDINGS[2], self.reading.throws, strict=True):
            if share:
                ranks = [card[0] for card in (*asked.thrown, asked.starter)] + [RANKS[low], RANKS[high]]
                self.cribs[least_show("".join(sorted(ranks))) + nobs] += share
        self.after_the_hands = cache(self.after_the_hands)

    def worth_of(self, card):
        hands = [
            (place, RANKS_OF[self.reading.hands.held[place]]) for place in self.reading.weights.nonzero()[0]
        ]
        return self.after(self.start, self.now, ME, card, hands)

    def after(self, state, plays, who, card, hands):
        """The results after this move, each times the chance of its hand."""
        state, plays = state.after(who, card), turned(after(plays, card.rank - 1 if card else GO))
        is_over = not state.hand and len(state.theirs) == 4
        if is_over and min(state.needs) > 0:
            state = state._replace(needs=state.pegged(state.last, bool(state.pile)))
        if is_over or min(state.needs) <= 0:
            return sum(self.reading.weights[place] * self.result(state, place) for place, _ in hands)
        if who == THEM:
            cards = [card for card in state.hand if card.value <= state.room] or [None]
            return max(self.after(state, plays, ME, card, hands) for card in cards)
        by_card = defaultdict(list)
        for (place, held), card in zip(hands, self.their_cards(plays, hands), strict=True):
            assert card in ([each for each in held if each.value <= state.room] or [None])
            by_card[card].append((place, less(held, card)))
        return sum(self.after(state, plays, THEM, *each) for each in by_card.items())

    def their_cards(self, plays, hands):
        places, held = np.array([(place, NUMBER[holding_of(cards)]) for place, cards in hands]).T
        theirs = Hands(self.reading.hands.kept[places], held, self.reading.hands.show[places])
        moves = moves_made(Plays(*np.array(plays)[:, None]), 0 * places, theirs, self.reading.kinds[places])
        return [None if move == GO else Card(RANKS[move]) for move in moves]

    def result(self, state, place):
        mine, theirs = state.needs
        if min(mine, theirs) <= 0:
            return mine <= 0
        return self.after_the_hands(mine - self.endgame.my_show, theirs - int(self.reading.hands.show[place]))

    def after_the_hands(self, mine, theirs):
        pones, dealers = (theirs, mine) if self.endgame.dealer else (mine, theirs)
        pone_wins = pones <= 0 or sum(
            share * chances(121 - pones, 121 - dealers + crib).win
            for crib, share in self.cribs.items()
            if crib < dealers
        )
        return 1 - pone_wins if self.endgame.dealer else pone_wins


class PlainPointsSolver(PlainSolver):
    def result(self, state, place):
        """My lead in the pegs."""
        return state.needs[THEM] - state.needs[ME]


@pytest.fixture
def every_hand(monkeypatch):
    def forget():
        for remembering in (at_the_table._look_ahead, prospects, best_card._standings):
            remembering.cache_clear()

    monkeypatch.setattr(at_the_table, "FINEST", EVERY_HAND)
    forget()
    yield
    forget()


def test_with_few_cards_left_every_worth_is_the_plain_solvers(every_hand):
    solved = 0
    for seed in range(8):
        for asked, _, endgame in turns_with_a_choice(seed, suits=True):
            if len(asked.hand) + 4 - len(endgame.start.theirs) <= 5:
                solver = PlainPointsSolver(asked, endgame, at_the_table.FAR_OFF)
                for each in rank_cards(*asked):
                    assert each.worth == approx(solver.worth_of(each.card), abs=1e-6), asked
                    solved += 1
    assert solved >= 20


def test_with_few_cards_left_every_chance_is_the_plain_solvers(every_hand):
    dice, in_doubt = random.Random(2), 0
    for seed in range(20):
        for asked, _, endgame in turns_with_a_choice(seed, suits=True):
            if len(asked.hand) + 4 - len(endgame.start.theirs) > 5:
                continue
            needs = dice.randint(1, 4) + dice.choice((0, endgame.my_show, 9)), dice.randint(1, 18)
            solver, position = PlainSolver(asked, endgame, needs), read_position(*asked)
            searched = at_the_table.CardChances(position, Needs(*needs)).in_race(
                Race("win", Needs(*needs), 0)
            )
            for each in rank_cards(*asked, (121 - needs[0], 121 - needs[1])):
                solved = solver.worth_of(each.card)
                assert searched[position.legal_ranks.index(each.card.rank - 1)] == approx(solved, abs=1e-6)
                assert each.chance == approx(solved, abs=at_the_table.CLOSE), (asked, needs)
                in_doubt += 0.05 < solved < 0.95
    assert in_doubt >= 30


def test_a_play_is_followed_as_the_referee_follows_it():
    goes = 0
    for seed in range(60):
        for dealer, asked in turns_of_deal(seed):
            position = read_position(*asked)
            now, their_turns, at_the_deal = follow(position, Needs(50, 60))
            assert (now.seat, now.my_need, now.their_need, now.pips) == (dealer, 50, 60, position.count)
            assert [turn.rank + 1 for turn in their_turns] == [card.rank for card in position.their_laid]
            heels = 2 * (asked.starter[0] == "J")
            assert at_the_deal.mine == 60 + position.pegs[not dealer] + heels * (not dealer)
            assert at_the_deal.theirs == 50 + position.pegs[dealer] + heels * dealer
            goes += None in asked.played
    assert goes > 50
