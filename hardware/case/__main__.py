"""Writes the cut files and the pictures: python -m hardware.case FOLDER"""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal

import click

from hardware.case import picture
from hardware.case.bay import floor, wall_sheet
from hardware.case.folder import folder_argument, thickness_option, write_folder
from hardware.case.layout import Layout
from hardware.case.middle import baffle, base, spacer
from hardware.case.shapes import Part
from hardware.case.top import top
from hardware.sheets import Measure


def sheets(layout: Layout) -> dict[str, Sequence[Part]]:
    """The parts in each cut file, from the top of the stack down."""
    return {
        "1-top": [top(layout)],
        "2-baffle": [baffle(layout)],
        "3-spacer": [spacer(layout)],
        "4-base": [base(layout)],
        "5-walls": wall_sheet(layout),
        "6-floor": [floor(layout)],
    }


@click.command(context_settings={"show_default": True})
@click.option("--leds-a-metre", type=Measure(60, 150), default=Layout.leds_a_metre, help="The strip's pitch.")
@click.option("--lanes", type=click.IntRange(2, 3), default=Layout.lanes, help="2 leaves no room for green.")
@thickness_option
@click.option("--button-hole", type=Measure(7, 16), default=Layout.button_hole, help="Its diameter, in mm.")
@folder_argument
def main(
    leds_a_metre: float, lanes: Literal[2, 3], thickness: float, button_hole: float, folder: Path
) -> None:
    """Write the case's cut files, as SVG and DXF, and two pictures of it into FOLDER."""
    layout = Layout(leds_a_metre, lanes, thickness, button_hole)
    pictures = {"assembled": picture.assembled(layout), "exploded": picture.exploded(layout)}
    write_folder(folder, sheets(layout), pictures)
    click.echo(f"The board is {layout.width:.0f} × {layout.depth:.0f} mm.")


if __name__ == "__main__":
    main()
