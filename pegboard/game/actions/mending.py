"""Mending a mistake. Each mend replaces or removes a fact, and the deal is scored again."""

from pegboard.cards.card import JACK, Card
from pegboard.cards.refusals import AgainstRules, BadCards
from pegboard.cards.suits import FACTS
from pegboard.game import commands as say
from pegboard.game.actions.checking import Coverage
from pegboard.game.actions.showing import check_nobs, verdict_on, with_laid_suits, with_starter
from pegboard.game.claims import check_decidable, read_claim
from pegboard.game.entries import Carried, Counted, Deal, Entry, Hand, Heels, Laid, Pegged, Ruling, Starter
from pegboard.game.game import Game
from pegboard.game.house import Colour
from pegboard.game.scoring import Move, count_as_said, score_deal
from pegboard.game.step import Step, perform
from pegboard.game.values import replace, swapped


def _move_back(game: Game, back: int) -> Move:
    moves = game.moves
    if back > len(moves):
        raise AgainstRules(f"The board holds only {len(moves)} last moves. Use 'peg' for an older one.")
    return moves[-back]


def _hand_back(game: Game, back: int) -> Counted:
    move = _move_back(game, back)
    entry = game.deal_of(move).entries[move.entry]
    if not isinstance(entry, Counted):
        raise AgainstRules(f"Move {back} is not a hand. Use 'check' for one that was pegged by button.")
    return entry


@perform.register
def amend(command: say.Amend, step: Step) -> None:
    """Change the points or the owner of a move, 1 being the latest. With neither, remove it."""
    back, points, colour = command.back, command.points, command.colour
    move = _move_back(step.game, back)
    if move.points == points or move.colour == colour:
        return
    deal, place = step.game.deal_of(move), move.entry
    entry, remove = deal.entries[place], points is None and colour is None
    entries: dict[int, Entry | None] = dict(enumerate(deal.entries))

    def ruled(ruling: Ruling) -> Ruling:
        taken_back = -move.parts[0][1] if move.is_check else 0
        return Ruling(
            colour or ruling.colour, ruling.points if points is None else points + taken_back, remove
        )

    match entry:
        case Counted() if move.is_penalty:
            entries[place] = replace(entry, penalty_ruling=ruled(entry.penalty_ruling))
        case Pegged() | Counted(way="check") if colour:
            entries |= _given_with_checks(deal, move, colour)
        case Pegged():
            entries[place] = None if points is None else replace(entry, points=points)
            entries |= _checks_following(deal, move, (points or 0) - entry.points)
        case Counted() if remove and not _holds_a_turn(step.game, move, entry):
            entries[place] = None
        case Counted():
            entries[place] = replace(entry, ruling=ruled(entry.ruling), penalty_ruling=Ruling())
        case Heels() | Laid() | Carried():
            entries[place] = replace(entry, ruling=ruled(entry.ruling))
    step.mend(replace(deal, entries=tuple(filter(None, entries.values()))), "mended")


def _holds_a_turn(game: Game, move: Move, entry: Entry) -> bool:
    """A hand in the midst of a show keeps its place, or the later ones would go to the wrong players."""
    later = game.deal_of(move).entries[move.entry + 1 :]
    return all(any(isinstance(e, Counted) and e.way == "show" for e in some) for some in ([entry], later))


def _given_with_checks(deal: Deal, move: Move, colour: Colour) -> dict[int, Entry]:
    """A peg and the check of it have one owner."""
    places = {move.entry}
    for check, pegs in Coverage(deal, move.colour).checks.items():
        if places & {check, *pegs}:
            places |= {check, *pegs}
    given: dict[int, Entry] = {}
    for place in places:
        match deal.entries[place]:
            case Pegged() as entry:
                given[place] = replace(entry, colour=colour)
            case Counted() as entry:
                given[place] = replace(entry, owner=colour, penalty_ruling=Ruling())
    return given


