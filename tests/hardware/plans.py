"""Reads the build's guides, its settings files and its wiring diagrams' source."""

from functools import cache
from pathlib import Path

import yaml
from gpiozero.pins.mock import MockFactory

from pegboard.settings.file import load_settings

HARDWARE = Path(__file__).parents[2] / "hardware"


def guide(name):
    return (HARDWARE / f"{name}.md").read_text(encoding="utf-8")


def settings_of(build):
    return load_settings(HARDWARE / f"settings/{build}.toml")


@cache
def diagram(name):
    return yaml.safe_load((HARDWARE / "wiring" / f"{name}.yml").read_text(encoding="utf-8"))


def wires(name):
    """Each wire as the set of its two ends, and each end as (part, pin label)."""
    found = []
    for start, _cable, end in diagram(name)["connections"]:
        ((start_part, start_pins),) = start.items()
        ((end_part, end_pins),) = end.items()
        found += [{(start_part, a), (end_part, b)} for a, b in zip(start_pins, end_pins, strict=True)]
    return found


def wired_to(name, part, pin):
    return {end for wire in wires(name) if (part, pin) in wire for end in wire} - {(part, pin)}


@cache
def header():
    """The Pi's pins, by their numbers."""
    return MockFactory().board_info.headers["J8"].pins


def box_buttons():
    """The GPIO number that each of the box's buttons reaches through the terminal strip, as drawn."""
    leads = {f"{part.lower()}+{n}": (part, f"Peg +{n}") for part in ("Red", "Blue") for n in (1, 2, 5)}
    pins = {}
    for name, lead in (leads | {"undo": ("Middle", "UNDO"), "menu": ("Middle", "MENU")}).items():
        (way,) = wired_to("button-box", *lead)
        ((_, number),) = wired_to("button-box", *way) - {lead}
        pins[name] = int(header()[number].name.removeprefix("GPIO"))
    return pins
