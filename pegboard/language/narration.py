"""Steps put into words: at length for a reply, and aloud for the voice."""

from collections.abc import Iterable

from pegboard.cards.card import RANK_NAMES, faces
from pegboard.cards.missed import likely_missed
from pegboard.game import commands as say
from pegboard.game import solo
from pegboard.game.actions.showing import moves_back_to
from pegboard.game.game import Game
from pegboard.game.people import Names
from pegboard.game.step import Step, Verdict
from pegboard.language.calls import call_hand, call_points, card_in_words

_WHY = {
    "heels": " for his heels.",
    "recount": " on the recount.",
    "three for last": " for last.",
    "head start": " as a head start.",
}
_NOT_CALLED = ("mended", "recount", "three for last")  # these come of naming the dealer with the cut
_SKUNKED = {"skunk": "skunked", "double": "double skunked"}


def _join(sentences: Iterable[str]) -> str:
    return " ".join(sentence for sentence in sentences if sentence)


def narrate(step: Step) -> str:
    warnings = (f"Warning: {warning}" for warning in step.warnings)
    scores = "" if isinstance(step.command, say.Count) else standing(step.game)
    return _join([*_what_happened(step), *warnings, scores, solo_prompt(step.game) if scores else ""])


def speech(step: Step, newly_won: bool) -> str:
    """A plain peg is not spoken: its player knows what they pressed."""
    said = []
    if step.verdict:
        said = [call_hand(step.verdict.count), _claim(step.verdict, step.game.names)]
        if step.game.rules.claims == "learn":
            said.append(missed(step.verdict))
    elif isinstance(step.command, say.Cut | say.Lay | say.Go):
        said = _calls(step)
    return _join([*said, result(step.game) if newly_won else ""])


def solo_move(step: Step) -> str:
    """One move of a game against the board, as it is called across a table."""
    before, names = step.before, step.game.names
    who = names.said(before.turn or before.colour_at(0))
    match step.command:
        case say.Throw():
            return ""
        case say.Cut(card):
            return _join([f"The starter is the {card_in_words(card)}.", *_calls(step)])
        case say.Lay(cards):
            calls = "".join(f", {call_points(each.reason, each.points)}" for each in step.awards)
            return (
                f"{who} lays the {RANK_NAMES[cards[0].rank - 1]} for {before.count + cards[0].value}{calls}."
            )
        case say.Go():
            return _join([f"{who} says go.", *_calls(step)])
    return _join(_what_happened(step))


def solo_prompt(game: Game) -> str:
    if not ((view := solo.view(game)) and view.waiting):
        return ""
    cards, turn = " ".join(view.hand), game.turns_to_show[0]
    return {
        "throw": f"Throw two of {cards} to {game.names.said(game.dealer)}'s crib.",
        "card": f"The count is {game.count}. Lay one of {cards}.",
        "show": f"Next is {game.names.said(turn.colour)}'s {'crib' if turn.crib else 'hand'}.",
    }[view.waiting]


def standing(game: Game) -> str:
    scores = ", ".join(f"{game.names.said(colour)} {score}" for colour, score in game.scores.items())
    return _join([f"{scores}.", result(game)])


def result(game: Game) -> str:
    if not game.winner:
        return ""
    names = game.names
    said = [f"{names.said(game.winner)} wins!"]
    said += [f"{names.said(colour)} is {_SKUNKED[kind]}!" for colour, kind in game.skunks.items()]
    if game.match:
        points = ", ".join(f"{names.said(colour)} {n}" for colour, n in game.match_points.items())
        winner = game.match_winner
        said.append(f"{names.said(winner)} wins the match: {points}." if winner else f"Match: {points}.")
    return _join(said)


def _claim(verdict: Verdict, names: Names) -> str:
    claim, total = verdict.claim, verdict.count.total
    if claim is None:
        return ""
    if claim == total:
        return f"{claim} is right."
    said = f"Claimed {claim}: {abs(total - claim)} too {'few' if claim < total else 'many'}."
    if penalty := verdict.penalty:
        cry = "Muggins! " if penalty.reason == "muggins" else ""
        said += f" {cry}{names.said(penalty.player)} pegs {penalty.points}."
    return said


