"""Typing a hand's ranks, and the list of what else can be done with them."""

from functools import partial

from pegboard.cards.card import Card, check_possible, faces
from pegboard.cards.refusals import BadCards
from pegboard.controls.mode import CANCEL, Context, Mode, Reaction
from pegboard.controls.prompts import Choice, Chooser, number_spelt
from pegboard.controls.screens import coaching
from pegboard.controls.screens.asking import ask
from pegboard.game import commands as say
from pegboard.game.claims import BEST_HAND
from pegboard.game.game import Game
from pegboard.game.house import Colour
from pegboard.game.keys import COLOUR_KEYS, PEGS, RANK_KEYS, Key
from pegboard.game.values import replace
from pegboard.game.variants import CRIB_SIZE
from pegboard.hand_entry.draft import Draft
from pegboard.hand_entry.laid_hands import laid_hands_to_count
from pegboard.hand_entry.situation import Situation
from pegboard.scene import Cards, Number, OpenQuestion, Panel

DEALT = 6  # so many ranks ask for the best throws
TYPING_SECONDS = 15.0  # after a longer pause, a rank is the first of another hand
WHOLE_HAND_SECONDS = 45.0  # more, for a hand that only lacks its owner
MID_WORD_SECONDS = 3.0  # someone who was typing while another pegged goes on within this
OFFER_SECONDS = 12.0


def start_typing(key: Key, game: Game) -> "Typing":
    return Typing(Draft((Card(key),)).begun_in(game))


class Typing(Mode, frozen=True):
    draft: Draft  # with no cards, this is the next hand as it was laid in the play
    seconds: float = TYPING_SECONDS
    is_closed: bool = False  # left alone for a while, so that no rank may join it

    def press(self, key: Key, context: Context) -> Reaction:
        cards = self.draft.cards
        if key in RANK_KEYS:
            return Reaction(start_typing(key, context.game) if self.is_closed else self._with(Card(key)))
        if key == "back" and len(cards) > 1:
            return Reaction(Typing(replace(self.draft, cards=cards[:-1], flush=None)))
        if key in CANCEL:
            return Reaction()
        if len(cards) == DEALT:
            if key == "ok":
                return coaching.show_best_throws(cards)
            raise BadCards("That is six cards. Erase one with BACK, or press OK for the best throws.")
        if len(cards) in (1, 2):
            return self._after_a_few(key, context)
        if not self._is_a_hand(context.game):
            if key == "menu":
                return Reaction(passed_on=True)
            raise BadCards("A hand takes four ranks. Go on, or erase with BACK.")
        back = self if cards else None
        if key in PEGS and not context.game.winner:
            return ask(replace(self.draft, owner=PEGS[key][0]), context, back)
        if key == "ok" and not context.game.winner:
            return ask(self.draft, context, back)
        return Reaction(self._options(context))

    def _with(self, card: Card) -> "Typing":
        cards = (*self.draft.cards, card)
        if len(cards) > DEALT:
            raise BadCards("That is six cards already. Press OK for the best throws, or BACK to erase one.")
        check_possible(cards)
        return Typing(replace(self.draft, cards=cards))

    def _after_a_few(self, key: Key, context: Context) -> Reaction:
        """One or two ranks are a starter, a throw or a number."""
        cards, game = self.draft.cards, context.game
        if key == "menu":
            return Reaction(passed_on=True)
        if key in PEGS:  # it pegs its own worth, since someone may be pegging while another types
            colour, points = PEGS[key]
            number = _points_spelt(cards)
            if number is None or self.seconds == MID_WORD_SECONDS:
                return Reaction(self, passed_on=True)
            typing = replace(self, seconds=MID_WORD_SECONDS)
            return Reaction(NumberOffer(typing, colour, number, points, game), passed_on=True)
        if len(cards) == 2 and key == "ok" and context.verdict:
            return coaching.ask_who_threw(cards, context, self)
        tapped_twice = key == "go" and cards[0] == cards[-1]
        if (len(cards) == 1 or tapped_twice) and not game.winner:
            return ask(Draft(cards[:1], "referee" if key == "go" else "cut"), context, self)
        raise BadCards("That is too few for a hand. Go on, or erase with BACK.")

    def _is_a_hand(self, game: Game) -> bool:
        return not self.draft.cards or game.rules.hand_size <= len(self.draft.cards) < DEALT

    def _options(self, context: Context) -> Chooser:
        game, draft, back = context.game, self.draft, self if self.draft.cards else None
        if not draft.cards:  # the other ways of counting need the laid cards spelt out
            draft = replace(
                draft,
                cards=(*game.laid_hand(laid_hands_to_count(game)[0]), *filter(None, [game.deal.starter])),
            )

        def marked(draft: Draft) -> partial[Reaction]:
            return partial(Reaction, Typing(draft))

        choices = [
            Choice(RANK_KEYS[size - 1], f"Flush {size}", marked(replace(draft, flush=size)))
            for size in _flushes(draft, game)
        ]
        count_only = partial(ask, replace(draft, verb="count"), context, back)
        has_flush_of_three = game.rules.hand_size == 3
        choices += [
            Choice("A", "Not crib" if draft.crib else "Crib", marked(replace(draft, crib=not draft.crib))),
            Choice("2", "Check", partial(ask, replace(draft, verb="check"), context, back)),
            Choice("6" if has_flush_of_three else "3", "Count only", count_only),
        ]
        for colour in () if game.winner else game.colours:
            give = partial(ask, replace(draft, owner=colour), context, back)
            choices.append(Choice(COLOUR_KEYS[colour], context.names.shown(colour), give, colour))
        return Chooser("These cards are…", back, (*choices, Choice("3", "", count_only)), grid=True)

    def panel(self, context: Context) -> Panel:
        draft, game = self.draft, context.game
        if len(draft.cards) == DEALT:
            return Cards("Six cards", draft.cards, lines=("OK: the best throws",), hint="BACK: erase one")
        now = Situation(draft, game)
        is_crib = bool(draft.crib or (now.known.next_hand and now.known.next_hand.crib))
        size = CRIB_SIZE if len(draft.cards) > CRIB_SIZE or (is_crib and len(draft.cards) != 3) else now.size
        held, starter = draft.cards[:size], draft.cards[size] if draft.cards[size:] else now.known.starter
        if len(held) < size or starter is None:
            title, prompt = _what_is_being_typed(held, size, context)
            is_first = len(held) == 1 and not game.winner
            hint = "OK: starter   GO: referee" if is_first else "BACK: erase"
            return Cards(title, held, starter, lines=(prompt,), slots=size, hint=hint)
        if game.winner:
            return Cards("The game is over", held, starter, lines=("OK: check or count",))
        title = "Whose crib?" if draft.crib else "Whose cards?"
        if draft.flush:
            title = f"Whose {'crib ' if draft.crib else ''}flush of {draft.flush}?"
        more = "GO: flush, check" if _flushes(draft, game) and not draft.flush else "GO: check, more"
        owner = now.known.dealer if draft.crib else now.known.next_owner
        is_this_deal = not game.deal.starter or starter[0] == game.deal.starter[0]
        if owner and now.known.next_owner and is_this_deal:
            prompt = f"OK: {context.names.shown(owner)}'s {'crib' if is_crib else 'hand'}"
            return Cards(title, held, starter, lines=(prompt,), hint=_or_another(context, more))
        prompt = "Press their button" if context.equipment.has_buttons else f"GO, then {_player_keys(game)}"
        return Cards(title, held, starter, lines=(prompt,), hint=more)

    def abandoned(self) -> Mode | None:
        return self

    def patience(self) -> float:
        return WHOLE_HAND_SECONDS if self.is_closed else self.seconds

    def lapsed(self) -> Reaction:
        if len(self.draft.cards) >= CRIB_SIZE and not self.is_closed:
            return Reaction(replace(self, is_closed=True))
        return Reaction(news=f"{faces(self.draft.cards)} dropped")


