"""The race on the screen of a board with no lights, read back from the picture."""

import pytest

from pegboard.game.values import replace
from pegboard.views.canvas import FOOT, HEIGHT, WIDTH
from pegboard.views.screen import draw_screen
from pegboard.views.small_track import LENGTH, START
from tests.views.test_legibility import LONG_NAMES, faults
from tools.scenes import SCRIPTS, scene_after

LANE_ROWS = {2: (57, 61), 3: (56, 59, 62)}  # each lane's first, which has no dots
SCORES = (0, 0, WIDTH, 34)


def lanes(picture, players):
    """Each lane as text, from the start to the finish."""
    return [
        "".join("#" if picture.getpixel((START + along, y)) else " " for along in range(1, LENGTH + 1))
        for y in LANE_ROWS[players]
    ]


def test_a_lane_is_solid_to_its_peg_with_a_nick_at_the_back_peg_and_ticks_at_the_skunk_lines():
    picture = draw_screen(scene_after("no lights; peg red 20; peg red 7; peg blue 70")).picture
    to_the_finish = " " * 29 + "#"
    assert lanes(picture, 2) == [
        ("#" * 19 + " " + "#" * 7).ljust(60) + "#" + to_the_finish * 2,
        ("#" * 70).ljust(90) + "#" + to_the_finish,
    ]


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("target", [9, 61, 121])
def test_every_score_is_its_share_of_its_own_lane(players, target):
    scene = scene_after(f"no lights; new players {players} to {target}; peg red 1")
    for score in range(1, target):
        points = tuple((score + 3 * lane) % target for lane in range(players))
        canvas = draw_screen(replace(scene, game=replace(scene.game, points=points)))
        assert canvas.clipped == []
        for lane, each in zip(lanes(canvas.picture, players), points, strict=True):
            solid = len(lane) - len(lane.lstrip("#"))
            assert solid == pytest.approx(each / target * LENGTH, abs=1.5)  # it may touch a line


def test_the_track_takes_nothing_from_the_scores_and_covers_no_words():
    changed = []
    for name, script in SCRIPTS.items():
        scene = scene_after(f"new players 3; {LONG_NAMES}; {script}" if "three" in name else script)
        unlit = replace(scene, has_lights=False)
        usual, picture = (draw_screen(each).picture for each in (replace(scene, has_lights=True), unlit))
        if picture != usual:
            changed.append(name)
            assert faults(unlit) == [], name
            assert picture.crop(SCORES) == usual.crop(SCORES), name
            assert not scene.panel.hint or scene.panel.hint in dict(draw_screen(unlit).written), name
    assert {"pegging", "scores", "three", "seen-lapsed"} <= set(changed)


@pytest.mark.parametrize("trouble", ["fault keypad", "unsaved"])
def test_a_warning_has_the_foot_before_the_track(trouble):
    foot = (0, FOOT, WIDTH, HEIGHT)
    lit, unlit = (
        draw_screen(scene_after(f"{build}; peg red 9; {trouble}")) for build in ("state", "no lights")
    )
    assert unlit.picture.crop(foot) == lit.picture.crop(foot)
