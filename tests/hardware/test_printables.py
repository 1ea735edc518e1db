"""Measures the PDFs, as a maker would measure the printed sheets."""

import io
import math
from itertools import combinations

import pdfplumber
import pytest
from click.testing import CliRunner
from shapely import Point, box

from hardware import box_lid, drill_template, keypad_overlay, mat, usb_labels
from pegboard.settings.sections import STOCK_PAD
from pegboard.settings.track import place
from pegboard.settings.usb_pad import USB_PAD
from tests.hardware.cut_files import size
from tests.hardware.pad import PRINTED
from tests.hardware.plans import HARDWARE
from tools.scenes import scene_after

MM = 25.4 / 72
PAPERS = {"a4": (297, 210), "letter": (279.4, 215.9)}
PROGRAMS = {"drill-template": drill_template, "keypad-overlay": keypad_overlay, "usb-labels": usb_labels}


def read(path):
    return pdfplumber.open(io.BytesIO(path.read_bytes())).pages


@pytest.fixture
def draw(tmp_path):
    def draw(program, *options):
        result = CliRunner().invoke(program.main, [*map(str, options), str(tmp_path / "plan.pdf")])
        assert result.exit_code == 0, result.output
        return read(tmp_path / "plan.pdf")

    return draw


def centre(shape):
    return (shape["x0"] + shape["x1"]) / 2 * MM, (shape["top"] + shape["bottom"]) / 2 * MM


def circles(page, diameter):
    return sorted(centre(curve) for curve in page.curves if abs(curve["width"] * MM - diameter) < 0.1)


def taped_together(pages):
    """Each hole that shows once the sheets are cut and laid target on target."""
    holes, shift = [], 0
    for number, page in enumerate(pages):
        targets = [x for x, _ in circles(page, 4)]
        first, last = number == 0, number == len(pages) - 1
        assert len(targets) == 2 * (not first) + 2 * (not last)
        left, right = 0 if first else targets[0], 999 if last else targets[-1]
        on_sheet = circles(page, 3)
        assert all(min(abs(x - left), abs(x - right)) > 1.5 for x, _ in on_sheet), "a join cuts a hole"
        holes += [(x - left + shift, y) for x, y in on_sheet if left < x < right]
        shift += right - left
    return holes


