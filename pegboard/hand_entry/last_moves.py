"""Finding one of the last moves: the peg that a check is about, or a move that is being mended."""

from pegboard.cards.card import Card, ranks_of
from pegboard.cards.refusals import AgainstRules
from pegboard.game.entries import Entry, Pegged
from pegboard.game.game import Game
from pegboard.game.house import Colour
from pegboard.game.scoring import Move
from pegboard.game.values import Value


def last_entered(game: Game, cards: tuple[Card, ...], colour: Colour | None) -> Move | None:
    """The last peg by button, or count of these very cards. With a colour, that player's."""
    for move in reversed(game.moves):
        is_these_cards = move.hand and ranks_of(move.hand.cards) == ranks_of(cards)
        is_a_peg = isinstance(_entry_of(move, game), Pegged) and move.points > 0
        if (is_these_cards or is_a_peg) and move.colour == (colour or game.winner or move.colour):
            return move
    return None


def last_pegged(game: Game, cards: tuple[Card, ...], colour: Colour | None) -> tuple[Colour, int] | None:
    """Whose that move was, and how much they pegged or claimed in it."""
    move = last_entered(game, cards, colour)
    if move is None:
        return None
    return move.colour, move.hand.claim if move.hand and move.hand.claim is not None else move.parts[-1][1]


class HeldMove(Value, frozen=True):
    """A move that is known by its own entry, since later moves change its distance from the end."""

    move: Move
    entry: Entry

    def back_in(self, game: Game) -> int:
        """Its number for `amend`, where 1 is the latest."""
        for back, move in enumerate(reversed(game.moves), 1):
            # Two pegs may be equal, so only the very same entry will do.
            if _entry_of(move, game) is self.entry and move.is_penalty == self.move.is_penalty:
                return back
        raise AgainstRules("That move has changed. Pick it again, under Fix a mistake.")


def hold(move: Move, game: Game) -> HeldMove:
    return HeldMove(move, _entry_of(move, game))


def _entry_of(move: Move, game: Game) -> Entry:
    return game.deal_of(move).entries[move.entry]
