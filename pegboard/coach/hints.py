"""Advice, in a player's words. It is given only when asked for, and changes nothing."""

from typing import TYPE_CHECKING, Literal

from pegboard.cards.card import Card, faces
from pegboard.cards.refusals import AgainstRules, BadCards, GameOver
from pegboard.coach.past_throws import PastThrow, past_throw
from pegboard.game import solo
from pegboard.game.entries import Resumed
from pegboard.game.game import Game
from pegboard.game.house import LONGEST_GAME, Colour
from pegboard.game.values import Value, replace

if TYPE_CHECKING:  # at run time strategy is loaded only when it is first asked for
    from pegboard.strategy import RankedThrow, Stakes

AS_GOOD = 0.05  # points; closer than this is within the tables' own error


class HintGiven(Value, frozen=True):
    cards: tuple[Card, ...]
    advice: str
    reason: str


def stakes_of(game: Game) -> "Stakes | None":
    """In a match the expert plays for match points, and so do its hints and reviews."""
    return game.match.worth if game.match else None


def _scores_for(game: Game, colour: Colour) -> tuple[int, int]:
    return game.scores[colour], game.scores[game.rules.after(colour)]


def _check_coached(game: Game, colour: Colour = "red") -> None:
    if not game.rules.variant.has_strategy:
        raise AgainstRules("The board can judge a throw or a card only in six-card cribbage for two.")
    if colour not in game.colours:
        raise AgainstRules(f"{colour.capitalize()} is not playing.")


def hint(game: Game, held: tuple[Card, ...] = ()) -> HintGiven:
    """`held` is for a refereed play, where the board has seen only the cards that were laid."""
    view = solo.view(game)
    if view is None:
        return _refereed_hint(game, held)
    if view.waiting not in ("throw", "card"):
        raise AgainstRules("A hint is for a throw or a card, and you have neither to choose now.")
    if held:
        raise AgainstRules("The board dealt your cards, and knows them. Say only 'hint'.")
    from pegboard import strategy

    scores, stakes = _scores_for(game, "red"), stakes_of(game)
    if game.deal.starter is None:
        throw = strategy.rank_throws(view.hand, game.dealer == "red", scores, game.target, stakes)[0]
        return HintGiven(throw.throw, f"Throw {faces(throw.throw)}", throw.reason)
    played = solo.played(game.deal)
    best = strategy.rank_cards(
        view.hand, played, game.deal.starter, view.thrown, scores, game.target, stakes
    )[0]
    return HintGiven((best.card,), f"Lay {faces([best.card])}", best.reason)


def _refereed_hint(game: Game, held: tuple[Card, ...]) -> HintGiven:
    _check_coached(game)
    if game.phase != "play":
        raise AgainstRules(
            "With real cards, a hint is for a play that the board referees. For a throw, use 'advise'."
        )
    play, starter = game.position.play, game.deal.starter
    seat = play.turn if play and play.turn else 0
    colour, left = game.colour_at(seat), game.rules.hand_size - len(game.position.cards_of(seat))
    if len(held) != left:
        cards = "the card" if left == 1 else f"the {left} cards"
        refusal = BadCards if held else AgainstRules
        raise refusal(f"After 'hint', give {cards} that {game.names.said(colour)} still holds.")
    from pegboard import strategy

    knows_whose_turn = not game.position.lost
    scores = _scores_for(game, colour) if starter and knows_whose_turn else None
    ranked = strategy.rank_cards(
        held, _turns_so_far(game), starter, None, scores, game.target, stakes_of(game)
    )
    if not ranked:
        return HintGiven((), "Say go", f"No card fits on {game.count}.")
    best = ranked[0]
    reason = best.reason
    if scores is None and len(ranked) > 1:
        unknown = "the starter" if knows_whose_turn else "who dealt"
        reason += f" That ignores the score, as the board does not know {unknown}."
    return HintGiven((best.card,), f"Lay {faces([best.card])}", reason)


