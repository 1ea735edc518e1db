"""Mending the records: who played a game, whether it counts, and the date."""

from pegboard.board.equipment import read_history
from pegboard.board.live_board import Board, Done
from pegboard.cards.refusals import AgainstRules
from pegboard.game import commands as say
from pegboard.game.people import Names
from pegboard.journal.changes import Note
from pegboard.journal.past_games import PastGame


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


def set_clock(board: Board, command: say.SetClock, now: float) -> Done:
    """Games that were played since the start, with no date, get theirs now."""
    calendar = board.equipment.calendar
    calendar.believe(command.moment)
    for number, played_at in board.played_at.items():
        board.journal.note(Note(number, date=calendar.day(now - played_at)))
    board.played_at.clear()
    return Done(f"The clock is set. This is the card for {calendar.day()}.", None)
