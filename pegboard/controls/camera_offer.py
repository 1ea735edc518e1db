"""Whether the cards that lie under the camera are offered as a hand. They take the screen only once."""

from pegboard.cards.card import ranks_of
from pegboard.controls.mode import Context, Mode
from pegboard.game.game import Game
from pegboard.game.variants import CRIB_SIZE
from pegboard.sight.watched import FROM_THE_START, LyingHand


class CameraOffer:
    def __init__(self, game: Game) -> None:
        self.hand: LyingHand | None = None
        self.is_fresh = False  # they have not been answered or lapsed, and no hand was counted while they lay
        self.is_dismissed = False
        self._number: int | None = None
        self._was_resumed = game.has_scored

    def see(self, hand: LyingHand | None, game: Game) -> None:
        self.hand = hand
        if hand and hand.number != self._number:
            # Cards that lay there through a restart may have been answered before it.
            # Ranks alone do not show that, since another hand may have the same.
            was_counted = any(move.hand and {*move.hand.cards} == {*hand.cards} for move in game.moves)
            is_left_over = hand.number == FROM_THE_START or (self._number is None and was_counted)
            self.is_fresh = not (self._was_resumed and is_left_over)
            self._number, self.is_dismissed = hand.number, False

    def unasked(self, context: Context) -> Mode | None:
        """The cards, if they are to take the screen by themselves."""
        self.is_fresh &= _takes_hands(context)
        return _tray(self.hand, context) if self.hand and self.is_fresh and not self.hand.tentative else None

    def by_ok(self, context: Context) -> Mode | None:
        """The cards, if OK at the scores brings them up: they may be the play, have lapsed or were undone."""
        if not self.hand or self.is_dismissed or context.refereeing or not _takes_hands(context):
            return None
        return None if _is_counted(self.hand, context.game) else _tray(self.hand, context)

    def hint(self, context: Context) -> str:
        """What to say of the cards, under the scores."""
        if self.by_ok(context):
            return "OK: the cards on the mat" if context.equipment.has_keypad else ""
        is_short = self.hand and self.is_fresh and not self.hand.tentative and not context.refereeing
        return "Only four cards are seen" if is_short else ""


def _takes_hands(context: Context) -> bool:
    game = context.game
    return game.rules.real_cards and not game.winner and (game.phase == "show" or not context.refereeing)


def _is_counted(hand: LyingHand, game: Game) -> bool:
    counted = (move.hand.cards for move in game.moves if move.hand)
    return any(
        ranks_of(cards) == ranks_of(hand.cards) and all(any(map(card.may_be, cards)) for card in hand.cards)
        for cards in counted
    )


def _tray(hand: LyingHand, context: Context) -> Mode | None:
    """None if the cards are too few for this game, or lack a refereed deal's starter."""
    from pegboard.controls.screens.seen_tray import SeenTray
    from pegboard.hand_entry.draft import Draft
    from pegboard.hand_entry.seen import with_cut, with_starter_among

    game, starters = context.game, [hand.starter] if hand.starter else list(hand.cards)
    sizes = {game.rules.hand_size, CRIB_SIZE}
    cut = game.deal.starter if context.refereeing else None
    if cut:
        sizes = {CRIB_SIZE if turn.crib else game.rules.hand_size for turn in game.turns_to_show}
    if not any(card.may_be(cut or card) for card in starters) or len(hand.cards) - 1 not in sizes:
        return None
    draft = Draft(hand.cards, doubts=tuple(hand.doubts.items()), may_be_crib=True, cut=cut)
    return SeenTray(with_cut(with_starter_among(draft, starters)))