def _turns_so_far(game: Game) -> list[Card | None]:
    """A change of dealer begins the play again."""
    entries, play = game.deal.entries, game.position.play
    start = max((place for place, entry in enumerate(entries) if isinstance(entry, Resumed)), default=0)
    turns = solo.played(replace(game.deal, entries=entries[start:]))
    if play and len(turns) != sum(map(len, play.laid)) + len(play.goes):
        raise AgainstRules("The board no longer has the order of this play, so it can give no hint.")
    return turns


def best_throws(
    six: tuple[Card, ...],
    own_crib: bool,
    scores: tuple[int, int] | None = None,
    target: int = LONGEST_GAME,
    stakes: "Stakes | None" = None,
) -> "list[RankedThrow]":
    """Best first. With ranks alone, two throws of the same ranks are one."""
    from pegboard import strategy

    return strategy.different_throws(strategy.rank_throws(six, own_crib, scores, target, stakes))


def advise(six: tuple[Card, ...], game: Game, colour: Colour | None = None) -> str:
    """With a player, at that player's score."""
    scores, said = None, []
    if colour:
        _check_coached(game, colour)
        if game.winner:
            raise GameOver("The game is over, so there is no score to play for. Leave out the player.")
        scores = _scores_for(game, colour)
        said.append(f"For {game.names.said(colour)}, at {scores[0]} to {scores[1]}.")
    for own_crib in (True, False):
        best, *others = best_throws(six, own_crib, scores, game.target, stakes_of(game))[:3]
        rest = "; ".join(f"{faces(each.throw)} {_beside_best(each, best)}" for each in others)
        said.append(f"To {_whose(own_crib)} crib throw {faces(best.throw)}. {best.reason} ({rest}).")
    return " ".join(said)


def _whose(own_crib: bool) -> str:
    return "your" if own_crib else "their"


def _beside_best(throw: "RankedThrow", best: "RankedThrow") -> str:
    from pegboard.strategy.reason_words import chance_in_brief
    from pegboard.strategy.reasons import ChanceMargin

    if throw.why and isinstance(throw.why.margin, ChanceMargin):
        return chance_in_brief(throw.why.margin)
    cost = best.worth - throw.worth
    return "is as good" if cost < AS_GOOD else f"costs {cost:.1f}"


def throw_cost(
    game: Game, colour: Colour, thrown: tuple[Card, ...], seat: Literal["dealer", "pone"] | None = None
) -> str:
    """A verdict on the throw from this player's last hand, for each crib that it may have gone to."""
    _check_coached(game, colour)
    past = past_throw(game, colour, thrown)
    if seat:
        past = replace(past, own_crib=seat == "dealer")
    cribs = (True, False) if past.own_crib is None else (past.own_crib,)
    return " ".join(_verdict(game, past, own_crib) for own_crib in cribs)


def _verdict(game: Game, past: PastThrow, own_crib: bool) -> str:
    """By the measure that a hint would have used."""
    from pegboard.strategy.reason_words import chance_in_brief
    from pegboard.strategy.reasons import ChanceMargin

    best, *_ = ranked = best_throws(
        past.kept + past.thrown, own_crib, past.scores, game.target, stakes_of(game)
    )
    chosen = next(each for each in ranked if sorted(each.throw) == sorted(past.thrown))
    said, better = f"{faces(past.thrown)} to {_whose(own_crib)} crib", faces(past.as_said(best.throw))
    margin, cost = chosen.why and chosen.why.margin, best.worth - chosen.worth
    if chosen is best:
        return f"{said} was the best throw."
    if isinstance(margin, ChanceMargin) and not margin.is_level:
        rivals = ChanceMargin(margin.prize, margin.rival, margin.this)
        mine, other = chance_in_brief(margin), chance_in_brief(rivals)
        return f"At that score, {said} {mine}. {better} was best, and {other}."
    if isinstance(margin, ChanceMargin) or cost < AS_GOOD:
        return f"{said} was the best throw, or as good."
    return f"{said} cost {cost:.1f} points on average. {better} was best."
