from itertools import combinations_with_replacement, pairwise

import pdfplumber
import pytest
from PIL import Image

from pegboard.scene import Spelling
from pegboard.settings.sections import Settings, TrackSettings
from pegboard.views.canvas import Canvas
from pegboard.views.lights import draw_lights, still_at
from pegboard.views.screen import draw_screen
from pegboard.views.text_views import draw_spelling
from pegboard.views.tunes import TUNES
from pegboard.views.typefaces import FIGURES, LARGE, NARROW_FIGURES, SMALL, lettering
from tests.seat import Seat, pegs, reads, shows_scores
from tools import gallery
from tools.scenes import SCRIPTS, scene_after

ENDINGS = {"win": 91, "skunk": 90, "double": 60}


def won(ending):
    return Seat(f"peg blue {ENDINGS[ending]}; peg red 99; peg red 22")


@pytest.mark.parametrize(
    ("script", "caption"),
    [
        ("cut K; show 4 5 5 6; show 4 5 6 6; show 4 5 6 3; starter 4; undo", "Undid"),
        ("play 2 A 2 A 2 A 2 4; play 4 4 4; undo", "Undid Points for all"),
        ("play A 2 3 4; play 5; undo", "Undid GREEN +7"),
        ("new players 2 cards 5 to 121; undo", "Undid Five-card to 121"),
        ("peg red 1; amend 1 remove; undo", "Undid RED -1"),
        ("cut 4; starter 5; undo", "Undid Starter 5"),
    ],
)
def test_the_longest_captions_fit(script, caption):
    assert Seat(f"new players 3; {script}").reads(caption)


def test_clipping_is_noticed():
    canvas = Canvas()
    canvas.text("far too many words for one line of the screen", 3)
    canvas.text("low", 60)
    assert len(canvas.clipped) == 2


def test_the_longest_counts_fit():
    seat = Seat("new claims muggins")
    for ranks in combinations_with_replacement("456TJQ", 5):
        for facts in ("plain", "nobs plain", "flush plain", "flush5"):
            if not seat.send(f"hand red {' '.join(ranks[::-1])} {facts} claim 2").error:
                assert seat.reads("said 2") or seat.reads("2 is right!")
                seat.do("undo")


def test_the_gallery_draws_every_screen_differently(tmp_path):
    assert len({draw_screen(scene_after(script)).picture.tobytes() for script in SCRIPTS.values()}) == len(
        SCRIPTS
    )
    gallery.main(tmp_path)
    with pdfplumber.open(tmp_path / "true-size-1.3-inch.pdf") as pdf:
        sheet = pdf.pages[0].images[0]
        assert sheet["width"] / 72 * 25.4 == pytest.approx(sheet["srcsize"][0] / 8, rel=0.01), "8 dots a mm"
    assert all(
        Image.open(tmp_path / name).getbbox() for name in ("screens-1.png", "screens-3.png", "lights.png")
    )


@pytest.mark.parametrize("face", [FIGURES, NARROW_FIGURES])
def test_big_digits_are_at_least_24_pixels_high(face):
    for digit in "0123456789":
        _, top, _, bottom = lettering(digit, face).getbbox()
        assert bottom - top >= 24


def test_scores_the_last_move_and_what_is_needed():
    seat = Seat("peg red 99; peg red 9; peg blue 47")
    assert shows_scores(seat.picture, {"red": 108, "blue": 47}) and seat.reads("BLUE +47", "needs 13")
    assert not shows_scores(seat.picture, {"red": 47, "blue": 108})
    assert not seat.reads("needs 74")


def test_three_scores_of_three_digits():
    seat = Seat("new players 3; peg red 99; peg blue 99; peg green 99; peg red 1; peg blue 9; peg green 21")
    assert shows_scores(seat.picture, {"red": 100, "blue": 108, "green": 120})


@pytest.mark.parametrize("face", [SMALL, LARGE])
def test_accents_are_drawn(face):
    for family in (
        "eéèêë",
        "EÉÈÊË",
        "aáàâãäå",
        "AÁÄÅ",
        "cçčć",
        "nñń",
        "oöøő",
        "uüú",
        "iíï",
        "lł",
        "sšş",
        "zžż",
    ):
        assert len({lettering(letter, face).tobytes() for letter in family}) == len(family), family
    assert lettering("ệ", LARGE) == lettering("e", LARGE), (
        "a letter that the font lacks loses only its accent"
    )
    assert Seat("name red Zoë; name blue <b>&").reads("Zoë", "<b>&")
    assert reads(Seat("name red Иван").picture, "Ivan")