def missed(verdict: Verdict) -> str:
    """A claim is only a number, so which combinations it left out is a guess."""
    count = verdict.count
    named = [
        f"the {kind} ({' '.join(count.cards[at].face for at in places)})".replace("the nobs", "nobs")
        for kind, _, places in likely_missed(count, count.total if verdict.claim is None else verdict.claim)
    ]
    return f"Most likely missed: {', '.join(named)}." if named else ""


def describe_count(verdict: Verdict, names: Names, back: int | None = None) -> str:
    """`back` is the hand's number for `amend`, if it was pegged."""
    count, kind = verdict.count, "crib" if verdict.crib else "hand"
    whose = f"{names.said(verdict.colour)}'s {verdict.kind}" if verdict.colour else f"The {kind}"
    verb, it_is = ("are", "They are") if whose.endswith(" cards") else ("is", "It is")
    doubts = {}  # each with the word that would count it
    if any(each.flush > count.flush for each in count.unproved):
        with_starter = verdict.crib or count.flush
        doubts["a flush with the starter" if with_starter else "a flush"] = (
            f"flush{len(count.cards)}" if with_starter else "flush"
        )
    if any(each.nobs > count.nobs for each in count.unproved):
        doubts["nobs"] = "nobs"
    doubt = ""
    if doubts:
        doubt = f"Not counted, as the suits do not prove it: {' or '.join(doubts)}. "
        if back:  # the same line again would peg a second hand
            mends = [f"amend {back} {word}" for word in doubts.values()]
            doubt += f"If it is there, say {' or '.join(repr(line) for line in mends)}."
        elif not verdict.colour:
            doubt += f"If it is there, add {' or '.join(map(repr, doubts.values()))} after the cards."
    as_read = f"{it_is} {faces(count.cards[:-1])}, with the starter {faces(count.cards[-1:])}."
    worth = f"{whose} {verb} worth {count.total}."
    return _join([worth, as_read, call_hand(count), doubt, _claim(verdict, names)])


def _what_happened(step: Step) -> list[str]:
    game, names, rules = step.game, step.game.names, step.game.rules
    dealer = f"{names.said(game.dealer)} deals."
    if verdict := step.verdict:
        pegs = f"{names.said(verdict.colour)} pegs {verdict.pegged}." if verdict.colour else ""
        passed = game.deal.number != step.before.deal.number and verdict.crib and not game.winner
        lesson = missed(verdict) if rules.claims == "learn" else ""
        return [
            describe_count(verdict, names, moves_back_to(verdict, game)),
            lesson,
            pegs,
            dealer if passed else "",
        ]
    match step.command:
        case say.NewGame():
            match = f" in a match to {game.match.to}" if game.match else ""
            kind = f"{rules.variant.name} ".lstrip()
            who = f"{rules.players} players" if rules.real_cards else f"against {names.said('blue')}"
            return [
                f"New {kind}game to {game.target}{match}, {who}, {rules.claims} claims.",
                dealer,
                *_peg_moves(step),
            ]
        case say.EndMatch():
            return ["The match is ended." if step.changed else "There is no match to end."]
        case say.NextDeal() | say.SetDealer() | say.CutForDeal() | say.AmendDealer():
            return [dealer, *_peg_moves(step)]
        case say.DealerUnknown():
            return [*_peg_moves(step), "The crib marker is put away, and 'show' must name each hand's owner."]
        case say.AmendPlay():
            return ["The play is scored again.", *(_peg_moves(step) or ["No peg moves."])]
        case say.Misdeal():
            return ["A misdeal.", *_peg_moves(step), f"{names.said(game.dealer)} deals again."]
        case say.Cut() | say.SetStarter():
            return [f"The starter is {game.deal.starter}.", *_peg_moves(step)]
        case say.Lay() | say.Go():
            turn = f"The count is {game.count}, {names.said(game.turn)} to play." if game.turn else ""
            return [*_calls(step), "" if game.winner else turn or "The play is over."]
    return _peg_moves(step) or ["No peg moves."]


def _calls(step: Step) -> list[str]:
    said = step.game.names.said
    called = [each for each in step.awards if each.reason not in _NOT_CALLED]
    return [f"{said(each.player)}: {call_points(each.reason, each.points)}." for each in called]


def _peg_moves(step: Step) -> list[str]:
    said = step.game.names.said
    return [
        f"{said(award.player)} {'pegs' if award.points > 0 else 'goes back'} {abs(award.points)}"
        + _WHY.get(award.reason, ".")
        for award in step.awards
    ]
