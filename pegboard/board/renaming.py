"""Correcting a person's name in every game. Where that joins two people, it can be undone."""

from pegboard.board.equipment import read_history
from pegboard.board.live_board import Board, Done
from pegboard.cards.refusals import AgainstRules
from pegboard.game import commands as say
from pegboard.game.people import is_person, person
from pegboard.game.values import replace
from pegboard.journal.stored import Join
from pegboard.journal.wording import counted
from pegboard.language.writing import write

JOINS_KEPT = 10


def rename(board: Board, command: say.Rename) -> Done:
    old, new = command.old, command.new
    for name in (old, new):
        if not is_person(name):
            raise AgainstRules(f"{name} is the board's word for a seat or a level. Use 'name' or 'credit'.")
    theirs, others = _games_of(board, old, new)
    is_join = person(old) != person(new) and bool(others)
    if is_join and (both := theirs & others):
        raise AgainstRules(f"{old} and {new} both played game {min(both)}, so they are two people.")
    seat = board.game.names.seat_of(old)
    if not (theirs or seat or board.seating.next_names.seat_of(old)):
        raise AgainstRules(f"The board knows nobody called {old}. The history lists the players.")
    their_games, other_games = counted(len(theirs), "game"), counted(len(others), "game")
    seated_in = {board.game.number} if seat in board.game.colours else set()
    joined = [Join(old, new, tuple(sorted(theirs | seated_in)))] if is_join else []
    board.seating.rename(old, new)
    joins = board.journal.preferences.joins
    _keep(board, [*(replace(j, new=new) if person(j.new) == person(old) else j for j in joins), *joined])
    if not is_join:
        return Done(f"{old} is now {new}, in {their_games}.")
    undo = write(say.Unjoin(old))
    return Done(f"{old}, with {their_games}, is now {new}, who had {other_games}. To part them, say: {undo}")


def unjoin(board: Board, command: say.Unjoin) -> Done:
    joins = board.journal.preferences.joins
    join = next((each for each in reversed(joins) if person(each.old) == person(command.old)), None)
    if join is None:
        raise AgainstRules(
            f"{command.old} is not among the last {JOINS_KEPT} people who were joined to another."
        )
    games, (named_so_since, theirs) = frozenset(join.games), _games_of(board, join.old, join.new)
    if both := named_so_since & theirs & games:
        raise AgainstRules(f"{join.old} has since been credited with game {min(both)} too. Mend that first.")
    parted = counted(len(theirs & games), "game")
    board.seating.rename(join.new, join.old, games)
    # Whoever had been joined to the old name goes back with it.
    rest = [each for each in joins if each is not join]
    _keep(board, [replace(j, new=join.old) if j.new == join.new and games >= {*j.games} else j for j in rest])
    return Done(f"{join.old} and {join.new} are two people again. {join.old} has {parted}.")


def _games_of(board: Board, *names: str) -> list[set[int]]:
    journal = board.journal
    own = read_history(lambda: journal.ledger.games_played_by(names, board.equipment.meanwhile))
    others = map(journal.results.unwritten_games_of, names)
    return [games | more if more else games for games, more in zip(own, others, strict=True)]


def _keep(board: Board, joins: list[Join]) -> None:
    board.journal.prefer(replace(board.journal.preferences, joins=tuple(joins[-JOINS_KEPT:])))
