"""Whose a hand is, and whether it has been counted already."""

from pegboard.cards.card import Card, ranks_of
from pegboard.game.entries import Counted, Hand
from pegboard.game.game import Game
from pegboard.game.house import Colour
from pegboard.game.scoring import Move
from pegboard.game.values import replace
from pegboard.hand_entry.draft import Answer, Draft, Question, which_player
from pegboard.hand_entry.situation import Situation


def owner_question(draft: Draft, game: Game) -> Question:
    return which_player("owner", "Whose cards?", game, {c: replace(draft, owner=c) for c in game.colours})


def find_owner(now: Situation) -> Draft | Question:
    draft, known = now.draft, now.known
    if draft.owner:
        return draft
    owner = known.dealer if draft.crib and known.next_owner else known.next_owner
    if owner is None or _who_just_had_these_counted(now) or _laid_other_cards(now, owner):
        return owner_question(draft, now.game)
    return replace(draft, owner=owner, in_turn=True)


def _laid_other_cards(now: Situation, owner: Colour) -> bool:
    """Then these are a later player's, or a slip in the play left the cards with the wrong player."""
    game, turn = now.game, now.game.turns_to_show[0]
    if not game.laid_hand(turn) or turn.seat == game.rules.players - 1 or now.draft.crib:
        return False
    return now.known.seat_that_laid(owner, now.held) is None


def ask_if_repeated(now: Situation) -> Draft | Question:
    """The same hand may have been sent twice, or from two phones."""
    draft, game = now.draft, now.game
    if draft.is_repeat is not None or draft.new_deal or draft.owner not in _who_just_had_these_counted(now):
        return draft
    another = replace(draft, is_repeat=False)
    if not any(isinstance(entry, Counted) for entry in game.deal.entries):
        about, label = "new_deal", "It is a new deal"
    elif now.known.any_pegs or game.rules.variant.hands_each > 1 or draft.crib is not None:
        about, label = "cards", "Peg this too"
    else:
        about, label, another = "crib", "It is the crib", replace(another, crib=True)
    answers = Answer("J", label, True, another), Answer("ok", "Pegged already", False, "drop")
    return Question(about, "Same hand again?", answers)


def _who_just_had_these_counted(now: Situation) -> list[Colour]:
    """In this deal, or in one that has only just ended."""
    deal, counts = now.game.deal, earlier_counts(now.game, now.draft.cards)
    return [move.colour for move, _ in counts if move.deal == deal.number or not deal.entries]


def earlier_counts(game: Game, cards: tuple[Card, ...]) -> list[tuple[Move, Hand]]:
    """Of these ranks, with or without their starter, in this deal and the last. The latest is first."""

    def is_the_same(hand: Hand) -> bool:
        *held, starter = hand.cards
        return ranks_of(held) == ranks_of(cards[: len(held)]) and all(map(starter.may_be, cards[len(held) :]))

    recent = (move for move in reversed(game.open_moves) if move.deal >= game.deal.number - 1)
    return [(move, move.hand) for move in recent if move.hand and is_the_same(move.hand)]
