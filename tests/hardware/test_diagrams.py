"""Checks the wiring diagrams against the Pi's header and the settings."""

import re
from xml.etree import ElementTree

import pytest

from hardware import diagrams
from hardware.pi_picture import pin_place
from pegboard.settings.sections import Settings
from tests.hardware.plans import HARDWARE, box_buttons, diagram, guide, header, settings_of, wired_to, wires
from tests.programs import need

DEFAULTS = Settings()
I2C_PINS = {1: {"SDA": "GPIO2", "SCL": "GPIO3"}}
DIAGRAMS = sorted(path.stem for path in (HARDWARE / "wiring").glob("*.yml"))


def pi_pin(name, part, pin):
    (label,) = (label for other, label in wired_to(name, part, pin) if other == "Pi")
    if isinstance(label, int):
        return header()[label].name
    return label.split()[0]  # grounds are told apart by their header numbers


def test_the_buttons_are_on_the_default_pins_and_close_to_ground():
    drawn = {key.lower(): pi_pin("controls", "Blue side", key) for key in ("UNDO", "MENU")}
    for part in ("Red", "Blue", "Green"):
        drawn |= {f"{part.lower()}+{n}": pi_pin("controls", part, f"Peg +{n}") for n in (1, 2, 5)}
    assert drawn == {name: f"GPIO{pin}" for name, pin in DEFAULTS.buttons.pins().items()}
    assert {pi_pin("controls", part, "Common") for part in ("Red", "Blue", "Green", "Blue side")} == {"GND"}


@pytest.mark.parametrize("pin", ["UNDO", "MENU", "Common"])
def test_both_sides_undo_and_menu_buttons_share_their_pins(pin):
    assert wired_to("controls", "Red side", pin) == {("Blue side", pin)}


def test_the_boxs_screen_is_on_the_default_bus_at_three_volts():
    drawn = {pin: pi_pin("button-box", "Screen", pin) for pin in ("VCC", "GND", "SDA", "SCL")}
    assert drawn == {"VCC": "3V3", "GND": "GND", **I2C_PINS[DEFAULTS.screen.bus]}


def test_the_boxs_buttons_are_on_its_settings_pins_which_are_the_full_boards():
    assert box_buttons() == settings_of("button-box").buttons.pins()
    assert box_buttons().items() < settings_of("full-board").buttons.pins().items()
    for group in ("Red", "Middle", "Blue"):
        (way,) = wired_to("button-box", group, "Common")
        assert pi_pin("button-box", *way) == "GND"


def test_the_boxs_page_lists_the_wires_that_are_drawn():
    text = guide("button-box")
    screen = re.findall(r"^\| (\d) \| ([A-Z]{3})", text, re.MULTILINE)
    listed = [{("Pi", int(number)), ("Screen", pin)} for number, pin in screen]
    for number, way, takes in re.findall(r"^\| (\d+) \| (\d+) \| (.+) \|$", text, re.MULTILINE):
        group = "Red" if "red's" in takes else "Blue" if "blue's" in takes else "Middle"
        lead = "Common" if "other" in takes else takes.split()[-1].replace("+", "Peg +")
        terminal = ("Terminal strip", int(way))
        listed += [{("Pi", int(number)), terminal}, {terminal, (group, lead)}]
    assert set(map(frozenset, listed)) == set(map(frozenset, wires("button-box")))


def test_the_full_boards_header_numbers_match_the_pi_and_none_is_used_twice():
    used = []
    for name in ("controls", "screens", "track"):
        pi = diagram(name)["connectors"]["Pi"]
        numbers = dict(zip(pi["pinlabels"], pi["pins"], strict=True))
        for label, number in numbers.items():
            assert label in (header()[number].name, f"{header()[number].name} {number}")
        used += [numbers[label] for wire in wires(name) for part, label in wire if part == "Pi"]
    assert len(used) == len(set(used))


def test_no_pin_of_the_box_takes_two_wires():
    used = [number for wire in wires("button-box") for part, number in wire if part == "Pi"]
    assert len(used) == len(set(used)) == 15


def test_the_picture_of_the_pi_has_each_pin_in_its_place():
    left, inner = pin_place(1)
    for number, pin in header().items():
        place = left + 2.54 * (pin.row - 1), inner - 2.54 * (pin.col - 1)
        assert pin_place(number) == pytest.approx(place)


@pytest.mark.parametrize("name", DIAGRAMS)
def test_the_committed_diagram_says_what_its_source_does(name):
    def words(svg):
        return sorted(text.text for text in ElementTree.fromstring(svg).iterfind(".//{*}text"))

    need("dot")
    redrawn = diagrams.draw(diagrams.SOURCES / f"{name}.yml")
    assert words((HARDWARE / f"drawings/{name}.svg").read_bytes()) == words(redrawn), "run `make drawings`"
    assert set(diagram(name)["connectors"]) <= set(words(redrawn))
    assert [word for word in words(redrawn) if re.search(r":\S", word)] == [], "no codes, such as Pi:5:GPIO3"
