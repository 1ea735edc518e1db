"""The next question about a whole hand, or else its command. What is sure is pegged with no question."""

from typing import Literal

from pegboard.cards.card import ranks_of
from pegboard.game import commands as say
from pegboard.game.actions.showing import nobs_taken
from pegboard.game.claims import WITH_PENALTIES, read_claim, settle
from pegboard.game.game import Game
from pegboard.game.keys import RANK_KEYS, Key
from pegboard.game.values import replace
from pegboard.game.variants import CRIB_SIZE
from pegboard.hand_entry.answers import Answer, Question
from pegboard.hand_entry.draft import Draft
from pegboard.hand_entry.last_moves import last_entered
from pegboard.hand_entry.seen import ask_crib, ask_starter, doubt_question

FAR_OUT = 5  # a claim that is out by this much is more often a wrong key than a wrong count

# A question that no list can answer, since a number is typed.
Blank = Literal["claim", "pegged"]


def next_question(draft: Draft, game: Game) -> Question | Blank | say.GameCommand:
    if draft.verb == "check" and (draft.owner is None or draft.claim is None):
        return "pegged"
    if draft.doubts:
        return doubt_question(draft)
    if repeat := _ask_if_repeated(draft, game):
        return repeat
    if draft.owner and draft.claim is None and game.rules.claims != "friendly":
        return "claim"
    # These come after the claim, since asking them hints at nobs or a flush.
    question = ask_starter(draft) or ask_crib(draft)
    question = question or _ask_nobs(draft, game) or _ask_flush(draft, game) or _ask_if_far_out(draft, game)
    return question or _command(draft, game)


def _command(draft: Draft, game: Game) -> say.GameCommand:
    owner, hand = draft.owner, draft.plain_hand
    if owner is None:
        return say.Count(hand)
    if draft.verb == "show":
        # A hand whose owner is not named follows a change of dealer.
        is_next = game.turns_to_show[0].colour == owner and not game.position.lost
        return say.Show(None if is_next else owner, hand)
    if not _takes_a_peg_back(draft):
        return say.PegHand(owner, hand)
    # Cards that are checked again are a crib if they were one before, or they would pass for another hand.
    last = last_entered(game, draft.cards, owner)
    return say.Check(owner, replace(hand, crib=True) if last and last.hand and last.hand.crib else hand)


def _takes_a_peg_back(draft: Draft) -> bool:
    """Where nothing was pegged, a check is simply a hand with a claim of nothing."""
    return draft.verb == "check" and draft.claim != 0


def _claimed(draft: Draft) -> int | None:
    """19 is a way of saying nothing, but what was pegged is meant to the letter."""
    if draft.claim is None or draft.verb == "check":
        return draft.claim
    return read_claim(draft.claim, len(draft.cards) - 1)


def _ask_if_repeated(draft: Draft, game: Game) -> Question | None:
    if draft.is_another_hand or draft.verb == "show" or _takes_a_peg_back(draft):
        return None
    last = next((move for move in reversed(game.moves) if move.hand), None)
    if not (last and last.hand and last.colour == draft.owner):
        return None
    (*held, starter), (*held_before, starter_before) = draft.cards, last.hand.cards
    if ranks_of(held) != ranks_of(held_before) or not starter.may_be(starter_before):
        return None
    again = Answer("ok", "Yes, another hand", True, replace(draft, is_another_hand=True))
    return Question("cards", "Same again?", (again, Answer("go", "No, it's pegged", False, "drop")))


def _ask_nobs(draft: Draft, game: Game) -> Question | None:
    """Nobs is offered afterwards, unless a verdict hangs on it or OK is to count the referee's next hand."""
    cannot_wait = _claimed(draft) is not None or draft.verb == "show"
    is_taken = draft.verb == "show" and nobs_taken(game.deal)
    if draft.nobs is not None or not (cannot_wait and draft.may_have_nobs) or is_taken:
        return None
    yes = Answer("ok", "Yes, nobs", True, replace(draft, nobs=True))
    return Question("nobs", "Nobs?", (yes, Answer("go", "No", False, replace(draft, nobs=False))))


def _ask_flush(draft: Draft, game: Game) -> Question | None:
    """A flush is offered afterwards, unless the claim is too high without it or would pay a penalty."""
    count, claim = draft.count, _claimed(draft)
    sizes = sorted({each.flush for each in count.unproved if each.nobs == count.nobs})
    if draft.flush is not None or claim is None or not sizes:
        return None
    if claim <= count.total and not settle(game.rules.claims, count.total, claim)[1]:
        return None
    return flush_question(draft, sizes)


def flush_question(draft: Draft, sizes: list[int]) -> Question:
    answers = [Answer(flush_key(n), flush_label(n, draft), n, draft.with_flush(n)) for n in sizes]
    return Question("flush", "A flush?", (*answers, Answer("go", "No flush", 0, replace(draft, flush=0))))


def flush_key(size: int) -> Key:
    return RANK_KEYS[size - 1]


def flush_label(size: int, draft: Draft) -> str:
    """The board cannot tell whether five cards are a hand or a crib, so it gives the players the rule."""
    return "Flush 4, not in crib" if size == 4 and len(draft.cards) == 5 else f"Flush {size}"


def other_suits(draft: Draft) -> list[tuple[str, Draft]]:
    """Each other thing that may be said of a counted hand's nobs and flush, with its label."""
    found = []
    if draft.may_have_nobs:
        found.append(("No nobs" if draft.nobs else "Add nobs", replace(draft, nobs=not draft.nobs)))
    for size in draft.flushes:
        is_said = size == draft.flush
        found.append(
            ("No flush" if is_said else flush_label(size, draft), draft.with_flush(0 if is_said else size))
        )
    if draft.count.flush == CRIB_SIZE == len(draft.cards) - 1 and not draft.flushes:  # its suits were given
        found.append(("No flush: a crib", replace(draft, crib=True)))
    return found


def _ask_if_far_out(draft: Draft, game: Game) -> Question | None:
    claim = _claimed(draft)
    if claim is None or draft.cards_are_right or not draft.owner or game.rules.claims not in WITH_PENALTIES:
        return None
    if abs(claim - draft.count.total) < FAR_OUT:
        return None
    right = Answer("ok", "Yes", True, replace(draft, cards_are_right=True))
    return Question("cards", "Right cards?", (right, Answer("go", "No, mend them", False, "retype")))
