"""Checks the guide's currents against the frames that the board draws, its settings and its fuse."""

import re

import pytest
from msgspec.structs import replace

from hardware.stripboard.components import COMPONENTS
from pegboard.settings.sections import TrackSettings
from pegboard.settings.track import led_count
from pegboard.views.lights import draw_lights
from tests.hardware.plans import diagram, guide, settings_of
from tools.scenes import scene_after

DARK_LED, WHITE_LED = 0.001, 0.053  # amps
FULL_BOARD = settings_of("full-board")
BUDGET = FULL_BOARD.track.budget_ma / 1000


def amps(script, lanes, now, budget_ma=FULL_BOARD.track.budget_ma):
    settings = replace(FULL_BOARD, track=replace(FULL_BOARD.track, lanes=lanes, budget_ma=budget_ma))
    lights = draw_lights(scene_after(f"new players {lanes}; brightness 5; {script}"), now, settings)
    white_leds = sum(sum(light) for lane in lights.values() for light in lane) / (3 * 255)
    return led_count(settings.track) * DARK_LED + white_leds * WHITE_LED


@pytest.mark.parametrize("lanes", [2, 3])
def test_the_budget_leaves_play_alone_and_dims_a_win(lanes):
    play = "; ".join(f"peg {colour} 47; peg {colour} 6" for colour in ("red", "blue", "green")[:lanes])
    in_play = amps(play, lanes, now=9)
    assert in_play == amps(play, lanes, now=9, budget_ma=30_000)
    leds = 121 * lanes
    row = f"| {lanes} | {leds} | {leds * DARK_LED:.2f} A | {in_play:.2f} A | {leds * WHITE_LED:.1f} A |"
    assert row in guide("parts")

    win = "peg blue 61; peg red 99; peg red 22"
    assert amps(win, lanes, now=2) <= BUDGET < amps(win, lanes, now=2, budget_ma=30_000)


def test_the_default_budget_is_safe_for_the_plan():
    assert TrackSettings().budget_ma <= FULL_BOARD.track.budget_ma


def test_the_loads_add_up_and_fit_the_supply_and_the_fuse():
    table = guide("parts").partition("| Load |")[2].partition("\n\n")[0].replace("*", "")
    rows = re.findall(r"^\| (.+?) \| ([\d.]+) A \|", table, re.MULTILINE)
    loads = {name: float(load) for name, load in rows}
    total = loads.pop("Total")
    assert sum(loads.values()) == pytest.approx(total)
    assert loads["Track"] == BUDGET

    supply = int(re.search(r"(\d+) A", diagram("power")["connectors"]["Socket"]["type"])[1])
    (fuse,) = [int(part.name.split()[0]) for part in COMPONENTS if part.kind == "fuse"]
    assert total <= 0.8 * supply + 1e-9
    assert 0.75 * fuse >= BUDGET, "play must not blow the fuse"
    assert supply >= 3 * fuse, "a fault must be able to"
