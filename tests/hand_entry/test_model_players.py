"""People who mix the ways of scoring, answer truly and read no wording get no score wrong."""

import pytest

from tools.model_players.habits import HOUSES, Slips
from tools.model_players.party import Party


def assert_sound(party):
    assert not (party.wrong or party.fingers.refusals), (party.fingers.refusals, " ".join(party.fingers.log))


@pytest.mark.parametrize("house", HOUSES, ids=lambda house: house.command)
def test_every_way_in_under_every_house_rule(house):
    for seed in range(5):
        assert_sound(Party(HOUSES.index(house) * 10 + seed, "everything", house=house).play())


@pytest.mark.parametrize("style", ["typed", "8 or more typed", "refereed", "mixed", "camera"])
def test_each_style_by_itself(style):
    for seed in range(6):
        assert_sound(Party(seed, style).play())


def test_the_players_notice_points_that_are_wrong():
    assert Party(0, "typed", Slips(crib_forgotten=1)).play().wrong
    slips = Slips(go_forgotten=1, wrong_key=0.2)
    assert any(Party(seed, "refereed", slips).play().play_astray for seed in range(5))