def _points_spelt(cards: tuple[Card, ...]) -> int | None:
    number = number_spelt(cards)
    return number if number and number <= BEST_HAND else None


def _what_is_being_typed(held: tuple[Card, ...], size: int, context: Context) -> tuple[str, str]:
    """A title, and what to do next."""
    points = _points_spelt(held)
    if points and context.equipment.has_buttons and not context.game.winner:
        return f"A hand, or {points} to peg", "Type on, or a button"
    return "Count a hand", "Now the starter" if len(held) == size else "Type the next rank"


def _player_keys(game: Game) -> str:
    return "J or Q" if len(game.colours) == 2 else "J, Q or K"


def _or_another(context: Context, more: str) -> str:
    if context.equipment.has_buttons:
        return f"Or a button. {more.partition(',')[0]}…"
    return f"Or GO, then {_player_keys(context.game)}"


def _flushes(draft: Draft, game: Game) -> list[int]:
    """Each size of flush that these ranks allow, as a hand or as a crib."""
    ranks, starter = [card.rank for card in draft.cards], Situation(draft, game).known.starter
    sizes = {CRIB_SIZE} if draft.crib else {game.rules.hand_size, CRIB_SIZE}
    found: set[int] = set()
    for size in (size for size in sizes if size <= len(ranks) <= size + 1):
        with_starter = ranks if len(ranks) > size else [*ranks, starter.rank if starter else 0]
        found |= {n for n in (size, size + 1) if len(set(with_starter[:n])) == n}
    return sorted(found)


class NumberOffer(Mode, frozen=True):
    """A number and then a button has pegged the button's worth. OK pegs the number in its place."""

    typing: Typing | None  # while the ranks may still be the start of someone else's hand
    colour: Colour
    number: int
    pegged: int
    before: Game

    def press(self, key: Key, context: Context) -> Reaction:
        if key == "ok":
            return Reaction(commands=(say.Peg(self.colour, self.number),), instead_of=self.before)
        if key in RANK_KEYS and self.typing:
            return self.typing.press(key, context)
        return Reaction(self.typing if key in PEGS else None, passed_on=key not in CANCEL)

    def panel(self, context: Context) -> Panel:
        who = context.names.shown(self.colour)
        return Number(f"{who} +{self.pegged}. Make it", str(self.number), f"OK: peg {self.number} instead")

    def asking(self, context: Context) -> OpenQuestion:
        return OpenQuestion("number", {"ok": self.number}, player=self.colour)

    def abandoned(self) -> Mode | None:
        return self.typing

    def patience(self) -> float:
        return MID_WORD_SECONDS if self.typing else OFFER_SECONDS

    def lapsed(self) -> Reaction:
        return (
            Reaction(replace(self, typing=None)) if self.typing else Reaction(news=f"{self.number} dropped")
        )