def _checks_following(deal: Deal, peg: Move, more: int) -> dict[int, Entry | None]:
    """What was pegged is the claim of its check, and a check of nothing goes."""
    for place, pegs in reversed(Coverage(deal, peg.colour).checks.items()):
        if peg.entry in pegs and isinstance(check := deal.entries[place], Counted):
            claim = (check.hand.claim or 0) + more
            return {place: replace(check, hand=replace(check.hand, claim=claim)) if claim > 0 else None}
    return {}


@perform.register
def amend_cards(command: say.AmendCards, step: Step) -> None:
    back, hand = command.back, command.hand
    move = _move_back(step.game, back)
    deal, place, rules = step.game.deal_of(move), move.entry, step.game.rules
    entry = _hand_back(step.game, back)
    hand = replace(hand, crib=hand.crib or entry.seat == rules.players)
    hand = with_starter(hand, entry.hand.cards[-1], rules.hand_size)
    claim = entry.hand.claim if hand.claim is None else read_claim(hand.claim, len(hand.cards) - 1)
    hand = replace(hand, claim=claim)
    if entry.seat is not None:
        *held, starter = hand.cards
        if deal.starter in held or not (deal.starter and deal.starter.startswith(starter)):
            deal = _with_starter(deal, starter)
        laid = score_deal(replace(deal, entries=deal.entries[:place]), rules).position.cards_of(entry.seat)
        cards = (*with_laid_suits(step, tuple(held), laid), deal.starter or starter)
        hand = replace(hand, cards=cards)
    count = count_as_said(hand)
    if claim is not None:
        check_decidable(count, claim)
    if entry.seat is not None:
        check_nobs(deal, hand, besides=place)
    deal = replace(deal, entries=swapped(deal.entries, place, _recounted(entry, hand)))
    step.mend(deal, "mended")
    step.verdict = verdict_on(step.moves_of(deal, place))


@perform.register
def amend_suits(command: say.AmendSuits, step: Step) -> None:
    """A flush takes the place of another, but leaves nobs alone, and nobs leaves a flush."""
    hand, fact = _hand_back(step.game, command.back).hand, command.fact
    replaced = {"plain": FACTS, "nobs": ()}.get(fact, ("flush", "flush4", "flush5"))
    said = {*hand.facts} - {*replaced} | {fact, "plain"}
    facts = tuple(each for each in FACTS if each in said)
    amend_cards(say.AmendCards(command.back, replace(hand, facts=facts, claim=None)), step)


@perform.register
def set_starter(command: say.SetStarter, step: Step) -> None:
    card, heels = command.card, command.heels
    if heels and card.rank != JACK:
        raise BadCards(f"Only a jack scores heels, and {card} is none. Leave out 'heels'.")
    deal = _with_starter(step.game.deal, card)
    if heels and not deal.heels:
        places = [place for place, entry in enumerate(deal.entries) if isinstance(entry, Heels)]
        deal = replace(deal, entries=swapped(deal.entries, min(places, default=len(deal.entries)), Heels()))
    step.mend(deal, "recount", lambda move: "heels" if move.parts[0][0] == "heels" else move.entry)


def _with_starter(deal: Deal, card: Card) -> Deal:
    """Every hand that used the deal's starter takes the true one."""

    def mended(entry: Entry) -> Entry:
        if isinstance(entry, Counted) and deal.uses_starter(entry.hand) and entry.hand.cards[-1] != card:
            return _recounted(entry, replace(entry.hand, cards=(*entry.hand.cards[:-1], card)))
        if isinstance(entry, Heels) and card.rank != JACK:
            return Heels(Ruling(struck=True))
        return Starter(card) if isinstance(entry, Starter) else entry

    entries = tuple(map(mended, deal.entries))
    return replace(deal, entries=entries if deal.starter else (*entries, Starter(card)))


def _recounted(entry: Counted, hand: Hand) -> Counted:
    """Points that the players set for the old cards do not hold for the new."""
    penalty = replace(entry.penalty_ruling, points=None)
    return replace(entry, hand=hand, ruling=replace(entry.ruling, points=None), penalty_ruling=penalty)
