"""Entering and mending the result of a game on another board. None of it touches the game under way."""

import sqlite3
from collections.abc import Callable

from pegboard.board.live_board import Board, Done
from pegboard.cards.refusals import AgainstRules
from pegboard.game import commands as say
from pegboard.game.people import Names, check_person
from pegboard.game.values import replace
from pegboard.journal import results, wording
from pegboard.journal.faults import StorageError
from pegboard.journal.past_games import PastGame


def enter(board: Board, command: say.EnterResult) -> Done:
    today = board.equipment.calendar.day()

    def work(db: sqlite3.Connection) -> str:
        wrong = _stored(db, command.replaces) if command.replaces else None
        day = command.day or (wrong.date if wrong else today)
        if not (day or wrong):
            raise AgainstRules(
                "The board does not know the date. End the line with it, as in 'on 2026-03-14'."
            )
        result = results.Result(tuple(map(check_person, command.names)), command.scores, day)
        result.check()
        if wrong:
            results.put_in_place(db, wrong.id, replace(result, cards=wrong.cards, doubles=wrong.doubles))
        return _said(db, wrong.id if wrong else results.add(db, [result]))

    return _change(board, command, work)


def mend(board: Board, command: say.Credit | say.LeaveOut) -> Done:
    def work(db: sqlite3.Connection) -> str:
        game = _stored(db, command.game)
        if isinstance(command, say.LeaveOut):
            game.left_out = command.left_out
        elif command.colour in game.names:
            names = Names(**game.names).seating(command.colour, command.name)
            game.names = {colour: names.said(colour) for colour in game.names}
        else:
            raise AgainstRules(f"There was no {command.colour} in game {game.id}.")
        results.put_in_place(db, game.id, results.as_result(game))
        return _said(db, game.id)

    return _change(board, command, work)


def _change(board: Board, command: say.Errand, work: Callable[[sqlite3.Connection], str]) -> Done:
    try:
        text = board.journal.results.change(command, work, board.equipment.meanwhile)
    except StorageError as error:
        raise AgainstRules("That could not be saved, as the disk is failing. Try again later.") from error
    board.journal.revision += 1
    return Done(text, None)


def _stored(db: sqlite3.Connection, game: int) -> PastGame:
    for found in results.read_results(db, game):
        return found
    raise AgainstRules(f"There is no result {game} from another board. The history gives each one's number.")


def _said(db: sqlite3.Connection, number: int) -> str:
    game = _stored(db, number)
    when, left_out = (
        f", on {game.date}" if game.date else "",
        " It is left out of the records." * game.left_out,
    )
    return f"Game {number}{when}: {wording.game_words(game, str).headline}.{left_out}"