def test_pegs_leapfrog_and_marks_are_fainter():
    seat = Seat("peg red 7; peg red 5; peg red 11")
    seat.wait(1)
    assert pegs(seat.lights) == {"red": [23, 12], "blue": []}
    lane = dict(enumerate(seat.lights["red"], 1))
    marks = {hole: led for hole, led in lane.items() if any(led) and hole not in (12, 23)}
    assert set(marks) == {*range(5, 121, 5), 61, 91, 121}
    assert max(map(sum, marks.values())) < sum(lane[12]) < sum(lane[23])
    assert len({lane[5], lane[91], lane[121]}) == 3


def test_marks_follow_the_target():
    lit = [hole for hole, led in enumerate(Seat("new to 61").lights["red"], 1) if any(led)]
    assert lit == sorted([*range(5, 61, 5), 1, 31, 61])


@pytest.mark.parametrize("points", [1, 2, 12, 99])
def test_the_front_peg_sets_off_at_once_and_arrives_within_a_second(points):
    seat = Seat(f"peg red {points}")
    path = []
    for _ in range(61):
        path.append(pegs(seat.lights)["red"][0])
        seat.wait(1 / 60)
    assert (path[0], path[-1]) == (1, points) and path == sorted(path)
    assert still_at(seat.scene) <= 1


def test_the_three_endings_look_and_sound_different():
    seats = [won(ending) for ending in ENDINGS]
    for seat, banner in zip(seats, ["RED wins!", "SKUNK!", "2x SKUNK!"], strict=True):
        assert seat.reads(banner)
        seat.wait(1.3)
    colours = [
        {tuple(map(bool, led)) for led in seat.lights["blue"][92:120] if sum(led) > 40} for seat in seats
    ]
    assert colours == [set(), {(True, True, True)}, {(True, False, True)}]
    assert len({TUNES[seat.cues[-1].tune] for seat in seats}) == 3
    assert [seat.cues[-1].words for seat in seats] == [
        "Red wins!",
        "Red wins! Blue is skunked!",
        "Red wins! Blue is double skunked!",
    ]


@pytest.mark.parametrize("ending", ENDINGS)
def test_nothing_flashes_more_than_three_times_a_second(ending):
    scene = won(ending).scene
    frames = [draw_lights(scene, tick / 60, Settings()) for tick in range(360)]
    for colour in ("red", "blue"):
        for hole in range(121):
            lit = [sum(frame[colour][hole]) > 30 for frame in frames]
            flashes = [tick for tick, (was, now) in enumerate(pairwise(lit)) if now and not was]
            assert all(fourth - first > 60 for first, fourth in zip(flashes, flashes[3:], strict=False))


def test_a_press_cuts_the_announcement_short():
    seat = won("double")
    seat.wait(2.5)
    assert len(pegs(seat.lights)["red"]) > 2
    seat.press("menu")
    assert pegs(seat.lights)["red"] == [121, 99]


@pytest.mark.parametrize("budget", [300, 400, 1500])
def test_every_frame_is_within_the_current_budget(budget):
    seat = won("double")
    seat.do("brightness 5")
    settings = Settings(track=TrackSettings(budget_ma=budget))
    for tick in range(60):
        leds = [led for lane in draw_lights(seat.scene, tick / 10, settings).values() for led in lane]
        assert 242 < sum(1 + sum(led) / 765 * 53 for led in leds) <= budget


def test_match_points_show_on_the_screen_and_between_games_on_the_track():
    seat = Seat("match 5; peg blue 70; peg red 99; peg red 22")
    seat.wait(6)
    assert pegs(seat.lights)["red"] == [121, 99, 1, 2] and seat.reads("Match 2-0")
    seat.do("new")
    assert pegs(seat.lights)["red"] == [] and seat.reads("Match to 5: 2-0")
    seat.do("peg red 99; peg red 22")
    assert seat.reads("RED wins the match!")


def test_a_letter_being_chosen_keeps_its_tail_inside_the_lit_square():
    canvas = Canvas()
    draw_spelling(canvas, Spelling("", "g", ()))
    square = canvas.picture.crop(canvas.picture.getbbox())
    assert all(square.getpixel((x, square.height - 1)) for x in range(square.width))
