"""A review beside what the hints said at the time, and beside the referee's count."""

import random

import msgspec
import pytest
from pytest import approx

from pegboard import strategy
from pegboard.coach.review import review
from pegboard.game import solo
from tests.referee import hand_points
from tests.seat import Seat
from tests.solo.test_games import any_choice


def ranked_now(game, colour="red", stakes=None):
    """Each choice that a player has now, best first, by its cards."""
    deal, scores = game.deal, (game.scores[colour], game.scores[game.rules.after(colour)])
    held = solo.unplayed(deal, colour)
    if deal.starter is None:
        throws = strategy.rank_throws(held, game.dealer == colour, scores, game.target, stakes)
        return {frozenset(each.throw): each for each in throws}
    seen = held, solo.played(deal), deal.starter, solo.thrown_by(deal.dealt, colour)
    return {frozenset([each.card]): each for each in strategy.rank_cards(*seen, scores, game.target, stakes)}


def played(new, choose):
    """`choose` is given the seat and the hinted command, and gives a command. Returns the steps."""
    seat = Seat(new)
    steps = [seat.journal.current]
    while waiting := seat.state["solo"]["waiting"]:
        hinted = " ".join([{"card": "play"}.get(waiting, waiting), *(seat.send("hint").hint or ())])
        for line in choose(seat, hinted).split(";"):
            assert not seat.do(line).error
            steps.append(seat.journal.current)
    return steps


@pytest.mark.parametrize(
    ("options", "stakes"),
    [
        *((f"seed {seed} to 61", None) for seed in range(4)),
        ("seed 4 start red 100 start blue 104", None),
        ("seed 5 start red 70 start blue 100 match 7", (1, 2, 3)),
        ("seed 7 start red 100 start blue 76 match 7 points club", (2, 3, 3)),
    ],
)
def test_an_ignored_hint_that_cost_3_points_of_chance_is_listed_or_outranked(options, stakes):
    dice, costs = random.Random(options), []

    def careless(seat, hinted):
        line, game = any_choice(seat, dice), seat.journal.current.game
        if line != "show":
            ranked = ranked_now(game, stakes=stakes)
            best, chosen = ranked[frozenset(hinted.split()[1:])], ranked[frozenset(line.split()[1:])]
            assert best is next(iter(ranked.values())), "the hint is first"
            loss = best.match_points - chosen.match_points if stakes else best.chance - chosen.chance
            costs.append((loss, max(best.worth - chosen.worth, 0), game.deal.number, set(line.split()[1:])))
        return line

    found = review(played(f"new against club {options}", careless))
    listed = [(each.deal, set(each.chosen)) for each in found.costliest]
    costly = [each for each in costs if each[0] >= 0.03]
    assert costly
    for loss, _, deal, cards in costly:
        assert (deal, cards) in listed or sum(each.loss >= loss - 1e-9 for each in found.costliest) == 5
    assert [each.loss for each in found.red_choices] == approx([each[0] for each in costs])
    assert [each.cost for each in found.red_choices] == approx([each[1] for each in costs])
    assert found.red_cost == approx(sum(each[1] for each in costs), abs=0.051)


def test_a_card_that_pegs_well_and_loses_a_won_game_is_the_costliest():
    def one_slip(seat, hinted):
        return "play 8C" if seat.scores == (51, 51) and hinted == "play 7D" else hinted

    steps = played("new against club to 61 dealer red seed 61", one_slip)
    [slip] = review(steps).costliest
    assert steps[-1].game.winner == "blue"
    assert (slip.chosen, slip.pile, slip.scores) == (("8C",), ("2C", "6S", "7H"), (51, 51))
    assert (
        slip.chance_cost == approx(slip.best_chance - slip.chance)
        and slip.chance_cost > 0.05 > slip.cost / 10
    )
    assert slip.fault.startswith("Wins 50% of the time") and slip.match_point_cost is None
    assert slip.fault.endswith(slip.cause) and "%" not in slip.cause


@pytest.mark.parametrize(("colour", "head_start"), [("red", 30), ("blue", -30)])
def test_a_head_start_is_not_the_luck_of_the_cards(colour, head_start):
    found = review(played(f"new against expert seed 3 to 61 start {colour} 30", lambda _, hinted: hinted))
    assert (found.head_start, found.cards) == (head_start, found.margin - head_start)


