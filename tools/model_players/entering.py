"""Each way in which a model player enters one hand."""

from collections.abc import Callable, Sequence

from pegboard.cards.card import PACK, RANKS, Card, ranks_of
from pegboard.cards.hand import HandCount
from pegboard.game.house import Colour
from pegboard.game.keys import COLOUR_KEYS
from pegboard.web.schema import Picked
from tools.model_players.fingers import Fingers, number_keys
from tools.model_players.habits import Slips, Way


class Entering:
    """`tries` says whether to do one of the rarer things, given its chance."""

    def __init__(
        self,
        fingers: Fingers,
        slips: Slips,
        tries: Callable[[float], bool],
        owner: Colour,
        crib: bool,
        count: HandCount,
        claim: int | None,
    ) -> None:
        self._fingers, self._slips, self._tries = fingers, slips, tries
        self._owner, self._crib, self._cards, self._claim = owner, crib, count.cards, claim
        self._points = count.total if claim is None else claim
        self._flush = 0 if fingers.slips(slips.flush_unsaid) else count.flush
        said = {"owner": owner, "nobs": count.nobs > 0, "flush": self._flush, "cards": True}
        seen = {"starter": count.cards[-1], "crib": crib}
        self._truth = {**said, **seen, "claim": self._points, "pegged": self._points}
        fingers.begin_hand()

    def by(self, way: Way) -> None:
        fingers, owner = self._fingers, self._owner
        if way in ("pegged", "check", "picker check", "camera check"):
            fingers.peg(owner, self._points)
        if fingers.game.winner not in (None, owner):
            return
        match way:
            case "number" if self._points:
                fingers.press(*number_keys(self._points), f"{owner}+5")
            case "typed":
                self._type_with_any_mend()
            case "keypad":
                self._type(self._cards, ["go", COLOUR_KEYS[owner]])
            case "check":
                self._type(self._cards, ["go", "2"])
            case "command":
                claim = "" if self._claim is None else f" claim {self._claim}"
                fingers.send(f"hand {owner} {' '.join(self._cards)}{' crib' if self._crib else ''}{claim}")
            case "picker" | "picker check":
                self._pick(is_check=way == "picker check")
            case "camera":
                self._lay(f"{owner}+1")
            case "camera check" if fingers.game.winner:  # the result keeps the screen
                self._type(self._cards, ["go", "2"])
            case "camera check":
                self._lay("go", "2")
        if (
            way in ("typed", "keypad", "command")
            and self._points
            and not fingers.game.winner
            and self._tries(0.1)
        ):
            self._type(self._cards, ["go", "2"])  # somebody doubts the count, and checks it
        fingers.wait(4 if self._tries(1) else 0)

    def at_a_refereed_show(self, was_laid: bool) -> None:
        """OK counts a hand that was laid. They type it if the board shows cards that they do not hold."""
        fingers = self._fingers
        if self._tries(0.2):
            return self._lay(f"{self._owner}+1")
        if was_laid:
            fingers.press("ok")
            fingers.answer(self._truth)
            shown = fingers.verdict.count.cards[:-1] if fingers.verdict else ()
            if ranks_of(shown) == ranks_of(self._cards[:-1]):
                return self._say_flush_afterwards()
            fingers.press("undo")
            fingers.begin_hand()
            if fingers.game.phase == "play":
                fingers.press("ok")
        ending = [f"{self._owner}+2" if was_laid or self._tries(0.5) else "ok"]
        return self._type(self._cards if self._tries(0.3) else self._cards[:-1], ending)

    def _type(self, cards: Sequence[Card], ending: list[str]) -> None:
        """A hand that is refused is cleared, and typed once more."""
        fingers = self._fingers
        for _ in range(2):
            refusals = len(fingers.refusals)
            fingers.type(cards)
            if self._flush and not self._tries(0.5):
                fingers.press("go", str(self._flush))
            fingers.press(*ending)
            fingers.answer(self._truth)
            if fingers.verdict or len(fingers.refusals) == refusals:
                return self._say_flush_afterwards()
            fingers.wait(200)
            if fingers.slips(self._slips.gives_up):
                break
        return None

    def _lay(self, *ending: str) -> None:
        """Under the camera. They answer for a card that is lit before they say whose the hand is."""
        fingers, cards, doubts = self._fingers, self._cards, {}
        is_astray = fingers.slips(self._slips.starter_astray) or self._tries(0.4)
        if fingers.slips(self._slips.hard_to_read) or self._tries(0.3):
            true = cards[0]
            other = next(card for card in PACK if card not in cards and card.suit != true.suit)
            doubts = {other: true} if fingers.slips(0.5) else {true: other}
            cards = (*doubts, *cards[1:])
        fingers.lay(tuple(sorted(cards)), None if is_astray else cards[-1], doubts)
        if doubts:
            fingers.press("ok" if cards == self._cards else "go")
        if set(fingers.seen) != set(self._cards):
            fingers.refusals.append(f"The screen shows {fingers.seen}")
        fingers.press(*ending)
        fingers.answer(self._truth)

    def _say_flush_afterwards(self) -> None:
        verdict = self._fingers.verdict
        if verdict and verdict.count.flush < self._flush:
            self._fingers.press("go", str(self._flush))

    def _type_with_any_mend(self) -> None:
        """Now and then it goes in wrongly, and is mended in each of the ways that there are."""
        fingers, button = self._fingers, f"{self._owner}+1"
        other = fingers.game.rules.after(self._owner)
        is_far_from_home = max(fingers.game.scores.values()) < fingers.game.target - 30
        if self._tries(0.06):  # for the wrong player
            self._type(self._cards, [f"{other}+1"])
            fingers.begin_hand()
            fingers.press("back", button)
            fingers.answer(self._truth)
        elif is_far_from_home and self._tries(0.06):  # the same, found later
            self._type(self._cards, [f"{other}+1"])
            self._fix(f"{other.upper()} +", "Give it to " + self._owner.upper())
        elif is_far_from_home and self._claim is None and not self._flush and self._tries(0.06):
            self._type_with_a_wrong_starter(button)
        else:
            self._type(self._cards, [button])

    def _type_with_a_wrong_starter(self, button: str) -> None:
        fingers, (*held, starter) = self._fingers, self._cards
        wrong = next(Card(rank) for rank in RANKS if all(card[0] != rank for card in self._cards))
        self._type([*held, wrong], [button])
        self._fix(f"{self._owner.upper()} +", "Mend its cards")
        fingers.press("back", starter[0], "ok")

    def _fix(self, move: str, mend: str) -> None:
        """Somebody else pegs in the midst of it, and takes that back."""
        fingers = self._fingers
        fingers.press("menu")
        for label in ("Fix", move):
            fingers.choose(label)
        fingers.send("peg red 1")
        fingers.send("peg red -1")
        fingers.choose(mend)

    def _pick(self, is_check: bool) -> None:
        is_suited = self._tries(0.5)
        cards = tuple(card if is_suited else card[0] for card in self._cards)
        # With all its suits, a crib must be called one, or four of a suit would be a flush.
        crib = self._crib and (is_suited or self._tries(0.5))
        picked = Picked("check", cards, crib=crib) if is_check else Picked("peg", cards, self._owner, crib)
        self._fingers.pick(picked, self._truth)
