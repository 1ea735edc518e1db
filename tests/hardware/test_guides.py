"""Follows the build guides: their settings files, what they say to press, and their sums."""

import re

import pytest
from msgspec.structs import replace

from hardware import usb_labels
from hardware.case.layout import Layout
from hardware.stripboard.components import COMPONENTS
from pegboard.doctor.screen_check import SOFTWARE_BUS
from pegboard.drivers.real import real_devices
from pegboard.drivers.strip import Strip
from pegboard.game.keys import label_of
from pegboard.journal.journal import Journal
from pegboard.settings.sections import Settings
from pegboard.settings.track import chain, place
from pegboard.table.table import Table
from pegboard.views.lights import draw_lights
from tests.hardware.plans import HARDWARE, diagram, guide, settings_of
from tools.scenes import scene_after


@pytest.mark.parametrize(
    ("build", "parts", "screens", "has_pad"),
    [
        ("button-box", {"screen", "buttons"}, ["ssd1309"], True),
        ("bench", {"screen", "track", "buzzer"}, ["ssd1309", "ssd1309"], False),
        ("full-board", {"screen", "track", "buzzer", "buttons"}, ["ssd1309", "ssd1309"], True),
    ],
)
def test_each_build_opens_only_the_parts_that_it_has(build, parts, screens, has_pad):
    settings = settings_of(build)
    devices = real_devices(settings)
    assert {part for part in ("screen", "track", "buzzer", "buttons") if getattr(devices, part)} == parts
    assert settings.usb_keypad.enabled == has_pad
    assert [screen.driver for screen in settings.screens.values()] == screens


def test_the_full_board_keeps_the_pins_and_the_chain_that_the_plans_are_drawn_for():
    ours, drawn = settings_of("full-board"), Settings()
    assert (chain(ours.track), ours.buttons, ours.buzzer) == (chain(drawn.track), drawn.buttons, drawn.buzzer)


def test_adding_green_leaves_the_first_two_lanes_as_they_are():
    track = settings_of("full-board").track
    assert chain(replace(track, lanes=3))[:242] == chain(track)


def test_the_guide_joins_the_strips_in_the_order_that_data_reaches_them():
    strips = Layout(lanes=2).track.strips()
    rows = re.findall(r"^\| (\d) \| (\d) \| (.+) \| (.+) \|$", guide("full-board"), re.MULTILINE)
    assert [(int(row[0]), int(row[1])) for row in rows] == [(n, n + 1) for n in range(1, len(strips))]
    for first, second, wires, where in rows:
        ends = strips[int(first) - 1][-1], strips[int(second) - 1][0]
        sides = ["right" if place(hole)[1] > 20 else "left" for _, hole in ends]
        assert re.findall("left|right", where) == list(dict.fromkeys(sides))
        assert ("5 V" in wires) == (ends[0][0] == ends[1][0]), "each lane has its own feed"


def test_each_step_to_a_first_game_says_what_to_see_and_what_to_do_if_not():
    steps = guide("first-game").split("\n## ")[1:]
    assert [int(step.partition(".")[0]) for step in steps] == list(range(1, 7))
    assert all("- **You should see**" in step and "- **If not**" in step for step in steps)


def test_the_commands_in_the_guides_name_files_and_options_that_exist():
    root = HARDWARE.parent
    text = "".join(page.read_text(encoding="utf-8") for page in HARDWARE.glob("*.md"))
    paths = set(re.findall(r"(?: |\*/)((?:hardware|systemd)/[\w/-]+\.\w+)", text))
    options = set(re.findall(r"(?:install\.sh|pegboard setup) (--[\w-]+)", text))
    assert paths and options
    assert [path for path in paths if not (root / path).exists()] == []
    installer = (root / "systemd/install.sh").read_text(encoding="utf-8")
    assert [option for option in options if f"{option})" not in installer] == []


def test_the_first_games_table_of_labels_is_the_printed_sheet():
    text = guide("first-game")
    signs = re.findall("`(.+?)`", re.search(r"\| On the pad (.*)", text)[1])
    faces = re.findall(r"\w+", re.search(r"\| In the game (.*)", text)[1])
    sheet = {sign: label_of(key) for key, sign, *_ in usb_labels.labels(settings_of("button-box").usb_keypad)}
    assert dict(zip(signs, faces, strict=True)) | {digit: digit for digit in "23456789"} == sheet


