"""Draws each wiring diagram from its WireViz file: python -m hardware.diagrams FOLDER"""

import sys
from pathlib import Path

from wireviz import wireviz

SOURCES = Path(__file__).with_name("wiring")


def draw(source: Path) -> str:
    """The diagram as SVG, with only its colour written on each wire."""
    harness = wireviz.parse(source, return_types="harness")
    # WireViz writes a code such as "Pi:5:GPIO3" on each wire to a part whose name it shows.
    for part in harness.connectors.values():
        part.show_name = False
        part.type = "\n".join(filter(None, (f"<b>{part.name}</b>", part.type)))
    for cable in harness.cables.values():
        cable.show_wirenumbers = False
    return str(harness.svg)


if __name__ == "__main__":
    for each in SOURCES.glob("*.yml"):
        Path(sys.argv[1], f"{each.stem}.svg").write_text(draw(each), encoding="utf-8")
