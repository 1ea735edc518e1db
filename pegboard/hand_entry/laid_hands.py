"""The show after a refereed play: counting a hand as it was laid, and finding a slip when it is not."""

from pegboard.cards.refusals import BadCards
from pegboard.game import commands as say
from pegboard.game.actions.replaying import with_missed_goes, with_one_slip
from pegboard.game.applying import apply
from pegboard.game.game import Game, Turn
from pegboard.game.values import replace
from pegboard.hand_entry.draft import Answer, Draft, Question, which_player, yes_or_no
from pegboard.hand_entry.known import what_is_known
from pegboard.hand_entry.situation import Situation


def laid_hands_to_count(game: Game) -> list[Turn]:
    """Less those whose owners have pegged by button since the play, and so have counted for themselves."""
    if game.winner or not game.deal.starter:
        return []
    has_partner = game.rules.variant.hands_each > 1
    pegged = set() if has_partner else {peg.colour for peg in what_is_known(game).pegs}
    return [turn for turn in _laid_turns(game) if turn.colour not in pegged]


def _laid_turns(game: Game) -> list[Turn]:
    seats = {hand.seat for hand in what_is_known(game).laid}
    return [turn for turn in game.turns_to_show if turn.seat in seats and game.laid_hand(turn)]


def take_laid_cards(now: Situation) -> Draft | Question:
    """With no cards given, the hand is one that was laid in the play."""
    draft, game, known = now.draft, now.game, now.known
    if draft.cards:
        return draft
    own = [turn for turn in _laid_turns(game) if draft.owner in (None, turn.colour)][draft.guesses_denied :]
    if not (own and game.deal.starter):
        raise BadCards("The board has not seen that hand. Give its cards.")
    turn = own[0]
    if draft.owner is None and turn.colour != known.next_owner:
        owners = {each.colour: replace(draft, owner=each.colour) for each in own}
        return which_player("owner", "Whose hand?", game, owners)
    cards = (*game.laid_hand(turn), game.deal.starter)
    taken = replace(
        draft, cards=cards, owner=turn.colour, crib=False, in_turn=not draft.owner, guesses_denied=0
    )
    if len(own) == 1 or turn.colour == known.next_owner:
        return taken
    partners = replace(draft, guesses_denied=draft.guesses_denied + 1)
    answers = Answer("ok", "Count it", True, taken), Answer("J", "The partner's", False, partners)
    return Question("cards", "This hand?", answers, cards)


def ask_about_a_slip(now: Situation) -> Draft | Question:
    """A hand that is not the one laid may show up a slip in the play. Asked only if that moves a peg."""
    draft, game = now.draft, now.game
    turn = next((turn for turn in _laid_turns(game) if turn.colour == draft.owner), None)
    if turn is None or now.is_crib or now.laid_seat is not None:
        return draft
    missed_goes = with_missed_goes(game, turn.seat, now.held)
    if missed_goes and game.position.play and now.is_the_laid_turn:
        return draft  # the show's first hand is known to be this one, so the rules mend that by themselves
    plays = [missed_goes] if missed_goes else with_one_slip(game, turn.seat, now.held)
    costly = [(turns, awards) for turns in plays if (awards := apply(game, [say.AmendPlay(turns)]).awards)]
    if draft.guesses_denied >= len(costly):
        return draft
    turns, awards = costly[draft.guesses_denied]
    moves = " ".join(f"{game.names.shown(award.player)} {award.points:+}" for award in awards)
    yes = f"Yes: {moves}", draft.after(say.AmendPlay(turns))
    no = "Leave it as it is", replace(draft, guesses_denied=draft.guesses_denied + 1)
    return replace(yes_or_no("play", "Was this the play?", yes, no), play=tuple(filter(None, turns)))