@pytest.mark.parametrize(("leds_a_metre", "lanes"), [(144, 2), (100, 1), (60, 3), (30, 2), (200, 3)])
def test_the_taped_sheets_have_a_hole_over_every_led(draw, leds_a_metre, lanes):
    holes = taped_together(draw(drill_template, "--leds-a-metre", leds_a_metre, "--lanes", lanes))
    rows = sorted({y for _, y in holes})
    origin = min(x for x, _ in holes)
    assert len(rows) == 3 * lanes
    for number, row in enumerate(rows):
        columns = sorted(column for street, column in map(place, range(1, 122)) if street == number // lanes)
        measured = sorted(x - origin for x, y in holes if y == row)
        assert measured == pytest.approx([column * 1000 / leds_a_metre for column in columns], abs=0.05)


def test_lanes_are_as_far_apart_as_asked(draw):
    rows = sorted({y for _, y in taped_together(draw(drill_template, "--lane-pitch", 17.5))})
    assert [rows[n + 1] - rows[n] for n in (0, 2, 4)] == pytest.approx([17.5] * 3, abs=0.05)


def test_data_snakes_down_the_red_lane_and_then_the_blue(draw):
    def inputs(page):
        return [found["groups"][0] for found in page.search(r"(\d: \w+) DIN")]

    left, right = draw(drill_template)
    assert inputs(left) == ["1: red", "4: blue", "3: red", "6: blue"]
    assert inputs(right) == ["2: red", "5: blue"]


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(
    ("program", "options"),
    [
        (drill_template, ["--lanes", 3, "--leds-a-metre", 110]),
        (drill_template, ["--lanes", 3, "--leds-a-metre", 30]),
        (keypad_overlay, ["--across", 28, "--down", 28]),
        (usb_labels, ["--size", 18]),
    ],
)
def test_every_sheet_has_true_rulers_and_clear_margins(draw, paper, program, options):
    for page in draw(program, "--paper", paper, *options):
        assert (page.width * MM, page.height * MM) == pytest.approx(PAPERS[paper], abs=0.1)
        for direction in ("width", "height"):
            assert any(abs(line[direction] * MM - 100) < 0.02 for line in page.lines)
        for ink in (*page.chars, *page.lines, *page.curves, *page.rects):
            assert min(ink["x0"], ink["top"], page.width - ink["x1"], page.height - ink["bottom"]) * MM > 9


def test_each_key_of_the_overlay_lies_on_its_key_of_the_pad(draw):
    (page,) = draw(keypad_overlay, "--across", 15, "--down", 19)
    keys = [rect for rect in page.rects if rect["fill"]][:16]
    left, top = centre(keys[0])
    for number, (rect, character) in enumerate(zip(keys, PRINTED, strict=True)):
        key = STOCK_PAD[character]
        words = page.within_bbox((rect["x0"], rect["top"], rect["x1"], rect["bottom"])).extract_text()
        assert words.split()[0] == ("10" if key == "T" else key.upper())
        assert centre(rect) == pytest.approx((left + number % 4 * 15, top + number // 4 * 19), abs=0.05)


@pytest.mark.parametrize("name", ["usb-labels", "keypad-overlay"])
def test_each_key_does_what_its_small_print_says(name):
    (page,) = read(HARDWARE / f"drawings/{name}-a4.pdf")
    keys = {}
    for rect in (rect for rect in page.rects if rect["fill"]):
        label = page.within_bbox((rect["x0"], rect["top"], rect["x1"], rect["bottom"]))
        face, _, small_print = label.extract_text().partition("\n")
        for meaning in filter(None, small_print.split(" / ")):
            assert keys.setdefault(meaning, face) == face

    def after(presses):
        return scene_after(f"new players 3; peg red 2; keys {presses}")

    for meaning, answer, red in (("yes", "Yes", 0), ("no", "No", 2)):
        key = keys.pop(meaning)
        assert f"{key}: {answer}" in after("back").panel.read_out()
        assert after(f"back {key}").game.scores["red"] == red
    assert after(keys.pop("more")).panel.read_out().startswith("Menu")
    assert after(f"{keys.pop('digit 1')} 2 blue+1").game.scores["blue"] == 12
    assert after(f"2 {keys.pop('digit 0')} blue+1").game.scores["blue"] == 20
    assert set(keys) == {"red", "blue", "green"}
    for colour, key in keys.items():
        assert after(f"7 go {key}").game.scores[colour] >= 7


def labels_on(page, size):
    """The first word on each label, by the key named above it."""
    found = {}
    for rect in (rect for rect in page.rects if rect["fill"]):
        assert (rect["width"] * MM, rect["height"] * MM) == pytest.approx((size, size), abs=0.05)
        above = page.within_bbox((rect["x0"] - 16, rect["top"] - 14, rect["x1"] + 16, rect["top"]))
        face = page.within_bbox((rect["x0"], rect["top"], rect["x1"], rect["bottom"]))
        found[above.extract_text().split()[1]] = face.extract_text().split()[0]
    return found


def test_each_usb_label_names_the_key_that_the_daemon_takes_it_for(draw):
    signs = {"SLASH": "/", "ASTERISK": "*", "MINUS": "-", "PLUS": "+", "DOT": "."}
    printed = {name: name.removeprefix("KP") for name in USB_PAD}
    assert labels_on(draw(usb_labels)[0], size=12) == {
        signs.get(printed[name], printed[name].title()): "10" if key == "T" else key.upper()
        for name, key in USB_PAD.items()
    }


def test_the_boxs_lid_has_a_labelled_hole_for_each_button_with_room_for_its_nut(draw):
    (page,) = draw(box_lid)
    holes, nut = circles(page, 12), 20
    lid, screen = (box(*(MM * rect[side] for side in ("x0", "top", "x1", "bottom"))) for rect in page.rects)
    assert (size(lid), size(screen)) == ((170, 110), (72, 43))
    assert all(math.dist(*pair) > nut for pair in combinations(holes, 2))
    assert all((lid - screen).contains(Point(hole).buffer(nut / 2)) for hole in holes)
    words = [word for word in page.extract_words() if lid.contains(Point(centre(word)))]
    nearest = [min(words, key=lambda word: math.dist(centre(word), hole))["text"] for hole in holes]
    assert nearest == ["+1", "+2", "+5", "UNDO", "MENU", "+1", "+2", "+5"]
    across = {word["text"]: centre(word)[0] for word in words}
    assert (across["RED"], across["BLUE"]) == pytest.approx((holes[0][0], holes[-1][0]), abs=0.5)


def test_the_usb_labels_follow_a_changed_map(draw, tmp_path):
    config = tmp_path / "settings.toml"
    config.write_text('[usb_keypad.keys]\nkey_tab = "menu"\nKPDOT = "blue+5"\nBACKSPACE = "none"')
    labels = labels_on(draw(usb_labels, "--config", config, "--size", 15)[0], size=15)
    assert (labels["TAB"], labels["."], labels["+"]) == ("MENU", "+5", "GO")
    assert "Backspace" not in labels


def test_more_usb_labels_than_the_sheet_holds_are_refused(tmp_path):
    config = tmp_path / "settings.toml"
    config.write_text("[usb_keypad.keys]\n" + "".join(f'F{number} = "ok"\n' for number in range(1, 6)))
    result = CliRunner().invoke(usb_labels.main, ["--config", str(config), str(tmp_path / "plan.pdf")])
    assert result.exit_code == 2
    assert "F1 F2 F3 F4 F5" in result.output


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("name", [*PROGRAMS, "mat", "box-lid"])
def test_the_committed_sheets_are_up_to_date(draw, name, paper):
    def ink(pages):
        return [
            [(centre(shape), shape.get("text")) for shape in (*page.chars, *page.curves, *page.lines)]
            for page in pages
        ]

    committed = read(HARDWARE / f"drawings/{name}-{paper}.pdf")
    program = {**PROGRAMS, "mat": mat, "box-lid": box_lid}[name]
    assert ink(committed) == ink(draw(program, "--paper", paper)), "run `make drawings`"


@pytest.mark.parametrize(
    ("program", "arguments", "named"),
    [
        (drill_template, ["--lanes", "4", "plan.pdf"], "--lanes"),
        (drill_template, ["--leds-a-metre", "0", "plan.pdf"], "--leds-a-metre"),
        (drill_template, ["--lanes", "3", "--lane-pitch", "20", "plan.pdf"], "smaller --lane-pitch"),
        (keypad_overlay, ["--across", "nan", "plan.pdf"], "--across"),
        (keypad_overlay, ["missing/plan.pdf"], "Cannot write"),
        (usb_labels, ["--size", "30", "plan.pdf"], "--size"),
        (usb_labels, ["--config", "missing.toml", "plan.pdf"], "Cannot read the settings"),
    ],
)
def test_bad_options_are_named_and_nothing_is_written(tmp_path, monkeypatch, program, arguments, named):
    monkeypatch.chdir(tmp_path)
    result = CliRunner().invoke(program.main, arguments)
    assert result.exit_code == 2
    assert named in result.output
    assert not list(tmp_path.iterdir())
