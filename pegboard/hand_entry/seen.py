"""The questions about what a camera could not tell: a card in doubt, the starter, and hand or crib."""

from collections.abc import Sequence

from pegboard.cards.card import Card
from pegboard.game.keys import RANK_KEYS, Key
from pegboard.game.values import replace
from pegboard.game.variants import CRIB_SIZE
from pegboard.hand_entry.answers import Answer, Question
from pegboard.hand_entry.draft import Draft

SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}


def in_words(card: Card) -> str:
    return f"{card.face} of {SUIT_NAMES[card.suit]}" if card.suit else card.face


def with_starter_among(draft: Draft, starters: Sequence[Card]) -> Draft:
    """The last of these takes the starter's place. If there are others, that is only for now."""
    held = list(draft.cards)
    held.remove(starters[-1])
    return replace(draft, cards=(*held, starters[-1]), starters=tuple(starters) if starters[1:] else ())


def with_cut(draft: Draft) -> Draft:
    """A refereed deal's starter has the rank that was cut. While a card is in doubt, it may yet have it."""
    matching = [card for card in draft.starters if draft.cut and card.may_be(draft.cut)]
    narrowed = with_starter_among(draft, matching) if matching else draft
    return replace(narrowed, starters=draft.starters) if draft.doubts else narrowed


def doubt_question(draft: Draft) -> Question:
    """Whether the first card that is in doubt was read rightly."""
    (card, other), settled = draft.doubts[0], replace(draft, doubts=draft.doubts[1:])
    yes, no = Answer("ok", "Yes", True, with_cut(settled)), Answer("go", "No, type them", False, "drop")
    if other not in draft.cards:
        cards = tuple(other if each == card else each for each in draft.cards)
        starters = tuple(other if each == card else each for each in draft.starters)
        mended = with_cut(replace(settled, cards=cards, starters=starters))
        no = Answer("go", f"No, {in_words(other)}", False, mended)
    return Question("cards", f"{in_words(card)}?", (yes, no))


def ask_starter(draft: Draft) -> Question | None:
    """Only if the points depend on it, or it is kept for a refereed deal's other hands."""
    totals = {with_starter_among(draft, [card]).count.total for card in draft.starters}
    if not draft.starters or (len(totals) == 1 and draft.verb != "show"):
        return None
    groups: dict[Key, list[Card]] = {}
    for card in draft.starters:
        groups.setdefault(RANK_KEYS[card.rank - 1], []).append(card)
    if len(groups) == 1:  # the rank has been typed, and its suit matters too
        groups = {"ok": [draft.starters[0]], "go": list(draft.starters[1:])}
    answers = []
    for key, cards in groups.items():
        says = Card(cards[0][0]) if cards[1:] else cards[0]  # a rank alone stands for several
        label = f"Another {says.face}" if key == "go" and cards[1:] else in_words(says)
        answers.append(Answer(key, label, says, with_starter_among(draft, cards)))
    return Question("starter", "Starter?", tuple(answers))


def ask_crib(draft: Draft) -> Question | None:
    """Only a flush of four scores in a hand and not in the crib."""
    if not draft.may_be_crib or draft.verb == "show" or len(draft.cards) <= CRIB_SIZE:
        return None
    hand, crib = replace(draft, may_be_crib=False), replace(draft, may_be_crib=False, crib=True)
    yes, no = Answer("ok", "Yes, so no flush", True, crib), Answer("go", "No, a hand", False, hand)
    return Question("crib", "The crib?", (yes, no)) if hand.count.total != crib.count.total else None
