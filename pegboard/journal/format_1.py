"""Reading a step of format 1, which kept the last moves and where the deal stood, but not the entries."""

from msgspec import Struct, convert, field

from pegboard.cards.card import Card
from pegboard.cards.suits import Fact
from pegboard.game import entries
from pegboard.game.commands import CutForDeal, NewGame, SetDealer
from pegboard.game.game import MENDABLE_MOVES, Game, Tally
from pegboard.game.house import COLOURS, Claims, Colour, HouseRules
from pegboard.game.people import Match, Names
from pegboard.game.play import Play
from pegboard.game.scoring import Award, score_deal
from pegboard.game.values import replace
from pegboard.journal.stored import Record, decode, read_commands

_PENALTIES = ("muggins", "overclaim")


class OldHand(Struct):
    cards: tuple[Card, ...]
    total: int
    crib: bool = False
    facts: tuple[Fact, ...] = ()
    claim: int | None = None


class OldMove(Struct):
    colour: Colour
    points: int
    reason: str
    deal: int
    hand: OldHand | None = None


class OldTally(Struct):
    hands: int = 0
    hand_points: int = 0
    cribs: int = 0
    crib_points: int = 0
    missed: int = 0
    best: OldHand | None = None


class OldDeal(Struct):
    """Its seats count from red's, not from the dealer's left."""

    dealer: int = 0
    number: int = 1
    starter: Card | None = None
    heels: bool = False
    play: Play | None = None
    held: tuple[tuple[Card, ...], ...] = ()
    shown: int = 0
    lost: bool = False


class OldGame(Struct):
    number: int = 1
    target: int = 121
    players: int = 2
    claims: Claims = "friendly"
    points: tuple[int, ...] = (0, 0)
    back_pegs: tuple[int, ...] = (0, 0)
    deal: OldDeal = field(default_factory=OldDeal)
    match: Match | None = None
    moves: tuple[OldMove, ...] = ()
    tallies: tuple[OldTally, ...] = field(default_factory=lambda: (OldTally(),) * 3)
    just_pegged: bool = False


class OldAward(Struct):
    player: Colour
    points: int
    reason: entries.Reason


class OldRecord(Struct):
    command: str
    game: OldGame
    awards: tuple[OldAward, ...] = ()
    names: dict[Colour, str] = field(default_factory=dict)


def read_record(text: bytes) -> Record:
    record = decode(text, OldRecord)
    old = record.game
    rules = convert({"target": old.target, "players": old.players, "claims": old.claims}, HouseRules)
    numbers = sorted({old.deal.number, *(move.deal for move in old.moves)})
    deals = tuple(_deal(old, number, rules) for number in numbers)
    moves = [move for deal in deals for move in score_deal(deal, rules).moves]
    settled = []
    for colour, points, tally in zip(rules.colours, old.points, old.tallies, strict=False):
        before = points - sum(move.points for move in moves if move.colour == colour)
        sums = (tally.hands, tally.hand_points, tally.cribs, tally.crib_points, tally.missed)
        best = (tally.best.total, " ".join(tally.best.cards)) if tally.best else (None, None)
        settled.append(Tally(before, *sums, *best))
    game = Game(
        old.number, rules, Names(**record.names), old.points, old.back_pegs, tuple(settled), deals=deals
    )
    commands = read_commands(record.command)
    names_dealer = any(
        isinstance(c, SetDealer | CutForDeal) or (isinstance(c, NewGame) and c.dealer) for c in commands
    )
    rematch = not any(old.points) and old.number > 1 and not names_dealer
    game = replace(game, match=old.match, just_pegged=old.just_pegged, loser=game.dealer if rematch else None)
    return Record(commands, game, tuple(Award(a.player, a.points, a.reason) for a in record.awards))


def _deal(old: OldGame, number: int, rules: HouseRules) -> entries.Deal:
    dealer = rules.after(COLOURS[0], old.deal.dealer + number - old.deal.number)
    moves = [move for move in old.moves if move.deal == number]
    shown = [move.hand.cards[-1] for move in moves if move.hand and move.reason == "show"]
    is_current = number == old.deal.number
    starter = old.deal.starter if is_current else shown[-1] if shown else None
    listed: list[entries.Entry] = [entries.Starter(starter)] if starter else []
    heels = max((index for index, move in enumerate(moves) if move.reason == "heels"), default=None)
    if is_current and old.deal.heels and heels is None:
        listed.append(entries.Heels())
    for index in range(len(moves)):
        if is_current and old.deal.heels and index == heels:
            listed.append(entries.Heels())
        else:
            listed += _entry(moves, index, entries.Deal(number, dealer), rules)
    deal = entries.Deal(number, dealer, tuple(listed))
    unseen = len(old.moves) == MENDABLE_MOVES and old.moves[0].deal == number
    if is_current and (unseen or score_deal(deal, rules).position != _position(old)):
        deal = replace(deal, entries=(*listed, entries.Resumed(_position(old), unseen)))
    return deal


def _entry(moves: list[OldMove], index: int, deal: entries.Deal, rules: HouseRules) -> list[entries.Entry]:
    move, hand_before = moves[index], index > 0 and moves[index - 1].hand
    seat = next(s for s in range(rules.players) if rules.after(deal.dealer, s + 1) == move.colour)
    if move.reason == "recount" or (move.reason in _PENALTIES and hand_before):
        return []  # these now follow from their hands
    if move.reason == "peg":
        return [entries.Pegged(move.colour, move.points)]
    if move.hand is None:
        reason = {"show": "hand", "counted": "hand", "check": "hand"}.get(move.reason, move.reason)
        return [convert(["carried", seat, move.points, reason.split(", ")[0]], entries.Carried)]
    hand = entries.Hand(move.hand.cards, move.hand.facts, move.hand.crib, move.hand.claim)
    entry = entries.Counted("check" if move.reason == "check" else "hand", hand, owner=move.colour)
    if move.reason == "show":
        in_turn = not hand.crib or move.colour == deal.dealer
        ruling = entries.Ruling(None if in_turn else move.colour)
        entry = entries.Counted("show", hand, rules.players if hand.crib else seat, ruling=ruling)
    if any(later.reason == "recount" for later in moves[index:]):
        return [entry]
    derived, *penalty = score_deal(replace(deal, entries=(entry,)), rules).moves
    if derived.points != move.points:
        pegged = derived.parts[-1][1] + move.points - derived.points
        entry = replace(entry, ruling=replace(entry.ruling, points=pegged, claim_stands=True))
    paid = next((later for later in moves[index + 1 : index + 2] if later.reason in _PENALTIES), None)
    if penalty and not (paid and (paid.colour, paid.points) == (penalty[0].colour, penalty[0].points)):
        ruling = entries.Ruling(paid.colour, paid.points) if paid else entries.Ruling(struck=True)
        entry = replace(entry, penalty_ruling=ruling)
    return [entry]


def _position(old: OldGame) -> entries.Position:
    deal, first = old.deal, (old.deal.dealer + 1) % old.players

    def turned(seat: int) -> int:
        return (seat - first) % old.players

    play = deal.play and Play(
        deal.play.laid[first:] + deal.play.laid[:first],
        None if deal.play.turn is None else turned(deal.play.turn),
        deal.play.pile,
        turned(deal.play.last),
        tuple(map(turned, deal.play.said_go)),
        tuple((turned(seat), count) for seat, count in deal.play.goes),
    )
    held = deal.held and (*deal.held[first:], *deal.held[:first], ())
    return entries.Position(play, held, tuple(range(deal.shown)), deal.lost)
