"""What else a hand's points hang on: the claim, nobs and a flush."""

from pegboard.cards.refusals import BadCards
from pegboard.game.claims import WITH_PENALTIES, read_claim, settle
from pegboard.game.values import replace
from pegboard.hand_entry.draft import Answer, Blank, Draft, Question, yes_or_no
from pegboard.hand_entry.situation import Situation

FAR_OUT = 5  # a claim that is out by this much is more often a wrong key than a wrong count


def ask_claim(now: Situation) -> Draft | Blank:
    is_due = now.draft.claim is None and now.game.rules.claims != "friendly"
    return Blank("claim", now.draft) if is_due else now.draft


def _claimed(now: Situation) -> int | None:
    """19 is a way of saying nothing, but what was pegged is meant to the letter."""
    draft = now.draft
    if draft.claim is None or draft.verb in ("check", "amend"):
        return draft.claim
    return read_claim(draft.claim, now.size)


def ask_nobs(now: Situation) -> Draft | Question:
    draft = now.draft
    if draft.flush and draft.flush not in (now.size, now.size + 1):
        raise BadCards(
            f"{now.size} cards and the starter cannot be a flush of {draft.flush}. Check the cards."
        )
    count = now.count
    unproved = [each for each in count.unproved if draft.flush is None or each.flush == count.flush]
    if draft.nobs is not None or not any(each.nobs > count.nobs for each in unproved):
        return draft
    yes, no = ("Nobs, +1", replace(draft, nobs=True)), ("No nobs", replace(draft, nobs=False))
    return yes_or_no("nobs", "Nobs?", yes, no)


def ask_flush(now: Situation) -> Draft | Question:
    """Players say a flush unasked, unless the suits hint at one or a claim is wrong without it."""
    draft, count, claim = now.draft, now.count, _claimed(now)
    totals = {
        each.flush: count.total_with(each) for each in sorted(count.unproved) if each.nobs == count.nobs
    }
    if draft.flush is not None or not totals:
        return draft
    if all(card.suit for card in now.held):
        same = Answer("J", "Same suit", max(totals), replace(draft, flush=max(totals)))
        other = Answer("ok", "Another suit", count.flush, replace(draft, flush=0))
        return Question("flush", "Starter's suit?", (same, other))
    if claim is None or claim == count.total:
        return draft
    if claim < count.total and not settle(now.game.rules.claims, count.total, claim)[1]:
        return draft
    likeliest, *others = sorted(totals, key=lambda flush: totals[flush] != claim)
    answers = [Answer("J", f"Flush of {likeliest}", likeliest, replace(draft, flush=likeliest))]
    answers += [Answer("Q", f"Flush of {flush}", flush, replace(draft, flush=flush)) for flush in others]
    return Question("flush", "A flush?", (*answers, Answer("ok", "No flush", 0, replace(draft, flush=0))))


def ask_if_far_out(now: Situation) -> Draft | Question:
    draft, claim = now.draft, _claimed(now)
    if claim is None or draft.cards_confirmed or now.game.rules.claims not in WITH_PENALTIES:
        return draft
    if abs(claim - now.count.total) < FAR_OUT:
        return draft
    right = Answer("ok", "They are right", True, replace(draft, cards_confirmed=True))
    return Question(
        "cards", "Right cards?", (right, Answer("back", "Retype them", False, "retype")), draft.cards
    )
