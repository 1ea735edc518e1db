"""A misdeal or a change of dealer spans a deal, so where that began must be known, or picked."""

from pegboard.game import commands as say
from pegboard.game.actions.dealing import began_here, three_for_last_at_stake
from pegboard.game.commands import Commands
from pegboard.game.entries import Pegged, Resumed
from pegboard.game.game import Game
from pegboard.game.house import Colour
from pegboard.game.scoring import Move
from pegboard.hand_entry.dealer import points_depend_on_dealer
from pegboard.hand_entry.known import Known, what_is_known
from pegboard.hand_entry.situation import laid_nothing

MOST_MOVES_IN_A_DEAL = 24


def moves_in_deal(game: Game) -> int | None:
    """None unless it is known where the deal began, and who is to deal it again."""
    known = what_is_known(game)
    if not (known.start_is_known and known.dealer == game.dealer and began_here(game)):
        return None
    return _moves_held(game)


def _moves_held(game: Game) -> int:
    return sum(move.deal == game.deal.number for move in game.open_moves)


def possible_first_moves(game: Game) -> list[Move]:
    """The latest first."""
    return sorted(game.open_moves, key=lambda move: (move.deal, move.entry))[::-1][:MOST_MOVES_IN_A_DEAL]


def misdeal_of_last(moves: int, game: Game) -> Commands:
    """Take back so many moves, and deal again. Cards that came before them were a finished deal's."""
    taken_back, entries = (say.Amend(1),) * moves, game.deal.entries
    if moves >= _moves_held(game) and not any(isinstance(entry, Resumed) for entry in entries):
        return (*taken_back, say.Misdeal(), say.DealerUnknown())
    if all(isinstance(entry, Pegged) for entry in entries):
        return (*taken_back, say.DealerUnknown())
    return (*taken_back, say.NextDeal(), say.DealerUnknown())


def dealer_mends(colour: Colour, game: Game) -> tuple[Commands, Commands | None]:
    """The commands if the board's deal is meant, and those for a later deal if that may be meant instead."""
    known, at_stake = what_is_known(game), three_for_last_at_stake(game)
    this_deal: Commands = (say.AmendDealer(colour, "first" if at_stake else None),)
    later_deal: Commands = (say.NextDeal(with_pegs=True), say.AmendDealer(colour))
    hidden_by_pegs = bool(known.pegs) or (known.any_pegs and not known.start_is_known)
    moves_points = points_depend_on_dealer(game) or (at_stake and colour != game.dealer)
    must_ask = (hidden_by_pegs and moves_points) or _only_nothing_may_be_left(game, known)
    return this_deal, later_deal if must_ask else None


def _only_nothing_may_be_left(game: Game, known: Known) -> bool:
    """A crib or a hand of nothing is often left out, so the deal may be over."""
    hands_left = (range(place.seat, game.rules.players) for place in known.places.possible)
    may_be_over = any(all(laid_nothing(game, seat) for seat in seats) for seats in hands_left)
    return may_be_over and bool(known.hands) and not known.pegs
