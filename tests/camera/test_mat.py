"""Finding the mat, in pictures made from the very file that is printed."""

import io
import math
from random import Random

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageOps

from pegboard.sight import mat as plan
from pegboard.sight.mat_finder import find_mat
from tests.camera import tokens
from tools.printed_mat import sheet

SIZE, FINE = (1280, 960), 4


def photographed(seed, hidden=()):
    """The mat at any turn, tilted, soft, noisy and unevenly lit. Also where each of its places really is."""
    dice = Random(seed)
    turn, scale = dice.uniform(0, math.tau), dice.uniform(1.7, 2.3)
    cos, sin = math.cos(turn), math.sin(turn)
    centred = np.array([[1, 0, -plan.WIDTH / 2], [0, 1, -plan.HEIGHT / 2], [0, 0, 1]])
    turned = np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])
    tilt = math.radians(dice.uniform(0, 30))  # of a camera 40 cm away
    tilted = np.array([[1, 0, 0], [0, math.cos(tilt), 0], [0, math.sin(tilt) / 400, 1]])
    view = np.array([[scale, 0, SIZE[0] / 2], [0, scale, SIZE[1] / 2], [0, 0, 1]]) @ tilted @ turned @ centred
    paper = sheet(FINE).convert("L")
    for x, y in (plan.MARKS[n] for n in hidden):
        ImageDraw.Draw(paper).circle((x * FINE, y * FINE), 12 * FINE, "white")
    back = np.diag([FINE, FINE, 1]) @ np.linalg.inv(view)
    coefficients = (back / back[2, 2]).ravel()[:8]
    table = dice.choice([40, 120, 230])
    seen = paper.transform(SIZE, Image.PERSPECTIVE, coefficients, Image.BILINEAR, fillcolor=table)
    light = np.linspace(dice.uniform(0.4, 1), dice.uniform(0.4, 1), SIZE[0], dtype=np.float32)
    noise = 4 * np.random.default_rng(seed).standard_normal(SIZE[::-1], np.float32)
    levels = 20 + 0.9 * light * np.asarray(seen.filter(ImageFilter.BoxBlur(dice.uniform(0, 1.3)))) + noise
    Image.fromarray(levels.clip(0, 255).astype(np.uint8)).save(jpeg := io.BytesIO(), "JPEG")

    def truly(x, y):
        across, down, depth = view @ (x, y, 1)
        return across / depth, down / depth

    return Image.open(jpeg), truly


@pytest.mark.parametrize("seed", range(10))
def test_the_box_is_found_within_two_millimetres_however_the_mat_lies(seed):
    picture, truly = photographed(seed)
    left, top, right, bottom = plan.STARTER_BOX
    corners = [truly(left, top), truly(right, top), truly(right, bottom), truly(left, bottom)]
    assert max(map(math.dist, find_mat(picture).starter_box(), corners)) < 3.5


@pytest.mark.parametrize("hidden", range(4))
def test_three_marks_are_enough_to_tell_the_box_from_the_hand(hidden):
    picture, truly = photographed(20 + hidden, [hidden])
    box = find_mat(picture).starter_box()
    assert plan.is_within(truly(*tokens.BOX), box) and not plan.is_within(truly(150, 105), box)


def test_one_mark_keeps_a_mat_that_has_not_moved_but_finds_none():
    before = find_mat(photographed(3)[0])
    covered = photographed(3, [0, 1, 2])[0]
    assert find_mat(covered, before) == before
    assert find_mat(covered) is None
    assert find_mat(photographed(4, [0, 1, 2])[0], before) is None


def test_a_mirrored_camera_still_finds_the_box():
    mat = find_mat(ImageOps.mirror(tokens.draw({})))
    x, y = tokens.pixels(*tokens.BOX)
    assert plan.is_within((tokens.SIZE[0] - x, y), mat.starter_box())


def test_pictures_with_no_mat_have_none():
    noise = Image.fromarray(np.random.default_rng(1).integers(0, 256, (120, 160), np.uint8)).resize(
        (640, 480)
    )
    for picture in (noise, Image.new("RGB", (1, 1)), Image.new("RGB", (3000, 2)), tokens.draw({}, mat=False)):
        assert find_mat(picture) is None
