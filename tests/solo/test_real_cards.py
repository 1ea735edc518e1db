"""Advice with real cards says only what the board knows, and goes by the score where it knows that."""

import random
from itertools import combinations

import pytest

from pegboard import parse_cards, rank_discards
from pegboard.cards.card import PACK, faces
from pegboard.game import solo
from pegboard.strategy import choose_card, rank_cards, rank_throws
from tests.seat import Seat


def cribs_in(text):
    return [whose for whose in ("your", "their") if f"to {whose} crib" in text]


def cost_of(kept, thrown, dealer):
    ranked = rank_discards(parse_cards(f"{kept} {thrown}"), dealer)
    return ranked[0].worth - next(each.worth for each in ranked if faces(each.throw) == thrown)


@pytest.mark.parametrize(
    ("script", "who", "cribs"),
    [
        ("show 2 7 9 K 4", "blue", ["their"]),
        ("show A 3 6 8 4; show 2 7 9 K", "red", ["your"]),
        ("show 2 7 9 K 4; peg red 8; peg red 4; peg blue 3", "blue", ["their"]),
        ("show 2 7 9 K 4; show A 3 6 8; show 3 3 Q Q; cut 5", "blue", ["their"]),
        ("hand red 2 7 9 K 4", "red", ["your", "their"]),
        ("show 2 7 9 K 4; amend dealer blue", "red", ["their"]),
        ("peg red 10; peg blue 8; hand blue 2 7 9 K 4", "blue", ["your", "their"]),
        ("peg red 30; hand blue 2 7 9 K 4", "blue", ["your", "their"]),
        ("peg red 9; peg blue 2; check blue 2 7 9 K 4", "blue", ["your", "their"]),
        ("dealer unknown; hand blue 2 7 9 K 4", "blue", ["your", "their"]),
        ("hand blue A 3 6 8 Q; hand red 2 7 9 K 4", "red", ["your", "their"]),  # two deals' starters
        ("hand blue 2 7 9 K 4; peg red 9; peg red 9; dealer blue", "blue", ["your", "their"]),
    ],
)
def test_a_throw_is_judged_for_each_crib_that_it_may_have_gone_to(script, who, cribs):
    seat = Seat(script)
    record, text = seat.journal.current, seat.do(f"threw {who} 5 J").text
    assert cribs_in(text) == cribs
    for whose in cribs:
        assert f"5 J to {whose} crib cost {cost_of('2 7 9 K', '5 J', whose == 'your'):.1f}" in text
    assert cribs_in(seat.do(f"threw {who} 5 J dealer").text) == ["your"]
    assert cribs_in(seat.do(f"threw {who} 5 J pone").text) == ["their"]
    assert seat.journal.current == record


def test_each_verdict_has_a_page_of_the_screen():
    seat = Seat("hand red 10H 10S 2D 3C 9H")
    seat.press("5 5 go 3 red+1")
    for whose in ("your", "their"):
        assert cribs_in(seat.scene.panel.read_out()) == [whose] and seat.reads("best.")
        seat.press("ok")


@pytest.mark.parametrize(
    "script",
    [
        "show 2 7 9 K 4 flush",
        "show 2 7 9 K 4 flush5",
        "show 2 7 9 K 4; amend 1 cards 2 7 9 K 4 flush",
        "show 2 7S 9 K 4 flush",
    ],
)
def test_a_flush_that_was_pegged_counts_though_no_suits_were_given(script):
    cost, text = cost_of("2S 7S 9S KS", "5 Q", False), Seat(script).do("threw blue 5 Q").text
    assert cost < cost_of("2 7 9 K", "5 Q", False) - 4
    best = "2S 9S" if "7S" in script else "2 9"  # no suit is made up
    assert text == f"5 Q to their crib cost {cost:.1f} points on average. {best} was best."


def test_a_card_of_the_flush_cannot_also_have_been_thrown():
    assert Seat("show 2 7S 9 K 4 flush").do("threw blue 2S Q").error == "cards"
    assert not Seat("show 2 7 9 K 4C flush").do("threw blue 2D 7H").error


def test_near_the_end_a_throw_is_judged_by_the_chance_of_winning():
    start = "new start red 112 start blue 114"
    assert cost_of("4 5 6 K", "7 8", False) > 3
    assert (
        Seat(f"{start}; show 4 5 6 K 2").do("threw blue 7 8").text == "7 8 to their crib was the best throw."
    )
    ranked = {faces(e.throw): e.chance for e in rank_throws(parse_cards("45678K"), False, (114, 112))}
    assert Seat(f"{start}; show 4 7 8 K 2").do("threw blue 5 6").text == (
        f"At that score, 5 6 to their crib wins {ranked['5 6']:.0%}. "
        f"7 8 was best, and wins {ranked['7 8']:.0%}."
    )


