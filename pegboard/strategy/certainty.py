"""Proving that a card wins, or that it loses, whatever the opponent holds.

The search supposes that the opponent lays as most players would. It cannot tell a sure result from one that
an odd reply would change.
"""

from itertools import compress

from pegboard.strategy.arguments import PONE, Needs
from pegboard.strategy.holdings import (
    HAND_SIZE,
    HOLDINGS,
    JACK,
    PLACE,
    RANKS,
    Holding,
    holding_of,
    joined,
    rank_of,
    ways_to_deal,
    without,
)
from pegboard.strategy.play_seen import PlaySeen
from pegboard.strategy.tables import EMPTY_PILE, table

# A longer proof is given up, and the estimate stands. With more cards unseen, few proofs would end in time.
STEPS, FEW_STEPS = 600, 30
FEW_CARDS = 2


def surely_wins(position: PlaySeen, needs: Needs, rank: int) -> bool:
    """Whether I can go on to win without knowing their cards, however they play."""
    theirs = holding_of(position.their_laid)
    proof = _Proof(position, me_to_win=True)
    return proof.i_lay(rank, position.pile, holding_of(position.hand), theirs, position.unseen_by_goes, needs)


def surely_loses(position: PlaySeen, needs: Needs, rank: int) -> bool:
    """Whether they can go on to win with every hand that they may hold, however I play."""
    proof, theirs = _Proof(position, me_to_win=False), holding_of(position.their_laid)
    held = HAND_SIZE - len(theirs)
    return held <= FEW_CARDS and not any(
        proof.i_lay(
            rank, position.pile, holding_of(position.hand), theirs, [*map(holding.count, RANKS)], needs
        )
        for holding in compress(HOLDINGS[held], ways_to_deal(held, position.unseen_by_goes))
    )


class _Proof:
    """Each step says whether I win, when they may lay any card that `free` counts.

    `theirs` is the ranks that they have laid. Whatever is left in doubt goes against what is being proved.
    """

    def __init__(self, position: PlaySeen, me_to_win: bool) -> None:
        self._position, self._in_doubt, self._my_show = position, not me_to_win, position.my_show
        self._steps = STEPS if HAND_SIZE - len(position.their_laid) <= FEW_CARDS else FEW_STEPS
        self._habit, self._points, self._after = (
            table("pile_habit"),
            table("pile_points"),
            table("pile_after"),
        )

    def i_lay(
        self, rank: int, pile: int, hand: Holding, theirs: Holding, free: list[int], needs: Needs
    ) -> bool:
        needs = Needs(needs.mine - self._points[pile + rank], needs.theirs)
        return needs.mine <= 0 or self._their_turn(
            self._after[pile + rank], without(hand, rank), theirs, free, needs, i_said_go=False
        )

    def _my_turn(
        self, pile: int, hand: Holding, theirs: Holding, free: list[int], needs: Needs, they_said_go: bool
    ) -> bool:
        if fitting := {rank for rank in hand if self._habit[pile + rank]}:
            return any(self.i_lay(rank, pile, hand, theirs, free, needs) for rank in fitting)
        if not they_said_go:
            return self._their_turn(pile, hand, theirs, free, needs, i_said_go=True)
        needs = Needs(needs.mine - 1, needs.theirs)
        return needs.mine <= 0 or self._their_turn(EMPTY_PILE, hand, theirs, free, needs, i_said_go=False)

    def _their_turn(
        self, pile: int, hand: Holding, theirs: Holding, free: list[int], needs: Needs, i_said_go: bool
    ) -> bool:
        held = HAND_SIZE - len(theirs)
        if not held and not hand and pile == EMPTY_PILE:
            return self._wins_at_show(theirs, needs)
        self._steps -= 1
        if self._steps < 0:
            return self._in_doubt
        too_high = free.copy()
        for rank in compress(RANKS, free) if held else ():
            if self._habit[pile + rank]:
                too_high[rank] = 0
                left = Needs(needs.mine, needs.theirs - self._points[pile + rank])
                still_free = [*free[:rank], free[rank] - 1, *free[rank + 1 :]]
                if left.theirs <= 0 or not self._my_turn(
                    self._after[pile + rank], hand, (*theirs, rank), still_free, left, they_said_go=False
                ):
                    return False
        if sum(too_high) < held:  # they must have had a card that fits
            return True
        if not i_said_go:
            return self._my_turn(pile, hand, theirs, too_high, needs, they_said_go=True)
        needs = Needs(needs.mine, needs.theirs - 1)
        return needs.theirs > 0 and self._my_turn(
            EMPTY_PILE, hand, theirs, too_high, needs, they_said_go=False
        )

    def _wins_at_show(self, theirs: Holding, needs: Needs) -> bool:
        position = self._position
        i_am_out = self._my_show >= needs.mine
        if i_am_out and position.seat == PONE:
            return True
        their_show = table("show")[PLACE[joined(theirs, ())] * len(RANKS) + rank_of(position.starter)]
        if their_show >= needs.theirs:
            return False
        if i_am_out and their_show + self._most_for_suits(theirs) < needs.theirs:
            return True
        return self._in_doubt

    def _most_for_suits(self, theirs: Holding) -> int:
        """The flush and nobs that the suits seen so far allow them."""
        laid, cut = self._position.their_laid, self._position.starter.suit
        suits = {card.suit for card in laid if card.suit}
        flush = 0
        if len(suits) <= 1 and len(set(theirs)) == HAND_SIZE:
            flush = 4 if suits and cut and cut not in suits else 5
        wrong_jacks = sum(rank_of(card) == JACK and card.suit not in ("", cut) for card in laid) if cut else 0
        return flush + 1 if theirs.count(JACK) > wrong_jacks else flush