def test_the_margin_is_divided_among_choices_miscounts_and_cards():
    """The referee tells what the miscounts cost, and the expert makes no mistakes."""
    dice, lost = random.Random(1), []

    def miscounting(seat, hinted):
        game = seat.journal.current.game
        if hinted != "show":
            return any_choice(seat, dice)
        turn, deal = game.turns_to_show[0], game.deal
        total = hand_points(deal.dealt.crib if turn.crib else game.laid_hand(turn), deal.starter, turn.crib)
        if turn.colour != "red" or max(seat.scores) > 95 or not 2 <= total <= 15:
            return "show"
        error = dice.choice([-2, 1])
        lost.append(4 if error < 0 else 1)  # muggins moves two pegs, and an overclaim one
        return f"show claim {total + error}"

    found = review(played("new against expert seed 3 claims muggins", miscounting))
    by_choices = -sum(each.cost for each in found.red_choices)
    assert set(lost) == {1, 4} and found.miscounts == -sum(lost)
    assert (found.board_cost, found.board_chance_cost) == (0, 0)
    assert found.choices == approx(by_choices, abs=0.051) and by_choices < -10
    assert found.cards == approx(found.margin + sum(lost) - by_choices, abs=0.051)


@pytest.mark.parametrize(("claims", "times"), [("friendly", 0), ("tournament", 1), ("muggins", 2)])
def test_a_short_claim_costs_by_the_house_rules_and_no_further_than_the_target(claims, times):
    def claiming_nothing_once(seat, hinted):
        game = seat.journal.current.game
        if hinted != "show" or claimed or game.turns_to_show[0].colour != "red":
            return hinted
        claimed.append([12 - score for score in seat.scores])
        assert hand_points(game.laid_hand(game.turns_to_show[0]), game.deal.starter, False) > 12
        return "show claim 0"

    claimed = []
    found = review(
        played(f"new against club seed 11 to 12 dealer blue claims {claims}", claiming_nothing_once)
    )
    assert found.miscounts == -sum(claimed[0][:times])


@pytest.mark.parametrize(
    ("match", "first", "stakes"),
    [("", "state", None), ("match 7", "state", (1, 2, 3)), ("match 7", "match 0", None)],
)
def test_the_board_its_hints_and_its_review_play_for_match_points_only_in_a_match(match, first, stakes):
    def hints(seat, hinted):
        return hinted

    new = f"new against expert seed 147 dealer red start red 102 start blue 82 {match}"
    steps = played(f"{new}; {first}", hints)
    start, dealt = steps[0].game, steps[1].game.deal.dealt
    for colour in ("red", "blue"):
        best = {each: next(iter(ranked_now(start, colour, each))) for each in (None, (1, 2, 3))}
        assert len(set(best.values())) == 2 and set(solo.thrown_by(dealt, colour)) == best[stakes]
    found = review(steps)
    assert (found.red_chance_cost, found.board_chance_cost, found.costliest) == (0, 0, [])
    assert {each.match_point_cost for each in found.red_choices} == {0 if stakes else None}


def test_choices_before_a_match_was_ended_are_still_judged_by_its_stakes():
    def ending_the_match(seat, hinted):
        return f"{hinted};match 0" if seat.state["match"] else hinted

    new = "new against expert seed 7 dealer red start red 110 start blue 82 match 7"
    throw, *cards = review(played(new, ending_the_match)).red_choices
    assert throw.match_point_cost == 0 and {each.match_point_cost for each in cards} == {None}
    assert all(each.chosen == each.best for each in (throw, *cards))


def test_the_json_keeps_its_released_fields():
    steps = played("new against easy seed 2 to 31", lambda seat, _: any_choice(seat, random.Random(0)))
    found = msgspec.to_builtins(review(steps), enc_hook=str)
    assert {"margin", "choices", "cards", "red_cost", "board_cost", "costliest"} < set(found)
    released = {"deal", "kind", "held", "pile", "own_crib", "chosen", "best", "cost", "reason"}
    assert released < set(found["costliest"][0])
