"""Mending the records: who played a game, whether it counts, a name's spelling, and the date."""

from functools import partial

from pegboard.board.equipment import read_history
from pegboard.board.live_board import Board, Done
from pegboard.cards.refusals import AgainstRules
from pegboard.game import commands as say
from pegboard.game.people import Names, is_person, person
from pegboard.journal.changes import Note
from pegboard.journal.history import PastGame


def _finished(board: Board, number: int) -> PastGame:
    game = read_history(lambda: board.journal.ledger.game(number))
    if not (game and game.winner):
        raise AgainstRules(f"There is no finished game {number}. The history gives each game's number.")
    return game


def credit(board: Board, command: say.Credit) -> Done:
    past, colour, before = _finished(board, command.game), command.colour, board.game
    if colour not in past.names:
        raise AgainstRules(f"There was no {colour} in game {past.id}.")
    names = Names(**past.names).seating(colour, command.name)
    board.journal.note(Note(past.id, {each: names.said(each) for each in past.names}))
    board.seating.follow_credits(before)
    return Done(f"Game {past.id}: {', '.join(f'{names.said(c)} {n}' for c, n in past.scores.items())}.")


def leave_out(board: Board, command: say.LeaveOut) -> Done:
    past = _finished(board, command.game)
    board.journal.note(Note(past.id, left_out=command.left_out))
    return Done(f"Game {past.id} {'is left out of' if command.left_out else 'counts in'} the records.")


def rename(board: Board, command: say.Rename) -> Done:
    old, new = command.old, command.new
    for name in (old, new):
        if not is_person(name):
            raise AgainstRules(f"{name} is the board's word for a seat or a level. Use 'name' or 'credit'.")
    played_by = partial(board.journal.ledger.games_played_by, meanwhile=board.equipment.meanwhile)
    theirs, others = read_history(lambda: (played_by(old), played_by(new)))
    if person(old) != person(new) and (both := theirs & others):
        raise AgainstRules(f"{old} and {new} both played game {min(both)}, so they are two people.")
    played = len(theirs)
    if not (played or board.game.names.seat_of(old) or board.seating.next_names.seat_of(old)):
        raise AgainstRules(f"The board knows nobody called {old}. The history lists the players.")
    board.seating.rename(old, new)
    return Done(f"{old} is now {new}, in {played} {'game' if played == 1 else 'games'}.")


def set_clock(board: Board, command: say.SetClock, now: float) -> Done:
    """Games that were played since the start, with no date, get theirs now."""
    calendar = board.equipment.calendar
    calendar.believe(command.moment)
    for number, played_at in board.played_at.items():
        board.journal.note(Note(number, date=calendar.day(now - played_at)))
    board.played_at.clear()
    return Done(f"The clock is set. This is the card for {calendar.day()}.", None)
