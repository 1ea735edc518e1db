"""Running the commands that take no step: mending the records, advice and practice."""

from functools import partial

from pegboard.board import other_boards, record_mends, renaming
from pegboard.board.live_board import Board, Done
from pegboard.cards.card import faces
from pegboard.cards.refusals import AgainstRules
from pegboard.coach import hints, practice
from pegboard.game import commands as say
from pegboard.game.game import Game
from pegboard.game.people import Names
from pegboard.game.values import replace
from pegboard.journal.results import FIRST_ID
from pegboard.language import narration
from pegboard.language.calls import call_hand


def run_errand(board: Board, errand: say.Errand, now: float) -> Done:
    match errand:
        case say.EnterResult():
            return other_boards.enter(board, errand)
        case say.Credit(game) | say.LeaveOut(game) if game > FIRST_ID:
            return other_boards.mend(board, errand)
        case say.Unjoin():
            return renaming.unjoin(board, errand)
        case say.Credit():
            return record_mends.credit(board, errand)
        case say.LeaveOut():
            return record_mends.leave_out(board, errand)
        case say.Rename():
            return renaming.rename(board, errand)
        case say.SetClock():
            return record_mends.set_clock(board, errand, now)
        case say.Hint() if not board.game.rules.real_cards:  # it was thought of ahead
            return _advice(errand, board.game)
        case say.Hint() | say.Advise() | say.Threw():
            return board.advice.result(errand, partial(_advice, errand, board.game), board.equipment.advising)
        case say.Practise(claim):
            return _practise(board, claim)
        case say.Skip():
            return board.skip(now)
    raise NotImplementedError(errand)


def _advice(errand: say.Hint | say.Advise | say.Threw, game: Game) -> Done:
    match errand:
        case say.Hint(cards):
            hint = hints.hint(game, cards)
            return Done(f"{hint.advice}. {hint.reason}", words=hint.reason, hint=hint.cards)
        case say.Advise(cards, colour):
            return Done(hints.advise(cards, game, colour))
        case say.Threw(colour, cards, seat):
            return Done(hints.throw_cost(game, colour, cards, seat))


def _practise(board: Board, claim: int | None) -> Done:
    now, verdict = board.journal.preferences.practice, None
    if claim is None:
        now = now if now.cards else practice.with_new_hand(now, board.equipment.dice)
        done = Done(f"Count {faces(now.cards[:-1])} with the starter {faces(now.cards[-1:])}.")
    elif not now.cards:
        raise AgainstRules("There is no hand to count. Say 'practice' for one.")
    else:
        now, verdict = practice.answered(now, claim)
        said = [narration.describe_count(verdict, Names()), narration.missed(verdict)]
        text = " ".join([*filter(None, said), f"Streak {now.streak}, best {now.best}."])
        done = Done(text, "right" if now.streak else "wrong", call_hand(verdict.count), verdict=verdict)
    board.journal.prefer(replace(board.journal.preferences, practice=now))
    return replace(done, practice=now)