def test_the_first_games_presses_give_the_scores_in_its_guide():
    text, table = guide("first-game"), Table(Journal(), settings_of("button-box"))
    rows = re.findall(r"^\| `(.+?)` \|.*\| (\d+), (\d+) \|$", text, re.MULTILINE)
    assert len(rows) == 4
    for number, (presses, red, blue) in enumerate(rows):
        now = 10 * number
        for face in presses.split():
            table.handle(f"press {face}", now)
        assert table.scene(now).game.scores == {"red": int(red), "blue": int(blue)}, presses
    assert "Crib to BLUE" in table.scene(now).panel.read_out()

    for face in ["BACK", *re.search("a real game with `(.+?)`", text)[1].split()]:
        table.handle(f"press {face}", now)
    assert table.scene(now).game.scores == {"red": 0, "blue": 0}


@pytest.mark.parametrize("last", ["blue+5 blue+1", "6 go Q", "7 8 8 9 4 blue+1", "J 5 5 5 4 blue+1"])
@pytest.mark.parametrize("pause", ["state", "wait"])
def test_the_first_game_ends_and_the_next_begins_as_its_guide_says(last, pause):
    text = guide("first-game")
    win = f"no lights; dealer blue; peg blue 60; peg blue 55; wait; keys {last}; {pause}"
    scene = scene_after(win)
    assert f"The first to {scene.game.scores['blue']} wins" in text
    assert re.search("`(BLUE .+?)`", text)[1] in scene.panel.read_out()
    assert scene_after(f"{win}; keys undo").game.winner is None

    key = re.search(r"Press (\w+) twice for the next game", text)[1]
    game = scene_after(f"{win}; keys {key} {key}").game
    assert (game.scores, game.dealer) == ({"red": 0, "blue": 0}, "red")
    if "OK twice" in scene.panel.read_out():
        assert scene_after(f"{win}; keys ok ok").game.scores == game.scores


def test_a_hand_that_the_camera_misreads_can_be_typed_over():
    scene = scene_after("no lights; keys back; see 7H 8S 8D 9C KH; keys 7 8 8 9 7 blue+1")
    assert scene.game.scores == {"red": 0, "blue": 24}


def test_the_lines_for_a_screen_that_never_answers_are_the_doctors():
    assert tuple(re.search(r"```ini(.+?)```", guide("first-game"), re.DOTALL)[1].split()) == SOFTWARE_BUS


def test_on_the_bench_the_holes_run_along_the_strip_and_the_pegs_stand_side_by_side():
    settings, table = settings_of("bench"), Table(Journal())
    assert chain(settings.track) == [(0, hole) for hole in range(1, 122)]
    for command in re.findall(r"`(peg .+?)`", guide("bench-test")):
        table.handle(command, 0)
    reds = Strip(settings.track, "RGB").pixels(draw_lights(table.scene(9), 9, settings))[::3]
    sixth, seventh, eighth, ninth = reds[5:9]
    assert eighth > seventh > sixth == ninth == 0


@pytest.mark.parametrize(
    ("name", "build"),
    [("button-box", "The button box"), ("parts", "The full board"), ("camera", "The camera")],
)
def test_the_prices_add_up(name, build):
    lists = [table for table in guide(name).split("\n\n") if "**Total**" in table and "£" in table]
    assert lists
    (row,) = (line for line in guide("README").splitlines() if line.startswith(f"| [{build}]"))
    for table in lists:
        *prices, total = map(int, re.findall(r"£(\d+)\** \|", table))
        assert sum(prices) == total
        assert f"£{total} " in row


def test_the_list_of_parts_has_all_that_the_drawings_use():
    text = guide("parts")
    soldered = [part.name for part in COMPONENTS if part.kind not in ("terminal", "header")]
    assert [name for name in soldered if name not in text] == []
    assert f"| {sum(len(part.pins) for part in COMPONENTS if part.kind == 'header')} pins |" in text
    assert sorted(len(part.pins) for part in COMPONENTS if part.kind == "terminal") == [2, 2, 2, 2, 3]
    assert "four of two ways, and one of three" in text
    assert f"8 mm screw | {len(Layout().screws)} |" in text
    assert f"four grey | {len(Layout(lanes=2).buttons)} |" in text

    jumpers = [
        int(cable["notes"].split()[0])
        for name in ("controls", "screens", "track")
        for title, cable in diagram(name)["cables"].items()
        if "gauge" not in cable and title != "Green lead"
        for _ in cable["colors"]
    ]
    short = jumpers.count(20)
    assert f"{short} of 20 cm, and {len(jumpers) - short} of 40 cm | {len(jumpers)} |" in text


@pytest.mark.parametrize("leds_a_metre", [144, 100, 60])
def test_each_strip_makes_a_board_as_long_as_the_list_says(leds_a_metre):
    layout = Layout(leds_a_metre)
    assert f"| {leds_a_metre} | {layout.track.pitch:.2f} mm | {layout.width:.0f} mm |" in guide("parts")
