"""Counting hands into a game: show, hand and count."""

from pegboard.cards.card import Card, better_known
from pegboard.cards.refusals import AgainstRules, BadCards
from pegboard.game import commands as say
from pegboard.game.actions.dealing import pass_deal
from pegboard.game.actions.replaying import with_missed_goes, with_play
from pegboard.game.claims import check_decidable, read_claim
from pegboard.game.entries import Counted, Deal, Hand, Starter
from pegboard.game.game import Game, Turn
from pegboard.game.house import Colour
from pegboard.game.scoring import Move, count_as_said, recount
from pegboard.game.step import Step, Verdict, perform
from pegboard.game.values import replace


def with_starter(hand: Hand, starter: Card | None, hand_size: int = 4) -> Hand:
    size = 4 if hand.crib else hand_size
    cards = (*hand.cards, starter) if starter and len(hand.cards) == size else hand.cards
    if len(cards) != size + 1:
        held, whole = ("three", "four") if size == 3 else ("four", "five")
        needed = (
            f"{held} cards, or {whole} with the starter" if starter else f"{whole} cards, the starter last"
        )
        raise BadCards(f"A {'crib' if hand.crib else 'hand'} takes {needed}, and that is {len(hand.cards)}.")
    return replace(hand, cards=cards)


def judge(hand: Hand, starter: Card | None = None, hand_size: int = 4) -> Verdict:
    """Count a hand and read its claim, for nobody. Five cards are counted as ever, whatever the game."""
    count = count_as_said(with_starter(hand, starter, 4 if len(hand.cards) == 5 else hand_size))
    claim = None if hand.claim is None else read_claim(hand.claim, len(count.cards) - 1)
    if claim is not None:
        check_decidable(count, claim)
    return Verdict(count, hand.crib, claim=claim)


def verdict_on(moves: list[Move]) -> Verdict | None:
    """From a hand's move, and its penalty's if there is one."""
    if not moves or not (hand := moves[0].hand):
        return None
    penalty = next((award for move in moves[1:] for award in move.awards), None)
    move = moves[0]
    return Verdict(
        recount(hand), hand.crib, move.colour, hand.claim, move.parts[-1][1], penalty, move.in_turn
    )


def moves_back_to(verdict: Verdict, game: Game) -> int | None:
    """The counted hand's number for `amend`. None if it is not among the last moves."""
    for back, move in enumerate(reversed(game.moves), 1):
        if move.hand and (move.colour, move.hand.cards) == (verdict.colour, verdict.count.cards):
            return back
    return None


def nobs_taken(deal: Deal, besides: int | None = None) -> bool:
    counted = [e for place, e in enumerate(deal.entries) if isinstance(e, Counted) and place != besides]
    return any(not e.ruling.struck and deal.uses_starter(e.hand) and recount(e.hand).nobs for e in counted)


def check_nobs(deal: Deal, hand: Hand, besides: int | None = None) -> None:
    """Only for a hand that is known to be this deal's. One with a starter of its own stands alone."""
    if deal.uses_starter(hand) and recount(hand).nobs and nobs_taken(deal, besides):
        raise BadCards("Another hand of this deal has nobs, and a deal has only one. Check the jacks.")


@perform.register
def peg_hand(command: say.PegHand, step: Step) -> None:
    _enter(step, Counted("hand", completed(command.hand, step.game), owner=command.owner))


def completed(hand: Hand, game: Game) -> Hand:
    """With the deal's starter, if it has none of its own."""
    whole = with_starter(hand, game.deal.starter, game.rules.hand_size)
    if whole != hand:
        check_nobs(game.deal, whole)
    return whole


@perform.register
def show(command: say.Show, step: Step) -> None:
    owner, hand = command.owner, command.hand
    game = step.game
    turn = find_turn(game, owner, hand.crib)
    cards = hand.cards or game.laid_hand(turn)
    if not cards:
        what = "crib" if turn.crib else "hand"
        raise BadCards(f"The board has not seen all of {turn.colour}'s {what}. Give its cards.")
    hand = with_starter(replace(hand, cards=cards, crib=turn.crib), game.deal.starter, game.rules.hand_size)
    count_as_said(hand)  # a miscount is the first thing to say
    if passed := [each.colour for each in game.turns_to_show if each.seat < turn.seat]:
        step.warnings.append(f"This passes over the hand of {' and of '.join(map(game.names.said, passed))}.")
    other_cards = sorted(c.rank for c in hand.cards[:-1]) != sorted(c.rank for c in game.laid_hand(turn))
    is_first_hand = game.position.play is not None and not turn.crib
    if other_cards and is_first_hand and (turns := with_missed_goes(game, turn.seat, hand.cards[:-1])):
        step.warnings.append("A go was not entered, so the play has been scored again.")
        step.mend(with_play(game.deal, turns), "recount")
        if step.game.winner:
            return
    starter = _take_starter(step, hand.cards[-1])
    held = with_laid_suits(step, hand.cards[:-1], step.game.position.cards_of(turn.seat))
    hand = replace(hand, cards=(*held, starter))
    check_nobs(step.game.deal, hand)
    _enter(step, Counted("show", hand, turn.seat, owner))
    if turn.crib:
        pass_deal(say.NextDeal(), step)


def _enter(step: Step, entry: Counted) -> None:
    hand = replace(entry.hand, claim=judge(entry.hand, hand_size=step.game.rules.hand_size).claim)
    step.verdict = verdict_on(step.enter(replace(entry, hand=hand)))


def find_turn(game: Game, owner: Colour | None, crib: bool) -> Turn:
    turns = game.turns_to_show
    if crib:
        if owner not in (None, game.dealer):
            raise AgainstRules(f"It is {game.dealer}'s crib. If {owner} dealt, say 'amend dealer {owner}'.")
        return turns[-1]
    if owner:
        for turn in turns[:-1]:
            if turn.colour == owner:
                return turn
        raise AgainstRules(f"{owner.capitalize()}'s hand has been passed. Put 'hand' in place of 'show'.")
    if game.position.lost:
        raise AgainstRules(
            "The board has lost track of whose hand is next. Put its owner, or 'crib', before the cards."
        )
    return turns[0]


def _take_starter(step: Step, card: Card) -> Card:
    deal = step.game.deal
    if deal.starter is None:
        step.enter(Starter(card))
        return card
    if not deal.starter.may_be(card):
        raise BadCards(f"This deal's starter is {deal.starter}, not {card}. Say 'starter {card}', or 'deal'.")
    known = Starter(better_known(deal.starter, card))
    step.put(replace(deal, entries=tuple(known if isinstance(e, Starter) else e for e in deal.entries)))
    return known.card


def with_laid_suits(step: Step, given: tuple[Card, ...], laid: tuple[Card, ...]) -> tuple[Card, ...]:
    """The given cards, with any suits that were seen when they were laid."""
    cards = list(given)
    free = list(range(len(cards)))
    # Exact matches go first, so that a bare rank never takes the place of the very card.
    for card in sorted(laid, key=lambda card: (not card.suit, card not in given)):
        places = [place for place in free if cards[place].may_be(card)]
        if not places:
            step.warnings.append(f"These are not the cards that were laid ({' '.join(laid)}).")
            return given
        place = next((place for place in places if cards[place] == card), places[0])
        cards[place] = better_known(cards[place], card)
        free.remove(place)
    return tuple(cards)


@perform.register
def count_for_nobody(command: say.Count, step: Step) -> None:
    step.verdict = judge(command.hand, step.game.deal.starter, step.game.rules.hand_size)