def test_against_the_board_only_cards_that_were_dealt_are_judged():
    seat = Seat("new against club seed 4")
    dealt, hint = seat.journal.current.game.deal.dealt, seat.do("hint").hint
    assert seat.do(f"threw red {' '.join(hint)}").error == "rule"
    seat.do(f"throw {' '.join(hint)}")
    assert seat.do(f"threw red {' '.join(hint)}").text.endswith("to your crib was the best throw.")
    assert "6H 6S to your crib cost" in seat.do("threw red 6 6").text
    assert {seat.do(f"threw red {cards}").error for cards in ("2 3", "6C 6H", "K K")} == {"cards"}
    while seat.journal.current.game.deal.number == 1:
        asked = {seat.do(f"threw blue {a} {b}").as_line() for a, b in (dealt.blue[:2], dealt.red[:2])}
        assert len(asked) == 1, "a refusal tells nothing of the board's cards"
        waiting = seat.state["solo"]["waiting"]
        seat.do("show" if waiting == "show" else f"play {seat.do('hint').hint[0]}")
    for two in list(combinations(dealt.blue, 2))[:3]:
        assert cribs_in(seat.do(f"threw blue {' '.join(two)}").text) == ["their"]
    assert seat.do(f"threw blue {' '.join(dealt.red[:2])}").error == "cards"


def test_advice_for_a_player_goes_by_the_score_and_the_stakes():
    def to_their_crib(script, who):
        return Seat(script).do(f"advise 5 5 6 6 10 K {who}").text.partition("To their crib throw ")[2]

    scores = 'start red 112 start blue 82 blue "Mary Ann" red "Jack"'
    assert to_their_crib(f"match 7 {scores}", "blue").startswith(
        "6 6. Keeps a sure 10, and 9 saves the skunk."
    )
    assert to_their_crib(f"match 7 {scores}", "mary ann") == to_their_crib(f"match 7 {scores}", "blue")
    assert to_their_crib(f"match 7 {scores}", "") == to_their_crib("", "")
    for who, at in (("blue", (82, 112)), ("Jack", (112, 82))):
        best = rank_throws(parse_cards("5 5 6 6 10 K"), False, at)[0]
        assert to_their_crib(f"new {scores}", who).startswith(f"{faces(best.throw)}. {best.reason}")


@pytest.mark.parametrize(
    ("script", "error"),
    [
        ("advise 5 5 6 6 10 K green", "rule"),
        ("advise 5 5 6 6 10 red", "cards"),
        ("advise 5 5 6 6 10 K nobody", "cards"),
        ("new players 3; advise 5 5 6 6 10 K red", "rule"),
        ("new to 5; peg red 5; advise 5 5 6 6 10 K blue", "game-over"),
        ("show 2 7 9 K 4; threw blue pone", "cards"),
        ("show 2 7 9 K 4; threw green 5 5", "rule"),
        ("hint 5 6 7 8", "rule"),
        ("cut 2; hint", "rule"),
        ("cut 2; hint 5 6 7", "cards"),
        ("cut 2H; hint 2H 6 7 8", "cards"),
        ("new cards 5; cut 2; hint 5 6 7", "rule"),
        ("cut 2; play K Q 5; go; play 4; go; hint A 9 9", "rule"),  # red said go at 25
        ("new against club seed 4; hint 6 6 9 9 J K", "rule"),
    ],
)
def test_what_cannot_be_advised_on_is_refused(script, error):
    assert Seat().do(script).error == error


@pytest.mark.parametrize("seed", range(6))
def test_a_hint_in_a_refereed_play_is_for_the_player_in_turn_at_their_score(seed):
    dice = random.Random(seed)
    *cards, starter = dice.sample(PACK, 9)
    hands, stakes = {"red": cards[:4], "blue": cards[4:]}, (1, 2, 3) if seed % 2 else None
    new = f"new start red {dice.randint(80, 110)} start blue 105 match {7 if stakes else 0}"
    seat = Seat(f"{new}; cut {starter}; play {PACK[0] if starter.rank > 1 else PACK[-1]}; dealer blue")
    while (game := seat.journal.current.game).phase == "play":
        who = game.turn or "red"
        scores = game.scores[who], game.scores[game.rules.after(who)]
        ranked = rank_cards(hands[who], solo.played(game.deal)[1:], starter, None, scores, 121, stakes)
        reply = seat.do(f"hint {' '.join(hands[who])}")
        assert seat.journal.current.game == game
        if ranked:
            assert (reply.hint, reply.text) == (
                (ranked[0].card,),
                f"Lay {faces(reply.hint)}. {ranked[0].reason}",
            )
            hands[who].remove(ranked[0].card)
        else:
            assert (reply.hint, reply.text) == ((), f"Say go. No card fits on {game.count}.")
        assert not seat.do(f"play {reply.hint[0]}" if ranked else "go").error


@pytest.mark.parametrize(
    ("script", "unknown"), [("", "the starter"), ("dealer unknown; cut 2;", "who dealt")]
)
def test_a_hint_that_lacks_a_fact_is_for_points_and_says_so(script, unknown):
    text = Seat(f"new start red 115 start blue 110; {script} play 10").do("hint 5 9 9 K").text
    assert text.startswith("Lay 5. Makes fifteen for 2. Beats the K") and text.endswith(
        f"not know {unknown}."
    )


def test_an_unknown_throw_is_an_average_one():
    """The dealer needs the crib, so its chance lies between a poor throw's and a good one's."""
    hand, played, [starter] = parse_cards("A 9 K"), parse_cards("Q 3 7"), parse_cards("J")

    def chance(thrown):
        return rank_cards(hand, played, starter, thrown and parse_cards(thrown), (110, 106))[0].chance

    assert chance("2 8") + 0.05 < chance(None) < chance("5 5") - 0.05
    with pytest.raises(ValueError, match="starter"):
        rank_cards(hand, played, None, None, (110, 106))
    for lacking in ((None, parse_cards("2 8")), (starter, None)):
        with pytest.raises(ValueError, match="card"):
            choose_card(hand, played, *lacking)
