"""Measures the camera stand's cut files, and reads drawn hands from the heights in its guide."""

import math
import re
from itertools import combinations

import pytest
from click.testing import CliRunner
from PIL import Image
from shapely import MultiPolygon, Polygon

from hardware import dimensions as mm
from hardware.stand.__main__ import main
from hardware.stand.optics import CAMERAS, CARD_LENGTH, WIDE
from hardware.stand.parts import Stand
from pegboard.doctor.aiming import aiming_advice
from pegboard.sight import mat
from pegboard.sight.mat_reading import read_photo
from pegboard.sight.reader import Reader
from tests.hardware.cut_files import centre, pieces, size
from tests.hardware.plans import HARDWARE, guide
from tools import mat_scenes
from tools.drawn.scenes import Laid, draw_scene
from tools.printed_mat import with_mat

COMMITTED = HARDWARE / "drawings/stand"


def draw(folder, thickness=3):
    assert CliRunner().invoke(main, [f"--thickness={thickness}", str(folder)]).exit_code == 0
    return folder


def test_the_committed_files_are_up_to_date(tmp_path):
    drawn = {path.name: path.read_bytes() for path in draw(tmp_path).glob("*.svg")}
    assert drawn == {path.name: path.read_bytes() for path in COMMITTED.glob("*.svg")}, "run `make drawings`"


@pytest.mark.parametrize("thickness", [2.7, 3, 3.3])
def test_the_parts_fit_each_other_and_one_sheet(tmp_path, thickness):
    (base,), arm = (pieces(draw(tmp_path, thickness) / f"{name}.svg") for name in ("base", "arm"))
    cheeks, rungs = arm[:2], arm[2:]
    assert max(part.outline.bounds[2] for part in arm) + size(base.outline)[0] < 590
    assert max(part.outline.bounds[3] for part in (base, *arm)) < 290
    assert all(one.outline.distance(other.outline) >= 2 for one, other in combinations(arm, 2))
    assert all(part.outline.exterior.distance(hole) >= 3 for part in (base, *arm) for hole in part.holes)

    left, right = base.holes
    for cheek in cheeks:
        bottom = cheek.outline.bounds[3]
        tab = [x for x, y in set(cheek.outline.exterior.coords) if y == bottom]
        assert size(left) == size(right) == (thickness, pytest.approx(max(tab) - min(tab)))
        assert [slot.area for slot in cheek.holes] == pytest.approx(
            [mm.TAB * thickness] * len(rungs), abs=0.1
        )
    assert {size(rung.outline)[0] for rung in rungs} == {round(right.bounds[2] - left.bounds[0], 2)}
    screws = [centre(hole) for hole in rungs[-1].holes_of(2.2)]
    assert (math.dist(*screws[:2]), math.dist(*screws[::2])) == pytest.approx((21, 12.5))


def test_the_lens_is_over_the_middle_of_the_mat_at_its_height_and_the_arm_hides_none_of_it():
    (base,), (cheek, *_) = pieces(COMMITTED / "base.svg"), pieces(COMMITTED / "arm.svg")
    place = Polygon(base.scores[0])
    assert size(place) == (mat.WIDTH, mat.HEIGHT)
    # Stand the cheek in its slot. In its file, y runs down.
    table, tab = sorted({y for _, y in cheek.outline.exterior.coords})[-2:]
    shift = base.holes[0].bounds[1] - min(x for x, y in cheek.outline.exterior.coords if y == tab)
    top_slot = min(cheek.holes, key=lambda slot: slot.centroid.y)
    lens = top_slot.centroid.x - 12.5 / 2, top_slot.bounds[3] + mm.CAMERA_DROP
    assert (lens[0] + shift, table - lens[1]) == pytest.approx((place.centroid.y, WIDE.lowest))
    sight = Polygon([lens, (place.bounds[1] - shift, table), (place.bounds[3] - shift, table)])
    assert sight.distance(cheek.outline) > 5


def test_the_ribbon_reaches_the_full_boards_pi_once_that_is_turned():
    connector = mm.PI_ZERO_AT[0] - mm.PI_ZERO[0] / 2
    assert Stand().ribbon + connector + 30 < mm.RIBBON, "30 mm is for its bends"
    assert f"about {round(Stand().ribbon, -1):.0f} mm of the ribbon" in guide("camera")


@pytest.mark.parametrize("name", ["base", "arm"])
def test_the_guide_gives_each_files_size(name):
    width, depth = size(MultiPolygon([piece.outline for piece in pieces(COMMITTED / f"{name}.svg")]))
    assert re.search(rf"{name}\.dxf.* {width:.0f} × {depth:.0f} mm", guide("camera"))


def test_the_guide_gives_the_heights_that_are_worked_out():
    rows = re.findall(r"^\| (.+) \| ([\d.]+)° \| (\d+) mm \| (\d+) mm \|", guide("camera"), re.MULTILINE)
    assert rows == [(each.name, str(each.degrees), str(each.lowest), str(each.highest)) for each in CAMERAS]
    assert "{:.0f} × {:.0f} mm".format(*WIDE.view(WIDE.lowest)) in guide("camera")
    assert f"from {CAMERAS[-1].lowest} mm above" in guide("camera")


def seen_from(camera, height, hand, starter, seed=mat_scenes.SEED):
    """The picture that a perfect lens would take, straight above the middle of the mat."""
    scale = round(camera.pixels[0] / camera.view(height)[0], 2)
    left, top = (camera.pixels[0] - mat.WIDTH * scale) / 2, (camera.pixels[1] - mat.HEIGHT * scale) / 2
    factor, (x0, y0) = scale / mat_scenes.PIXELS_A_MILLIMETRE, mat_scenes.CORNER
    cards = [
        Laid(laid.card, left + (laid.x - x0) * factor, top + (laid.y - y0) * factor, laid.angle)
        for laid in mat_scenes.fanned(hand, starter)
    ]
    table = with_mat(Image.new("RGB", camera.pixels, "#8a6a48"), scale, (left, top))
    return draw_scene(cards, table, card_height=CARD_LENGTH * scale, seed=seed)


@pytest.mark.parametrize(
    ("camera", "height"), [(WIDE, WIDE.lowest), (WIDE, WIDE.highest), (CAMERAS[-1], CAMERAS[-1].lowest)]
)
def test_a_hand_is_read_from_the_heights_in_the_guide(camera, height):
    picture = seen_from(camera, height, "7H 8S 8D 9C", "KS")
    found, sighting = read_photo(Reader().read, picture)
    assert aiming_advice(picture, found) is None, "the doctor is content"
    assert found and all(0 < x < camera.pixels[0] and 0 < y < camera.pixels[1] for x, y in found.outline(20))
    assert {str(seen.card) for seen in sighting.cards} == {"7H", "8S", "8D", "9C", "KS"}
    assert (str(sighting.starter), sighting.sure) == ("KS", True)
